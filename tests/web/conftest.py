"""Servers and browsers. Most tests share one of each, since the server keeps nothing."""

import pytest
from playwright.sync_api import expect, sync_playwright
from tools import need_program
from workbench import Bench, Server

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="module")
def chromium():
    program = need_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program,
            args=["--disable-background-networking", "--disable-gpu"],
            ignore_default_args=["--hide-scrollbars"],
        )


@pytest.fixture
def visit(chromium):
    """Opens a tab in a fresh profile. The test fails if a script raises, or the page asks for anything elsewhere."""
    faults = []
    with chromium.new_context(viewport={"width": 1280, "height": 720}) as context:
        context.set_default_timeout(60_000)

        def visit(server):
            page = context.new_page()
            page.on("pageerror", faults.append)
            page.on("request", lambda r: r.url.startswith((server.address, "blob:")) or faults.append(r.url))
            page.goto(server.address)
            return Bench(page).solved()

        yield visit
    assert faults == []


@pytest.fixture
def bench(visit, server):
    return visit(server)
