"""Binding across untensed clauses, groups, and pronouns whose referent is annotated."""

import pytest
from plain_clingo import best_model

import centering_asp as ca

PEOPLE = "[Ida]{subj fem} knows [Uma]{obj fem}, [Tom]{obj masc} and [Max]{obj masc}.\n"


def untensed(text, tags=""):
    return f"[{text}]{{clause:untensed {tags}}}"


def last(text, theory="bfp", **options):
    return ca.analyze(ca.parse(text)[0], theory, **options).utterances[-1]


@pytest.mark.parametrize("theory", ["bfp", "lrc", "recency"])
@pytest.mark.parametrize(
    ("line", "referent"),
    [
        ("[Ida]{subj} turned " + untensed("and kissed [her]{obj}"), "uma"),
        ("[Ida]{subj} left " + untensed("without paying [her]{obj}"), "uma"),
        (untensed("Seeing [her]{obj}") + ", [Ida]{subj} waved", "uma"),
        ("[Ida]{subj} hoped " + untensed("to try " + untensed("to draw [her]{obj}")), "uma"),
        ("[Ida]{subj} begged [Uma]{obj} " + untensed("to draw [her]{obj}", "control:obj"), "ida"),
        ("[Ida]{subj} waved to [Uma]{obl} " + untensed("to draw [her]{obj}", "control:obj"), "ida"),
        ("[Ida]{subj} begged [Uma]{obj} " + untensed("to draw [herself]{obj}", "control:obj"), "uma"),
        ("[Ida]{subj} promised [Uma]{obj} " + untensed("to draw [herself]{obj}", "control:subj"), "ida"),
        ("[Ida]{subj} told [Uma]{obj} " + untensed("to sit " + untensed("and draw [her]{obj}"), "control:obj"), "ida"),
        ("[Ida]{subj} expects " + untensed("[her]{subj} to win"), "uma"),
        ("[Uma]{subj} expects " + untensed("[herself]{subj} to win"), "uma"),
    ],
)
def test_a_pronoun_in_an_untensed_clause(line, referent, theory):
    found = last(PEOPLE + line, theory)
    assert found.referents == (referent,)
    assert "contra-index" not in found.violations


@pytest.mark.parametrize(
    "line",
    [
        "[Ida]{subj} fled [a dog " + untensed("chasing [her]{obj}") + "]{obj neut}",
        "[Ida]{subj} is hard " + untensed("to part from [her]{poss} bike"),
        "[Ida]{subj} agreed " + untensed("to pay [her]{obj}", "control:none"),
        "[Ida]{subj} expects " + untensed("[Tom]{subj} to pay [her]{obj}"),
        untensed("For [her]{subj} to win") + ", [Ida]{subj} must train",
    ],
)
def test_a_pronoun_that_is_no_co_argument_may_be_the_subject(line):
    assert last(PEOPLE + line).referents == ("ida",)


@pytest.mark.parametrize(("pronoun", "warned"), [("her", True), ("him", False)])
def test_an_unknown_controller_is_warned_about_where_a_pronoun_depends_on_it(pronoun, warned):
    line = "[Ida]{subj} paid [Uma]{obj} " + untensed(f"to draw [{pronoun}]{{obj}}")
    warnings = ca.analyze(ca.parse(PEOPLE + line)[0]).warnings
    assert [(notice.place.line, "control:obj" in notice.hint) for notice in warnings] == [(2, True)] * warned


@pytest.mark.parametrize(
    ("opening", "clause", "unknown"),
    [
        ("[Tom]{subj} told [Max]{obj}", "not to draw [him]{obj}", True),
        ("[Tom]{subj} showed [Max]{obj}", "[which pen]{obj2 neut} never to lend [him]{obj}", True),
        ("[Tom]{subj} kept [Max]{obj}", "from drawing [him]{obj}", True),
        ("[Tom]{subj} waved to [Max]{obl}", "to draw [him]{obj}", True),
        ("[Tom]{subj} waved to [me]{obl}", "to draw [him]{obj}", True),
        ("[Tom]{subj} ran to [the pier]{obl}", "to draw [him]{obj}", False),
        ("[Tom]{subj} paid [Max]{obj}", "and went to draw [him]{obj}", False),
        ("[Tom]{subj} paid [Max]{obj}", "in order to draw [him]{obj}", False),
        ("[Tom]{subj} drängte [Max]{obj},", "[ihn]{obj} zu malen", True),
        ("[Tom]{subj} drängte [Max]{obj},", "[ihn]{obj} morgen abzuholen", True),
        ("[Tom]{subj} drängte [Max]{obj},", "um [ihn]{obj} zu malen", False),
        ("[Tom]{subj} drängte [Max]{obj} und", "malte [ihn]{obj} zu Hause", False),
    ],
)
def test_which_clauses_have_an_unknown_controller(opening, clause, unknown):
    language = "@language de\n" * ("drängte" in opening)
    analysis = ca.analyze(ca.parse(f"{language}{PEOPLE}{opening} {untensed(clause)}")[0])
    assert ["control:obj" in notice.hint for notice in analysis.warnings] == [True] * unknown
    assert analysis.utterances[-1].referents == ("tom" if unknown else "max",)


VET = "[A vet]{subj com} met [Tom]{obj masc}.\n"


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize(
    ("text", "referents"),
    [
        (VET + "[He]{subj} left.", ("vet",)),
        (VET + "[She]{subj} sat.\n[The vet]{subj com} rose.\n[He]{subj} left.", ("tom",)),
        (VET + "[She]{subj} lost [his]{poss} pen.", ("vet", "tom")),
        (VET + "[They]{subj com sg} sat.\n[She]{subj} rose.\n[He]{subj} left.", ("tom",)),
        ("@entity vet com\n[She]{subj =vet} sat.\n[He]{subj} left.", (None,)),
        (VET + "[They]{subj} left.", ("vet+tom",)),
        ("[A ship]{subj neut/fem} came.\n[It]{subj} lay to.\n[She]{subj} sank.", ("ship",)),
        ("[A jury]{subj sg/pl} came.\n[It]{subj} sat.\n[They]{subj} left.", ("jury",)),
        ("[[Ida]{fem} and [I]]{subj} came.\n[They]{subj} left.", (None,)),
        ("[Bells]{subj pl} rang.\n[[Ida]{fem} and [you]]{subj} came.\n[They]{subj} stopped.", ("bells",)),
        ("[Ida]{subj fem} came.\n[[She] and [I]]{subj} lost [their]{poss} way.", ("ida", None)),
        ("[[Ida]{fem} and [I]]{subj} came.\n[We]{subj ?} left.", ("ida+speaker",)),
        (
            "[Bells]{subj pl} rang.\n"
            + "".join(f"[[{name}] and [I]]{{subj}} came.\n" for name in "ABCDEFG")
            + "[Tom]{subj} sat.\n[They]{subj} stopped.",
            ("bells",),
        ),
    ],
)
def test_agreement_in_gender_number_and_person(text, referents, search):
    assert last(text, search=search).referents == referents


def test_bfp_anchors_says_that_agreement_was_in_the_way():
    assert (
        last("[Tom]{subj masc} came.\n[She]{subj} left.", "bfp-anchors").mentions[0].obstacle.endswith("agrees with it")
    )


@pytest.mark.parametrize("theory", ["bfp", "lrc", "cot", "functional"])
@pytest.mark.parametrize(
    ("text", "referent"),
    [
        ("[The bells]{subj pl} rang.\n[Uma]{subj fem} wed [Tom]{obj masc}.\n[They]{subj} sailed.", "uma+tom"),
        ("[Uma]{subj fem} showed [Tom]{obj masc} [the bells]{obj2 pl}.\n[They]{subj} rang.", "bells"),
        ("[Uma]{subj fem} told [Tom]{obj masc} [that [they]{subj} had won]{clause:complement}.", "uma+tom"),
        ("[A jug]{subj neut} hit [a cup]{obj neut}.\n[They]{subj} broke.", "jug+cup"),
        ("[The bells]{subj pl} rang.\n[A jug]{subj neut} hit [a cup]{obj neut}.\n[They]{subj} stopped.", "bells"),
        ("[The bells]{subj pl} rang.\n[Uma]{subj fem} wed [Tom]{obj masc}.\n[Uma]{subj} heard [them]{obj}.", "bells"),
        ("[Uma]{subj fem} wed [Tom]{obj masc}.\n[They]{subj ?tom+uma} sailed.", "tom+uma"),
    ],
)
def test_split_antecedents(text, referent, theory):
    # Beaver's FAM-DEF prefers any familiar plural to a new group.
    expected = "bells" if theory == "cot" and text.startswith("[The bells]") else referent
    assert last(text, theory).referents == (expected,)


TOUR = """[Uma]{subj fem} wed [Tom]{obj masc}.
[They]{subj ?uma+tom} sailed.
[[He] and [she]]{subj} hired [Max]{obj masc}.
[[Max] and [she] and [he]{not:max}]{subj} rowed.
[[Tom] and [Uma] and [Max]]{subj} landed.
"""


def test_one_set_of_entities_is_one_group_however_it_comes_about():
    (story,) = ca.parse(TOUR)
    analysis = ca.analyze(story)
    assert [u.cp for u in analysis.utterances] == ["uma", "uma+tom", "uma+tom", "tom+uma+max", "tom+uma+max"]
    assert [u.cb for u in analysis.utterances][2::2] == ["uma+tom", "tom+uma+max"]
    assert not analysis.warnings
    assert ca.evaluate(story).results[0].correct == 1
    assert ca.query(story, 'cp(U, "tom+uma")').answers[0].bindings == (("U", 2),)


@pytest.mark.parametrize("search", ["incremental", "global"])
@pytest.mark.parametrize(
    "opening",
    [
        "[Uma]{subj fem} wed [Tom]{obj masc}.",
        "[[Uma]{fem} and [Tom]{masc}]{subj} wed.",
        "[Uma]{subj fem} wed [Tom]{obj masc}.\n[They]{subj} sailed.",
        "[Uma]{subj fem} wed [Tom]{obj masc}.\n[Ida]{subj fem} paid [Eva]{obj fem}.\n"
        "[Eva]{subj} thanked [Ida]{obj}.\n[The couple]{subj =uma+tom} sailed.",
    ],
)
def test_a_group_brings_its_members_to_a_coordination(opening, search):
    text = opening + "\n[[They] and [Max]]{subj} rowed.\n[The crew]{subj =uma+tom+max} landed."
    assert last(text, search=search).cb == "uma+tom+max"


def test_plain_clingo_forms_the_same_groups():
    found = best_model(ca.export(ca.parse("\n".join(TOUR.splitlines()[:3]))[0]))
    assert {"cp(2,tom+uma)", "cb(3,tom+uma)"} <= found


def test_any_group_can_be_assumed_and_realizes_its_members():
    theory = ca.load_theory(settings={"realization": "indirect"})
    found = last(PEOPLE + "[They]{subj} met.", theory, assume={"2.They": "max+ida+tom"})
    assert (found.cb, found.cf, found.violations) == ("ida", ("ida+tom+max", "ida", "max", "tom"), ())


def test_a_relative_pronoun_shares_the_group_of_its_coordination():
    found = last(PEOPLE + "[[she] and [Max]]{subj}, [[who]{subj} sang]{clause:relative}, left.")
    assert [mention.entity for mention in found.mentions] == ["ida+max", "ida", "max", "ida+max"]


def test_a_coordination_with_an_unresolved_pronoun_is_named_by_its_words():
    assert last("[[She] and [Tom]{masc}]{subj} left.").cf[0] == "she_and_tom"


@pytest.mark.parametrize(
    ("line", "violations"),
    [
        ("[He]{subj =tom} drew [Tom]{obj}", ("contra-index",)),
        ("[Tom]{subj} drew [himself]{obj =max}", ("contra-index",)),
        ("[Ida]{subj} drew [them]{obj =ida+tom}", ("contra-index",)),
        ("[Kim]{subj com} says [he]{=kim} sang", ()),
        ("[Ida]{subj com} says [he]{=ida} sang", ("agreement",)),
        ("[He]{subj =ida} sang", ("agreement",)),
        ("[He]{subj =tom} drew [himself]{obj =tom}", ()),
    ],
)
def test_a_pronoun_with_a_name_is_checked(line, violations):
    assert last(PEOPLE + line, "lrc").violations == violations


@pytest.mark.parametrize("theory", ["bfp", "cot"])
def test_a_starred_pronoun_changes_no_candidates_rank_or_status(theory):
    def candidates(entity):
        line = f"[She]{{subj}} says [[he]{{subj =tom}} sent [him]{{obj ={entity}}}]{{clause:complement}}"
        found = last(PEOPLE + "[She]{subj =ida} pays [Uma]{obj}.\n" + line, theory, candidates=True).candidates
        return [(c.referents, c.status) for c in found if c.referents[0] in ("ida", "uma")]

    assert candidates("tom") == candidates("max") == [(("ida",), "preferred"), (("uma",), "dispreferred")]


@pytest.mark.parametrize(
    ("text", "obstacle"),
    [
        ("[It]{subj} fell.", "the search finds nothing for it"),
        (
            "[Tom]{subj masc} came.\n[She]{subj} left.",
            "tom breaks the agreement filter (“She” is fem, but tom is masc)",
        ),
        ("[Kim]{subj com} came.\n[It]{subj} fell.", "kim breaks the agreement filter (“It” is neut, but kim is com)"),
        ("[Kim]{subj com} came.\n[She]{subj} hurt [himself]{obj}.", "kim breaks the agreement filter (“"),
        ("[Kim]{com}\n[She]\n[He]", "kim breaks the agreement filter (“He” is masc, but kim is fem)"),
        ("[Argo]{neut/fem}\n[He]", "argo breaks the agreement filter (“He” is masc, but argo is not)"),
        ("[Tom]{subj masc} drew [him]{obj}.", "tom breaks contra-indexing"),
    ],
)
def test_an_unresolved_pronoun_says_what_was_in_the_way(text, obstacle):
    (mention,) = (mention for mention in last(text).mentions if mention.entity is None)
    assert mention.obstacle.startswith(obstacle)
