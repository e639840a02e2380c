"""The secret dice of an event: its own, and those that place its foes."""

from shamble.core.referee import Referee
from shamble.core.ruleset import NOBODY
from shamble.engine.unseen import UNSEEN, Unseen


class OwnDice(Unseen):
    """At a table each event has its own run of faces, so an unseen one shifts no other die."""

    def __init__(self, referee: Referee, number: int) -> None:
        super().__init__(referee)
        self._roller = NOBODY - 1 - number

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        return self._referee.roll(sides, UNSEEN, self._roller)
