"""The names that `centering_asp` exports."""

import pickle
from dataclasses import FrozenInstanceError

import pytest

import centering_asp as ca

(TEA,) = ca.parse("(a) [Ada]{subj fem} met [Eve]{obj fem}.\n(b) [She]{subj} poured [tea]{obj neut}.", "tea.ctr")


def test_every_exported_name_exists():
    assert [name for name in ca.__all__ if not hasattr(ca, name)] == []


def test_read_names_a_document_after_its_file(write, folder):
    (discourse,) = ca.read(folder / write("my tea.ctr", "[Ada] sat."))
    assert (discourse.id, discourse.lines[0].text) == ("my tea", "Ada sat.")


def test_results_are_frozen_comparable_and_picklable():
    result = ca.analyze(TEA, candidates=True)
    assert result == ca.analyze(TEA, candidates=True) == pickle.loads(pickle.dumps(result))
    with pytest.raises(FrozenInstanceError):
        result.utterances[1].cb = "eve"


def test_a_theory_takes_settings_and_rules(write):
    rules = write("my.lp", "violation(U, dull) :- cb(U, ada).")
    theory = ca.load_theory("bfp", settings={"rule1": "off"}, rules=[rules])
    assert (theory.name, theory.settings["rule1"], theory.warnings) == ("bfp", "off", ())
    assert [ca.analyze(TEA, one).utterances[1].cb for one in ("bfp", theory)] == ["ada", "eve"]


def test_assume_takes_an_entity_or_none():
    found = [ca.analyze(TEA, assume={"b.She": entity}).utterances[1].referents for entity in ("eve", None)]
    assert found == [("eve",), (None,)]


def test_readings_and_their_limit():
    found = ca.readings(TEA, preferred_only=False)
    assert [reading.utterances[1].cb for reading in found.readings] == ["ada", "eve", None]
    assert (found.truncated, ca.readings(TEA, preferred_only=False, limit=1).truncated) == (False, True)


def test_a_query_that_is_cut_short_claims_no_all(monkeypatch):
    assert ca.query(TEA, "cp(1, E)").answers == (ca.QueryAnswer((("E", "ada"),), "all", (1, 2)),)
    monkeypatch.setattr("centering_asp.limits.GRAPH_CANDIDATES", 1)
    assert [answer.holds for answer in ca.query(TEA, "cp(1, E)", preferred_only=False, limit=1).answers] == ["some"]


def test_explain_gives_reasons_with_their_rules():
    reasons = ca.explain(TEA, "b").reasons
    assert any(reason.text.startswith("The Cb is ada") for reason in reasons)
    assert all(reason.file.endswith(".lp") and reason.line for reason in reasons)


def test_export_holds_the_facts():
    assert ca.export(TEA, facts=True).strip() in ca.export(TEA)


def test_the_library_prints_nothing(capfd):
    (warning,) = ca.analyze(*ca.parse("[She]{?ada} sat.")).warnings
    assert (warning.place.line, capfd.readouterr()) == (1, ("", ""))


@pytest.mark.parametrize("how", [{"search": "wide"}, {"limit": 0}, {"time_limit": 0}, {"assume": {"b.He": "ada"}}])
def test_a_bad_argument_is_an_input_error(how):
    with pytest.raises(ca.InputError):
        ca.readings(TEA, **how)


def test_passing_every_document_is_explained():
    with pytest.raises(TypeError, match="one Discourse"):
        ca.analyze((TEA,))


def test_errors_survive_pickling():
    with pytest.raises(ca.CenteringError) as caught:
        ca.parse("[Ada]{sbj}")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
