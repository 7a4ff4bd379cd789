"""From files to discourses, and from a discourse to its mentions with every default filled in."""
