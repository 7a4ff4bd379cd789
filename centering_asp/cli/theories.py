"""The options that choose a theory, or several at once."""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import product
from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from ..files import is_file
from ..theory.library import Texts, bundled_theories
from ..theory.loading import DEFAULT_THEORY, Theory, load_theory, rule_set
from .options import Command, pairs, together
from .output import warn

EVERY = "all"


def _settings(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    return pairs("--set", "NAME=VALUE, as in --set rule1=off", values)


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
)


def one_theory(command: Command) -> Command:
    """Adds --theory, --set and --rules, and passes the command the theory that they make."""

    @click.option(
        "--theory",
        default=DEFAULT_THEORY,
        show_default=True,
        metavar="NAME|FILE",
        help="See `centering rules list`.",
    )
    @adjustments
    @wraps(command)
    def load(theory: str, settings: dict[str, str], rules: tuple[str, ...], **others: Any) -> None:
        loaded = load_theory(theory, settings=settings, rules=rules)
        warn(loaded.warnings)
        command(theory=loaded, **others)

    return load


def several_theories(default: str, instead: Callable[[], list[Theory]] | None = None) -> Callable[[Command], Command]:
    """Adds --theory, --set and --rules, and passes the command one theory for each combination.

    `instead` gives the theories to use when none of the three options is given.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--theory",
            "names",
            multiple=True,
            metavar="NAME|FILE",
            help=f"May be repeated or be a list with commas; {EVERY} is every bundled one.  [default: {default}]",
        )
        @click.option(
            "--set",
            "settings",
            multiple=True,
            metavar="NAME=VALUE",
            help="Override a setting. With several values, as in rule2=transitions,cheap, each is tried.",
        )
        @click.option("--rules", multiple=True, metavar="FILE", help="Add a rule file to each theory.")
        @wraps(command)
        def load(names: Sequence[str], settings: Sequence[str], rules: Sequence[str], **others: Any) -> None:
            if instead and not (names or settings or rules):
                return command(theories=instead(), **others)
            variants = _variants(settings)
            wanted = theory_names(names or [DEFAULT_THEORY if len(variants) > 1 else default])
            theories, texts = [], Texts()
            for name, variant in product(wanted, variants):
                try:
                    theories.append(Theory(name, variant, rules, texts=texts))
                except InputError as error:
                    under = f"under {name}, " if len(wanted) > 1 and Path(name).name not in error.message else ""
                    raise InputError(under + error.message, error.place, error.hint) from None
            warn(list(dict.fromkeys(notice for theory in theories for notice in theory.warnings)))
            return command(theories=theories, **others)

        return load

    return decorate


def theory_options(theory: Theory) -> list[str]:
    """The options that load a theory again."""
    name, settings, rules, _ = rule_set(theory).request
    return [
        f"--theory={name}",
        *(f"--set={n}={v}" for n, v in settings.items()),
        *(f"--rules={file}" for file in rules),
    ]


def theory_names(written: Sequence[str]) -> list[str]:
    names = [part.strip() for text in written for part in ([text] if is_file(text) else text.split(","))]
    every = [
        info.name for info in sorted(bundled_theories(), key=lambda info: (info.name != DEFAULT_THEORY, info.name))
    ]
    return list(dict.fromkeys(one for name in names for one in (every if name.lower() == EVERY else [name])))


def _variants(written: Sequence[str]) -> list[dict[str, str]]:
    values: dict[str, dict[str, None]] = {}
    for text in written:
        ((name, listed),) = pairs("--set", "NAME=VALUE or NAME=VALUE,VALUE", [text]).items()
        values.setdefault(name, {}).update(dict.fromkeys(value.strip() for value in listed.split(",")))
    return [dict(zip(values, combination, strict=True)) for combination in product(*values.values())]
