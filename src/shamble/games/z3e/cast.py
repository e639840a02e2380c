"""Putting figures on the board: at the start, as waves, from cards, and to replace the dead."""

from collections.abc import Iterable
from itertools import islice
from typing import get_args

from shamble.core.referee import Referee
from shamble.encounters.arms import Kit, Stats
from shamble.engine.cast import Cast
from shamble.engine.others import Person, Side, name_for
from shamble.engine.rounds import place_bands
from shamble.games.z3e.characters import (
    LOCKPICKING,
    MEDICINE,
    TO_HIT,
    create,
    fresh_name,
    gear_from,
    score,
)
from shamble.games.z3e.deaths import die, drop_gear, names_used
from shamble.games.z3e.events import Joined
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, SURVIVOR, WeaponKind
from shamble.games.z3e.scenario import Character
from shamble.games.z3e.state import Cache, Figure, Gear
from shamble.games.z3e.world import ALLIES, World

_USUAL_GUN, _SPARES = "pistol", 1
_PICKS = {TO_HIT, MEDICINE, LOCKPICKING, *get_args(WeaponKind)} - {"none"}
_HIGHEST_SCORE = 9
# How many hexes round the party are searched for a safe one before any free one will do.
_NEARBY = 60


def populate(world: World, referee: Referee) -> None:
    scenario = world.scenario
    for number, stash in enumerate(scenario.stashes, 1):
        cell, gear = world.locate(stash.at), gear_from(stash, scenario.rules)
        world.state.caches.append(Cache(number, cell, stash.name, gear, stash))
    for seat, cell in enumerate(world.starting_cells()):
        # A party larger than the scenario lists repeats its gear, under new names.
        character = scenario.party[seat % len(scenario.party)]
        if seat >= len(scenario.party):
            character = _armed_like(character)
        _enlist(world, "party", cell, character, referee, seat)
    for role, other in enumerate(scenario.others):
        if (place := next(world.room(world.locate(other.at)), None)) is not None:
            add_other(world, role, place, referee)
    place_bands(world, referee)


class Z3eCast(Cast[World, Figure, int]):
    replaces_at_once = True

    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [_recruit(self.world, kind, cell, still, referee) for cell in places]

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        character = _armed_like(self.world.scenario.party[0])
        return _enlist(self.world, "party", place, character, referee, seat)

    def add_successor(self, fallen: Figure, referee: Referee) -> bool:
        world = self.world
        if (cell := _entrance(world, fallen)) is None:
            return False
        character = Character(name=fresh_name(names_used(world), referee))
        newcomer = _enlist(world, "party", cell, character, referee, fallen.seat)
        newcomer.asking, newcomer.last_picks = fallen.asking, fallen.picks
        newcomer.gear, fallen.gear = fallen.gear, Gear()
        referee.tell(Joined(newcomer, fallen))
        return True

    def add_person(self, person: Person, place: int, referee: Referee) -> Figure:
        """One with no name, whom the GM has added, gets a name and the party's kind of gear."""
        world = self.world
        name = name_for(person, names_used(world)) if person.name else ""
        if person.side == "bystander":
            character = Character(name=name)
        elif name:
            character = Character(
                name=name, weapons=person.weapons or (_USUAL_GUN,), spares=_SPARES
            )
        else:
            character = _armed_like(world.scenario.party[0])
        figure = _enlist(world, person.side, place, character, referee)
        figure.photo = person.photo
        return figure

    def fall(self, figure: Figure, killer: Figure, referee: Referee) -> None:
        die(self.world, figure, f"Killed by {killer.name or 'a ' + killer.kind}", referee)

    def kill(self, figure: Figure, referee: Referee) -> None:
        die(self.world, figure, "Killed", referee, free_replacement=True)

    def dismiss(self, figure: Figure) -> None:
        super().dismiss(figure)
        drop_gear(self.world, figure)

    def stats(self) -> Stats:
        return Stats(ATTRIBUTES, _PICKS)

    def train(self, figure: Figure, kit: Kit) -> None:
        figure.picks, figure.points = list(kit.extras), max(0, figure.points - len(kit.extras))
        for name, rating in kit.ratings.items():
            gain = min(rating, _HIGHEST_SCORE) - score(self.world.rules, figure, name)
            figure.rolled[name] = figure.rolled.get(name, 0) + gain


def _recruit(world: World, name: str, cell: int, still: bool, referee: Referee) -> Figure:
    """Unless a foe lies still, it knows where the nearest of the party was."""
    kind = world.rules.kinds[name]
    figure = world.add("hostile" if kind.living else "zombie", name, cell)
    if kind.living:
        referee = world.watching(figure, referee)
        weapons = () if kind.weapon == BARE_HANDS else (kind.weapon,)
        called = f"{name.capitalize()} {fresh_name(names_used(world), referee)}"
        character = Character(name=called, weapons=weapons, spares=kind.spares)
        create(figure, character, world.rules, referee)
    if not still:
        figure.lure = world.nearest_of_party(cell)
    return figure


def add_other(world: World, role: int, cell: int, referee: Referee) -> Figure:
    """One of the scenario's `others`."""
    other = world.scenario.others[role]
    figure = _enlist(world, other.side, cell, other, referee)
    figure.role = role
    return figure


def _enlist(
    world: World,
    side: Side,
    cell: int,
    character: Character,
    referee: Referee,
    seat: int | None = None,
) -> Figure:
    figure = world.add(side, SURVIVOR, cell, seat)
    referee = world.watching(figure, referee)
    create(figure, character, world.rules, referee)
    if not figure.name:
        figure.name = fresh_name(names_used(world), referee)
    return figure


def _armed_like(model: Character) -> Character:
    return Character(weapons=model.weapons, spares=model.spares)


def _entrance(world: World, fallen: Figure) -> int | None:
    """A free hex by the nearest comrade, or by the fallen, with no foe next to it if possible."""
    board = world.board
    steps = board.field(fallen.cell)
    comrade = min(world.party(), key=lambda each: steps[each.cell], default=fallen)
    free = list(islice((c for c in board.outward(comrade.cell) if c not in world.at), _NEARBY))
    view = board.view(comrade.cell, world.shut)
    sight = view | world.sight("party")

    def danger(cell: int) -> tuple[bool, bool]:
        beside = (world.at[c] for c in board.links[cell] if c in world.at and sight >> c & 1)
        return not view >> cell & 1, any(each.side not in ALLIES["party"] for each in beside)

    return min(free, key=danger, default=None)
