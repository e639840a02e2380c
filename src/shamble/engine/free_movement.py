"""Time out of combat, for a game whose party then acts in any order.

Rounds go on passing, so deadlines, waves and conditions need no rule of their own. Each of the
party has a clock. One who wants more than the present round allows leaves an order, and the round
ends. Those who stood still fall behind, and can catch up without any more time passing.
"""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from shamble.core.actions import Action
from shamble.core.questions import Question
from shamble.core.referee import Event, Referee
from shamble.engine.state import Figure
from shamble.engine.world import World


class Clock(Struct, frozen=True, order=True, gc=False):
    """How far one of the party has got through the rounds, each a move and then an action."""

    round: int
    """The first in which it has yet to take its action."""
    moved: bool = False
    """It has made that round's move."""

    def round_for(self, move: bool) -> int:
        """The round that its next move, or its next action, falls in."""
        return self.round + (move and self.moved)


class Order(Struct):
    """An action that waits for its round, or the rest of a long move."""

    action: Action
    known: list[int]
    """The figures that were in sight when it was given."""
    moves_left: int | None = None
    """For a long move that has begun, the most that it may still take."""
    interrupted: bool = False


class FreeMovement(Struct):
    clocks: dict[int, Clock] = {}
    order: Order | None = None
    closed: bool = False
    """The party's part of the round is over, and the others are taking theirs."""

    def clock(self, figure: Figure, round: int) -> Clock:
        """A newcomer starts in the present round."""
        return self.clocks.get(figure.id) or Clock(round)

    def open(self, party: Iterable[Figure], round: int, most_behind: int) -> None:
        """Begin the party's part of a round."""
        earliest = Clock(round - most_behind)
        self.clocks = {each.id: max(self.clock(each, round), earliest) for each in party}
        self.closed = False

    def close(self, party: Iterable[Figure], round: int) -> None:
        """One who is busy or under a status wasn't free to go, and so keeps no rounds in hand."""
        for figure in party:
            hindered = figure.task or figure.statuses
            self.clocks[figure.id] = Clock(round + 1) if hindered else self.clock(figure, round)
        self.closed = True

    def forfeit(self, round: int) -> None:
        """Nobody may use rounds that are past to go by a way that has only just opened."""
        self.clocks = {number: max(clock, Clock(round)) for number, clock in self.clocks.items()}


def strangers_in_sight(world: World[Any, Any]) -> list[int]:
    """The figures that the party is shown, and that aren't with it."""
    strangers = (each for each in world.figures.values() if each.side != "party")
    return [each.id for each in strangers if not each.following and world.seen(each)]


def is_outdated(world: World[Any, Any], order: Order) -> bool:
    """Whether the party has learnt anything since, which its player should have a look at."""
    return order.interrupted or not set(strangers_in_sight(world)) <= set(order.known)


class Interrupting:
    """A referee that interrupts the order when the party is told of news, good or bad.

    It goes by the party's own reports, so a stop can tell no secret.
    """

    def __init__(self, world: World[Any, Any], free: FreeMovement, referee: Referee) -> None:
        self._world, self._free, self._referee = world, free, referee

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        return self._referee.roll(sides, purpose, figure)

    def ask(self, question: Question) -> str:
        return self._referee.ask(question)

    def tell(self, event: Event) -> None:
        self._referee.tell(event)
        if (order := self._free.order) and (report := self._world.game.report(self._world, event)):
            order.interrupted |= report.tone in ("news", "bad", "story")
