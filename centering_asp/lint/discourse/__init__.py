"""Checks on a discourse: annotations that are legal but probably not what the writer meant."""

from ...errors import Notice
from ...formats.defaults import Text
from ...formats.drafts import is_draft
from ..registry import run_checks
from . import agreement, bare_pronouns, mentions, names, stray_text

# Importing them registers their checks.
__all__ = ["agreement", "bare_pronouns", "check_discourse", "mentions", "names", "stray_text"]


def check_discourse(text: Text) -> tuple[Notice, ...]:
    """The warnings, in the order of the file. A draft has no file in which to follow their advice."""
    if is_draft(text.discourse):
        return ()
    return tuple(sorted(run_checks(text), key=_position))


def _position(notice: Notice) -> tuple[int, int]:
    return (notice.place.line, notice.place.column) if notice.place else (0, 0)
