"""Each writer sets any blocks, whatever result they come from."""

import subprocess
import sys
from dataclasses import replace

import click
import pytest

import centering_asp as ca
from centering_asp.report.blocks import (
    ByWidth,
    Command,
    Figure,
    Heading,
    Item,
    Items,
    Paragraph,
    Row,
    Span,
    Table,
    Title,
    numbers,
)
from centering_asp.report.views import queries
from centering_asp.report.writers import handout, html
from centering_asp.report.writers.terminal import Terminal

STORY = "[Ann]{subj fem} met [Bea]{obj fem}.\n[She]{subj} waved."
BLOCKS = [
    Title("Harbour", "mine"),
    Heading("Boats", minor=True),
    Items([Item("ferry"), Item(["a ", Span("late", "bad"), " one"], depth=1)]),
    Table(["Pier", "Boat"], [Row(["1", "tug"], starts_group=True), Row(["2", "yawl"], True, atoms=["moored"])]),
    numbers(["Day", "Calls"], [["Monday", "7"]]),
    Paragraph("Fog.", caution=True, attached=True),
    Command("centering analyze harbour.ctr"),
]


def test_a_terminal_lays_blocks_out():
    assert Terminal(20).write(BLOCKS).splitlines() == [
        *("Harbour (mine)", ""),
        *("Boats", "- ferry", "  - a late one", ""),
        *("Pier  Boat", "──────────", "1     tug", "╌╌╌╌╌╌╌╌╌╌", "2     yawl", "      moored", ""),
        *("Day     Calls", "─────────────", "Monday      7", "Fog.", "  centering analyze harbour.ctr"),
    ]


def test_colour_adds_no_words():
    coloured = Terminal(40, colour=True).write(BLOCKS)
    assert click.style("late", "red") in coloured
    assert click.unstyle(coloured) == Terminal(40).write(BLOCKS)


@pytest.mark.parametrize("form", ["markdown", "latex", "latex-fragment", "html"])
def test_no_format_drops_a_block(form):
    written = handout(form, [*BLOCKS, ByWidth(lambda width: [Paragraph("Roomy" if width > 60 else "Cramped")])])
    for words in ("Harbour", "mine", "Boats", "a late one", "yawl", "moored", "Monday", "Fog.", "harbour.ctr", "Roomy"):
        assert words in written


def test_a_figure_gives_way_where_it_cannot_be_drawn():
    figure = Figure("analysis", ca.analyze(*ca.parse(STORY)), [Paragraph("Instead")])
    assert Terminal(80).write([figure]) == handout("markdown", [figure]) == "Instead"
    for form in ("html", "latex", "svg"):
        assert "bea" in handout(form, [figure])
        assert "Instead" not in handout(form, [figure])


def test_the_workbench_gives_no_advice_on_options():
    result = replace(ca.query(*ca.parse(STORY), "cb(1, bea)", preferred_only=False), out_of_reach=True)
    assert "--assume" in html.fragment(queries.answers(result))
    assert "--assume" not in html.fragment(queries.answers(result), in_workbench=True)


def test_jupyter_shows_a_result_that_was_made_without_report():
    program = f"""
import sys, centering_asp as ca
result = ca.analyze(*ca.parse({STORY!r}))
assert "centering_asp.report" not in sys.modules
assert "<table" in result._repr_html_()
"""
    subprocess.run([sys.executable, "-c", program], check=True)
