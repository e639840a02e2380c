"""The thing that a goal of the kind "bring" is about."""

from collections.abc import Iterator, Sequence
from typing import Generic

from shamble.board.layout import Spot
from shamble.core.referee import Referee
from shamble.core.ruleset import Over
from shamble.core.views import Marker, Report
from shamble.engine.cast import W
from shamble.engine.events import tell_all
from shamble.engine.state import F, P


class Prize(Generic[W, F, P]):
    """It lies at the scenario's `prize_at`, and goes with whoever of the party stops beside it.

    A game in which it must be searched for, or can be a person, overrides this.
    """

    def __init__(self, world: W) -> None:
        self.world = world
        self.name = world.scenario.goal.prize or ""

    def lay_out(self) -> None:
        if self.world.scenario.prize_is_in_a_thing():
            self.world.items.claim_prize()
        elif spot := getattr(self.world.scenario, "prize_at", None):
            self.world.state.prize = self.place_for(spot)

    def place_for(self, spot: Spot) -> P:
        place: P = self.world.locate(spot)
        return place

    def bearer(self) -> F | None:
        state = self.world.state
        return None if state.carrier is None else state.figures[state.carrier]

    def hand_to(self, figure: F) -> None:
        self.world.state.carrier, self.world.state.prize = figure.id, None
        self.world.note_find()

    def pick_up(self, figure: F, referee: Referee) -> None:
        """Let one of the party take it, if it is beside them."""
        place = self.world.state.prize
        if place is not None and self.world.touches(figure, place):
            self.take(figure, referee)

    def take(self, figure: F, referee: Referee) -> None:
        self.hand_to(figure)
        tell_all(referee, Report(f"{figure.name} picks up the {self.name}.", "good"))

    def places(self) -> Sequence[P] | None:
        """Where the party should go to get it. None once it need only head for the way out."""
        place = self.world.state.prize
        return None if place is None else (place,)

    def verdict(self) -> Over | None:
        if (bearer := self.bearer()) and self.world.arrived(bearer):
            return Over("won", self.triumph(bearer))
        return None

    def triumph(self, bearer: F) -> str:
        return f"{bearer.name} has brought out the {self.name}."

    def headway(self) -> str:
        bearer = self.bearer()
        return f"{bearer.name if bearer else 'Nobody'} has the {self.name}"

    def markers(self) -> Iterator[Marker]:
        if (place := self.world.state.prize) is not None:
            yield Marker("goal", self.world.point(place), f"The {self.name}: stop beside it")
