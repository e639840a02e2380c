"""Kit games in this process's catalogue, for tests that need no real installation of them."""

import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from shamble.core import catalogue

EXAMPLES = Path(__file__).parents[2] / "examples"


@contextmanager
def registered(game, scenarios):
    """`scenarios` has each one's file, or its tables, by its id."""
    # The shelf is cached, so it must be filled before the game could get on to it.
    shelf = catalogue.shelf()
    with patch.dict(catalogue.games(), {game.id: catalogue.ruleset_of(game)}):
        read = {name: _read(each) for name, each in scenarios.items()}
        with patch.dict(shelf, read):
            yield catalogue.game(game.id)


def _read(given):
    return (catalogue.scenario_from if isinstance(given, dict) else catalogue.read_scenario)(given)


def example_scenarios(name="*"):
    files = sorted(EXAMPLES.glob(f"{name}/*/scenarios/*.toml"))
    return {f"{file.parents[1].name}/{file.stem}": file for file in files}


def example_registered(name):
    with patch.object(sys, "path", [str(EXAMPLES / name), *sys.path]):
        return registered(import_module(name).GAME, example_scenarios(name))


@contextmanager
def examples_registered():
    with example_registered("tenpin"), example_registered("tanks"):
        yield
