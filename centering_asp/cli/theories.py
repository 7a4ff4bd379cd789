"""The options that choose a theory, or several at once."""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import product
from pathlib import Path
from typing import Any

import click

from ..errors import InputError, Notice
from ..files import is_file
from ..solve.theories import DEFAULT_THEORY, Theory, load_theory, rule_set
from ..theory.assembly import Request
from ..theory.encoders import theories_without_encoder
from ..theory.rule_set import UserFiles
from .options import Command, pairs, together
from .output import warn

EVERY = "all"


def _settings(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    return pairs("--set", "NAME=VALUE, as in --set rule1=off", values)


edits = click.option("--edits", metavar="DIR", help="Use the edited files in DIR. See `centering rules edit`.")
adjustments = together(
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="NAME=VALUE",
        callback=_settings,
        help="Override a setting.",
    ),
    click.option("--rules", multiple=True, metavar="FILE", help="Add a rule file."),
    edits,
)


def one_theory(command: Command) -> Command:
    """Adds --theory, --set, --rules and --edits, and passes the command the theory that they make."""

    @click.option(
        "--theory",
        default=DEFAULT_THEORY,
        show_default=True,
        metavar="NAME|FILE",
        help="See `centering rules list`.",
    )
    @adjustments
    @wraps(command)
    def load(theory: str, settings: dict[str, str], rules: tuple[str, ...], edits: str | None, **others: Any) -> None:
        loaded = load_theory(theory, settings=settings, rules=rules, edits=edits)
        warn(loaded.warnings)
        command(theory=loaded, **others)

    return load


def several_theories(
    default: str, instead: Callable[[str | None], list[Theory]] | None = None
) -> Callable[[Command], Command]:
    """Adds --theory, --set, --rules and --edits, and passes the command one theory for each combination.

    `instead` gives the theories to use with the edits when none of the other three options is given.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--theory",
            "names",
            multiple=True,
            metavar="NAME|FILE",
            help=f"Repeat it or use commas; {EVERY} is every bundled one without an encoder.  [default: {default}]",
        )
        @click.option(
            "--set",
            "settings",
            multiple=True,
            metavar="NAME=VALUE",
            help="Override a setting. With several values, as in rule2=transitions,cheap, each is tried.",
        )
        @click.option("--rules", multiple=True, metavar="FILE", help="Add a rule file to each theory.")
        @edits
        @wraps(command)
        def load(
            names: Sequence[str], settings: Sequence[str], rules: tuple[str, ...], edits: str | None, **others: Any
        ) -> None:
            chosen = names or settings or rules
            theories = (
                instead(edits) if instead and not chosen else _combinations(names, default, settings, rules, edits)
            )
            warn(_warnings_of(theories))
            command(theories=theories, **others)

        return load

    return decorate


def _warnings_of(theories: Sequence[Theory]) -> list[Notice]:
    """Edits that one of the theories loads are not idle."""
    idle = all(any(notice.code == "idle-edits" for notice in theory.warnings) for theory in theories)
    notices = (notice for theory in theories for notice in theory.warnings)
    return list(dict.fromkeys(notice for notice in notices if idle or notice.code != "idle-edits"))


def _combinations(
    names: Sequence[str], default: str, settings: Sequence[str], rules: tuple[str, ...], edits: str | None
) -> list[Theory]:
    variants = _variants(settings)
    wanted = theory_names(names or [DEFAULT_THEORY if len(variants) > 1 else default])
    theories, files = [], UserFiles()
    for name, variant in product(wanted, variants):
        try:
            theories.append(Theory(Request(name, variant, rules, edits), files))
        except InputError as error:
            under = f"under {name}, " if len(wanted) > 1 and Path(name).name not in error.message else ""
            raise InputError(under + error.message, error.place, error.hint) from None
    return theories


def theory_options(theory: Theory) -> list[str]:
    """The options that load a theory again."""
    request = rule_set(theory).request
    return [
        f"--theory={request.theory}",
        *(f"--set={name}={value}" for name, value in request.settings.items()),
        *(f"--rules={file}" for file in request.rules),
        *([f"--edits={request.edits}"] if request.edits else []),
    ]


def theory_names(written: Sequence[str]) -> list[str]:
    names = [part.strip() for text in written for part in ([text] if is_file(text) else text.split(","))]
    return list(dict.fromkeys(one for name in names for one in (_every() if name.lower() == EVERY else [name])))


def _every() -> list[str]:
    return sorted(theories_without_encoder(), key=lambda name: (name != DEFAULT_THEORY, name))


def _variants(written: Sequence[str]) -> list[dict[str, str]]:
    values: dict[str, dict[str, None]] = {}
    for text in written:
        ((name, listed),) = pairs("--set", "NAME=VALUE or NAME=VALUE,VALUE", [text]).items()
        values.setdefault(name, {}).update(dict.fromkeys(value.strip() for value in listed.split(",")))
    return [dict(zip(values, combination, strict=True)) for combination in product(*values.values())]
