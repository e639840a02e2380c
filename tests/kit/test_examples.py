"""Each example is a game like any other, though it knows only the kit."""

import re

import pytest

from tests.kit.installing import example_installed, run
from tests.kit.registering import EXAMPLES

pytestmark = pytest.mark.parametrize("name", ["tenpin", "tanks"])

_QUIETLY = ("-q", "-n0", "-p", "no:cacheprovider")


def test_it_imports_only_the_kit(name):
    source = (EXAMPLES / name / name / "__init__.py").read_text("utf-8")
    assert set(re.findall(r"shamble(?:\.| import )([\w.]+)", source)) == {"kit"}


def test_it_passes_the_conformance_suite(name, tmp_path):
    with example_installed(name, tmp_path):
        report = run("pytest", "tests/conformance", "-k", name, *_QUIETLY)
    assert " passed" in report.splitlines()[-1]
