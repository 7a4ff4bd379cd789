"""Files on their way into the page, and out of it."""

import io
import zipfile
from pathlib import Path

import pytest
from format_1 import FIXTURE, unpack
from workbench import ROUGH_FIRST

import centering_asp as ca
from centering_asp.files import EXAMPLES
from centering_asp.web.archive import pack
from centering_asp.web.opening import Opening, open_arguments, open_uploads
from centering_asp.web.rule_folder import edited_theory, stock_rules
from centering_asp.web.workspace import OWN_RULES, Rules

STORIES = (*ca.read(FIXTURE / "studio.ctr"), *ca.read(FIXTURE / "new-pronoun.ctr"), *ca.read(EXAMPLES / "bakery.ctr"))

CONTRA_INDEX = stock_rules()["filters/contra-index.lp"].partition("\n")[2]


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def open_upload(name, data):
    return open_uploads([(name, data)])


def answers(theory):
    return [ca.analyze(story, theory).utterances for story in STORIES]


def on_the_page(opening):
    return answers(
        edited_theory(Rules(opening.theory, opening.files, opening.added, opening.settings, opening.originals))
    )


def test_a_released_zip_opens_whole(folder):
    unpack(folder)
    opening = open_upload("my-rules.zip", (FIXTURE / "my-rules.zip").read_bytes())
    assert opening.files == {name: Path("my-rules", name).read_text("utf-8") for name in (OWN_RULES, "lexicon/en.toml")}
    assert (opening.theory, opening.added, opening.settings) == ("bfp.lp", (OWN_RULES,), {"rule1": "gjw83"})
    assert on_the_page(opening) == answers(ca.load_theory("my-rules/workbench.lp"))


def test_a_download_opens_as_it_was_and_runs_on_the_command_line(folder):
    files = {"mine.lp": '#include "lrc.lp".', "a/ü b.lp": ROUGH_FIRST, "rule2/transitions.lp": "% Nothing."}
    rules = Rules("mine.lp", files, ("a/ü b.lp",), {"ranking": "possessor-first"})
    opening = open_upload("x.ZIP", pack(rules))
    originals = {"rule2/transitions.lp": stock_rules()["rule2/transitions.lp"]}
    assert opening == Opening({}, files, True, rules.theory, rules.added, rules.settings, originals)
    zipfile.ZipFile(io.BytesIO(pack(rules))).extractall()
    assert on_the_page(opening) == answers(ca.load_theory("my-rules/workbench.lp"))


def test_a_download_holds_no_two_names_that_differ_only_in_case():
    with pytest.raises(ca.InputError, match="ignores case"):
        pack(Rules(files={"lrc.lp": "% Mine.", "LRC.lp": "p."}))


def test_serve_takes_edits(centering, write):
    centering("rules", "copy", "mine")
    write("mine/rule2/transitions.lp", "% Nothing.")
    opening = open_arguments(None, "basic", [], {}, edits="mine")
    assert (opening.theory, opening.files) == ("basic.lp", {"rule2/transitions.lp": "% Nothing."})


def test_a_zip_that_was_edited_and_packed_again_loses_nothing():
    choices = '#include "bfp.lp".\r\npriority(rule1, 1).'
    files = {"x/my-rules/workbench.lp": choices, "__MACOSX/x/._a.lp": b"\xff", "x/a.ctr": "\ufeffHi."}
    opening = open_upload("x.zip", zipped(files))
    assert (opening.discourses, opening.files) == ({"a": "Hi."}, {opening.theory: choices.replace("\r", "")})


@pytest.mark.parametrize(
    ("name", "text", "file", "use"),
    [
        ("gentle.lp", "p.", "gentle.lp", "added"),
        ("basic.lp", "p.", "added/basic.lp", "added"),
        ("mine.lp", '#include "bfp.lp".', "mine.lp", "theory"),
        ("bfp.lp", '#include "bfp.lp".', "my-bfp.lp", "theory"),
        ("agreement.lp", stock_rules()["filters/agreement.lp"] + "p.", "filters/agreement.lp", None),
        ("contra-index.lp", f"% Mine now.\n{CONTRA_INDEX}", "filters/contra-index.lp", None),
        ("contra-index (1).lp", CONTRA_INDEX.replace(":-", ":- p,"), "filters/contra-index.lp", None),
        ("contra-index - Copy.lp.txt", CONTRA_INDEX[:-40], "filters/contra-index.lp", None),
        ("linear(2).lp", stock_rules()["stats/linear.lp"][1:], "stats/linear.lp", None),
        ("linear.lp", stock_rules()["ranking/linear.lp"][1:], "ranking/linear.lp", None),
        ("lrc (1).lp", stock_rules()["lrc.lp"] + "p.", "lrc.lp", "theory"),
        ("table.lp", "p.", "table.lp", "added"),
        ("my-rules (3).lp", "p.", "my-rules.lp", "added"),
        ("try-2.lp", "p.", "try-2.lp", "added"),
        ("en (1).toml", "", "lexicon/en.toml", None),
        ("LRC.lp", '#include "bfp.lp".', "my-LRC.lp", "theory"),
        ("Basic.lp", "p.", "added/Basic.lp", "added"),
        ("fr.toml", "", "lexicon/fr.toml", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_single_rule_file_finds_its_place(name, text, file, use):
    opening = open_upload(name, f"\ufeff{text}".encode())
    assert opening.files == {file: text}
    assert (opening.theory, opening.added) == (file if use == "theory" else None, (file,) if use == "added" else ())
    assert len(opening.notes) == 1


@pytest.mark.parametrize("packing", ["loose", "zip", "zip with an edit"])
def test_rule_files_that_come_together_are_all_applied(packing):
    files = {"mine.lp": '#include "lrc.lp". #include "part.lp".', "part (1).lp": "p.", "rough.lp": ROUGH_FIRST}
    uploads = [(name, text.encode()) for name, text in files.items()]
    if packing != "loose":
        edit = {"rule1/gjw95.lp": "% Nothing."} if packing == "zip with an edit" else {}
        uploads = [("x.zip", zipped({f"work/{name}": text for name, text in (files | edit).items()}))]
    opening = open_uploads([("bad.docx", b""), *uploads])
    assert (opening.theory, opening.added[-1], opening.files["part.lp"]) == ("mine.lp", "rough.lp", "p.")
    assert "part.lp" not in opening.added and len(opening.refusals) == 1


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.ctr", "[Zoë]".encode("utf-16"), "not UTF-8"),
        ("a.docx", b"", "cannot open this kind"),
        ("a.zip", b"PK", "damaged"),
        ("a.zip", zipped({"a.txt": ""}), "has no .lp"),
        ("a.zip", zipped({"a.lp": "", "../b.lp": ""}), "cannot name a rule file"),
        ("a.zip", zipped({"a.lp": " " * 10_000_001}), "over the limit"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_cause(name, data, message):
    opening = open_upload(name, data)
    assert message in opening.refusals[0] and not opening.files


@pytest.mark.parametrize(
    ("theory", "rules"),
    [
        ("my-rules/workbench.lp", []),
        ("alone/final-theory.lp", ["alone/handover.lp"]),
        ("own/theory.lp", ["own/basic.lp"]),
    ],
)
def test_serve_gives_the_page_the_theory_that_analyze_runs(write, folder, theory, rules):
    unpack(folder)
    write("own/theory.lp", '#include "../my-rules/bfp.lp".')
    write("own/basic.lp", "setting(ranking, linear).")
    opening = open_arguments(None, theory, rules, {"Rule2": "cheap"})
    assert on_the_page(opening) == answers(ca.load_theory(theory, rules=rules, settings={"rule2": "cheap"}))


def test_serve_sets_the_language_and_a_corpus_opens_either_way(write):
    assert open_arguments(write("a.ctr", "@language en\n[Ann]"), None, [], {}, "de").discourses == {
        "a": "@language de\n[Ann]"
    }
    row = "1\tAnn\tAnn\tPROPN\t_\t_\t0\troot\t_\tEntity=(e1-person-1)\n"
    for opening in (open_arguments(write("b.conllu", row), None, [], {}), open_upload("b.conllu", row.encode())):
        assert ca.parse(opening.discourses["b"])[0].lines[0].text == "Ann"


def test_every_document_of_a_corpus_opens(write):
    row = "1\tAnn\tAnn\tPROPN\t_\t_\t0\troot\t_\tEntity=(e1-person-1)\n\n"
    corpus = "".join(f"# newdoc id = d{number}\n{row}" for number in range(17))
    for opening in (open_arguments(write("b.conllu", corpus), None, [], {}), open_upload("b.conllu", corpus.encode())):
        assert list(opening.discourses) == [f"d{number}" for number in range(17)]


def test_serve_opens_files_with_mistakes(write):
    opening = open_arguments(write("a.ctr", "[oops"), None, [write("b.lp", "oops(")], {})
    assert (opening.discourses, opening.files) == ({"a": "[oops"}, {"b.lp": "oops("})
