"""A game in progress: its state in its space, and the questions that every rule asks of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from msgspec.structs import replace

from shamble.board.board import Board
from shamble.board.geometry import Point
from shamble.board.layout import Area, Spot
from shamble.board.tabletop.table import Tabletop
from shamble.core.errors import IllegalMoveError
from shamble.core.inventions.model import Manner, Rule, Time, Trigger
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Engagement, Outcome, ruled
from shamble.engine.inventions.dice import decided, set_off
from shamble.engine.inventions.rulebook import A, Moment, rulebook
from shamble.engine.others import ENEMIES, Side
from shamble.engine.scenario import GameScenario
from shamble.engine.state import Departure, DoorPosition, Exit, F, Figure, GameState, P
from shamble.engine.unseen import Unseen

if TYPE_CHECKING:
    from shamble.engine.cast import Cast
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


class Firing(NamedTuple):
    """An invented rule that has been set off. With no rule, a figure has lost one of its lives."""

    rule: Rule | None
    figure: Any
    attempt: Attempt[Any] | None = None


class World(ABC, Generic[F, P]):
    """Figures and doors change through its methods, which keep its indexes true.

    The lists that it gives are never changed afterwards, so figures can come and go in a loop over
    one. `grid.world.GridWorld` and `tabletop.TabletopWorld` supply the space, and each game extends
    one of those with its own rules.
    """

    board: Board | Tabletop
    goal_cells: Sequence[int] = ()
    goal_corners: Sequence[Point] = ()

    def __init__(
        self, game: "Game[Any]", scenario: GameScenario[Any], state: GameState[F, P]
    ) -> None:
        self.game, self.scenario, self.rules, self.state = game, scenario, scenario.rules, state
        self.figures = state.figures
        self.book = rulebook(self.rules)
        self.firings: list[Firing] = []
        """They wait for the step's own dice, and none outlasts the step."""
        self.has_fog = game.fog if scenario.fog is None else scenario.fog
        """Whether the party is shown only the figures that it can see."""
        self.shut = sum(door.is_shut << number for number, door in enumerate(state.doors))
        """The doors that are, as a mask."""
        everyone = state.figures.values()
        self._sides = {side: [each for each in everyone if each.side == side] for side in ENEMIES}
        self._enemies = {
            sides: [each for each in everyone if each.side in sides] for sides in _ENEMY_SETS
        }
        self._party = sorted(self._sides["party"], key=_seat_of)
        self.living = [each for each in everyone if each.living]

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
    def levers(self) -> "Levers[Any, F, P]":
        return self.game.levers_type(self)

    @property
    def doors(self) -> "Doors[Any, F]":
        return self.game.doors_type(self)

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

    # Attacks

    def engage(
        self,
        attacker: F,
        target: F,
        weapon: str,
        manner: Manner = "shot",
        ruling: int = 0,
        cover: int | None = None,
        first: bool = True,
    ) -> Engagement[F]:
        """An attack as things stand. `ruling` is the GM's modifier. A known `cover` saves work.

        Where one action has several targets, only one of them is the `first`.
        """
        if cover is None:
            cover = 0 if manner == "strike" else self.cover(attacker, target)
        engagement = Engagement(
            attacker=attacker,
            target=target,
            weapon=weapon,
            manner=manner,
            range=self.distance(attacker, target),
            cover=cover,
            moved=self.has_moved(attacker),
            first=first,
            modifiers=ruled(ruling),
        )
        return engagement if self.book.plain else self._adjusted(engagement)

    def attempt(self, attacker: F, place: P, weapon: str, ruling: int = 0) -> Attempt[F]:
        """The same for something that is thrown at a place."""
        attempt = Attempt(
            attacker=attacker,
            weapon=weapon,
            manner="throw",
            range=self.distance_to(attacker, place),
            moved=self.has_moved(attacker),
            modifiers=ruled(ruling),
        )
        return attempt if self.book.plain else self._adjusted(attempt)

    def catching(self, attempt: Attempt[F], figure: F) -> Engagement[F]:
        """What an attack is to someone who is caught by it, though it wasn't aimed at them."""
        caught = Engagement(
            attacker=attempt.attacker,
            target=figure,
            weapon=attempt.weapon,
            manner=attempt.manner,
            range=attempt.range,
            moved=attempt.moved,
            first=False,
        )
        if self.book.plain:
            return caught
        return self.book.adjusted(caught, self.moment(), attempt.house.rules)

    def _adjusted(self, attempt: A) -> A:
        if self.has_attacked(attempt.attacker):
            attempt = replace(attempt, first=False)
        return self.book.adjusted(attempt, self.moment())

    def begin(self, attempt: A, referee: Referee) -> A:
        """Make an attack: roll the dice that say which inventions apply, and give the result."""
        if self.book.plain:
            return attempt
        attacker, target = attempt.attacker, getattr(attempt, "target", attempt.attacker)
        attempt = decided(attempt, self.watching(target, self.watching(attacker, referee)))
        if attempt.weapon in self.book.ammunition:
            attacker.used[attempt.weapon] = attacker.used.get(attempt.weapon, 0) + 1
        for rule in attempt.house.rules:
            if rule.shapes_the_dice:
                self.count_firing(rule)
        self.firings += [Firing(rule, attacker, attempt) for rule in set_off(attempt, None)]
        return attempt

    def endures(self, figure: F) -> bool:
        """Whether a figure has a life to spare for a result that would kill. If so, it is spent."""
        if not self.book.spare_lives(figure):
            return False
        figure.lives_lost += 1
        if (news := Firing(None, figure)) not in self.firings:
            self.firings.append(news)
        if self.seen(figure):
            self.note_progress()
        return True

    def conclude(self, engagement: Attempt[F], outcome: Outcome, referee: Referee) -> None:
        """Count what an attack did, and take away the dead. Unseen harm shows in no tally."""
        if engagement.house.rules:
            rules = set_off(engagement, outcome)
            self.firings += [Firing(rule, engagement.attacker, engagement) for rule in rules]
        if outcome < Outcome.WOUND or not isinstance(engagement, Engagement):
            return
        attacker, target = engagement.attacker, engagement.target
        if seen := self.seen(target):
            self.note_progress()
        if outcome is Outcome.KILL:
            if target.side in ENEMIES[attacker.side]:
                attacker.kills += seen
                attacker.unseen_kills += not seen
            self.cast.fall(target, attacker, referee)

    def can_attack(self, figure: F) -> bool:
        """Whether its statuses allow it."""
        return not (figure.statuses and self.book.bar_to_attacking(figure))

    def has_moved(self, figure: F) -> bool:
        """In this round. Only a game in which a figure can move and then attack needs this."""
        return False

    def has_attacked(self, figure: F) -> bool:
        """In this turn. Only a game in which a turn can be several attack actions needs this."""
        return False

    def prey_in_range(self, foe: F) -> F | None:
        """For a kind that attacks from a distance, the nearest enemy that it could."""
        if self.book.plain or not ((kind := self.book.kinds.get(foe.kind)) and kind.range):
            return None
        near = (each for each in self.enemies(foe.side) if self.distance(foe, each) <= kind.range)
        seen = (each for each in near if self.sees(foe, each))
        return min(seen, key=partial(self.distance, foe), default=None)

    # Inventions

    def note(self, on: Trigger, figure: F, weapon: str = "") -> None:
        """A figure has moved, reloaded or searched, which may set off rules."""
        if self.book.on_deeds[on]:
            rules = self.book.set_off_by(on, self.moment(), figure, weapon)
            self.firings += [Firing(rule, figure) for rule in rules]

    def count_firing(self, rule: Rule) -> None:
        if rule in self.book.named:
            self.state.fired[rule.name] = self.state.fired.get(rule.name, 0) + 1

    def moment(self) -> Moment:
        return Moment(self.state.round, self.time_of_day())

    def time_of_day(self) -> Time:
        contacts = self.state.contacts
        return contacts.pile.deck.setting.time if contacts else "day"

    def weapons_of(self, figure: F) -> Sequence[str]:
        """Only a game whose weapons have the trait `ammunition` needs this."""
        return ()

    def change_ammunition(self, figure: F, weapon: str, change: int) -> int:
        """For a weapon, or the one in hand. Gives how much it did change.

        A game that counts ammunition in its own way overrides this.
        """
        weapon = weapon or next(iter(self.weapons_of(figure)), "")
        if (full := self.book.ammunition.get(weapon)) is None:
            return 0
        before = self.book.ammunition_left(figure, weapon)
        figure.used[weapon] = full - (left := max(0, min(full, before + change)))
        return left - before

    # What has happened

    def set_door(self, number: int, position: DoorPosition) -> None:
        door = self.state.doors[number]
        door.state = position
        self.shut = self.shut & ~(1 << number) | door.is_shut << number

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
        return sum(self.kills_by(each) for each in self.state.everyone() if each.side == "party")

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

    def can_overrun(self, foe: F) -> bool:
        """Whether it counts toward overrunning a place."""
        return foe.side == "zombie"

    def intruders(self) -> list[F]:
        """The foes inside the place that must not be overrun."""
        overrun = self.scenario.goal.overrun
        inside = self.within(overrun.area, self.foes()) if overrun else ()
        return [each for each in inside if self.can_overrun(each)]

    # The space

    @abstractmethod
    def place_of(self, figure: F) -> P: ...

    @abstractmethod
    def point(self, place: P) -> Point:
        """Where it is drawn."""

    @abstractmethod
    def locate(self, spot: Spot) -> P:
        """Somewhere to stand at a spot that a scenario names, or near it."""

    @abstractmethod
    def place_near(self, point: Point) -> P | None:
        """The place that a tap on the map means. None if it is off the map."""

    @abstractmethod
    def move(self, figure: F, place: P, /) -> None: ...

    @abstractmethod
    def enter_at(self, figure: F, place: P, /) -> None:
        """Bring a figure that was removed back into play."""

    @abstractmethod
    def spots(self, area: Area) -> Sequence[P]:
        """Places in an area where figures could all stand at once."""

    @abstractmethod
    def is_free(self, place: P, /) -> bool:
        """Whether no figure, seen or hidden, keeps another from standing there."""

    @abstractmethod
    def room(self, near: P) -> Iterator[P]:
        """Free places, from the nearest. A figure may be put on each before the next is given."""

    @abstractmethod
    def room_in(self, area: Area) -> Iterator[P]:
        """The same for an area, and then the nearest outside it."""

    def room_for_foes(self, near: P) -> Iterator[P]:
        return self.room(near)

    @abstractmethod
    def scatter(self, area: Area, referee: Referee) -> Iterator[P]:
        """Room for foes in an area, in random order, and then the nearest outside it."""

    @abstractmethod
    def wave_places(self, area: Area, size: int, referee: Referee) -> Iterator[P]:
        """Drawn as if no figure were hidden, or those seen to arrive would tell of it."""

    def vacant(self, place: P) -> P | None:
        """One of the `wave_places` or, if a hidden figure is there, another that is hidden."""
        return place if self.is_free(place) else self.hiding_place(place)

    @abstractmethod
    def within(self, area: Area, figures: Sequence[F]) -> list[F]: ...

    @abstractmethod
    def arrived(self, figure: F) -> bool:
        """Whether it is in the goal's area."""

    @abstractmethod
    def way_out(self, figure: F) -> Sequence[P]:
        """The places in the goal's area for it to head for."""

    @abstractmethod
    def distance(self, figure: F, other: F) -> float:
        """As the crow flies, in the map's units."""

    @abstractmethod
    def distance_to(self, figure: F, place: P) -> float: ...

    def cover(self, attacker: F, target: F) -> int:
        """The target's, from 0 for none."""
        return 0

    @abstractmethod
    def push(self, figure: F, by: F, distance: int, referee: Referee) -> bool:
        """Drive a figure straight back, as far as nothing stops it. Says whether it moved."""

    @abstractmethod
    def gap(self, figure: F, places: Sequence[P]) -> int:
        """To the nearest of some places, in the map's whole units."""

    @abstractmethod
    def touches(self, figure: F, place: P) -> bool:
        """Whether it could pick up something that lay there."""

    @abstractmethod
    def doors_at(self, figure: F) -> Sequence[int]:
        """Those that it is near enough to work."""

    def in_doorway(self, door: int) -> bool:
        """Whether anyone stands where the door would shut."""
        return False

    @abstractmethod
    def toward(self, start: P, goal: P, distance: int) -> P:
        """Where a marker is after coming so many of the map's units. Only a shut door stops it."""

    @abstractmethod
    def make_way(self, objectives: Sequence[Sequence[P]], referee: Referee) -> None:
        """Have followers step out of the party's path, or a crowd of them could wall it in.

        `objectives` has the places that each of the party is heading for.
        """

    @abstractmethod
    def line_of_sight(self, a: P, b: P) -> bool: ...

    # Fog. Without it, the party is shown every figure, and these questions cost next to nothing.

    @abstractmethod
    def sees(self, figure: F, other: F) -> bool: ...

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

    def watching(self, figure: F, referee: Referee) -> Referee:
        """The referee for dice and events that the party sees only if it sees this figure."""
        return referee if not self.has_fog or self.seen(figure) else Unseen(referee)

    def hiding_place(self, near: P) -> P | None:
        """The nearest free place that the party can't see."""
        return next(filter(self.hides, self.room(near)), None)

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
