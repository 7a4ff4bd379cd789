"""Finds the speech in a text, and who says each quotation to whom."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..lexicon import Lexicon
from ..trees.model import NO_ENTITY, Tree
from ..trees.phrases import PERSON, THING, sort_of
from .nouns import Noun, single_phrases
from .quotations import Speech, paragraphs_of, speech_in

NARRATOR = "speaker"
# How many of the latest people a "she said" may mean.
_CAST = 8
# Being of the pronoun's gender makes up for lying this many sentences further back.
_KNOWN_GENDER = 1.5


class _Person(NamedTuple):
    """Someone whom the narration mentions. `speaks` is for the subject of a verb that reports speech."""

    sentence: int
    entity: str
    is_subject: bool
    speaks: bool = False
    is_told: bool = False


@dataclass
class _Turn:
    """What one speaker says in one paragraph."""

    paragraph: int
    speaker: str
    addressee: str | None
    bystanders: list[str]
    speeches: list[Speech] = field(default_factory=list)


def find_voices(trees: Sequence[Tree], nouns: Sequence[Noun], lexicon: Lexicon) -> None:
    """Gives the "I", "you" and "we" of each quotation their entities. Those of the narration keep their defaults."""
    turns = list(_Listener(trees, nouns, lexicon).turns())
    first_we = next(_sayers_of_we(trees, turns, lexicon), None)
    for turn, following in zip(turns, [*turns[1:], None], strict=False):
        replies = following and following.paragraph <= turn.paragraph + 1 and following.speaker != turn.speaker
        reply = following.speaker if following and replies else None
        addressee = turn.addressee or reply or next(iter(turn.bystanders), f"hearer of {turn.speaker}")
        we = NO_ENTITY if turn.speaker == first_we else f"we of {turn.speaker}"
        voices = {"speaker": turn.speaker, "addressee": addressee, "we": we}
        for sentence, head in (word for speech in turn.speeches for word in speech.words):
            tree = trees[sentence]
            voice = lexicon.participants.get(tree.words[head].spelling)
            if voice and (phrase := single_phrases(tree).get(head)) and phrase.entity == NO_ENTITY:
                phrase.entity = voices.get(voice, NO_ENTITY)
    _name_narrator(trees, lexicon)


def _name_narrator(trees: Sequence[Tree], lexicon: Lexicon) -> None:
    """A narrator who takes part in a dialogue is one entity, inside the quotations and outside."""
    if any(phrase.entity == NARRATOR for tree in trees for phrase in tree.phrases):
        for tree in trees:
            for head, phrase in single_phrases(tree).items():
                if phrase.entity == NO_ENTITY and lexicon.participants.get(tree.words[head].spelling) == "speaker":
                    phrase.entity = NARRATOR
                    tree.speaker = tree.speaker or NARRATOR


def _sayers_of_we(trees: Sequence[Tree], turns: Sequence[_Turn], lexicon: Lexicon) -> Iterator[str]:
    """The narrator comes first. Whoever does has the plain `we`."""
    speakers = {word: turn.speaker for turn in turns for speech in turn.speeches for word in speech.words}
    sayers = [
        speakers.get((sentence, index), NARRATOR)
        for sentence, tree in enumerate(trees)
        for index, word in enumerate(tree.words)
        if word.upos == "PRON" and lexicon.participants.get(word.spelling) == "we"
    ]
    return iter(sorted(sayers, key=lambda sayer: sayer != NARRATOR))


class _Listener:
    """Follows a text paragraph by paragraph. It guesses at "she said" only to name the I: the pronoun stays open."""

    def __init__(self, trees: Sequence[Tree], nouns: Sequence[Noun], lexicon: Lexicon) -> None:
        self._trees, self._lexicon = trees, lexicon
        self._nouns = {(noun.sentence, noun.head): noun for noun in nouns}
        self._genders = {noun.phrase.entity: noun.likely_gender for noun in nouns}
        self._names = {noun.phrase.entity for noun in nouns if noun.is_name}
        self._cast: list[_Person] = []
        self._last: _Turn | None = None

    def turns(self) -> Iterator[_Turn]:
        before: list[_Person] = []
        for number, sentences in enumerate(paragraphs_of(self._trees)):
            speeches = speech_in(self._trees, sentences, self._lexicon)
            last = self._last if self._last and self._last.paragraph >= number - 2 else None
            people = self._people(sentences, speeches, last.speaker if last and last.paragraph == number - 1 else None)
            by_speaker: dict[str, list[Speech]] = defaultdict(list)
            for speech in speeches:
                by_speaker[self._speaker(speech, people, before, last, number)].append(speech)
            for speaker, said in by_speaker.items():
                around = [one.entity for one in (*reversed(people), *reversed(before)) if one.entity != speaker]
                addressee = self._addressee(speaker, said, people, last)
                last = self._last = _Turn(number, speaker, addressee, around, said)
                yield last
            before = people

    def _people(self, sentences: range, speeches: Sequence[Speech], just_spoke: str | None) -> list[_Person]:
        quoted = {word for speech in speeches for word in speech.words}
        reporting = {sentence for sentence, _ in quoted}
        found: list[_Person] = []
        for sentence in sentences:
            tree = self._trees[sentence]
            for head in sorted(head for head in single_phrases(tree) if (sentence, head) not in quoted):
                is_subject = tree.words[head].base_relation == "nsubj"
                reports = sentence in reporting and _reports(tree, head, sentence, quoted, self._lexicon)
                # A new paragraph of speech has a new speaker.
                unlikely = just_spoke if speeches and is_subject and not found else None
                if entity := self._who(sentence, head, is_subject and reports, unlikely):
                    is_told = reports and _is_addressed(tree, head, self._lexicon)
                    found.append(_Person(sentence, entity, is_subject, is_subject and reports, is_told))
                    self._cast = [*(one for one in self._cast[-_CAST:] if one.entity != entity), found[-1]]
        return found

    def _who(self, sentence: int, head: int, speaks: bool, unlikely: str | None) -> str | None:
        word = self._trees[sentence].words[head]
        if noun := self._nouns.get((sentence, head)):
            return noun.phrase.entity if speaks or _is_someone(noun) else None
        if self._lexicon.participants.get(word.spelling) == "speaker":
            return NARRATOR
        genders = {way.gender for way in self._lexicon.third_person.get(word.spelling, ())} & {"masc", "fem"}
        if len(genders) != 1 or word.has("Poss", "Yes"):
            return None
        (gender,) = genders
        fitting = [
            one
            for one in self._cast
            if one.entity != NARRATOR and self._genders.get(one.entity) in (None, gender)
            if word.base_relation == "nsubj" or not (one.sentence == sentence and one.is_subject)
        ]

        def salience(one: _Person) -> tuple[bool, float, bool]:
            known = _KNOWN_GENDER if self._genders.get(one.entity) else 0
            return one.entity != unlikely, one.sentence + known, one.is_subject

        best = max(fitting, key=salience, default=_Person(sentence, f"someone {gender}", True))
        self._genders[best.entity] = gender
        return best.entity

    def _speaker(
        self, speech: Speech, people: Sequence[_Person], before: Sequence[_Person], last: _Turn | None, paragraph: int
    ) -> str:
        """The nearest who is said to speak, or else who acts; without narration, two speakers take turns."""
        if speech.label:
            sentence, word = speech.label
            noun = self._nouns.get(speech.label)
            return (
                noun.phrase.entity if noun and noun.is_name else f"label {self._trees[sentence].words[word].spelling}"
            )
        first, final = speech.words[0][0], speech.words[-1][0]

        def distance(one: _Person) -> tuple[bool, bool, int]:
            return not one.speaks, one.sentence > final, max(first - one.sentence, one.sentence - final, 0)

        if subjects := [one for one in people if one.speaks or (one.is_subject and one.sentence <= first)]:
            return min(subjects, key=distance).entity
        if last and not last.speeches[-1].closed:
            return last.speaker
        if last and last.paragraph == paragraph - 1 and not any(_enters(one, last) for one in people):
            return last.addressee or next(iter(last.bystanders), f"hearer of {last.speaker}")
        subjects = [one for one in (*people, *reversed(before)) if one.is_subject]
        return subjects[0].entity if subjects else f"voice {paragraph}"

    def _addressee(
        self, speaker: str, said: Sequence[Speech], people: Sequence[_Person], last: _Turn | None
    ) -> str | None:
        told = [one.entity for one in people if one.is_told]
        nouns = (self._nouns[word] for speech in said for word in speech.words if word in self._nouns)
        called = [noun.phrase.entity for noun in nouns if noun.phrase.entity in self._names and _is_called(noun)]
        partners = [last.speaker, last.addressee] if last else []
        return next((entity for entity in (*told, *called, *partners) if entity and entity != speaker), None)


def _reports(tree: Tree, dependent: int, sentence: int, quoted: set[tuple[int, int]], lexicon: Lexicon) -> bool:
    """Whether a word depends on a verb that reports speech."""
    verb = tree.words[dependent].head
    if verb is None or (sentence, verb) in quoted:
        return False
    holds_speech = any((sentence, child) in quoted for child in tree.children(verb, "ccomp", "parataxis"))
    return holds_speech or tree.words[verb].spelling in lexicon.speech_verbs


def _enters(person: _Person, last: _Turn) -> bool:
    return person.is_subject and person.entity != last.speaker


def _is_addressed(tree: Tree, head: int, lexicon: Lexicon) -> bool:
    to = any(tree.words[case].spelling in lexicon.addressing for case in tree.children(head, "case"))
    return to or tree.words[head].base_relation in ("obj", "iobj")


def _is_someone(noun: Noun) -> bool:
    is_person = noun.phrase.kind == PERSON or (noun.is_name and not noun.phrase.kind)
    return is_person and noun.word.upos != "PRON" and noun.word.base_relation not in ("appos", "xcomp")


def _is_called(noun: Noun) -> bool:
    """As in "Sit down, Ida." The name stands between marks of punctuation."""
    words, first, last = noun.tree.words, noun.phrase.words[0], noun.phrase.words[-1]
    edges = [words[index] for index in (first - 1, last + 1) if 0 <= index < len(words)]
    return sort_of(noun.phrase) != THING and all(word.upos == "PUNCT" for word in edges)
