"""The time and memory of `evaluate` on GUM: python benchmarks/corpora.py [FOLDER]"""

import sys
from functools import partial
from pathlib import Path

from measure import RELEASE, Run, centering, check, gum_folder, ratio, released, side_by_side
from udapi_load import udapi_seconds


def evaluate(folder: Path, jobs: int) -> Run:
    result = centering("evaluate", folder, "--theory", "bfp", "--jobs", jobs)
    print(f"evaluate {folder.name} --jobs {jobs} takes {result.seconds:.1f} s", flush=True)
    return result


def main(gum: Path) -> bool:
    times, megabytes = ratio(partial(evaluate, gum / "dev", 1), partial(udapi_seconds, gum / "dev"), 3)
    met = [check("gum/dev: evaluate against udapi's loading", times, "times")]
    with released() as before:
        arguments = ("evaluate", gum / "dev", "--theory", "bfp", "--jobs", 1)
        share, _ = side_by_side(partial(centering, *arguments), partial(before, *arguments))
    met.append(check(f"gum/dev: evaluate against {RELEASE}", share, "times", 0.7))
    one, two = evaluate(gum / "train", 1), evaluate(gum / "train", 2)
    met.append(check("gum/train: two jobs against one", one.seconds / two.seconds, "times", least=1.6))
    # The system reports the largest of a process and the workers that it has waited for.
    met.append(check("peak memory of any one process", max(megabytes, one.megabytes, two.megabytes), "MB", 400))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main(gum_folder(__doc__)) else 1)
