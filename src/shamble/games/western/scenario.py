"""What a western scenario adds to every game's: the party, and what lies about."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.board import Board, board_for
from shamble.board.grids import AlternatingGrid, OrthogonalGrid, SquareGrid
from shamble.board.layout import Name, Spot
from shamble.core.errors import InputError, Keys
from shamble.core.limits import LONGEST_PHRASE, MOST_LISTED, MOST_PLAYERS
from shamble.core.names import look_up, plain
from shamble.core.scenario import IdleKey
from shamble.encounters.deck_settings import DeckScenario
from shamble.engine.others import Others, Person
from shamble.engine.siting import check_places, check_prize, check_spot, idle_prize_keys
from shamble.engine.waves import with_known_kinds
from shamble.games.western.rules import DYNAMITE, PISTOL, Rules

_GRIDS = {"equal": SquareGrid, "alternating": AlternatingGrid, "none": OrthogonalGrid}


class Character(Struct, frozen=True, kw_only=True):
    name: Name = ""
    background: Annotated[str, Meta(max_length=LONGEST_PHRASE)] = ""
    weapons: Annotated[tuple[Name, ...], Meta(max_length=40)] = (PISTOL,)


class Find(Struct, frozen=True):
    weapon: Name
    at: Spot


class WesternScenario(DeckScenario[Rules], frozen=True, kw_only=True):
    party: Annotated[tuple[Character, ...], Meta(max_length=MOST_PLAYERS)] = ()
    others: Others = ()
    loot: Annotated[tuple[Find, ...], Meta(max_length=MOST_LISTED)] = ()
    prize_at: Spot | None = None

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        yield from idle_prize_keys(self.goal, self.prize_at)
        most = self.rules.guns_carried
        for key in ("party", "others"):
            for number, person in enumerate(getattr(self, key)):
                guns = [n for n, name in enumerate(person.weapons) if plain(name) != DYNAMITE]
                if person.weapons and key == "others" and person.side == "bystander":
                    yield (key, number, "weapons"), "for a bystander"
                elif len(guns) > most:
                    yield (key, number, "weapons", guns[most]), f"while guns_carried is {most}"


def board_of(scenario: WesternScenario) -> Board:
    return board_for(scenario.map, _GRIDS[scenario.rules.diagonals])


def weapon_named(name: str, rules: Rules, keys: Keys) -> str:
    return look_up(name, [*rules.weapons, DYNAMITE], "weapon", keys)


def arms_of(person: Person, rules: Rules, keys: Keys) -> tuple[str, ...]:
    if person.side == "bystander":
        return ()
    return tuple(weapon_named(name, rules, keys) for name in person.weapons) or (PISTOL,)


def check(scenario: WesternScenario) -> WesternScenario:
    board, rules = board_of(scenario), scenario.rules
    if DYNAMITE in rules.weapons:
        problem = "isn't a gun. Its house rules are dynamite_range, _dice and _blast."
        raise InputError(problem, ("rules", "weapons", DYNAMITE))
    check_places(scenario, board)
    check_prize(scenario, board, scenario.prize_at)
    for number, door in enumerate(scenario.map.doors):
        if door.state == "locked":
            raise InputError("the western has no locks", ("map", "doors", number, "state"))
    party, loot = [], []
    for number, person in enumerate(scenario.party):
        weapons = (weapon_named(name, rules, ("party", number)) for name in person.weapons)
        party.append(replace(person, weapons=tuple(weapons)))
    for number, find in enumerate(scenario.loot):
        check_spot(board, find.at, ("loot", number, "at"))
        loot.append(Find(weapon_named(find.weapon, rules, ("loot", number, "weapon")), find.at))
    for number, other in enumerate(scenario.others):
        check_spot(board, other.at, ("others", number, "at"))
        arms_of(other, rules, ("others", number, "weapons"))
    return replace(with_known_kinds(scenario, rules.kinds), party=tuple(party), loot=tuple(loot))
