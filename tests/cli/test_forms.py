"""`forms`, and what the other commands do with a theory of production."""

import csv
import io
import math

import pytest

STORY = """@document {name}
@meta condition {name}
(a) [Ida]{{subj fem}} has [a kiln]{{obj neut}}.
(b) [She]{{subj ?ida}} taught [Tom]{{obj masc}}.
(c) [She]{{subj ?ida}} praised [him]{{obj ?tom}}.
(d) [Tom]{{subj}} lit [the kiln]{{obj}}.
"""


@pytest.fixture
def corpus(write):
    return write("corpus.ctr", "".join(STORY.format(name=name) for name in ("one", "two", "three")))


def rows(outcome):
    assert outcome.status == 0, outcome.err
    return list(csv.DictReader(io.StringIO(outcome.out)))


def test_the_json_has_each_prediction_and_the_advice(centering):
    document = centering("forms", "examples/garden-path.ctr", "--format", "json").document
    last, (advice,) = document["mentions"][-1], document["advice"]
    assert [last[name] for name in ("label", "text", "entity", "used")] == ["d", "She", "ruth", "pronoun"]
    assert last["reasons"][0]["file"] == "rules/production/cb.lp"
    assert (advice["kind"], advice["suggestion"]) == ("misleading", "Ruth was not pleased to be woken.")
    assert centering("forms", "examples/bakery.ctr", "--format", "json").document["advice"] == []


@pytest.mark.parametrize("form", ["text", "csv", "markdown", "latex", "html"])
def test_each_format_has_the_suggestion(centering, form):
    assert "Ruth was not pleased" in centering("forms", "examples/garden-path.ctr", "--format", form).out


def test_plain_text_gets_advice(centering, write, model):
    draft = write("draft.txt", "Tom runs a forge. Tom works at night.")
    (advice,) = centering("forms", draft, "--format", "json").document["advice"]
    assert advice["suggestion"] == "He works at night."


def test_an_edit_changes_the_prediction_and_is_cited(centering, write):
    assert centering("rules", "edit", "production/cb", "mine").status == 0
    write("mine/production/cb.lp", 'against_pronoun(M, "names are safer") :- to_word(U, M, E).\n')
    outcome = centering("forms", "examples/bakery.ctr", "--edits", "mine", "--format", "json")
    found = {(m["predicted"], m["reasons"][0]["file"]) for m in outcome.document["mentions"]}
    assert (found, outcome.err) == ({("full", "mine/production/cb.lp")}, "")


def test_a_file_of_ones_own_is_a_theory_of_production(centering, write):
    text = "option(production, mine). setting(production, mine).\n"
    rules = write("mine.lp", text + 'for_pronoun(M, "a subject") :- to_word(U, M, E), role(M, subj).\n')
    outcome = centering("forms", "examples/bakery.ctr", "--rules", rules, "--format", "json")
    assert ([m["predicted"] for m in outcome.document["mentions"]], outcome.err) == (["pronoun", "full"] * 2, "")


def test_a_misspelt_theory_of_production_is_refused(centering):
    outcome = centering("forms", "examples/bakery.ctr", "--set", "production=henshel")
    assert outcome.status == 2 and "henschel" in outcome.err


def test_why_follows_a_prediction_with_the_form_hidden(centering):
    def why(atom):
        return centering("why", "examples/garden-path.ctr", atom, "--set", "production=hearer", "--format", "json")

    document = why("predicted(d.She, full)").document
    assert document["holds"] and "heard_as(m(4,1),maren)" in " ".join(step["text"] for step in document["steps"])
    assert not why("predicted(d.She, pronoun)").document["holds"]
    assert why("advice(d.She, misleading, _)").document["holds"]
    assert why("predicted(_, full)").status == 2
    assert "--set production=" in centering("why", "examples/bakery.ctr", "predicted(d.She, _)").err


def test_compare_sets_theories_of_production_side_by_side(centering):
    document = centering("compare", "examples/bakery.ctr", "--set", "production=cb,hearer", "--format", "json").document
    (row,) = [row for row in document["rows"] if row["differs"]]
    assert (row["item"], row["mention"], row["values"]) == ("form", "her", [["full"], ["pronoun"]])


def test_evaluate_scores_the_theory_beside_the_baselines(centering, corpus):
    results = centering("evaluate", corpus, "--task", "forms", "--jobs", "1", "--format", "json").json["results"]
    found = [(r["theory"], r["mentions"], r["correct"], r["f1"]) for r in results]
    assert found == [("bfp production=cb", 15, 9, 2 / 3), ("never", 15, 6, 0), ("recent", 15, 12, 6 / 7)]


def test_evaluate_has_a_row_for_each_mention(centering, corpus):
    found = rows(centering("evaluate", corpus, "--task", "forms", "--jobs", "1", "--per-mention"))
    wrong = [row["mention"] for row in found if row["correct"] == "FALSE" and "cb" in row["theory"]]
    assert (len(found), wrong) == (45, ["him", "Tom"] * 3)


def test_a_pronoun_without_an_answer_is_not_scored(centering):
    outcome = centering("evaluate", "examples/bakery.ctr", "--task", "forms", "--format", "json")
    assert outcome.json["results"][0]["mentions"] == 2


@pytest.mark.parametrize("command", [["analyze"], ["forms"], ["compare", "--theory", "bfp,lrc"]])
def test_meta_is_in_the_csv_and_the_json(centering, write, command):
    items = write("items.ctr", STORY.format(name="one") + STORY.format(name="two") + "@meta label late\n")
    found = {(row["condition"], row["meta_label"]) for row in rows(centering(*command, items, "--format", "csv"))}
    assert found == {("one", ""), ("two", "late")}
    assert centering(*command, items, "--format", "json").json["documents"][0]["meta"] == {"condition": "one"}


def test_the_probabilities_follow_the_weights_whatever_the_limit(centering, write):
    item = write("item.ctr", "(a) [Ida]{subj fem} hired [Eva]{obj fem}.\n(b) [She]{subj} paid [her]{obj}.\n")

    def explained(*options):
        return centering("explain", item, "b", *options, "--format", "json").document

    document = explained("--theory", "weighted")
    first, second, *rejected = (candidate["probability"] for candidate in document["utterance"]["candidates"])
    weighing = document["weighings"][0]
    assert first / second == pytest.approx(math.exp((weighing["total"] - weighing["rival_total"]) / 100))
    assert (first + second, rejected) == (pytest.approx(1), [0, 0])
    assert explained("--theory", "weighted", "--limit", "1")["utterance"]["probability"] == first
    table = rows(centering("analyze", item, "--theory", "weighted", "--candidates", "--format", "csv"))
    assert [row["probability"] for row in table[:2]] == ["", str(first)]
    assert explained()["utterance"]["probability"] is None


def test_fit_learns_weights_that_forms_can_use(centering, write):
    # These writers use a pronoun for an object, and never for a subject.
    lines = "[Ida]{subj fem} met [Tom]{obj masc}.\n" + "[Ida]{subj} saw [him]{obj ?tom}.\n" * 8
    corpus = write("odd.ctr", "".join(f"@document d{n}\n{lines}" for n in range(3)))
    fitted = centering("fit", corpus, "--task", "forms", "--jobs", "1", "--output", "odd.lp", "--format", "json").json
    assert (fitted["mentions"], fitted["accuracy"]) == (48, 1)
    options = ["--task", "forms", "--set", "production=learned", "--jobs", "1", "--format", "json"]
    outcome = centering("evaluate", corpus, *options, "--rules", "odd.lp")
    assert (outcome.json["results"][0]["accuracy"], outcome.err) == (1, "")
    assert centering("evaluate", corpus, *options).json["results"][0]["accuracy"] < 1


def test_fit_samples_from_the_genres_that_are_kept_and_doubts_a_repeated_text(centering, write):
    story = "[Ida]{subj fem} met [Tom]{obj masc}.\n" + "[Ida]{subj} saw [him]{obj ?tom}.\n" * 8
    genres = ["verse"] * 8 + ["news"] * 2
    corpus = write("mixed.ctr", "".join(f"@document d{n}\n@meta genre {g}\n{story}" for n, g in enumerate(genres)))
    options = ["--task", "forms", "--exclude-genre", "verse", "--sample", "2", "--jobs", "1", "--format", "json"]
    outcome = centering("fit", corpus, *options)
    assert outcome.json["documents"] == 2 and "the text of 'd8' is given twice" in outcome.err


def test_the_settings_of_production_are_listed_but_not_set(centering):
    settings = {one["name"]: one for one in centering("rules", "list", "--format", "json").json["settings"]}
    assert "henschel" in settings["production"]["values"] and settings["production"]["value"] is None
    assert settings["advice"]["values"] == ["quiet", "all"]


def test_fit_refuses_too_few_mentions(centering):
    outcome = centering("fit", "examples/bakery.ctr", "--task", "forms")
    assert outcome.status == 2 and "too little to learn from" in outcome.err
