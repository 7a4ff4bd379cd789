"""Exercises: the blank sheet, and marking what comes back."""
