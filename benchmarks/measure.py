"""Times whole processes. Needs a POSIX system, for the peak memory."""

import os
import statistics
import subprocess
import sys
import time
from typing import NamedTuple

# An installed package has its bytecode compiled, so a checkout may keep its own too.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(*arguments: object, repeats: int = 1) -> Run:
    """The median time and the peak memory of `python ARGUMENTS`."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, env=_ENVIRONMENT)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"{arguments} failed")
        runs.append(Run(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)))
    return Run(statistics.median(run.seconds for run in runs), max(run.megabytes for run in runs))


def centering(*arguments: object, repeats: int = 1) -> Run:
    return run("-m", "centering_asp", *arguments, repeats=repeats)


def floor() -> float:
    """F, the time that any program built on these two libraries needs just to start."""
    seconds = run("-c", "import clingo, lark", repeats=11).seconds
    print(f"F = {seconds:.3f} s")
    return seconds


def check(what: str, value: float, unit: str, most: float | None = None, least: float | None = None) -> bool:
    met = (most is None or value <= most) and (least is None or value >= least)
    target = f"at most {most:g}" if most is not None else f"at least {least:g}" if least is not None else ""
    print(f"{what:<52}{value:>8.1f} {unit:<6}{target:<14}{'' if met else 'MISSED'}".rstrip(), flush=True)
    return met
