"""How `centering analyze` scales, as ratios within one run: python benchmarks/analyze.py"""

import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import crowded_discourse, long_discourse
from measure import RELEASE, centering, check, floor, ratio, released, side_by_side

BAKERY = Path(__file__).parent.parent / "examples" / "bakery.ctr"


def main(folder: Path) -> bool:
    texts = {"medium": long_discourse(1_000), "long": long_discourse(10_000), "crowded": crowded_discourse()}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    short, medium, long, crowded = (
        partial(centering, "analyze", file) for file in [BAKERY, *(folder / name for name in texts)]
    )
    print(f"F = {floor():.3f} s")
    met = [
        check("4 utterances", ratio(short, floor, 11)[0], "F", 4),
        check("9 pronouns, 10 antecedents", ratio(crowded, floor, 5)[0], "F"),
    ]
    with released() as before:
        share, _ = side_by_side(medium, partial(before, "analyze", folder / "medium"))
    met.append(check(f"1,000 utterances against {RELEASE}", share, "times", 0.85))
    growth, megabytes = side_by_side(long, medium)
    met.append(check("10,000 utterances against 1,000", growth, "times", 13))
    met.append(check("10,000 utterances, peak memory", megabytes, "MB", 400))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
