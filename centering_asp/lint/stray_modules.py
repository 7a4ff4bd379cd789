"""An #include of the module of a value that is not in force. It applies beside the module of the one that is."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ..asp.rule_file import RuleFile
from ..asp.terms import hyphenate
from ..errors import InputError, Notice
from ..files import RULES
from ..theory.library import Library, is_module, original_of
from ..theory.settings import Option, declared_options, options_set_by


def stray_modules(written: Sequence[RuleFile], chosen: Mapping[str, Option], library: Library) -> Iterator[Notice]:
    """`written` are the files that were loaded before the settings chose any."""
    for file in written:
        if not file.includes or not file.path or RULES in file.path.parents or is_module(file.path):
            continue
        options = [option for values in declared_options(written).values() for option in values.values()]
        harmless = [*chosen.values(), *options_set_by(file, written)]
        for target, place in file.includes:
            included = library.find(target, file.path.parent)
            loading = [option for option in options if _loads(option, included, library)]
            for option in loading[:1] if set(loading).isdisjoint(harmless) else ():
                in_force = chosen.get(hyphenate(option.name))
                if in_force and not _builds_on(in_force, file, included, library):
                    message = (
                        f"this file belongs to {_spell(option)}, but {_spell(in_force)} is in force, so both apply"
                    )
                    yield Notice(
                        message, place, f"In place of the #include, write setting({option.name}, {option.value})."
                    )


def _loads(option: Option, path: Path, library: Library) -> bool:
    with suppress(InputError):  # a missing module matters only once it is chosen
        if option.module and Path(option.module).name == path.name and (module := library.module(option)):
            return _identity(module) == _identity(path)
    return False


def _builds_on(in_force: Option, file: RuleFile, included: Path, library: Library) -> bool:
    """Whether the value in force is made of the included file, as realization=indirect is of direct.lp."""
    if not (module := library.module(in_force)):
        return in_force.place.file == file.name
    loaded = library.files[module.resolve()]
    parts = (library.find(target, module.parent) for target, _ in loaded.includes)
    return _identity(included) in map(_identity, parts)


def _identity(path: Path) -> Path:
    return original_of(path) or path.resolve()


def _spell(option: Option) -> str:
    return f"{hyphenate(option.name)}={hyphenate(option.value)}"
