"""The CPU time and memory of `weighted` and of `fit` on GUM: python benchmarks/fitting.py [FOLDER]"""

import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
from discourses import long_discourse
from measure import Run, centering, check, gum_folder, side_by_side

UTTERANCES = 200


def growth(folder: Path) -> float:
    short, long = folder / "short", folder / "long"
    short.write_text(long_discourse(UTTERANCES), encoding="utf-8")
    long.write_text(long_discourse(10 * UTTERANCES), encoding="utf-8")
    analyze = partial(centering, "analyze", "--theory", "weighted")
    return side_by_side(partial(analyze, long), partial(analyze, short))[0]


def megabytes_with_workers(command: Callable[[], Run]) -> float:
    """The most that a command and its workers hold together. The system records only each one's own peak."""
    peak = 0
    with ThreadPoolExecutor() as pool:
        running = pool.submit(command)
        while not running.done():
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(child.memory_info().rss for child in psutil.Process().children(recursive=True)))
            time.sleep(0.1)
    return max(peak / 2**20, running.result().megabytes)


def main(gum: Path, scratch: Path) -> bool:
    def evaluate(part: str, theory: str) -> partial:
        return partial(centering, "evaluate", gum / part, "--theory", theory, "--jobs", 1)

    resolving, _ = side_by_side(evaluate("dev", "weighted"), evaluate("dev", "bfp"))
    met = [check("gum/dev: weighted against bfp", resolving, "times", 3)]
    met.append(check(f"weighted: {10 * UTTERANCES:,} utterances against {UTTERANCES}", growth(scratch), "times", 13))
    fit = partial(centering, "fit", gum / "train", "--jobs", 1, "--force", "--output", scratch / "weights.lp")
    fitting, _ = side_by_side(fit, evaluate("train", "weighted"))
    met.append(check("gum/train: fit against evaluate", fitting, "times", 4))
    for name, command in (("fit", fit), ("evaluate --theory weighted", evaluate("train", "weighted"))):
        met.append(check(f"gum/train: peak memory of {name}", megabytes_with_workers(command), "MB", 400))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(gum_folder(__doc__), Path(scratch)) else 1)
