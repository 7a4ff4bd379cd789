"""What a test does when a program or model that it needs is not installed."""

import os

import pytest


def missing(reason):
    """Skips the test. With CENTERING_REQUIRE_TOOLS=1, as in CI, it fails instead."""
    if os.environ.get("CENTERING_REQUIRE_TOOLS") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
