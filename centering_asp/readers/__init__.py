"""From files to discourses."""
