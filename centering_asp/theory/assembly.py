"""Which files a theory is made of, under its settings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ..asp.rule_file import RuleFile, parse_rule_file
from ..errors import Notice
from ..files import RULES
from .includes import Loader, find_theory, folders_of, load_files
from .library import DEFAULT_THEORY, SOLVING, is_module
from .own_names import with_own_names
from .predicates import CF, REQUESTED, SETTING
from .rule_set import RuleSet, UserFiles, edits_folder
from .settings import Option, choose, normalise

# What the solver may add to a theory.
_BOOKKEEPING = [f"{SOLVING}{name}.lp" for name in ("stepwise", "ties", "in-order", "global", "fitting", "one-path")]
_BESIDE_THE_THEORY = ("lexicon/", "outline/", "coherence/", "production/", "metrics/", SOLVING)


@dataclass(frozen=True)
class Request:
    """What was asked for, as the user wrote it. `confined` is as for a `RuleSet`."""

    theory: str | Path = DEFAULT_THEORY
    settings: Mapping[str, str] = field(default_factory=dict)
    rules: tuple[str | Path, ...] = ()
    edits: str | Path | None = None
    confined: tuple[Path, ...] = ()


class Assembly:
    """`written` are the files that are named or included. The values of the settings load the rest."""

    def __init__(self, request: Request, user_files: UserFiles) -> None:
        self.request, self.path = request, find_theory(request.theory, user_files)
        self.name = self.path.stem if RULES in self.path.parents else str(request.theory)
        folders = folders_of(self.path, user_files, request.confined)
        if request.edits is not None:
            folders.append(edits_folder(request.edits) if user_files.on_disk else Path(request.edits))
        self.rule_set = RuleSet(user_files, folders, request.confined)
        self.loader = Loader(self.rule_set)
        self.loader.add(self.path)
        self.is_whole = any(CF in file.predicates or is_module(file.original) for file in self.loader.files)
        for added in request.rules:
            self.loader.add(Path(added))
        self.written = list(self.loader.files)

    @cached_property
    def chosen(self) -> dict[str, Option]:
        return choose(self.written, self.request.settings)

    @cached_property
    def files(self) -> list[RuleFile]:
        """All that are solved together, in the order in which they override each other."""
        for module in filter(None, map(self.loader.module, self.chosen.values())):
            self.loader.load(module)
        # Modules go before the files that chose them, which may then override their facts.
        core = [file for file in self.written if is_module(file.original)]
        modules = [file for file in self.loader.files if file not in self.written]
        files = [*core, *modules, *(file for file in self.written if file not in core), self._settings()]
        if not any(file.has_own_rules for file in files):
            return files
        from .migration import retired_rules

        return with_own_names([*retired_rules([*files, *self.bookkeeping]), *files], self.bookkeeping)

    @cached_property
    def outline(self) -> list[RuleFile]:
        return self.apart("outline/look-back.lp", "outline/participants.lp")

    @property
    def bookkeeping(self) -> list[RuleFile]:
        return self.apart(*_BOOKKEEPING)

    @property
    def is_bundled(self) -> bool:
        """Whether it is all as it was shipped."""
        theirs = (file for file in self.files if file.path and not file.original)
        return not self.rule_set.edits and not any(theirs) and self.request.edits is None

    def apart(self, *names: str) -> list[RuleFile]:
        """Files of the rule set that the theory does not include."""
        return load_files(self.rule_set, *names)

    def may_use(self, name: str) -> bool:
        """Whether a file of the rule set is the theory's, or is one of those that some command loads beside it."""
        return name.startswith(_BESIDE_THE_THEORY) or any(file.original == name for file in self.files)

    def outdated(self) -> Iterator[Notice]:
        for name in filter(self.may_use, self.rule_set.edits):
            yield from self.rule_set.outdated(name)

    def _settings(self) -> RuleFile:
        facts = [SETTING(option.name, option.value) for option in self.chosen.values()]
        facts += [REQUESTED(self.chosen[normalise(name)].name) for name in self.request.settings]
        return parse_rule_file("\n".join(f"{fact}." for fact in facts), "the settings", None, None)
