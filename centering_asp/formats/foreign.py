"""Names the formats that are not read, and says how to convert them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from ..errors import InputError, Place
from .gaps import FolderNotice

PROSE_SUFFIX = ".txt"
_WANTED = "Convert it to CoNLL-U with CorefUD's Entity= in the MISC column"
_PARSE = "then add Universal Dependencies trees with a parser such as UDPipe"
_FROM_2012 = f"udapy read.Conll2012 files=FILE write.Conllu files=new.conllu, {_PARSE}"
# Each format, what gives it away, and the remedy.
_SIGNATURES = [
    ("CoNLL-2012", r"^#begin document ", f"Convert it with udapi: {_FROM_2012}."),
    (
        "WebAnno TSV",
        r"\A\s*#FORMAT=WebAnno",
        f"Export it from WebAnno or INCEpTION as CoNLL-2012. Convert that with udapi: {_FROM_2012}.",
    ),
    (
        "brat standoff",
        r"^T\d+\t\S+ \d+ \d+",
        "Parse its text into CoNLL-U, and add the mentions with udapi's block read.AddBratAnn.",
    ),
    (
        "JSON or jsonlines",
        r'\A\s*(\[\s*)?\{\s*"',
        f"Turn jsonlines into CoNLL-2012, as corefconversion's jsonlines2conll.py does. Convert that: {_FROM_2012}.",
    ),
    ("XML", r"\A\s*<(\?xml|!DOCTYPE)", f"{_WANTED}."),
]
# These are CoNLL-U, with the coreference in another notation.
_NOTATIONS = [
    (
        "CorefUD 0.x (ClusterId=)",
        rb"[\t|]ClusterId(\[\d+\])?=",
        "Convert it with udapi: udapy read.OldCorefUD files=FILE corefud.FixInterleaved write.Conllu files=new.conllu",
    ),
    (
        "Stanza's coref_chains",
        # Some releases of Stanza write the chains under the key ner.
        rb"[\t|](coref_chains=|ner=(start|middle|end|unit)-(repr-)?id\d)",
        "Rewrite them as CorefUD's Entity=: start-id3 is (e3, end-id3 is e3), and unit-id3 is (e3).",
    ),
]
_CORPUS_FILE = re.compile(r"(\.(ctr|conllup?|jsonl(ines)?|tsv|ann)|[._]conll)(?P<packed>\.(gz|bz2|xz|zst|zip))?$")
_ABOUT_A_CORPUS = re.compile(r"readme|licen[cs]e|ratings|metadata")
_MOST_NAMED = 3
_DSL = re.compile(r"[\]］][{｛]|^\s*@(document|language|title|entity)\b", re.MULTILINE | re.IGNORECASE)
# A footnote's [12] is no mention.
_MENTION = re.compile(r"[\[［](?!\d+\])")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n")


def is_prose(start: str, name: str) -> bool:
    """Whether a file is plain text. It may have the odd [sic], but the DSL has brackets in most sentences."""
    if PurePath(name).suffix.lower() != PROSE_SUFFIX or _DSL.search(start):
        return False
    lines = _content(start)
    sentences = _SENTENCE_END.split("\n".join(lines))
    in_columns = 2 * sum("\t" in line for line in lines) > len(lines)
    return not in_columns and 2 * sum(bool(_MENTION.search(sentence)) for sentence in sentences) <= len(sentences)


def _content(start: str) -> list[str]:
    return [line.strip() for line in start.split("\n") if line.strip() and not line.lstrip("\ufeff ").startswith("#")]


def passed_over(folder: Path, others: Sequence[Path]) -> Iterator[FolderNotice]:
    """A warning, if some of a folder's unread files look like part of the corpus."""
    if names := [str(file.relative_to(folder)) for file in others if _looks_annotated(file)]:
        listed = ", ".join([*names[:_MOST_NAMED], *["..."] * (len(names) > _MOST_NAMED)])
        count = "1 file is" if len(names) == 1 else f"{len(names):,} files are"
        hint = "Only .ctr, .conllu and .conll files are. Name one of the others, to learn how to unpack or convert it."
        yield FolderNotice(f"{count} not read ({listed})", Place(str(folder)), hint)


def _looks_annotated(file: Path) -> bool:
    ending = _CORPUS_FILE.search(name := file.name.lower())
    if not ending or _ABOUT_A_CORPUS.search(name):
        return False
    return not (ending["packed"] and file.with_suffix("").exists())


def refuse_other_formats(start: str, name: str) -> None:
    """`start` is the beginning of a file that is not named .ctr."""
    for format_name, signature, remedy in _SIGNATURES:
        if re.search(signature, start.lstrip("\ufeff"), re.MULTILINE) and not _DSL.search(start):
            raise InputError(f"this is {format_name}, which is not read", Place(name), remedy)


def refuse_unannotated(start: str, name: str) -> None:
    """`start` is the beginning of a file that is neither named .ctr nor CoNLL-U. It may still be in the DSL."""
    lines = _content(start)
    # NUL is the mark of a file that is not UTF-8, which has a message of its own.
    if not lines or "\0" in start or _DSL.search(start):
        return
    has_mentions = any(map(_MENTION.search, lines))
    # In the DSL, one tab may well follow a label.
    in_columns = 2 * sum(line.count("\t") > has_mentions for line in lines) > len(lines)
    if in_columns or PurePath(name).suffix.lower() in (".tsv", ".csv"):
        hint = f"{_WANTED}, which has ten columns. If it is a discourse in the DSL, name it .ctr."
        raise InputError("this is a table, but not CoNLL-U", Place(name), hint)
    if not has_mentions:
        file = "-" if name == "<stdin>" else name
        hint = (
            f"For English, draft the mentions: centering annotate {file} --output draft.ctr\n"
            "Or bracket each noun phrase, as in [Nora]{subj fem} owns [a bakery]{obj neut}."
        )
        raise InputError("this is plain text, with no mentions", Place(name), hint)


def without_entities(start: bytes, name: str) -> InputError:
    """What to say of CoNLL-U that has no Entity attribute."""
    for notation, signature, remedy in _NOTATIONS:
        if re.search(signature, start):
            return InputError(f"the coreference is in {notation}, which is not read", Place(name), remedy)
    hint = "Centering needs coreference in the MISC column, as in CorefUD: Entity=(e1-person-1)."
    return InputError("the file has no Entity annotation", Place(name), hint)
