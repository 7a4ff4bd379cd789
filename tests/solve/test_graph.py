"""The graph of readings against plain enumeration: the same readings, in the same order, with the same answers."""

import random
from functools import cache
from itertools import islice
from unittest import mock

import clingo
import pytest

import centering_asp as ca
from centering_asp import limits
from centering_asp.solve.merging import build_graph
from centering_asp.solve.step import CENTERS, LISTING, Scope
from centering_asp.solve.stepwise import stepwise_readings
from centering_asp.solve.task import prepare
from centering_asp.theory.encoders import theories_without_encoder

MOST = 60
PICK = "mention(U, M), open(M), refers(M, E)"
RULES = {
    "property": f"remember(U, E, led) :- cb(U, E).  violation(U, x) :- {PICK}, recalled(U, E, led), role(M, obj).",
    "count": f"""remember(U, E, n(1)) :- {PICK}, not recalled(U, E, n(_)).
        remember(U, E, n(N + 1)) :- {PICK}, recalled(U, E, n(N)).  forget(U, E, n(N)) :- {PICK}, recalled(U, E, n(N)).
        violation(U, worn) :- mention(U, M), given(M, E), recalled(U, E, n(1)).""",
    "decay": """remember(U, E, w(4)) :- cb(U, E).  forget(U, E, w(W)) :- recalled(U, E, w(W)).
        remember(U, E, w(W / 2)) :- recalled(U, E, w(W)), W > 1.  #show recalled/3.""",
    "window": f"violation(U, x) :- {PICK}, shelved(U, older, E, Then, _), U - Then = 2.",
    "chain": "seen(U, E) :- cb(U, E).  seen(U, E) :- seen(U - 1, E), utterance(U).  #show seen/2.",
    "choice": "{ loud(U) } :- cheap(U), U < 5.  remember(U, E, hoarse) :- loud(U), cb(U, E).  "
    f"violation(U, x) :- {PICK}, recalled(U, E, hoarse).",
    "dead ends": ":- transition(U, rough_shift), transition(U - 1, continue), not open(m(U, 1)), not open(m(U, 2)).",
}


def story(seed, length=7):
    """Ties, and pronouns that reach far back to where a tie has left its mark."""
    chance = random.Random(seed)
    forms = [
        "[Ida]{{subj fem}} put [{}]{{obj neut}} by [{}]{{obl neut}}.\n[She]{{subj}} dried [it]{{obj}}.",
        "[Ida]{{subj fem}} saw [{}]{{obj}} and [{}]{{obl}}.\n[She]{{subj}} fed [him]{{obj}}.",
        "[Tom]{{subj masc}} sang.",
        "[Max]{{subj masc}} broke [{}]{{obj}}.",
        "[It]{{subj}} fell.",
        "[{}]{{subj}} hit [it]{{obj}}.",
        "[He]{{subj}} found [them]{{obj}}.",
    ]
    chosen = chance.choices(forms, [3, 2, 3, 1, 2, 1, 1], k=length)
    return ca.parse("\n".join(form.format(*(f"e{n}" for n in chance.sample(range(9), 2))) for form in chosen))[0]


@cache
def theory_named(name):
    return ca.load_theory(name)


def spelt(path):
    return [(choice.preferred, set(choice.answer.only(choice.answer.atoms))) for choice in path]


def compare(discourse, theory, scope):
    """Returns the number of readings, as far as they were listed."""
    task, shown = prepare(discourse, theory, {}, 60), CENTERS if scope == Scope.PREFERRED else LISTING
    listed = [spelt(path) for path in islice(stepwise_readings(task, shown, scope, MOST), MOST)]
    graph = build_graph(task, shown, scope)
    assert [spelt(edge.choice for edge in path) for path in islice(graph.paths(), MOST)] == listed
    assert graph.count == len(listed) or len(listed) == MOST <= graph.count
    return len(listed)


THEORIES = list(enumerate(theories_without_encoder()))


@pytest.mark.parametrize(("seed", "name"), THEORIES)
def test_every_theory(seed, name):
    assert compare(story(seed), theory_named(name), Scope.PREFERRED) >= 1


@pytest.mark.parametrize(
    ("seed", "name"), [*THEORIES[:2], *(pytest.param(*case, marks=pytest.mark.slow) for case in THEORIES[2:])]
)
def test_dispreferred_readings(seed, name):
    assert compare(story(seed + 20, 3), theory_named(name), (Scope.ALL, Scope.POSSIBLE)[seed % 2]) >= 1


@pytest.mark.parametrize("name", RULES)
def test_rules_that_remember(name, write):
    theory = ca.load_theory(rules=[write("mine.lp", RULES[name])])
    assert sum(compare(story(seed), theory, Scope.PREFERRED) for seed in SEEDS) > 2 * len(SEEDS)


SEEDS = (1, 2)
# "it" is the jug or the pot. Whichever it is has been mentioned later, and is what "It" finds in the end.
MARKED = ca.parse("""
[Ida]{subj fem} put [a jug]{obj neut} by [a pot]{obl neut}.
[She]{subj} dried [it]{obj}.
[Tom]{subj masc} sang.
[Max]{subj masc} hummed.
[It]{subj} fell.
""")[0]


def test_readings_that_look_alike_for_a_while_are_kept_apart_if_it_matters_later():
    found = ca.readings(MARKED)
    assert [(r.utterances[1].referents[1], r.utterances[4].referents[0]) for r in found.readings] == [
        ("jug", "jug"),
        ("pot", "pot"),
    ]
    assert (found.count, found.choices) == (2, (ca.Fork("2", "it", 2, ("jug", "pot"), (1, 1)),))
    assert [(branch.referents, branch.follows) for branch in found.branches[4]] == [(("jug",), (0,)), (("pot",), (1,))]
    same = ca.query(MARKED, "refers(2.it, E), refers(5.It, F), E = F").answers
    assert [answer.holds for answer in same] == ["some", "some"]
    assert not ca.query(MARKED, "refers(2.it, jug), refers(5.It, pot)").answers


def drawn_paths(branches):
    """Each path along `follows`, as its referents, with the boxes that it goes through."""
    paths = [((), ())]
    for row in branches:
        paths = [
            ((*looks, branch.referents), (*boxes, number))
            for looks, boxes in paths
            for number, branch in enumerate(row)
            if not boxes or boxes[-1] in branch.follows
        ]
    return paths


@pytest.mark.parametrize(("seed", "possible"), [*((seed, False) for seed in range(6)), (21, True), (24, True)])
def test_the_paths_of_the_drawing_are_the_readings(seed, possible):
    with mock.patch("centering_asp.explanation.forks.MOST_BRANCHES", 1000):
        found = ca.readings(story(seed, 3 if possible else 6), theory_named("bfp"), possible=possible, limit=1000)
    listed = [tuple(u.referents for u in reading.utterances) for reading in found.readings]
    paths = drawn_paths(found.branches)
    assert sorted(looks for looks, _ in paths) == sorted(listed)
    assert (listed[0], (0,) * len(found.branches)) in paths
    for number, row in enumerate(found.branches):
        assert [branch.readings for branch in row] == [sum(b[number] == n for _, b in paths) for n in range(len(row))]


def test_a_tie_names_the_same_rivals_however_it_is_found():
    def rivals(utterances):
        return [m.rivals for m in utterances[1].mentions]

    for search in ("incremental", "global"):
        assert rivals(ca.analyze(MARKED, search=search).utterances) == [(), ("pot",)]
        both = [rivals(reading.utterances) for reading in ca.readings(MARKED, search=search).readings]
        assert both == [[(), ("pot",)], [(), ("jug",)]]
    with mock.patch.object(limits, "GRAPH_EDGES", 0):
        assert [rivals(reading.utterances) for reading in ca.readings(MARKED).readings] == both


def independent_ties(count):
    lines = (
        f"[Ida]{{subj fem}} put [jug{n}]{{obj neut}} by [pot{n}]{{obl neut}}.\n[She]{{subj}} dried [it]{{obj}}."
        for n in range(count)
    )
    return ca.parse("\n".join(lines))[0]


def test_a_million_readings_are_counted_and_queried_exactly():
    text = independent_ties(20)
    assert ca.readings(text, limit=1).count == 2**20

    def holds(body):
        result = ca.query(text, body, limit=4)
        assert (result.truncated, result.readings) == (False, 2**20)
        return [(answer.holds, answer.count, answer.readings) for answer in result.answers]

    assert holds("refers(2.it, pot0), refers(40.it, pot19)") == [("some", None, ())]
    assert holds("cb(40, ida)") == [("all", 2**20, (1, 2, 3, 4))]
    assert holds("#count { U : cf(U, _, 2), not cf(U, _, 3) } = 20") == [("all", 2**20, (1, 2, 3, 4))]
    assert holds("refers(2.it, E), refers(4.it, E)") == []


def test_past_its_limit_nothing_is_claimed_of_every_reading():
    with mock.patch.object(limits, "GRAPH_EDGES", 3):
        listed, asked = ca.readings(independent_ties(4), limit=3), ca.query(independent_ties(4), "cb(2, E)", limit=3)
    assert (listed.count, listed.truncated, len(listed.readings)) == (None, True, 3)
    assert [(fork.label, fork.readings) for fork in listed.choices] == [("6", None), ("8", None)]
    assert (asked.truncated, [(answer.holds, answer.count) for answer in asked.answers]) == (True, [("some", None)])


QUERIES = {
    "cb(U, E), cb(V, E), V > U + 1": "U,E,V",
    "cp(U, E), not cb(U + 1, E)": "U,E",
    "N = #count { U : cf(U, e4, _); U : cf(U, e1, _), cb(U, ida) }": "N",
    "refers(M, E), open(M), not cb(_, E)": "M,E",
}


@pytest.mark.parametrize("most_counted", [0, 256], ids=["consequences", "counted"])
@pytest.mark.parametrize("body", QUERIES)
def test_a_query_agrees_with_asking_each_reading(body, most_counted):
    task = prepare(story(SEEDS[0]), theory_named("bfp"), {}, 60)
    shown, true_in = CENTERS | {("transition", 2), ("open", 1)}, {}
    paths = list(stepwise_readings(task, shown, limit=MOST))
    for number, path in enumerate(paths, 1):
        control = clingo.Control(["--warn=none"])
        control.add(
            "".join(f"{atom}." for c in path for atom in c.answer.only(shown)) + f"q({QUERIES[body]}) :- {body}."
        )
        control.ground()
        for found in control.symbolic_atoms.by_signature("q", len(QUERIES[body].split(","))):
            true_in.setdefault(tuple(map(str, found.symbol.arguments)), []).append(number)
    with mock.patch("centering_asp.explanation.answers._MOST_COUNTED", most_counted):
        result = ca.query(task.text.discourse, body)
    found = {tuple(str(value).split(" “")[0] for _, value in a.bindings): a for a in result.answers}
    assert {row: (list(a.readings), a.holds) for row, a in found.items()} == {
        row: (numbers, "all" if len(numbers) == len(paths) else "some") for row, numbers in true_in.items()
    }
    assert "some" in [answer.holds for answer in result.answers]
