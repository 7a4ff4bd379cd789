"""Reads what a user asks: a query, which is the body of an ASP rule, or the one atom that `why` takes."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from clingo.ast import AST

from ..asp.dependencies import show
from ..asp.patterns import ANONYMOUS, is_variable, statement, substitute, variables
from ..asp.rule import TOP_LEVEL, Atom, Rule
from ..asp.rule_file import RuleFile, parse_rule_file
from ..asp.solver import Answer, Solver
from ..asp.terms import Function, Predicate, Signature, Term, atom, hyphenate, quote, spell, string, unquote
from ..asp.tracing import global_variables, parse_atom, with_open_arithmetic_blank
from ..errors import QUERY, InputError, Notice, Place, suggest
from ..files import clean_text
from ..formats.names import fold, members
from ..lint.predicates import did_you_mean
from ..lint.punctuation import not_a_string
from ..lint.rules import refuse_errors
from ..lint.subjects import Rules, known_predicates
from ..prepare.assumptions import find_mention, list_labels
from ..prepare.facts import as_text, declared_facts
from ..prepare.groups import is_list
from ..solve.speaking import is_of_production
from ..solve.task import Task
from ..theory.own_names import own_names, renamed
from ..theory.predicates import WITH_AN_ENTITY, positions
from .shorthand import Shorthand

NO_GUESS = "Use a name from the table."
_ANSWER = "query_answer"
# A string, constant or variable; comments, #count and the names of predicates are passed over.
_WORD = re.compile(r"""%\*.*?\*%|%.*|[#@]\w+|[\w']+\s*\(|(?P<term>"(?:[^"\\]|\\.)*"|[\w']+)""")
_NAMED_MENTION = re.compile(
    r""""(?:[^"\\]|\\.)*"|%.*|(?P<mention>[\w'’][\w'’-]*(?:\.[\w'’-]+)+)|[a-z]\w*(?:\+\w+)+|\b\d+[^\W\d]\w*"""
)
_ATOM = re.compile(r"-?_*[a-z][\w']*(\(.*\))?")
_ATOM_EXAMPLE = "Write one atom, such as 'cb(2, nora)' or 'violation(3, _)'. `centering query` takes more."
_ASKED, _ANYTHING = Predicate("_asked", 1), "_anything"


@dataclass(frozen=True)
class Query:
    """`statements` derive the `answer` predicate. `patterns` are the atoms that they ask for.

    `rules` are its conditions as constraints, one for each choice from its pools. `slips` may mislead the asker.
    """

    variables: tuple[str, ...]
    reads: frozenset[Signature]
    patterns: list[Function]
    statements: list[AST]
    rules: list[Rule]
    slips: list[Notice]

    @property
    def answer(self) -> Signature:
        return _ANSWER, len(self.variables)


def parse_query(body: str, task: Task, further: Sequence[RuleFile] = ()) -> Query:
    text, rules = spelt_out(body, task), task.rules
    example = "Write the conditions of one rule, such as: cb(U, E), transition(U, retain)"
    if not text or text.startswith((":-", "?-")):
        raise InputError("this is not a query", Place(QUERY, 1, 1, text), example)
    try:
        # The query has line 2 to itself, so that columns count as the user sees them.
        file = renamed(parse_rule_file(f":-\n{text}\n.", QUERY, None), own_names(rules.files))
        if file.directives or file.constants or len({rule.place for rule in file.rules}) != 1:
            raise InputError("a query is one list of conditions", Place(QUERY, 2, 1, text), example)
        shorthand = Shorthand(task, text)
        file = replace(file, rules=[shorthand.written_out(rule) for rule in file.rules])
        refuse_errors(Rules([file]))
        known = known_predicates([*rules.files, *further])
        for rule in file.rules:
            for found in rule.body:
                if found.signature not in known:
                    hint = _hint_for(found.signature, known)
                    raise InputError(f"there is no predicate {spell(found.signature)}", file.place_of(found.node), hint)
    except InputError as error:
        column = error.place.column if error.place and error.place.line == 2 else len(text) + 1
        if error.place and (error.place.line == 3 or "full stop" in error.message):
            raise InputError("the query is not finished", Place(QUERY, 1, column, text), example) from None
        hint = example if error.hint.startswith("A rule reads") else error.hint
        raise InputError(error.message, Place(QUERY, 1, column, text), hint) from None

    each = [dict.fromkeys(name for name in global_variables(rule.node.body) if name[0] != "_") for rule in file.rules]
    shared = tuple(name for name in each[0] if all(name in others for others in each))
    head = statement(f"{atom(_ANSWER, *shared)}.").head
    statements = [*rules.program.constants, *(rule.node.update(head=head) for rule in file.rules)]
    reads = frozenset().union(*(rule.reads for rule in file.rules))
    asked = (found for rule in file.rules for found in rule.body if found.scope == TOP_LEVEL)
    patterns = [parse_atom(str(found)) for found in asked]
    slips = [*shorthand.slips, *_slips(text, task, patterns, shorthand.labels)]
    if not reads:
        slip = next(iter(slips), Notice("this query asks nothing about the discourse", Place(QUERY, 1, 1, text)))
        raise InputError(slip.message, slip.place, slip.hint or example)
    return Query(shared, reads, patterns, statements, file.rules, slips)


def spelt_out(body: str, task: Task) -> str:
    """On one line, with straight quotes, with the rules' terms for d.She and ann+bo, and a label like 2b in quotes."""
    text = " ".join(clean_text(body, QUERY).split("\n")).strip().removesuffix(".")
    labels = {unit.line.label for unit in task.units}

    def spell_out(found: re.Match[str]) -> str:
        if found[0] in labels and found[0].rpartition(".")[0] not in labels:
            return string(found[0])
        if found["mention"]:
            return str(find_mention(found["mention"], task.units, "find", given_too=True))
        is_group = members(name := found[0].strip('"')) and task.text.knows(name)
        return str(task.groups.term(name)) if is_group else found[0]

    return _NAMED_MENTION.sub(spell_out, text.replace("“", '"').replace("”", '"'))


def _slips(text: str, task: Task, patterns: Sequence[Function], labels: Collection[str]) -> Iterator[Notice]:
    """Names that can match nothing, and names written as variables. Either would give a misleading answer."""
    entities = task.text.entities
    pronouns = {fold(mention.text) for unit in task.units for mention in unit.mentions if mention.open}
    first: dict[str, Place] = {}
    for found in _WORD.finditer(text):
        if found["term"]:
            first.setdefault(found["term"], Place(QUERY, 1, found.start() + 1, text))
    names = {word for word in first if word[0] == '"' or word[0].islower()} - {"not", *labels, *map(quote, entities)}
    if names:
        rules = (str(node) for file in task.rules.files for node in file.nodes)
        facts = (str(fact) for unit in task.units for fact in task.facts(unit))
        written = " ".join([*rules, *facts, as_text(declared_facts(task.text))])
        known = {found["term"] for found in _WORD.finditer(written) if found["term"] and not found[0][0].isupper()}
    numbers = {unit.line.label: unit.number for unit in task.units}
    mentions = positions("M")
    misplaced = {atom.arguments[index] for atom in patterns for index in mentions.get(atom.signature, ())}
    times = {atom.arguments[index] for atom in patterns for index in positions("U").get(atom.signature, ())}
    referents = {argument for atom in patterns if atom.signature in WITH_AN_ENTITY for argument in atom.arguments}
    for term in sorted((term for term in times if isinstance(term, Function) and term.name == "m"), key=str):
        message = f"the mention {term} stands where an utterance belongs, so it matches nothing"
        yield Notice(message, Place(QUERY, 1, text.find(str(term)) + 1 or 1, text), "Write its label alone.")
    for word, place in first.items():
        plain = unquote(word)
        if word in misplaced and not is_variable(word):
            yield Notice(
                f"{word} stands where a mention belongs, so it matches nothing", place, _as_a_mention(plain, task)
            )
        elif word.isdecimal() and int(word) in times and int(word) > len(task.units):
            yield Notice(f"there is no utterance {word}", place, f"They go from 1 to {len(task.units)}.")
        elif word in referents and plain in entities and word != quote(plain):
            yield Notice(f"{word} is a string, and not the entity {plain}", place, "Leave out the quotes.")
        elif word in names and word not in known:
            if plain in numbers:
                hint = f"A label names its utterance only where one belongs. Elsewhere, write {numbers[plain]}."
            elif word in times:
                hint = list_labels(numbers)
            elif word == plain and plain in pronouns and not patterns:
                hint = _as_a_mention(plain, task)
            elif fold(plain) in entities:
                hint = f"Write {quote(fold(plain))}."
            elif spellings := known & {fold(plain).replace("-", "_"), quote(fold(plain)), string(fold(plain))}:
                hint = f"Write {' or '.join(sorted(spellings))}."
            else:
                hint = suggest(word, map(quote, entities)) or suggest(word, known, NO_GUESS)
            yield Notice(f"nothing in '{task.text.discourse.id}' or the rules is called {word}", place, hint)
        elif word[0] == word[-1] == "'":
            yield not_a_string(word, place)
        elif word[0].isupper() and len(word) > 1 and fold(word) in entities:
            yield Notice(f"{word} is a variable, as it has a capital", place, f"For the entity, write {fold(word)}.")
        elif word[0].isupper() and fold(word) in pronouns and (len(word) > 1 or word in misplaced):
            yield Notice(f"{word} is a variable, as it has a capital", place, _as_a_mention(word, task))
        elif word[0].isupper() and word in numbers and word in times:
            yield Notice(f"{word} is a variable, as it has a capital", place, f'For ({word}), write "{word}".')


def _as_a_mention(word: str, task: Task) -> str:
    named = (f"{u.line.label}.{m.text}" for u in task.units for m in u.mentions if fold(m.text) == fold(word))
    spelt = [name.replace(" ", "_") for name in islice(dict.fromkeys(named), 3)]
    one = f"Name one as LABEL.WORD, as in {', '.join(spelt) or 'd.She'}."
    return f"{one} For every such word, write M, and add word(M, {string(fold(word))})."


def present(term: Term, task: Task) -> str | int:
    """A value as the tables spell it. A mention also shows its words."""
    if is_list(term):
        return task.groups.name(term)
    if isinstance(term, Function):
        return f"{term} “{mention.text}”" if (mention := task.mention(term)) else str(term)
    if isinstance(term, int):
        return term
    return unquote(term) if unquote(term) in task.text.entities else hyphenate(term)


def parse_question(text: str, task: Task) -> tuple[Function, list[Notice]]:
    """One atom, with _ for each variable, and the slips in it. Of a whole rule, it takes the head."""
    text = text.partition(":-")[0].strip() or text
    place = Place(QUERY, 1, 1, spelt_out(text, task))
    query = parse_query(text, task, task.rules.outline)
    asked = _evaluated(_the_atom(query, place), task, place)
    _check_utterance(asked, task, place)
    return asked, query.slips


def _the_atom(query: Query, place: Place) -> Atom:
    rule, *others = query.rules
    if others or len(rule.node.body) != 1 or not rule.body or not _ATOM.fullmatch(str(rule.node.body[0])):
        raise InputError("this is not an atom", place, _ATOM_EXAMPLE)
    for name, uses in Counter(variables(rule.text)).items():
        if uses > 1:
            hint = "`why` reads each variable as _. `centering query` can ask for the same value in two places."
            raise InputError(f"the variable {name} stands in this atom more than once", place, hint)
    return rule.body[0]


def _evaluated(written: Atom, task: Task, place: Place) -> Function:
    """clingo works out the arithmetic and the #const names, as it would in a rule."""
    term = substitute(str(with_open_arithmetic_blank(written.node)), lambda _: _ANYTHING)
    statements = [*task.program.constants, statement(f"{_ASKED(term)}."), *show([_ASKED])]
    values = (Solver(statements, "", "the question", place, task.seconds).best() or Answer())[_ASKED]
    if len(values) != 1:
        problem = "more than one value" if values else "no value"
        raise InputError(f"the arithmetic in this atom has {problem}", place, _ATOM_EXAMPLE)
    asked = _with_blanks(values[0][0])
    return asked if isinstance(asked, Function) else Function(str(asked), ())


def _with_blanks(term: Term) -> Term:
    if isinstance(term, Function):
        return Function(term.name, tuple(map(_with_blanks, term.arguments)))
    return ANONYMOUS if term == _ANYTHING else term


def _check_utterance(asked: Function, task: Task, place: Place) -> None:
    number = task.utterance_of(asked)
    clocks = [asked.arguments[index] for index in task.program.clocks.get(asked.signature, ())]
    times = [asked.arguments[index] for index in positions("U").get(asked.signature, ())]
    names = [term for term in (*times, *(c for c in clocks if isinstance(c, str))) if not isinstance(term, int)]
    if not task.units or set(names) - {ANONYMOUS} or (number is not None and not 0 < number <= len(task.units)):
        labels = list_labels([unit.line.label for unit in task.units])
        hint = f"Name one by its label, or by its number, from 1 to {len(task.units)}. {labels}"
        raise InputError(f"this atom is about no utterance of '{task.text.discourse.id}'", place, hint)


def _hint_for(unknown: Signature, known: Collection[Signature]) -> str:
    if is_of_production(unknown):
        return "It belongs to a theory of production. Choose one that has it, as with --set production=cb."
    return did_you_mean(unknown, known) or "docs/rules.md lists the predicates."
