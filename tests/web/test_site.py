"""What `centering site` publishes. None of this needs the real runtime, or a browser."""

import gzip
import io
import json
import re
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from centering_asp.files import EXAMPLES
from centering_asp.web import runtime
from centering_asp.web.requests import answer

KEY = """# The trap: most will say Edda.
@title The pond
@meta note (c) is a smooth shift
(a) [Edda]{subj fem} dug [a pond]{obj neut}.
(b) [Runa]{subj fem} helped [her]{obj,?edda}. Why?
(c) [She]{subj ?runa} sent [the digger]{obj ?edda} [a bill]{obj2 neut}.
  @EXPECT c cb=runa transition=smooth-shift
"""
SHEET = """@title The pond
(a) [Edda]{subj fem} dug [a pond]{obj neut}.
(b) [Runa]{subj fem} helped [her]{obj,?}. Why?
(c) [She]{subj ?} sent [the digger]{obj ?} [a bill]{obj2 neut}.
"""
STORY = "# Note the name.\n[Olga]{subj fem} sang.\n[She]{subj ?olga} bowed.\n"
THEORY = '#include "bfp.lp".\n'
# As a Web Worker runs it: from the site's own archive, with only the runtime's libraries, and nothing on the side.
AS_IN_A_BROWSER = """
import _thread, json, os, subprocess, sys, threading
def refuse(*_, **__): raise AssertionError("a browser has no threads and no processes")
threading.Thread.start = _thread.start_new_thread = subprocess.Popen.__init__ = os.fork = refuse
allowed = {*sys.stdlib_module_names, *sys.argv[1:], "centering_asp", "clingo", "_cffi_backend", "attr"}
class Only:
    def find_spec(name, path, target=None):
        if name.partition(".")[0] not in allowed: raise ModuleNotFoundError(name, name=name)
sys.meta_path.insert(0, Only)
from centering_asp import runner
from centering_asp.web import in_browser
assert in_browser.__file__.startswith(os.getcwd())
runner.HAS_PROCESSES, watched = False, []
in_browser.start(lambda seconds, overrun: watched.append(overrun), lambda: None)
replies = [in_browser.reply_to(route, json.dumps(body).encode()) for route, body in json.load(sys.stdin)]
json.dump([[[reply.status, reply.body.decode("latin-1")] for reply in replies], watched], sys.stdout)
"""


@pytest.fixture
def site(centering, write):
    write("runtime/versions.txt", runtime.VERSIONS)
    return lambda *arguments, folder="public": centering("site", folder, *arguments, "--runtime", "runtime")


def start():
    return json.loads(Path("public/start").read_bytes())


def published():
    """Every file, unpacked."""
    files = runtime.files_in(Path("public"))
    return b"".join([*files.values(), gzip.decompress(files["package.bin"])]).decode(errors="replace")


def test_the_pages_python_needs_no_threads_processes_or_other_libraries(site):
    assert site().status == 0
    zipfile.ZipFile(io.BytesIO(gzip.decompress(Path("public/package.bin").read_bytes()))).extractall("unpacked")
    views = [{"name": path.stem, "text": path.read_text(encoding="utf-8")} for path in sorted(EXAMPLES.glob("*.ctr"))]
    busy = {"name": "a", "text": STORY, "query": "cb(U, E)", "why": "cb(2, _)", "rivals": ["lrc.lp"], "selected": "2"}
    busy |= {"others": {"b": STORY}, "rules": {"files": {"my-rules.lp": "\np(X+1) :- p(X), X < 3. p(0)."}}}
    views += [busy | {"tab": tab} for tab in ("table", "centers", "grid", "readings", "ask", "compare")]
    questions = [*(("view", view) for view in views), ("tokens", ["[Ann]{subj}"])]
    libraries = [pin.partition("=")[0].replace("-", "_") for pin in runtime.LIBRARIES]
    command = [sys.executable, "-c", AS_IN_A_BROWSER, *libraries]
    done = subprocess.run(command, input=json.dumps(questions), cwd="unpacked", text=True, capture_output=True)
    assert done.stderr == ""
    replies, watched = json.loads(done.stdout)
    assert replies == [[200, answer(route, json.dumps(body).encode(), {}).body.decode()] for route, body in questions]
    assert all(json.loads(body)["html"] for _, body in replies[:-1])
    assert "took longer than the limit" in watched[0]


def test_the_runtime_has_versions_that_the_package_allows():
    from packaging.requirements import Requirement

    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = dict(pin.split("==") for pin in runtime.LIBRARIES) | {"clingo": runtime.CLINGO}
    needed = [need for need in map(Requirement, project["dependencies"]) if not need.marker]
    assert [need.name for need in needed if not need.specifier.contains(pins.get(need.name, "0"))] == []


@pytest.mark.parametrize("naming", [["key.ctr"], ["--exercise", "key.ctr"], ["key.ctr", "--exercise", "./key.ctr"]])
def test_an_exercise_is_published_without_its_answers(site, write, naming):
    write("key.ctr", KEY.replace("\n", "\r\n"))
    outcome = site(write("story.ctr", STORY), *naming)
    assert "Discourses: story\nExercises, without their answers and comments: key\n" in outcome.out
    assert start()["opening"]["discourses"] == {"story": STORY, "key": SHEET}
    assert start()["opening"]["exercises"] == ["key"]
    assert not re.search(r"The trap|\?runa|cb=runa|\(c\) is a smooth", published())


def test_writing_again_leaves_no_old_answers_and_keeps_other_files(site, write):
    site(write("story.ctr", STORY))
    write("public/CNAME", "course.example")
    assert "?olga" in published()
    assert site("--exercise", "story.ctr").status == 0
    assert "?olga" not in published()
    assert Path("public/CNAME").exists()


def test_no_twin_gives_an_exercise_away(site, write):
    site("--exercise", write("week1.ctr", Path("examples/bakery.ctr").read_bytes()))
    assert {"week1", "tie"} <= start()["examples"].keys()
    assert "asks [her]{obj ?nora}" not in published()
    twin = site(write("solved.ctr", STORY), "--exercise", write("task.ctr", STORY.replace("?olga", "")))
    assert "'solved' would give away the exercise 'task'" in twin.err


@pytest.mark.parametrize(
    ("text", "message"),
    [("[She]{subj ?olga left.\n", "never closed"), ("[She]{subj} left. # Olga\n", "students would see this")],
)
def test_an_exercise_whose_answers_cannot_be_told_is_refused(site, write, text, message):
    outcome = site("--exercise", write("task.ctr", text))
    assert (outcome.status, message in outcome.err, Path("public").exists()) == (2, True, False)


def test_theories_and_edits_are_published_with_only_what_they_load(site, centering, write):
    write("course/gentle.lp", THEORY + '#include "part.lp".\n% The answer is in "private/solution.lp".\n')
    write("course/part.lp", "transition_rank(rough_shift, 5).\n")
    write("course/private/solution.lp", "secret.\n")
    write("course/strict.lp", THEORY)
    centering("rules", "edit", "transitions/table", "edits")
    table = Path("edits/transitions/table.lp")
    table.write_text(table.read_text(encoding="utf-8") + "% ours\n", encoding="utf-8")
    assert site("course", "edits", "--set", "rule1=off").status == 0
    opening = start()["opening"]
    assert set(opening["files"]) == {"gentle.lp", "part.lp", "strict.lp", "transitions/table.lp"}
    assert (opening["theory"], opening["settings"]) == ("gentle.lp", {"rule1": "off"})
    assert list(opening["originals"]) == ["transitions/table.lp"]
    site("course", "--theory", "lrc")
    assert start()["opening"]["theory"] == "lrc.lp"


@pytest.mark.parametrize(
    ("place", "arguments", "message"),
    [
        ("a/story.ctr", ["b/story.ctr"], "names a file"),
        ("a", [], "has other files in it"),
        ("public", ["a/story.ctr", "b/story.ctr"], "another discourse is named 'story'"),
        ("public", ["a/mine.lp", "b/mine.lp"], "second, different mine.lp"),
        ("public", ["part.lp"], "use --rules"),
        ("public", ["notes.docx"], "cannot take this"),
        ("public", ["nowhere.ctr"], "cannot read the file"),
        ("public", ["--exercise", "part.lp"], "must be a discourse"),
        ("public", ["--set", "rule1=of"], "rule1"),
    ],
)
def test_what_cannot_be_published_is_refused(site, write, place, arguments, message):
    files = {"a/story.ctr": STORY, "b/story.ctr": STORY, "a/mine.lp": THEORY, "b/mine.lp": THEORY + "b."}
    for name, text in (files | {"part.lp": "a.", "notes.docx": ""}).items():
        write(name, text)
    outcome = site(*arguments, folder=place)
    assert outcome.status == 2
    assert message in outcome.err
    assert not list(Path().rglob("index.html"))


def test_a_key_inside_the_sites_folder_is_refused(site, write):
    site()
    assert "inside the site's folder" in site(write("public/key.ctr", KEY)).err


@pytest.mark.parametrize("place", ["nowhere", "older"])
def test_a_missing_runtime_says_how_to_get_it(centering, write, place):
    write("older/versions.txt", "clingo==5.8.0")
    outcome = centering("site", "public", "--runtime", place)
    assert (outcome.status, Path("public").exists()) == (2, False)
    assert "python -m centering_asp.web.runtime" in outcome.err
