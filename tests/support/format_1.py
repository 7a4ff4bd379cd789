"""The answers of format 1, and how they are recorded: python tests/support/format_1.py RELEASED-PROGRAM

To add a case, add its `$ ` line to answers.txt and record again. Wording, the order of candidates and exported
text are left out of an answer, since they may improve.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from plain_clingo import best_model

FIXTURE = Path(__file__).parents[1] / "promises" / "format-1"
ANSWERS = FIXTURE / "answers.txt"
_DECIDED = ("cb(", "refers(", "transition(", "violation(")


def unpack(folder):
    shutil.copytree(FIXTURE, folder, dirs_exist_ok=True)
    with zipfile.ZipFile(FIXTURE / "my-rules.zip") as archive:
        archive.extractall(folder)


def recorded():
    """Each command, with the lines of its answer."""
    cases = (case.strip().splitlines() for case in f"\n{ANSWERS.read_text(encoding='utf-8')}".split("\n$ ")[1:])
    return {command: lines for command, *lines in cases}


def arguments(command):
    return command.split() if command.startswith("export") else [*command.split(), "--format=json"]


def answer(command, out):
    if command.startswith("export"):
        atoms = sorted(best_model(out))
        return [line for name in _DECIDED if (line := " ".join(atom for atom in atoms if atom.startswith(name)))]
    lines = []
    for document in json.loads(out)["documents"]:
        for utterance in document.get("utterances") or [document["utterance"]]:
            lines.append(f"{document['id']} {utterance['label']}: {_reading(utterance)}")
            lines += sorted(f"  {one['status']}: {_reading(one)}" for one in utterance.get("candidates", ()))
    return lines


def _reading(candidate):
    found = {
        "open": [mention["entity"] or "?" for mention in candidate["mentions"] if mention["open"]],
        **{name: candidate[name] for name in ("cb", "cf", "transition", "violations", "ambiguous")},
    }
    return " ".join(f"{name}={','.join(v) if isinstance(v, list) else v}" for name, v in found.items() if v)


def record(program):
    cases = []
    with tempfile.TemporaryDirectory() as folder:
        unpack(folder)
        for command in recorded():
            run = subprocess.run([program, *arguments(command)], cwd=folder, capture_output=True, encoding="utf-8")
            if run.returncode or run.stderr:
                sys.exit(f"{command}\n{run.stderr}")
            cases.append("\n".join([f"$ {command}", *answer(command, run.stdout), ""]))
    ANSWERS.write_text("\n".join(cases), encoding="utf-8")


if __name__ == "__main__":
    record(sys.argv[1])
