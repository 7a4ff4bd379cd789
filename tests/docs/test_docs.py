"""Runs the examples in README.md and docs/, each page from top to bottom in a scratch folder of its own.

    ```console                 Each `$ centering ...` must print what follows it, warnings and errors included.
                               Commands may be joined by |. A line `...` stands for any lines,
                               but not for an error.
    ```KIND title="name.lp"    The block is written to that file.
    ```diff title="name.lp"    That file is edited: the `-` lines, which it must hold once, give way to the `+` lines.
    ```pycon                   A doctest. Names carry over to the page's later blocks.

Any other block, such as ```sh, is not run. The folder starts with examples/ and docs/solutions/.
"""

import doctest
import re
import shlex
import shutil
import textwrap
from itertools import groupby
from pathlib import Path

import pytest
from tools import need_model

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SOLUTIONS = Path("docs", "solutions")
BLOCK = re.compile(r"^( *)(?P<fence>`{3,})(?P<info>[^`\n]*)\n(?P<body>.*?)^\1(?P=fence) *$", re.M | re.S)
TITLE = re.compile(r'title="([^"]+)"')
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.M)


def fits(shown, printed):
    lines = [line.rstrip() for line in shown.strip("\n").splitlines()]
    pattern = "".join(r"(?:.*\n)*" if line.strip() == "..." else re.escape(line) + "\n" for line in lines)
    return re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in printed.strip("\n").splitlines()))


def run_line(line, centering):
    """What a terminal would show, and the exit status."""
    words = shlex.split(line.replace("\\\n", " "))
    commands = [list(command) for is_pipe, command in groupby(words, "|".__eq__) if not is_pipe]
    piped = shown = ""
    for command in commands:
        assert command[0] == "centering", f"a console block runs only centering; use ```sh for: {line}"
        status, piped, err = centering(*command[1:], stdin=piped, merged=command is commands[-1])
        shown += err
    return shown + piped, status


def edited(text, diff):
    """The text after the edit, or None if the lines to be replaced are not there exactly once."""
    old, new = ("".join(f"\n{line[1:]}" for line in diff.splitlines() if line[:1] != other) + "\n" for other in "+-")
    text = f"\n{text}"
    return text.replace(old, new)[1:] if text.count(old) == 1 else None


def check_page(text, name, centering, write):
    """Yields a report for each example that does not do what the page says."""
    names = {}
    for block in BLOCK.finditer(text):
        body, number = textwrap.dedent(block["body"]), text.count("\n", 0, block.start()) + 1
        kind = block["info"].partition(" ")[0]
        title = TITLE.search(block["info"])
        if title and kind == "diff":
            if (after := edited(Path(title[1]).read_text(encoding="utf-8"), body)) is None:
                yield f"{name}:{number}: {title[1]} does not hold the lines to be replaced exactly once\n{body}"
            else:
                write(title[1], after)
        elif title:
            write(title[1], body)
        elif kind == "console":
            before, *parts = COMMAND.split(body)
            assert not before.strip(), f"{name}:{number}: a console block starts with $"
            for line, shown in zip(parts[::2], parts[1::2], strict=True):
                printed, status = run_line(line, centering)
                hides_an_error = status > 1 and "error:" not in shown
                if hides_an_error or not fits(shown, printed):
                    yield f"{name}:{number}: $ {line}\n--- the page shows\n{shown}--- it prints\n{printed}"
        elif kind == "pycon":
            test, reports = doctest.DocTestParser().get_doctest(body, names, name, name, number), []
            doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(
                test, out=reports.append, clear_globs=False
            )
            names = test.globs
            yield from reports


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_tells_the_truth(page, centering, write):
    if page.name in ("annotate.md", "formats.md"):
        need_model()
    shutil.copytree(ROOT / SOLUTIONS, SOLUTIONS)
    if reports := list(check_page(page.read_text(encoding="utf-8"), page.name, centering, write)):
        pytest.fail("\n".join(reports), pytrace=False)


@pytest.mark.parametrize(
    ("block", "wrong"),
    [
        ("console\n$ centering examples bakery | centering analyze -\nThe bakery (bfp)\n...", 0),
        ("console\n$ centering examples bakery | centering analyze -\nThe bakery (bfp)", 1),
        ("console\n$ centering analyze examples/bakery.ctr\n...\nThe butcher", 1),
        ("console\n$ centering analyze nowhere.ctr\n...", 1),
        ("pycon\n>>> 1 + 1\n3", 1),
        ("sh\n$ centering nonsense", 0),
    ],
)
def test_the_checker_notices_a_wrong_example(block, wrong, centering, write):
    assert len(list(check_page(f"```{block}\n```\n", "page", centering, write))) == wrong


@pytest.mark.parametrize(
    ("before", "after", "wrong"),
    [("a.\nb.\n", "a.\nc.\n", 0), ("ab.\n", "ab.\n", 1), ("b.\na.\nb.\n", "b.\na.\nb.\n", 1)],
)
def test_the_checker_follows_an_edit_only_where_it_fits(before, after, wrong, centering, write):
    page = f'```diff title="{write("mine.lp", before)}"\n-b.\n+c.\n```\n'
    assert len(list(check_page(page, "page", centering, write))) == wrong
    assert Path("mine.lp").read_text(encoding="utf-8") == after
