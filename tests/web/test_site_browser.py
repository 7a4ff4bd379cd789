"""A site in Chromium, with the real runtime. Without that these are skipped: python -m centering_asp.web.runtime"""

from pathlib import Path

import pytest
from hosting import Host
from playwright.sync_api import expect

from centering_asp.web.runtime import RUNTIME

pytestmark = pytest.mark.skipif(not RUNTIME.is_dir(), reason="the site's runtime is not built")

STORY = "[Olga]{subj fem} met [Pia]{obj fem}.\n[She]{subj ?olga} bowed.\n"
KEY = "[Quinn]{subj masc} ran.\n[Rae]{subj fem} saw [him]{obj ?quinn}.\n@expect 2 transition=retain\n"
TABLE = """rows => rows.map((row) => {
    const texts = (selector) => [...row.querySelectorAll(selector)].map((part) => part.textContent.trim());
    return [row.dataset.label, ...[".mention.open > sub", ".cb .entity", ".cf .entity", ".transition"].map(texts)];
})"""


@pytest.fixture
def host(folder):
    return Host(folder / "host")


def as_row(utterance):
    referents = sorted(mention["entity"] or "?" for mention in utterance["mentions"] if mention["open"])
    cb = [utterance["cb"]] if utterance["cb"] else []
    return [utterance["label"], referents, cb, utterance["cf"], [utterance["transition"] or "-"]]


def test_every_example_gives_the_command_lines_table(centering, host, visit):
    assert centering("site", host.folder).status == 0
    with host:
        bench = visit(host)
        for example in sorted(Path("examples").glob("*.ctr")):
            document = centering("analyze", example, "--format", "json").document
            bench.pick("discourse-name", example.stem)
            expect(bench.results).to_contain_text(document["title"])
            rows = bench.solved().results.locator("tr.utterance").evaluate_all(TABLE)
            shown = [[label, sorted(referents), *centers] for label, referents, *centers in rows]
            assert shown == [as_row(utterance) for utterance in document["utterances"]], example


def test_advice_is_underlined(centering, host, visit):
    assert centering("site", host.folder).status == 0
    with host:
        bench = visit(host)
        bench.pick("discourse-name", "garden-path")
        expect(bench.page.locator("#discourse .stumble").first).to_have_attribute("data-kind", "misleading")


def test_a_class_works_from_a_link_offline_and_through_a_runaway_rule(centering, write, host, visit):
    theory = write("odd.lp", '#include "bfp.lp".\nviolation(U, odd) :- cb(U, olga).\n')
    assert centering("site", host.folder, write("story.ctr", STORY), theory).status == 0
    with host:
        bench = visit(host)
        bench.reads("2", "pia")
        bench.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        bench.click("File ▾")
        expect(bench.page.locator("#file-menu")).to_contain_text("needs spaCy")
    large = [path for path, _ in host.sent if ".bin" in path]
    assert len(large) == len(set(large)) == 4

    bench.page.reload()
    expect(bench.page.get_by_role("progressbar")).to_be_visible()
    bench.reads("2", "pia")
    expect(bench.page.get_by_role("progressbar")).to_be_hidden()

    bench.pick("rule-file", "my-rules.lp")
    bench.replace("rules", "p(0).\np(X+1) :- p(X).")
    expect(bench.messages).to_contain_text("my-rules.lp:2:1: grounding this rule")
    expect(bench.page.locator("#rules .error-line")).to_have_text("p(X+1) :- p(X).")
    bench.replace("rules", "p(" * 9000 + "1" + ")" * 9000 + ".")
    expect(bench.messages).to_contain_text("clingo crashed")
    bench.replace("rules", "")
    bench.type("discourse", "[She]{subj} left.")
    bench.reads("3", "pia")
    assert Path(bench.download("Download rules").path()).read_bytes().startswith(b"PK")

    assert centering("site", host.folder, write("week2.ctr", KEY), "story.ctr").status == 0
    host.sent.clear()
    with host:
        bench.page.reload()
        bench.page.get_by_label("Cb of 2").fill("Quinn")
        assert "retain" not in bench.page.locator("main").inner_text()
        bench.click("Share")
        bench.page.goto(bench.page.get_by_label("Link").input_value())
        expect(bench.page.locator("#shared")).to_be_visible()
        bench.page.get_by_label("Cb of 2").fill("Quinn")
        bench.page.keyboard.press("Enter")
        expect(bench.page.locator("#tally")).to_contain_text("1 right")
        bench.click("Go to my work")
        expect(bench.page.locator("#shared")).to_have_count(0)
        bench.pick("discourse-name", "story")
        expect(bench.results).to_contain_text("left")
    assert [path for path, _ in host.sent if ".bin" in path] == []
