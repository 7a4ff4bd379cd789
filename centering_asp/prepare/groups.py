"""Groups of entities as the rules have them, and as users spell them. rules/solving/group-names.lp has the terms."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import cached_property, reduce

from ..asp.terms import Function, Term, quote, sort_key, unquote
from ..formats.defaults import Text
from ..formats.names import members
from ..theory.predicates import GROUP, GROUP_NAME, HAS_MEMBER


def is_list(term: Term) -> bool:
    return isinstance(term, Function) and term.signature == GROUP


class Groups:
    """`named` has the members of each group that the annotation mentions."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self.named = {quote(name): tuple(map(quote, members(name))) for name in sorted(text.entities) if members(name)}
        self._named_with = defaultdict[Term, list[str]](list)
        for name, parts in self.named.items():
            self._named_with[parts[0]].append(name)

    def members(self, entity: Term) -> tuple[Term, ...]:
        if isinstance(entity, Function) and is_list(entity):
            first, rest = entity.arguments
            return (first, *(self.members(rest) if is_list(rest) else [rest]))
        return self.named.get(entity, ()) if isinstance(entity, str) else ()

    def term(self, name: str) -> Term:
        """The entity that a user means."""
        name = self._text.groups.get(frozenset(members(name)), name)
        return (
            _as_list(tuple(map(quote, members(name))))
            if members(name) and name not in self._text.entities
            else quote(name)
        )

    def name(self, entity: Term) -> str:
        """An entity as the tables spell it. The members of a new group stand in the order in which they came up."""
        if not is_list(entity):
            return unquote(entity)
        names = [name for member in map(self.name, self.members(entity)) for name in members(member) or [member]]
        in_order = sorted(set(names), key=lambda name: (self._first_mentions.get(name, -1), name))
        return self._text.groups.get(frozenset(names)) or "+".join(in_order)

    def facts(self, in_view: Collection[Term]) -> Iterator[Function]:
        """The members of the groups among some entities, and the names of the groups that they could form."""
        in_view = set(in_view).union(*map(self.members, self._among(in_view)))
        begun = (group for first in self._named_with.keys() & in_view for group in self._named_with[first])
        formable = [group for group in begun if in_view.issuperset(self.named[group])]
        yield from (GROUP_NAME(_as_list(self.named[group]), group) for group in sorted(formable))
        for group in sorted({*formable, *self._among(in_view)}, key=sort_key):
            yield from (HAS_MEMBER(group, member, n) for n, member in enumerate(self.members(group), 1))

    def _among(self, entities: Collection[Term]) -> list[Term]:
        return [entity for entity in entities if entity in self.named or (type(entity) is Function and is_list(entity))]

    @cached_property
    def _first_mentions(self) -> dict[str | None, int]:
        entities = (mention.entity for sentence in self._text.sentences for mention in sentence.mentions)
        return {entity: number for number, entity in enumerate(dict.fromkeys(entities))}


def _as_list(parts: Collection[Term]) -> Term:
    return reduce(lambda rest, first: GROUP(first, rest), sorted(set(parts), key=sort_key, reverse=True))
