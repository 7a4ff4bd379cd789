"""The first things that a user meets: the help, and how little a short analysis loads."""

import subprocess
import sys

import click
import pytest

from centering_asp import cli


@pytest.mark.parametrize("path", [(), ("rules",), ("coherence",)], ids=" ".join)
def test_the_help_has_each_summary_whole(centering, path):
    context = click.Context(cli.centering)
    group = cli.centering.get_command(context, *path) if path else cli.centering
    shown = " ".join(centering(*path, "--help").out.split())
    for name in group.list_commands(context):
        summary = group.get_command(context, name).help.partition("\n\n")[0]
        assert " ".join([name, *summary.split()]) in shown


def test_analyze_loads_nothing_that_is_for_other_commands(folder):
    program = """
import sys
from centering_asp import cli
cli.centering(["analyze", "examples/bakery.ctr", "--output", "out.txt"], standalone_mode=False)
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "centering_asp.report.writers.terminal" in loaded
    ours = ("studies", "marking", "web", "explanation.why", "explanation.query", "report.writers.latex")
    unwanted = ("jinja2", "numpy", "wcwidth", *(f"centering_asp.{name}" for name in ours))
    assert [name for name in loaded if name.startswith(unwanted)] == []
