"""A game in progress: its state in its space, and the questions that every rule asks of them."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, Self

import msgspec

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.tabletop.table import Tabletop
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.referee import Referee
from shamble.core.set_pieces.model import AnySetPiece
from shamble.engine.combat import Combat
from shamble.engine.inventions.rulebook import meets, rulebook
from shamble.engine.others import ENEMIES, Side
from shamble.engine.scenario import GameScenario
from shamble.engine.state import Departure, DoorPosition, Exit, F, Figure, GameState, P
from shamble.engine.toll import Toll
from shamble.engine.unseen import Unseen
from shamble.engine.vehicles.garage import Garage, unseat

if TYPE_CHECKING:
    from shamble.engine.care import Care
    from shamble.engine.cast import Cast
    from shamble.engine.checks.items import Items
    from shamble.engine.checks.rolls import Checks
    from shamble.engine.display import Display
    from shamble.engine.doors import Doors
    from shamble.engine.game import Game
    from shamble.engine.gm.levers import Levers
    from shamble.engine.npcs import Npc
    from shamble.engine.prizes import Prize

_FIRST_UNSEEN_ID = 10**7
_USUAL_PACE = 3
# Sides that have the same enemies share one list of them.
_ENEMY_SETS = set(ENEMIES.values())


class World(Combat[F, P]):
    """Figures and doors change through its methods, which keep its indexes true.

    The lists that it gives are never changed afterwards, so figures can come and go in a loop over
    one. `grid.world.GridWorld` and `tabletop.world.TabletopWorld` supply the space, and each game
    extends one of those with its own rules.
    """

    board: Board | Tabletop
    has_map = True
    """At a real table its board is blank, and where a figure is on it means nothing."""
    goal_cells: Sequence[int] = ()
    goal_corners: Sequence[Point] = ()

    def __init__(
        self, game: "Game[Any]", scenario: GameScenario[Any], state: GameState[F, P]
    ) -> None:
        self.game, self.scenario, self.rules, self.state = game, scenario, scenario.rules, state
        self.figures = state.figures
        self.book = rulebook(self.rules)
        self.firings, self.toll = [], Toll()
        self.triggered: list[AnySetPiece] = []
        """The events that have been set off. They too wait for the step's own dice."""
        self.has_fog = game.fog if scenario.fog is None else scenario.fog
        """Whether the party is shown only the figures that it can see."""
        self.shut = sum(door.is_shut << number for number, door in enumerate(state.doors))
        """The doors that are, as a mask."""
        self.locked = sum((door.state == "locked") << n for n, door in enumerate(state.doors))
        everyone = state.figures.values()
        self._sides = {side: [each for each in everyone if each.side == side] for side in ENEMIES}
        self._enemies = {
            sides: [each for each in everyone if each.side in sides] for sides in _ENEMY_SETS
        }
        self._party = sorted(self._sides["party"], key=_seat_of)
        self.living = [each for each in everyone if each.living]

    def copier(self) -> Callable[[], Self]:
        """It makes copies of this world as it is now."""
        kind, game, scenario = type(self), self.game, self.scenario
        state = msgspec.json.encode(self.state)
        return lambda: kind(game, scenario, msgspec.json.decode(state, type=game.state_type))

    def restage(self, scenario: GameScenario[Any]) -> None:
        """Go on with another map, goal or cast, as if the game had been opened afresh with it."""
        kept = self.firings, self.triggered, self.toll
        type(self).__init__(self, self.game, scenario, self.state)
        self.firings, self.triggered, self.toll = kept

    @property
    def cast(self) -> "Cast[Any, F, P]":
        return self.game.cast_type(self)

    @property
    def display(self) -> "Display[Any, F]":
        return self.game.display_type(self)

    @property
    def prize(self) -> "Prize[Any, F, P]":
        return self.game.prize_type(self)

    @property
    def care(self) -> "Care[Any, F]":
        return self.game.care_type(self)

    @property
    def levers(self) -> "Levers[Any, F, P]":
        return self.game.levers_type(self)

    @property
    def doors(self) -> "Doors[Any, F]":
        return self.game.doors_type(self)

    @property
    def items(self) -> "Items[F, P]":
        return self.game.items_type(self)

    @property
    def checks(self) -> "Checks[Any, F]":
        return self.game.checks_type(self)

    @property
    def garage(self) -> Garage[F, P]:
        return Garage(self)

    def npc(self, figure: F, referee: Referee) -> "Npc[Any, F, P]":
        return self.game.npc_type(self, figure, referee)

    # Who is in play

    def party(self) -> Sequence[F]:
        """In seat order."""
        return self._party

    def side(self, side: Side) -> Sequence[F]:
        return self._sides[side]

    def enemies(self, side: Side) -> Sequence[F]:
        """Those whom a side attacks or runs from."""
        return self._enemies[ENEMIES[side]]

    def zombies(self) -> Sequence[F]:
        return self._sides["zombie"]

    def foes(self) -> Sequence[F]:
        """The party's: zombies and hostiles."""
        return self._enemies[ENEMIES["party"]]

    def others(self) -> Sequence[F]:
        """The living who are outside the party."""
        return [each for each in self.living if each.side != "party"]

    def new_id(self, place: P, side: Side = "party") -> int:
        """An id for a figure that is about to enter play, which tells nothing of any hidden one.

        Only those that the party sees arrive are counted. Any other's id is a digest of when and
        where it came, so ids don't give the order of entry: the order of `figures` does.
        """
        state = self.state
        if side == "party" or not self.hides(place):
            state.last_id += 1
            return state.last_id
        digest = blake2b(f"{state.round} {place}".encode(), digest_size=4).digest()
        number = _FIRST_UNSEEN_ID + int.from_bytes(digest) % (8 * _FIRST_UNSEEN_ID)
        while number in state.figures:
            number += 1
        return number

    def enter(self, figure: F) -> F:
        self.figures[figure.id] = figure
        self._regroup(figure, _with)
        return figure

    def remove(self, figure: F) -> None:
        """Take a figure off the map with no record of it. It leaves the prize where it stood."""
        state = self.state
        del self.figures[figure.id]
        self._regroup(figure, _without)
        self.dequeue(figure)
        if state.carrier == figure.id:
            state.carrier, state.prize = None, self.place_of(figure)
            self.note_find()
        if figure.statuses and (vehicle := self.garage.carrying(figure)):
            unseat(vehicle, figure)

    def depart(self, figure: F, exit: Exit, cause: str = "") -> None:
        """Take a figure off the map and, unless it is a zombie, record what became of it."""
        state = self.state
        if figure.living:
            state.departed.append(Departure(figure, exit, state.round, self.seen(figure), cause))
        elif self.has_fog:
            state.seen_to_fall += self.seen(figure)
        if exit == "rescued" and state.contacts:
            state.contacts.rescued.append(figure.id)
        self.remove(figure)

    def _regroup(self, figure: F, change: Callable[[list[F], F], list[F]]) -> None:
        """Replace each list that a figure belongs in, as it comes or goes."""
        self._sides[figure.side] = group = change(self._sides[figure.side], figure)
        for sides in _ENEMY_SETS:
            if figure.side in sides:
                self._enemies[sides] = change(self._enemies[sides], figure)
        if figure.side != "zombie":
            self.living = change(self.living, figure)
        if figure.side == "party":
            self._party = sorted(group, key=_seat_of)

    # Turns

    def yet_to_act(self, figure: F) -> bool:
        """In this round."""
        return figure.id in self.state.agenda

    def excuse(self, figure: F) -> None:
        """Use up the turn of a figure that has yet to act, even if its phase is still to come."""
        self.dequeue(figure)

    def dequeue(self, figure: F) -> None:
        if figure.id in self.state.agenda:
            self.state.agenda.remove(figure.id)

    def give_turn(self, newcomer: F) -> None:
        """Let a figure that the GM has just added act in this round, if the game allows it."""
        if self.state.agenda:
            self.state.agenda.append(newcomer.id)

    # What has happened

    def set_door(self, number: int, position: DoorPosition) -> None:
        door, was_shut = self.state.doors[number], self.shut >> number & 1
        door.state = position
        if was_shut and not door.is_shut:
            self.note_use(self.scenario.map.doors[number].name)
        self.shut = self.shut & ~(1 << number) | door.is_shut << number
        self.locked = self.locked & ~(1 << number) | (position == "locked") << number

    def note_use(self, name: str) -> None:
        """A thing has been used, or a door opened, which may set off events."""
        events = self.scenario.events
        self.triggered += (each for each in events if name and each.conditions.thing == name)

    def note_walk(self, figure: F, way: Sequence[P]) -> None:
        """A figure has moved on foot, which may set off rules and events."""
        if self.book.is_general or self.scenario.events:
            self.note("move", figure)
            self.note_way(figure, way)

    def note_way(self, figure: F, way: Sequence[P]) -> None:
        """A figure has walked or ridden along a way, which may set off events."""
        for piece in self.scenario.events:
            area = piece.conditions.area
            if area and self.triggers(piece, figure) and self.crosses(area, way):
                self.triggered.append(piece)

    def triggers(self, piece: AnySetPiece, figure: F) -> bool:
        """Whether an event that waits for someone to enter its area is waiting for this figure."""
        asks = piece.conditions
        is_meant = meets(figure, asks) and (bool(asks.by) or figure.side == "party")
        return is_meant and piece.name not in self.state.events.fired

    def move_markers(self, moved: Callable[[P], P]) -> None:
        """Put all that lies on the map where a function says. A game with loot extends this."""
        state = self.state
        state.prize = None if state.prize is None else moved(state.prize)
        state.unsearched = list(filter(self.has_room, state.unsearched))
        for vehicle in state.vehicles:
            vehicle.place = moved(vehicle.place)
        if state.contacts:
            state.contacts.unseen = list(map(moved, state.contacts.unseen))

    def note_gunfire(self, place: P) -> None:
        gunfire, round = self.state.gunfire, self.state.round
        gunfire.rounds += gunfire.last_round != round
        gunfire.place, gunfire.last_round = place, round

    def heard_gunfire(self) -> bool:
        """In this round."""
        return self.state.gunfire.last_round == self.state.round

    def note_progress(self) -> None:
        """Someone was hurt or something was done, so this is no stand-off."""
        self.state.stalemate.last_round = self.state.round

    def note_find(self) -> None:
        """A find can change where the party is heading, so its distances start afresh."""
        self.state.stalemate.nearest.clear()
        self.note_progress()

    def kills_by(self, figure: F) -> int:
        """Those made out of sight count once the game is over."""
        return figure.kills + (figure.unseen_kills if self.state.over else 0)

    def party_kills(self) -> int:
        party = (each for each in self.state.everyone() if each.side == "party")
        return sum(map(self.kills_by, party)) + self.state.ruled_kills

    # What the goal depends on

    def standoff_rounds(self) -> int | None:
        """How many rounds without progress call the game off. None if no number does."""
        rounds: int = self.rules.standoff_rounds
        return rounds

    def any_foes(self) -> bool:
        """Whether there are any left to defeat, waves apart."""
        return bool(self._enemies[ENEMIES["party"]])

    def can_move(self, figure: F) -> bool:
        """One who can't isn't waited for at the way out."""
        return True

    def whereabouts(self, figure: F) -> P:
        """Its own place or, for a rider, its vehicle's."""
        vehicle = self.garage.carrying(figure) if figure.statuses else None
        return vehicle.place if vehicle else self.place_of(figure)

    def can_overrun(self, foe: F) -> bool:
        """Whether it counts toward overrunning a place."""
        return foe.side == "zombie"

    def intruders(self) -> list[F]:
        """The foes inside the place that must not be overrun."""
        overrun = self.scenario.goal.overrun
        inside = self.within(overrun.area, self.foes()) if overrun else ()
        return [each for each in inside if self.can_overrun(each)]

    # Fog. Without it, the party is shown every figure, and these questions cost next to nothing.

    def party_sees(self, place: P) -> bool:
        """Whether any of the party has a line of sight to it, with or without fog."""
        return any(self.line_of_sight(self.place_of(each), place) for each in self._party)

    def hides(self, place: P) -> bool:
        """Whether the party wouldn't be shown a figure that stood there."""
        return self.has_fog and not self.party_sees(place)

    def seen(self, figure: F) -> bool:
        """Whether the party is shown it."""
        return not self.has_fog or figure.side == "party" or self.party_sees(self.place_of(figure))

    def knows(self, figure: F, other: F) -> bool:
        """Whether a figure's side knows where another is, and may plan on that."""
        return figure.side != "party" or self.seen(other)

    def known_foes(self) -> Sequence[F]:
        """Those whose place the party knows."""
        return list(filter(self.seen, self.foes())) if self.has_fog else self.foes()

    def target(self, figure: F, target_id: int) -> F:
        """The figure that an action names. A hidden one is refused just as a missing one is."""
        target = self.figures.get(target_id)
        if target is None or not self.knows(figure, target):
            raise IllegalMoveError("There is no such figure in sight.")
        return target

    def only_target(self, figure: F, action: Action, refusal: str = "Choose one figure.") -> F:
        """The `target` of an action that takes exactly one."""
        if len(action.figures) != 1:
            raise IllegalMoveError(refusal)
        return self.target(figure, action.figures[0])

    def actor(self, action: Action) -> F:
        """The one of the party whose action it is."""
        figure = self.figures.get(action.figure)
        if figure is None or figure.seat is None:
            raise IllegalMoveError("That figure isn't one of the party.")
        return figure

    def watching(self, figure: F, referee: Referee) -> Referee:
        """The referee for dice and events that the party sees only if it sees this figure."""
        return referee if not self.has_fog or self.seen(figure) else Unseen(referee)

    def hiding_place(self, near: P) -> P | None:
        """The nearest free place that the party can't see."""
        return next(filter(self.hides, self.room(near)), None)

    def vacant(self, place: P) -> P | None:
        """One of the `wave_places` or, if a hidden figure is there, another that is hidden."""
        return place if self.is_free(place) else self.hiding_place(place)

    def wave_room(self, drawn: Iterable[P]) -> Iterable[P]:
        """Where a wave comes in, given its `wave_places`."""
        return (place for place in map(self.vacant, drawn) if place is not None)

    def pace_of(self, kind: str) -> int:
        """About how far a kind of foe comes in a round. A forecast guesses its place by this."""
        return _USUAL_PACE

    def seen_part(self, way: Sequence[P]) -> Sequence[P]:
        """As much of a way as the party can see."""
        return list(filter(self.party_sees, way))

    def look_for_foes(self) -> None:
        """Bring `state.unsearched` up to date, in a space whose bots are led by it."""
        return

    @abstractmethod
    def sight_shown(self, all_seeing: bool) -> int:
        """The ground that is in sight, as a mask."""


def _with(figures: list[F], figure: F) -> list[F]:
    return [*figures, figure]


def _without(figures: list[F], figure: F) -> list[F]:
    rest = figures.copy()
    rest.remove(figure)
    return rest


def _seat_of(figure: Figure) -> int:
    return figure.seat or 0
