"""What a writer's slips are told, and the look-alikes that must pass in silence."""

import pickle

import pytest

from centering_asp import InputError, limits, parse
from centering_asp.formats.defaults import interpret
from centering_asp.formats.dsl_writer import write_dsl
from centering_asp.formats.languages import Lexicons
from centering_asp.lint.discourse import check_discourse


def warnings(text):
    (discourse,) = parse(text, "t.ctr")
    lexicon = Lexicons()[discourse.language]
    return check_discourse(interpret(discourse, lexicon))


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse(text, "t.ctr")
    return caught.value


def places(error):
    return [f"{mistake.place.line}:{mistake.place.column}" for mistake in (error, *error.further)]


@pytest.mark.parametrize(
    ("text", "place", "remedy"),
    [
        ("[Ada](S) sat", "1:6", "[words]{S}"),
        ("[Ada] (subj, fem) sat", "1:7", "[words]{subj, fem}"),
        ("[Ada](subj female) sat", "1:6", "in braces"),
        ("[Ada][subj neut/fem] sat", "1:6", "write \\[subj neut/fem\\]"),
        ("[Ada]<obj> sat", "1:6", "in braces"),
        ("[Ada]（subj） sat", "1:6", "in braces"),
        ("[Bo] saw Ada (obj =ada)", "1:14", "in braces"),
        ("[Ada] sat\n［she］｛subj｝ rose", "2:1", "half width"),
        ("[Ada]｛subj｝ sat", "1:6", "half width"),
        ("（b）[Ada] sat", "1:1", "For a label"),
        ("[They’ll]{subj} go", "1:1", "[They]{tags}’ll"),
        ("[I'm]{subj =ada} here", "1:1", "[I]{tags}'m"),
        ("(a) He fed [the cat]", "1:5", "Write [He]"),
        ("[Ada] left [when she could]{clause:tensed}", "1:18", "write \\she"),
        ("[Bo] sang for her.", "1:15", "Write [her]"),
        ("[Bo] sent her a card.", "1:11", "Write [her]"),
        ("[Ada]{fem} sat\n[Her aunt] rose", "2:2", "[[Her]{poss} ...]"),
        ("[Ada]{fem} sat\n[Bo]{subj masc} took her seat", "2:22", "Write [her]"),
        ("[A jug]{neut} fell\nIt broke", "2:1", "Write [It]"),
        ("[Ada] met [Bo]\n[Cy] fed them", "2:10", "Write [them]"),
        ("[I] sat\n[Bo] saw me", "2:10", "Write [me]"),
        ("[Bo] cut himself", "1:10", "Write [himself]"),
        ("@language es\n[Eva]{fem} vende [su casa]", "2:19", "Write [su]"),
        ("[Ada] (subject, feminine) sat", "1:7", "[words]{subj fem}"),
        ("[the song he wrote] sold", "1:11", "Write [he]"),
        ("@language de\n[Uta] sah ihn", "2:11", "Write [ihn]"),
        ("[Ada] sat\n--", "2:1", "write ---"),
        ("[Ada] sat\n * * *", "2:2", "write ---"),
        ("[Ada] sat\n--- Part two", "2:1", "--- alone"),
        ("[Ada] sat\n// he comes later", "2:1", "starts with #"),
        ("% [Ada] sat", "1:1", "give it a label"),
        ("[IT]{subj} broke", "1:1", "or stress"),
        ("[Bo] knew [that]{obj}", "1:11", "Tag it pron"),
        ("[Ada]{control:subj} sat", "1:1", "clause:untensed control:subj"),
        ("[Ada] said [so]{clause:complement control:obj}", "1:12", "clause:untensed control:obj"),
        ("[Kim]{fem} sat\n[Kim]{masc} rose\n[Kim]{masc} left", "2:1", "fem/masc"),
        ("@entity ada fem\n[the cook]{masc =ada} sat", "2:1", "in its @entity line"),
        ("@language de\n[der See]{masc}\n[die See]{fem}", "3:1", "another =NAME"),
        ("[The cooks of the inn] sat\n[They] ate", "1:1", "Tag it pl"),
        ("[Bo] fed [the geese] and [they] left", "1:10", "[they] on line 1"),
        ("[the jugs]{pl} fell\n[Cooks] came\n[Bo] paid [them]", "2:1", "Tag it pl"),
        ("[Ada, Bo and Cy]{subj} sat\n[They] ate", "1:1", "bracket each member"),
        ("[Ada] fed [a hen and a duck]\n[They] ate", "1:11", "bracket each member"),
        ("[Ada] fed [[her] two sheep]\n[They] ate", "1:11", "Tag it pl"),
        ("[Ada] fed [12 sheep]\n[They] ate", "1:11", "Tag it pl"),
        ("[Ada] sat\n— — —", "2:1", "write ---"),
        ("[Ada subj fem] sat", "1:1", "[Ada]{subj fem}"),
        ("[Ada] saw [him, obj]", "1:11", "[him]{obj}"),
        ("[Ada] sat. # [Bo] too", "1:12", "line of its own"),
        ("[Ada] saw [Bo]{obj} // and he her", "1:21", "line of its own"),
        ("[she herself]{subj} sat", "1:1", "[she]{tags} herself"),
        ("[They all]{subj} sat", "1:1", "[They]{tags} all"),
        ("【Ada】 saw [Bo]", "1:1", "half width"),
        ("[the cooks] met [the maids]{pl}\n[They] ate", "1:1", "Tag it pl"),
    ],
)
def test_a_slip_gets_one_warning_at_its_place(text, place, remedy):
    (warning,) = warnings(text)
    assert str(warning.place) == f"t.ctr:{place}"
    assert remedy in str(warning)


@pytest.mark.parametrize(
    "text",
    [
        "(x) [the kiln](s) [Ada] (new) [Bo] (at 10:30) [Cy] \\(subj) [][name]{obj}",
        "[Ada] wrote \\［1\\］",
        "[She]'s here with [Ada's] [IT's]",
        "It rained on [[her] aunt] and [He Wei], \\they say, and [Bo] himself lost his way",
        "[A jug]{neut} fell\nIt was getting dark, and thank you for [Her Majesty]{name} and a mine in the US",
        "[Ada]{cause:rain note:odd port:leith short:yes on:monday}",
        "@language fr\n[Luc]{masc} voit le four en ville, et il pleut",
        "[Ada]{says:he} met Doctor He, a he-goat and \\him",
        "@meta coreference annotated\nhe, [he] left",
        "-- [I] am here\n*[Him] left\n(c) ***\n...\n\\% of [it]",
        "[IT]{name} [US]{stress} [IT]{?} [the US] [HE]",
        "[this]{pron} [that]{=plan} [this jug] [a jar [[that] fell]{clause:relative}]",
        "[Ada] tried [to sit]{clause:untensed control:subj}",
        "[the ship]{neut/fem}\n[the ship]{fem}\n[he]{masc =ship}",
        "@language de\n[der Wagen]{masc =auto}\n[das Auto]{neut}",
        "[the cooks] sat\n[Bo] left",
        "[the maids]{pl} ate [plums]\n[They] left",
        "[the cooks] sat\n[the maids]{pl} rose\n[They] left",
        "[James] took [the bus], [a box of nails], [the cooks' boss] and [the works]{sg}\n[They] left",
        "[a black and white cat], [Ada and Bo's hen], [the police car], [the map of Peru and Chile]\n[They] left",
        "[Ada] is # 1 in [Lodz PL], but #[she] left. \\# [[he] who waits] [It Girl]",
        "[Ada] gave [Bo] [plums]\n[They]{?ada+bo} left",
    ],
)
def test_a_look_alike_gets_none(text):
    assert warnings(text) == ()


def test_the_writer_keeps_the_tags_that_settle_a_doubt():
    (discourse,) = parse("[IT]{name} shut [the works]{sg =works}\n[They] wrote \\［1\\］. \\# \\【2\\】")
    assert warnings(write_dsl(discourse)) == ()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((word, "masc") for word in ("male", "man", "M", "maskuline")),
        *((word, "fem") for word in ("woman", "f", "neut/female")),
        ("indirect", "obj2"),
        ("prep", "obl"),
        ("plur", "pl"),
        ("stressed", "stress"),
        ("inferrable", "inferable"),
        ("player", None),
        ("defendant", None),
    ],
)
def test_an_unknown_tag_suggests_what_it_means(written, meant):
    hint = refusal(f"[Ada]{{{written}}}").hint
    assert hint.startswith(f"Did you mean '{meant}'?" if meant else "To name an entity")


@pytest.mark.parametrize(
    ("written", "hint"),
    [("clause:infinitive", "'clause:untensed'"), ("clause:gerund", "'clause:untensed'"), ("fem masc", "fem/masc")],
)
def test_a_wrong_tag_is_told_the_right_one(written, hint):
    assert hint in refusal(f"[Ada]{{{written}}}").hint


@pytest.mark.parametrize("written", ["sg/fem", "subj/obj", "neut/ fem"])
def test_a_slash_joins_only_genders_or_numbers(written):
    error = refusal(f"[Ada]{{{written}}}")
    assert (places(error), error.hint[:13]) == (["1:7"], "A slash joins")


def test_a_full_width_bracket_is_named_as_the_cause_of_an_error():
    assert "full-width '］'" in refusal("[Ada］{subj} sat").message


def test_every_mistake_is_reported():
    error = pickle.loads(pickle.dumps(refusal("[Ada]{sbj woman} met [Bo]{sort: cook}\n[She sat\n@titel x\nBo] rose")))
    assert places(error) == ["1:7", "1:11", "1:27", "2:1", "3:1", "4:3"]
    assert error.message == "unknown tag 'sbj'"
    assert str(error).count(": error: ") == 6


@pytest.mark.parametrize(
    "text", ["(1) x\n[y\n(3) z\nw", "x\n@gloss X\n[y\n@gloss Y", "@document a\n(a) x\n@documnet b\n(a) y"]
)
def test_one_mistake_does_not_cause_others(text):
    assert refusal(text).further == ()


def test_the_report_of_mistakes_has_an_end():
    error = refusal("[Ada]{sbj}\n" * 100)
    assert len(error.further) == limits.MISTAKES
    assert "not read from here on" in error.further[-1].message


@pytest.mark.parametrize("soft", "\v\f\x85\u2028\u2029")
def test_a_soft_line_break_ends_an_utterance(soft):
    (discourse,) = parse(f"[Ada] sat.{soft}[She] rose.{soft}\n{soft}[Bo] left.")
    assert [(line.text, line.place.line) for line in discourse.lines] == [
        ("Ada sat.", 1),
        ("She rose.", 2),
        ("Bo left.", 3),
    ]


@pytest.mark.parametrize(
    ("text", "code", "marked"),
    [
        ("[Ada] saw [the \\] of [Bo]]{of:kiln} there.", "unknown-entity", "[the \\] of [Bo]]"),
        ("[A kiln] and then [a kiln] broke.", "doubtful-name", "[a kiln]"),
        ("[Ada] wrote [sic] there.", "editorial-brackets", "[sic]"),
        ("[Ada] tried [to go]{clause:untensed obj}.", "ignored-tag", "[to go]"),
        ("[Ada] said [she's] late.", "hidden-pronoun", "[she's]"),
        ("[Ada] said she left.", "bare-pronoun", "she"),
        ("[Ada](subj fem) left.", "foreign-notation", "(subj fem)"),
        ("[Ada] left. # at noon", "foreign-notation", "# at noon"),
        ("[Ada] left.\n  % at noon", "foreign-notation", "% at noon"),
        ("[Ada]{fem} left.\nSo [Ada]{masc} came.", "second-gender", "[Ada]"),
        ("[The bowls] fell.\n[They] broke.", "untagged-plural", "[The bowls]"),
    ],
)
def test_a_warning_has_a_code_and_marks_its_words(text, code, marked):
    (notice,) = warnings(text)
    assert (notice.code, notice.place.text[notice.place.column - 1 : notice.place.end - 1]) == (code, marked)
