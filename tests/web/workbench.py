"""A running `centering serve`, and what a user does on its page."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

ROUGH_FIRST = "transition_rank(rough_shift, 5)."
# 1280 by 720 at 150%, and a tablet.
PROJECTOR, TABLET = {"width": 853, "height": 480}, {"width": 820, "height": 1100}
# The text of whatever in the analysis reaches past its cell or the pane, or makes the page scroll sideways.
CLIPPED = """(() => {
    const pane = document.querySelector("#results"), edge = pane.getBoundingClientRect().left + pane.clientWidth;
    const isClipped = (box) => box.getBoundingClientRect().right > edge + 1 || box.scrollWidth > box.clientWidth + 1;
    const parts = [...pane.querySelectorAll("tbody td, tbody th, .wide, li, button")].filter(isClipped);
    const frames = [pane, document.documentElement].filter((frame) => frame.scrollWidth > frame.clientWidth);
    return [...parts, ...frames].map((part) => part.textContent.trim().slice(0, 60));
})()"""
LONG_STORY = "".join(
    f"[Wilhelmina]{{subj fem}} lent [the harbourmaster's barometer number {n}]{{obj neut}} to [Philippa]{{obl fem}}.\n"
    "[She]{subj} thanked [her]{obj}.\n"
    for n in range(20)
)


class Server:
    def __init__(self, *arguments, environment=None):
        self._arguments, self._environment, self.port = arguments, environment, 0

    def __enter__(self):
        command = [sys.executable, "-m", "centering_asp", "serve", "--no-browser", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [*command, *map(str, self._arguments)], stderr=subprocess.PIPE, encoding="utf-8", env=self._environment
        )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", line := self.process.stderr.readline())
        assert found, line
        self.address, self.port = found[0], int(found[1])
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.complaints = self.process.communicate(timeout=30)[1]

    @contextmanager
    def stopped(self):
        self.__exit__()
        yield
        self.__enter__()

    @contextmanager
    def stalled(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)


class Bench:
    def __init__(self, page):
        self.page = page
        self.results, self.messages = page.locator("#results"), page.locator("#messages")

    def solved(self):
        expect(self.results).to_have_attribute("aria-busy", "false")
        return self

    def row(self, label):
        return self.results.locator(f'tr.utterance[data-label="{label}"]')

    def reads(self, label, *referents):
        expect(self.row(label).locator(".mention.open > sub")).to_have_text(list(referents))

    def editor(self, name):
        return self.page.locator(f"#{name} .cm-content")

    def type(self, editor, text):
        self.editor(editor).press("Control+End")
        self.page.keyboard.type(text)

    def replace(self, editor, text):
        self.editor(editor).press("Control+A")
        self.page.keyboard.insert_text(text)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def menu(self, command):
        self.click("File ▾")
        self.click(command)

    def create(self, command, name, editor, text):
        self.menu(command)
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.keyboard.press("Enter")
        self.replace(editor, text)

    def download(self, command):
        with self.page.expect_download() as download:
            self.menu(command)
        return download.value

    def open(self, *paths):
        with self.page.expect_file_chooser() as chooser:
            self.menu("Open…")
        chooser.value.set_files(paths)

    def pick(self, picker, value):
        self.page.select_option(f"#{picker}", value)

    def set(self, name, value):
        self.click("Settings ▾")
        self.page.get_by_label(name, exact=True).select_option(value)
        self.page.keyboard.press("Escape")
