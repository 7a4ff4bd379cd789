"""From results to what users see. No renderer decides anything about a discourse."""
