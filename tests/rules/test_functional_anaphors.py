"""of:? leaves the antecedent of a functional anaphor to the theory."""

import pytest
from plain_clingo import atoms, best_model

import centering_asp as ca
from centering_asp.formats.dsl_writer import write_dsl
from centering_asp.theory.encoders import theories_without_encoder

START = "(a) [A van]{subj neut} brought [a jar]{obj neut sort:vessel}.\n"
LID = START + "(b) [The lid]{subj neut of:?jar part_of:vessel} stuck.\n(c) [It]{subj} was old."


def analysed(text, theory="functional-extended", **how):
    return ca.analyze(ca.parse(text)[0], theory, **how)


def anaphor(text, theory="functional-extended"):
    return analysed(START + text, theory).utterances[-1].mentions[0]


@pytest.mark.parametrize(
    ("tags", "antecedent"),
    [
        ("", "van"),
        ("not:van", "jar"),
        ("=van", "jar"),
        ("part_of:vessel", "jar"),
        ("part_of:jar", "jar"),
        ("part_of:jar part_of:van", "van"),
        ("part_of:ship", None),
    ],
)
def test_it_is_the_highest_element_that_the_tags_allow(tags, antecedent):
    assert anaphor(f"[The lid]{{subj of:? {tags}}} stuck.").antecedent == antecedent


@pytest.mark.parametrize(
    "facts",
    [
        "part_of(lid, vessel).",
        "part_of(lid, container). is_a(jar, pot). is_a(pot, container).",
        "is_a(lid, cover). part_of(cover, top). part_of(top, jar).",
    ],
)
def test_knowledge_may_be_facts(write, facts):
    theory = ca.load_theory("functional-extended", rules=[write("world.lp", facts)])
    assert (anaphor("[The lid]{subj of:?} stuck.", theory).antecedent, theory.warnings) == ("jar", ())


@pytest.mark.parametrize("theory", theories_without_encoder())
def test_it_then_counts_as_if_it_were_named(theory):
    found, named = (analysed(text, theory).utterances for text in (LID, LID.replace("of:?", "of:")))
    assert [(u.cb, u.cf, u.transition, u.notes) for u in found] == [(u.cb, u.cf, u.transition, u.notes) for u in named]


def test_every_way_of_solving_agrees():
    best = analysed(LID).utterances
    assert [(u.cb, u.cf) for u in best[1:]] == [("jar", ("jar", "lid")), ("jar", ("jar",))]
    assert best_model(ca.export(ca.parse(LID)[0], "functional-extended")) == atoms(best)
    assert analysed(LID, search="global").utterances[1].mentions[0].antecedent == "jar"


def test_the_answer_is_hidden_from_the_rules_and_a_miss_is_shown(centering, write):
    shown = centering("analyze", write("a.ctr", START + "[The lid]{of:?jar} stuck.")).out
    assert "“The lid” belongs to van" in shown
    assert "! “The lid” should belong to jar" in shown


def test_without_an_antecedent_there_is_a_warning_and_no_entity():
    found = analysed("[The lid]{subj of:?} stuck.")
    assert found.utterances[0].cf == ("lid",)
    assert [warning.message[:18] for warning in found.warnings] == ["of:? finds nothing"]


@pytest.mark.parametrize(
    ("theory", "cf"), [("functional-extended", ("pot", "lid", "cup")), ("functional", ("cup", "lid", "pot"))]
)
def test_a_containing_inferable_holds_its_antecedent(theory, cf):
    last = analysed(START + "[A cup]{subj} hit [the lid of [a pot]]{obj =lid of:?}.", theory).utterances[1]
    assert (last.mentions[1].antecedent, last.cf) == ("pot", cf)
    assert [note for entity, note in last.notes if entity == "lid"] == ["containing", "inferable"]


def test_a_mention_inside_must_fit_too():
    found = anaphor("[[Ida's]{poss} lid]{of:? part_of:vessel} stuck.")
    assert (found.antecedent, found.information_status) == ("jar", "inferable")


def test_a_tag_makes_a_containing_inferable():
    assert analysed("[A cup]{subj} hit [one of those]{obj containing =one}.").utterances[0].cf == ("one", "cup")


def test_it_is_written_and_checked_as_other_tags_are():
    assert "of:?jar part_of:vessel" in write_dsl(ca.parse(LID)[0])
    assert [warning.message for warning in analysed(LID.replace("?jar", "?jug")).warnings] == [
        "of:?jug names no entity"
    ]
    with pytest.raises(ca.InputError, match="both give the antecedent"):
        ca.parse("[The lid]{of:? of:?jar}")
