"""Learns the weights with which a draft links nouns: python scripts/fit_links.py GUM_TRAIN_FOLDER

It drafts the raw text of each document, so the weights allow for the parser's mistakes. It needs the extras `text`,
`learn` and `meaning`.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import optimize, sparse

sys.path.insert(0, str(Path(__file__).parent.parent / "benchmarks"))
from annotation import ENGLISH, heads, raw_text, read_corpus, word_ends

from centering_asp.encoder import Encoder, Rows, load_encoder
from centering_asp.formats.prose import DEFAULT_MODEL
from centering_asp.formats.prose.draft import read_prose
from centering_asp.formats.prose.entities import named_nouns
from centering_asp.formats.prose.links import WEIGHTS, Weights, choices, comparisons
from centering_asp.formats.prose.nouns import Noun
from centering_asp.formats.trees.model import Document

ENCODER = "distilbert/distilroberta-base"
NON_COMMERCIAL = ("essay", "fiction", "letter", "podcast", "reddit", "whow")
CREDIT = (
    "Trained on the Georgetown University Multilayer Corpus (GUM; Zeldes 2017), annotated by Amir Zeldes and the "
    "students named in its licence file. Annotation: CC BY 4.0. https://github.com/amir-zeldes/gum"
)
# The encoder is slow, and has few weights, so it reads only these 52 documents.
ENCODED = slice(1, 104, 2)
RAREST, SHRINKAGE, ENCODER_SHRINKAGE = 20, 2.0, 20.0


class Example(NamedTuple):
    """The features of each option, and whether it is right. `compared` has a row for each option but the first."""

    features: list[list[str]]
    right: list[bool]
    compared: "Rows | None"


def examples(corpus: Document, drafted: Document, encoder: Encoder | None) -> Iterator[Example]:
    gold, ends = heads(corpus), [ends for _, ends in word_ends(drafted)]

    def entity(noun: Noun) -> str | None:
        found = gold.get(ends[noun.sentence][noun.head])
        return found[0].mention.phrase.entity if found else None

    asked = list(choices(named_nouns(drafted.trees, ENGLISH)[0], ENGLISH))
    compared = comparisons(drafted.trees, asked, encoder) if encoder else [None] * len(asked)
    for choice, rows in zip(asked, compared, strict=True):
        own = entity(choice.noun)
        right = [own is not None and entity(other) == own for other in choice.candidates if other]
        if right:
            yield Example(choice.features, [not any(right), *right], rows)


def learn(taught: Sequence[Example], encoder: Encoder | None = None, prior: Weights | None = None) -> Weights:
    """Conditional logistic regression, in which any mention of the right entity is a right answer.

    The weights are drawn towards the `prior`, or towards 0.
    """
    options = [option for example in taught for option in example.features]
    counts = Counter(name for option in options for name in option)
    known = prior.features if prior else {name: 0.0 for name in sorted(counts) if counts[name] >= RAREST}
    column = {name: number for number, name in enumerate(known)}
    cells = [[column[name] for name in option if name in column] for option in options]
    flat, row_ends = np.concatenate(cells), np.cumsum([0, *map(len, cells)])
    table = sparse.csr_array((np.ones(len(flat)), flat, row_ends), shape=(len(cells), len(column)))
    sizes = np.array([len(example.right) for example in taught])
    starts, right = np.cumsum(sizes) - sizes, np.concatenate([example.right for example in taught])

    dense = np.zeros((len(options), encoder.features if encoder else 0), np.float32)
    if encoder:
        rows = np.concatenate([example.compared for example in taught])
        mean, spread = np.nanmean(rows, axis=0), np.nanstd(rows, axis=0)
        # A candidate that the encoder does not see counts as an average one.
        dense[np.setdiff1d(np.arange(len(options)), starts)] = np.nan_to_num((rows - mean) / spread)
    shrinkage = np.repeat([SHRINKAGE, ENCODER_SHRINKAGE], [len(column), dense.shape[1]])
    start = np.concatenate([list(known.values()), np.zeros(dense.shape[1])])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        totals = table @ weights[: len(column)] + dense @ weights[len(column) :].astype(np.float32)
        odds = np.exp(totals - np.repeat(np.maximum.reduceat(totals, starts), sizes))
        every, good = np.add.reduceat(odds, starts), np.add.reduceat(odds * right, starts)
        errors = odds / np.repeat(every, sizes) - odds * right / np.repeat(good, sizes)
        slope = np.concatenate([table.T @ errors, errors.astype(np.float32) @ dense])
        moved = weights - start
        return np.log(every / good).sum() + shrinkage @ moved**2 / 2, slope + shrinkage * moved

    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"ftol": 1e-6}).x
    features = {name: round(float(found[number]), 2) for name, number in column.items()}
    features = {name: weight for name, weight in features.items() if weight}
    if not encoder:
        return Weights(features)
    scaled = np.round(found[len(column) :] / spread, 4)
    return Weights(features, ENCODER, encoder.fingerprint, scaled.tolist(), round(float(scaled @ mean), 3))


def save(structure: Weights, meaning: Weights) -> None:
    learned = {"credit": CREDIT, "structure": structure._asdict(), "meaning": meaning._asdict()}
    WEIGHTS.write_text(json.dumps(learned, indent=0) + "\n", encoding="utf-8")


def main(folder: Path) -> None:
    encoder, plain, encoded = load_encoder(ENCODER), list[Example](), list[Example]()
    paths = [path for path in sorted(folder.glob("*.conllu")) if path.stem.split("_")[1] not in NON_COMMERCIAL]
    for path in paths:
        corpus = read_corpus(path)
        drafted = read_prose(raw_text(corpus), path.stem, DEFAULT_MODEL)
        plain += examples(corpus, drafted, None)
        if path in paths[ENCODED]:
            encoded += examples(corpus, drafted, encoder)
    structure = learn(plain)
    save(structure, learn(encoded, encoder, structure))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
