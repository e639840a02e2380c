"""What a Zombiepocalypse scenario adds to every game's: people, their gear, and the clock."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, Literal, Self, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.games.z3e.rules import SURVIVOR, ZOMBIE, Rules
from shamble.kit import look_up
from shamble.kit.engine import Names, Other, Photo
from shamble.kit.grid import Board, HexGrid, board_for
from shamble.kit.reading import (
    LONGEST_PHRASE,
    MOST_EVENTS,
    MOST_LISTED,
    MOST_OTHERS,
    MOST_PLAYERS,
    GameScenario,
    Goal,
    InputError,
    Keys,
    Name,
    Prose,
    Rounds,
    SetPiece,
    Spot,
    plain,
)

SUPPLIES, CURE, DRUG = "medical supplies", "cure", "drug"
SPARE = "spare reload"

_Spares: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
_Background: TypeAlias = Annotated[str, Meta(max_length=LONGEST_PHRASE)]
_Armour: TypeAlias = Annotated[int, Meta(ge=0, le=6)]


class Loadout(Struct, frozen=True, kw_only=True):
    weapons: Names = ()
    spares: _Spares = 0
    items: Names = ()


class Recruit(Loadout, frozen=True, kw_only=True):
    skills: Names = ()
    """Unlike `picks`, these cost no points."""
    name: Name = ""
    background: _Background = ""
    picks: Names = ()
    armour: _Armour = 0
    photo: Photo = ""


class Outsider(Other, frozen=True, kw_only=True):
    """It has every key of a `Recruit`. A struct can inherit fields from only one base."""

    spares: _Spares = 0
    items: Names = ()
    background: _Background = ""
    picks: Names = ()
    armour: _Armour = 0

    def recruit(self) -> Recruit:
        return msgspec.convert(self, Recruit, from_attributes=True)


class Stash(Loadout, frozen=True, kw_only=True):
    """Something to search. It may need a specialisation, an attribute check, luck or time."""

    name: Name
    at: Spot
    marked: bool = False
    skill: Name = ""
    difficult: bool = False
    attribute: Literal["str", "con", "dex", "wis", "int", "chr"] | None = None
    rounds: Annotated[int, Meta(ge=1, le=20)] = 1


class Lull(Struct, frozen=True):
    """Hours that pass after a round."""

    round: Rounds
    hours: Annotated[int, Meta(ge=1, le=720)]
    text: Prose = ""


class Z3eScenario(GameScenario[Rules], frozen=True, kw_only=True):
    arms_bystanders: ClassVar[bool] = True

    party: Annotated[tuple[Recruit, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    others: Annotated[tuple[Outsider, ...], Meta(max_length=MOST_OTHERS)] = ()
    events: Annotated[tuple[SetPiece[Outsider], ...], Meta(max_length=MOST_EVENTS)] = ()
    stashes: Annotated[tuple[Stash, ...], Meta(max_length=MOST_LISTED)] = ()
    hour: Annotated[int, Meta(ge=0, le=23)] = 21
    lulls: Annotated[tuple[Lull, ...], Meta(max_length=MOST_LISTED)] = ()

    def board(self) -> Board:
        return board_for(self.map, HexGrid)

    def loot_names(self) -> list[str]:
        return [*self.weapons_to_hand_out(), SPARE, SUPPLIES, DRUG, CURE]

    def party_weapons(self) -> list[str]:
        return [name for each in self.party[: self.players] for name in each.weapons]

    def weapons_to_hand_out(self) -> list[str]:
        return self.rules.arms()

    def handing_out(self, weapon: str) -> Self:
        def armed(recruit: Recruit) -> Recruit:
            if not self.rules.weapons[weapon].used_up:
                return replace(recruit, weapons=(weapon,), spares=spares)
            own = recruit.weapons
            return replace(recruit, weapons=own if weapon in own else (*own, weapon))

        # Someone who had an axe has no reloads for a gun.
        spares = max(each.spares for each in self.party)
        return replace(self, party=tuple(map(armed, self.party)))

    def plot_items(self) -> list[str]:
        holders: list[Loadout | Outsider] = [
            *self.party[: self.players],
            *self.others,
            *self.stashes,
        ]
        return [*super().plot_items(), *(item for each in holders for item in each.items)]

    def checked(self) -> Self:
        rules, scenario, stashes = _checked_rules(self.rules), super().checked(), []
        for number, stash in enumerate(self.stashes):
            keys = "stashes", number
            self.siting().check_spot(stash.at, (*keys, "at"))
            stashes.append(_checked_kit(replace(stash, skill=plain(stash.skill)), rules, keys))
        party = _checked_people(self.party, rules, "party")
        others = _checked_people(self.others, rules, "others")
        scenario = replace(
            scenario, rules=rules, party=party, others=others, stashes=tuple(stashes)
        )
        return replace(scenario, goal=_with_known_prize(scenario))


K = TypeVar("K", bound=Loadout | Outsider)
C = TypeVar("C", bound=Recruit | Outsider)


def _checked_rules(rules: Rules) -> Rules:
    kinds = {}
    for name, kind in rules.kinds.items():
        weapon = look_up(kind.weapon, rules.weapons, "weapon", ("rules", "kinds", name, "weapon"))
        kinds[name] = replace(kind, weapon=weapon)
    if not kinds[SURVIVOR].living or kinds[ZOMBIE].living:
        raise InputError("survivors must be living, and zombies must not", ("rules", "kinds"))
    return replace(rules, kinds=kinds)


def _checked_people(people: Iterable[C], rules: Rules, key: str) -> tuple[C, ...]:
    checked = []
    for number, person in enumerate(people):
        picks = tuple(map(plain, person.picks))
        if len(set(picks)) < len(picks):
            raise InputError("no pick can be bought twice", (key, number, "picks"))
        checked.append(_checked_kit(replace(person, picks=picks), rules, (key, number)))
    return tuple(checked)


def _checked_kit(kit: K, rules: Rules, keys: Keys) -> K:
    weapons = (look_up(name, rules.weapons, "weapon", (*keys, "weapons")) for name in kit.weapons)
    return replace(kit, weapons=tuple(weapons), items=tuple(map(item_name, kit.items)))


def item_name(typed: str) -> str:
    """An item that has rules is spelt as they spell it."""
    return plain(typed) if plain(typed) in (SUPPLIES, CURE, DRUG) else typed


def _with_known_prize(scenario: Z3eScenario) -> Goal:
    if scenario.goal.prize is None:
        return scenario.goal
    prizes = scenario.plot_items()
    prizes += [other.name for other in scenario.others if other.side != "hostile" and other.name]
    if not prizes:
        raise InputError("no stash or person has any item, and nobody is named", ("goal", "prize"))
    prize = look_up(scenario.goal.prize, prizes, "item or person", ("goal", "prize"))
    return replace(scenario.goal, prize=prize)
