"""What editing the rules costs, as ratios within one run: python benchmarks/edits.py"""

import argparse
import re
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import populous_discourse
from measure import centering, check, side_by_side

ROOT = Path(__file__).parent.parent


def commented_copy(folder: Path) -> Path:
    """The default theory, in a copy of the rules in which no file has its original's bytes."""
    copy = shutil.copytree(ROOT / "rules", folder / "rules")
    for path in copy.rglob("*.lp"):
        path.write_bytes(path.read_bytes() + b"\n% Edited.\n")
    return copy / "bfp.lp"


def from_the_manual(name: str, folder: Path) -> Path:
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    (text,) = re.findall(rf'```prolog title="{re.escape(name)}"\n(.*?)```', manual, re.DOTALL)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def main(folder: Path, size: int) -> bool:
    medium, long = folder / "medium", folder / "long"
    medium.write_text(populous_discourse(size), encoding="utf-8")
    long.write_text(populous_discourse(10 * size), encoding="utf-8")
    stock = partial(centering, "analyze")
    edits = {
        "a comment in every file": partial(stock, "--theory", commented_copy(folder)),
        "former.lp": partial(stock, "--rules", from_the_manual("former.lp", folder)),
    }
    met = []
    for name, edited in edits.items():
        against_stock, _ = side_by_side(partial(edited, medium), partial(stock, medium))
        met.append(check(f"{name}: {size:,} against stock", against_stock, "times", 1.5))
        met.append(check(f"{name}: {10 * size:,}, peak memory", edited(long).megabytes, "MB", 400))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--utterances", type=int, default=1_000, help="the size of the shorter discourse")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), arguments.utterances) else 1)
