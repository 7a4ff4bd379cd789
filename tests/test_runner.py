"""Worker processes: their limits, their renewal, and how they end."""

import os
import signal
import subprocess
import sys
import threading
import time
from operator import call
from pathlib import Path

import psutil
import pytest

import centering_asp as ca
from centering_asp import runner
from centering_asp.batch import Batch
from centering_asp.formats.sources import find_sources
from centering_asp.runner import Allowance, Worker, run_each

STORY = "(a) [Mira]{subj fem} sang.\n(b) [She]{subj ?mira} left.\n"
SCRIPT = """
import multiprocessing
import centering_asp as ca

multiprocessing.set_start_method("spawn")
print(ca.check("one.ctr").results[0].passed, ca.evaluate(["one.ctr", "two.ctr"], jobs=2).results[0].correct)
"""
# Its job makes a file to say that it has begun.
WAITING = """
from centering_asp.runner import run_each

job = "import time; open('begun', 'w').close(); time.sleep(600)"
try:
    list(run_each(exec, [(job, {})], 2))
except KeyboardInterrupt:
    pass
"""
hoard = []


@pytest.fixture
def worker():
    yield (worker := Worker())
    worker.stop()


def process_of(_discourse):
    return os.getpid()


def swell():
    hoard.append(b"x" * runner.GROWTH_BYTES * 2)
    return os.getpid()


def test_a_job_that_crashes_or_swells_takes_no_other_with_it():
    jobs = [(os._exit, 1), (int, "x"), (bytes, 2**32), (print, "noise"), (int, "7")]
    *errors, printed, number = run_each(call, jobs, 2, Allowance(memory_bytes=2**30))
    assert (printed, number) == (None, 7)
    for error, cause in zip(errors, ["crashed", "ValueError", "memory"], strict=True):
        assert cause in error.message


def test_a_job_that_hangs_is_ended():
    before = psutil.Process().children()
    (hung,) = run_each(time.sleep, [(600,)], 1, Allowance(seconds=0.1))
    assert "limit of 0.1 s" in hung.message and psutil.Process().children() == before


def test_results_that_are_left_unread_leave_no_process():
    before = psutil.Process().children()
    outcomes = run_each(time.sleep, [(0,), (600,), (600,), (600,)], 2)
    assert next(outcomes) is None
    outcomes.close()
    assert psutil.Process().children() == before


def test_more_jobs_at_once_than_windows_can_wait_for():
    assert list(run_each(abs, [(-1,), (-2,)], 100)) == [1, 2]


def test_a_worker_is_kept_until_it_has_grown(worker):
    first = worker.run(os.getpid)
    assert first == worker.run(swell) != worker.run(os.getpid)


def test_one_job_at_a_time_moves_to_a_worker_once_this_process_has_grown(write, monkeypatch):
    sources = list(find_sources([write(f"{name}.ctr", STORY) for name in "abc"]))
    monkeypatch.setattr(runner, "GROWTH_BYTES", 2**50)
    assert set(Batch(sources, process_of, 1)) == {os.getpid()}
    monkeypatch.setattr(runner, "GROWTH_BYTES", -(2**50))
    first, second, third = Batch(sources, process_of, 1)
    assert os.getpid() == first != second == third


def test_without_processes_or_threads_jobs_run_here(write, monkeypatch):
    monkeypatch.setattr(runner, "HAS_PROCESSES", False)
    monkeypatch.delattr(threading.Thread, "start")
    files = [write(name, STORY) for name in ("one.ctr", "two.ctr")]
    assert list(Batch(list(find_sources(files)), process_of, 2)) == [os.getpid()] * 2
    assert [mark.passed for mark in ca.check(files, jobs=2).results] == [1, 1]


def test_a_script_needs_no_main_guard_under_spawn(write):
    write("one.ctr", STORY)
    write("two.ctr", STORY)
    done = subprocess.run([sys.executable, write("script.py", SCRIPT)], capture_output=True, text=True, check=False)
    assert (done.stdout, done.stderr) == ("1 2\n", "")


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_worker_ends_quietly_with_its_parent(ending, write):
    script = write("script.py", f"import signal\nsignal.signal(2, signal.default_int_handler)\n{WAITING}")
    with subprocess.Popen([sys.executable, script], stderr=subprocess.PIPE, start_new_session=True) as parent:
        while not Path("begun").exists():
            assert parent.poll() is None
            time.sleep(0.02)
        os.killpg(parent.pid, ending)  # as a terminal does
        # The worker shares this stream, so its end is the worker's too.
        assert parent.communicate(timeout=30)[1] == b""
