from functools import partial

from tests.kit.registering import example_registered

LEAGUE_NIGHT = "tenpin/league-night"

tenpin_registered = partial(example_registered, "tenpin")
