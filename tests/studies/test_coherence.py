"""The coherence models, and `coherence score`, `evaluate`, `order` and `train`."""

import json
import random
import subprocess
import sys
from itertools import pairwise, permutations
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp import limits
from centering_asp.studies.coherence.ordering import best_order, shuffles
from centering_asp.studies.coherence.passage import make_passage
from centering_asp.studies.coherence.scorers import load_scorer, model_names

# Continue, retain, smooth shift (cheap), rough shift (expensive), no Cb, continue (expensive).
WALK = """
[Ada]{S} rang [Bea]{O}.
[Ada]{S} wanted [a lift]{O}.
[Cal]{S} drove [Ada]{O}.
[Cal]{S} lost [a glove]{O}.
[Dot]{S} found [the glove]{O}.
[Rain]{S} hit [the roof]{O}.
[The roof]{S} leaked.
"""
# Each utterance shares an entity with its neighbours and no other.
CHAIN = [f"[The link{n}]{{S}} holds [the link{n + 1}]{{O}}." for n in range(30)]


def invented(size, seed, entities=5, protagonist=False):
    chance, lines = random.Random(seed), []
    for number in range(size):
        names = ["Ida"] * protagonist + chance.sample([f"the thing{n}" for n in range(entities)], chance.randint(1, 2))
        lines.append(" ".join(f"[{name}]{{{role}}}" for name, role in zip(names, "SOX", strict=False)) + f" {number}.")
    return lines


def discourse(lines):
    (found,) = ca.parse(lines if isinstance(lines, str) else "\n".join(lines))
    return found


def objective(lines, model):
    return load_scorer(model, "bfp").objective(make_passage(discourse(lines), ca.load_theory("bfp"), "auto", 10))


def score(lines, model, **how):
    (text,) = ca.score_coherence(discourse(lines), model, **how).texts
    return text


@pytest.fixture
def corpus(write):
    for number in range(4):
        write(f"corpus/{number}.ctr", "\n".join([f"@meta genre g{number % 2}", *CHAIN[number : 2 * number + 5]]))
    return "corpus"


@pytest.mark.parametrize("model", model_names())
@pytest.mark.parametrize("size", [2, 3, 14])
def test_scoring_the_change_equals_scoring_it_all_again(model, size):
    found = objective(invented(size, size), model)
    for utterance in range(size):
        rest = [other for other in random.Random(utterance).sample(range(size), size) if other != utterance]
        whole = [found.total([*rest[:place], utterance, *rest[place:]]) for place in range(size)]
        assert (
            len({total - change for total, change in zip(whole, found.insertions(rest, utterance), strict=True)}) == 1
        )


@pytest.mark.parametrize("model", model_names())
def test_an_order_scores_as_the_text_written_in_that_order(model):
    lines, order = invented(8, 1), [5, 2, 7, 0, 1, 6, 3, 4]
    given, rewritten = objective(lines, model), objective([lines[n] for n in order], model)
    assert given.total(order) / given.unit == rewritten.total(range(8)) / rewritten.unit


@pytest.mark.parametrize(
    ("model", "costs"),
    [("m.nocb", [0, 0, 0, 0, 1, 0]), ("m.cheap", [0, 0, 0, 1, 0, 1]), ("m.kp", [0, 1, 1, 3, 1, 1])],
)
def test_what_each_join_costs(model, costs):
    found = objective(WALK, model)
    assert [-found.window(n - 1, n, n + 1) for n in range(6)] == costs
    assert score(WALK, model).score == -sum(costs) / 6


def test_m_bfp_lets_no_number_of_lesser_transitions_outweigh_a_better_one():
    found = objective(WALK, "m.bfp")
    go_on, retain, smooth, rough, no_cb, again = (found.window(n - 1, n, n + 1) for n in range(6))
    assert (no_cb, again, found.unit) == (0, go_on, 6 * go_on)
    assert all(better > 6 * worse for better, worse in pairwise([go_on, retain, smooth, rough, no_cb]))


def test_m_bfp_scores_a_text_that_can_only_retain_below_one_that_continues():
    retains = [f"[The guest{n}]{{S}} thanked [Ada]{{O}}." for n in range(3)]
    assert 0 < score(retains, "m.bfp").score < score(["[Ada]{S} ran.", "[Ada]{S} fell."], "m.bfp").score == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_metrics_see_the_transitions_that_analyze_reports(seed):
    lines = invented(25, seed)
    prices = {"continue": 0, "retain": 1, "smooth-shift": 1, "rough-shift": 2, "no-cb": 1}
    joins = ca.analyze(discourse(lines)).utterances[1:]
    cost = sum(prices[u.transition] + (u.cb is not None and not u.cheap) for u in joins)
    assert objective(lines, "m.kp").total(range(25)) == -cost


@pytest.mark.parametrize(
    ("body", "cost"),
    [
        ("transition(U, rough_shift)", 2),
        ("previous(B, U), cp(B, E), not cp(U, E)", 8),
        ("previous(B, U), cb(B, E), cb(U, E)", 2),
        ("cf(U, _, 2), utterance(U)", 10),
        ("cb(U, ada)", 4),
    ],
)
def test_a_users_own_metric(write, body, cost):
    metric = write("mine.lp", f"priority(mine, 1).\ncost(U, mine, 2, once) :- {body}.")
    assert score(WALK, metric).score == -cost / 6


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("", "it derives no cost"),
        ("cost(U, p, 1, k) :- cb(U, E), cb(U-1, E).", "an utterance and the one before it"),
        ("cost(U, p, 1, k) :- previous(B, U), transition(B, retain).", "an utterance and the one before it"),
        ("cost(U, p, 1, M) :- mention(U, M).", "mention"),
        ("cost(U, other, 1, k) :- cheap(U).", "priority"),
        ("cost(U, p, W, k) :- cheap(U), W = much.", "whole number"),
        ("cost(U, p, 1, k) :- cheap(U), not cost(U, p, 1, k).", "contradict"),
    ],
)
def test_a_metric_that_cannot_work_is_refused(centering, write, rules, message):
    outcome = centering("coherence", "score", "-", "--model", write("m.lp", f"priority(p, 1).\n{rules}"), stdin=WALK)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_metric_refuses_a_ranking_that_would_give_the_order_away():
    with pytest.raises(ca.InputError, match="information status"):
        score(WALK, "m.kp", theory="functional")


def test_a_model_that_ties_everything_earns_just_chance():
    text = discourse([f"[Ada]{{S}} counted to {n}." for n in range(5)])
    evaluation = ca.evaluate_coherence(text, model_names(), tasks=["discrimination", "insertion"])
    assert {(r.discrimination, r.insertion, r.tau) for r in (*evaluation.results, evaluation.chance)} == {
        (0.5, 0.2, None)
    }


def test_a_two_way_tie_earns_a_half():
    # Of the five other orders, the reverse ties. Each utterance has one best place.
    (chain,) = ca.evaluate_coherence(discourse(CHAIN[:3]), ["m.nocb"]).results
    assert (chain.discrimination, chain.insertion, abs(chain.tau)) == (4.5 / 5, 1, 1)
    # Either of the pair can stand on either side of the other, and the stranger at either end.
    (pair,) = ca.evaluate_coherence(discourse([*CHAIN[:2], CHAIN[9]]), ["m.nocb"]).results
    assert pair.insertion == 1 / 2


def test_shuffles_are_distinct_seeded_and_never_the_original():
    assert len(set(shuffles(4, 20, 0)) - {(0, 1, 2, 3)}) == 20
    assert shuffles(9, 20, 0) == shuffles(9, 20, 0) != shuffles(9, 20, 1)


def test_score_places_a_text_among_its_shuffles():
    text = score(CHAIN[:3], "graph")
    assert (text.score, text.shuffles, text.percentile) == (4, 5, 0.9)


@pytest.mark.parametrize("model", ["extended", "graph", "m.nocb", "m.bfp"])
def test_score_prefers_the_better_draft_and_finds_its_break(centering, write, model):
    lines = [f"[{name}]{{S}} packed [the box{n}]{{O}}." for n, name in enumerate(["Ada"] * 3 + ["Bea"] * 3)]
    write("good.ctr", "\n".join(lines))
    write("bad.ctr", "\n".join(lines[n] for n in (0, 3, 1, 4, 2, 5)))
    command = ("coherence", "score", "bad.ctr", "good.ctr", "--model", model)
    bad, good = centering(*command, "--format", "json").json["texts"]
    assert good["score"] > bad["score"]
    assert good["percentile"] > 0.8 > 0.2 > bad["percentile"]
    assert good["weakest_joins"][0] == {
        "before": "3",
        "after": "4",
        "strength": pytest.approx(0, abs=0.3),
        "shared": [],
    }
    shown = centering(*command).out
    assert shown.index("good") < shown.index("bad")
    assert "(3) to (4): they share no entity" in shown


@pytest.mark.parametrize("model", model_names())
@pytest.mark.parametrize("size", [2, 3, 5, 7])
def test_order_agrees_with_brute_force(model, size):
    found = objective(invented(size, size, entities=3 + size % 3 * 2), model)
    order, proven = best_order(found, 60)
    assert proven
    assert found.total(order) == max(map(found.total, permutations(range(size))))


@pytest.mark.parametrize(
    "lines",
    [invented(10, 1, 8, protagonist=True), [f"[Ida]{{S}} mended [the net{n}]{{O}}." for n in range(10)]],
    ids=["varied", "alike"],
)
def test_order_proves_the_best_of_ten_utterances_about_one_protagonist(centering, lines):
    found = centering("coherence", "order", "-", "--format", "json", stdin="\n".join(lines)).document
    assert found["proven"]
    assert sorted(found["texts"]) == sorted(line.text for line in discourse(lines).lines)
    assert found["score"] >= found["given_score"]


@pytest.mark.parametrize(("size", "seconds"), [(14, 0.5), (14, 1e-9), (limits.PROVABLE_UTTERANCES + 1, 30)])
def test_order_says_when_it_has_no_proof(centering, size, seconds):
    outcome = centering("coherence", "order", "-", "--time-limit", seconds, stdin="\n".join(invented(size, 0, 9)))
    assert outcome.status == 0
    assert "This order is not proven best." in outcome.out
    assert all(f"({label}) " in outcome.out for label in range(1, size + 1))


@pytest.mark.parametrize(("model", "size"), [("extended", 6), ("grid", 6), ("m.nocb", 6), ("graph", 25)])
def test_order_does_not_depend_on_the_order_of_the_input(model, size):
    lines = invented(size, 3)
    inputs = [lines, lines[::-1], random.Random(0).sample(lines, size)]
    assert len({ca.order(discourse(given), model).texts for given in inputs}) == 1


@pytest.mark.parametrize("line", ["[Ada]{{S}} counted to {}.", "[Ada]{{S}} knocked."])
def test_ties_do_not_fall_toward_the_original(line):
    text, theory = discourse([line.format(n) for n in range(6)]), ca.load_theory("bfp")
    taus = [ca.order(text, "graph", theory, seed=seed).tau for seed in range(30)]
    assert abs(sum(taus) / 30) < 0.2
    assert min(taus) < 0 < max(taus)


@pytest.mark.parametrize("kind", ["extended", "grid"])
def test_train_save_and_load(centering, corpus, kind):
    command = ("coherence", "train", corpus, "-o", "m.json", "--kind", kind, "--exclude-genre", "G1", "--credit", "Us")
    assert "Learned from 2 documents" in centering(*command).err
    saved = json.loads(Path("m.json").read_text())
    assert (saved["format_version"], saved["kind"]) == (1, kind)
    assert saved["about"] == {
        "documents": 2,
        "utterances": 12,
        "genres": {"g0": 2},
        "left_out": {"g1": 2},
        "credit": "Us",
    }
    unseen = score(CHAIN[20:28], "m.json")
    assert unseen.percentile > 0.95
    assert unseen == score(CHAIN[20:28], ca.train_coherence(corpus, kind=kind, exclude_genres=["g1"]))
    assert "the file exists" in centering(*command).err
    assert centering(*command, "--force").status == 0


def test_training_needs_a_recurring_entity():
    with pytest.raises(ca.InputError, match="nothing to learn from"):
        ca.train_coherence(discourse(CHAIN[::2]))


def model_file(**changes):
    content = {"format": "centering-asp coherence model", "format_version": 1, "kind": "extended"}
    return json.dumps(content | {"weights": {"linked at 1": 2}} | changes)


def test_a_model_written_by_hand(write):
    # Two pairs of linked neighbours at 2 each, over three utterances.
    assert ca.order(discourse(CHAIN[:3]), write("m.json", model_file())).given_score == 4 / 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (model_file()[:-9], "not valid JSON"),
        ("", "not valid JSON"),
        (b"\x80\x04\x95", "not UTF-8"),
        ("[1]", "not a coherence model"),
        (model_file(format_version=2), "newer than this program's"),
        (model_file(format_version="1"), "its format_version cannot be read"),
        (model_file(kind=["grid"]), "its kind cannot be read"),
        (model_file(kind="grid"), "its weights cannot be read"),
        (model_file(weights={}), "its weights cannot be read"),
        (model_file(weights={"linked at 1": "2"}), "its weights cannot be read"),
        (model_file(weights={"linked at 1": float("nan")}), "its weights cannot be read"),
    ],
)
def test_a_bad_model_file(centering, write, content, message):
    outcome = centering("coherence", "score", "-", "--model", write("m.json", content), stdin=WALK)
    assert (outcome.status, outcome.out) == (2, "")
    assert "m.json" in outcome.err
    assert message in outcome.err


@pytest.mark.parametrize("command", ["score", "evaluate", "order"])
@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("[Ada]{S} slept.", [], "has only one utterance"),
        ("@title Weather\nIt rained.\nIt cleared.", [], "has no entities"),
        (WALK, ["--model", "m.nobc"], "m.nocb"),
    ],
)
def test_what_cannot_be_judged(centering, command, text, options, message):
    outcome = centering("coherence", command, "-", *options, stdin=text)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_plain_install_scores_and_names_the_extra_for_training(corpus):
    def run(*arguments):
        program = "import sys; sys.modules.update(numpy=None, scipy=None, sklearn=None); import centering_asp.cli as c"
        command = [sys.executable, "-c", f"{program}; c.main()", "coherence", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    scored, trained = run("score", corpus), run("train", corpus, "-o", "m.json")
    assert (scored.returncode, scored.stderr, trained.returncode) == (0, "", 2)
    assert "Shuffles beaten" in scored.stdout
    assert "[learn]" in trained.stderr


@pytest.mark.parametrize("command", ["score --model m.bfp", "evaluate --model extended,grid,m.kp"])
def test_the_number_of_jobs_changes_nothing(spawn, corpus, command):
    one, two = (spawn("coherence", *command.split(), corpus, "--format=json", "--jobs", n).communicate() for n in "12")
    assert json.loads(one[0])["documents"] == 4
    assert one == two


def test_evaluate_starts_with_the_default_model_and_runs_only_the_tasks_asked_for(centering, corpus):
    found = centering("coherence", "evaluate", corpus, "--model=all", "--task=insertion", "--format=json").json
    assert [result["model"] for result in found["results"]][:2] == ["extended", "grid"]
    assert {(result["discrimination"], result["tau"]) for result in found["results"]} == {(None, None)}
    assert found["chance"]["insertion"] == 4 / 26
