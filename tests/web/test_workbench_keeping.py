"""The page loses no work, and analyses what is on the screen. In Chromium."""

from pathlib import Path

from format_1 import FIXTURE
from playwright.sync_api import expect
from workbench import ROUGH_FIRST, Server

LEAVES = "(e) [She]{subj} leaves."


def test_a_restart_and_a_reload_lose_nothing(visit, write):
    story = write("story.ctr", "(a) [Ann]{subj fem} met [Bea]{obj fem}.\n")
    with Server(story, "--theory", "lrc", "--set", "rule1=gjw83", "--rules", write("cp.lp", "#show cp/2.")) as server:
        bench = visit(server)
        expect(bench.results).to_contain_text("story under lrc")
        expect(bench.row("a")).to_contain_text("cp(1,ann)")
        with server.stopped():
            bench.type("discourse", "(b) [She]{subj} waved.")
            bench.type("rules", " #show cb/2.")
            expect(bench.messages).to_contain_text("The server does not answer")
            assert bench.download("Download .ctr").path().read_text().endswith("waved.")
        expect(bench.row("b")).to_contain_text("cb(2,ann)")
        expect(bench.messages).not_to_contain_text("does not answer")
        bench.page.reload()
        for tab in (bench, visit(server)):
            expect(tab.row("b")).to_contain_text("cb(2,ann)")
            expect(tab.page.locator("#overrides")).to_contain_text("rule1 = gjw83")
        tab.click("Use the original")
        expect(tab.row("b")).to_have_count(0)
    assert Path(story).read_text().count("\n") == 1


def test_what_the_second_release_stored_in_the_browser_opens(bench):
    text = "[Ann]{subj fem} met [Bea]{obj fem}.\n[She]{subj} waved."
    assumption = {"label": "2", "number": 1, "bracket": 2, "words": "She", "at": 36, "entity": "bea"}
    choices = {
        "discourse": "mine",
        "theory": "lrc.lp",
        "selected": "2",
        "assumed": {"list": [assumption], "text": text},
    }
    stored = {"discourses/mine": {"text": text, "by": "x"}, "files/my-rules.lp": {"text": "#show cp/2.", "by": "x"}}
    bench.page.evaluate(
        """([stored, choices]) => {
            for (const key in stored) localStorage.setItem(`centering-1/${key}`, JSON.stringify(stored[key]));
            sessionStorage.setItem("choices", JSON.stringify(choices));
        }""",
        [stored, choices],
    )
    bench.page.reload()
    bench.reads("2", "bea")
    expect(bench.row("2")).to_contain_text("cp(2,bea)")
    expect(bench.page.locator("#candidates")).to_contain_text("Candidates for (2)")


def test_keys_typed_during_a_stall_are_all_analysed(bench, server):
    with server.stalled():
        bench.type("discourse", "(e) [Ola]{subj fem} calls")
        bench.page.wait_for_timeout(200)
        bench.type("discourse", " [her]{obj} too.")
        expect(bench.results).to_have_css("opacity", "0.55")
    expect(bench.row("e").locator(".text")).to_have_text("Ola calls herines too.")
    expect(bench.results).to_have_css("opacity", "1")


def test_a_paste_of_over_a_megabyte_is_analysed_downloaded_and_kept(bench):
    text = f"# {'many words ' * 1000}\n" * 110 + "(z) [Zoe]{subj} sleeps."
    bench.editor("discourse").press("Control+A")
    bench.editor("discourse").evaluate(
        """(editor, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )
    bench.page.reload()
    expect(bench.row("z")).to_contain_text("Zoe sleeps.")
    assert bench.download("Download .ctr").path().read_text() == text


def test_a_full_browser_says_so_and_still_analyses(bench):
    bench.page.evaluate("""() => {
        for (let size = 2 ** 22, n = 0; size >= 1; ) {
            try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
        }
    }""")
    bench.type("discourse", LEAVES)
    expect(bench.messages).to_contain_text("no room")
    bench.reads("e", "ines")


def test_two_tabs_never_destroy_each_others_work(visit, server):
    first, second = visit(server), visit(server)
    second.pick("theory", "lrc.lp")
    second.type("discourse", LEAVES)
    first.reads("e", "ines")
    first.page.reload()
    second.page.close()
    expect(first.results).to_contain_text("under bfp")
    first.type("discourse", "\n(f) [Ola]{subj} stays.")

    visit(server).replace("discourse", "(x) Nothing.")
    expect(first.row("x")).to_be_visible()
    first.click("Earlier work")
    first.click("Bring back")
    expect(first.results.locator("tr.utterance")).to_have_count(6)
    first.click("Undo")
    expect(first.row("x")).to_be_visible()


def test_reset_and_restore_can_be_undone_after_more_typing(bench):
    bench.type("rules", ROUGH_FIRST)
    bench.reads("d", "nora", "ines")
    bench.menu("Reset rules")
    bench.reads("d", "ines", "nora")
    bench.type("rules", "% more")
    bench.type("discourse", LEAVES)
    bench.menu("Restore example")
    expect(bench.editor("discourse")).not_to_contain_text("leaves")
    expect(bench.page.locator("#notices > *")).to_contain_text("Restored bakery.ctr")  # and no other
    bench.pick("discourse-name", "weights")
    expect(bench.page.locator("#notices")).to_be_empty()

    bench.page.reload()
    for title in ("Reset rules", "Restored bakery.ctr"):
        bench.menu("Earlier work…")
        bench.page.get_by_role("listitem").filter(has_text=title).get_by_text("Bring back").click()
    bench.reads("d", "nora", "ines")
    expect(bench.row("e")).to_be_visible()


def test_downloads_open_again_and_so_does_a_released_zip(bench, tmp_path):
    bench.type("discourse", LEAVES)
    bench.create("New rule file…", "rough", "rules", ROUGH_FIRST)
    bench.set("transitions", "extended")
    bench.reads("d", "nora", "ines")
    before = bench.solved().results.inner_text()
    for command in ("Download .ctr", "Download rules"):
        (download := bench.download(command)).save_as(tmp_path / download.suggested_filename)

    bench.page.evaluate("localStorage.clear(), sessionStorage.setItem('choices', null)")
    bench.page.reload()
    bench.reads("d", "ines", "nora")
    bench.open(tmp_path / "bakery.ctr", tmp_path / "my-rules.zip")
    expect(bench.results).to_have_text(before, use_inner_text=True)
    expect(bench.page.locator("#overrides")).to_have_text("transitions = extended ×+ rough.lp ×")

    bench.open(FIXTURE / "my-rules.zip")
    expect(bench.page.locator("#overrides")).to_have_text("rule1 = gjw83 ×")
    expect(bench.editor("rules")).to_contain_text("fresh_subject")
    expect(bench.row("b").locator(".transition")).to_contain_text("echo")

    (tmp_path / "cut.zip").write_bytes((FIXTURE / "my-rules.zip").read_bytes()[:5000])
    bench.open(tmp_path / "cut.zip")
    expect(bench.messages).to_contain_text("cut.zip: cannot open the archive")
    expect(bench.editor("rules")).to_contain_text("fresh_subject")
