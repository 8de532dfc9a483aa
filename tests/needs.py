"""Tests that need a program which plain `scripts/test` does not install."""

import os

import pytest


def need(found, reason):
    """Returns `found` if there is one. Else skips, or fails under BUZZBOARD_NO_SKIPS, which CI sets."""
    if found:
        return found
    if os.environ.get("BUZZBOARD_NO_SKIPS"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
