"""A step that sees only part of the memory, with its utterance renumbered, answers as one that sees it all."""

from unittest import mock

import pytest
from generators import generate_look_alikes

import centering_asp as ca
from centering_asp.files import RULES
from centering_asp.solve import program
from centering_asp.solve.context import Context
from centering_asp.solve.reach import MemoryFlow, Reach, Store
from centering_asp.solve.theories import rule_set
from centering_asp.theory.library import copy_rules

PICK = "mention(U, M), open(M), refers(M, E)"
PREFER = "priority(p, 350). cost(U, p,"
SEARCH = "source_order(mine, 0). finds(M, E, mine,"
OLDER = "open(M), mention(U, M), shelved(U, older, E, Then, Rank)"

# The rules, the names of what they expose (* for everything), and their horizon.
CASES = {
    "property of a referent": (
        f"remember(U, E, led) :- cp(U, E). {PREFER} 1, M) :- {PICK}, not recalled(U, E, led).",
        "",
        0,
    ),
    "count": (
        f"""remember(U, E, n(1)) :- cp(U, E), not recalled(U, E, n(_)).
        remember(U, E, n(N + 1)) :- cp(U, E), recalled(U, E, n(N)).
        forget(U, E, n(N)) :- cp(U, E), recalled(U, E, n(N)).
        {PREFER} -N, M) :- {PICK}, recalled(U, E, n(N)).""",
        "",
        0,
    ),
    "decay": (
        f"""remember(U, E, w(16)) :- cp(U, E).  forget(U, E, w(W)) :- recalled(U, E, w(W)).
        remember(U, E, w(W / 2)) :- recalled(U, E, w(W)), W > 1, not cp(U, E).
        {PREFER} -W, M) :- {PICK}, recalled(U, E, w(W)).""",
        "w",
        0,
    ),
    "distance as a cost": (f"{PREFER} U - Then, M) :- {PICK}, shelved(U, older, E, Then, _).", "", 0),
    "distance as a reward": (f"{PREFER} Then - U, M) :- {PICK}, shelved(U, older, E, Then, _).", "older", 0),
    "rank as a cost": (f"{PREFER} Rank, M) :- {PICK}, shelved(U, older, E, _, Rank).", "older", 0),
    "too near": (f"violation(U, x) :- {PICK}, shelved(U, older, E, Then, _), U - Then < 6.", "", 6),
    "too near, by a helper": (
        f"ago(U, E, D) :- shelved(U, older, E, Then, _), D = U - Then. "
        f"violation(U, x) :- {PICK}, ago(U, E, D), 5 >= D.",
        "",
        5,
    ),
    "window, counted": (
        """near(U, E) :- shelved(U, older, E, Then, _), Then >= U - 3.  #show near/2.
        violation(U, x) :- utterance(U), #count { E : near(U, E) } > 4.""",
        "",
        3,
    ),
    "odd distances": (f"violation(U, x) :- {PICK}, shelved(U, older, E, Then, _), (U - Then) \\ 4 != 0.", "older", 0),
    "search, oldest first": (f"{SEARCH} 1000 * Then + Rank) :- {OLDER}.", "older", 0),
    "search by age alone": (f"{SEARCH} U - Then) :- {OLDER}.", "", 0),
    "search without an order": (f"{SEARCH} 0) :- {OLDER}.", "older", 0),
    "search of a property": (
        f"remember(U, E, led) :- cp(U, E). {SEARCH} 0) :- open(M), mention(U, M), recalled(U, E, led).",
        "led",
        0,
    ),
    "two shelves": (
        f"""shelve(U, subjects, E, 1) :- cp(U, E).
        {PREFER} 3 * (U - Then), M) :- {PICK}, shelved(U, subjects, E, Then, _).
        cost(U, p, U - Then, (M, older)) :- {PICK}, shelved(U, older, E, Then, _).
        cost(U, p, 99, M) :- {PICK}, not shelved(U, subjects, E, _, _).""",
        "",
        0,
    ),
    "ties on a shelf": ("one_step(older).", "", 0),
    "names in order": (f"violation(U, x) :- {PICK}, E > e15.", "*", 0),
    "anyone at all": (
        "remember(U, E, led) :- cp(U, E). violation(U, x) :- cheap(U), not recalled(U, _, led).",
        "led",
        0,
    ),
    "another entity in a property": (
        f"""remember(U, E, after(F)) :- cp(U, F), cf(U, E, 2).
        violation(U, x) :- {PICK}, recalled(U, E, after(F)), recalled(U, F, is(gender, fem)).""",
        "",
        0,
    ),
    "a pair as a key": (
        f"""remember(U, (E, F), met) :- cp(U, E), cf(U, F, 2).
        {PREFER} -1, M) :- {PICK}, mention(U, N), given(N, F), recalled(U, (E, F), met).""",
        "",
        0,
    ),
    "yesterday's memory": (f"violation(U, x) :- {PICK}, not recalled(U - 1, E, is(gender, fem)).", "*", 0),
}
TEXT = ca.parse(generate_look_alikes(3, utterances=20).text)[0]
EVERYTHING = Reach(frozenset([Store(True, None), Store(False, None)]), 0, by_age_alone=False, never_tie=False)


def reach_of(theory):
    program = rule_set(theory).program
    return program.flow.reach(program.shown | program.carried | program.memory)


@pytest.mark.parametrize("name", CASES)
def test_part_of_the_memory_is_enough(name, write):
    rules, exposed, horizon = CASES[name]
    theory = ca.load_theory(rules=[write("mine.lp", rules)])
    reach = reach_of(theory)
    names = {store.name or "*" for store in reach.exposed}
    assert (names if "*" not in names else {"*"}, reach.horizon) == (set(exposed.split()), horizon)
    found = ca.analyze(TEXT, theory).utterances
    with (
        mock.patch.object(MemoryFlow, "reach", return_value=EVERYTHING),
        mock.patch.object(program, "FEWEST_RENUMBERED", 99),
    ):
        assert found == ca.analyze(TEXT, theory).utterances


def test_a_comment_changes_nothing_and_an_edit_only_what_it_must(folder):
    copy_rules(folder / "mine")
    for path in (folder / "mine").rglob("*.lp"):
        path.write_text(path.read_text(encoding="utf-8") + "% A note.\n", encoding="utf-8")
    older, stock = folder / "mine/search/older.lp", (RULES / "search/older.lp").read_text(encoding="utf-8")

    def loaded(text):
        older.write_text(text, encoding="utf-8")
        theory = ca.load_theory(folder / "mine/bfp.lp")
        return reach_of(theory).exposed, bool(rule_set(theory).program.utterance_numbers)

    assert loaded(stock + "% A note.\n") == (frozenset(), True)
    assert loaded(stock.replace("1000 *", "2000 *").replace("Then", "When")) == (frozenset(), True)
    assert loaded(stock.replace("(Utterance - Then)", "Then")) == ({Store(True, None)}, False)


def test_a_step_does_not_grow_with_the_text(write):
    text = ca.parse("".join(f"[W{n}]{{subj fem}} thanked [her]{{obj}}.\n" for n in range(40)))[0]
    theory = ca.load_theory(rules=[write("mine.lp", CASES["count"][0] + CASES["decay"][0].replace("p,", "q,"))])
    sizes, step = [], Context.step

    def measured(context, *arguments, **options):
        sizes.append(len((made := step(context, *arguments, **options)).facts))
        return made

    with mock.patch.object(Context, "step", measured):
        ca.analyze(text, theory)
    assert max(sizes[20:]) <= max(sizes[:20])


@pytest.mark.parametrize(
    ("rules", "relative"),
    [
        ("violation(U, x) :- cb(U, E), cb(U - 1, E).", True),
        ("violation(U, x) :- cb(U, E), cb(V, E), V = U - 1.", True),
        ("violation(U, x) :- refers(m(U, 1), E), cb(U, E).", True),
        ("p(U, X) :- tag(X, verb, _), mention(U, X).  remember(U, E, cb(3)) :- cp(U, E).", True),
        ("violation(U, x) :- cb(U, E), shelved(U, older, E, Then, _), U - Then > 2.", True),
        ("violation(U, x) :- cb(U, _), U > 2.", False),
        ("violation(3, x).", False),
        ("violation(U, x) :- cb(U, _), U \\ 2 = 0.", False),
        ("odd(1; 3).  violation(U, x) :- cb(U, _), odd(U).", False),
        ("remember(U, E, at(U)) :- cp(U, E).", False),
        ("priority(p, 1).  cost(U, p, U, x) :- cb(U, _).", False),
        ("violation(U, x) :- mention(U, M), M = m(2, 1).", False),
        ("violation(U, x) :- mention(U, M), M = m(V, _), V > 2.", False),
        ("violation(U, x) :- utterance(U), #sum { U : cb(U, _) } > 2.", False),
        ("#const n = 3.  violation(U, x) :- cb(U, _), U = n.", False),
    ],
)
def test_steps_are_renumbered_only_where_the_numbers_do_not_matter(rules, relative, write):
    program = rule_set(ca.load_theory(rules=[write("mine.lp", rules)])).program
    assert bool(program.utterance_numbers) == relative
