"""The time of `coherence evaluate` on GUM, and of `coherence order`: python benchmarks/coherence.py [FOLDER]"""

import random
import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import centering, check, gum_folder, ratio
from udapi_load import udapi_seconds

from centering_asp import limits

# The shapes of text: whether one protagonist is in every utterance, and how many other entities there are.
TEXTS = {"one protagonist": (True, 8), "dense": (False, 4), "sparse": (False, 14)}


def ten_utterances(protagonist: bool, entities: int) -> str:
    chance, lines = random.Random(1), []
    for number in range(10):
        names = ["Ida"] * protagonist + [f"the thing{n}" for n in chance.sample(range(entities), 2)]
        mentions = (f"[{name}]{{{role}}}" for name, role in zip(names, "SOX", strict=False))
        lines.append(f"{' '.join(mentions)} on day {number}.\n")
    return "".join(lines)


def main(dev: Path) -> bool:
    tasks = partial(centering, "coherence", "evaluate", dev, "--task", "discrimination,insertion", "--jobs", 1)
    times, _ = ratio(tasks, partial(udapi_seconds, dev), 3)
    met = [check("gum/dev: the two tasks against udapi's loading", times, "times", 30)]
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in TEXTS.items():
            (text := Path(folder) / "text.ctr").write_text(ten_utterances(*shape), encoding="utf-8")
            # A search that ends before its limit has its proof.
            seconds = centering("coherence", "order", text).seconds
            met.append(check(f"order, 10 utterances, {name}", seconds, "s", limits.ORDER_SECONDS))
    return all(met)


if __name__ == "__main__":
    sys.exit(0 if main(gum_folder(__doc__) / "dev") else 1)
