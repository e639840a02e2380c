"""The odds of a foe's attack, for which a kit game writes a rule but no preview."""

from typing import Any, NoReturn

from shamble.core.odds import percent
from shamble.core.plans import Preview
from shamble.core.referee import Referee
from shamble.engine.attacks import Outcome
from shamble.kit._attacks import AttackRule, Engagement, attack_odds
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure
from shamble.kit._world import World

_CHANCES = {"hit": "Hit", "damage": "harm", "kill": "kill"}


class _FoundError(Exception):
    """Ends a rehearsal. It holds the attack and its rule, if the game came to `World.resolve`."""


class _Rehearsal(World[Any]):
    def resolve(self, attack: Engagement, rule: AttackRule, referee: Referee) -> Outcome:
        raise _FoundError(attack, rule)


class _NoDice:
    def roll(self, *_: object) -> NoReturn:
        raise _FoundError

    ask = roll

    def tell(self, event: object) -> None:
        pass


def foe_preview(spare: KitWorld[Any], foe: Figure, prey: Figure) -> Preview:
    """The game's attack is begun in a `spare` copy of the world, which it may change.

    There are no odds for a game that rolls any die of its own first.
    """
    foe, prey = spare.figures[foe.id], spare.figures[prey.id]
    try:
        spare.game.own.attack(_Rehearsal(spare, foe), foe, prey, _NoDice())
    except _FoundError as found:
        if found.args:
            odds = attack_odds(*found.args)
            chances = (f"{word} {percent(odds.chances[name])}" for name, word in _CHANCES.items())
            return Preview(", ".join(chances), odds.working)
    return Preview("")
