"""The page says only what is true, and can be taught from. In Chromium."""

from playwright.sync_api import expect
from workbench import CLIPPED, LONG_STORY, PROJECTOR, ROUGH_FIRST, TABLET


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


def test_an_assumption_follows_its_mention_or_is_dropped_alone(bench):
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
    expect(bench.messages).to_contain_text("The assumption She = ruth was dropped")
    expect(bench.page.locator("#assumptions .chip")).to_have_text(["(3) She = ruth ×"])
    expect(bench.solved().row("3")).to_contain_text("is assumed")


def test_the_pickers_override_the_rules_only_in_plain_sight(bench):
    overrides, ranking = bench.page.locator("#overrides"), bench.page.locator("[name=ranking]")
    bench.set("ranking", "linear")
    expect(overrides).to_have_text("ranking = linear ×")
    bench.set("ranking", "grammatical")
    expect(overrides).to_be_empty()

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


def test_a_beginner_gets_a_legend_completion_hidden_answers_and_why(bench):
    bench.page.get_by_label("Hide answers").check()
    bench.reads("d", "?", "?")
    assert "ines" not in bench.row("d").inner_html()
    bench.click("Show the transition of d")
    expect(bench.row("d").locator(".transition")).to_have_text("smooth-shift")
    expect(bench.row("d").locator(".cb")).to_have_text("?")
    bench.click("Grid")
    bench.click("Show this tab")
    expect(bench.results.locator(".grid")).to_be_visible()
    bench.click("Table")

    bench.click("Candidates for d")
    bench.click("the Cb")
    expect(bench.results).to_contain_text("core/backward-center.lp")
    bench.page.get_by_label("Query").fill("cp(4, E)")
    expect(bench.results.locator(".answers tbody tr")).to_have_count(1)
    bench.page.get_by_label("Possible readings").check()
    expect(bench.results.locator(".answers tbody tr")).to_have_count(2)

    for editor, typed, offer, line in (
        ("discourse", "[Ola]{emp", "empathy", "[Ola]{empathy}"),
        ("rules", "viol", "violation", "violation"),
    ):
        bench.type(editor, typed)
        bench.page.locator(".cm-tooltip-autocomplete").get_by_role("option", name=offer).first.click()
        expect(bench.editor(editor).locator(".cm-line").last).to_have_text(line)
    bench.click("Help")
    for words in ("subj obj obj2", "@gloss TEXT", "cf(Utterance, Entity, Rank)"):
        expect(bench.page.locator("#legend")).to_contain_text(words, use_inner_text=True)
