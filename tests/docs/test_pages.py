"""The manual's links lead somewhere, and its commands suit Windows PowerShell."""

import re
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from test_docs import PAGES, ROOT

every_page = pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "rules" / "README.md"], ids=lambda page: page.relative_to(ROOT).as_posix()
)


def blocks(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def spans(page):
    return [span for block in blocks(page) for span in block.children or ()]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = blocks(page)
    headings = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = unquote(link).partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@every_page
def test_links_lead_somewhere(page):
    links = {span.attrs.get("href") or span.attrs["src"] for span in spans(page) if span.type in ("link_open", "image")}
    assert [link for link in links if "://" not in link and not leads_somewhere(page, link)] == []


@every_page
def test_no_command_redirects_or_pipes(page):
    code = [token.content for token in blocks(page) + spans(page) if token.type in ("fence", "code_inline")]
    assert re.findall(r"^(?:\$ )?(?:centering|udapy) .* [<>|] .*", "\n".join(code), re.M) == []
