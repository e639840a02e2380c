"""The work that every server of the tests would otherwise do for itself. See tests/forking.py."""

import gc

import shamble.cli.app
import shamble.web.server  # noqa: F401
from shamble.core import catalogue
from shamble.maps.scenario_profile import profile_of

for game in catalogue.games():
    profile_of(game)
gc.freeze()
