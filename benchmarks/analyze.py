"""How `centering analyze` scales, as ratios within one run: python benchmarks/analyze.py"""

import sys
import tempfile
from pathlib import Path

from discourses import crowded_discourse, long_discourse
from measure import centering, check, floor

BAKERY = Path(__file__).parent.parent / "examples" / "bakery.ctr"


def main(folder: Path) -> bool:
    texts = {"medium": long_discourse(1_000), "long": long_discourse(10_000), "crowded": crowded_discourse()}
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    f = floor()
    met = [check("4 utterances", centering("analyze", BAKERY, repeats=11).seconds / f, "F", 4)]
    crowded = centering("analyze", folder / "crowded", repeats=5)
    met.append(check("9 pronouns, 10 antecedents", crowded.seconds / f, "F"))
    medium, long = centering("analyze", folder / "medium", repeats=3), centering("analyze", folder / "long")
    met.append(check("1,000 utterances", medium.seconds / f, "F", 80))
    met.append(check("10,000 utterances against 1,000", long.seconds / medium.seconds, "times", 13))
    met.append(check("10,000 utterances, peak memory", long.megabytes, "MB", 400))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
