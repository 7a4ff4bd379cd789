"""The tutorial's solutions change the answers that it says they change, and no others. test_docs runs its commands."""

import shutil
from pathlib import Path

import pytest
from test_docs import BLOCK, ROOT, SOLUTIONS, TITLE

import centering_asp as ca

PAGE = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
HIRES_INES = {"job d": ("ines",)}
BUYS_FROM_BEA = {"market c": ("tom", "bea")}
OMAR_THANKS = {"market e": ("omar", "tom")}
CHANGES = {
    "no-rule1.lp": HIRES_INES,
    "reorder-rule2.lp": BUYS_FROM_BEA,
    "word-order.lp": OMAR_THANKS,
    "parallelism.lp": BUYS_FROM_BEA,
    "final-theory.lp": HIRES_INES | BUYS_FROM_BEA | OMAR_THANKS,
}


@pytest.fixture(autouse=True)
def student_files(write):
    shutil.copytree(ROOT / SOLUTIONS, SOLUTIONS)
    for block in BLOCK.finditer(PAGE):
        if (title := TITLE.search(block["info"])) and not block["info"].startswith("diff"):
            write(title[1], block["body"])


def utterances(theory):
    return {
        f"{story} {utterance.label}": utterance
        for story in ("market", "job")
        for utterance in ca.analyze(ca.read(f"{story}.ctr")[0], theory).utterances
    }


def changes(theory):
    """The referents that differ from bfp's. None may be owed to the tie-break."""
    assert not theory.warnings
    stock = utterances("bfp")
    changed = {key: found for key, found in utterances(theory).items() if found.referents != stock[key].referents}
    assert not any(found.ambiguous or stock[key].ambiguous for key, found in changed.items())
    return {key: found.referents for key, found in changed.items()}


def bfp_with(path):
    return ca.load_theory("bfp", rules=[str(path)])


def test_every_solution_is_linked_and_checked():
    assert {path.name for path in SOLUTIONS.iterdir()} == set(CHANGES)
    assert all(f"(solutions/{name})" in PAGE for name in CHANGES)


@pytest.mark.parametrize("name", CHANGES)
def test_a_solution_changes_the_answer(name):
    path = SOLUTIONS / name
    assert changes(ca.load_theory(str(path)) if name == "final-theory.lp" else bfp_with(path)) == CHANGES[name]


def test_word_order_as_a_rule_is_the_linear_setting():
    by_rule = utterances(bfp_with(SOLUTIONS / "word-order.lp"))
    by_setting = utterances(ca.load_theory("bfp", settings={"ranking": "linear"}))
    assert [found.cf for found in by_rule.values()] == [found.cf for found in by_setting.values()]


def test_the_lessons_preference_yields_to_rule_2_at_a_lower_priority(write):
    assert utterances(bfp_with("last.lp"))["market c"].referents == ("tom", "bea")
    write("last.lp", Path("last.lp").read_text(encoding="utf-8").replace("150", "50"))
    assert utterances(bfp_with("last.lp"))["market c"].referents == ("tom", "hana")


def test_parallelism_is_to_blame_in_the_last_exercise(centering):
    assert changes(ca.load_theory("combined.lp")) == HIRES_INES | BUYS_FROM_BEA
    assert "which parallelism prefers" in " ".join(
        centering("explain", "market.ctr", "e", "--theory", "combined.lp").out.split()
    )
