"""Checks on rules and on discourses."""
