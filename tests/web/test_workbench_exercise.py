"""A student fills in a table, checks it, and hands it in. In Chromium."""

from playwright.sync_api import expect
from workbench import CLIPPED, PROJECTOR

import centering_asp as ca

STORY = """# The Cb of (b) is edda.
(a) [Edda]{subj fem} dug [a deep pond]{obj neut}.
(b) [Runa]{subj fem} helped [her]{obj ?edda}.
(c) [She]{subj} sent [her]{obj} [[her]{poss} bill]{obj2 neut =bill}.
"""
ANSWERS = {
    "Cb of a": "none",
    "Cf of a": "Edda > the pond",
    "“her” of b": "Edda",
    "Cb of b": "Runa",
    "Transition of b": "Retain",
    "“her (2)” of c": "Edda",
    "Transition of c": "Smooth Shift",
}


def test_an_exercise_is_filled_in_checked_kept_and_marked_alike_by_check(bench, tmp_path):
    page, tally = bench.page, bench.page.locator("#tally")
    opening = {"discourses": {"pond": STORY}, "exercises": ["pond"]}
    page.evaluate("async (opening) => (await import('./opening.js')).open(opening, 'Opened')", opening)
    for label, answer in ANSWERS.items():
        page.get_by_label(label, exact=True).fill(answer)
    expect(tally).to_have_text("7 not checked, 6 empty")
    assert "edda" not in page.locator("main").inner_text() + bench.results.inner_html()

    page.keyboard.press("Enter")
    expect(tally).to_have_text("6 right, 1 wrong, 6 empty")
    expect(page.get_by_label("Transition of c")).to_be_focused()
    expect(bench.results.locator(".miss")).to_contain_text("Cb is edda. The Cb is edda: edda is the highest")
    page.set_viewport_size(PROJECTOR)
    assert page.evaluate(CLIPPED) == []
    page.get_by_label("Cb of b").fill("the pond")
    expect(bench.results.locator(".miss")).to_be_hidden()

    bench.pick("discourse-name", "bakery")
    page.get_by_label("Hide answers").uncheck()
    bench.reads("d", "ines", "nora")
    page.reload()
    bench.pick("discourse-name", "pond")
    expect(page.get_by_label("Cb of b")).to_have_value("the pond")
    page.get_by_placeholder("Your name").fill("Ada")
    with page.expect_download() as download:
        bench.click("Download answers")
    assert download.value.suggested_filename == "pond-Ada.csv"
    download.value.save_as(tmp_path / "ada.csv")
    (mark,) = ca.check(tmp_path / "ada.csv", key=ca.parse(STORY)[0]).results
    assert [(miss.label, miss.item) for miss in mark.misses if miss.expected] == [("b", "cb")]
    assert (mark.passed + mark.failed, mark.warnings) == (13, ())
