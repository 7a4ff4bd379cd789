"""`annotate`, with the real spaCy model."""

import random
import textwrap
from functools import cache
from unittest import mock

import pytest

import centering_asp as ca
from centering_asp import limits
from centering_asp.errors import Place
from centering_asp.formats.defaults import interpret
from centering_asp.formats.lexicon import bundled_lexicon
from centering_asp.formats.prose import DEFAULT_MODEL, parser
from centering_asp.formats.prose.pasted import paragraphs

STORY = """Nora Quinn runs a quiet bakery in Lisbon. She opens it at dawn. Her brother phones her each night.

“The well-known oven isn’t hot,” he said. Quinn repaired the oven, because the customers were waiting.
"""


@cache
def lines(text):
    (discourse,) = ca.parse(ca.annotate(text))
    return discourse.lines


def spans(text):
    """The tags of each span, under its words."""
    return {line.text[span.start : span.end]: span.tags for line in lines(text) for span in line.spans}


def entities(text):
    sentences = interpret(ca.Discourse("draft", lines(text), Place("draft")), bundled_lexicon("en")).sentences
    return {mention.text: mention.entity for sentence in sentences for mention in sentence.mentions}


def test_a_draft_goes_through_a_pipe_to_analyze(model, centering, write):
    draft = centering("annotate", write("story.txt", STORY))
    assert (draft.status, draft.err) == (0, "")
    assert draft.out.startswith("# A machine-made draft")
    assert centering("annotate", "-", stdin=STORY).out == draft.out
    analysis = centering("analyze", "-", "--format", "json", stdin=draft.out)
    utterances = analysis.document["utterances"]
    assert analysis.err == ""
    assert [u["starts_segment"] for u in utterances] == [True, False, False, False, False]
    assert [[m["entity"] for m in u["mentions"] if m["open"]] for u in utterances[1:4]] == [
        ["nora_quinn", "bakery"],
        ["nora_quinn", "nora_quinn"],
        ["brother"],
    ]


def test_mentions_nest_and_have_their_tags(model):
    found = spans(STORY)
    assert (found["Nora Quinn"].role, found["Nora Quinn"].sort) == ("subj", "person")
    assert (found["a quiet bakery in Lisbon"].role, found["Lisbon"].role) == ("obj", None)
    assert (found["Her"].role, found["Her"].entity, found["Her brother"].gender) == ("poss", None, "masc")
    assert found["the customers"].number == "pl"
    assert found["because the customers were waiting"].clause == "tensed"
    assert found["The well-known oven isn’t hot"].clause == "speech"


@pytest.mark.parametrize(
    ("text", "words", "role", "predicative"),
    [
        ("The clerk gave the girl a ticket.", "the girl", "obj2", False),
        ("The clerk walked to the station.", "the station", "obl", False),
        ("The gate was opened by the clerk.", "The gate", "subj", False),
        ("The gate was opened by the clerk.", "the clerk", "obl", False),
        ("There is a boat in the harbour.", "a boat in the harbour", "subj", False),
        ("The woman is a pilot.", "a pilot", None, True),
        ("We met the pilot's daughter.", "the pilot's", "poss", False),
        ("We met the man who sold the boat.", "who", "subj", False),
    ],
)
def test_roles(model, text, words, role, predicative):
    assert (spans(text)[words].role, spans(text)[words].predicative) == (role, predicative)


@pytest.mark.parametrize(
    ("text", "first", "second", "same"),
    [
        (STORY, "Nora Quinn", "Quinn", True),
        (STORY, "The well-known oven", "the oven", True),
        ("We bought a boat. The boats in the bay were larger.", "a boat", "The boats in the bay", False),
        ("Mr Hale arrived. Mrs Hale stayed at home.", "Mr Hale", "Mrs Hale", False),
        ("Anna Hale met Peter Hale.", "Anna Hale", "Peter Hale", False),
        ("We met Anna, a pilot, at the gate.", "Anna", "a pilot", True),
        ("This is cheap. We want that.", "This", "that", False),
    ],
)
def test_which_mentions_share_an_entity(model, text, first, second, same):
    assert (entities(text)[first] == entities(text)[second]) == same


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The woman was a pilot.", ["verb:be"]),
        ("However, the oven has been repaired.", ["verb:repair connective:however voice:passive"]),
        ("But Anna left because the oven broke.", ["verb:leave connective:but", "verb:break connective:because"]),
        ("When the bell rang, Anna wanted to leave.", ["verb:want", "verb:ring connective:when", "verb:leave"]),
        ("Anna opened the door and left.", ["verb:open", "verb:leave connective:and"]),
        ("Why did Anna leave?", ["verb:leave"]),
    ],
)
def test_verb_and_connective_of_the_line_and_of_each_clause(model, text, expected):
    (line,) = lines(text)
    found = [line.tags, *(span.tags.own for span in line.spans if span.tags.clause)]
    assert [" ".join(map(":".join, tags)) for tags in found] == expected


@pytest.mark.parametrize(
    ("text", "words", "control"),
    [
        ("Anna tried to mend the oven.", "to mend the oven", "subj"),
        ("Anna asked Peter to mend the oven.", "to mend the oven", "obj"),
        ("Anna wants Peter to mend the oven.", "to mend the oven", "obj"),
        ("Anna promised Peter to mend the oven.", "to mend the oven", "subj"),
        ("Anna phoned Peter to thank him.", "to thank him", "subj"),
        ("Anna thanked Peter for helping her.", "for helping her", "obj"),
        ("Anna waited for him to leave.", "for him to leave", "none"),
    ],
)
def test_controllers(model, text, words, control):
    assert spans(text)[words].control == control


@pytest.mark.parametrize(
    ("clause", "referent"),
    [
        ("wants her to stay", "mary"),
        ("made her wait", "mary"),
        ("saw her leave", "mary"),
        ("let her leave", "mary"),
        ("said she left", "anna"),
    ],
)
def test_the_subject_of_an_infinitive_is_not_the_subject_above_it(model, clause, referent):
    (discourse,) = ca.parse(ca.annotate(f"Anna met Mary. Anna {clause}."))
    assert [m.entity for m in ca.analyze(discourse).utterances[-1].mentions if m.open] == [referent]


def test_a_coordination_is_a_group_and_a_disjunction_is_not(model):
    assert entities("Anna and Peter arrived.")["Anna and Peter"] == "anna+peter"
    assert list(spans("Anna or Peter arrived.")) == ["Anna", "Peter"]


def test_i_and_you_are_the_speaker_and_the_addressee(model):
    (utterance,) = ca.analyze(ca.parse(ca.annotate("I thanked you."))[0]).utterances
    assert utterance.cf == ("speaker", "addressee")


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("It was raining.", False),
        ("It started to snow.", False),
        ("It was midnight.", False),
        ("It seems that the shop is closed.", False),
        ("It is hard to find a good oven.", False),
        ("It is clear that the shop is closed.", False),
        ("It took an hour to mend the oven.", False),
        ("It was Tom who called.", False),
        ("The noise makes it hard to fall asleep.", False),
        ("We want it to rain.", False),
        ("We want it to work.", True),
        ("It was broken.", True),
        ("It is a good oven.", True),
        ("It is easy to clean.", True),
        ("It seems fine.", True),
        ("It took the bait.", True),
    ],
)
def test_pleonastic_it_is_not_marked(model, text, marked):
    assert ("it" in map(str.lower, spans(text))) == marked


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\n\n".join(textwrap.fill(paragraph, 11) for paragraph in text.split("\n\n")),
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: "\n\n\t" + text.replace("\n\n", " \n \n\n").replace(" in ", "\u00a0in  ").rstrip(),
    ],
    ids=["hard-wrapped", "windows", "spaces"],
)
def test_how_a_text_is_saved_changes_nothing(model, saved):
    assert ca.annotate(saved(STORY)) == ca.annotate(STORY)


def test_curly_quotes_stay_and_change_no_tag(model):
    straight = str.maketrans("“”’", '""\'')
    assert "“" in ca.annotate(STORY)
    assert ca.annotate(STORY).translate(straight) == ca.annotate(STORY.translate(straight))


def jumble(seed):
    chance = random.Random(seed)
    words = (
        "[ ] { } \\ # @title (a) --- “ ” ' , . and of that who it he they 's the a man Anna boats saw + = 猫 🙂 \n\n"
    )
    return "".join(chance.choice(words.split(" ")) + chance.choice(["", " ", " ", " "]) for _ in range(600))


AWKWARD = {
    "marks": "# A note [sic] on {x}\n\n@title \\ it\n\n(a) It is [1].\n\n---\n\n\\",
    "pronouns": "he saw her and " * 150,
    "nested": "the lid of " * 150 + "the jar.",
    "clauses": "she said that " * 100 + "it sank.",
    "list": "They sell " + "figs, " * 300 + "and plums.",
    "long words": " ".join(["[" * 150, "x" * limits.WORD_CHARACTERS] * 12),
    "one paragraph": "The ferry left. " * 700,
    **{f"jumble {seed}": jumble(seed) for seed in range(6)},
}


@pytest.mark.parametrize("name", AWKWARD)
def test_any_text_gives_a_draft_that_is_within_the_limits_and_keeps_every_character(model, name):
    (discourse,) = ca.parse(ca.annotate(AWKWARD[name]))
    without_markdown = "".join(paragraphs(AWKWARD[name], name, bundled_lexicon("en")))
    assert "".join("".join(line.text for line in discourse.lines).split()) == "".join(without_markdown.split())
    assert sum(map(str.isalnum, without_markdown)) >= sum(map(str.isalnum, AWKWARD[name].replace("](a)", "")))
    assert "utterance(1)" in ca.export(discourse, facts=True)


@pytest.mark.parametrize(
    ("content", "status", "message"),
    [
        (" \n", 2, "there is no text"),
        ("Zoë left.".encode("latin-1"), 2, "story.txt:1:3: error: the file is not UTF-8"),
        ("a " * limits.TEXT_BYTES, 3, "over the limit of 1,000,000 bytes"),
        ("Look:\n" + "x" * 2001, 3, "story.txt:2:1: error: a word is over the limit"),
    ],
    ids=["empty", "latin-1", "large", "long word"],
)
def test_bad_text(centering, write, content, status, message):
    outcome = centering("annotate", write("story.txt", content))
    assert (outcome.status, outcome.out) == (status, "")
    assert message in outcome.err


def test_a_model_in_a_folder(model, centering, write):
    import spacy

    folder = parser.load_parser(DEFAULT_MODEL).path
    assert centering("annotate", write("story.txt", STORY), "--model", folder).out == ca.annotate(STORY)
    spacy.blank("en").to_disk("blank")
    assert "has no parser" in centering("annotate", "story.txt", "--model", "blank").err
    write("damaged/config.cfg", "[nlp")
    assert "cannot load the spaCy model" in centering("annotate", "story.txt", "--model", "damaged").err
    assert "no spaCy model here" in centering("annotate", "story.txt", "--model", "examples").err


def test_a_model_without_a_tagger_is_refused(model, centering, write):
    import spacy

    untagged = spacy.blank("en")
    untagged.add_pipe("parser").add_label("nsubj")
    untagged.initialize()
    untagged.to_disk("untagged")
    status, _, err = centering("annotate", write("story.txt", STORY), "--model", "untagged")
    assert status == 2 and "has no tagger" in err


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("A day at the kiln\nMira lit the fire before dawn, and waited.", 2),
        ("The Long Night of the Kiln\nMira lit it.", 2),
        ("The kiln\nBy Tess Holt\n“Light it,” said Mira to her brother.", 3),
        ("Before dawn the potter went to see\nMira, who had lit the fire early.", 1),
        ("She went to\nLisbon, where the clay is red and cheap.", 1),
        ("Mira lit it.\nThe fire burned all night and all day.", 1),
        ("The kiln\nburned all night and all the next day.", 1),
    ],
)
def test_a_title_is_a_paragraph_and_a_wrapped_line_is_not(text, count):
    found = paragraphs(text, "story.txt", bundled_lexicon("en"))
    assert (len(found), " ".join(found)) == (count, " ".join(text.split()))


def test_a_title_stays_out_of_the_first_sentence(model):
    assert [line.text for line in lines("The kiln\nMira lit the fire.")] == ["The kiln", "Mira lit the fire."]


def test_what_is_missing_is_named_with_its_command(model, centering, write):
    outcome = centering("annotate", write("story.txt", STORY), "--model", "en_no_such_model")
    assert (outcome.status, outcome.err.splitlines()[-1]) == (2, "  Run: python -m spacy download en_no_such_model")
    with mock.patch.object(parser, "is_installed", return_value=False):
        assert "pip install '.[text]'" in centering("annotate", "story.txt", "--model", "other").err


def test_a_coordination_with_a_pronoun_is_left_for_the_theory_to_gather(model):
    analysis = ca.analyze(ca.parse(ca.annotate("Alice woke. She and Peter cooked. They ate."))[0])
    assert (analysis.utterances[-1].referents, analysis.warnings) == (("alice+peter",), ())


@pytest.mark.parametrize(("verb", "mark"), [("kept", "from"), ("talked", "into"), ("thanked", "for")])
def test_a_gerund_that_is_about_the_object(model, verb, mark):
    assert spans(f"Alice {verb} Peter {mark} selling the boat.")[f"{mark} selling the boat"].control == "obj"
