"""How well `annotate` does on the raw text of a CorefUD corpus: python benchmarks/annotation.py FILE...

The corpus's words are joined into paragraphs, so spaCy finds the words and sentences itself. A word is then
identified by where it ends in the text, spaces not counted, and a mention by its head word.

The kappa is Cohen's, between the draft's transitions and those of `stats --segments paragraph`, over the adjacent
sentences of a paragraph that the draft splits as the corpus does.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from measure import check

import centering_asp as ca
from centering_asp.formats.corefud.brackets import DEFAULT_HEADER
from centering_asp.formats.corefud.sentences import read_document
from centering_asp.formats.lexicon import bundled_lexicon
from centering_asp.formats.prose import DEFAULT_MODEL
from centering_asp.formats.prose.draft import read_prose, write_draft
from centering_asp.formats.trees.model import Document, Tree
from centering_asp.formats.trees.phrases import Described, describe, sort_of

ENGLISH = bundled_lexicon("en")
# The least kappa of each theory, without --meaning and with it.
THEORIES = {False: {"lrc": None, "weighted": 0.58}, True: {"meaning": 0.63}}
FIGURES = {
    "found": ("noun and pronoun heads found", 80),
    "wanted": ("heads of the draft that are mentions", None),
    "role": ("roles right, of those found", 85),
    "sort": ("sorts right, where both give one", None),
    "pleonastic": ("pleonastic it left unmarked", None),
    "it": ("other it marked", None),
    "linked": ("links between nouns that are right", None),
    "repeated": ("repeated nouns that are linked rightly", None),
}


class Head(NamedTuple):
    """A mention, with its head's part of speech and the length of its words."""

    upos: str
    mention: Described
    length: int


Heads = dict[int, list[Head]]
Transitions = tuple[str | None, str | None]


def length(text: str) -> int:
    return len("".join(text.split()))


def read_corpus(path: Path) -> Document:
    return read_document(path.read_text(encoding="utf-8"), str(path), path.stem, 1, DEFAULT_HEADER)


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


def resolutions(gold: Heads, drafted: Heads, analysis: ca.Analysis) -> dict[int, str | None]:
    """For each open pronoun, the corpus's entity for the latest noun phrase of the referent that a theory gives it."""
    resolved, latest, done = {}, {}, 0
    for utterance in analysis.utterances:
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


def transition_pairs(document: Document, theirs: list[str | None], analysis: ca.Analysis) -> Iterator[Transitions]:
    ends = list(accumulate((length(utterance.text) for utterance in analysis.utterances), initial=0))
    ours = {tuple(ends[at - 1 : at + 2]): one.transition for at, one in enumerate(analysis.utterances) if at}
    ends = [0, *(ends[-1] for _, ends in word_ends(document))]
    for at, (tree, transition) in enumerate(zip(document.trees, theirs, strict=True)):
        if at and not tree.starts_paragraph and (bounds := tuple(ends[at - 1 : at + 2])) in ours:
            yield transition, ours[bounds]


def kappa(pairs: list[Transitions]) -> float:
    theirs, ours = (Counter(side) for side in zip(*pairs, strict=True))
    chance = sum(theirs[kind] * ours[kind] for kind in theirs) / len(pairs) ** 2
    return (sum(one == other for one, other in pairs) / len(pairs) - chance) / (1 - chance)


def noun_links(gold: Heads, drafted: Heads) -> Iterator[tuple[str, bool]]:
    """A noun's link is right if the latest noun of its entity in the draft has its entity in the corpus."""
    latest, seen = dict[str, str | None](), set[str | None]()
    for end, (ours, *_) in sorted(drafted.items()):
        if ours.upos in ("NOUN", "PROPN"):
            entity, own = gold[end][0].mention.phrase.entity if end in gold else None, ours.mention.phrase.entity
            right = entity is not None and latest.get(own) == entity
            if own in latest:
                yield "linked", right
            if entity is not None and entity in seen:
                yield "repeated", right
            latest[own] = entity
            seen.add(entity)


def corpus_transitions(path: Path) -> list[str | None]:
    records = []
    ca.stats(path, ["weighted"], segments="paragraph", each_utterance=records.append)
    return [record.transition for record in records]


def judge(path: Path, model: str, meaning: bool) -> tuple[Counter[tuple[str, bool]], dict[str, list[Transitions]]]:
    document = read_corpus(path)
    text = raw_text(document)
    prose = read_prose(text, path.stem, model, meaning)
    gold, drafted, (draft,) = heads(document), heads(prose), ca.parse(write_draft(prose))
    analyses = {theory: ca.analyze(draft, theory) for theory in THEORIES[meaning]}
    resolved = {theory: resolutions(gold, drafted, analysis) for theory, analysis in analyses.items()}
    counts, seen = Counter(noun_links(gold, drafted)), set()
    for end in sorted(gold):
        for upos, mention, _ in gold[end]:
            # The pronouns that `evaluate` scores. One that the draft does not mark is wrong.
            if mention.person == 3 and mention.tags.form != "refl" and mention.phrase.entity in seen:
                counts.update((theory, resolved[theory].get(end) == mention.phrase.entity) for theory in analyses)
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
    theirs = corpus_transitions(path)
    return counts, {theory: list(transition_pairs(document, theirs, one)) for theory, one in analyses.items()}


def main(files: list[Path], model: str, meaning: bool, jobs: int | None) -> bool:
    with ProcessPoolExecutor(jobs) as pool:
        judged = list(pool.map(partial(judge, model=model, meaning=meaning), files))
    counts, met = sum((counts for counts, _ in judged), Counter()), []
    pronouns = {theory: (f"pronouns that {theory} resolves rightly", None) for theory in THEORIES[meaning]}
    for name, (what, least) in (FIGURES | pronouns).items():
        total = counts[name, True] + counts[name, False]
        met.append(check(f"{what} ({total:,})", 100 * counts[name, True] / max(total, 1), "%", least=least))
    for theory, least in THEORIES[meaning].items():
        pairs = [pair for _, found in judged for pair in found[theory]]
        met.append(check(f"kappa of the transitions under {theory} ({len(pairs):,})", kappa(pairs), "", least=least))
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a CoNLL-U file of one document")
    parser.add_argument("--model", default=DEFAULT_MODEL)
    parser.add_argument("--meaning", action="store_true", help="draft with the encoder, and use the theory meaning")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    sys.exit(0 if main(arguments.files, arguments.model, arguments.meaning, arguments.jobs) else 1)
