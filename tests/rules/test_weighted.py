"""The theory `weighted`: its factors, its memory, and what `explain` says of them."""

import pytest
from plain_clingo import atoms, best_model

import centering_asp as ca
from centering_asp.solve.context import Context
from centering_asp.solve.task import prepare
from centering_asp.solve.theories import rule_set
from centering_asp.theory.predicates import LABEL, MESSAGE, WEIGHT

WEIGHTED = ca.load_theory("weighted")
PAIR = "[Ann]{subj fem} phones [Bea]{obj fem}.\n"
PAUSE = "Time passes.\n"


def last(text, theory=WEIGHTED):
    return ca.analyze(ca.parse(text)[0], theory).utterances[-1]


def weighing(text, theory=WEIGHTED, **how):
    discourse = ca.parse(text)[0]
    return ca.explain(discourse, discourse.lines[-1].label, theory, limit=1, **how).weighings[-1]


def factors_of(text):
    return sorted(factor.name for factor in weighing(text).factors if factor.of_entity)


@pytest.mark.parametrize(
    ("text", "factors"),
    [
        (
            "[Ann]{subj fem}, [a baker]{pred =ann}, waits.\n[She]{subj} sings.\n[She]{subj} leaves.",
            "been_cb called(alike) described distance(1) form(pron) frequency(2) gender lead_in(1) "
            "named(2) outermost role(subj) same_role was_cb was_cp",
        ),
        (
            "{verb:oil} [Cy]{subj masc} oils [[his]{poss =cy} bike]{obj neut}.\n"
            "{verb:oil} [Bo]{subj masc} oils [it]{obj}.",
            "cf_rank(2) distance(1) form(def) holds(mention) lead_in(2) named(1) outermost role(obj) "
            "same_role same_verb verb_again",
        ),
        (
            "[Ann]{subj fem} sells [[her]{poss} oven]{obj neut}.",
            "distance(0) form(name) gender named(0) outermost own_subject(possessive) role(subj)",
        ),
        (
            "[Ann]{subj} leaves [because [she]{subj} is tired]{clause:tensed}.",
            "distance(0) form(name) named(0) outermost role(subj) same_role subject_above(tensed)",
        ),
        (
            "[When [Ann]{subj} tires]{clause:tensed}, [she]{subj} leaves.",
            "distance(0) form(name) named(0) outermost role(subj) same_role subject_below",
        ),
        (
            "[the guests]{obl pl sort:person}\n" + PAUSE * 8 + "[They]{subj} eat.",
            "distance(8) form(def) named(8) outermost people remote(pl) role(obl)",
        ),
        (
            "[Ann]{subj fem} waits.\n" + PAUSE * 2 + "Bo greets [her]{obj}.",
            "distance(3) form(name) gender named(3) outermost role(subj)",
        ),
        ("[Ann]{subj fem} waits.\n" + PAUSE * 3 + "Bo greets [her]{obj}.", "distance(faded) gender"),
        (
            "[Ann]{subj fem} says [[I]{subj =ann} won]{clause:speech}.\nBo greets [her]{obj}.",
            "distance(1) form(name) form(pron) gender lead_in(1) named(1) outermost role(subj) took_part was_cp",
        ),
        ("[When [she]{subj} tires]{clause:tensed}, [Ann]{subj} leaves.", "distance(ahead)"),
    ],
)
def test_the_factors_of_an_antecedent(text, factors):
    assert [name for name in factors_of(text) if not name.startswith("within")] == factors.split()


@pytest.mark.parametrize(
    ("between", "limits"),
    [
        ("", [1, 2, 4, 8, 16, 32]),
        ("[a] [b]", [4, 8, 16, 32]),
        ("[a] [b]\n[c] [d] [e]\n[f]", [8, 16, 32]),
        ("[a] " * 32, []),
    ],
)
def test_nearness_counts_the_mentions_across_utterances(between, limits):
    things = between.replace("]", "]{neut}")
    found = factors_of(f"[Ann]{{subj fem}} waits. {things}\n[She]{{subj}} leaves.")
    assert {name for name in found if name.startswith("within")} == {f"within({limit})" for limit in limits}


@pytest.mark.parametrize("separator", [" ", "\n", "\n[It]{subj} waits.\n"])
def test_a_type_counts_for_the_class_of_the_pronoun(separator):
    bank = "[The bank]{subj sort:thing type:organization} wrote." + separator
    assert "type(organization,pl)" in factors_of(bank + "[[They]{subj} want money]{clause:tensed}.")
    assert "type(organization,neut)" in factors_of(bank + "[[It]{subj} wants money]{clause:tensed}.")


@pytest.mark.parametrize(
    ("text", "entity", "violations"),
    [
        ("[The bank]{subj sort:thing} wrote.\n[They]{subj} want money.", "bank", ("agreement",)),
        ("[Ann]{subj fem} gives [Bo]{obj2 masc} [a cake]{obj sort:thing}.\n[They]{subj} eat.", "ann+bo", ()),
        ("[Ann]{subj fem sort:person} waits.\n[They]{subj} eat.", None, ()),
        ("[Cy]{subj masc} waits.\n[She]{subj} eats.", None, ()),
        ("[Ann]{subj fem} likes [her]{obj}.", None, ()),
        ("[The oven]{subj neut}, [it]{subj} never heats.", "oven", ("contra-index",)),
        ("[[Ann]{subj fem} and [she]{subj}]{subj} leave.", None, ()),
    ],
)
def test_two_violations_are_excused_and_no_others(text, entity, violations):
    utterance = last(text)
    assert (utterance.referents, utterance.violations) == ((entity,), violations)


def test_every_weight_has_words():
    weighed, labelled, worded = ({name for name, _ in rule_set(WEIGHTED).facts(p)} for p in (WEIGHT, LABEL, MESSAGE))
    assert set() < weighed <= labelled | worded


def test_the_totals_are_what_decides():
    found = weighing(PAIR + "[She]{subj} laughs.")
    assert (found.mention, found.entity, found.rival) == ("She", "ann", "bea")
    assert found.total == sum(f.weight for f in found.factors if f.of_entity) > found.rival_total
    assert found.rival_total == sum(f.weight for f in found.factors if f.of_rival)


@pytest.mark.parametrize(("surplus", "entity"), [(-1, "ann"), (1, "bea")])
def test_one_rule_adds_a_factor_and_its_weight_counts_to_the_point(write, surplus, entity):
    text = PAIR + "[She]{subj} laughs."
    before = weighing(text)
    rules = f"factor(M, bea, liked) :- open(M). weight(liked, {before.total - before.rival_total + surplus})."
    theory = ca.load_theory("weighted", rules=[write("liked.lp", rules)])
    assert not theory.warnings
    assert last(text, theory).referents == (entity,)


def test_an_assumption_faces_the_theorys_choice():
    found = weighing(PAIR + "(b) [She]{subj} laughs.", assume={"b.She": "bea"})
    assert (found.entity, found.rival) == ("bea", "ann")
    assert found.total < found.rival_total


def test_any_theory_with_factors_is_explained(centering, write):
    rules = """#include "preferences/weighing.lp".
        factor(M, E, kept) :- open(M), mention(U, M), previous(B, U), cb(B, E). weight(kept, 5). label(kept, "stays").
        factor(M, E, unweighed) :- open(M), refers(M, E)."""
    arguments = ("explain", "examples/bakery.ctr", "d", "--theory", "lrc")
    lines = [line.split() for line in centering(*arguments, "--rules", write("kept.lp", rules)).out.splitlines()]
    start = lines.index(["The", "entity", "nora", "ines"])
    assert lines[start + 2 : start + 5] == [["stays", "+5"], ["unweighed", *["no", "weight"] * 2], ["Total", "+5", "0"]]
    assert centering(*arguments, "--format", "json").document["weighings"] == []


def test_a_whole_program_forgets_as_the_steps_do():
    text = ca.parse(
        PAIR + "[She]{subj} hums [a tune]{obj neut}.\n" + PAUSE * 4 + "[She]{subj} plays [it]{obj} to [her]{obl}."
    )[0]
    assert best_model(ca.export(text, WEIGHTED)) == atoms(ca.analyze(text, WEIGHTED).utterances)


def test_a_step_does_not_grow_with_the_text():
    lines = (
        f"{{verb:v{n}}} [Ann]{{subj fem}} shows [thing{n}]{{obj neut}} to [Name{n}]{{obl fem}}.\n" for n in range(22)
    )
    task = prepare(ca.parse("".join(lines))[0], WEIGHTED, {}, 10)
    context, sizes = Context(task), []
    for _ in task.units:
        step = context.step()
        sizes.append(len(step.facts))
        context.take(step.best())
    assert sizes[-1] == sizes[18]


def test_a_losing_candidate_is_told_the_weights():
    explained = ca.explain(ca.parse(PAIR + "(b) [She]{subj} laughs.")[0], "b", WEIGHTED)
    (found,), (reason,) = explained.weighings, explained.utterance.candidates[1].reasons
    assert f"weighs bea at {found.rival_total} for “She”; She = ann weighs ann at {found.total} " in reason.text
