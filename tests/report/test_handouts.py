"""Markdown, CSV, LaTeX, HTML and SVG, and tables in Jupyter."""

import csv
import io
import subprocess
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from tools import need_program

import centering_asp as ca
from centering_asp.asp.terms import string

MARKUP = r"<script>x</script> & *a* _b_ `c` | $d$ %e #f ~g ^h \input{i} [j](k) -- <!--"
SENTENCE = f"Ann wrote {MARKUP}"
# Each place where a user's text can stand, and each character that could start a command there.
AWKWARD = "\n".join(
    [
        f"@title {MARKUP}",
        "(a) [Ann]{subj fem} wrote " + "".join(f"\\{c}" if c in "\\[]{}" else c for c in MARKUP),
        "(b) =1+1 [<u>odd & 50% $x]{subj fem} met [*star]{obj fem} and [Юля 花]{fem}.",
        "---",
        r"(c'-) \[x\] [She]{subj} saw [her]{obj} and []{obj2}.",
        "(d) (y) [She]{subj} left.",
    ]
)
SHOWS = f"said(U, {string(MARKUP)}) :- utterance(U). #show said/2."
COMMANDS = [
    ("analyze",),
    ("analyze", "--candidates", "--rules", "shows.lp"),
    ("compare", "--theory", "bfp,lrc", "--rules", "shows.lp"),
    ("analyze", "--candidates"),
    ("analyze", "--candidates", "--theory", "cot"),
    ("compare", "--theory", "bfp,functional"),
    ("grid",),
]


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def awkward(centering, write):
    write("shows.lp", SHOWS)

    def run(command, form):
        outcome = centering(command[0], write("awkward.ctr", AWKWARD), *command[1:], "--format", form)
        assert outcome.status == 0, outcome.err
        return outcome.out

    return run


def test_markdown_has_the_table(centering):
    out = centering("analyze", "examples/bakery.ctr", "--format", "markdown").out
    assert r"| d | She\[ines\] asks her\[nora\] for rye. | ines | ines, nora | smooth-shift |" in out.splitlines()


def test_csv_has_a_row_for_each_utterance_or_candidate(centering):
    def rows(*more):
        out = centering("analyze", "examples/bakery.ctr", "--format", "csv", *more).out
        return [(r["referents"], r["cb"], r["status"]) for r in csv.DictReader(io.StringIO(out)) if r["label"] == "d"]

    assert rows() == [("She = ines, her = nora", "ines", "preferred")]
    assert rows("--candidates")[:2] == [*rows(), ("She = nora, her = ines", "ines", "dispreferred")]


def test_latex_sets_the_centers_as_the_papers_do(centering):
    out = centering("analyze", "examples/bakery.ctr", "--format", "latex").out
    assert r"Cb: & \textsc{ines}: She & \textsc{smooth-shift}" in out
    assert r"\textsc{ines}: She, \textsc{nora}: her" in out


def test_html_has_the_picture_and_the_candidates(centering):
    page = Parsed(centering("analyze", "examples/bakery.ctr", "--format", "html").out)
    assert {"svg", "table", "style"} <= page.tags
    assert "which Rule 2 prefers" in page.text


def test_a_picture_shows_one_document(centering):
    outcome = centering("analyze", "examples", "--format", "svg")
    assert (outcome.status, outcome.out) == (2, "")
    assert "--document" in outcome.err


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_text_stays_text_in_html(command, awkward):
    page = Parsed(awkward(command, "html"))
    assert MARKUP in page.text
    assert not page.tags & {"script", "u", "link", "img"}
    assert not page.attributes & {"src", "href"}


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_text_stays_text_in_markdown(command, awkward):
    page = Parsed(MarkdownIt().enable(["table", "strikethrough"]).render(awkward(command, "markdown")))
    assert MARKUP in page.text
    assert "table" in page.tags
    assert page.tags <= {"h2", "p", "br", "ul", "li", "table", "thead", "tbody", "tr", "th", "td"}


def test_text_stays_text_in_svg(awkward):
    picture = ElementTree.fromstring(awkward(["analyze", "--rules", "shows.lp"], "svg"))
    assert MARKUP in "".join(picture.itertext())
    assert f"said(1,{string(MARKUP)})" in picture.itertext()


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_no_cell_is_a_formula(command, awkward):
    rows = list(csv.reader(io.StringIO(awkward(command, "csv"))))
    assert len({len(row) for row in rows}) == 1
    assert [cell for row in rows for cell in row if cell.startswith(("=", "+", "@"))] == []
    assert command[0] != "analyze" or SENTENCE in rows[1]


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_latex_compiles(command, awkward, write):
    arguments = [need_program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"]
    run = subprocess.run([*arguments, write("handout.tex", awkward(command, "latex"))], capture_output=True)
    assert run.returncode == 0, run.stdout.decode(errors="replace")[-1500:]
    assert Path("handout.pdf").exists()


@pytest.mark.parametrize(
    "result",
    [
        ca.analyze,
        ca.readings,
        ca.grid,
        lambda discourse: ca.query(discourse, "cb(U, E)"),
        lambda discourse: ca.compare(discourse, ["bfp", "lrc"]),
        ca.stats,
        ca.score_coherence,
    ],
)
def test_a_result_is_a_table_in_jupyter(result):
    page = Parsed(result(ca.parse(AWKWARD)[0])._repr_html_())
    assert "table" in page.tags
    assert not page.tags & {"script", "u"}
