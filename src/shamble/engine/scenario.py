"""The base of each game's scenario, with the keys and the checks that all of them need."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Any, ClassVar, Generic, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.board import Board
from shamble.board.layout import Doorway, Spot
from shamble.board.tabletop.table import Tabletop
from shamble.core.errors import InputError, Keys
from shamble.core.limits import MOST_EVENTS
from shamble.core.names import look_up, plain
from shamble.core.scenario import IdleKey, R
from shamble.core.set_pieces.model import SetPiece
from shamble.encounters.deck_settings import DeckScenario
from shamble.engine.checks import checking
from shamble.engine.checks.model import Things
from shamble.engine.others import Other, Others
from shamble.engine.siting import GridSiting, Siting, TabletopSiting
from shamble.engine.vehicles.kinds import kinds_under
from shamble.engine.vehicles.model import Parked, Vehicles


class Retreat(Struct, frozen=True, kw_only=True):
    """To get away, each of the party must roll more than the number of foes `within` a distance."""

    within: Annotated[int, Meta(ge=0, le=50)] = 3
    die: Annotated[int, Meta(ge=2, le=20)] = 6
    warning: Annotated[str, Meta(max_length=200)] = ""
    """What else it costs, which a player reads before calling it."""


class GameScenario(DeckScenario[R], Generic[R], frozen=True, kw_only=True):
    """A game adds its party and its loot, and extends `checked` to cover them."""

    arms_bystanders: ClassVar[bool] = False
    """Whether a bystander carries any weapons that they are given."""

    others: Others = ()
    events: Annotated[tuple[SetPiece[Other], ...], Meta(max_length=MOST_EVENTS)] = ()
    things: Things = ()
    vehicles: Vehicles = ()
    retreat: Retreat | None = None

    def board(self) -> Board | Tabletop:
        """Its map, in the game's space."""
        raise NotImplementedError

    def foe_kinds(self) -> Collection[str]:
        """What a band or a wave can be made of."""
        return getattr(self.rules, "kinds", ["zombie"])

    def member_in(self, seat: int) -> Any:
        """The party's entry for whoever starts in a seat, or None if it lists fewer."""
        party = getattr(self, "party", ())
        return party[seat] if seat < len(party) else None

    def skills_of(self, seat: int) -> Iterable[str]:
        """Those of whoever starts in a seat."""
        return member.skills if (member := self.member_in(seat)) else ()

    def plot_items(self) -> list[str]:
        """Every item that the party could come by. A key must be one of these."""
        return [item for thing in self.things for item in thing.items]

    def loot_names(self) -> Collection[str]:
        """The gear that a thing can hold."""
        return ()

    def prize_is_in_a_thing(self) -> bool:
        items = (plain(item) for thing in self.things for item in thing.items)
        return self.goal.prize is not None and plain(self.goal.prize) in items

    def vital_things(self) -> Collection[int]:
        """The numbers of those whose use opens a way or changes the goal."""
        vital = {each.conditions.thing for each in self.events if self._moves_the_story(each)}
        return [number for number, thing in enumerate(self.things) if thing.name in vital]

    def _moves_the_story(self, piece: SetPiece[Other]) -> bool:
        """By itself, or through the events that wait for it."""
        chain = [piece]
        for link in chain:
            waiting = (each for each in self.events if each.conditions.after == link.name)
            chain += [each for each in waiting if each not in chain]
        return any(each.then.goal or each.then.open or each.then.unblock for each in chain)

    def opens_by_itself(self, door: Doorway) -> bool:
        """Whether a set piece could let the party past it."""
        effects, name = [each.then for each in self.events], plain(door.name)
        is_opened = bool(name) and any(plain(then.open) == name for then in effects)
        return is_opened or any(then.unblock or then.ground for then in effects)

    def siting(self) -> Siting:
        board = self.board()
        return GridSiting(self, board) if isinstance(board, Board) else TabletopSiting(self, board)

    def checked(self) -> Self:
        """With its names spelt as the game spells them. Raises `InputError` if it is unplayable."""
        siting, kinds = self.siting(), self.foe_kinds()
        siting.check()
        for number, other in enumerate(self.others):
            siting.check_spot(other.at, ("others", number, "at"))
        spelt = {
            key: tuple(
                replace(band, kind=look_up(band.kind, kinds, "kind", (key, number, "kind")))
                for number, band in enumerate(getattr(self, key))
            )
            for key in ("bands", "waves")
        }
        things = checking.checked_things(self, siting)
        return replace(self, things=things, vehicles=tuple(self._checked_vehicles(siting)), **spelt)

    def _checked_vehicles(self, siting: Siting) -> Iterator[Parked]:
        for number, vehicle in enumerate(self.vehicles):
            keys = "vehicles", number
            siting.check_spot(vehicle.at, (*keys, "at"))
            kind = look_up(vehicle.kind, kinds_under(self.rules), "vehicle", (*keys, "kind"))
            key = vehicle.key and look_up(vehicle.key, self.plot_items(), "item", (*keys, "key"))
            yield replace(vehicle, kind=kind, key=key)

    def others_by_keys(self) -> Iterator[tuple[Keys, Any]]:
        """The same as `everyone_else`, each with the keys that lead to it."""
        yield from ((("others", number), other) for number, other in enumerate(self.others))
        for number, piece in enumerate(self.events):
            keys = "events", number, "then", "others"
            yield from (((*keys, n), other) for n, other in enumerate(piece.then.others))

    def seeks_a_prize(self) -> bool:
        """At the start, or after an event."""
        return any(goal.kind == "bring" for goal in self.goals())

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        yield from checking.idle_keys(self)
        for keys, other in self.others_by_keys():
            if other.weapons and other.side == "bystander" and not self.arms_bystanders:
                yield (*keys, "weapons"), "for a bystander"


class PrizeAtScenario(GameScenario[R], Generic[R], frozen=True, kw_only=True):
    """For a game whose prize lies in plain sight, and needn't be searched for."""

    prize_at: Spot | None = None

    def checked(self) -> Self:
        scenario = super().checked()
        if self.goal.kind == "bring" and not self.prize_is_in_a_thing():
            if self.prize_at is None:
                raise InputError("say where it lies, with prize_at = [x, y]", ("goal", "prize"))
            self.siting().check_way_to_spot(self.prize_at, ("prize_at",))
        return scenario

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        if self.prize_at and not self.seeks_a_prize():
            yield ("prize_at",), "unless the goal is to bring a prize"
        elif self.prize_at and self.prize_is_in_a_thing():
            yield ("prize_at",), "while a thing holds the prize"
