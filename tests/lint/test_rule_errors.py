"""Mistakes in rule files, queries and options get a place and a remedy, in the user's terms."""

import re

import pytest

BAKERY = "examples/bakery.ctr"
INTERNALS = re.compile(r"Traceback|PANIC|<string>|<block>|unexpected|lexer|IDENTIFIER|\$END|EOF")
BAN = "% No smooth shifts — “ever”.\nviolation(U, dull) :- transition(U, smooth_shift).\n"


def refusal(outcome):
    assert (outcome.status, outcome.out) == (2, "")
    assert not INTERNALS.search(outcome.err)
    return outcome.err


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("a :- b\nc.", "1:7", "a full stop or a comma is missing"),
        ('a("50% x") % why\nb.', "1:11", "a full stop or a comma is missing"),
        ("a.\nb :- a", "2:7", "not finished"),
        ("a :- b,, c.", "1:8", "',' is not expected"),
        ("a(Ines).", "1:3", "write ines"),
        ("a(X) :- not cb(X, b).", "1:3", "nothing gives the variable X a value"),
        ('a("x).', "1:3", "string is never closed"),
        ("a.\n%* note\nb.", "2:1", "never closed"),
        ("# note", "1:1", "a comment starts with %"),
        ("#minimize { 1 : a }.", "1:13", "cost(U, my_preference"),
        (":~ a. [1]", "1:1", "cost(U, my_preference"),
        ("#script (python)\nprint(1)\n#end.", "1:1", "runs no scripts"),
        ('#include "bpf.lp".', "1:1", "Did you mean 'bfp.lp'?"),
        pytest.param(f'#include "{"x" * 300}".', "1:1", "cannot find the rule file", id="long-name"),
        ("#include bfp.", "1:10", 'Write #include "FILE.lp".'),
        ("#include <incmode>.", "1:10", 'Write #include "FILE.lp".'),
        ("a :- transition(2, smooth-shift).", "1:20", "Write smooth_shift"),
        ("priority(mine, high).", "1:16", "where a number belongs"),
        ("setting(rule1, of).", "1:1", "Did you mean 'off'?"),
    ],
)
def test_a_mistake_in_a_rule_file(centering, write, text, place, words):
    err = refusal(centering("analyze", BAKERY, "--rules", write("my.lp", text)))
    assert err.startswith(f"my.lp:{place}: error: ")
    assert words in err
    assert "^" in err


@pytest.mark.parametrize(
    ("arguments", "place"),
    [
        (("analyze", BAKERY, "--rules", "outer.lp"), "inner.lp:1:4"),
        (("analyze", BAKERY, "--rules", "quotes.lp"), "quotes.lp:1:3"),
        (("query", BAKERY, "cb(U, jürgen)"), "<query>:1:8"),
    ],
)
def test_a_character_that_would_make_clingo_panic(spawn, write, arguments, place):
    write("outer.lp", '#include "inner.lp".')
    write("inner.lp", "a(jürgen).")
    write("quotes.lp", "a(“x”).")
    process = spawn(*arguments)
    _, err = process.communicate(timeout=60)
    assert process.returncode == 2
    assert err.startswith(f"{place}: error: ")
    assert not INTERNALS.search(err)


@pytest.mark.parametrize(
    "text",
    ["\ufeff" + BAN, BAN.replace("\n", "\r\n"), BAN.replace(" ", "\u00a0"), BAN.rstrip(), '#include "other.lp".'],
    ids=["bom", "crlf", "no-break", "no-newline", "cyclic-include"],
)
def test_rule_files_that_are_only_untidy(centering, write, text):
    write("other.lp", f'#include "my.lp".\n{BAN}')
    status, out, err = centering("analyze", BAKERY, "--rules", write("my.lp", text))
    assert (status, err) == (0, "")
    assert "rough-shift" in out


def test_a_rule_file_that_is_not_utf8(centering, write):
    assert "not UTF-8" in refusal(centering("analyze", BAKERY, "--rules", write("my.lp", BAN.encode("cp1252"))))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("violation(U, x) :- transiton(U, retain).", "Did you mean transition/2?"),
        ("violaton(U, x) :- transition(U, retain).", "Did you mean violation/2?"),
        ("violation(U, x) :- transition(U, smoth_shift).", "Did you mean 'smooth_shift'?"),
        ("cost(U, mine, 1, x) :- transition(U, retain).", "has no priority"),
        ("transition_rank(smoth_shift, 15).", "Did you mean 'smooth_shift'?"),
        ("role_rank(subject, 9).", "Did you mean 'subj'?"),
        ("violation(U, x) :- mention(U, M), role(M, object).", "Did you mean 'obj'?"),
        ("violation(U, x) :- mention(U, M), form(M, pronoun).", "Did you mean 'pron'?"),
        ("renamed(U, x) :- transition(U, rough_shift).", "Write transition in the head"),
        ("option(ranking, mine). setting(ranking, mine).", "nothing derives salience/2"),
        ("option(ranking, mine). setting(ranking, mine). option.", "nothing derives salience/2"),
    ],
)
def test_a_rule_that_can_have_no_effect_is_warned_about(centering, write, text, words):
    status, _, err = centering("analyze", BAKERY, "--rules", write("my.lp", text))
    assert status == 0
    assert re.match(r"my\.lp:1:\d+: warning: ", err)
    assert words in err


def test_adding_a_copy_of_a_bundled_file_is_warned_about(centering, tmp_path):
    centering("rules", "copy", tmp_path / "copy")
    status, _, err = centering("analyze", BAKERY, "--rules", tmp_path / "copy" / "rule2" / "transitions.lp")
    assert status == 0
    assert f"use --edits {tmp_path / 'copy'}" in err


@pytest.mark.parametrize("search", ["incremental", "global"])
def test_a_constraint_that_leaves_no_reading_names_the_utterance(centering, write, search):
    rules = write("my.lp", ":- cp(U, ines).")
    assert "utterance (c)" in refusal(centering("analyze", BAKERY, "--rules", rules, "--search", search))


@pytest.mark.parametrize(
    ("body", "column", "words"),
    [
        ("", 1, "not a query"),
        ("?- cb(U, E).", 1, "not a query"),
        ("cb(U, E", 8, "not finished"),
        ("cb(U, E) cp(U, E)", 10, "'cp' is not expected"),
        ("cb(U, E). a", 1, "one list of conditions"),
        ("cb(U)", 1, "Did you mean cb/2?"),
        ("not cb(U, nora)", 8, "variable U"),
        ("transition(U, rough-shift)", 15, "Write rough_shift"),
    ],
)
def test_a_mistake_in_a_query(centering, body, column, words):
    err = refusal(centering("query", BAKERY, body))
    assert err.startswith(f"<query>:1:{column}: error: ")
    assert words in err


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("cb(U, inez)", "Did you mean 'ines'?"),
        ('cb(U, "Ines")', "Write ines."),
        ("cb(U, Ines)", "Ines is a variable"),
        ("transition(U, retian)", "Did you mean 'retain'?"),
    ],
)
def test_a_query_that_would_mislead_is_warned_about(centering, body, words):
    status, _, err = centering("query", BAKERY, body)
    assert status == 0
    assert words in err


def test_a_sound_query_is_not(centering):
    body = "role(M, obl), not transition(U, rough_shift), utterance(U), 0 < #count { E : cb(U, E) } % why"
    assert centering("query", BAKERY, body).err == ""


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("analize", BAKERY), "Did you mean 'analyze'?"),
        ((BAKERY,), f"Try: centering analyze {BAKERY}"),
        (("analyze", "bakery"), "centering examples bakery"),
        (("analyze", "examples/bakry.ctr"), "Did you mean 'bakery.ctr'?"),
        (("analyze", "missing.ctr"), "cannot read the file"),
        (("analyze", BAKERY, "--theory", "bpf"), "Did you mean 'bfp'?"),
        (("analyze", BAKERY, "--theory", "x" * 300), "there is no theory"),
        (("analyze", BAKERY, "--set", "rule1"), "NAME=VALUE"),
        (("analyze", BAKERY, "--set", "rankng=linear"), "Did you mean 'ranking'?"),
        (("analyze", BAKERY, "--set", "rule1=off", "--set", "rule1=gordon"), "two values"),
        (("analyze", BAKERY, "--limit", "0"), "--limit"),
        (("analyze", BAKERY, "--time-limit", "nan"), "positive number"),
        (("analyze", BAKERY, "--document", "bakry"), "Did you mean 'bakery'?"),
        (("analyze", BAKERY, "--assume", "d.She"), "LABEL.WORD=ENTITY"),
        (("analyze", BAKERY, "--assume", "z.She=nora"), "label"),
        (("analyze", BAKERY, "--assume", "d.It=nora"), "d.1 (She), d.2 (her)"),
        (("analyze", BAKERY, "--assume", "d.She=norah"), "Did you mean 'nora'?"),
        (("analyze", BAKERY, "--assume", "d.She=n\udcf6ra"), "not UTF-8"),
        (("explain", BAKERY, "z"), "The labels are: a, b, c, d."),
        (("rules", "show", "bpf"), "Did you mean 'bfp'?"),
        (("rules", "copy", f"{BAKERY}/mine"), "cannot copy the rules"),
        (("examples", "bakry"), "Did you mean 'bakery'?"),
    ],
)
def test_a_mistake_on_the_command_line(centering, arguments, words):
    assert words in refusal(centering(*arguments))
