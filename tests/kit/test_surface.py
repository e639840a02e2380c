"""The kit's modules for a game with a turn of its own hold no more than the games need."""

import ast
from functools import cache
from pathlib import Path

import pytest

import shamble

SOURCE = Path(shamble.__file__).parent
MODULES = sorted(each.stem for each in (SOURCE / "kit").glob("[a-z]*.py"))


@cache
def imports_in(file):
    nodes = ast.walk(ast.parse(file.read_text("utf-8")))
    return [(n.module, a.name) for n in nodes if isinstance(n, ast.ImportFrom) for a in n.names]


@pytest.mark.parametrize("module", MODULES)
def test_each_name_is_imported_by_a_game(module):
    imported = [each for file in (SOURCE / "games").rglob("*.py") for each in imports_in(file)]
    used = {name for source, name in imported if source == f"shamble.kit.{module}"}
    assert {name for _, name in imports_in(SOURCE / "kit" / f"{module}.py")} == used
