"""Rule files written for format 1 give the answers that they gave then.

In format-1/:

- my-rules.zip is the whole rule set, made by that release's `Workspace.rules_archive`. Its my-rules.lp reads
  predicates that were internal, and its English lexicon has one more pronoun.
- alone/ has files that run on today's bundled rules: the bfp.lp of then, the examples of the docs of then, and files
  that use names which have since gained a meaning. Their stories are too plain for better rules to read otherwise.
- answers.txt is what the released program, commit 6f090a3, answered. `tests/support/format_1.py` recorded it.
  Never record it with a later program.
"""

from pathlib import Path

import format_1
import pytest

import centering_asp as ca

ANSWERS = format_1.recorded()


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    format_1.unpack(folder := tmp_path_factory.mktemp("format-1"))
    return folder


@pytest.mark.parametrize("command", ANSWERS)
def test_the_answer_is_the_released_one(command, released, centering, monkeypatch):
    monkeypatch.chdir(released)
    outcome = centering(*format_1.arguments(command))
    assert outcome.status == 0, outcome.err
    # The English lexicon has changed since the copy's was edited.
    assert outcome.err.count("warning:") == ("my-rules/" in command)
    assert not outcome.err or outcome.err.startswith(f"{Path('my-rules/lexicon/en.toml')}: warning: the bundled")
    assert format_1.answer(command, outcome.out) == ANSWERS[command]


def test_every_released_theory_has_an_answer(released):
    theories = {path.name for path in (released / "my-rules").glob("*.lp")} - {"my-rules.lp"}
    assert len(theories) == 10
    assert {f"analyze stories.ctr --theory my-rules/{name}" for name in theories} <= set(ANSWERS)


def test_a_name_with_an_article_stays_in_a_language_that_had_no_lexicon():
    (story,) = ca.parse("@language fr\n[Le chat]{subj} voit [un rat]{obj}.\n[La bête]{subj =le_chat} suit [le rat].")
    assert [u.cf for u in ca.analyze(story).utterances] == [("le_chat", "rat"), ("le_chat", "rat")]
