"""The yardstick for corpora: what udapi takes merely to load CoNLL-U files and their mentions."""

import sys
from importlib.util import find_spec
from pathlib import Path

from measure import run

_LOAD = """
import sys, udapi
print(sum(len(udapi.Document(path).coref_mentions) for path in sys.argv[1:]))
"""


def udapi_seconds(folder: Path, repeats: int = 3) -> float:
    """The median time of a whole process that loads every .conllu file under the folder."""
    if find_spec("udapi") is None:
        sys.exit("This benchmark needs udapi: pip install -e '.[benchmark]'")
    if not (files := sorted(folder.rglob("*.conllu"))):
        sys.exit(f"{folder} has no .conllu file")
    seconds = run("-c", _LOAD, *files, repeats=repeats).seconds
    print(f"udapi loads {len(files)} files in {seconds:.2f} s")
    return seconds
