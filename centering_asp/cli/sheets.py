"""What `analyze --blank` prints."""

from collections.abc import Sequence
from dataclasses import replace

from ..batch import Batch
from ..discourse import Discourse
from ..formats.gaps import gaps_in, without_gaps
from ..formats.sources import Source
from ..marking.sheets import Sheet, sheet
from ..report import blanks
from ..theory.loading import Theory
from .output import report, warn


def print_sheets(sources: Sequence[Source], theory: Theory, form: str, seconds: float) -> None:
    def for_students(discourse: Discourse) -> Sheet:
        """A warning may quote a ?NAME, so it goes to standard error alone, and not into JSON."""
        found = sheet(discourse, theory, time_limit=seconds)
        warn(without_gaps(found.warnings))
        return replace(found, warnings=gaps_in(found.warnings))

    report(Batch(sources, for_students), theory, form, blanks.table, blanks.csv)
