"""The CPU time of `evaluate --per-pronoun` on LitBank: python benchmarks/per_pronoun.py [FOLDER]"""

import sys
from functools import partial
from pathlib import Path

from measure import centering, check, gum_folder, side_by_side


def main(litbank: Path) -> bool:
    evaluate = partial(centering, "evaluate", litbank, "--jobs", 1)
    times, _ = side_by_side(partial(evaluate, "--per-pronoun"), evaluate)
    return check("litbank: --per-pronoun against plain evaluate", times, "times", 1.5)


if __name__ == "__main__":
    sys.exit(0 if main(gum_folder(__doc__).with_name("litbank")) else 1)
