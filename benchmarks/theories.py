"""Each theory's time against bfp's, and its growth: python benchmarks/theories.py [THEORY ...]"""

import argparse
import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import long_discourse
from measure import centering, check, side_by_side

THEORIES = sorted(path.stem for path in (Path(__file__).parent.parent / "rules").glob("*.lp") if path.stem != "bfp")


def measure(theory: str, medium: Path, long: Path, size: int) -> bool:
    own = partial(centering, "analyze", "--theory", theory)
    against_bfp, _ = side_by_side(partial(own, medium), partial(centering, "analyze", medium))
    growth, megabytes = side_by_side(partial(own, long), partial(own, medium))
    met = [
        check(f"{theory}: {size:,} against bfp", against_bfp, "times", 2),
        check(f"{theory}: {10 * size:,} against {size:,}", growth, "times", 13),
        check(f"{theory}: {10 * size:,}, peak memory", megabytes, "MB", 400),
    ]
    return all(met)


def main(folder: Path, theories: list[str], size: int) -> bool:
    medium, long = folder / "medium", folder / "long"
    medium.write_text(long_discourse(size), encoding="utf-8")
    long.write_text(long_discourse(10 * size), encoding="utf-8")
    met = [measure(theory, medium, long, size) for theory in theories]
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theories", nargs="*", default=THEORIES, metavar="THEORY", help="default: all but bfp")
    parser.add_argument("--utterances", type=int, default=1_000, help="the size of the shorter discourse")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), arguments.theories, arguments.utterances) else 1)
