"""Counting and querying every reading, as ratios within one run: python benchmarks/readings.py [FOLDER]"""

import json
import sys
import tempfile
from functools import partial
from pathlib import Path

from discourses import forking_discourse
from measure import centering, check, gum_folder, ratio, side_by_side

QUERY = "transition(U, retain), transition(U + 1, T), T = (smooth_shift; rough_shift)"


def on_a_story(folder: Path) -> bool:
    (story := folder / "story.ctr").write_text(forking_discourse(), encoding="utf-8")
    times, _ = ratio(partial(centering, "query", story, QUERY), lambda: centering("analyze", story).seconds, 5)
    return check("1,024 readings: query against analyze", times, "times", 4)


def on_many_ties(folder: Path) -> bool:
    short, long = folder / "short.ctr", folder / "long.ctr"
    short.write_text(forking_discourse(60), encoding="utf-8")
    long.write_text(forking_discourse(600), encoding="utf-8")
    growth, _ = side_by_side(partial(centering, "readings", long), partial(centering, "readings", short))
    return check("readings: 600 utterances with ties against 60", growth, "times", 13)


def on_each_document(documents: list[Path], folder: Path) -> list[bool]:
    table = listed = page = slowest = megabytes = 0.0
    exact, proven, output = 0, 0, folder / "result.json"

    def result(*arguments: object) -> tuple[dict, float, float]:
        run = centering(*arguments, "--format", "json", "--output", output)
        return json.loads(output.read_bytes())["documents"][0], run.seconds, run.megabytes

    for document in documents:
        table += (plain := centering("analyze", document).seconds)
        listed += centering("analyze", document, "--candidates").seconds
        page += centering("analyze", document, "--format", "html").seconds
        answers, seconds, _ = result("query", document, QUERY)
        exact += not answers["truncated"] and seconds <= 20 * plain
        reading, seconds, memory = result("analyze", document, "--search", "global")
        slowest, megabytes, proven = max(slowest, seconds), max(megabytes, memory), proven + reading["proven"]
    return [
        check("documents queried exactly in 20 times analyze", exact, "", least=25),
        check("--candidates against the table", listed / table, "times", 4),
        check("HTML against the table", page / table, "times", 4),
        check("--search global: the slowest document", slowest, "s", 10),
        check("--search global: peak memory", megabytes, "MB", 400),
        check("--search global: documents proven", proven, ""),
    ]


def on_the_corpus(dev: Path) -> bool:
    concordance = partial(centering, "query", dev, QUERY, "--coreference", "annotated")
    times, _ = ratio(concordance, lambda: centering("stats", dev, "--theory", "bfp").seconds, 1)
    return check("the concordance against stats", times, "times", 2)


if __name__ == "__main__":
    dev = gum_folder(__doc__) / "dev"
    with tempfile.TemporaryDirectory() as name:
        scratch, documents = Path(name), sorted(dev.glob("*.conllu"))
        met = [on_a_story(scratch), on_many_ties(scratch), on_the_corpus(dev), *on_each_document(documents, scratch)]
        sys.exit(0 if all(met) else 1)
