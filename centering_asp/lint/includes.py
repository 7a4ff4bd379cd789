"""Checks on which files are loaded: one that applies beside the file it was to replace, or that replaces none."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..asp.rule_file import RuleFile
from ..asp.terms import hyphenate
from ..errors import InputError, Notice, Place
from ..theory.includes import Loader, Reference
from ..theory.library import bundled_files, is_module, name_at_end
from ..theory.settings import Option, declared_options, options_set_by
from .registry import check
from .subjects import WholeTheory


@check("added-copy", WholeTheory)
def added_copies(theory: WholeTheory) -> Iterator[Notice]:
    for path in map(Path, theory.assembly.request.rules):
        if is_module(name_at_end(path)) and not theory.assembly.rule_set.name_of(path):
            hint = f"To run the edited copy in its place, use --edits {path.parent.parent}"
            yield Notice("this file is added to its bundled original, which still applies", Place(str(path)), hint)


@check("misplaced-edit", WholeTheory)
def misplaced_edits(theory: WholeTheory) -> Iterator[Notice]:
    """A file among the edits that has a bundled file's name, but not its path."""
    edits, rule_set = theory.assembly.request.edits, theory.assembly.rule_set
    if edits is None or not rule_set.files.on_disk:
        return
    loaded = {rule_set.files.identity(file.path) for file in theory.files if file.path}
    paths = sorted(
        path for depth in ("*", "*/*") for kind in ("lp", "toml") for path in Path(edits).glob(f"{depth}.{kind}")
    )
    for path in (path for path in paths if not rule_set.name_of(path) and rule_set.files.identity(path) not in loaded):
        meant = [name for name in bundled_files() if Path(name).name == path.name.lower() and is_module(name)]
        if meant and not name_at_end(path):
            hint = f"To replace the bundled file, move it to {' or '.join(str(Path(edits, name)) for name in meant)}."
            yield Notice("no bundled file has this path, so this one is not used", Place(str(path)), hint)
    if not any(rule_set.name_of(path) or path.parent.name == "lexicon" for path in paths):
        hint = f"`centering rules edit NAME {edits}` puts a file there. --rules adds a file of your own."
        yield Notice("no file in this folder takes the place of a bundled one", Place(str(edits)), hint)


@check("idle-edits", WholeTheory)
def idle_edits(theory: WholeTheory) -> Iterator[Notice]:
    assembly = theory.assembly
    edited = list(assembly.rule_set.owned if assembly.request.edits and assembly.rule_set.files.on_disk else ())
    if edited and not any(map(assembly.may_use, edited)):
        message = f"{assembly.name} does not load {', '.join(sorted(edited))}, so the edits have no effect on it"
        hint = f"`centering rules show {assembly.name}` names its files."
        yield Notice(message, Place(str(assembly.request.edits)), hint)


@check("stray-module", WholeTheory)
def stray_modules(theory: WholeTheory) -> Iterator[Notice]:
    """An #include of the module of a value that is not in force applies beside the module of the one that is."""
    written, chosen, loader = theory.assembly.written, theory.assembly.chosen, theory.assembly.loader
    options = [option for values in declared_options(written).values() for option in values.values()]
    for file in (file for file in written if file.is_users and not is_module(file.original)):
        harmless = [*chosen.values(), *options_set_by(file, written)]
        for target, place in file.includes:
            included = loader.find(target, file.path)
            loading = [option for option in options if _loads(option, included, loader)]
            if not loading or not set(loading).isdisjoint(harmless):
                continue
            option, in_force = loading[0], chosen.get(hyphenate(loading[0].name))
            if in_force and not _builds_on(in_force, file, included, loader):
                message = f"this file belongs to {_spell(option)}, but {_spell(in_force)} is in force, so both apply"
                yield Notice(message, place, f"In place of the #include, write setting({option.name}, {option.value}).")


def _loads(option: Option, included: Reference, loader: Loader) -> bool:
    with suppress(InputError):  # a missing module matters only once it is chosen
        if module := loader.module(option):
            return loader.identity(module) == loader.identity(included)
    return False


def _builds_on(in_force: Option, file: RuleFile, included: Reference, loader: Loader) -> bool:
    """Whether the value in force is made of the included file, as realization=indirect is of direct.lp."""
    if not (module := loader.module(in_force)):
        return in_force.place.file == file.name
    parts = (loader.find(target, part.path) for part in loader.load(module) for target, _ in part.includes)
    return loader.identity(included) in map(loader.identity, parts)


def _spell(option: Option) -> str:
    return f"{hyphenate(option.name)}={hyphenate(option.value)}"
