"""Makes a drafted discourse read as one that a person wrote, who leaves out what goes without saying."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ...discourse import COMMON, DEFAULT_ADDRESSEE, DEFAULT_SPEAKER, Discourse, Line, Span, Tags
from ..defaults import PRONOUN_FORMS, enclosing, name_from_words
from ..lexicon import Lexicon
from ..names import DistinctNames, fold, members
from ..trees.naming import plain_name
from ..trees.phrases import PERSON, THING

_NAME_WORDS = 3


def tidied(discourse: Discourse, lexicon: Lexicon) -> Discourse:
    """A quotation's "I" has its speaker's name as a tag, so no line needs a @speaker."""
    names = dict(_better_names(discourse, lexicon))
    genders = {
        span.tags.entity: span.tags.gender for line in discourse.lines for span in line.spans if span.tags.gender
    }
    lines = []
    for line in discourse.lines:
        tags = (_renamed(_plain(line, index, genders, lexicon), names) for index in range(len(line.spans)))
        spans = tuple(replace(span, tags=new) for span, new in zip(line.spans, tags, strict=True))
        lines.append(replace(line, spans=spans, speaker=DEFAULT_SPEAKER, addressee=DEFAULT_ADDRESSEE))
    return replace(discourse, lines=tuple(lines))


def _words(line: Line, span: Span) -> str:
    return fold(line.text[span.start : span.end])


def _better_names(discourse: Discourse, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """What comes up once keeps its words as its name, and a second door is back_door and not door_2.

    A voice that nobody has named is speaker_2, and not i.
    """
    mentions: dict[str, list[str]] = {}
    for line in discourse.lines:
        for span in line.spans:
            if span.tags.entity and not members(span.tags.entity):
                mentions.setdefault(span.tags.entity, []).append(_words(line, span))
    distinct = DistinctNames("_")
    for name in {*mentions, *lexicon.participants.values()}:
        distinct.claim(name)
    for name, texts in mentions.items():
        own = name_from_words(texts[0], lexicon)
        if all(text in lexicon.participants for text in texts):
            voices = {lexicon.participants[text] for text in texts}
            voice = DEFAULT_SPEAKER if DEFAULT_SPEAKER in voices else min(voices)
            yield name, voice if name == DEFAULT_SPEAKER else distinct.claim(voice)
            continue
        short = own == plain_name(own) and own.count("_") < _NAME_WORDS and own.split("_")[0] not in lexicon.determiners
        wanted = len(texts) == 1 or name.rpartition("_")[2].isdecimal()
        if short and wanted and own not in mentions and distinct.claim(own) == own:
            yield name, own


def _renamed(tags: Tags, names: Mapping[str, str]) -> Tags:
    return replace(tags, entity=tags.entity and "+".join(names.get(name, name) for name in tags.entity.split("+")))


def _plain(line: Line, index: int, genders: Mapping[str | None, str], lexicon: Lexicon) -> Tags:
    """A thing is neuter and a person is not, so that "she" and "it" need no sort to keep to them."""
    span = line.spans[index]
    tags, words = span.tags, _words(line, span)
    if tags.clause:
        conjoined = words.partition(" ")[0] in lexicon.conjunctions | lexicon.disjunctions
        in_mention = any(not line.spans[outer].tags.clause for outer in enclosing(line, index))
        return replace(tags, control=None) if tags.control == "subj" and conjoined and not in_mention else tags
    if tags.form in PRONOUN_FORMS:
        return replace(tags, sort=None, number=None if words in lexicon.participants else tags.number)
    if tags.sort == THING:
        # The sort lets a firm be "they".
        sort = THING if ("type", "organization") in tags.own else None
        return replace(tags, sort=sort, gender=None if tags.number == "pl" else "neut")
    if tags.sort == PERSON and tags.number != "pl":
        return replace(tags, gender=genders.get(tags.entity, COMMON))
    return tags
