"""What the worker makes of a workspace."""

import ast
import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from workbench import ROUGH_FIRST

import centering_asp as ca
from centering_asp.files import EXAMPLES
from centering_asp.formats.tags import is_tag
from centering_asp.theory.predicates import PUBLIC
from centering_asp.web import notation
from centering_asp.web.comparing import columns_of
from centering_asp.web.handouts import Order, make_handout
from centering_asp.web.problems import for_the_page
from centering_asp.web.rule_folder import stock_rules
from centering_asp.web.scene import MOST_UTTERANCES, read_scene
from centering_asp.web.view import make_view
from centering_asp.web.workspace import OWN_RULES, Assumption, Rules, Tab, Workspace

BAKERY = Workspace("bakery", (EXAMPLES / "bakery.ctr").read_text(encoding="utf-8"))
TWO_CLAUSES = """(a) [Ann]{subj fem} met [Bea]{obj fem}.
(b) [[She]{subj} sang]{clause:tensed}, and [[she]{subj} left]{clause:tensed}."""


@pytest.fixture
def view():
    def view(own=None, **changes):
        return make_view(replace(BAKERY, **{"rules": Rules(files={OWN_RULES: own} if own else {})} | changes))

    return view


def test_a_rule_edit_is_marked_against_the_stock_theory(view):
    assert "≠" not in view().html
    assert "≠ was She = ines, her = nora" in (html := view(ROUGH_FIRST).html)
    assert "≠ was smooth-shift" in html


def test_a_theory_of_ones_own_is_marked_against_the_one_it_includes(view):
    html = view(rules=Rules("mine.lp", {"mine.lp": f'#include "bfp.lp".\n{ROUGH_FIRST}'})).html
    assert "1 utterance changed</b> from the stock bfp" in html


def test_utterances_that_an_edit_splits_are_marked(view):
    html = view("setting(unit, clause).", text=TWO_CLAUSES).html
    assert "2 utterances changed" in html
    assert html.count("≠ was part of (b)") == 2
    # The last clause has the Cb, the Cf and the transition that the whole line had.
    assert html.count("≠ was") == 2


@pytest.mark.parametrize("tab", [tab for tab in get_args(Tab) if tab not in ("table", "exercise")])
def test_hidden_answers_cover_every_other_tab_until_it_is_shown(view, tab):
    html = view(tab=tab, revealed=("cb d",), why="cb(4, _)", rivals=("lrc.lp",)).html
    assert f'data-cell="tab {tab}"' in html and "ines" not in html
    assert view(tab=tab, revealed=(f"tab {tab}",)).html == view(tab=tab).html


def test_hidden_answers_keep_warnings_candidates_and_the_marks_of_edits_back(view):
    text = BAKERY.text.replace("?ines", "?inez")
    assert "inez" in str(view(text=text).problems)
    hidden = view(ROUGH_FIRST, text=text, selected="d", revealed=("cb d", "cf d", "transition d"))
    assert hidden.problems == ()
    assert not any(telling in hidden.html for telling in ("inez", "Candidates for (d)", "utterance changed"))


def test_no_hint_of_the_package_names_a_command_on_the_page():
    package, hints = Path(ca.__file__).parent, []
    for folder in ("asp", "formats", "theory", "prepare", "lint", "solve", "explanation"):
        for file in (package / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(file.read_text("utf-8"))):
                if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "hint":
                    parts = (part.value for part in ast.walk(node.value) if isinstance(part, ast.Constant))
                    hints.append("x".join(map(str, parts)))
    command = re.compile(r"--[a-z]|centering [a-z]")
    assert len(list(filter(command.search, hints))) > 5
    assert list(filter(command.search, map(for_the_page, hints))) == []


def test_an_outdated_edit_is_mended_by_restoring_the_file(view):
    name, older = "rule1/gjw95.lp", "% An older text.\np.\n"
    (problem,) = view(rules=Rules(files={name: f"{older}#show cp/2."}, originals={name: older})).problems
    assert problem.hint.startswith("To start from today's file, choose File, Restore this rule file.")
    assert "centering" not in problem.hint


@pytest.mark.parametrize(
    ("tab", "command"), [("table", "analyze"), ("grid", "grid --coreference=theory"), ("readings", "readings")]
)
@pytest.mark.parametrize("form", ["csv", "latex", "markdown"])
def test_a_handout_is_what_the_command_writes(centering, tab, command, form):
    workspace = replace(BAKERY, tab=tab, assumptions=(Assumption(5, "She", "nora"),))
    written = centering(*command.split(), "examples/bakery.ctr", "--assume=d.She=nora", "--format", form).out
    assert make_handout(Order(workspace, form)).decode("utf-8-sig") == written


def test_shown_atoms_stand_in_the_table_and_are_no_change(view):
    html = view("#show cp/2.").html
    assert re.findall(r">(cp\(.*?)<", html) == ["cp(1,nora)", "cp(2,nora)", "cp(3,ines)", "cp(4,ines)"]
    assert "Nothing has changed here." in html


@pytest.mark.parametrize("number", [0, 1])
def test_each_suggested_rule_changes_the_first_example(view, number):
    rules = [line[2:] for line in stock_rules()[OWN_RULES].splitlines()[1:] if line.endswith(".")]
    assert "1 utterance changed" in view(rules[number]).html


def test_an_assumption_finds_its_mention_in_a_unit_and_in_a_text_that_needs_cleaning(view):
    text = f"# [sic]\u2028\ufeff{TWO_CLAUSES.replace('sang', 'cafe' + chr(0x301))}"
    found = view("setting(unit, clause).", text=text, assumptions=(Assumption(6, "she", "bea"),))
    assert [(m.label, m.number, m.bracket) for m in found.mentions] == [("b.1", 1, 4), ("b.2", 1, 6)]
    assert (found.misfits, re.findall(r'assumed affected" data-label="(.*?)"', found.html)) == ({}, ["b.2"])


def test_each_assumption_that_no_longer_fits_is_named_and_the_rest_hold(view):
    misfits = (Assumption(0, "Nora", "ines"), Assumption(2, "He", "nora"), Assumption(4, "her", "zoe"))
    found = view(assumptions=(*misfits, Assumption(5, "She", "nora")))
    assert list(found.misfits) == [0, 2, 4]
    assert "≠ else She = ines, her = nora" in found.html


@pytest.mark.parametrize("tab", get_args(Tab))
def test_users_text_stays_text_and_an_empty_one_is_no_error(view, tab):
    text = "@title <i>t\n(a) [<u>Ann]{subj fem} [<u>Bo]{fem} <script>x</script>.\n(b) [<u>]{subj ?} <img src=x>."
    asked = {"tab": tab, "selected": "b", "query": 'cb(U, "<img>")', "why": 'cb(2, "<img>")', "rivals": ("lrc.lp",)}
    asked["answers"] = {"bakery (b) cb": '"><img>', "bakery (b) 1": "<u>x"}
    html = view("#show cp/2.", text=text, **asked).html
    assert "&lt;u&gt;" in html or "&lt;img&gt;" in html
    assert not any(tag in html for tag in ("<i>t", "<u>", "<script", "<img"))
    assert view(text="", **asked).html


def test_theories_are_compared_and_scored_as_in_the_tutorial(view):
    rules = Rules("mine.lp", {"mine.lp": f'#include "bfp.lp".\n{ROUGH_FIRST}'})
    html = view(rules=rules, tab="compare", rivals=("bfp.lp",), others={"a": "[Ann]{fem}.\n[She]{?ann}."}).html
    assert "3 pronouns in 2 documents" in html
    assert re.findall(r"<tr><td>(bfp|mine.lp \(yours\))</td><td>(\d)", html) == [("mine.lp (yours)", "1"), ("bfp", "3")]
    assert "<td>0 of 2</td><td>2 of 2</td>" in html
    assert "(d) mine.lp (yours): " in html


def test_rivals_that_get_no_turn_in_time_are_pending():
    scene = read_scene(replace(BAKERY, rivals=("lrc.lp", "cot.lp")))
    assert (columns_of(scene, seconds=-1).pending, columns_of(scene).pending) == (["lrc", "cot"], [])


def test_the_graph_has_the_preferred_readings_or_the_possible_ones(view):
    assert "1 preferred reading" in view(tab="readings").html
    assert re.search(r"<svg.*2 possible readings.*</svg>", view(tab="readings", possible=True).html, re.DOTALL)


def test_a_bad_query_leaves_the_page_in_order(view):
    found = view(tab="ask", query="cb(", why="cb(2, _)")
    assert found.problems == ()
    assert "Error" in found.html
    assert "holds" in found.html


def test_a_long_discourse_is_refused_without_reading_it_all(view):
    (problem,) = view(text="[Ann] slept.\n" * 100_000 + "[").problems
    assert (problem.message, problem.line) == (f"the workbench takes at most {MOST_UTTERANCES} utterances", 201)


@pytest.mark.parametrize("file", [OWN_RULES, "core/centers.lp", "solving/stepwise.lp", "grid/cells.lp"])
@pytest.mark.parametrize(
    "rule", ['#include "{outside}".', '#include "../../outside.lp".', "#script (python)\nopen({ran!r}, 'w')\n#end."]
)
def test_typed_rules_reach_nothing_outside_the_rule_set(file, rule, tmp_path, monkeypatch):
    (folder := tmp_path / "a" / "b").mkdir(parents=True)
    monkeypatch.chdir(folder)
    for outside in (tmp_path / "outside.lp", tmp_path / "a" / "outside.lp"):
        outside.write_text("private_words here")
    typed = rule.format(outside=outside.as_posix(), ran=str(tmp_path / "ran"))
    found = make_view(replace(BAKERY, tab="grid", rules=Rules(files={file: f"{typed}\n{stock_rules()[file]}"})))
    assert [(p.file, p.line) for p in found.problems] == [(file, 1)] or f">{file}:1" in found.html
    assert "private_words" not in str(found)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("name", ["../up.lp", "{root}/up.lp", "a/../../up.lp", "..\\up.lp", "up.py"])
def test_a_rule_file_is_written_nowhere_else(name, tmp_path):
    (problem,) = make_view(replace(BAKERY, rules=Rules(files={name.format(root=tmp_path): ""}))).problems
    assert "cannot name a rule file" in problem.message
    assert list(tmp_path.rglob("*")) == []


def test_a_deleted_file_cannot_be_included(view):
    assert view(rules=Rules(files={OWN_RULES: '#include "a.lp".', "a.lp": ROUGH_FIRST})).problems == ()
    assert "cannot find" in view('#include "a.lp".').problems[0].message


def test_the_legend_explains_every_public_predicate_and_only_real_tags():
    words = notation.vocabulary()
    assert len(words["predicates"]) == len(PUBLIC)
    assert [entry.usage for entry in words["predicates"] if "(" not in entry.usage] == []
    assert all(is_tag(entry.usage) for entry in words["tags"])


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("(a)\t[𝒜]{subj} \\[ # (b)", "LABEL TEXT OPEN TEXT RSQB LBRACE TAG RBRACE TEXT _NEWLINE"),
        ("@gloss [not a span]", "DIRECTIVE ARGUMENTS _NEWLINE"),
        ("[Ann] } [Bo]", "OPEN TEXT RSQB TEXT"),
    ],
)
def test_highlighting_is_the_grammars(line, kinds):
    tokens = notation.tokens(line)
    assert " ".join(kind for kind, _ in tokens).startswith(kinds)
    assert f"{line}\n".replace("\t", " ").startswith("".join(text for _, text in tokens))
