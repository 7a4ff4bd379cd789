"""A site in Chromium: what it downloads, and its answer after an edit against `serve`'s. python benchmarks/site.py

It needs the runtime, and the extra `test`.
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from discourses import long_discourse
from measure import centering, check
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "web"))
from hosting import Host
from workbench import Bench, Server

EDITS = 9
# From the page's saying that it is busy, which it does at the keystroke, until the answer is on the screen.
TIME_NEXT_ANSWER = """() => {
    const results = document.querySelector("#results");
    let started;
    window.answered = new Promise((resolve) => new MutationObserver(() => {
        if (results.ariaBusy === "true") started ??= performance.now();
        else if (started) resolve(performance.now() - started);
    }).observe(results, { attributeFilter: ["aria-busy"] }));
}"""


def visit(browser: Browser, address: str) -> Page:
    page = browser.new_page()
    page.goto(address)
    page.wait_for_selector("tr.utterance", timeout=120_000)
    return page


def milliseconds(page: Page, editor: str, text: str) -> float:
    page.evaluate(TIME_NEXT_ANSWER)
    Bench(page).replace(editor, text)
    taken = page.evaluate("answered")
    if page.locator("#problems .error").count():
        sys.exit(page.inner_text("#problems"))
    return taken


def compare(what: str, site: Page, served: Page, editor: str, texts: list[str]) -> bool:
    """The two take turns, since a shared machine changes speed. No two edits are alike."""
    pairs = [(milliseconds(site, editor, text), milliseconds(served, editor, text)) for text in texts]
    return check(what, statistics.median(ours / theirs for ours, theirs in pairs), "serve", 4)


def main(browser: Browser, host: Host, server: Server) -> bool:
    served, started = visit(browser, server.address), time.perf_counter()
    site = visit(browser, host.address)
    check("the first answer, from a host on this machine", time.perf_counter() - started, "s")
    site.evaluate("navigator.serviceWorker.ready.then(() => {})")
    met = [
        check("a first visit, from a host that compresses nothing", sum(size for _, size in host.sent) / 1e6, "MB", 12)
    ]
    for length in (25, 10):
        texts = [long_discourse(length, seed=number) for number in range(EDITS)]
        met.append(compare(f"{length} utterances, an edit of the discourse", site, served, "discourse", texts))
    rules = [f"transition_rank(rough_shift, {number})." for number in range(1, EDITS + 1)]
    return all([*met, compare("10 utterances, an edit of a rule", site, served, "rules", rules)])


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as root,
        Host(Path(root)) as host,
        Server() as server,
        sync_playwright() as driver,
    ):
        centering("site", host.folder)
        chromium = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        sys.exit(0 if main(chromium, host, server) else 1)
