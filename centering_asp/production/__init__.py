"""Asks rules/production/ which form a writer should use. This package only hides the form, and feeds the rules."""
