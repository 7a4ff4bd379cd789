"""A theory: rule files and settings, loaded and checked."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from types import MappingProxyType

from ..asp.rule_file import RuleFile, parse_rule_file
from ..asp.solver import Solver
from ..asp.terms import Signature, Term, unquote
from ..errors import InputError, Notice, Place
from ..files import RULES
from ..readers.lexicon import Lexicon, find_lexicon
from .checks import check_rules, check_safety
from .library import Library, find_theory
from .lint import find_slips, known_predicates
from .program import Program
from .settings import choose, declared_options, normalise, without_overridden

DEFAULT_THEORY = "bfp"
_REFUSE = ("refuse", 1)
_NAME = re.compile(r'"(?:[^"\\]|\\.)*"|\b[a-z]\w*')


class Theory:
    """Get one from `load_theory`. `name`, `settings`, `options`, `files` and `warnings` are public."""

    def __init__(
        self,
        theory: str | Path,
        settings: Mapping[str, str],
        rules: Iterable[str | Path],
        confined: bool = False,
    ) -> None:
        self._arguments = (theory, dict(settings), tuple(rules), confined)
        path = find_theory(theory)
        self.name = path.stem if RULES in path.parents else str(theory)
        library = Library([path.parent, RULES], confined)
        library.load(path)
        if ("cf", 3) not in known_predicates(library.files.values()):
            hint = 'Start it with #include "bfp.lp". or add it to a theory with --rules.'
            raise InputError("this file is not a whole theory: nothing in it derives cf/3", Place(str(path)), hint)
        # A theory that includes a copy of the rules gets that copy's lexicons and solving files too.
        copies = [file.parent.parent for file in library.files if file.match("core/centering.lp")]
        library.folders[1:1] = copies
        for extra in self._arguments[2]:
            library.load(Path(extra))

        written = list(library.files.values())
        chosen = choose(written, settings)
        for option in chosen.values():
            if option.module:
                library.load(library.find(option.module, option.beside, option.place))
        modules = [file for file in library.files.values() if file not in written]
        facts = [f"setting({option.name}, {option.value})." for option in chosen.values()]
        facts += [f"requested({chosen[normalise(name)].name})." for name in settings]
        in_force = parse_rule_file("\n".join(facts), "the settings in force", None, stock=True)

        self.settings: Mapping[str, str] = MappingProxyType({n: normalise(o.value) for n, o in chosen.items()})
        self.options: Mapping[str, tuple[str, ...]] = MappingProxyType(
            {name: tuple(values) for name, values in declared_options(written).items()}
        )
        self._folders = library.folders
        # Modules go before the files that chose them, which may then override their facts.
        core = [file for file in written if file.path and _is_module(file.path)]
        self._files = [*core, *modules, *(file for file in written if file not in core), in_force]
        self.files = tuple(file.name for file in self._files if file.path)
        self._lexicons: dict[str, Lexicon] = {}

        files = [*self._files, *self._solving("stepwise")]
        check_safety(files)
        check_rules(files)
        self.warnings: tuple[Notice, ...] = (*find_slips(files), *_added_copies(self._arguments[2]))
        self._program = Program(
            without_overridden([rule for file in files for rule in file.rules]),
            [constant for file in files for constant in file.constants],
        )
        self._refuse_nonsense()

    def __reduce__(self) -> tuple[type["Theory"], tuple[object, ...]]:
        """Syntax trees cannot be pickled, so a worker process loads the files again."""
        return Theory, self._arguments

    def __repr__(self) -> str:
        return f"<Theory {self.name} {dict(self.settings)}>"

    def _solving(self, name: str) -> list[RuleFile]:
        library = Library(self._folders, confined=self._arguments[3])
        library.load(library.find(f"solving/{name}.lp"))
        return list(library.files.values())

    def _lexicon(self, language: str) -> Lexicon:
        if language not in self._lexicons:
            self._lexicons[language] = find_lexicon(language, self._folders)
        return self._lexicons[language]

    @cached_property
    def _names(self) -> frozenset[str]:
        """Every constant and string in the user's own rules: some of them may be entities."""
        rules = (rule for rule in self._program.rules if not rule.stock)
        texts = (str(node) for node in (*self._program.constants, *(rule.node for rule in rules)))
        return frozenset(name for text in texts for name in _NAME.findall(text))

    def _facts(self, signature: Signature) -> list[tuple[Term, ...]]:
        """What holds of a predicate that is not about any utterance."""
        answer = Solver(self._program.deriving(frozenset([signature])), "", "the settings").best()
        return answer[signature] if answer else []

    def _refuse_nonsense(self) -> None:
        for (reason,) in self._facts(_REFUSE):
            raise InputError(f"these settings make no sense together: {unquote(reason)}")


def _is_module(path: Path) -> bool:
    """Whether a file is one of the rule set's own parts, as opposed to a theory or a user's addition."""
    resolved = path.resolve()
    return (RULES / resolved.parent.name / resolved.name).is_file() and resolved.parent.name != RULES.name


def _added_copies(rules: Iterable[str | Path]) -> Iterator[Notice]:
    for path in map(Path, rules):
        if _is_module(path) and RULES not in path.resolve().parents:
            hint = f"To run the edited copy in its place, use --theory {path.parent.parent / DEFAULT_THEORY}.lp."
            yield Notice("this file is added to its bundled original, which still applies", Place(str(path)), hint)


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


def load_theories(theories: Iterable[Theory | str]) -> list[Theory]:
    several = [theories] if isinstance(theories, str) else theories
    if loaded := [theory if isinstance(theory, Theory) else load_theory(theory) for theory in several]:
        return loaded
    raise InputError("no theory is given")


def distinct_names(theories: Sequence[Theory]) -> list[str]:
    """Each theory's name, with the settings and rule files in which it differs from its namesakes."""
    names = []
    for theory in theories:
        namesakes = [other for other in theories if other.name == theory.name]
        own = [
            f"{name}={value}"
            for name, value in theory.settings.items()
            if any(other.settings.get(name) != value for other in namesakes)
        ]
        own += [
            f"+{file}" for file in theory._arguments[2] if any(file not in other._arguments[2] for other in namesakes)
        ]
        names.append(" ".join([theory.name, *own]))
    return names
