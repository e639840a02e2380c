from dataclasses import dataclass

import icepool

from shamble.core.actions import Action
from shamble.core.ruleset import World, play


@dataclass
class Duel:
    """One attack on one target, as `odds` flags, as an icepool die, and as a game to play it in."""

    flags: dict
    kills: icepool.Die
    world: World
    action: Action
    target: int
    actions: int = 1
    """How often the action is taken, if the odds are for a whole turn of them."""

    def play(self, ruleset, world, referee):
        for number in range(self.actions):
            there = {self.action.figure, self.target} <= set(ruleset.figures(world))
            if not number or (there and not ruleset.plan(world, self.action).objections):
                play(ruleset, world, self.action, referee)
