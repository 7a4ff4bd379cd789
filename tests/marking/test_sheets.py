"""analyze --blank, and LaTeX for one's own notes."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from tools import need_program

import centering_asp as ca

FORMATS = ["text", "json", "csv", "markdown", "latex", "latex-fragment", "html", "svg"]
# The same words twice, with other roles, names, answers and expectations.
ONE = """@title Pond <b> & 50% $x
(a) [Edda]{subj fem =secret} met [Runa]{obj fem} at [the <i>pond_#1]{obl neut}.
@gloss a gloss
(b) [She]{subj ?secret} paid []{obj =runa}.
---
(c) [It]{subj ?unheard_of} froze.
@expect b cb=secret
"""
OTHER = """@title Pond <b> & 50% $x
(a) [Edda]{obj masc} met [Runa]{subj fem} at [the <i>pond_#1]{obl neut pred}.
@gloss a gloss
(b) [She]{obj} paid []{subj =edda}.
---
(c) [It]{subj} froze.
"""


@pytest.mark.parametrize("form", FORMATS)
def test_a_sheet_is_the_same_whatever_the_answers_are(form, centering, write):
    def printed(text, *options):
        outcome = centering("analyze", write("pond.ctr", text), "--format", form, "--candidates", *options)
        assert outcome.status == 0, outcome.err
        return outcome.out

    shows = write("shows.lp", "#show cb/2. #show cf/3.")
    sheet = printed(ONE, "--blank", "--rules", shows, "--assume", "b.She=runa")
    assert sheet == printed(OTHER, "--blank")
    assert "froze" in sheet and "secret" not in sheet
    assert "secret" in printed(ONE)
    if form in ("html", "svg"):
        assert "<b>" not in sheet and "<i>" not in sheet
    if form == "svg":
        assert ElementTree.fromstring(sheet).tag.endswith("svg")


def test_a_sheet_has_the_theory_s_units_and_a_gap_for_each_referent(centering):
    sheet = centering("analyze", "examples/clauses.ctr", "--blank", "--set", "unit=clause").out
    assert "b.2" in sheet and sheet.count("[________]") == 3
    assert 'class="gap"' in ca.sheet(*ca.read("examples/clauses.ctr"))._repr_html_()


def test_fragments_go_into_notes_with_the_packages_that_they_name(centering, write):
    write("pond.ctr", ONE)
    commands = [["analyze", "--blank"], ["analyze", "--candidates"], ["compare", "--theory", "bfp,lrc"]]
    for number, command in enumerate(commands):
        write(f"part{number}.tex", centering(*command, "pond.ctr", "--format", "latex-fragment").out)
    preamble = r"\documentclass{article}\usepackage{array,booktabs,longtable}\usepackage[T1]{fontenc}"
    write("notes.tex", preamble + r"\begin{document}\input{part0}\input{part1}\input{part2}\end{document}")
    run = subprocess.run([need_program("pdflatex"), "-halt-on-error", "notes.tex"], input=b"", capture_output=True)
    assert run.returncode == 0 and Path("notes.pdf").exists(), run.stdout
