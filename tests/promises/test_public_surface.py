"""What programs may rely on is listed in public_surface.txt. Entries may be added to it, but never removed."""

import inspect
import json
import re
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path

import click

import centering_asp as ca
from centering_asp import cli
from centering_asp.asp.terms import spell
from centering_asp.lint.subjects import known_predicates
from centering_asp.solve.theories import rule_set
from centering_asp.theory.predicates import FORGET, PUBLIC

HERE = Path(__file__).parent
BAKERY = "examples/bakery.ctr"
REPORTS = [
    f"analyze {BAKERY} --candidates --theory functional",
    f"readings {BAKERY}",
    f"query {BAKERY} cb(U,E)",
    f"explain {BAKERY} d",
    f"explain {BAKERY} b --theory weighted",
    f"why {BAKERY} cb(2,_)",
    f"compare {BAKERY} --theory bfp,basic",
    "evaluate examples/tie.ctr --theory bfp,lrc --errors --per-pronoun",
    f"stats {BAKERY} --theory bfp",
    f"check {BAKERY} --theory recency",
    "forms examples/garden-path.ctr",
    f"grid {BAKERY}",
    f"coherence score {BAKERY}",
    f"coherence order {BAKERY}",
    f"coherence evaluate {BAKERY} --model graph",
    "rules list",
    "rules diff examples",
    "examples",
]
# The keys of these objects are data.
TABLES = {"settings", "bindings", "probabilities", "counts", "transitions", "violations", "tableau"}
TABLES |= {"by_pronoun", "by_genre", "pairs", "cb_forms", "meta", "utterance_texts"}


@cache
def promised():
    lines = (HERE / "public_surface.txt").read_text(encoding="utf-8").splitlines()
    return {owner: entries.split() for owner, _, entries in (line.partition(":") for line in lines if line)}


def of_kind(kind):
    return {owner: entries for owner, entries in promised().items() if owner.startswith(f"{kind} ")}


def python_names():
    for name in ca.__all__:
        value = getattr(ca, name)
        if is_dataclass(value):
            yield f"python {name}", [field.name for field in fields(value)]
        elif inspect.isfunction(value):
            parameters = inspect.signature(value).parameters.values()
            yield f"python {name}", [p.name + "=" * (p.kind == p.KEYWORD_ONLY) for p in parameters]
        else:
            yield f"python {name}", []


def command_options(command, path):
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from command_options(command.get_command(None, name), f"{path} {name}")
    else:
        choices = {p: "|".join(getattr(p.type, "choices", ())) for p in command.params}
        yield path, [f"{name}={choices[p]}".rstrip("=") for p in command.params for name in p.opts]


def json_fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from json_fields(item, path)
    elif isinstance(value, dict) and path.rpartition(".")[2] not in TABLES:
        for key, item in value.items():
            yield path, key
            yield from json_fields(item, f"{path}.{key}")


def reported_fields(centering):
    found = {}
    for report in REPORTS:
        command = re.match(r"[a-z]+( [a-z]+\b(?!/))?", report)[0]
        for path, key in json_fields(json.loads(centering(*report.split(), "--format", "json").out), f"json {command}"):
            found.setdefault(path, {})[key] = None
    return {path: list(keys) for path, keys in found.items()}


def test_python_names_arguments_and_fields():
    assert dict(python_names()) == of_kind("python")


def test_commands_and_options():
    assert dict(command_options(cli.centering, "centering")) == of_kind("centering")


def test_json_fields(centering):
    assert reported_fields(centering) == of_kind("json")


def test_theories_and_settings():
    assert {f"setting {name}": list(values) for name, values in ca.load_theory().options.items()} == of_kind("setting")
    assert [ca.load_theory(name).name for name in promised()["theories"]] == promised()["theories"]


def test_documented_predicates():
    files = [
        file for name in ("bfp", "lappin-leass", "sidner", "meaning") for file in rule_set(ca.load_theory(name)).files
    ]
    files += rule_set(ca.load_theory()).apart("encoder/models.lp", "encoder/weights.lp")
    files += rule_set(ca.load_theory(settings={"production": "learned"})).files
    known = {f"{name}/{arity}" for name, arity in known_predicates(files)}
    assert set(promised()["predicates"]) == set(map(spell, PUBLIC)) <= known | {spell(FORGET)}
    page = "".join((HERE.parents[1] / "docs" / name).read_text(encoding="utf-8") for name in ("rules.md", "forms.md"))
    assert [predicate for predicate in promised()["predicates"] if f"{predicate.split('/')[0]}(" not in page] == []
