"""Times whole processes. Needs Linux, for the peak memory and to keep processes on one core."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

# An installed package has its bytecode compiled, so a checkout may keep its own too.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
RELEASE = "83ecc9d"


class Run(NamedTuple):
    seconds: float
    megabytes: float
    cpu_seconds: float


def run(*arguments: object, repeats: int = 1, folder: Path | None = None) -> Run:
    """The median time and the peak memory of `python ARGUMENTS`."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        command = [sys.executable, *map(str, arguments)]
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, env=_ENVIRONMENT)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{arguments} failed")
        runs.append(Run(time.perf_counter() - start, usage.ru_maxrss / 2**10, usage.ru_utime + usage.ru_stime))
    seconds, megabytes, cpu_seconds = zip(*runs, strict=True)
    return Run(statistics.median(seconds), max(megabytes), statistics.median(cpu_seconds))


def centering(*arguments: object) -> Run:
    return run("-m", "centering_asp", *arguments)


@contextmanager
def released() -> Iterator[Callable[..., Run]]:
    """The command as it was at RELEASE, from this repository's history. It needs absolute paths."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=Path(__file__).parent.parent, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"this benchmark needs a clone that has commit {RELEASE}")
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
        run("-m", "compileall", "-q", folder)
        # python -m looks in the working folder first.
        yield partial(run, "-m", "centering_asp", folder=Path(folder))


def floor() -> float:
    """F, the time that any program built on these two libraries needs just to start."""
    return run("-c", "import clingo, lark", repeats=7).seconds


def ratio(measured: Callable[[], Run], baseline: Callable[[], float], rounds: int) -> tuple[float, float]:
    """The median ratio of two times, and the peak memory of the measured runs.

    A shared machine changes speed by the minute, so each run is set against the baseline just before and after it.
    """
    ratios, megabytes, before = [], 0.0, baseline()
    for _ in range(rounds):
        result, after = measured(), baseline()
        ratios.append(result.seconds / statistics.mean([before, after]))
        megabytes, before = max(megabytes, result.megabytes), after
    return statistics.median(ratios), megabytes


def side_by_side(measured: Callable[[], Run], baseline: Callable[[], Run]) -> tuple[float, float]:
    """The ratio of two CPU times, and the peak memory of the measured run.

    A long run outlasts many changes of speed. So the baseline repeats on the same core meanwhile, and meets them too.
    """
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    with ThreadPoolExecutor() as pool:
        running, beside = pool.submit(measured), [baseline().cpu_seconds]
        while not running.done():
            beside.append(baseline().cpu_seconds)
    os.sched_setaffinity(0, cores)
    result = running.result()
    return result.cpu_seconds / statistics.mean(beside), result.megabytes


def gum_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    default = os.environ.get("CENTERING_CORPORA")
    parser.add_argument("folder", nargs="?", default=default, help="holds gum/; default: $CENTERING_CORPORA")
    if not (folder := parser.parse_args().folder):
        parser.error("name the folder of the corpora, or set CENTERING_CORPORA")
    return Path(folder).resolve() / "gum"


def check(what: str, value: float, unit: str, most: float | None = None, least: float | None = None) -> bool:
    met = (most is None or value <= most) and (least is None or value >= least)
    target = f"at most {most:g}" if most is not None else f"at least {least:g}" if least is not None else ""
    print(
        f"{what:<52}{value:>8.{2 if value < 1 else 1}f} {unit:<6}{target:<14}{'' if met else 'MISSED'}".rstrip(),
        flush=True,
    )
    return met
