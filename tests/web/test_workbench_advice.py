"""The editor underlines the places where a reader will stumble."""

from dataclasses import replace

from playwright.sync_api import expect

from centering_asp.web.advice import find_advice
from centering_asp.web.workspace import Workspace

TEXT = "[Ida]{subj fem} came.\n🙂 [Ida]{subj} sat.\n[The ferry]{subj neut} was late."


def test_advice_is_placed_in_the_typed_text_unless_the_answers_are_hidden():
    workspace, lines = Workspace("draft", TEXT), TEXT.split("\n")
    found = [(one.kind, lines[one.line - 1][one.column - 1 :][: one.length]) for one in find_advice(workspace)]
    assert found == [("repeated-name", "[Ida]"), ("jump", lines[2])]
    assert find_advice(replace(workspace, revealed=())) == []


def test_the_underline_follows_the_text(bench):
    underlined = bench.page.locator("#discourse .stumble")
    bench.replace("discourse", TEXT.rpartition("\n")[0])
    expect(underlined.first).to_have_attribute("data-kind", "repeated-name")
    assert "".join(underlined.all_inner_texts()) == "[Ida]"
    bench.page.get_by_label("Hide answers").check()
    expect(underlined).to_have_count(0)


def test_the_settings_offer_more_advice_and_take_it_back(bench):
    underlined = bench.page.locator("#discourse .stumble")
    bench.replace("discourse", "[Ida]{subj fem} met [Tom]{obj masc}.\n[Eva]{subj fem} saw [Tom]{obj}.")
    bench.page.get_by_text("Settings", exact=False).first.click()
    picker = bench.page.get_by_label("advice", exact=True)
    picker.select_option("all")
    expect(underlined.first).to_have_attribute("data-kind", "repeated-name")
    picker.select_option("not set")
    expect(underlined).to_have_count(0)
