"""Imports point one way, so each package can be read after those before it."""

import ast
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import centering_asp

ROOT = Path(centering_asp.__file__).parent
LAYERS = [
    *("errors", "limits", "files", "display", "discourse", "results", "encoder", "asp", "runner", "formats"),
    *(
        "batch",
        "theory",
        "prepare",
        "lint",
        "solve",
        "explanation",
        "production",
        "api",
        "studies",
        "marking",
        "report",
    ),
    *("", "web", "cli", "__main__"),
]
MODULES = {
    ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in ROOT.rglob("*.py")
}


@cache
def imported_by(name):
    return list(imports_in(name))


def imports_in(name):
    """Wherever in the module the import stands."""
    package = name if MODULES[name].name == "__init__.py" else name.rpartition(".")[0]
    for node in ast.walk(ast.parse(MODULES[name].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{base}.{one.name}" if f"{base}.{one.name}" in MODULES else base for one in node.names)


def layer(name):
    return LAYERS.index([*name.split("."), ""][1])


def test_no_package_imports_a_later_one():
    assert [(name, other) for name in MODULES for other in imported_by(name) if layer(other) > layer(name)] == []


def test_no_modules_import_each_other():
    assert set(TopologicalSorter({name: imported_by(name) for name in MODULES}).static_order()) == set(MODULES)
