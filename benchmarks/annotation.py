"""How well `annotate` does on the raw text of a CorefUD corpus: python benchmarks/annotation.py FILE...

The corpus's words are joined into paragraphs, so spaCy finds the words and sentences itself. A word is then
identified by where it ends in the text, spaces not counted, and a mention by its head word.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from measure import check

import centering_asp as ca
from centering_asp.formats.corefud.brackets import DEFAULT_HEADER
from centering_asp.formats.corefud.sentences import read_document
from centering_asp.formats.lexicon import bundled_lexicon
from centering_asp.formats.prose import DEFAULT_MODEL
from centering_asp.formats.prose.draft import read_prose
from centering_asp.formats.trees.model import Document, Tree
from centering_asp.formats.trees.phrases import Described, describe, sort_of

ENGLISH = bundled_lexicon("en")
THEORIES = ("lrc", "weighted")
FIGURES = {
    "found": ("noun and pronoun heads found", 80),
    "wanted": ("heads of the draft that are mentions", None),
    "role": ("roles right, of those found", 85),
    "sort": ("sorts right, where both give one", None),
    "pleonastic": ("pleonastic it left unmarked", None),
    "it": ("other it marked", None),
    **{theory: (f"pronouns that {theory} resolves rightly", None) for theory in THEORIES},
}


class Head(NamedTuple):
    """A mention, with its head's part of speech and the length of its words."""

    upos: str
    mention: Described
    length: int


Heads = dict[int, list[Head]]


def length(text: str) -> int:
    return len("".join(text.split()))


def raw_text(document: Document) -> str:
    def sentence(tree: Tree) -> str:
        joined = {index for first, (last, _) in tree.fused.items() for index in range(first, last)}
        words = ((index, word) for index, word in enumerate(tree.words) if not word.empty)
        return "".join(word.form + " " * (word.space_after and index not in joined) for index, word in words).strip()

    return "".join(("\n\n" if tree.starts_paragraph else " ") + sentence(tree) for tree in document.trees)


def word_ends(document: Document) -> Iterator[tuple[Tree, list[int]]]:
    done = 0
    for tree in document.trees:
        done, *ends = accumulate((0 if word.empty else length(word.form) for word in tree.words), initial=done)
        done = ends[-1]
        yield tree, ends


def heads(document: Document) -> Heads:
    """The mentions by the end of their head word, the shortest first."""
    found: Heads = {}
    for tree, ends in word_ends(document):
        for phrase in sorted(tree.phrases, key=lambda phrase: len(phrase.words)):
            mention = describe(tree, phrase, ENGLISH, True)
            if not (word := tree.words[mention.head]).empty:
                size = sum(length(tree.words[index].form) for index in phrase.words)
                found.setdefault(ends[mention.head], []).append(Head(word.upos, mention, size))
    return found


def resolutions(gold: Heads, drafted: Heads, draft: str, theory: str) -> dict[int, str | None]:
    """For each open pronoun, the corpus's entity for the latest noun phrase of the referent that a theory gives it."""
    resolved, latest, done = {}, {}, 0
    for utterance in ca.analyze(ca.parse(draft)[0], theory).utterances:
        for mention in utterance.mentions:
            start, end = (done + length(utterance.text[:at]) for at in (mention.start, mention.end))
            if mention.open:
                resolved[end] = latest.get(mention.entity)
            for at in range(start + 1, end + 1) if not mention.open else ():
                for is_group, head in enumerate(drafted.get(at, ())):
                    if head.length == end - start and at in gold and not head.mention.tags.predicative:
                        latest[mention.entity] = gold[at][-is_group].mention.phrase.entity
        done += length(utterance.text)
    return resolved


def judge(path: Path, model: str) -> Counter[tuple[str, bool]]:
    document = read_document(path.read_text(encoding="utf-8"), str(path), path.stem, 1, DEFAULT_HEADER)
    text = raw_text(document)
    gold, drafted = heads(document), heads(read_prose(text, path.stem, model))
    draft = ca.annotate(text, model=model)
    resolved = {theory: resolutions(gold, drafted, draft, theory) for theory in THEORIES}
    counts, seen = Counter[tuple[str, bool]](), set()
    for end in sorted(gold):
        for upos, mention, _ in gold[end]:
            # The pronouns that `evaluate` scores. One that the draft does not mark is wrong.
            if mention.person == 3 and mention.tags.form != "refl" and mention.phrase.entity in seen:
                counts.update((theory, resolved[theory].get(end) == mention.phrase.entity) for theory in THEORIES)
            seen.add(mention.phrase.entity)
            if upos in ("NOUN", "PROPN", "PRON"):
                counts["found", end in drafted] += 1
            if upos in ("NOUN", "PROPN", "PRON") and end in drafted:
                ours = drafted[end][0].mention
                counts["role", ours.tags.role == mention.tags.role] += 1
                if mention.person is None and sort_of(ours.phrase) and sort_of(mention.phrase):
                    counts["sort", sort_of(ours.phrase) == sort_of(mention.phrase)] += 1
    # The corpus does not mark relative pronouns.
    counts.update(("wanted", end in gold) for end, found in drafted.items() if found[0].mention.tags.form != "rel")
    for tree, ends in word_ends(document):
        for word, end in zip(tree.words, ends, strict=True):
            if word.form.lower() == "it":
                counts[
                    "pleonastic" if word.relation == "expl" else "it", (end in drafted) != (word.relation == "expl")
                ] += 1
    return counts


def main(files: list[Path], model: str) -> bool:
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(judge, files, [model] * len(files)), Counter())
    met = []
    for name, (what, least) in FIGURES.items():
        total = counts[name, True] + counts[name, False]
        met.append(check(f"{what} ({total:,})", 100 * counts[name, True] / max(total, 1), "%", least=least))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a CoNLL-U file of one document")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    arguments = parser.parse_args()
    sys.exit(0 if main(arguments.files, arguments.model) else 1)
