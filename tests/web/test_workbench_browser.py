"""The page says only what is true, and can be taught from. In Chromium."""

import re
from pathlib import Path

from playwright.sync_api import expect
from workbench import CLIPPED, LONG_STORY, PROJECTOR, ROUGH_FIRST, TABLET

from centering_asp.web.rule_folder import stock_rules

DOCS = Path(__file__).parents[2] / "docs"
CROWDED = "[Otto]{subj masc} packed " + ", ".join(f"[an overnight bag number {n}]{{obj neut}}" for n in range(7))


def test_the_analysis_follows_the_discourse_through_an_error(bench):
    bench.type("discourse", "(e) [She]{subj} leaves.")
    bench.reads("e", "ines")
    bench.type("discourse", "\n(f) [Ola]{sbj}")
    expect(bench.messages).to_contain_text("bakery.ctr:9:11: unknown tag 'sbj'")
    expect(bench.page.locator("#discourse .error-line .token-TAG")).to_have_text("sbj")
    expect(bench.results).to_have_class("centering stale")
    bench.reads("e", "ines")

    bench.pick("discourse-name", "tie")
    expect(bench.results).to_contain_text("The workshop")
    bench.pick("discourse-name", "bakery")
    expect(bench.messages).to_contain_text("unknown tag")
    expect(bench.results).to_be_empty()


def test_an_assumption_follows_its_mention_or_is_idle_alone(bench):
    bench.pick("discourse-name", "garden-path")
    bench.replace("discourse", "[Maren]{subj fem} phoned [Ruth]{obj fem}.\n[She]{subj} woke.\n[She]{subj} yawned.")
    bench.page.get_by_label("Candidates for 2").press("Enter")
    bench.page.get_by_role("button", name="She = ruth", exact=True).press("Enter")
    bench.reads("2", "ruth")
    expect(bench.row("3")).to_contain_text("≠ else She = maren")
    expect(bench.results.locator(".candidates").get_by_role("button", pressed=True)).to_have_text("She = ruth")

    for key in ("Control+End", "ArrowUp", "Home"):
        bench.editor("discourse").press(key)
    bench.page.keyboard.insert_text("[A foal]{subj neut} fell.\n[It]{subj} recovered, but ")
    bench.reads("3", "foal", "ruth")
    bench.page.reload()
    expect(bench.page.locator("#assumptions")).to_contain_text("(3) She = ruth")

    bench.row("4").click()
    bench.click("She = ruth")
    expect(bench.row("4")).to_contain_text("is assumed")
    for key in ("Control+End", "Shift+Home", "Delete"):
        bench.editor("discourse").press(key)
    chips = bench.page.locator("#assumptions .chip")
    expect(chips).to_have_text(["(3) She = ruth ×", "(4) She = ruth is idle: its mention is gone ×"])
    expect(bench.solved().row("3")).to_contain_text("is assumed")
    bench.editor("discourse").press("Control+Z")
    expect(chips).to_have_text(["(3) She = ruth ×", "(4) She = ruth ×"])

    # A line is moved, the whole text is pasted over with changes, and an entity loses its name for a while.
    bench.editor("discourse").press("Alt+ArrowUp")
    expect(bench.results.locator("tr.selected")).to_contain_text("yawned")
    expect(bench.results.locator("tr.selected")).to_have_attribute("data-label", "3")
    text = "[Ola]{subj fem} rang.\n[Maren]{subj fem} met [Ruth]{obj fem}.\n[Ida]{subj fem} ate.\n[she]{subj} yawned."
    bench.replace("discourse", text.replace("Ruth", "Rut"))
    expect(chips.filter(has_text="is idle: there is no such entity now")).to_have_count(1)
    bench.replace("discourse", text)
    bench.reads("4", "ruth")
    expect(bench.page.locator("#candidates h2").first).to_contain_text("(4)")
    bench.page.locator(".any-referent select").select_option("ola")
    bench.reads("4", "ola")


def test_the_pickers_override_the_rules_only_in_plain_sight(bench):
    overrides, ranking = bench.page.locator("#overrides"), bench.page.locator("[name=ranking]")
    bench.set("ranking", "linear")
    expect(overrides).to_have_text("ranking = linear ×")
    bench.set("ranking", "grammatical")
    expect(overrides).to_be_empty()

    bench.set("ranking", "linear")
    bench.pick("theory", "lrc.lp")
    expect(bench.messages).to_contain_text("yours were dropped: ranking = linear")
    bench.click("Use mine")
    expect(overrides).to_have_text("ranking = linear ×")
    bench.pick("theory", "bfp.lp")

    bench.pick("rule-file", "rule1/gordon.lp")
    bench.type("rules", "% mine")
    expect(bench.results).to_contain_text("Your edits of rule1/gordon.lp have no effect")
    bench.click("Use rule1 = gordon")
    expect(bench.results).to_contain_text("You have edited rule1/gordon.lp")
    expect(bench.page.locator("#idle-edit")).to_be_hidden()
    overrides.get_by_role("button").click()
    bench.pick("rule-file", "my-rules.lp")

    bench.replace("rules", "option(ranking, mine). setting(ranking, mine). p(X) :- not q(X).")
    expect(bench.messages).to_contain_text("Error")
    expect(ranking).to_have_value("mine")
    bench.replace("rules", "option(ranking, mine")
    expect(ranking).to_have_count(0)

    bench.replace("rules", "option(rule1, mine).")
    bench.set("rule1", "mine")
    bench.menu("Reset rules")
    expect(bench.messages).to_contain_text("The setting rule1 = mine was dropped")
    expect(overrides).to_be_empty()
    expect(bench.solved().results).to_have_class("centering")


def test_a_slow_answer_is_not_shown_after_a_newer_edit(bench):
    bench.page.evaluate("""() => {
        const problems = document.querySelector("#problems");
        window.shown = "";
        new MutationObserver(() => window.shown += problems.textContent).observe(problems, {childList: true});
    }""")
    with bench.page.expect_request("**/view"):
        bench.replace("rules", "p(X+1) :- p(X). p(0).")
    bench.replace("rules", ROUGH_FIRST)
    bench.reads("d", "nora", "ines")
    assert bench.page.evaluate("window.shown") == ""


def test_pasted_text_becomes_a_draft_unless_it_is_cancelled(model, bench):
    for text, then in (("The man left.", "Cancel"), ("The woman bought a kettle. She liked it.", None)):
        bench.menu("Paste text…")
        bench.page.get_by_label("English text").fill(text)
        bench.click("Make a draft")
        if then:
            bench.click(then)
    bench.reads("2", "woman", "kettle")
    expect(bench.page.locator("#discourse-name [label=Yours] option")).to_have_text(["pasted-1"])


def test_nothing_is_clipped_and_candidates_open_at_their_row(bench):
    bench.replace("discourse", LONG_STORY)
    bench.type("rules", f"{ROUGH_FIRST} #show salience/2.")
    bench.type("discourse", "[She]{subj} showed [it]{obj} to [her]{obl} at [her]{poss} door.")
    for example, theory, label in (("bakery", "bfp", "41"), ("japanese", "wic", "d"), ("garden-path", "cot", "d")):
        bench.page.set_viewport_size(PROJECTOR)
        bench.pick("discourse-name", example)
        bench.pick("theory", f"{theory}.lp")
        bench.solved().row(label).locator("th button").click()
        for part in (bench.row(label), bench.page.locator("#candidates h2").first):
            expect(part).to_be_in_viewport()
        assert bench.page.evaluate(CLIPPED) == []
        assert bench.page.locator(".bar").bounding_box()["height"] < 45
        assert bench.page.locator("#rules .editor").bounding_box()["height"] > 170
        bench.page.set_viewport_size(TABLET)
        assert bench.page.evaluate(CLIPPED) == []

    bench.page.set_viewport_size(PROJECTOR)
    bench.pick("discourse-name", "bakery")
    bench.click("Grid")
    bench.results.locator(".grid tbody tr:last-child td:last-child").scroll_into_view_if_needed()
    for heading in ("thead th:last-child", "tbody tr:last-child th"):
        expect(bench.results.locator(heading)).to_be_in_viewport(ratio=0.9)

    bench.pick("discourse-name", "weights")
    bench.click("Compare")
    for rival in ("bfp", "raft", "sidner"):
        bench.pick("add-rival", f"{rival}.lp")
    expect(bench.results).to_contain_text("discourse_focus(1,")
    assert bench.page.evaluate(CLIPPED) == []


def test_panes_fold_and_resize_and_a_cited_rule_unfolds_its_editor(bench):
    def size(part, side):
        return bench.page.locator(part).bounding_box()[side]

    width, height = size("#editors", "width"), size("#discourse", "height")
    bench.page.locator("#column-splitter").drag_to(bench.results)
    bench.click("Rules")
    assert size("#editors", "width") > 1.4 * width
    assert size("#discourse", "height") > 1.8 * height
    bench.page.get_by_label("Editors", exact=True).uncheck()
    assert size("#results", "width") == 1280

    bench.page.get_by_label("Candidates for d").press("Enter")
    expect(bench.page.locator("#candidates")).to_contain_text("which Rule 2 prefers")
    expect(bench.page.get_by_label("Candidates for d")).to_be_focused()
    bench.results.get_by_role("button", name="rule2/transitions.lp").first.click()
    expect(bench.page.locator("#rules .cited-line")).to_be_in_viewport()
    expect(bench.page.locator("#rules .cited-line")).to_contain_text("cost(")


def test_hidden_answers_show_nowhere(bench):
    bench.type("discourse", "@expect d cb=ines")
    bench.row("d").click()
    bench.click("She = nora, her = ines")
    bench.click("the Cb")
    bench.page.get_by_label("Why").fill("cb(4, ines)")
    bench.page.get_by_label("Hide answers").check()
    bench.reads("d", "?", "?")
    assert "ines" not in bench.row("d").inner_html()
    assert not re.search(r"\bines|\bnora|two women", bench.page.locator("main").inner_text())
    bench.row("d").locator("th").click()
    bench.click("Show the transition of d")
    expect(bench.row("d").locator(".transition")).to_contain_text("rough-shift")
    expect(bench.row("d").locator(".cb")).to_have_text("?")
    expect(bench.page.locator("#candidates")).to_have_count(0)
    bench.type("discourse", "\n(e) [Ola]{subj fem} sings.")
    expect(bench.row("e")).to_contain_text("sings")
    expect(bench.row("d").locator(".transition")).to_contain_text("rough-shift")
    bench.pick("theory", "lrc.lp")
    expect(bench.results).to_contain_text("under lrc")
    expect(bench.row("d").locator(".transition")).to_have_text("?")

    for cell in ("referents", "Cb", "Cf", "transition"):
        bench.click(f"Show the {cell} of b")
    bench.click("Candidates for b")
    expect(bench.page.locator("#candidates")).to_be_visible()
    bench.click("Ask")
    expect(bench.page.get_by_label("Why")).to_be_hidden()
    bench.click("Show this tab")
    expect(bench.page.get_by_label("Why")).to_have_value("cb(4, ines)")
    bench.page.get_by_label("Hide answers").uncheck()
    expect(bench.editor("discourse")).to_contain_text("?ines")


def test_a_long_story_is_readable_on_a_laptop_and_on_paper(bench):
    bench.replace("discourse", f"{CROWDED}\n[It]{{subj}} fell.\n{LONG_STORY}")
    sentence, cb = (bench.row("3").locator(cell).bounding_box()["width"] for cell in (".text", ".cb"))
    assert sentence > 250 and sentence > 2 * cb
    for tab, words in (("Centers", "continue"), ("Readings", "Otto")):
        bench.click(tab)
        label = bench.results.locator("svg text").filter(has_text=words).first
        expect(label).to_be_in_viewport(ratio=1)
        assert label.evaluate("text => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a") >= 11.5

    bench.click("Table")
    bench.row("41").wait_for()
    bench.page.emulate_media(media="print")
    expect(bench.page.locator("#editors")).to_be_hidden()
    assert bench.page.evaluate("document.documentElement.scrollHeight") > bench.row("41").bounding_box()["y"] > 720


def test_many_theories_are_compared_by_answer_and_handed_out(bench):
    bench.type("rules", ROUGH_FIRST)
    bench.set("rule1", "gjw83")
    bench.create("New rule file…", "broken", "rules", '#include "bfp.lp".\np(X) :- not q(X).')
    bench.page.get_by_label("Added").uncheck()
    bench.click("Compare")
    for rival in ("broken.lp", "all"):
        bench.pick("add-rival", rival)
    expect(bench.results.locator("thead")).to_have_text("AnswerTheories")
    expect(bench.page.locator("#pending")).to_have_count(0)
    for words in ("bfp (yours) is the theory", "your edits of my-rules.lp, with rule1 = gjw83", "broken.lp:2"):
        expect(bench.results).to_contain_text(words)
    bench.results.locator("tbody tr").last.scroll_into_view_if_needed()
    expect(bench.results.locator("thead")).to_be_in_viewport()
    assert bench.page.evaluate(CLIPPED) == []

    def handout(form):
        bench.menu("Handout…")
        bench.page.get_by_label("Format").select_option(form)
        with bench.page.expect_download() as download:
            bench.click("Download")
        return download.value.suggested_filename, download.value.path().read_text("utf-8")

    assert "differs,bfp (yours),basic" in handout("csv")[1]
    bench.click("Table")
    for form in ("html", "latex", "latex-fragment", "markdown", "svg", "csv", "text", "json"):
        assert "rough-shift" in handout(form)[1]
    bench.page.get_by_label("Hide answers").check()
    name, text = handout("html")
    assert name == "bakery-blank.html" and "rye" in text and "shift" not in text


def test_files_that_are_opened_say_where_they_went(bench, tmp_path):
    lesson = re.search(r'title="combined.lp"\n(.*?)```', (DOCS / "tutorial.md").read_text("utf-8"), re.DOTALL)[1]
    files = {
        "combined.lp": lesson,
        "cp.lp": "#show cp/2.",
        "contra-index (1).lp": "% Mine.\n" + stock_rules()["filters/contra-index.lp"].partition("\n")[2],
        "many.ctr": "".join(f"@document d{n}\n(a) [Ann{n}]{{subj fem}} sang.\n" for n in range(17)),
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    bench.open(*(tmp_path / name for name in files))
    expect(bench.messages).to_contain_text("contra-index (1).lp takes the place of the bundled filters/contra-index.lp")
    expect(bench.results).to_contain_text("d0 under combined.lp")
    bench.pick("document", "d16")
    expect(bench.row("a")).to_contain_text("cp(1,ann16)")


def test_a_beginner_gets_a_legend_completion_remedies_and_why(bench):
    bench.click("Candidates for d")
    bench.click("the Cb")
    expect(bench.results).to_contain_text("core/backward-center.lp")
    bench.page.get_by_label("Query").fill("cp(4, E)")
    expect(bench.results.locator(".answers tbody tr")).to_have_count(1)
    bench.page.get_by_label("Possible readings").check()
    expect(bench.results.locator(".answers tbody tr")).to_have_count(2)

    for editor, typed, offer, line in (
        ("discourse", "[He]{subj ?i", "ines", "[He]{subj ?ines}"),
        ("discourse", "\n[The shop]{=", "bakery", "[The shop]{=bakery}"),
        ("discourse", "\n[Ola]{emp", "empathy", "[Ola]{empathy}"),
        ("rules", "viol", "violation", "violation"),
    ):
        bench.type(editor, typed)
        bench.page.locator(".cm-tooltip-autocomplete").get_by_role("option", name=offer).first.click()
        expect(bench.editor(editor).locator(".cm-line").last).to_have_text(line)
    bench.replace("rules", "% Nothing.")
    bench.replace("discourse", "[Ola]{sbj}\n" * 4 + "[Bo]{femm}")
    expect(bench.messages.locator(".problem .hint").last).to_contain_text("Did you mean 'fem'?")
    bench.click("Help")
    for words in ("subj obj obj2", "@gloss TEXT", "Mentions nest", "{clause:tensed}.", "cf(Utterance, Entity, Rank)"):
        expect(bench.page.locator("#legend")).to_contain_text(words, use_inner_text=True)
