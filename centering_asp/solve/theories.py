"""Loads a theory: its files are assembled, checked, and made into a program."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import MappingProxyType

from ..asp.rule_file import RuleFile
from ..asp.solver import Solver
from ..asp.terms import Signature, Term, spell, unquote
from ..errors import InputError, Notice, Place
from ..formats.languages import Lexicons
from ..formats.lexicon import Lexicon
from ..lint.watches import own_ranking
from ..theory.assembly import Assembly, Request
from ..theory.includes import find_theory
from ..theory.library import DEFAULT_THEORY as DEFAULT_THEORY
from ..theory.predicates import CF, REFUSE
from ..theory.rule_set import UserFiles
from ..theory.settings import declared_options, normalise, rules_in_force
from .locality import infer_clocks
from .program import Program


class TheoryRules:
    """What the package works with. It is kept off `Theory`, whose every attribute users may come to rely on."""

    def __init__(self, assembly: Assembly) -> None:
        if not assembly.is_whole:
            hint = 'Start it with #include "bfp.lp". or add it to a theory with --rules.'
            message = f"this file is not a whole theory: nothing in it derives {spell(CF)}"
            raise InputError(message, Place(str(assembly.path)), hint)
        self.assembly, self.request, self.name = assembly, assembly.request, assembly.name
        self.files, self.outline, self.lexicons = assembly.files, assembly.outline, assembly.rule_set.lexicons()
        self.settings = {name: normalise(option.value) for name, option in assembly.chosen.items()}
        self.options = {name: tuple(values) for name, values in declared_options(assembly.written).items()}
        files = [*self.files, *self.apart("solving/stepwise.lp")]
        # The tests hold the bundled rules to every check, so a short run need not even import them.
        self.program, self.warnings = (self._program(files), ()) if assembly.is_bundled else self._checked(files)
        for (reason,) in self.facts(REFUSE):
            raise InputError(f"these settings make no sense together: {unquote(reason)}")

    def apart(self, *names: str) -> list[RuleFile]:
        return self.assembly.apart(*names)

    def lexicon(self, language: str) -> Lexicon:
        return self.lexicons[language]

    def facts(self, signature: Signature) -> list[tuple[Term, ...]]:
        """What holds of a predicate that is not about any utterance."""
        statements = self.program.deriving([signature])
        answer = Solver(statements, "", "the settings", blame=self.program.suspects.blame).best()
        return answer[signature] if answer else []

    def _checked(self, files: Sequence[RuleFile]) -> tuple[Program, tuple[Notice, ...]]:
        from ..lint.rules import lint, naming_causes, refuse_errors
        from ..lint.subjects import Outline, WholeTheory

        clocks = partial(infer_clocks, [rule for file in files for rule in file.rules if not rule.minimises])
        theory, outline = WholeTheory(files, self.assembly, self.facts, clocks), Outline(self.outline, files)
        with naming_causes(theory):
            refuse_errors(theory)
            refuse_errors(outline)
            self.program = self._program(files)  # the warnings ask it for facts
        return self.program, (*self.assembly.outdated(), *lint(theory), *lint(outline))

    def _program(self, files: Sequence[RuleFile]) -> Program:
        return Program(
            rules_in_force(files),
            [constant for file in files for constant in file.constants],
            ties=rules_in_force(self.apart("solving/ties.lp")),
            shows=[signature for file in files for signature, _ in file.shows if signature],
            ranking=own_ranking(files),
        )


class Theory:
    """Get one from `load_theory`."""

    def __init__(self, request: Request, user_files: UserFiles | None = None) -> None:
        self._rules = loaded = TheoryRules(_assembled(request, user_files or UserFiles()))
        self.name = loaded.name
        self.settings: Mapping[str, str] = MappingProxyType(loaded.settings)
        self.options: Mapping[str, tuple[str, ...]] = MappingProxyType(loaded.options)
        self.files = tuple(dict.fromkeys(file.name for file in (*loaded.files, *loaded.outline) if file.path))
        self.warnings: tuple[Notice, ...] = loaded.warnings

    def __reduce__(self) -> tuple[type["Theory"], tuple[Request, UserFiles]]:
        """Syntax trees cannot be pickled, so a worker process parses the same texts again."""
        return Theory, (self._rules.request, self._rules.assembly.rule_set.files)

    def __repr__(self) -> str:
        return f"<Theory {self.name} {dict(self.settings)}>"


def _assembled(request: Request, user_files: UserFiles) -> Assembly:
    """With the rules of production, if something asks for them. Other commands never pay for them."""
    assembly = Assembly(request, user_files)
    if request.settings or any(file.has_own_rules for file in assembly.written):
        from .speaking import with_rules_of_production

        return with_rules_of_production(assembly)
    return assembly


def rule_set(theory: Theory) -> TheoryRules:
    return theory._rules


def load_theory(
    theory: str | Path = DEFAULT_THEORY,
    *,
    settings: Mapping[str, str] | None = None,
    rules: Iterable[str | Path] = (),
    edits: str | Path | None = None,
    confined: bool = False,
) -> Theory:
    """A bundled theory by name, or a rule file; with settings overridden and further rule files added.

    Each rule file or lexicon in the folder `edits` takes the place of the bundled one with its path.
    `confined` rules can include only files in the theory's folder or in `edits`, and bundled ones.
    """
    added = (rules,) if isinstance(rules, str | Path) else tuple(rules)
    files = UserFiles()
    within = (find_theory(theory, files).parent, *map(Path, filter(None, [*added, edits]))) if confined else ()
    return Theory(Request(theory, dict(settings or {}), added, edits, within), files)


def with_rules(theory: Theory, added: Mapping[Path, str | None]) -> Theory:
    """The theory with further files, each given by its text or, with None, found by its path."""
    files, request = theory._rules.assembly.rule_set.files, theory._rules.request
    texts = files.texts | {path: text for path, text in added.items() if text is not None}
    return Theory(replace(request, rules=(*request.rules, *added)), UserFiles(texts, files.on_disk))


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
    """Each theory's name, with the settings, rule files and edits in which it differs from its namesakes."""
    names, every = [], [rule_set(theory) for theory in theories]
    for one in every:
        namesakes = [other for other in every if other.name == one.name]
        own = [f"{n}={v}" for n, v in one.settings.items() if any(other.settings.get(n) != v for other in namesakes)]
        own += [f"+{file}" for file in _additions(one) if any(file not in _additions(other) for other in namesakes)]
        names.append(" ".join([one.name, *own]))
    return names


def _additions(rules: TheoryRules) -> list[str | Path]:
    return [*rules.request.rules, *filter(None, [rules.request.edits])]
