"""Each limit stands in its own row of the table in docs/commands.md."""

import re
from pathlib import Path

from centering_asp import limits

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
# How each one's row begins.
ROWS = {
    "FILE_BYTES": "A discourse file",
    "TEXT_BYTES": "A text for `annotate`",
    "WORD_CHARACTERS": "A word",
    "RULE_FILE_BYTES": "A rule file",
    "LINE_CHARACTERS": "A line",
    "NESTING": "Brackets",
    "SPANS": "Mentions and clauses",
    "DOCUMENT_BYTES": "A CoNLL-U document",
    "UTTERANCES": "A document |",
    "WHOLE_UTTERANCES": "A document, for `export`",
    "WHOLE_RULES": "The ground program",
    "MENTIONS": "An utterance",
    "OPEN_MENTIONS": "Open mentions",
    "DEAD_ENDS": "Earlier readings",
    "GRAPH_STEPS": "The graph of readings",
    "GRAPH_EDGES": "Its edges",
    "GRAPH_CANDIDATES": "Its candidates",
    "PAGE_GRAPH_STEPS": "The graph in `analyze",
    "PAGE_GRAPH_UTTERANCES": "A document, for that graph",
    "SECONDS": "One grounding",
    "GRID_CELLS": "An entity grid",
    "COHERENCE_UTTERANCES": "A document, for `coherence`",
    "METRIC_UTTERANCES": "A document, for a centering metric",
    "PROVABLE_UTTERANCES": "A document whose best order",
    "ORDER_SECONDS": "`coherence order`",
    "SHUFFLES": "`--shuffles`",
    "ARCHIVE_BYTES": "A zip of rules",
    "SUBMISSION_BYTES": "The memory for marking",
}


def test_the_table_states_each_limit_and_no_other():
    section = PAGE.read_text(encoding="utf-8").partition("## Limits")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| (.* \|) ([\d,]+) .*\|$", section, re.M)
    stated = {name: [value for what, value in rows if what.startswith(start)] for name, start in ROWS.items()}
    assert stated == {name: [f"{getattr(limits, name):,.0f}"] for name in ROWS}
    assert len(rows) == len(ROWS)
