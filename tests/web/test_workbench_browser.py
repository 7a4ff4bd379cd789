"""The workbench as a user meets it, in Chromium."""

import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright
from tools import need_program

ROUGH_FIRST = "transition_rank(rough_shift, 5)."
expect.set_options(timeout=40_000)


@pytest.fixture(scope="module")
def browser():
    program = need_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def page(browser, workbench):
    """Fails the test if a script raises, or the page asks for anything from elsewhere."""
    address, faults = workbench(), []
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("request", lambda r: r.url.startswith((address, "data:", "blob:")) or faults.append(r.url))
        page.goto(address)
        expect(referents(page, "d")).to_have_text(["ines", "nora"])
        yield page
    assert faults == []


def row(page, label):
    return page.locator(f'#results tr.utterance[data-label="{label}"]')


def referents(page, label):
    return row(page, label).locator(".mention.open sub")


def type_at_end(page, editor, text):
    page.locator(f"#{editor} .cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.type(text)


def replace_all(page, editor, text):
    page.locator(f"#{editor} .cm-content").click()
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(text)


def pick(page, label, option):
    page.get_by_label(label, exact=True).click()
    page.get_by_role("option", name=option, exact=True).click()


def test_the_analysis_follows_the_discourse_through_an_error(page):
    type_at_end(page, "discourse", "(e) [She]{subj} leaves.")
    expect(referents(page, "e")).to_have_text(["ines"])
    expect(row(page, "e").locator(".transition")).to_have_text("continue")
    expect(page.locator("table.grid tbody tr")).to_have_count(5)

    type_at_end(page, "discourse", "\n(f) [Ola]{sbj}")
    expect(page.locator(".problems")).to_contain_text("bakery.ctr:9:11: unknown tag 'sbj'")
    expect(page.locator("#discourse .error-line")).to_contain_text("[Ola]{sbj}")
    expect(referents(page, "e")).to_have_text(["ines"])

    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "u"):
        page.keyboard.press(key)
    expect(row(page, "f").locator(".cf")).to_have_text("ola")
    expect(page.locator(".problems")).to_be_empty()


def test_a_rule_flips_a_pronoun_and_a_click_resets_it(page):
    type_at_end(page, "rules", ROUGH_FIRST)
    expect(referents(page, "d")).to_have_text(["nora", "ines"])
    expect(row(page, "d")).to_contain_text("≠ was smooth-shift")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download rules").click()
    assert ROUGH_FIRST in zipfile.ZipFile(download.value.path()).read("my-rules/my-rules.lp").decode()

    page.get_by_role("button", name="Reset rules").click()
    expect(referents(page, "d")).to_have_text(["ines", "nora"])
    expect(page.locator("#rules .cm-content")).not_to_contain_text(f"smooth_shift).{ROUGH_FIRST}")
    page.get_by_role("button", name="Undo reset").click()
    expect(referents(page, "d")).to_have_text(["nora", "ines"])


def test_a_candidate_is_explained_and_assumed_from_the_keyboard(page):
    page.get_by_label("Candidates for d").press("Enter")
    expect(page.locator("#candidates")).to_contain_text("which Rule 2 prefers")
    expect(page.get_by_label("Candidates for d")).to_be_focused()

    page.get_by_role("button", name="She = nora, her = ines", exact=True).press("Enter")
    expect(referents(page, "d")).to_have_text(["nora", "ines"])
    page.get_by_role("button", name="Stop assuming").press("Enter")
    expect(referents(page, "d")).to_have_text(["ines", "nora"])

    page.locator("#candidates table").get_by_role("button", name="rule2/transitions.lp").click()
    expect(page.locator("#rules .cited-line")).to_contain_text("cost(")


def test_a_runaway_rule_gets_a_message_and_the_next_edit_works(page):
    replace_all(page, "rules", "p(X+1) :- p(X). p(0).")
    expect(page.locator(".problems .error")).to_contain_text("limit")
    expect(referents(page, "d")).to_have_text(["ines", "nora"])
    replace_all(page, "rules", ROUGH_FIRST)
    expect(referents(page, "d")).to_have_text(["nora", "ines"])
    expect(page.locator(".problems")).to_be_empty()


def test_a_slow_answer_is_not_shown_after_a_newer_edit(page):
    page.evaluate("""() => {
        const problems = document.querySelector(".problems");
        window.shown = "";
        new MutationObserver(() => window.shown += problems.textContent).observe(problems, {childList: true});
    }""")
    replace_all(page, "rules", "p(X+1) :- p(X). p(0).")
    expect(page.locator(".busy")).to_be_visible()
    page.wait_for_timeout(300)
    page.keyboard.press("Control+A")
    page.keyboard.insert_text(ROUGH_FIRST)
    expect(referents(page, "d")).to_have_text(["nora", "ines"])
    assert page.evaluate("window.shown") == ""


def test_a_reload_loses_nothing(page):
    type_at_end(page, "discourse", "(e) [She]{subj} leaves.")
    type_at_end(page, "rules", ROUGH_FIRST)
    pick(page, "rule1", "off")
    page.get_by_label("Query").fill("cp(4, E)")
    expect(page.locator(".answers td").first).to_have_text("nora")

    page.reload()
    expect(page.locator("#discourse .cm-content")).to_contain_text("(e) [She]{subj} leaves.")
    expect(referents(page, "d")).to_have_text(["nora", "ines"])
    expect(page.locator(".answers td").first).to_have_text("nora")
    expect(page.locator(".settings")).to_contain_text("off")


def test_pickers_change_the_example_and_the_theory_and_keep_drafts(page):
    type_at_end(page, "discourse", "(e) [She]{subj} leaves.")
    expect(row(page, "e")).to_be_visible()
    pick(page, "Example", "tie")
    pick(page, "Theory", "functional")
    expect(page.locator("#results h1")).to_have_text("The workshop under functional")
    pick(page, "Example", "bakery")
    expect(row(page, "e")).to_contain_text("leaves")


def test_pasted_text_becomes_a_draft(model, page):
    page.get_by_role("button", name="Paste text").click()
    page.get_by_label("English text").fill("The woman bought a kettle. She liked it.")
    page.get_by_role("button", name="Make a draft").click()
    expect(referents(page, "2")).to_have_text(["woman", "kettle"])
    expect(page.locator("#discourse .cm-content")).to_contain_text("machine-made")
