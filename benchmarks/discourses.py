"""Generated discourses for the benchmarks."""

import random

_PRONOUNS = {"masc": ("he", "him"), "fem": ("she", "her"), "neut": ("it", "it")}
_ROLES = ("subj", "obj", "obl")


def long_discourse(utterances: int, seed: int = 0) -> str:
    """Three mentions an utterance, 40% of them pronouns. Half the others bring a new entity."""
    chance = random.Random(seed)
    genders: list[str] = []
    lines = []
    for _ in range(utterances):
        mentions = []
        for role in _ROLES:
            if genders and chance.random() < 0.4:
                mentions.append(f"[{_PRONOUNS[chance.choice(list(_PRONOUNS))][role != 'subj']}]{{{role}}}")
                continue
            if not genders or chance.random() < 0.5:
                genders.append(chance.choice(list(_PRONOUNS)))
                entity = len(genders) - 1
            else:
                entity = chance.randrange(max(0, len(genders) - 10), len(genders))
            mentions.append(f"[Name{entity}]{{{role} {genders[entity]}}}")
        lines.append("{} shows {} to {}.".format(*mentions))
    return "\n".join(lines) + "\n"


def populous_discourse(utterances: int) -> str:
    """Every utterance brings two new entities, and all but the first have a pronoun that any woman so far fits."""
    lines = (
        f"[Name{number}]{{subj fem}} shows [thing{number}]{{obj neut}} to [{'her' if number else 'Ann'}]{{obl fem}}."
        for number in range(utterances)
    )
    return "\n".join(lines) + "\n"


def forking_discourse(utterances: int = 30) -> str:
    """Every third utterance leaves a tie that no other depends on. 30 have 1,024 preferred readings."""
    scene = (
        "[Ida]{{subj fem}} put [jug{0}]{{obj neut}} by [pot{0}]{{obl neut}}.\n"
        "[She]{{subj}} dried [it]{{obj}}.\n[It]{{subj}} shone.\n"
    )
    return "".join(map(scene.format, range(utterances // 3)))


def crowded_discourse() -> str:
    """An utterance with 9 pronouns and 10 possible antecedents: a thousand million assignments."""
    antecedents = " ".join(f"[Name{number}]{{fem}}" for number in range(10))
    clause = "[[she]{subj} shows [her]{obj} to [her]{obl}]{clause:tensed}"
    return f"{antecedents} meet.\n{clause}, {clause} and {clause}.\n"
