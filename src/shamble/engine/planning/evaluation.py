"""How well a party stands, in any game. The unit is one unhurt member of the party."""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from shamble.engine.goals import objectives
from shamble.engine.state import Figure
from shamble.engine.world import World

# A win is worth this on top of the survivors, and any other ending costs as much.
_VERDICT = 1.5
# Each injury leaves this share of a figure's worth.
_AFTER_AN_INJURY = 0.75
_ALLY = 0.5
_PRIZE = 0.5
# The scenario's foes together are worth this share of the party, and more if they must all fall.
_FOES, _FOES_TO_DEFEAT = 0.4, 1.0
# A foe that is upon the party counts for this much more.
_AT_HAND = 0.6
# What it is worth for one of the party to cross the whole map towards the goal.
_CROSSING, _CROSSING_IN_TIME = 1.0, 2.0
# Ground gained a round later is worth this share. Otherwise a risk that must be run could be put
# off for ever, to just beyond the end of each playout.
_A_ROUND_LATER = 0.6


def standing(world: World[Any, Any]) -> float:
    scenario, state = world.scenario, world.state
    allies = [each for each in world.others() if each.following or each.side == "friend"]
    lives = strength(world, world.party()) + state.replacements
    lives += _ALLY * (strength(world, allies) + len(state.gone("rescued", "bystander")))
    # A life counts for less where the dead are replaced.
    worth = lives * sqrt(scenario.players / (scenario.players + scenario.replacements))
    if state.over and state.over.result == "won":
        return worth + _VERDICT + _PRIZE
    if scenario.goal.kind == "bring" and world.prize.places() is None:
        worth += _PRIZE
    if overrun := scenario.goal.overrun:
        worth -= _VERDICT * len(world.intruders()) / overrun.zombies
    return worth - _opposition(world) - (_VERDICT if state.over else 0)


def strength(world: World[Any, Any], figures: Sequence[Figure]) -> float:
    injuries = world.care.injuries
    return sum(_AFTER_AN_INJURY ** (injuries(each) + each.lives_lost) for each in figures)


def _opposition(world: World[Any, Any]) -> float:
    scenario, party, total = world.scenario, world.party(), 0.0
    for foe in world.foes():
        away = min((world.distance(foe, each) for each in party), default=0)
        rounds_away = away / max(1, world.pace_of(foe.kind)) if foe.side == "zombie" else 0
        total += strength(world, [foe]) * (1 + _AT_HAND / (1 + rounds_away**2))
    share = _FOES_TO_DEFEAT if scenario.goal.kind == "defeat" else _FOES
    return (
        total
        * share
        * scenario.players
        / max(scenario.players, scenario.foes_for(scenario.players))
    )


class Headway:
    """The ground that the party gains on its goal.

    It is added up round by round, since a find can send the party somewhere further off.
    """

    def __init__(self, world: World[Any, Any]) -> None:
        self._world = world
        self._legs: list[tuple[Figure, Sequence[Any], int]] = []
        self.ground = 0
        """In the map's units, and summed over the party."""
        self._discounted, self._began = 0.0, world.state.round
        self._round = self._began
        self.note()

    def note(self) -> None:
        """Count the ground gained since the last call, and take new bearings."""
        world = self._world
        length = max(world.scenario.map.size)
        for figure, places, before in self._legs:
            # A figure with no way to its goal is at no real distance from it.
            if abs(gain := before - world.gap(figure, places)) <= length:
                self.ground += gain
                self._discounted += gain * _A_ROUND_LATER ** (self._round - self._began)
        self._legs, self._round = [], world.state.round
        if world.scenario.goal.area and world.party():
            bound = zip(world.party(), objectives(world), strict=True)
            self._legs = [(each, to, world.gap(each, to)) for each, to in bound if to]

    def worth(self) -> float:
        scenario = self._world.scenario
        crossing = _CROSSING_IN_TIME if scenario.goal.deadline else _CROSSING
        return crossing * self._discounted / max(scenario.map.size)
