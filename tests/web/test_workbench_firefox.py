"""What the page must never get wrong, once more in Firefox. Starting it is slow, so this is one visit."""

from firefox import firefox
from format_1 import FIXTURE
from tools import need_program
from workbench import CLIPPED, PROJECTOR, TABLET, Server


def test_a_stall_a_restart_two_tabs_a_download_and_small_screens(tmp_path):
    with firefox(need_program("firefox-esr", "firefox"), tmp_path) as browser, Server() as server:
        first = browser.visit(server.address)
        first.shows("#results", "The bakery")
        with server.stalled():
            first.type("discourse", "(e) [She]{subj} leaves")
        first.shows("#results", "Sheines leaves")
        with server.stopped():
            first.type("discourse", " early")
            first.shows("#messages", "does not answer")
        first.shows("#results", "leaves early")

        second = browser.visit(server.address)
        second.shows("#results", "leaves early")
        second.type("discourse", " today.")
        first.shows("#discourse", "early today.")
        first.send("browsingContext.reload", wait="complete")
        second.send("browsingContext.close")
        first.shows("#results", "leaves early today.")

        first.click("#utterance-4")
        first.shows("#candidates", "which Rule 2 prefers")
        for size in (PROJECTOR, TABLET):
            first.send("browsingContext.setViewport", viewport=size)
            assert first.value(CLIPPED) == []

        first.open(FIXTURE / "my-rules.zip")
        first.shows("#results", "echo")
