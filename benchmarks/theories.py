"""Each theory's time against bfp's, and its growth: python benchmarks/theories.py [THEORY ...]

With --corpora, or CENTERING_CORPORA, each evaluates gum/dev too.
"""

import argparse
import os
import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import long_discourse
from measure import centering, check, side_by_side

# The first is the yardstick, and meaning.py measures the second.
OTHERS = ("bfp", "meaning")
THEORIES = sorted(
    path.stem for path in (Path(__file__).parent.parent / "rules").glob("*.lp") if path.stem not in OTHERS
)

# These keep more than a Cf and a Cb from one utterance to the next, and may take 3 times bfp's time in place of 2.
RIVALS = ("lappin-leass", "raft", "sidner", "weighted")


def most_time(theory: str) -> int:
    return 3 if theory in RIVALS else 2


def measure_on_corpus(theory: str, corpus: Path) -> bool:
    evaluate = partial(centering, "evaluate", corpus, "--jobs", 1, "--theory")
    against_bfp, _ = side_by_side(partial(evaluate, theory), partial(evaluate, "bfp"))
    return check(f"{theory}: gum/dev against bfp", against_bfp, "times", most_time(theory))


def measure(theory: str, medium: Path, long: Path, size: int) -> bool:
    own = partial(centering, "analyze", "--theory", theory)
    against_bfp, _ = side_by_side(partial(own, medium), partial(centering, "analyze", medium))
    growth, megabytes = side_by_side(partial(own, long), partial(own, medium))
    met = [
        check(f"{theory}: {size:,} against bfp", against_bfp, "times", most_time(theory)),
        check(f"{theory}: {10 * size:,} against {size:,}", growth, "times", 13),
        check(f"{theory}: {10 * size:,}, peak memory", megabytes, "MB", 400),
    ]
    return all(met)


def main(folder: Path, theories: list[str], size: int, corpora: str | None) -> bool:
    medium, long = folder / "medium", folder / "long"
    medium.write_text(long_discourse(size), encoding="utf-8")
    long.write_text(long_discourse(10 * size), encoding="utf-8")
    met = [measure(theory, medium, long, size) for theory in theories]
    met += [measure_on_corpus(theory, Path(corpora) / "gum" / "dev") for theory in theories if corpora]
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theories", nargs="*", default=THEORIES, metavar="THEORY", help="default: all but bfp")
    parser.add_argument("--utterances", type=int, default=1_000, help="the size of the shorter discourse")
    parser.add_argument("--corpora", default=os.environ.get("CENTERING_CORPORA"), help="the folder that holds gum/")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), arguments.theories, arguments.utterances, arguments.corpora) else 1)
