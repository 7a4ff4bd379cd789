"""The CPU time of `weighted` and of `fit` on GUM: python benchmarks/fitting.py [FOLDER]"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import long_discourse
from measure import centering, check, gum_folder, side_by_side

UTTERANCES = 200


def growth(folder: Path) -> float:
    short, long = folder / "short", folder / "long"
    short.write_text(long_discourse(UTTERANCES), encoding="utf-8")
    long.write_text(long_discourse(10 * UTTERANCES), encoding="utf-8")
    analyze = partial(centering, "analyze", "--theory", "weighted")
    return side_by_side(partial(analyze, long), partial(analyze, short))[0]


def main(gum: Path, scratch: Path) -> bool:
    def evaluate(part: str, theory: str) -> partial:
        return partial(centering, "evaluate", gum / part, "--theory", theory, "--jobs", 1)

    resolving, _ = side_by_side(evaluate("dev", "weighted"), evaluate("dev", "bfp"))
    met = [check("gum/dev: weighted against bfp", resolving, "times", 3)]
    met.append(check(f"weighted: {10 * UTTERANCES:,} utterances against {UTTERANCES}", growth(scratch), "times", 13))
    fit = partial(centering, "fit", gum / "train", "--jobs", 1, "--output", scratch / "weights.lp")
    fitting, megabytes = side_by_side(fit, evaluate("train", "weighted"))
    met.append(check("gum/train: fit against evaluate", fitting, "times", 4))
    met.append(check("gum/train: peak memory of fit", megabytes, "MB", 400))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(gum_folder(__doc__), Path(scratch)) else 1)
