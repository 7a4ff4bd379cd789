"""Writes out what a question says in short: a label for its utterance, and a mention for its referent."""

from clingo.ast import AST, ASTType, ComparisonOperator, Sign, Transformer

from ..asp.patterns import parse, statement
from ..asp.rule import Rule
from ..asp.terms import Function, Signature, string, unquote
from ..errors import QUERY, Notice, Place
from ..solve.task import Task
from ..theory import predicates as known

_MENTIONS, _UTTERANCES = known.positions("M"), known.positions("UX")
# Their second argument is an entity.
_OF_AN_ENTITY = known.WITH_AN_ENTITY - {known.BRIDGE} | {known.RECALLED, known.REMEMBER, known.FINDS}
# Their last argument may be anything, and often is a mention.
_KEYED = (known.VIOLATION_AT, known.BREACH, known.COST)


class Shorthand(Transformer):
    """`labels` are the words that it has read as labels, and `slips` the numbers that could be read in two ways."""

    def __init__(self, task: Task, text: str) -> None:
        self._task, self._place = task, Place(QUERY, 1, 1, text)
        self._numbers = {unit.line.label: unit.number for unit in task.units}
        self._constants = {node.name for node in task.program.constants}
        self.labels: set[str] = set()
        self.slips: list[Notice] = []

    def written_out(self, rule: Rule) -> Rule:
        self._mentions = {atom.arguments[i] for atom in rule.body for i in _MENTIONS.get(atom.signature, ())}
        self._times = {atom.arguments[i] for atom in rule.body for i in self._times_in(atom.signature)}
        self._keys = {atom.arguments[-1] for atom in rule.body if atom.signature in _KEYED}
        self._referents: dict[str, str] = {}
        node = self(rule.node)
        further = [_literal(str(known.REFERS(*pair))) for pair in self._referents.items()]
        return rule.rewritten(node.update(body=[*node.body, *further]))

    def _times_in(self, signature: Signature) -> tuple[int, ...]:
        if signature in known.TABLE:
            return _UTTERANCES.get(signature, ())
        return self._task.program.clocks.get(signature, ())

    def visit_SymbolicAtom(self, node: AST) -> AST:  # noqa: N802
        negated = node.symbol.ast_type == ASTType.UnaryOperation
        function = node.symbol.argument if negated else node.symbol
        signature = f"{'-' if negated else ''}{function.name}", len(function.arguments)
        arguments = list(function.arguments)
        for index in self._times_in(signature):
            arguments[index] = self._utterance(arguments[index])
        if signature in _OF_AN_ENTITY and _names_a_mention(arguments[1]):
            arguments[1] = _term(self._referent(arguments[1]))
        function = function.update(arguments=arguments)
        return node.update(symbol=node.symbol.update(argument=function) if negated else function)

    def visit_Literal(self, node: AST) -> AST:  # noqa: N802
        if node.atom.ast_type != ASTType.Comparison:
            return node.update(**self.visit_children(node))
        guards = node.atom.guards
        sides = [node.atom.term, *(guard.term for guard in guards)]
        relation = ComparisonOperator(guards[0].comparison)
        equates = len(guards) == 1 and relation in (ComparisonOperator.Equal, ComparisonOperator.NotEqual)
        if equates and (refers := self._as_reference(*sides) or self._as_reference(*reversed(sides))):
            denied = (relation == ComparisonOperator.NotEqual) != (node.sign == Sign.Negation)
            return _literal(f"not {refers}" if denied else str(refers))
        if any(self._is_a_time(side) for side in sides):
            sides = [self._utterance(side) for side in sides]
        guards = [guard.update(term=side) for guard, side in zip(guards, sides[1:], strict=True)]
        return node.update(atom=node.atom.update(term=sides[0], guards=guards))

    def _as_reference(self, mention: AST, other: AST) -> Function | None:
        """A mention equals what it refers to, unless it is compared with a variable that stands for mentions."""
        if _names_a_mention(mention) and _names_a_mention(other):
            return known.REFERS(str(other), self._referent(mention))
        if _names_a_mention(mention):
            is_entity = str(other) not in {*self._mentions, *self._times, *self._keys}
        else:
            is_name = other.ast_type == ASTType.SymbolicTerm and self._task.text.knows(unquote(str(other)))
            is_entity = is_name and str(mention) in self._mentions
        return known.REFERS(str(mention), str(other)) if is_entity else None

    def _referent(self, mention: AST) -> str:
        return self._referents.setdefault(str(mention), f"_Referent{len(self._referents)}")

    def _is_a_time(self, node: AST) -> bool:
        if node.ast_type == ASTType.BinaryOperation:
            return self._is_a_time(node.left)
        return node.ast_type == ASTType.Variable and node.name in self._times

    def _utterance(self, node: AST, counted: bool = False) -> AST:
        """With each label as its number. A number that is added or taken away is `counted`, and no label."""
        if node.ast_type == ASTType.Interval:
            return node.update(left=self._utterance(node.left), right=self._utterance(node.right))
        if node.ast_type == ASTType.BinaryOperation:
            return node.update(left=self._utterance(node.left, True), right=self._utterance(node.right, True))
        word = str(node)
        if node.ast_type != ASTType.SymbolicTerm or word in self._constants or (counted and word.isdecimal()):
            return node
        if word.isdecimal() and 0 < int(word) <= len(self._task.units):
            self._check_position(word)
        elif (label := unquote(word)) in self._numbers:
            self.labels.add(word)
            return _term(str(self._numbers[label]))
        return node

    def _check_position(self, number: str) -> None:
        label = self._task.units[int(number) - 1].line.label
        if label != number and (number in self._numbers or label.isdecimal()):
            message = f"{number} counts the utterances from 1, so it means ({label})"
            meant = number if number in self._numbers else label
            slip = Notice(message, self._place, f"For the one labelled ({meant}), write {string(meant)}.")
            if slip not in self.slips:
                self.slips.append(slip)


def _names_a_mention(node: AST) -> bool:
    term = parse(str(node))
    return isinstance(term, Function) and term.signature == ("m", 2) and all(isinstance(n, int) for n in term.arguments)


def _literal(text: str) -> AST:
    literal: AST = statement(f":- {text}.").body[0]
    return literal


def _term(text: str) -> AST:
    term: AST = _literal(f"term({text})").atom.symbol.arguments[0]
    return term
