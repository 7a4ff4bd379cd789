"""What a test does when a program or model that it needs is not installed."""

import os
import shutil
from importlib.util import find_spec

import pytest

from centering_asp.formats.prose import DEFAULT_MODEL


def missing(reason):
    """Skips the test. With CENTERING_REQUIRE_TOOLS=1, as in CI, it fails instead."""
    if os.environ.get("CENTERING_REQUIRE_TOOLS") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def need_model():
    if find_spec("spacy") is None or find_spec(DEFAULT_MODEL) is None:
        missing(f"spaCy's model is not installed: python -m spacy download {DEFAULT_MODEL}")


def need_program(*names):
    """The path of the first that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or missing(f"{names[0]} is not installed")
