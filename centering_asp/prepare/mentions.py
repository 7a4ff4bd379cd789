"""The mentions of a prepared discourse."""

from ..formats.defaults import PRONOUN_FORMS, Expression

__all__ = ["PRONOUN_FORMS", "Expression"]
