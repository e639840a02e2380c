from dataclasses import dataclass

import icepool

from shamble.core.actions import Action
from shamble.core.ruleset import World


@dataclass
class Duel:
    """One attack on one target, as `odds` flags, as an icepool die, and as a game to play it in."""

    flags: dict
    kills: icepool.Die
    world: World
    action: Action
    target: int
