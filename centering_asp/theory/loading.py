"""The public face of a theory."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType

from ..errors import InputError, Notice
from ..formats.languages import Lexicons
from .library import Texts
from .rule_set import Request, RuleSet

DEFAULT_THEORY = "bfp"


class Theory:
    """Get one from `load_theory`."""

    def __init__(
        self,
        theory: str | Path,
        settings: Mapping[str, str],
        rules: Iterable[str | Path],
        confined: bool = False,
        texts: Texts | None = None,
    ) -> None:
        loaded = RuleSet(Request(theory, dict(settings), tuple(rules), confined), {} if texts is None else texts)
        self._rule_set = loaded
        self.name = loaded.name
        self.settings: Mapping[str, str] = MappingProxyType(loaded.settings)
        self.options: Mapping[str, tuple[str, ...]] = MappingProxyType(loaded.options)
        self.files = tuple(file.name for file in (*loaded.files, *loaded.outline) if file.path)
        self.warnings: tuple[Notice, ...] = loaded.warnings

    def __reduce__(self) -> tuple[type["Theory"], tuple[object, ...]]:
        """Syntax trees cannot be pickled, so a worker process parses the same texts again."""
        return Theory, (*self._rule_set.request, self._rule_set.texts)

    def __repr__(self) -> str:
        return f"<Theory {self.name} {dict(self.settings)}>"


def rule_set(theory: Theory) -> RuleSet:
    """What the package works with. It is kept off the class, whose every attribute users may come to rely on."""
    return theory._rule_set


def load_theory(
    theory: str | Path = DEFAULT_THEORY,
    *,
    settings: Mapping[str, str] | None = None,
    rules: Iterable[str | Path] = (),
    confined: bool = False,
) -> Theory:
    """A bundled theory by name, or a rule file; with settings overridden and further rule files added.

    `confined` rules can include only files in the theory's folder, and bundled ones.
    """
    return Theory(theory, settings or {}, [rules] if isinstance(rules, str | Path) else rules, confined)


def as_theory(theory: Theory | str) -> Theory:
    return theory if isinstance(theory, Theory) else load_theory(theory)


def load_theories(theories: Iterable[Theory | str]) -> list[Theory]:
    if loaded := [as_theory(theory) for theory in ([theories] if isinstance(theories, str) else theories)]:
        return loaded
    raise InputError("no theory is given")


def lexicons_of(*theories: Theory | str | None) -> list[Lexicons]:
    """For the reader of trees."""
    return [rule_set(as_theory(theory)).lexicons for theory in theories if theory is not None]


def distinct_names(theories: Sequence[Theory]) -> list[str]:
    """Each theory's name, with the settings and rule files in which it differs from its namesakes."""
    names, sets = [], [rule_set(theory) for theory in theories]
    for one in sets:
        namesakes = [other for other in sets if other.name == one.name]
        own = [f"{n}={v}" for n, v in one.settings.items() if any(other.settings.get(n) != v for other in namesakes)]
        own += [f"+{file}" for file in one.request.rules if any(file not in o.request.rules for o in namesakes)]
        names.append(" ".join([one.name, *own]))
    return names
