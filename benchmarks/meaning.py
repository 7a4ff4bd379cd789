"""The accuracy, CPU time and memory of `meaning` on GUM: python benchmarks/meaning.py [FOLDER]"""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path

from measure import Run, centering, check, gum_folder, side_by_side


def main(dev: Path, scratch: Path) -> bool:
    def evaluate(theory: str, *paths: Path) -> Run:
        report = scratch / f"{theory}.json"
        return centering("evaluate", *paths, "--theory", theory, "--jobs", 1, "--output", report, "--force")

    times, every = side_by_side(partial(evaluate, "meaning", dev), partial(evaluate, "weighted", dev))
    (result,) = json.loads((scratch / "meaning.json").read_text(encoding="utf-8"))["results"]
    met = [check("gum/dev: accuracy of meaning", 100 * result["accuracy"], "%", least=82)]
    met.append(check("gum/dev: meaning against weighted", times, "times", 4))
    # The command waits while a worker that it has handed over to goes on.
    met.append(check("gum/dev: peak memory of any one process", every, "MB", 2000 / 2))
    some = evaluate("meaning", *sorted(dev.glob("*.conllu"))[::6]).megabytes
    met.append(check("memory: all its documents against a sixth", every / some, "times", 1.3))
    return all(met)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(gum_folder(__doc__) / "dev", Path(scratch)) else 1)
