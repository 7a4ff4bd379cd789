"""@expect in the DSL."""

import pytest

import centering_asp as ca

STORY = "(a) [Edda]{subj fem} dug [a pond]{obj neut}.\n(b) [She]{subj} swam.\n"


def expected(text):
    return [(e.label, e.item, e.values, e.theory) for e in ca.parse(text)[-1].expectations]


@pytest.mark.parametrize(
    "line",
    [
        "@expect a cb=- cf=edda,pond",
        "@Expect (a): Cb = –, Cf = [Edda, Pond]",
        "  @expect\ta\u00a0cb=—; cf=edda , pond,\r",
        "@expect a cb=- cf=Edda > Pond",
        "@expect a cb=[] cf=<edda,pond>\n@expect a cb=-",
    ],
)
def test_it_may_be_typed_loosely_and_above_its_utterance(line):
    assert expected(f"{line}\n{STORY}") == [("a", "cb", (), None), ("a", "cf", ("edda", "pond"), None)]


@pytest.mark.parametrize(
    ("line", "column", "message"),
    [
        ("@expect", 1, "cannot read this @expect"),
        ("@expect b", 11, "cannot read this @expect"),
        ("@expect cb=edda", 1, "has no label"),
        ("@expect cb = edda", 1, "has no label"),
        ("@expect b edda cp=edda", 11, "cannot read this @expect"),
        ("@expect c cb=edda cp=edda", 9, "no utterance (c)"),
        ("@expect b trasition=retain", 11, "Did you mean 'transition'"),
        ("@expect b cb= cp=edda", 11, "cb= has no value"),
        ("@expect b cb=edda,pond", 11, "takes one value"),
        ("@expect b cf=edda pond # or so", 11, "takes commas"),
        ("@expect b cf=edda,,pond", 11, "cannot read"),
        ("@expect b transition=continue cb edda", 11, "cannot read"),
        ("@expect b cb=edda cb=pond", 19, "given twice"),
        ("@expect b theory=bfp", 11, "beside the values"),
        ("@expect a cb=edda", 11, "line 3 expects another cb"),
        ("@expects b cb=edda", 1, "Did you mean '@expect'"),
    ],
)
def test_a_slip_is_named_at_its_line(line, column, message):
    with pytest.raises(ca.InputError) as caught:
        ca.parse(f"{STORY}@expect a cb=-\n{line}\n")
    assert (caught.value.place.line, caught.value.place.column, caught.value.further) == (4, column, ())
    assert message in str(caught.value)


def test_it_belongs_to_one_document():
    assert expected(f"@document x\n{STORY}@expect b cb=edda\n@document y\n{STORY}") == []
    with pytest.raises(ca.InputError, match="no utterance"):
        ca.parse(f"@expect b cb=edda\n@document x\n{STORY}")


def test_a_faulty_utterance_is_not_blamed_on_its_expectation():
    with pytest.raises(ca.InputError) as caught:
        ca.parse("(a) [Edda dug.\n@expect a cb=-\n")
    assert caught.value.further == ()


def test_the_rules_never_see_it_and_convert_keeps_it(centering, write):
    text = f"{STORY}@expect b cb=pond transition=Rough shift\n@expect b.1 theory=lrc cf=edda,pond violations=-\n"
    assert ca.export(*ca.parse(text)) == ca.export(*ca.parse(STORY))
    kept = expected(centering("convert", write("pond.ctr", text)).out)
    assert kept == expected(text) and len(kept) == 4
