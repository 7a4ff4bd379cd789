"""Centering's rivals and the thematic ranking: each rule of their papers, on a discourse that turns on it."""

from functools import cache

import pytest
from generators import random_discourse

import centering_asp as ca
from centering_asp.files import EXAMPLES
from centering_asp.solve.theories import rule_set
from centering_asp.theory.predicates import IN_DOUBT, PUBLIC


@cache
def theory(name, **settings):
    return ca.load_theory(name, settings=settings)


def read(text, loaded):
    """A slash ends a line."""
    return ca.analyze(ca.parse(text.replace(" / ", "\n"))[0], loaded)


def last(text, loaded):
    return read(text, loaded).utterances[-1]


def referents(text, loaded):
    return " ".join(entity or "-" for entity in last(text, loaded).referents)


def shown(text, loaded, name):
    """The arguments after the utterance, of the last utterance's atoms."""
    return [atom[:-1].split(",", 1)[1] for atom in last(text, loaded).shown if atom.startswith(f"{name}(")]


ANN, BEA, CY = "[Ann]{subj fem}", "[Bea]{obj fem}", "[Cy]{subj masc}"
MET, RAIN = f"{ANN} met {BEA}. / ", "It rained. / "


@pytest.mark.parametrize(
    ("text", "weights"),
    [
        (f"{ANN} gave {BEA} [a jar]{{obj2}} at [noon].", "ann,310 bea,280 jar,270 noon,230"),
        (
            f"At [the end of [May]]{{=end}}, {ANN} fed [[Bo's]{{poss}} cat]{{obj =cat}}.",
            "ann,310 bo,150 cat,280 end,180 may,100",
        ),
        (f"[Today]{{adverbial:no}} {ANN} left, at [noon]{{adverbial:yes}}.", "ann,310 noon,180 today,230"),
        ("There is [a fly]{subj existential:yes}.", "fly,300"),
        (f"{ANN} is [a nurse]{{pred}}.", "ann,310"),
        (f"{ANN} says [[she]{{subj}} hurt [herself]{{obj}}]{{clause:complement}}.", "ann,360"),
        (MET + "[She]{subj} left.", "ann,465 bea,140"),
        (MET + RAIN * 3 + "It cleared.", "ann,19 bea,17"),
        (MET + RAIN * 4 + f"{ANN} left.", "ann,310"),
    ],
)
def test_weights(text, weights):
    assert shown(text, theory("lappin-leass"), "weight") == weights.split()


LAPPIN_LEASS = {
    "a parallel role outweighs a subject": (MET + f"{CY} saw [her]{{obj}}.", "bea"),
    "but only just": (MET + f"{CY} spoke of [her]{{obl}}.", "ann"),
    "the role is that of the latest mention": (
        MET + f"[Bea]{{subj}} thanked [Ann]{{obj}}. / {CY} saw [her]{{obj}}.",
        "ann",
    ),
    "its own sentence comes first": (f"{ANN} sang. / {CY} met {BEA} [as [she]{{subj}} left]{{clause:tensed}}.", "bea"),
    "a tie goes to the nearer": (
        f"{ANN} sang [as [Bea]{{subj fem}} ate]{{clause:tensed}}. / [She]{{subj}} left.",
        "bea",
    ),
    "and so within a sentence": (
        f"{ANN} sang [as [Bea]{{subj fem}} ate [[her]{{poss}} bun]{{obj}}]{{clause:tensed}}.",
        "bea",
    ),
    "cataphora loses to the last subject": (
        f"{ANN} sang. / [As [she]{{subj}} left]{{clause:tensed}}, [Bea]{{subj fem}} ate.",
        "ann",
    ),
    "but not to an older one": (
        f"{ANN} sang. / {RAIN}[As [she]{{subj}} left]{{clause:tensed}}, [Bea]{{subj fem}} ate.",
        "bea",
    ),
    "four sentences are kept": (f"{ANN} sang. / {RAIN * 3}[She]{{subj}} left.", "ann"),
    "and no more": (f"{ANN} sang. / {RAIN * 4}[She]{{subj}} left.", "-"),
    "a declared entity will do": ("@entity eve fem / [She]{subj} left.", "eve"),
    "adjunct domain": (f"{ANN} sat beside [her].", "-"),
    "a later noun": (f"{CY} told [her]{{obj}} [that {ANN} won]{{clause:complement}}.", "-"),
    "an owner's phrase": ("[[Ann's]{poss fem} sketch of [her]]{subj neut} hangs.", "-"),
    "an owning pronoun": ("[[Her]{poss} sketch of [Ann]{fem}]{subj neut} hangs.", "-"),
    "an owner binds": (f"{ANN} likes [[Bea's]{{poss fem}} sketch of [herself]]{{obj neut}}.", "bea"),
    "a reflexive has no parallel": (f"{ANN} showed {BEA} [herself]{{obj}}.", "ann"),
}
RAFT = {
    "a subject tries the subject focus": (MET + "[She]{subj} left.", "ann"),
    "any other the current focus": (MET + f"{CY} saw [her]{{obj}}.", "bea"),
    "a subject then the current focus": (f"{CY} took [Ann]{{obl fem}} {BEA}. / [She]{{subj}} left.", "bea"),
    "any other then the subject focus": (
        f"{ANN} took [Bea]{{obl fem}} [a jar]{{obj neut}}. / {CY} saw [her]{{obj}}.",
        "ann",
    ),
    "the list has the rest in surface order": (
        f"For [Ann]{{fem}}, {CY} gave [a jar]{{obj neut}} to [Bea]{{obl fem}}. / [She]{{subj}} left.",
        "ann",
    ),
    "the stacks keep the roles apart": (MET + RAIN + "[She]{subj} hugged [her]{obj}.", "ann bea"),
    "also for an object alone": (MET + RAIN + f"{CY} saw [her]{{obj}}.", "bea"),
    "a segment is no boundary": (MET + f"--- / {CY} saw [her]{{obj}}.", "bea"),
    "because": (f"{ANN} sang. / [Bea]{{subj fem}} left [because [she]{{subj}} was bored]{{clause:tensed}}.", "bea"),
}
SIDNER = {
    "an agent tries the actor focus": (MET + "[She]{subj} left.", "ann"),
    "any other the discourse focus": (MET + "[She]{subj theta:theme} fell.", "bea"),
    "a passive subject is no agent": (MET + "{voice:passive} [She]{subj} was seen.", "bea"),
    "nor is one beside an agent": (MET + "[She]{subj} was seen by [Cy]{obl masc theta:agent}.", "bea"),
    "an agent need be no subject": (MET + "[A jar]{subj neut} was sold by [her]{obl theta:agent}.", "ann"),
    "potential actors before the discourse focus": (MET + f"{CY} paid [Eve]{{obj fem}}. / [She]{{subj}} left.", "eve"),
    "potential foci before the actor focus": (
        f"{ANN} gave [a jar]{{obj neut}} to [Bea]{{obl fem}}. / {CY} saw [her]{{obj}}.",
        "bea",
    ),
    "the theme rule": (MET + "[I]{subj} think [[she]{subj} left]{clause:complement}.", "bea"),
    "the plural rule": (f"{ANN} showed {BEA} [the twins]{{obl pl fem}}. / [They]{{subj}} left.", "ann+bea"),
    "a potential focus lasts one sentence": (
        f"{CY} put [a jar]{{obj neut}} on [shelves]{{obl pl}}. / [He]{{subj}} left. / {ANN} saw [them]{{obj}}.",
        "-",
    ),
    "unless it is related to the focus": (
        f"{CY} built [a hut]{{obj neut}}. / [He]{{subj}} cut [the beams]{{obj pl of:hut}}. / "
        f"{RAIN}{ANN} saw [them]{{obj}}.",
        "beams",
    ),
    "the stack": (
        MET + f"{CY} took [a jar]{{obj neut}}. / [He]{{subj}} hid [it]{{obj}}. / [He]{{subj}} rang [her]{{obj}}.",
        "cy bea",
    ),
    "an introductory phrase looks ahead": (f"Beside [her], {ANN} saw [a fox]{{obj neut}}.", "ann"),
    "no other does": (f"{CY} wrote of [[her]{{poss}} cat]{{obl neut}} to [Ann]{{obl fem}}.", "-"),
}
CASES = {"lappin-leass": LAPPIN_LEASS, "raft": RAFT, "sidner": SIDNER}


@pytest.mark.parametrize(("name", "case"), [(name, case) for name, cases in CASES.items() for case in cases])
def test_referents(name, case):
    text, expected = CASES[name][case]
    assert referents(text, theory(name)) == expected


def test_explain_adds_up_a_weight_and_a_passive_subject_is_parallel_to_an_object():
    text = f"{CY} met {BEA}.\n{{voice:passive}} [She]{{subj}} was paid."
    (reason, *_) = ca.explain(ca.parse(text)[0], "2", theory("lappin-leass")).reasons
    assert reason.text.startswith("She = bea")
    assert "a weight of 175 (earlier utterances 140, this one 0, parallel role 35, cataphora 0)" in reason.text


def test_a_weight_can_be_overridden(write):
    flat = ca.load_theory("lappin-leass", rules=[write("flat.lp", "weight(parallel_role, 0).")])
    assert referents(MET + f"{CY} saw [her]{{obj}}.", flat) == "ann"


SOLD = f"{ANN} sold [a jar]{{obj neut}} to [Cy]{{obl masc}} for [coins]{{obl pl}}. / "


@pytest.mark.parametrize(
    ("text", "focus"),
    [
        (SOLD + "[He]{subj} broke [a cup]{obj}.", "cy"),
        (SOLD + "[Bo]{subj} gave [the coins]{obj} to [him]{obl =cy}.", "cy"),
        (SOLD + "[He]{subj} broke [the jar]{obj}.", "jar"),
        (SOLD + "[It]{subj} pleased [Cy]{obj}.", "cy"),
        (SOLD + "[Bo]{subj} showed [Cy]{obj} [the jar]{obj2}.", "jar"),
        (SOLD + f"{ANN} met {BEA} and [Eve]{{obl}}. / [Bo]{{subj}} showed [Cy]{{obj}} to [Eve]{{obl}}.", "eve"),
    ],
)
def test_the_current_focus(text, focus):
    assert shown(text, theory("raft"), "current_focus") == [focus]


def test_the_subject_focus_is_not_that_of_a_reason():
    text = f"{ANN} left [because [Bea]{{subj fem}} sang]{{clause:tensed connective:because}}. / [She]{{subj}} wept."
    assert referents(text, theory("raft")) == referents(text, theory("raft", unit="clause")) == "ann"


@pytest.mark.parametrize(
    ("text", "actor", "focus"),
    [
        (SOLD + "[He]{subj} left.", "cy", "jar"),
        (SOLD + "[She]{subj} counted [them]{obj}.", "ann", "coins"),
        (SOLD + "[She]{subj} put [them]{obj} in [the jar]{obl}.", "ann", "jar"),
        (SOLD + "[Ann]{subj} left.", "ann", "jar"),
        (SOLD + "[Cy]{subj} left.", "cy", "cy"),
        (SOLD + "[They]{subj theta:theme} fell.", "ann", "coins"),
        (SOLD + f"--- / {CY} met {BEA}.", "cy", "bea"),
        ("[[Ann] and [Bo]]{subj} like [to play [chess]{obj}]{clause:untensed}.", '"ann+bo"', "chess"),
    ],
)
def test_how_sidner_s_foci_move(text, actor, focus):
    assert [shown(text, theory("sidner"), name) for name in ("actor_focus", "discourse_focus")] == [[actor], [focus]]


@pytest.mark.parametrize(("other", "rivals"), [(BEA, ["bea"]), ("[Cy]{obj masc}", []), ("[a jar]{obj}", [])])
def test_a_single_potential_actor_that_agrees_makes_an_agent_ambiguous(other, rivals):
    assert shown(f"{ANN} saw {other}. / [She]{{subj}} left.", theory("sidner"), "ambiguous_with") == rivals


def test_the_recency_rule_applies_to_the_second_utterance_if_it_is_on():
    recent = theory("sidner", recency_rule="on")
    assert [referents(opening + MET + "[She]{subj} left.", recent) for opening in ("", RAIN)] == ["bea", "ann"]


SCARED = "[Cy]{subj theta:stimulus} scares [Ann]{obj theta:experiencer}."


def test_the_thematic_ranking_and_an_order_of_one_s_own(write):
    assert last(SCARED, theory("bfp", ranking="thematic")).cf == ("ann", "cy")
    own = ca.load_theory(settings={"ranking": "thematic"}, rules=[write("own.lp", "theta_rank(stimulus, 15).")])
    found = read(SCARED, own)
    assert (found.utterances[0].cf, found.warnings) == (("cy", "ann"), ())


def test_a_role_without_a_rank_comes_last_with_a_warning():
    found = read("[Cy]{subj theta:agnet} left at [noon].", theory("bfp", ranking="thematic"))
    assert found.utterances[0].cf == ("noon", "cy")
    assert ["has no rank" in warning.message for warning in found.warnings] == [True]


def test_without_tags_the_thematic_ranking_is_the_grammatical_one():
    text = random_discourse(1, utterances=8)
    thematic, grammatical = (read(text, loaded) for loaded in (theory("bfp", ranking="thematic"), theory("bfp")))
    assert [u.cf for u in thematic.utterances] == [u.cf for u in grammatical.utterances]


@pytest.mark.parametrize(("name", "example"), [("lappin-leass", "weights"), ("raft", "foci"), ("sidner", "actors")])
def test_on_its_example_each_gets_right_what_bfp_does_not(name, example):
    result = ca.compare(ca.read(EXAMPLES / f"{example}.ctr")[0], [theory("bfp"), theory(name)])
    assert result.columns[0].correct < result.columns[1].correct == result.answers


@pytest.mark.parametrize("name", CASES)
def test_it_shares_only_public_predicates_with_the_core(name):
    core = rule_set(theory("bfp")).files
    paths = {file.path and file.path.resolve() for file in core}

    def is_own(file):
        return file.path and file.path.resolve() not in paths

    own = set().union(*(file.predicates for file in rule_set(theory(name)).files if is_own(file)))
    # A ranking warns of an unranked role, and a theory names the facts that users may override.
    shared = own & set().union(*(file.predicates for file in core))
    assert shared - PUBLIC <= {IN_DOUBT, ("overridable", 1)}
