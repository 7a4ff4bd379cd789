"""A theory's rule files and settings, loaded and checked."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..asp.rule_file import RuleFile, parse_rule_file
from ..asp.solver import Solver
from ..asp.terms import Signature, Term, unquote
from ..errors import CenteringError, InputError, Notice, Place
from ..files import RULES, read_rule_text
from ..formats.languages import Lexicons
from ..formats.lexicon import Lexicon
from ..lint.capitals import small_variables
from ..lint.checks import check_rules, check_safety, naming_causes
from ..lint.clashes import name_clashes
from ..lint.contract import check_contract, check_whole_theory
from ..lint.outline_lint import lint_outline
from ..lint.rules import lint
from ..lint.stray_modules import stray_modules
from ..lint.watches import own_ranking
from ..lint.weight_slips import misplaced_in_factors, weight_slips
from ..solve.program import Program
from .library import Library, Texts, find_theory, is_module
from .predicates import FORGET, REFUSE, REQUESTED, SETTING, TABLE
from .settings import choose, declared_options, normalise, rules_in_force


class Request(NamedTuple):
    """What was asked for, as the user wrote it."""

    theory: str | Path
    settings: Mapping[str, str]
    rules: tuple[str | Path, ...]
    confined: bool


class RuleSet:
    """`files` are the theory's, in the order in which they override each other. `outline` is a program apart."""

    def __init__(self, request: Request, texts: Texts) -> None:
        self.request, self.texts = request, texts
        path = find_theory(request.theory, texts)
        self.name = path.stem if RULES in path.parents else str(request.theory)
        library = Library([path.parent, RULES], texts, request.confined)
        library.load(path)
        check_whole_theory(library.files.values(), path)
        # A theory that includes a copy of the rules gets that copy's lexicons and solving files too.
        library.folders[1:1] = [file.parent.parent for file in library.files if file.match("core/input.lp")]
        self._folders = library.folders
        self._keep_lexicons()
        own = {
            f"lexicon/{file.name}": file
            for folder in reversed(self._folders)
            for file in {*texts, *folder.glob("lexicon/*.toml")}
            if folder != RULES and file.parent == folder / "lexicon" and file.suffix == ".toml"
        }
        self.lexicons = Lexicons(
            {key: texts[file] if file in texts else read_rule_text(file) for key, file in own.items()},
            {key: str(file) for key, file in own.items()},
        )
        for extra in request.rules:
            library.load(Path(extra))

        written = list(library.files.values())
        chosen = choose(written, request.settings)
        for module in filter(None, map(library.module, chosen.values())):
            library.load(module)
        modules = [file for file in library.files.values() if file not in written]
        facts = [SETTING(option.name, option.value) for option in chosen.values()]
        facts += [REQUESTED(chosen[normalise(name)].name) for name in request.settings]
        in_force = parse_rule_file("\n".join(f"{fact}." for fact in facts), "the settings", None, lambda _: False)
        self.settings = {name: normalise(option.value) for name, option in chosen.items()}
        self.options = {name: tuple(values) for name, values in declared_options(written).items()}
        # Modules go before the files that chose them, which may then override their facts.
        core = [file for file in written if file.path and is_module(file.path)]
        self.files = [*core, *modules, *(file for file in written if file not in core), in_force]
        self.outline = self.apart("outline/look-back.lp", "outline/participants.lp")

        files = [*self.files, *self.apart("solving/stepwise.lp")]
        slips, clashes = misplaced_in_factors(files) | small_variables(files), self._name_clashes(files)
        with naming_causes(files, slips, clashes):
            for together in (files, self.outline):
                check_safety(together)
                check_rules(together)
            self.warnings = (*check_contract(files), *clashes.values(), *dict.fromkeys(slips.values()))
            self.program = Program(
                rules_in_force(files),
                [constant for file in files for constant in file.constants],
                ties=rules_in_force(self.apart("solving/ties.lp")),
                shows=[signature for file in files for signature, _ in file.shows if signature],
                forgets=self._can_forget(files),
                ranking=own_ranking(files),
            )
        self.warnings += (*lint(files), *lint_outline(self.outline, files))
        self.warnings += (*self._added_copies(), *stray_modules(written, chosen, library))
        self.warnings += (*self._idle_shows(files), *self._idle_forgetting(), *weight_slips(files, self.facts))
        for (reason,) in self.facts(REFUSE):
            raise InputError(f"these settings make no sense together: {unquote(reason)}")

    def apart(self, *names: str) -> list[RuleFile]:
        """Files of the rule set that the theory does not include. A copy that lacks one gets the bundled one."""
        library = Library(self._folders, self.texts, self.request.confined)
        for name in names:
            library.load(library.find(name))
        return list(library.files.values())

    def lexicon(self, language: str) -> Lexicon:
        return self.lexicons[language]

    def facts(self, signature: Signature) -> list[tuple[Term, ...]]:
        """What holds of a predicate that is not about any utterance."""
        answer = Solver(
            self.program.deriving([signature]), "", "the settings", blame=self.program.suspects.blame
        ).best()
        return answer[signature] if answer else []

    def _name_clashes(self, files: Sequence[RuleFile]) -> dict[Signature, Notice]:
        if not any(rule.own for file in (*files, *self.outline) for rule in file.rules):
            return {}
        solving = self.apart("solving/ties.lp", "solving/in-order.lp", "solving/global.lp")
        together = {file.name: file for file in (*files, *solving)}
        return name_clashes([*together.values()], TABLE) | name_clashes(self.outline, {})

    def _keep_lexicons(self) -> None:
        """A worker must get a copy's lexicons as they are now. A bad one is reported only if it is used."""
        for path in (path for folder in self._folders if folder != RULES for path in folder.glob("lexicon/*.toml")):
            with suppress(CenteringError):
                self.texts.setdefault(path, read_rule_text(path))

    def _can_forget(self, files: Sequence[RuleFile]) -> bool:
        """A step forgets only if a whole program would. In a copy of format 1, it does not."""
        return any(FORGET in file.predicates for file in files) and any(
            FORGET in file.predicates for file in self.apart("solving/whole.lp")
        )

    def _idle_forgetting(self) -> Iterator[Notice]:
        read = any(FORGET in rule.reads for rule in self.program.rules)
        for rule in () if read or FORGET in self.program.memory else self.program.rules:
            if FORGET in rule.derives:
                hint = "Delete solving/whole.lp from your copy of the rules, and the bundled one takes its place."
                yield Notice("this copy of the rules is older than forget/3, so nothing is forgotten", rule.place, hint)

    def _idle_shows(self, files: Sequence[RuleFile]) -> Iterator[Notice]:
        for signature, place in (show for file in files for show in file.shows):
            if signature is None:
                yield Notice("only a predicate can be shown", place, "Derive the term in a rule, and #show name/n.")
            elif signature in self.program.derives and signature not in self.program.shown:
                hint = "Give it the utterance as its first argument, or ask for it with `centering query`."
                yield Notice("this is about no utterance, so it is not shown", place, hint)

    def _added_copies(self) -> Iterator[Notice]:
        for path in map(Path, self.request.rules):
            if is_module(path) and RULES not in path.resolve().parents:
                hint = f"To run the edited copy in its place, use --theory {path.parent.parent / 'bfp.lp'}."
                yield Notice("this file is added to its bundled original, which still applies", Place(str(path)), hint)
