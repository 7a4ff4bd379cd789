"""Fixtures that run the command as a user does, in a scratch folder that holds the examples."""

import io
import json
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest
from tools import need_model

from centering_asp import cli
from centering_asp.asp import watchdog
from centering_asp.files import EXAMPLES


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def document(self):
        (document,) = self.json["documents"]
        return document


@pytest.fixture
def model():
    need_model()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COLUMNS", raising=False)
    return tmp_path


@pytest.fixture
def write(folder):
    """Writes text or bytes to a file, and returns its name."""

    def write(name, content):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


class _Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def centering(folder):
    """Runs main() in this process. `merged` puts standard error into `out`, as a terminal shows the two."""

    def run(*arguments, stdin="", terminal=False, merged=False):
        out, err, status = _Terminal() if terminal else io.StringIO(), io.StringIO(), 0
        with (
            mock.patch.object(watchdog, "start"),
            mock.patch.object(sys, "argv", ["centering", *map(str, arguments)]),
            mock.patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()))),
            redirect_stdout(out),
            redirect_stderr(out if merged else err),
        ):
            try:
                cli.main()
            except SystemExit as stop:
                status = stop.code or 0
        return Outcome(status, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def spawn(folder):
    """Starts the command as a process, for what would end this one: signals, pipes, the watchdog, a PANIC."""
    started = []

    def spawn(*arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen([sys.executable, "-m", "centering_asp", *arguments], encoding="utf-8", **pipes))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()
