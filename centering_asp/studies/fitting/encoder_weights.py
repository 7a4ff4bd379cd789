"""Learns how much each of an encoder's features says for an antecedent, by conditional logistic regression."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import optimize

from ...discourse import Discourse
from ...encoder import Rows, load_encoder
from ...errors import InputError, Place
from ...formats.defaults import interpret
from ...prepare.evidence import UNIT, Chances, mentions_of, observe, percentages
from ...solve.theories import Theory, rule_set
from ...theory.encoders import encoder_for
from .examples import Evidence
from .learning import Vector, deal

# Draws each weight towards 0. The features are scaled alike first.
_SHRINKAGE = 30.0


class Sighting(NamedTuple):
    """An open mention, and its candidates' keys and features. Those of its answer are `right`."""

    key: int
    candidates: list[int]
    rows: Rows
    right: list[bool]


@dataclass(frozen=True)
class Survey:
    """What the encoder with this `fingerprint` sees in one document."""

    document: tuple[Place, str]
    fingerprint: str
    sightings: tuple[Sighting, ...]


def survey(theory: Theory, discourse: Discourse) -> Survey:
    rules = rule_set(theory)
    encoder = load_encoder(encoder_for(rules.assembly, discourse))
    sentences = interpret(discourse, rules.lexicon(discourse.language)).sentences
    entities = {key: mention.entity or mention.tags.answer for key, mention in mentions_of(sentences).items()}
    sightings = (
        Sighting(key, others, rows, [entities[key] is not None and entities[key] == entities[k] for k in others])
        for key, others, rows in observe(sentences, encoder)
    )
    return Survey((discourse.place, discourse.id), encoder.fingerprint, tuple(sightings))


def learn_encoder(surveys: Sequence[Survey], seed: int) -> tuple[dict[str, list[int]], Evidence]:
    """The weights from all the documents, under the fingerprint, and each document's evidence from the others.

    Evidence from weights that have seen its answers is too good, and factors learned beside it would trust it so.
    """
    if len(fingerprints := {found.fingerprint for found in surveys}) > 1:
        raise InputError("these documents are read by different encoders", hint="Fit one language at a time.")
    weights = _learn(surveys)
    evidence = {found.document: _chances(found, weights) for found in surveys}
    for fold in deal(range(len(surveys)), seed):
        held_out = _learn([found for number, found in enumerate(surveys) if number not in fold])
        evidence |= {surveys[number].document: _chances(surveys[number], held_out) for number in fold}
    return dict.fromkeys(fingerprints, weights), evidence


def _chances(found: Survey, weights: Sequence[int]) -> Chances:
    return {one.key: percentages(one.candidates, one.rows, weights) for one in found.sightings if weights}


def _learn(surveys: Sequence[Survey]) -> list[int]:
    """The weights that give the answer's mentions, together, the greatest chance. None without an answer in sight."""
    if not (taught := [one for found in surveys for one in found.sightings if any(one.right)]):
        return []
    # Only differences between one mention's candidates matter.
    table = np.concatenate([one.rows - one.rows.mean(axis=0) for one in taught])
    right = np.concatenate([one.right for one in taught])
    sizes = np.array([len(one.right) for one in taught])
    starts = np.cumsum(sizes) - sizes
    spread = (table.T @ table).astype(float) / len(table)
    penalty = _SHRINKAGE * (spread.diagonal() + 1e-6)
    # The heads are much alike. Along axes that are not, the search takes a tenth of the steps.
    axes = np.linalg.inv(np.linalg.cholesky(spread * len(taught) + np.diag(penalty))).T

    def pooled(scores: Vector) -> tuple[float, Vector]:
        """The sum of the logarithms of each mention's total odds, and each candidate's share of its total."""
        totals = np.logaddexp.reduceat(scores, starts)
        return totals.sum(), np.exp(scores - np.repeat(totals, sizes))

    def loss(point: Vector) -> tuple[float, Vector]:
        weights = axes @ point
        scores = (table @ weights.astype(np.float32)).astype(float)
        (every, shares), (ours, due) = pooled(scores), pooled(np.where(right, scores, -np.inf))
        slope = (shares - due).astype(np.float32) @ table + penalty * weights
        return every - ours + penalty @ weights**2 / 2, slope @ axes

    found = optimize.minimize(loss, np.zeros(len(axes)), jac=True, method="L-BFGS-B", options={"ftol": 1e-7})
    return [round(UNIT * float(weight)) for weight in axes @ found.x]
