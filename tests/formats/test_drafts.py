"""Who is who in a draft: nouns that corefer, dialogue, sorts, and text as it is pasted."""

import re

import pytest

import centering_asp as ca


def analysed(text):
    analysis = ca.analyze(ca.parse(ca.annotate(text))[0])
    assert analysis.warnings == ()
    return analysis.utterances


def referents(text, words):
    """The entity of each mention with these words."""
    return [mention.entity for line in analysed(text) for mention in line.mentions if mention.text == words]


def body(text):
    return ca.annotate(text).partition("\n\n")[2]


@pytest.mark.parametrize(
    ("text", "first", "second", "same"),
    [
        ("Ysolde fired the kiln. The young woman was tired.", "Ysolde", "The young woman", True),
        ("Peter fired the kiln. The young woman was tired.", "Peter", "The young woman", False),
        ("Anna thanked the old woman.", "Anna", "the old woman", False),
        ("Corvid Ceramics Ltd opened a shop. The firm was small.", "Corvid Ceramics Ltd", "The firm", True),
        ("Corvid Ceramics opened a shop. Corvid needed clay.", "Corvid Ceramics", "Corvid", True),
        ("The Royal Potters Union met. The RPU voted.", "The Royal Potters Union", "The RPU", True),
        ("Oslo Airport closed. We stayed in Oslo.", "Oslo Airport", "Oslo", False),
        ("Judge Amari read the letter. The judge frowned.", "Judge Amari", "The judge", True),
        ("We sold the red jug. We kept the blue jug.", "the red jug", "the blue jug", False),
        ("The red jug fell. We mended the jug and sold the blue jug.", "The red jug", "the blue jug", False),
        ("We sold a jug. Then we made another jug.", "a jug", "another jug", False),
        ("We made a tall jug. The jug cracked.", "a tall jug", "The jug", True),
        ("Anna and Peter own a kiln. The couple work hard.", "Anna and Peter", "The couple", True),
        ("Dr. Amari read the letter. The doctor frowned.", "Dr. Amari", "The doctor", True),
        ("The lid of the jar fell. The lid of the pot broke.", "The lid of the jar", "The lid of the pot", False),
        # Sorts
        ("Ysolde made a jug. It was heavy.", "a jug", "It", True),
        ("Peter paid the bill. The bill annoyed him.", "Peter", "him", True),
        ("The Badger dug a hole. He slept well.", "The Badger", "He", True),
        ("The Tenant signs a lease. She pays monthly.", "The Tenant", "She", True),
        ("A couple entered the shop. They looked round.", "A couple", "They", True),
        ("Peter saw the jugs. He bought ’em.", "the jugs", "’em", True),
        ("ysolde bought a kiln. she lit it.", "ysolde", "she", True),
        ("Ida Holt (3 May 1901 – 4 June 1980) built a kiln. She sold pots.", "Ida Holt", "She", True),
    ],
)
def test_who_is_who(model, text, first, second, same):
    entities = {mention.text: mention.entity for line in analysed(text) for mention in line.mentions}
    assert (entities[first] == entities[second]) == same


TALK = """Anna met Peter at the kiln.

"I need you here," said Anna.

"I cannot stay. I promised you nothing!" he shouted.

"Then I will pay you."

"I doubt it," sighed the potter.
"""


@pytest.mark.parametrize("marks", ['""', "“”", "‘’", "''"])
def test_two_speakers_take_turns(model, marks):
    text = re.sub(r'"(.*?)"', rf"{marks[0]}\1{marks[1]}", TALK)
    mentions = [mention for line in analysed(text) for mention in line.mentions]
    assert [one.entity for one in mentions if one.text == "I"][:4] == ["anna", "peter", "peter", "anna"]
    assert [one.entity for one in mentions if one.text == "you"] == ["peter", "anna", "peter"]


def test_a_dialogue_is_one_segment_and_a_quotation_shares_a_line_with_its_report(model):
    lines = analysed(TALK)
    assert [line.starts_segment for line in lines] == [True, False, False, False, False, False]
    assert lines[3].text == 'I promised you nothing!" he shouted.'
    assert "sighed [the potter]{subj" in body(TALK)


def test_a_narrator_is_the_same_inside_a_quotation(model):
    text = 'I found Anna at the kiln.\n\n"You are late," said Anna.\n\n"I know," I said.'
    assert referents(text, "I") + referents(text, "You") == ["speaker"] * 4


def test_speakers_who_are_not_named_stay_apart(model):
    first, second, third = referents('"I lit it."\n\n"I saw that."\n\n"I am sorry."', "I")
    assert first == third != second


@pytest.mark.parametrize(
    ("pasted", "clean"),
    [
        ("Anna ﬁred the kiln. The ﬂue was hot.", "Anna fired the kiln. The flue was hot."),
        ("Anna fired the kiln.It was hot.", "Anna fired the kiln. It was hot."),
        (
            "# The kiln\n**Anna** lit _the_ [kiln](kiln.html).\n\n> It was `hot`.",
            "The kiln\n\nAnna lit the kiln.\n\nIt was hot.",
        ),
        ("Anna left.\n\n* * *\n\n```\nx = 1\n```\n\nPeter came.", "Anna left.\n\nPeter came."),
        ("•\tAnna lit it.\n•\tPeter left.", "Anna lit it. Peter left."),
    ],
)
def test_pasted_text_gives_the_draft_of_clean_text(model, pasted, clean):
    assert body(pasted) == body(clean)


def test_the_items_of_a_list_are_lines_of_one_segment(model):
    lines = analysed("Anna needs two things:\n\n1. a kiln\n2. some clay")
    assert [(line.text, line.starts_segment) for line in lines[1:]] == [("1. a kiln", False), ("2. some clay", False)]
    assert [mention.text for line in lines[1:] for mention in line.mentions] == ["a kiln", "some clay"]


def test_a_draft_has_no_tag_that_goes_without_saying(model):
    assert body("Anna bought a red jug. She hid it and sold the jug.").splitlines() == [
        "(1){verb:buy} [Anna]{subj fem sort:person} bought [a red jug]{obj neut =jug}.",
        "(2){verb:hide} [She]{subj} hid [it]{obj} [and sold [the jug]{obj}]{clause:untensed verb:sell connective:and}.",
    ]


@pytest.mark.parametrize(
    "text", ["Anna drew a plan and watered the plant.", "Anna made a jug. It took an hour to glaze the jug."]
)
def test_a_draft_gets_no_warning(model, text):
    assert analysed(text)


@pytest.mark.parametrize(
    ("name", "content", "what"),
    [
        ("pots.txt", "name\tprice\njug\t4\nbowl\t5\n", "a table"),
        ("pots.txt", 'id,text\n1,"Anna left, at last."\n2,She came back.\n', "a table"),
        ("pots.txt", "jug;1,200\nbowl;5\n", "a table"),
        ("pots.md", "| name | price |\n|---|---|\n| jug | 4 |\n", "a table"),
        ("pots.txt", "1\tAnna\tAnna\tPROPN\t_\t_\t0\troot\t_\t_\n", "CoNLL-U"),
        ("pots.txt", "1  Anna  Anna  PROPN  _  _  0  root  _  _\n", "CoNLL-U"),
    ],
)
def test_what_is_not_running_text_is_refused(centering, write, name, content, what):
    status, out, err = centering("annotate", write(name, content))
    assert (status, out) == (2, "")
    assert f"this is {what}, and not running text" in err


def test_turns_need_no_blank_line_between_them(model):
    assert body(TALK.replace("\n\n", "\n")) == body(TALK)


@pytest.mark.parametrize("first", ['Ida left. "Wait," Eva said.', "Ida left. “Wait,” Eva said.", "Ida had 1,200 jugs."])
def test_paragraphs_with_as_many_commas_are_no_table(model, first):
    assert referents(f"{first}\n\nTom came, and he sat down.\n", "he") == ["tom"]


def test_a_new_turn_of_speech_keeps_its_segment_and_is_tagged(model):
    (discourse,) = ca.parse(ca.annotate('Ida came in.\n\n"Sit down," Eva said.\n'))
    assert [(line.starts_segment, ("turn", "new") in line.tags) for line in discourse.lines][1:] == [(False, True)]


def test_a_transcript_names_its_speakers(model):
    assert referents("Anna: I lit the kiln.\nPeter: I saw you.\nAnna: I know.", "I") == ["anna", "peter", "anna"]


def test_this_takes_up_the_sentence_before(model):
    assert analysed("The kiln collapsed. This was a shock.")[1].cb == "collapse"
    assert analysed("Anna waved. This is Peter.")[1].cb is None


def test_an_encoder_that_is_not_there_is_refused(model, centering, write):
    outcome = centering("annotate", write("story.txt", TALK), "--encoder", "nowhere")
    assert (outcome.status, outcome.out) == (2, "")
    assert "no such folder" in outcome.err
