"""Results reach their file whole or not at all, and a stream that fails is named."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import click
import psutil
import pytest
from treebank import KILN, conllu

from centering_asp import cli
from centering_asp.cli import console

BAKERY, GERMAN = "examples/bakery.ctr", "examples/german.ctr"
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, ulimit and /proc")


def in_a_shell(line):
    line = line.replace("centering", f"{sys.executable} -m centering_asp")
    return subprocess.run(["sh", "-c", line], capture_output=True, text=True, timeout=60, check=False)


def commands(group):
    context = click.Context(group)
    for command in (group.get_command(context, name) for name in group.list_commands(context)):
        yield from commands(command) if isinstance(command, click.Group) else [command]


def test_every_command_that_prints_a_result_takes_output():
    without = [c.name for c in commands(cli.centering) if not any("--output" in option.opts for option in c.params)]
    assert sorted(without) == ["copy", "edit", "serve", "site"]


@pytest.mark.parametrize("arguments", [("analyze", GERMAN), ("export", GERMAN), ("examples", "german")])
def test_the_file_holds_what_would_be_printed(centering, arguments):
    assert centering(*arguments, "--output", "out.txt") == (0, "", "")
    assert Path("out.txt").read_bytes().decode() == centering(*arguments).out


@pytest.mark.parametrize(("name", "form"), [("a.tex", "latex"), ("a.MD", "markdown"), ("a.json", "json")])
def test_the_suffix_chooses_the_format_unless_one_is_given(centering, name, form):
    centering("analyze", BAKERY, "-o", name)
    assert Path(name).read_text(encoding="utf-8") == centering("analyze", BAKERY, "--format", form).out
    centering("analyze", BAKERY, "-o", name, "--format", "text")
    assert Path(name).read_text(encoding="utf-8") == centering("analyze", BAKERY).out


def test_a_csv_file_tells_excel_its_encoding(centering):
    centering("analyze", GERMAN, "-o", "table.csv")
    assert Path("table.csv").read_bytes().decode() == "\ufeff" + centering("analyze", GERMAN, "--format", "csv").out


@pytest.mark.parametrize(
    ("file", "output", "message"),
    [
        ("missing.ctr", "old.txt", "cannot read"),
        ("old.ctr", "./old.ctr", "would replace this input"),
        ("old.ctr", "table.pdf", "cannot write a .pdf"),
        ("old.ctr", "table.ctr", "cannot write a .ctr"),
        ("old.ctr", "nowhere/new.txt", "no such folder"),
    ],
)
def test_a_mistake_loses_nothing(centering, write, file, output, message):
    write("old.ctr", "[Ada]{subj} rows.")
    status, _, err = centering("analyze", file, "--output", output)
    assert (status, message in err) == (2, True)
    assert Path("old.ctr").read_text(encoding="utf-8") == "[Ada]{subj} rows."


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("examples tie", "story.ctr"),
        ("examples tie", "story.txt"),
        ("rules show bfp", "mine.lp"),
        (f"export {BAKERY}", "mine.lp"),
        (f"analyze {BAKERY} --blank", "sheet.csv"),
        (f"analyze {BAKERY} --format csv", "ann.lp.txt"),
    ],
)
def test_what_may_have_been_edited_is_replaced_only_by_force(command, file, centering, write):
    arguments = [*command.split(), "-o", write(file, "% Corrected.")]
    refused = centering(*arguments)
    assert (refused.status, "--force" in refused.err, Path(file).read_text()) == (2, True, "% Corrected.")
    assert centering(*arguments, "--force").status == 0 and Path(file).read_text("utf-8") != "% Corrected."
    assert centering(*arguments).status == 0


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("evaluate examples", BAKERY),
        (f"analyze {BAKERY} --theory mine/theory.lp", "mine/part.txt"),
        (f"analyze {BAKERY} --edits mine", "mine/lexicon/en.toml"),
        (f"check {BAKERY} --theory mine", "mine/theory.lp"),
    ],
)
def test_an_input_that_is_not_named_is_not_replaced(command, file, centering, write):
    write("mine/theory.lp", '#include "bfp.lp".\n#include "part.txt".')
    write("mine/part.txt", "priority(rule1, 450).")
    write("mine/lexicon/en.toml", "relatives = []")
    before = Path(file).read_bytes()
    outcome = centering(*command.split(), "--format", "json", "--force", "-o", file)
    assert (outcome.status, "would replace this input" in outcome.err, Path(file).read_bytes()) == (2, True, before)


@pytest.mark.parametrize(
    ("command", "file"),
    [("convert", "x.json"), ("fit", "x.json"), ("export", "x.html"), ("coherence train", "x.lp"), ("grid", "x.conllu")],
)
def test_a_name_that_promises_another_format_is_refused(command, file, centering):
    assert f"cannot write a {Path(file).suffix} file" in centering(*command.split(), BAKERY, "-o", file).err
    assert not Path(file).exists()


def test_a_pipe_that_windows_has_closed_is_a_closed_pipe(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "win32")
    with (tmp_path / "out").open("wb") as file, pytest.raises(BrokenPipeError):
        console._Results(file.fileno()).fail(OSError(errno.EINVAL, "Invalid argument"))


def test_a_bad_document_does_not_cost_the_others(centering, write):
    write("class/good.ctr", "[Ada]{subj} rows.")
    write("class/bad.ctr", "[Ada rows.")
    assert centering("analyze", "class", "--output", "out.txt").status == 2
    assert "Ada rows." in Path("out.txt").read_text(encoding="utf-8")


def test_convert_writes_one_file_and_overwrites_none(centering, write):
    corpus = write("corpus.conllu", conllu(*KILN))
    assert centering("convert", corpus, "-o", "one.ctr").status == 0
    assert Path("one.ctr").read_text(encoding="utf-8") == centering("convert", corpus).out
    assert centering("convert", corpus, "-o", "one.ctr").status == 2


@linux
@pytest.mark.parametrize(("redirection", "cause"), [(">/dev/full", "no space left"), (">&-", "bad file descriptor")])
def test_a_stream_that_fails_is_named(folder, redirection, cause):
    done = in_a_shell(f"centering examples bakery {redirection}")
    assert (done.returncode, done.stderr.count("\n"), cause in done.stderr) == (4, 1, True)


@linux
@pytest.mark.parametrize("target", ["--output old.txt --force", "> cut.txt"])
def test_a_full_disk_is_an_error_and_leaves_the_old_file(write, target):
    write("old.txt", "kept")
    done = in_a_shell(f"ulimit -f 1; PYTHONUNBUFFERED=1 PYTHONDONTWRITEBYTECODE=1 centering rules show core {target}")
    assert (done.returncode, "file too large" in done.stderr) == (4, True)
    assert (Path("old.txt").read_text(encoding="utf-8"), list(Path().glob(".centering*"))) == ("kept", [])


@linux
def test_sigterm_ends_the_workers(spawn, write):
    for name in "ab":
        write(f"corpus/{name}.ctr", "[Ada]{subj} rows.\n[She]{subj ?ada} rests.\n" * 5_000)
    process, workers = spawn("evaluate", "corpus", "--jobs", "2"), []
    while len(workers) < 2 and process.poll() is None:
        time.sleep(0.05)
        workers = psutil.Process(process.pid).children()
    process.terminate()
    # The pipes close only when every worker has gone too.
    assert (process.communicate(timeout=20), process.returncode) == (("", ""), 143)


@linux
def test_ctrl_c_is_quiet_during_start_up(write):
    write("slow/click.py", f"import os; os.kill(os.getpid(), {signal.SIGINT.value})")
    done = in_a_shell(f"PYTHONPATH=slow:{os.environ.get('PYTHONPATH', '')} centering examples")
    assert (done.returncode, done.stderr) == (130, "")
