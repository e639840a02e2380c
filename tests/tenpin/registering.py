"""Tenpin in this process's catalogue, for tests that need no real installation of it."""

import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from shamble.core import catalogue

PACKAGE = Path(__file__).parents[2] / "examples" / "tenpin"
LEAGUE_NIGHT = "tenpin/league-night"


@contextmanager
def tenpin_registered():
    # The shelf is cached, so it must be filled before Tenpin could get on to it.
    shelf = catalogue.shelf()
    with patch.object(sys, "path", [str(PACKAGE), *sys.path]):
        game = import_module("tenpin").GAME
    with patch.dict(catalogue.games(), tenpin=game):
        scenario = catalogue.read_scenario(game.info.scenarios / "league-night.toml")
        with patch.dict(shelf, {LEAGUE_NIGHT: scenario}):
            yield
