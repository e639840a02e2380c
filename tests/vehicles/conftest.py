from contextlib import ExitStack
from functools import partial

import pytest

from tests.kit.snowballs import SPACES, snowballs
from tests.vehicles.trips import Trip


@pytest.fixture(params=["z3e", "western", "skirmish", "czft", *SPACES])
def start(request):
    """Starts a game of each system, and a kit game in each space."""
    game = request.param
    with ExitStack() as stack:
        if game in SPACES:
            stack.enter_context(snowballs(game))
            game = f"snowballs-{game}"
        yield partial(Trip, game)
