"""Each theory's time against bfp's, and its growth: python benchmarks/theories.py [THEORY ...]"""

import argparse
import sys
import tempfile
from pathlib import Path

from discourses import long_discourse
from measure import centering, check

THEORIES = sorted(path.stem for path in (Path(__file__).parent.parent / "rules").glob("*.lp"))


def main(folder: Path, theories: list[str], size: int) -> bool:
    medium, long = folder / "medium", folder / "long"
    medium.write_text(long_discourse(size), encoding="utf-8")
    long.write_text(long_discourse(10 * size), encoding="utf-8")
    bfp = centering("analyze", medium, repeats=3)
    print(f"bfp takes {bfp.seconds:.2f} s for {size:,} utterances")
    met = []
    for theory in theories:
        short = bfp if theory == "bfp" else centering("analyze", medium, "--theory", theory, repeats=3)
        met.append(check(f"{theory}: {size:,} against bfp", short.seconds / bfp.seconds, "times", 2))
        grown = centering("analyze", long, "--theory", theory)
        met.append(check(f"{theory}: {10 * size:,} against {size:,}", grown.seconds / short.seconds, "times", 13))
        met.append(check(f"{theory}: {10 * size:,}, peak memory", grown.megabytes, "MB", 400))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("theories", nargs="*", default=THEORIES, metavar="THEORY", help="default: every bundled one")
    parser.add_argument("--utterances", type=int, default=1_000, help="the size of the shorter discourse")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), arguments.theories, arguments.utterances) else 1)
