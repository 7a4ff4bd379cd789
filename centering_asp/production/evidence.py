"""Lets `why` look into the rounds of production."""

from collections.abc import Iterable, Iterator, Sequence

from ..asp.dependencies import supporting
from ..asp.patterns import may_equal, subterms
from ..asp.solver import Answer
from ..asp.terms import Function, Signature
from ..errors import InputError
from ..explanation.proofs import Evidence
from ..solve.step import Choice, Step
from ..solve.task import Task
from ..theory import predicates as known
from .speaker import Shown, Speaker, passages, predicted_form, put_to_the_rules

_FOR_ADVICE: set[Signature] = {known.MEANT_AS, known.PREDICTED_AS, known.WOULD_SHOW}
_FED = _FOR_ADVICE | {known.TO_WORD, known.HEARD_AS}


def is_about_forms(asked: Function, task: Task) -> bool:
    return bool(_rests_on(asked.signature, task))


def _rests_on(signature: Signature, task: Task) -> set[Signature]:
    """Which of the facts that only a round of production has. Anything may end up in a message."""
    if signature in (known.MESSAGE, known.MESSAGE_HERE, known.REMEMBER, known.FORGET):
        return set()
    return _FED & {signature}.union(*(rule.reads for rule in supporting(task.program.rules, [signature])))


class FormEvidence(Evidence):
    """The utterance that is asked about is as its speaker sees it. The earlier ones are as they were read."""

    def __init__(self, task: Task, path: Sequence[Choice], asked: Function) -> None:
        super().__init__(task, path, asked)
        self._number = self.utterance_of(asked)
        if self._number is None:
            hint = "Name a mention, as in 'predicted(b.She, _)', or for advice on a whole utterance its label."
            raise InputError("forms are chosen for one mention at a time, and this atom names none", hint=hint)

    def _step(self, number: int, revealing: Iterable[Signature]) -> tuple[Step, list[Function]]:
        if number != self._number:
            return super()._step(number, revealing)
        shown = Shown([*revealing, self._asked.signature])
        speakers = (speaker for passage in passages(self._task, self._path, shown) for speaker in passage)
        speaker = next(one for one in speakers if one.unit.number == number)
        rounds = list(self._rounds(speaker, shown))
        fitting = (pair for pair in rounds if any(may_equal(self._asked, a) for a in pair[1].only(pair[1].atoms)))
        step, answer = next(fitting, rounds[0])
        return step, answer.only(self._task.program.chosen)

    def _rounds(self, speaker: Speaker, shown: Shown) -> Iterator[tuple[Step, Answer]]:
        """Those in which the atom could hold, the likeliest first."""
        named = speaker.unit.terms.keys() & subterms(self._asked)
        fed = _rests_on(self._asked.signature, self._task)
        wordings = [term for term in speaker.later if term in named or not named] if known.TO_WORD in fed else []
        yield from put_to_the_rules([speaker.wording(term) for term in wordings], shown)
        if not wordings or fed & _FOR_ADVICE:
            outcomes = put_to_the_rules([speaker.wording(term) for term in speaker.later], Shown([known.PREDICTED]))
            forms = [predicted_form(answer) for _, answer in outcomes]
            yield from put_to_the_rules([speaker.advising(dict(zip(speaker.later, forms, strict=True)))], shown)
