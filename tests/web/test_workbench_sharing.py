"""Links, and a browser that stores nothing. In Chromium."""

from playwright.sync_api import expect
from workbench import ROUGH_FIRST

MARKUP = "<img src=x onerror=alert(1)> größer"
SHARED = f"@title {MARKUP}\n[Maren]{{subj fem}} phoned [Ruth]{{obj fem}}.\n[She]{{subj}} woke."
STORED = "JSON.stringify(Object.entries(localStorage).sort())"
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_a_link_holds_the_work_and_leaves_the_readers_alone(bench):
    page = bench.page
    bench.replace("discourse", SHARED)
    bench.replace("rules", ROUGH_FIRST)
    bench.pick("theory", "lrc.lp")
    bench.solved().set("ranking", "functional")
    bench.row("2").click()
    bench.click("She = ruth")
    bench.reads("2", "ruth")
    bench.click("Share")
    link = page.get_by_label("Link").input_value()
    bench.click("Close")

    bench.replace("discourse", "[Mine]{subj} alone.")
    bench.replace("rules", "% my own")
    bench.pick("theory", "bfp.lp")
    expect(bench.results).to_contain_text("alone")
    own = page.evaluate(STORED)
    page.goto(link + ").")
    expect(page.locator("#shared")).to_contain_text("shared link")
    bench.reads("2", "ruth")
    expect(bench.results).to_contain_text(MARKUP)
    expect(page.locator("img[src=x]")).to_have_count(0)
    expect(bench.editor("rules")).to_have_text(ROUGH_FIRST)
    expect(page.locator("#theory")).to_have_value("lrc.lp")
    expect(page.locator("#overrides")).to_contain_text("ranking = functional")
    bench.type("discourse", " Early.")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(bench.results).to_contain_text("Early")
    assert page.evaluate(STORED) == own

    bench.click("Add to my work")
    expect(page.locator("#discourse-name")).to_have_value("bakery-2")
    expect(bench.results).to_contain_text("Early")
    bench.reads("2", "ruth")
    bench.click("Undo")
    expect(bench.editor("rules")).to_have_text("% my own")
    bench.pick("discourse-name", "bakery")
    expect(bench.results).to_contain_text("alone")

    page.goto(link[:-9])
    expect(page.locator("#shared")).to_contain_text("cannot be read")
    bench.click("Go to my work")
    expect(bench.results).to_contain_text("alone")


def test_the_page_works_without_storage_and_says_so(bench):
    bench.page.add_init_script(BLOCK_STORAGE)
    bench.page.reload()
    expect(bench.messages).to_contain_text("store nothing")
    bench.type("discourse", "(e) [She]{subj} leaves.")
    bench.reads("e", "ines")
