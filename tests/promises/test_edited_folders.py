"""Folders and zips that a release stored: unchanged files give way to today's, and edits stay."""

import shutil
import zipfile
from pathlib import Path

import pytest

import centering_asp as ca
from centering_asp.solve.theories import rule_set
from centering_asp.theory import migration
from centering_asp.theory.library import bundled_theories
from centering_asp.web.opening import open_uploads
from centering_asp.web.rule_folder import edited_theory
from centering_asp.web.workspace import Rules

RELEASES = Path(migration.__file__).parent / "releases"
SHAVING = "[Cy]{subj masc} met [Bo]{obj masc}.\n[Cy]{subj} tried [to shave [him]{obj}]{clause:untensed}."
THANKS = """[Una]{subj fem} paid [Vic]{obj masc} for [a lamp]{obl neut}.
[Vic]{subj} wrapped [the lamp]{obj} for [Una]{obl}."""
GREETING = "[Una]{subj fem} met [Wren]{obj fem}.\n[She]{subj} hugged [her]{obj}."
WAVING = "[Una]{subj fem} met [Wren]{obj fem}.\n[She]{subj} waved."
FRONTED = "[Vic]{obj masc}, [Una]{subj fem} likes."
SOLO = "[Una]{subj fem} sang.\n[She]{subj} praised [her]{obj}."
NEW_WORD = "[Una]{subj fem} met [Vic]{obj masc}.\n[Thon]{subj} waved."

# For each file: the words to replace, their replacement, a story, and what then holds of its last utterance.
EDITS = {
    "core/backward-center.lp": ("Higher < Rank", "Higher > Rank", THANKS, lambda last: last.cb == "lamp"),
    "ranking/grammatical.lp": ("role_rank(subj, 1", "role_rank(subj, 9", THANKS, lambda last: last.cb == "vic"),
    "transitions/table.lp": ("(continue, 10", "(continue, 99", GREETING, lambda last: last.transition == "retain"),
    "rule2/transitions.lp": ("rule2, Rank", "rule2, -Rank", GREETING, lambda last: last.transition == "retain"),
    "search/previous-cf.lp": ("Entity, Rank).", "Entity, Rank), Rank > 1.", WAVING, lambda u: u.cb == "wren"),
    "filters/agreement.lp": ("agreement, gender; ", "", "[Vic]{subj masc} sang.\n[She]{subj} left.", lambda u: u.cb),
    "filters/contra-index.lp": (
        "argument(Right, Clause),",
        "argument(Right, Clause), 1 = 0,",
        SOLO,
        lambda u: u.cf == ("una",),
    ),
    "bfp.lp": (
        "one_step(previous_cf).",
        "one_step(previous_cf). setting(ranking, linear).",
        FRONTED,
        lambda u: u.cp == "vic",
    ),
    "lexicon/en.toml": ('"he", "him"', '"thon", "he", "him"', NEW_WORD, lambda last: last.cb == "vic"),
}


@pytest.fixture(params=["format-1", "format-2"])
def stored(request, folder):
    shutil.unpack_archive(RELEASES / f"{request.param}.zip", "mine")
    return Path("mine")


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8", newline="\r\n")


def last(story, theory):
    return ca.analyze(ca.parse(story)[0], theory).utterances[-1]


def on_the_page(stored):
    opening = open_uploads([("mine.zip", Path(shutil.make_archive("mine", "zip", ".", stored)).read_bytes())])
    assert len(opening.files) == 1
    # The browser's storage of format 2 has no originals.
    return [edited_theory(Rules(files=opening.files, originals=known)) for known in (opening.originals, {})]


def test_an_unchanged_copy_is_the_bundled_rules(stored):
    for name in (info.name for info in bundled_theories() if (stored / f"{info.name}.lp").exists()):
        theory = ca.load_theory(stored / f"{name}.lp")
        assert (rule_set(theory).assembly.is_bundled, theory.warnings) == (True, ())
    assert last(SHAVING, ca.load_theory(stored / "bfp.lp")).mentions[-1].entity == "bo"


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_stays_and_later_fixes_arrive(name, stored):
    old, new, story, holds = EDITS[name]
    change(stored / name, old, new)
    for theory in (ca.load_theory(stored / "bfp.lp"), ca.load_theory(edits=stored), *on_the_page(stored)):
        assert holds(last(story, theory))
        assert last(SHAVING, theory).mentions[-1].entity == "bo"
        assert [warning.code for warning in theory.warnings] in ([], ["outdated-edit"])


def test_a_rule_that_has_moved_is_withdrawn_where_it_is_now(folder):
    shutil.unpack_archive(RELEASES / "format-1.zip", "mine")
    change(Path("mine/core/centers.lp"), "cf(Utterance, Entity, 1).", "cf(Utterance, Entity, 2).")
    theory = ca.load_theory("mine/bfp.lp")
    assert last(THANKS, theory).cp == "lamp"
    (step, *_) = ca.why(ca.parse(THANKS)[0], "cp(2, _)", theory).steps
    assert (step.file, step.line) == (str(Path("mine/core/centers.lp")), 16)


def test_a_rule_that_both_have_changed_gets_our_new_conditions(folder):
    shutil.unpack_archive(RELEASES / "format-1.zip", "mine")
    change(Path("mine/filters/agreement.lp"), "open(Mention), marks(", "open(Mention), role(Mention, obj), marks(")
    theory = ca.load_theory(edits="mine")
    assert last("[Vic]{subj masc} sang.\n[She]{subj} left.", theory).cb == "vic"
    assert last("[The cook]{subj com} sang.\n[Vic]{subj masc} met [her]{obj}.", theory).cb == "cook"


def test_an_outdated_edit_is_named_once(centering, folder):
    shutil.unpack_archive(RELEASES / "format-1.zip", "mine")
    change(Path("mine/core/backward-center.lp"), "Higher < Rank", "Higher > Rank")
    outcome = centering("compare", "examples/bakery.ctr", "--theory", "bfp,basic,lrc", "--edits", "mine")
    assert (outcome.status, outcome.err.count("warning:")) == (0, 1)
    assert "the bundled core/backward-center.lp has changed since" in outcome.err
    shown = centering("rules", "diff", "mine").out
    assert shown.count("Higher > Rank") == 1 and "The bundled core/backward-center.lp has changed" in shown


def test_an_edit_that_cannot_be_carried_over_names_the_file_and_the_remedy(centering, folder):
    shutil.unpack_archive(RELEASES / "format-1.zip", "mine")
    change(Path("mine/core/candidates.lp"), "First < Second", "First > Second")
    outcome = centering("analyze", "examples/bakery.ctr", "--theory", "mine/bfp.lp")
    assert outcome.status == 2
    assert outcome.err.startswith(f"{Path('mine/core/candidates.lp')}: error: this edit cannot be carried over")
    assert "centering rules edit core/candidates.lp mine" in outcome.err
    assert "First > Second" in centering("rules", "diff", "mine").out


def test_every_file_of_a_release_is_still_bundled_and_takes_an_added_rule(stored):
    for path in stored.rglob("*/*.lp"):
        if path.name != "order.lp":
            path.write_text(f'{path.read_text(encoding="utf-8")}\nlabel(mine, "mine").', encoding="utf-8")
    for name in ("bfp", "cot", "s-list", "wic"):
        theory = ca.load_theory(name, edits=stored)
        assert {warning.code for warning in theory.warnings} <= {"outdated-edit", "lost-in-outline"}
        assert last(SHAVING, theory) == last(SHAVING, name)
    with zipfile.ZipFile(RELEASES / "format-2.zip") as release:
        assert {
            name for name in release.namelist() if name.endswith((".lp", ".toml"))
        } <= migration.bundled_files().keys()


def test_an_old_theory_keeps_an_edited_file_that_it_alone_includes(folder):
    shutil.unpack_archive(RELEASES / "format-1.zip", "mine")
    change(Path("mine/core/centering.lp"), '#include "../filters/agreement.lp".', "")
    opening = open_uploads([("mine.zip", Path(shutil.make_archive("mine", "zip", ".", "mine")).read_bytes())])
    for theory in (
        ca.load_theory("mine/bfp.lp"),
        edited_theory(Rules(files=opening.files, originals=opening.originals)),
    ):
        assert last("[Vic]{subj masc} sang.\n[She]{subj} left.", theory).cb == "vic"
