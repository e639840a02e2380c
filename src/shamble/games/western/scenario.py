"""What a western scenario adds to every game's: the party, and what lies about."""

from collections.abc import Iterator
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.games.western.rules import DYNAMITE, PISTOL, Rules
from shamble.kit import look_up
from shamble.kit.engine import Person, Stranger
from shamble.kit.grid import AlternatingGrid, Board, OrthogonalGrid, SquareGrid, board_for
from shamble.kit.reading import (
    LONGEST_PHRASE,
    MOST_LISTED,
    MOST_PLAYERS,
    IdleKey,
    InputError,
    Keys,
    Name,
    PrizeAtScenario,
    Spot,
    plain,
)

_GRIDS = {"equal": SquareGrid, "alternating": AlternatingGrid, "none": OrthogonalGrid}


class Survivor(Person, frozen=True, kw_only=True):
    name: Name = ""
    background: Annotated[str, Meta(max_length=LONGEST_PHRASE)] = ""
    weapons: Annotated[tuple[Name, ...], Meta(max_length=40)] = (PISTOL,)


class Find(Struct, frozen=True):
    weapon: Name
    at: Spot


class WesternScenario(PrizeAtScenario[Rules], frozen=True, kw_only=True):
    party: Annotated[tuple[Survivor, ...], Meta(max_length=MOST_PLAYERS)] = ()
    loot: Annotated[tuple[Find, ...], Meta(max_length=MOST_LISTED)] = ()

    def board(self) -> Board:
        return board_for(self.map, _GRIDS[self.rules.diagonals])

    def loot_names(self) -> list[str]:
        return [*self.rules.weapons, DYNAMITE]

    def party_weapons(self) -> list[str]:
        return [name for each in self._every_seat()[: self.players] for name in each.weapons]

    def weapons_to_hand_out(self) -> list[str]:
        return self.loot_names()

    def handing_out(self, weapon: str) -> Self:
        def armed(survivor: Survivor) -> Survivor:
            kept = survivor.weapons if weapon == DYNAMITE else ()
            return replace(survivor, weapons=kept if weapon in kept else (*kept, weapon))

        return replace(self, party=tuple(map(armed, self._every_seat())))

    def _every_seat(self) -> list[Survivor]:
        return [*self.party, *[Survivor()] * (MOST_PLAYERS - len(self.party))]

    def checked(self) -> Self:
        rules, party, loot = self.rules, [], []
        if DYNAMITE in rules.weapons:
            problem = "isn't a gun. Its house rules are dynamite_range, _dice and _blast."
            raise InputError(problem, ("rules", "weapons", DYNAMITE))
        scenario = super().checked()
        for number, person in enumerate(self.party):
            weapons = (weapon_named(name, rules, ("party", number)) for name in person.weapons)
            party.append(replace(person, weapons=tuple(weapons)))
        for number, find in enumerate(self.loot):
            self.siting().check_spot(find.at, ("loot", number, "at"))
            loot.append(Find(weapon_named(find.weapon, rules, ("loot", number, "weapon")), find.at))
        for number, other in enumerate(self.others):
            arms_of(other, rules, ("others", number, "weapons"))
        return replace(scenario, party=tuple(party), loot=tuple(loot))

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        most = self.rules.guns_carried
        for key in ("party", "others"):
            for number, person in enumerate(getattr(self, key)):
                guns = [n for n, name in enumerate(person.weapons) if plain(name) != DYNAMITE]
                if len(guns) > most and (key == "party" or person.side != "bystander"):
                    yield (key, number, "weapons", guns[most]), f"while guns_carried is {most}"


def weapon_named(name: str, rules: Rules, keys: Keys) -> str:
    return look_up(name, [*rules.weapons, DYNAMITE], "weapon", keys)


def arms_of(person: Stranger, rules: Rules, keys: Keys) -> tuple[str, ...]:
    if person.side == "bystander":
        return ()
    return tuple(weapon_named(name, rules, keys) for name in person.weapons) or (PISTOL,)
