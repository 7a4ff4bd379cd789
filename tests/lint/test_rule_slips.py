"""Slips in a user's rules are named at their line when the rules load, and sound rules get no warning."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp.files import RULES
from centering_asp.lint.registry import CHECKS
from centering_asp.lint.rules import lint, refuse_errors
from centering_asp.lint.subjects import Outline, WholeTheory
from centering_asp.solve.locality import infer_clocks
from centering_asp.solve.theories import rule_set
from centering_asp.theory.library import bundled_text, bundled_theories

IF = "violation(U, dull) :- mention(U, M),\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(text):
        Path("my.lp").write_text(text, encoding="utf-8")
        return ca.load_theory(rules=["my.lp"])

    return load


@pytest.fixture
def copy(tmp_path):
    return Path(shutil.copytree(RULES, tmp_path / "copy"))


def append(path, text):
    path.write_text(f"{path.read_text(encoding='utf-8')}{text}\n", encoding="utf-8")


def line_of(name, start):
    lines = bundled_text(name).split("\n")
    return f"{name}:{next(number for number, line in enumerate(lines, 1) if line.startswith(start))})"


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("within(M, U) :- mention(U, M).", "1:1", line_of("filters/constructions.lp", "within(")),
        ("looks_backwards(M) :- open(M).", "1:1", line_of("search/same-utterance.lp", "#defined looks")),
        ("chosen_in(U, E) :- cb(U, E).", "1:1", line_of("solving/ties.lp", "chosen_in(")),
        ("in_memory(U, E, seen) :- cb(U, E).", "1:1", line_of("solving/whole.lp", "in_memory(")),
        ("status(M, old) :- open(M).", "1:1", line_of("information/status.lp", "status(")),
        ("current(U) :- cheap(U).", "1:1", "nothing reads this file's current/1"),
        ("unit(U) :- cheap(U).", "1:1", "Only documented predicates can be added to."),
        ("word(bake, verb; sell, verb).", "1:1", line_of("core/input.lp", "#defined word")),
        ("tag(bake, kind, making).", "1:1", "this file's tag/3"),
        ("pair(nora, ines).", "1:1", line_of("core/mentions.lp", "pair(")),
        ("role(M, obl) :- predicative(M).", "1:1", "role/2 is input that the program writes"),
        (IF + "marks(M, gender, male).", "2:18", "Did you mean 'masc'?"),
        (IF + "not marks(M, number, plural).", "2:22", "Did you mean 'pl'?"),
        (IF + "marks(M, (gender; case), _).", "2:19", "there is no feature case"),
        (IF + 'marks(M, sort, "Person").', "2:16", "Write person."),
        (IF + "marks(M, gender, G), G != female.", "2:27", "Did you mean 'fem'?"),
        (IF + "role(M, R),\nsubject = R.", "3:1", "Did you mean 'subj'?"),
        (IF + 'role(M, "obj").', "2:9", "Did you mean 'obj'?"),
        (IF + "role(M, r).", "2:9", "A variable needs a capital: write R."),
        (IF + "role(M, Subj).", "2:9", "Write subj, or _ for any."),
        (IF + "tagged(M, focus).", "2:11", "It can be topic, empathy, stress, evoked"),
        (IF + "in_clause(M, C), subclause(C, _, rel).", "2:34", "Did you mean 'relative'?"),
        (IF + "grid(U, _, subj).", "2:12", "Did you mean 's'?"),
        (IF + "setting(rankng, linear).", "2:9", "Did you mean 'ranking'?"),
        (IF + "setting(rule1, V), V = gorden.", "2:24", "Did you mean 'gordon'?"),
        (IF + "word(M, her).", "2:9", 'Write "her".'),
        (IF + 'word(M, "Her").', "2:9", 'Write "her".'),
        (IF + 'tag(M, "case", dat).', "2:8", "Write case."),
        (IF + "tag(M, case, nomAcc).", "2:14", "Write nomacc."),
        (IF + 'tag(M, person, "3").', "2:16", "Write 3."),
        (IF + "tag(M, gender, fem).", "2:8", "The built-in tags are in"),
        (IF + 'refers(M, "Nora").', "2:11", "Write nora."),
        (IF + "transition(U, T), T != retian.", "2:24", "Did you mean 'retain'?"),
        ("grid_role(obl, obj).", "1:16", "Did you mean 'o'?"),
        (IF + "refers(M, x), cp(U, x).", "2:11", "A variable needs a capital: write X."),
        (IF + "cf(U, _, rank).", "2:10", "a number belongs here"),
        (IF + "mention(U, other).", "2:12", "write Other."),
        (IF + "role(M, obj) ; role(M, obl).", "2:14", "; means 'and', not 'or'"),
        (IF + "depth(M, N), N = 1; N = 2.", "2:19", "role(M, (subj; obj))"),
        (IF + "open(M); mention(U, M), predicative(M).", "2:8", "; means 'and', not 'or'"),
        ("%* half, or 50% *%\npriority(rule1, 450).\n*%", "1:15", "the comment runs on to line 3"),
        ("focus(U, E) :- cb(U, E).\n#show focus/1.", "2:1", "Did you mean focus/2?"),
        (IF + "word(M, 'she').", "2:9", 'Write "she" for a word'),
        (IF + "word(M, 'She').", "2:9", "reads 'She' as a variable"),
        ("dull(U) :- mention(M, U), role(M, subj).", "1:20", "M is an utterance in mention(M,U), but a mention"),
        (IF + "not cb(M, _).", "2:8", "M is an utterance in cb(M,_)"),
        ("remember(U, E, was_cb) :- cb(U, E).\n" + IF + "recalled(U, nora, wascb).", "3:19", "Did you mean 'was_cb'?"),
        (IF + "shelved(U, oldr, nora, _, _).", "2:12", "Did you mean 'older'?"),
        ("priority(rule_1, 450).", "1:10", "Did you mean 'rule1'?"),
        ("source_order(older, 10).", "1:1", "not a number from 0 to 7"),
        ("source_order(older, 20; assumption, 20; nowhere, 21).", "1:1", "not a number from 0 to 19"),
        ("source_order(older, first).", "1:1", "not a number from 0 to 7"),
        ("finds(M, nora, mine, 1) :- open(M).", "1:1", "source_order(mine, 1)"),
        ("finds(M, nora, older, (1, 2)) :- open(M).", "1:1", "the place (1,2) is no number"),
        ('#include "rule1/gjw83.lp".', "1:1", "belongs to rule1=gjw83, but rule1=gjw95 is in force"),
    ],
)
def test_a_slip_that_loads_gets_one_warning(load, text, place, words):
    (warning,) = load(text).warnings
    assert str(warning).startswith(f"my.lp:{place}: warning: ")
    assert words in str(warning)
    assert warning.code in CHECKS and warning.place.end > warning.place.column


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("violation(utt, dull) :- cheap(utt).", "1:11", "A variable needs a capital: write Utt."),
        ("violation(U, dull) :- cheap(u).", "1:29", "write U."),
        (IF + "pronoun(m).", "2:9", "write M."),
        ("flat(U) :- cheap(U).\n" + IF + "flat(u).", "3:6", "write U."),
        ('label(dull, "a\\tb").', "1:15", "ASP has no escape \\t"),
        ('label(dull, "a\\n).', "1:13", "never closed"),
        (IF + "\\+ open(M).", "2:1", "Write not, without brackets"),
        (IF + "not(open(M)).", "2:1", "Write not, without brackets"),
        (IF + "depth(M, D), N is D + 1.", "2:16", "N = Rank + 1"),
        (IF + "(open(M) ; predicative(M)).", "2:1", "one rule for each alternative"),
        (IF + "depth(M, D), (D = 1 ;\nD = 2), open(M).", "2:14", "one rule for each alternative"),
        (IF + "(open(M), role(M, (obj; obl))).", "2:1", "Leave the brackets out."),
        (IF + "(open(M) -> cheap(U) ; cb(U, _)).", "2:10", "another with not"),
        (IF + "role(M, R), R \\= obj.", "2:15", "Write !="),
        (IF + "role(M, R), R \\== obj.", "2:15", "'\\==' is Prolog"),
        (IF + "U =< 2.", "2:3", "Write <="),
        (IF + "U =:= 2.", "2:3", "Write = for"),
        (IF + "U mod 2 = 0.", "2:3", "remainder"),
        (IF + "open(M), !.", "2:10", "There is no cut"),
        (IF + 'word(M, "a -> b"),, open(M). % X is 1', "2:19", "',' is not expected"),
        ("This is my filter.", "1:6", "'is' is not expected"),
        (IF + "U < 2147483648.", "2:5", "this number is too large"),
        ("#const heavy = 0x100000001.", "1:16", "this number is too large"),
        (IF + "#sum { 70000 * 70000 : open(M) } > 0.", "2:8", "too large"),
        ("#const b = a * a.\n#const a = 70000.", "1:12", "too large"),
        ("#const a = 70000.\nheavy(a * a / 4).", "2:7", "too large"),
        ("heavy(((9 ** 64) ** 64) ** 64 / 2).", "1:7", "too large"),
        ("%* half, or 50% *%\na.\n%* b *%", "1:15", "this % hides the *% after it"),
        ("%* a\n%* b *%\nc.", "1:1", "Comments nest"),
        ("a :- b %* why\nnot *%\nc.", "1:7", "a full stop or a comma is missing"),
    ],
)
def test_a_slip_that_is_refused(load, text, place, words):
    with pytest.raises(ca.InputError) as refusal:
        load(text)
    assert str(refusal.value).startswith(f"my.lp:{place}: error: ")
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    [
        "bound(U, E) :- cb(U, E).\n#show bound/2.",
        "speaker(U, E) :- cp(U, E).\n" + IF + "speaker(U, nora).",
        "one_step(older).",
        "late(U') :- cheap(U'), cb(U', E''), cp(U', E''). % 'quoted'\nlabel(late, \"'late'\").",
        "odd(U) :- utterance(U), 0 < #count { X : previous(X, U); X : mention(U, X) }.",
        IF + "recalled(U, nora, is(gender, fem)), recalled(U, nora, declared(_)), shelved(U, declared, nora, _, _).",
        "priority(agreement, 450; cohesion, 95; dull, 10).\n" + IF + "open(M).",
        "priority(retain, 450).\ncost(U, T, 1, x) :- transition(U, T).",
        "#const n = 7.\nsource_order(mine, n).\nfinds(M, nora, mine, n - 1) :- open(M).",
        "tagged(M, focus) :- role(M, obj).\n" + IF + "tagged(M, focus).",
        'marks(M, person, first) :- word(M, "i").\n' + IF + "marks(M, person, first).",
        "#const wanted = fem.\n#const n = 2.\n" + IF + "marks(M, gender, wanted), position(M, n).",
        IF + 'tag(M, person, 3), tag(U, verb, "look-up"), word(M, "the baker"), refers(M, "jürgen"), cb(U, x).',
        IF + "refers(M, E), grid(U, E, s), not grid(U, _, x), setting(ranking, functional_extended).",
        IF + "role(M, subj); form(M, pron); role(M, (subj; obj2; obl)) : open(M); not cheap(U).",
        'edge(-2147483648; 2147483647; 2 ** 31 - 1; "9999999999"; n9999999999). % 9999999999',
        '%* a %* b *%\n% c %* d *%\n50% e\n*%\nlabel(dull, "%* 50% *%").',
        '#include "rule1/gordon.lp".\nsetting(rule1, gordon).',
        '#include "realization/direct.lp".\nsetting(realization, indirect).',
        '#include "ranking/linear.lp".\noption(ranking, mine).\nsetting(ranking, mine).',
    ],
)
def test_sound_rules_get_no_warning(load, text):
    assert load(text).warnings == ()


def test_prolog_in_a_query(centering):
    err = centering("query", "examples/bakery.ctr", "cb(U, E), (cheap(U) ; cp(U, E))").err
    assert err.startswith("<query>:1:11: error: '(a ; b)' for 'or' is Prolog")


def test_a_copy_may_change_its_own_predicates_but_not_take_another_module_s(copy):
    append(copy / "filters/reflexives.lp", "bound(M) :- form(M, refl), predicative(M).")
    assert ca.load_theory(copy / "bfp.lp").warnings == ()
    append(copy / "core/candidates.lp", "fixed(M) :- given(M, _).")
    (warning,) = ca.load_theory(copy / "bfp.lp").warnings
    assert warning.place.file == str(copy / "core/candidates.lp")
    assert line_of("solving/assumptions.lp", "fixed(") in warning.message


def test_a_theory_that_includes_one_module_and_sets_another(copy):
    theory = copy / "bfp.lp"
    assert ca.load_theory(theory, settings={"rule1": "gordon", "realization": "indirect"}).warnings == ()
    theory.write_text(theory.read_text(encoding="utf-8").replace("rule1/gjw95.lp", "rule1/gordon.lp"), "utf-8")
    (warning,) = ca.load_theory(theory).warnings
    assert warning.hint == "In place of the #include, write setting(rule1, gordon)."


EVERY_OPTION = [{name: value} for name, values in ca.load_theory().options.items() for value in values[1:]]


@pytest.mark.parametrize(
    ("theory", "settings"),
    [(info.name, {}) for info in bundled_theories()] + [("bfp", s) for s in EVERY_OPTION if "bridging" not in s],
)
def test_the_bundled_rules_would_pass_as_a_user_s(theory, settings):
    loaded = rule_set(ca.load_theory(theory, settings=settings))
    files, outline = (
        [replace(file, rules=[replace(rule, own=bool(file.path)) for rule in file.rules]) for file in bundled]
        for bundled in ([*loaded.files, *loaded.apart("solving/stepwise.lp")], loaded.outline)
    )
    clocks = partial(infer_clocks, [rule for file in files for rule in file.rules if not rule.minimises])
    for rules in (WholeTheory(files, loaded.assembly, loaded.facts, clocks), Outline(outline, files)):
        refuse_errors(rules)
        assert lint(rules) == ()
