"""The time and memory of `evaluate` on GUM: python benchmarks/corpora.py [FOLDER]"""

import argparse
import os
import sys
from pathlib import Path

from measure import Run, centering, check
from udapi_load import udapi_seconds


def evaluate(folder: Path, jobs: int, repeats: int = 1) -> Run:
    result = centering("evaluate", folder, "--theory", "bfp", "--jobs", jobs, repeats=repeats)
    print(f"evaluate {folder.name} --jobs {jobs} takes {result.seconds:.1f} s", flush=True)
    return result


def main(gum: Path) -> bool:
    loading = udapi_seconds(gum / "dev")
    dev = evaluate(gum / "dev", 1, repeats=3)
    met = [check("gum/dev: evaluate against udapi's loading", dev.seconds / loading, "times", 25)]
    one, two = evaluate(gum / "train", 1), evaluate(gum / "train", 2)
    met.append(check("gum/train: two jobs against one", one.seconds / two.seconds, "times", least=1.6))
    # The system reports the largest of a process and the workers that it has waited for.
    met.append(check("peak memory of any one process", max(run.megabytes for run in (dev, one, two)), "MB", 400))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder",
        nargs="?",
        default=os.environ.get("CENTERING_CORPORA"),
        help="holds gum/dev and gum/train; default: $CENTERING_CORPORA",
    )
    if not (folder := parser.parse_args().folder):
        parser.error("name the folder of the corpora, or set CENTERING_CORPORA")
    sys.exit(0 if main(Path(folder) / "gum") else 1)
