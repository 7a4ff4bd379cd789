"""Which form a theory of production would have used, and advice on a draft."""

from .. import limits
from ..discourse import Discourse
from ..production.findings import Advice, FormChoice, Forms
from ..production.speaker import intended_reading, passages, put_to_the_rules, with_production
from ..production.telling import FOR_A_CHOICE, FOR_ADVICE, Names, advice, form_choice
from ..solve.theories import DEFAULT_THEORY, Theory
from ..theory.predicates import PRODUCTION
from .inputs import task_for


def forms(discourse: Discourse, theory: Theory | str = DEFAULT_THEORY, *, time_limit: float = limits.SECONDS) -> Forms:
    """For each later third-person mention, whether the theory would use a pronoun; and where a reader will stumble.

    The theory of production is the setting `production`.
    """
    theory = with_production(theory)
    task = task_for(discourse, theory, None, time_limit)
    path = intended_reading(task)
    names, mentions, found = Names(task, path), list[FormChoice](), list[Advice]()
    for passage in passages(task, path, FOR_A_CHOICE | FOR_ADVICE):
        outcomes = iter(put_to_the_rules([one.wording(term) for one in passage for term in one.later], FOR_A_CHOICE))
        questions = []
        for speaker in passage:
            choices = {term: form_choice(speaker, term, next(outcomes)[1]) for term in speaker.later}
            mentions += choices.values()
            questions.append(speaker.advising({term: choice.predicted for term, choice in choices.items()}))
        for speaker, (_, answer) in zip(passage, put_to_the_rules(questions, FOR_ADVICE), strict=True):
            found += sorted(advice(speaker, answer, names), key=lambda one: (one.start, one.number or 0))
    texts = {unit.line.label: unit.line.text for unit in task.units}
    about = discourse.id, discourse.title, theory.name, theory.settings[PRODUCTION]
    return Forms(*about, texts, tuple(mentions), tuple(found), warnings=task.warnings, meta=dict(discourse.meta))
