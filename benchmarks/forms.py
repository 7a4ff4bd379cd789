"""The time of `evaluate --task forms`, its growth, and how often advice fires: python benchmarks/forms.py [NAME ...]

With --corpora, or CENTERING_CORPORA, it measures on gum/dev too.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

from discourses import long_discourse
from measure import centering, check, side_by_side

import centering_asp as ca

_evaluate = partial(centering, "evaluate", "--jobs", 1)


def measure(production: str, medium: Path, long: Path, corpus: Path | None) -> bool:
    own = partial(_evaluate, "--task", "forms", "--set", f"production={production}")
    growth, _ = side_by_side(partial(own, long), partial(own, medium))
    met = [check(f"{production}: ten times the text", growth, "times", 13)]
    if corpus:
        ratio, _ = side_by_side(partial(own, corpus), partial(_evaluate, corpus))
        met.append(check(f"{production}: gum/dev against evaluate", ratio, "times", 2))
    return all(met)


def advice_rate(corpus: Path, amount: str) -> float:
    """Pieces of advice in a hundred sentences."""
    theory, kinds, sentences = ca.load_theory(settings={"production": "cb", "advice": amount}), Counter[str](), 0
    for discourse in ca.read(corpus):
        sentences += len(discourse.lines)
        kinds.update(advice.kind for advice in ca.forms(discourse, theory).advice)
    print(f"advice={amount}, in {sentences:,} sentences: {dict(kinds)}")
    return 100 * kinds.total() / sentences


def main(folder: Path, productions: list[str], size: int, corpus: Path | None) -> bool:
    medium, long = folder / "medium.ctr", folder / "long.ctr"
    medium.write_text(long_discourse(size), encoding="utf-8")
    long.write_text(long_discourse(10 * size), encoding="utf-8")
    met = [measure(production, medium, long, corpus) for production in productions]
    if corpus:
        advice_rate(corpus, "all")
        met.append(check("advice on gum/dev, against its sentences", advice_rate(corpus, "quiet"), "%", 10))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("productions", nargs="*", default=["cb"], metavar="NAME", help="default: cb")
    parser.add_argument("--utterances", type=int, default=300, help="the size of the shorter discourse")
    parser.add_argument("--corpora", default=os.environ.get("CENTERING_CORPORA"), help="the folder that holds gum/")
    arguments = parser.parse_args()
    dev = Path(arguments.corpora, "gum", "dev") if arguments.corpora else None
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch), arguments.productions, arguments.utterances, dev) else 1)
