"""Mends what spaCy's English models often get wrong: unfamiliar names, dates, and the words that say who speaks."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from ..lexicon import Lexicon
from ..trees.model import Tree, Word
from .quotations import paragraphs_of, speech_in

_NOMINAL = ("NOUN", "PROPN", "PRON")


def mended(trees: Sequence[Tree], dictionary: Collection[str], lexicon: Lexicon) -> list[Tree]:
    """`dictionary` holds the words that are known to be nouns, and may be empty."""
    names = {word.form for tree in trees for word in tree.words if word.upos == "PROPN"}
    found = [_with_dates(_with_names(tree, names, dictionary, lexicon), lexicon) for tree in trees]
    for sentences in paragraphs_of(found):
        speeches = speech_in(found, sentences, lexicon)
        quoted = {word for speech in speeches for word in speech.words}
        for sentence, mark in (speech.words[-1] for speech in speeches if not speech.label):
            tree = found[sentence]
            inside = {index for index in range(len(tree.words)) if (sentence, index) in quoted}
            if inside.issuperset(range(mark)) and (report := _report(tree, mark + 1, lexicon)):
                found[sentence] = _reported(tree, inside, *report)
    return found


def _with_names(tree: Tree, names: Collection[str], dictionary: Collection[str], lexicon: Lexicon) -> Tree:
    """A capitalised noun that stands alone is a name, if it is one elsewhere or is no other word."""
    words = list(tree.words)
    for index, word in enumerate(words):
        if word.form == "I" and index - 1 in tree.children(index, "compound"):  # Elizabeth I
            words[index] = replace(word, upos="PROPN", features={"Number": "Sing"})
        alone = not tree.children(index, "det", "amod", "nummod", "compound") and word.relation != "compound"
        may_be = word.upos == "NOUN" or (word.upos in ("ADJ", "ADV", "INTJ", "X") and word.base_relation == "nsubj")
        if may_be and alone and word.form.istitle() and word.spelling not in lexicon.people:
            unknown = bool(dictionary) and word.spelling not in dictionary and word.lemma.lower() not in dictionary
            if unknown or word.form in names or word.spelling in lexicon.first_names:
                words[index] = replace(
                    word, upos="PROPN", lemma=word.form, features={**word.features, "Number": "Sing"}
                )
    return replace(tree, words=words)


def _with_dates(tree: Tree, lexicon: Lexicon) -> Tree:
    """A date is one name, with its month as the head. It describes nobody, though it may follow a name in brackets."""
    for month, date in list(_dates(tree.words, lexicon)):
        top = tree.words[min(date, key=lambda index: sum(1 for _ in tree.ancestors(index)))]
        words = [replace(word, head=month) if word.head in date else word for word in tree.words]
        for index in date:
            words[index] = replace(words[index], head=month, relation="flat")
        relation = top.relation if top.base_relation in ("obl", "nmod", "nsubj", "root", "conj", "compound") else "dep"
        features = {"NamedEntity": "DATE", "Number": "Sing"}
        words[month] = replace(words[month], upos="PROPN", head=top.head, relation=relation, features=features)
        tree = replace(tree, words=words)
    return tree


def _dates(words: Sequence[Word], lexicon: Lexicon) -> Iterator[tuple[int, range]]:
    def digits(index: int) -> int:
        number = words[index].form.rstrip("stndrh") if 0 <= index < len(words) else ""
        return len(number) if number.isdecimal() else 0

    for month, word in enumerate(words):
        if word.spelling in lexicon.months and word.form.istitle():
            first = month - 1 if digits(month - 1) in (1, 2) else month
            last = month + 1 if first == month and digits(month + 1) in (1, 2) else month
            if digits(last + 1) == 4:
                last += 1
            elif digits(last + 2) == 4 and words[last + 1].form == ",":
                last += 2
            if last > first:
                yield month, range(first, last + 1)


def _report(tree: Tree, start: int, lexicon: Lexicon) -> tuple[int, int] | None:
    """The verb and the subject that follow a quotation."""
    words = tree.words
    if start < len(words) and words[start].form == ",":
        start += 1
    clause = list(takewhile(lambda at: words[at].upos != "PUNCT" or words[at].form == "-", range(start, len(words))))
    verb = next((at for at in clause if words[at].spelling in lexicon.speech_verbs or words[at].upos == "VERB"), None)
    if verb is None:
        return None
    side = range(start, verb) if verb > start else clause[1:]
    nominals = (at for at in side if words[at].upos in _NOMINAL or words[at].form.istitle())
    heads = (
        at
        for at in nominals
        if words[at].relation not in ("compound", "nmod:poss", "det", "amod") or words[at].head not in side
    )
    subject = next(heads, None)
    return None if subject is None else (verb, subject)


def _reported(tree: Tree, quoted: set[int], verb: int, subject: int) -> Tree:
    """The verb becomes the root. Parsers take the captain for the object of "sighed the captain"."""
    words = list(tree.words)
    for index, word in enumerate(words):
        if word.head is None or (word.head in quoted) != (index in quoted):
            is_clause = index in quoted and word.upos != "PUNCT"
            relation = "ccomp" if is_clause else "dep" if word.head is None else word.relation
            words[index] = replace(word, head=verb, relation=relation)
    words[verb] = replace(words[verb], head=None, relation="root", upos="VERB")
    upos = words[subject].upos if words[subject].upos in _NOMINAL else "PROPN"
    words[subject] = replace(words[subject], head=verb, relation="nsubj", upos=upos)
    return replace(tree, words=words)
