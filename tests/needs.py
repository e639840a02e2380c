import os

import pytest


def need(found, message):
    """A test that lacks a tool is skipped, except in CI, where every test must run."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    return found
