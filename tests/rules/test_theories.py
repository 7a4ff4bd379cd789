"""What defines each theory and each value of a setting."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

import centering_asp as centering
from centering_asp.asp.solver import Solver

EXAMPLES = Path(__file__).parents[2] / "examples"


@cache
def theory(name="bfp", **settings):
    return centering.load_theory(name, settings=settings)


def discourse(text):
    return (centering.read(EXAMPLES / text) if text.endswith(".ctr") else centering.parse(text))[0]


def analyze(text, name="bfp", **settings):
    return centering.analyze(discourse(text), theory(name, **settings)).utterances


def last(text, name="bfp", **settings):
    return analyze(text, name, **settings)[-1]


def transitions(text, **settings):
    return [utterance.transition for utterance in analyze(text, **settings)[1:]]


# Ida is the Cb of the second line, and Eva its Cp.
RETAINED = """[Ida]{subj fem} sells [honey]{obj neut}.
[Eva]{subj fem} trusts [Ida]{obj}.
[She]{subj} hums."""


def test_bfp_keeps_the_cb_where_basic_takes_the_cp():
    assert last(RETAINED).referents == ("ida",)
    assert last(RETAINED, "basic").referents == ("eva",)


def test_basic_resolves_from_the_left_even_if_a_later_pronoun_is_left_with_nothing():
    text = "[Kim]{subj} met [Tom]{obj masc}.\n[He]{subj} hugged [her]{obj}."
    assert last(text).referents == ("tom", "kim")
    assert last(text, "basic").referents == ("kim", None)


def test_functional_ranks_old_before_new():
    text = "[A nurse]{subj fem} woke [Ida]{obj fem}.\n[She]{subj} yawned."
    assert last(text, "basic").referents == ("nurse",)
    assert last(text, "functional").referents == ("ida",)


def test_only_the_extended_ranking_has_a_middle_class():
    text = "[A wasp]{subj} circled [the lid]{obj of:jar} near [Ida]{obl}."
    assert last(text, "functional").cf == ("ida", "wasp", "lid")
    assert last(text, "functional-extended").cf == ("jar", "ida", "lid", "wasp")


def test_information_status_is_inferred_and_a_tag_overrides_it():
    text = """@entity moon neut
    [A jar]{subj} fell.
    [Ida]{subj fem} put [the jar], [the lid]{of:jar}, [[her]{poss} mug]{=mug}, [a fork], [Bo]{new} by [moon]{def}."""
    statuses = [mention.information_status for mention in last(text, "functional").mentions]
    assert statuses == ["unused", "evoked", "inferable", "anchored", "evoked", "new", "new", "unused"]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("[Ida]{subj}, [a nurse]{pred}, sang.", "new"),
        ("[Ida]{subj} ([a nurse]{pred =ida}) sang.", "new"),
        ("[Ida,]{subj} [a nurse]{pred}, sang.", "new"),
        ("[Ida, [a nurse]{pred =ida}]{subj name =ida}, sang.", "new"),
        ("[Ida, [a nurse]{pred =ida}]{subj =ida}, sang.", "new"),
        ("[Ida]{subj}, [[who]{subj} nurses]{clause:relative}, sang.", "new"),
        ("[Ida]{subj}, [who nurses]{clause:relative}, sang.", "new"),
        ("[Ida]{subj}, [who]{subj} nurses, sang.", "new"),
        ("[Ida, [who nurses [Tom]{obj}]{clause:relative}]{subj name =ida}, sang.", "new"),
        ("[Ida]{subj} is [a nurse]{pred =ida}.", "unused"),
        ("Is [Ida]{subj} [a nurse]{pred}?", "unused"),
        ("[Ida]{subj}, [Tom]{subj} and [Eva]{subj} sang.", "unused"),
        ("[Ida]{subj}, [when it rained]{clause:tensed}, sang.", "unused"),
        ("[Ida]{subj} met [a nurse]{obj} [who sang]{clause:relative}.", "unused"),
        ("[The aunt of [Ida]]{subj}, [a nurse]{pred}, sang.", "unused"),
        ("[A nurse]{pred}, [Ida]{subj} knew best.", "unused"),
        ("[Ida]{subj unused}, [a nurse]{pred}, sang.", "unused"),
        ("[Ida]{subj} woke.\n[Ida]{subj}, [a nurse]{pred}, sang.", "evoked"),
    ],
)
def test_a_name_that_has_to_be_introduced_is_brand_new(text, status):
    mentions = last(text, "functional").mentions
    assert next(mention.information_status for mention in mentions if mention.entity == "ida") == status


@pytest.mark.parametrize(
    ("introduced", "first"),
    [
        ("[Ida]{obj}, [a nurse]{pred}", "ida"),
        ("[Ida]{obj}, [who nurses]{clause:relative}", "ida"),
        ("[a nurse]{obj}, [Ida]{pred}", "nurse"),
        ("[Ida]{obj new}, [a nurse]{pred}", "wasp"),
    ],
)
def test_once_introduced_an_entity_is_old(introduced, first):
    assert last(f"[A wasp]{{subj}} stung {introduced}.", "functional").cp == first


@pytest.mark.parametrize(
    "introduction",
    [
        "[a friend of [[her]{poss} son]]{pred}",
        "[who said [that [she]{subj} snored]{clause:complement}]{clause:relative}",
    ],
)
def test_the_s_list_promotes_a_name_only_after_its_introduction(introduction):
    text = f"[Eva]{{subj fem}} slept.\n[Ida]{{subj fem}}, {introduction}, fed [[her]{{poss}} cat]{{obj neut}}."
    assert last(text, "s-list").referents == ("eva", "ida")


@pytest.mark.parametrize(
    ("ranking", "bridging", "cf"),
    [
        ("linear", "anaphor-first", "lid jar wasp ida"),
        ("linear", "antecedent-first", "jar lid wasp ida"),
        ("grammatical", "anaphor-first", "wasp ida lid jar"),
        ("grammatical", "antecedent-first", "wasp ida jar lid"),
        ("functional-extended", "antecedent-first", "jar ida lid wasp"),
    ],
)
def test_the_five_rankings_of_table_18(ranking, bridging, cf):
    text = "[A jar]{subj} stood open.\nUnder [the lid]{of:jar}, [a wasp]{subj} awaited [Ida]{obj}."
    utterance = last(text, ranking=ranking, realization="indirect", bridging=bridging)
    assert (" ".join(utterance.cf), utterance.cb) == (cf, "jar")


def test_direct_realization_does_not_see_through_a_functional_anaphor():
    assert transitions("[A jar]{subj} fell.\n[The lid]{subj of:jar} cracked.") == ["no-cb"]


def test_tested_counts_the_previous_cf_down_to_the_antecedent():
    text = "[Ida]{subj fem} gave [Tom]{obj masc} [a pear]{obj2 neut}.\n[It]{subj} reminded [her]{obj} of [Rome]{obl}."
    assert [mention.tested for mention in last(text, "basic").mentions] == [3, 1, None]


OWN_SENTENCE = "[Ida]{subj fem} slept.\n[%s]{subj fem} fed [[her]{poss} cat]{obj neut =cat}."


@pytest.mark.parametrize(
    ("name", "after_a_name", "after_a_new_entity"),
    [("bfp", "ida", "ida"), ("lrc", "eva", "nurse"), ("s-list", "eva", "ida")],
)
def test_where_the_search_starts(name, after_a_name, after_a_new_entity):
    assert last(OWN_SENTENCE % "Eva", name).referents == (after_a_name,)
    assert last(OWN_SENTENCE % "A nurse", name).referents == (after_a_new_entity,)


POSSESSORS = "[[[Ida's]{poss} aunt's]{poss =aunt} cat]{subj =cat} bit [[Tom's]{poss} dog]{obj =dog}."


def test_lrc_ranks_a_possessor_just_before_what_it_possesses():
    assert last(POSSESSORS, "lrc").cf == ("ida", "aunt", "cat", "tom", "dog")
    assert last(POSSESSORS, "lrc", ranking="grammatical").cf == ("cat", "dog", "aunt", "ida", "tom")


def test_a_possessor_in_a_relative_clause_stays_there():
    text = "[A cat [that bit [[Ida's]{poss} dog]{obj =dog}]{clause:relative}]{subj =cat} met [Tom]{obj}."
    assert last(text, "lrc").cf == ("cat", "tom", "ida", "dog")


def test_lrc_meets_a_possessor_first_in_its_own_utterance_too():
    text = "[[Ida's]{poss fem} aunt]{subj fem =aunt} fed %s."
    assert last(text % "[[her]{poss} cat]{obj neut}", "lrc").referents == ("ida",)
    assert last(text % "[[her]{poss} cat]{obj neut}", "basic").referents == ("aunt",)
    assert last(text % "[herself]{obj}", "lrc").referents == ("aunt",)


def test_the_s_list_forgets_what_an_utterance_leaves_out():
    text = "[Ida]{subj fem} slept.\n[Tom]{subj masc} cooked.\n[She]{subj} woke."
    assert last(text, "lrc").referents == ("ida",)
    assert last(text, "s-list").referents == (None,)


@pytest.mark.parametrize(("men", "found"), [(4, "ida"), (5, None)])
def test_the_s_list_holds_five(men, found):
    text = ", ".join(f"[Man{n}]{{masc}}" for n in range(men)) + " and [Ida]{fem} sang.\n[She]{subj} bowed."
    assert last(text, "s-list").referents == (found,)


def test_recency_takes_the_nearest_mention_that_agrees():
    text = "[Ida]{subj fem} showed [Eva]{obj fem} to [Tom]{obl masc}.\n[She]{subj} smiled."
    assert last(text, "recency").referents == ("eva",)


def test_cot_gives_each_candidate_a_row_of_the_tableau():
    candidates = centering.analyze(discourse(RETAINED), theory("cot"), candidates=True).utterances[-1].candidates
    headings = [heading for heading, _ in candidates[0].tableau]
    assert headings == ["Filters", "AGREE", "DISJOINT", "PRO-TOP", "FAM-DEF", "COHERE", "ALIGN"]
    marks = [(c.referents, [heading for heading, count in c.tableau if count]) for c in candidates[:2]]
    assert marks == [(("ida",), []), (("eva",), ["COHERE"])]


def test_wic_ranks_topic_empathy_subject_second_object_object():
    text = "@language ja\n[Hon]{obj} [Ken]{obj2} [Mai]{subj} [Rin]{obl empathy} [Kyoto]{topic}"
    utterance = last(text, "wic")
    assert (utterance.cf, utterance.cb) == (("kyoto", "rin", "mai", "ken", "hon"), "kyoto")


def test_wic_keeps_both_branches_of_a_zero_topic():
    readings = centering.readings(discourse("japanese.ctr"), theory("wic"), preferred_only=False, limit=40).readings
    third = [(reading.utterances[2].cf, reading.utterances[2].transition) for reading in readings]
    assert third[0] == (("yumi", "ken"), "continue")
    assert (("ken", "yumi"), "retain") in third


def test_wic_prefers_a_zero_topic_to_a_wa_phrase_but_keeps_the_other_reading():
    text = discourse("""@language ja
    [Yumi]{subj topic} wa tsukimashita.
    []{subj} suwarimashita.
    [Ken]{subj topic} wa []{obj2} aimashita.
    []{subj} []{obj} homemashita.""")
    readings = centering.readings(text, theory("wic"), preferred_only=False, limit=200).readings
    ends = [(r.utterances[2].transition, r.utterances[3].transition, r.utterances[3].referents) for r in readings]
    assert ends[0] == ("continue", "continue", ("yumi", "ken"))
    assert ("retain", "smooth-shift", ("ken", "yumi")) in ends


WALK = """[Ida]{subj fem} met [Tom]{obj masc}.
[Tom]{subj} grinned.
[Eva]{subj fem} phoned [Tom]{obj}.
[Eva]{subj} paid [Bo]{obj masc}.
[Bo]{subj} left.
[Ida]{subj} saw [Bo]{obj}.
[A dog]{subj} bit [Ida]{obj}.
[Rain]{subj} fell.
[Snow]{subj} followed."""


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("bfp", "continue retain smooth-shift smooth-shift retain rough-shift no-cb no-cb"),
        ("gjw", "continue retain shift shift retain shift no-cb no-cb"),
        ("extended", "exp-continue retain smooth-shift exp-smooth-shift retain rough-shift no-cb no-cb"),
        ("poesio", "establishment retain smooth-shift smooth-shift retain rough-shift zero null"),
    ],
)
def test_the_sets_of_transitions(value, expected):
    assert transitions(WALK, transitions=value) == expected.split()


def test_a_transition_is_cheap_when_the_cb_is_the_previous_cp():
    assert [u.cheap for u in analyze(WALK)] == [None, False, True, True, False, True, True, False, False]


@pytest.mark.parametrize(("value", "broken"), [("gjw95", "d"), ("gjw83", "cd"), ("gordon", "bcd"), ("off", "")])
def test_the_versions_of_rule_1(value, broken):
    text = """(a) [Ida]{subj fem} woke.
    (b) [Ida]{subj} stretched.
    (c) [Ida]{subj} rang [Tom]{obj masc}.
    (d) [Ida]{subj} teased [him]{obj}.
    (e) [She]{subj} hung up."""
    assert "".join(u.label for u in analyze(text, rule1=value) if u.violations == ("rule1",)) == broken


@pytest.mark.parametrize(
    ("value", "referent", "tied"),
    [("transitions", "ida", False), ("cheap", "eva", False), ("kibble", "eva", False), ("off", "eva", True)],
)
def test_the_versions_of_rule_2(value, referent, tied):
    utterance = last(RETAINED, rule2=value)
    assert (utterance.referents, utterance.ambiguous) == ((referent,), tied)


def test_kibble_counts_salience_where_cheapness_alone_ties():
    text = "[Ida]{subj fem} met [Eva]{obj fem}.\n[She]{subj} hugged [her]{obj}."
    assert last(text, rule2="cheap").ambiguous
    assert not last(text, rule2="kibble").ambiguous


def test_tensed_clauses_are_units_in_sequence():
    text = "[Ida]{subj fem} woke.\n[When [Tom]{subj masc} knocked]{clause:tensed}, [he]{subj} startled [her]{obj}."
    units = analyze(text, unit="clause")
    assert [(u.label, u.line, u.text, u.cb) for u in units] == [
        ("1", "1", "Ida woke.", None),
        ("2.1", "2", "When Tom knocked,", None),
        ("2.2", "2", "he startled her.", "tom"),
    ]
    assert [u.cb for u in analyze(text)] == [None, "ida"]


@pytest.mark.parametrize("kind", ["untensed", "complement", "relative"])
def test_other_clauses_stay_with_their_host_and_rank_below_it(kind):
    units = analyze(f"[[Tom]{{subj masc}} singing]{{clause:{kind}}} annoyed [Ida]{{obj fem}}.", unit="clause")
    assert [(u.label, u.cf) for u in units] == [("1", ("ida", "tom"))]


def test_speech_sees_out_but_cannot_be_seen_into():
    text = """[Ida]{subj fem} woke.
    [Tom]{subj masc} said, [“[She]{subj} broke [a vase]{obj neut}.”]{clause:speech}
    [He]{subj} glued [it]{obj}."""
    *_, speech, after = analyze(text, unit="clause")
    assert (speech.label, speech.referents) == ("2.2", ("ida",))
    assert (after.referents, after.cb) == (("tom", None), "tom")
    assert last(text).referents == ("tom", "vase")


# Either woman gives a continue in the second line, but only Eva gives one in the third too.
LOOKING_AHEAD = "[Ida]{subj fem} met [Eva]{obj fem}.\n[She]{subj} waved.\n[Eva]{subj} left."


def test_global_search_prefers_the_better_sequence():
    whole = centering.analyze(discourse(LOOKING_AHEAD), theory(), search="global")
    assert transitions(LOOKING_AHEAD) == ["continue", "no-cb"]
    assert [u.transition for u in whole.utterances[1:]] == ["continue", "continue"]
    assert whole.proven


def test_global_search_says_when_time_ran_out(monkeypatch):
    """A real clock would make this a race, so the search is made to report that it was stopped."""
    best = Solver.best

    def stopped(self, assumptions=(), settle=False):
        answer = best(self, assumptions, settle)
        return replace(answer, proven=False) if settle else answer

    monkeypatch.setattr(Solver, "best", stopped)
    text = discourse(LOOKING_AHEAD)
    assert not centering.analyze(text, theory(), search="global").proven
    answers = centering.query(text, "cb(2, E)", theory(), search="global").answers
    assert [answer.holds for answer in answers] == ["some"]


@pytest.mark.parametrize(
    ("name", "settings", "why"),
    [
        ("bfp", {"bridging": "antecedent-first"}, "realization=indirect"),
        ("functional-extended", {"bridging": "anaphor-first"}, "above its anaphor"),
        ("basic", {"rule2": "cheap"}, "nothing to choose"),
        ("lrc", {"rule2": "kibble"}, "nothing to choose"),
        ("s-list", {"ranking": "linear"}, "information status"),
        ("cot", {"rule1": "gjw95"}, "PRO-TOP"),
        ("cot", {"rule2": "transitions"}, "COHERE and ALIGN"),
        ("wic", {"ranking": "grammatical"}, "ranking=japanese"),
    ],
)
def test_senseless_combinations_are_refused(name, settings, why):
    with pytest.raises(centering.InputError, match=f"make no sense together.*{why}"):
        theory(name, **settings)


@pytest.mark.parametrize(
    ("name", "settings", "listed"),
    [
        ("bfp", {"colour": "red"}, "ranking, realization, bridging, unit, transitions, rule1, rule2"),
        ("bfp", {"rule1": "strict"}, "gjw95, gjw83, gordon"),
        ("hobbs", {}, "bfp, cot"),
    ],
)
def test_an_unknown_name_lists_the_valid_ones(name, settings, listed):
    with pytest.raises(centering.InputError) as raised:
        theory(name, **settings)
    assert listed in raised.value.hint
