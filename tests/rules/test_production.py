"""The theories of production on cases built as their papers' are, and the advice on a draft."""

from functools import cache

import pytest

import centering_asp as ca
from centering_asp.solve.theories import rule_set
from centering_asp.theory.library import bundled_modules, bundled_theories, parse_bundled

PRODUCTIONS = ("cb", "continue", "mccoy-strube", "henschel", "hearer", "learned")


@cache
def loaded(theory, rules, **settings):
    return ca.load_theory(theory, settings={"production": "cb", **settings}, rules=rules)


def forms(text, theory="bfp", rules=(), **settings):
    lines = (line.strip() for line in text.strip().splitlines())
    labelled = (line if line[0] in "(-@" else f"(u{n}) {line}" for n, line in enumerate(lines, 1))
    (discourse,) = ca.parse("\n".join(labelled))
    return ca.forms(discourse, loaded(theory, tuple(rules), **settings))


def predicted(text, production, theory="bfp"):
    return " ".join(f"{m.entity}:{m.predicted}" for m in forms(text, theory, production=production).mentions)


def advice(text, **settings):
    return [(one.label, one.kind, one.suggestion) for one in forms(text, **settings).advice]


POTTER = """
[Ida]{subj fem} taught [Tom]{obj masc}.
[Ida]{subj} praised [Tom]{obj}.
[Tom]{subj} thanked [Ida]{obj}.
[Tom]{subj} left.
"""


def test_only_the_cb_is_a_pronoun():
    assert predicted(POTTER, "cb") == "ida:pronoun tom:full tom:full ida:pronoun tom:pronoun"


def test_a_retain_and_a_shift_get_no_pronoun():
    assert predicted(POTTER, "continue") == "ida:pronoun tom:full tom:full ida:full tom:full"


def test_a_change_of_time_calls_for_the_name_but_not_within_a_sentence():
    text = """
    (a){time:now} [Ida]{subj fem} says [that [Ida]{subj} never fired [the kiln]{obj neut}]{clause:complement time:then}.
    (b) Yet [two pupils]{subj pl} swear [that [Ida]{subj} lit [a fire]{obj neut}]{clause:complement time:then}.
    (c) [Ida]{subj} adds [that [Ida]{subj} was away]{clause:complement time:then}.
    (d) [Ida]{subj} faces [a fine]{obj neut}.
    (e) [Ida]{subj} will pay.
    """
    expected = ["pronoun", "pronoun", "full", "pronoun", "full", "pronoun"]
    assert predicted(text, "mccoy-strube") == " ".join(f"ida:{form}" for form in expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Ida]{subj fem} came.\nRain fell.\n[Ida]{subj} left.", "pronoun"),
        ("[Ida]{subj fem} came.\nRain fell.\nNight came.\n[Ida]{subj} left.", "full"),
        ("[Ida]{subj fem} met [Eva]{obj fem}.\n[Ida]{subj} left.", "full"),
        ("[Ida]{subj fem} met [Tom]{obj masc}.\n[Ida]{subj} left.", "pronoun"),
        ("[Ida]{subj fem} told [Eva]{obj fem} [that [Ida]{subj} won]{clause:complement}.", "full"),
        ("[Eva]{subj fem} heard [Ida]{obj fem} say [that [Ida]{subj} won]{clause:complement}.", "pronoun"),
        ("[Ida]{subj fem} came.\n[A nun]{subj fem} saw [that [Ida]{subj} limped]{clause:complement}.", "pronoun"),
        ("[Ida]{subj fem} came.\nDusk fell.\n[Eva]{subj fem} saw [that [Ida]{subj} sat]{clause:complement}.", "full"),
    ],
)
def test_mccoy_and_strube_on_distance_and_competitors(text, expected):
    assert predicted(text, "mccoy-strube", "s-list") == f"ida:{expected}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Tom]{subj masc} built [a kiln]{obj neut}.\n[The door of [the kiln]]{subj neut} sticks.", "kiln:full"),
        ("[Ida]{subj fem} makes [jugs]{obj pl}.\n[[Ida's]{poss} clay]{subj neut} is local.", "ida:pronoun"),
        (
            "[A kiln]{subj neut} came.\nWith [a fan]{neut}, [the kiln]{subj} saves [gas]{obj neut}.\n"
            "[[The kiln's]{poss} lid]{subj neut} is iron.",
            "kiln:pronoun kiln:pronoun",
        ),
        (
            "[A jug]{subj neut} came from [a shop]{obl neut}.\n[The jug]{subj} suited [the shop]{obj}.\n"
            "[Tiles]{subj pl} lined [the shop]{obj}.",
            "jug:pronoun shop:full shop:full",
        ),
        ("[Ida]{subj fem} threw [a jug]{obj neut}.\n[Ida]{subj} glazed [the jug]{obj}.", "ida:pronoun jug:pronoun"),
        ("[Ida]{subj fem} came.\n---\n[Ida]{subj} left.", "ida:full"),
        ("[Ida]{subj fem} met [Eva]{obj fem}, [a potter]{pred}.\n[Ida]{subj} left.", "ida:full"),
    ],
    ids=["new object", "new subject", "rivals out of focus", "rival in focus", "parallel", "segment", "appositive"],
)
def test_henschel_cheng_and_poesio(text, expected):
    assert predicted(text, "henschel") == expected


def test_the_speaker_allows_for_the_hearer_that_the_theory_describes():
    text = "[Ida]{subj fem} phoned [Eva]{obj fem}.\n[Ida]{subj} laughed."
    assert [predicted(text, "hearer", theory) for theory in ("bfp", "lrc")] == ["ida:full", "ida:pronoun"]
    (reason,) = forms(text, production="hearer").mentions[0].reasons
    assert (reason.text, reason.file) == ("a pronoun would fit eva as well as ida.", "rules/production/hearer.lp")


def test_the_learned_factors_tell_a_near_subject_from_a_distant_oblique():
    text = """
    [Ida]{subj fem sort:person} lives by [a mill]{obl neut sort:thing}.
    [She]{subj ?ida} rises early.
    [She]{subj ?ida} swims.
    [She]{subj ?ida} walks to [the mill]{obl}.
    """
    assert predicted(text, "learned").endswith("ida:pronoun mill:full")


SWAPS = [
    "[She]{subj ?kim}",
    "[He]{subj ?kim}",
    "[]{subj ?kim}",
    "[Kim]{subj masc sort:person type:cook topic}",
    "[[Eva's]{poss} cousin]{subj fem =kim}",
    "[The cook [[who]{subj} knows [Eva]{obj}]{clause:relative}]{subj =kim of:eva}",
    "[Kim]{subj}, [a friend of [Eva]]{pred},",
]


def with_swap(words):
    return f"[Eva]{{subj fem}} hired [Kim]{{obj}}.\n{words} cooked for [Tom]{{obl masc}}."


@pytest.mark.parametrize("production", PRODUCTIONS)
def test_a_prediction_is_the_same_whatever_form_was_used(production):
    found = [forms(with_swap(words), production=production, ranking="functional").mentions[0] for words in SWAPS]
    assert {one.used for one in found} == {"pronoun", "full"}
    assert len({(one.entity, one.predicted, one.reasons) for one in found}) == 1


def test_every_learned_factor_can_be_put_into_words():
    rules = rule_set(loaded("bfp", (), production="learned"))
    worded = {key.arguments[0] for key, _ in rules.facts(("message", 2)) if getattr(key, "name", "") == "form_factor"}
    assert {name for name, _ in rules.facts(("form_weight", 2))} - worded == {"always"}


def test_a_rule_that_looks_for_the_form_finds_nothing(write):
    peeks = ["form(M, X)", "word(M, X)", "marks(M, X, _)", "tag(M, X, _)", "tagged(M, X)", "contains(M, X)"]
    peeks += ["elaborates(X, M)", "bridge(M, X, _)", "open(M), X = 1", "contains(O, M), word(O, X)", "role(M, X)"]
    rules = write("peek.lp", "".join(f'for_pronoun(M, ("{{}}", X)) :- to_word(U, M, E), {peek}.\n' for peek in peeks))
    for words in [*SWAPS, "[[Her]{poss ?kim} son]{subj}"]:
        reasons = forms(with_swap(words), rules=[rules]).mentions[0].reasons
        assert [reason.line for reason in reasons if reason.file == rules] == [len(peeks)]


def test_only_later_third_person_mentions_with_a_known_referent_count():
    text = """
    [I]{subj} met [Ida]{obj fem}, [a potter]{pred}, and [Eva]{adj fem}.
    [She]{subj} waved to [me]{obl}.
    [Tom]{subj masc} nodded.
    [He]{subj} is [Tom]{pred}.
    """
    assert [(m.text, m.entity, m.annotated) for m in forms(text).mentions] == [("He", "tom", False)]


def test_what_is_neither_a_personal_pronoun_nor_a_noun_phrase_is_left_out():
    text = """
    [A gale]{subj neut} hit [the harbour]{obj neut}.
    [That]{subj =gale} broke [the [harbour]{phrase:compound} wall]{obj neut}.
    [It]{subj ?gale} died down [there]{=harbour phrase:adverb}.
    """
    assert [m.text for m in forms(text).mentions] == ["It"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[Ida]{subj fem} phoned [Eva]{obj fem}.\n[Eva]{subj} laughed.", []),
        ("[Ida]{subj fem} phoned [Eva]{obj fem}.\n[Ida]{subj} laughed.", []),
        ("[Ida]{subj fem} phoned [Eva]{obj fem}.\n[She]{subj ?eva} laughed.", [("u2", "ambiguous", "Eva laughed.")]),
        ("[Ida]{subj fem} has [a kiln]{obj neut}.\n[Ida]{subj} fires.", [("u2", "repeated-name", "She fires.")]),
        ("[Kim]{subj sort:person} came.\n[Kim]{subj} sat.", [("u2", "repeated-name", "Use a pronoun for Kim.")]),
        (
            "[Ida]{subj fem} came.\n[She]{subj} met [a nun]{obj fem}.\n[[Her]{poss ?nun} veil]{subj neut} was torn.",
            [("u3", "misleading", "The nun's veil was torn.")],
        ),
        (
            "[Ida]{subj fem} came.\n[The ferry]{subj neut} was late.",
            [("u2", "jump", "Say what it has to do with Ida, or start a new paragraph.")],
        ),
        ("[Ida]{subj fem} came.\n---\n[The ferry]{subj neut} was late.", []),
        ("[Ida]{subj fem} came.\n(b){turn:new} [The ferry]{subj neut} was late.", []),
        ("[Ida]{subj fem} came.\n[Ida]{subj}, [a potter]{pred}, sat.", []),
        ("[Ida]{subj fem} came.\n[Ida, [[who]{subj} limped]{clause:relative},]{subj =ida} sat.", []),
        ('[Ida]{subj fem} came.\n["Rain,"]{clause:speech} said [Ida]{subj}.', []),
    ],
)
def test_advice(text, expected):
    assert advice(text) == expected


@pytest.mark.parametrize(
    ("introduced", "rest", "suggestion"),
    [
        ("nuns", " sang.", "The nuns sang."),
        ("the nuns", " sang.", "The nuns sang."),
        ("other nuns", " sang.", "Make it plain that you mean other nuns."),
        ("the nuns", "'re here.", "Make it plain that you mean the nuns."),
    ],
)
def test_a_rewording_brings_in_nobody_new_and_takes_no_contraction(introduced, rest, suggestion):
    text = (
        f"[The cooks]{{subj pl}} came.\n[They]{{subj}} met [{introduced}]{{obj pl =nuns}}.\n[They]{{subj ?nuns}}{rest}"
    )
    assert advice(text) == [("u3", "misleading", suggestion)]


@pytest.mark.parametrize(
    ("production", "rules", "warning"),
    [
        ("learned", "form_factor(M, object) :- to_word(U, M, E), role(M, obj). form_weight(object, 9).", None),
        ("learned", "form_weight(type(vessel), 9).", None),
        ("learned", "form_factor(M, object) :- to_word(U, M, E). form_weight(objct, 9).", "no factor is called objct"),
        ("cb", "form_factor(M, object) :- to_word(U, M, E).", "does not read form_factor/2"),
        ("cb", 'for_pronoun(M, "named") :- to_word(U, M, E), form(M, name).', "form(M,name) never holds here"),
        ("cb", 'for_pronoun(M, "named") :- to_word(U, M, E), just_said(M, O, E), form(O, name).', None),
    ],
)
def test_slips_in_a_theory_of_production(write, production, rules, warning):
    theory = ca.load_theory(settings={"production": production}, rules=[write("mine.lp", rules)])
    assert [warning in notice.message for notice in theory.warnings] == ([True] if warning else [])


def test_one_person_is_not_reworded_as_they_after_a_description_that_looks_plural():
    text = "[Tom]{subj masc} came.\n[He]{subj ?tom} is [a potter and painter]{pred pl =tom}.\n[Tom]{subj} sat."
    assert advice(text) == [("u3", "repeated-name", "He sat.")]


def test_the_quiet_default_leaves_out_what_all_gives():
    text = "[Ida]{subj fem} met [Tom]{obj masc}.\n[Eva]{subj fem} saw [Tom]{obj}."
    assert (advice(text), advice(text, advice="all")) == ([], [("u2", "repeated-name", "Eva saw him.")])


@pytest.mark.parametrize("theory", ["bfp-anchors", "cot", "sidner", "weighted"])
def test_each_kind_of_theory_can_be_the_hearer(theory):
    text = "[Ida]{subj fem} has [a kiln]{obj neut}.\n[Ida]{subj} fires."
    assert predicted(text, "hearer", theory) == "ida:pronoun"


def test_the_rules_of_production_share_no_helper_with_a_theory():
    theories = [parse_bundled(f"{info.name}.lp") for info in bundled_theories()]
    derived = {True: set(), False: set()}
    for file in (*bundled_modules(), *theories):
        derived[file.original.startswith("production/")].update(*(rule.derives for rule in file.rules))
    shared = {name for name, _ in derived[True] & derived[False]}
    assert shared <= {"option", "message", "label", "remember", "overridable"}


def test_no_other_command_loads_them():
    assert not [name for name in ca.load_theory("bfp", settings={"rule1": "off"}).files if "production" in name]
