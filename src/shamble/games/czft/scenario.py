"""What a scenario adds to every game's: the fire team."""

from collections.abc import Iterable, Sequence
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.games.czft.characters import overspend
from shamble.games.czft.dice import dice
from shamble.games.czft.rules import TIME_BY_VISIBILITY, Rules
from shamble.games.czft.setting import cast, skills_of
from shamble.games.czft.state import INT
from shamble.games.czft.tables import Score, Words
from shamble.games.czft.terrain import terrain_for
from shamble.games.czft.validation import each_named
from shamble.kit import look_up
from shamble.kit.engine import Names, Other, Photo
from shamble.kit.reading import (
    MOST_PLAYERS,
    Ambience,
    Area,
    InputError,
    Keys,
    Name,
    PrizeAtScenario,
)
from shamble.kit.showing import Point
from shamble.kit.tabletop import Tabletop, TabletopSiting


class Member(Struct, frozen=True):
    """One of the party. Whatever is left out is rolled, or comes with the role."""

    name: Name = ""
    role: Name = "rifleman"
    race: Name = ""
    attributes: tuple[Score, Score, Score, Score] | None = None
    skills: dict[str, Annotated[int, Meta(ge=0, le=1000)]] | Names | None = None
    """A table of percentages replaces the role's skills, and a list of names adds to them."""
    weapons: Words | None = None
    armour: Words | None = None
    gear: Words | None = None
    photo: Photo = ""


class CzftScenario(PrizeAtScenario[Rules], frozen=True, kw_only=True):
    arms_bystanders: ClassVar[bool] = True

    party: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MOST_PLAYERS)] = (
        Member(role="rifleman"),
        Member(role="grenadier"),
        Member(role="gunner"),
        Member(role="medic"),
    )

    def board(self) -> Tabletop:
        return terrain_for(self.map).table

    def ambience(self) -> Ambience:
        rules, ambience = self.rules, super().ambience()
        time = TIME_BY_VISIBILITY.get(rules.visibility, ambience.time)
        return replace(ambience, time=time, period=rules.themes[rules.theme].period)

    def foe_kinds(self) -> list[str]:
        return [name for name, role in self.rules.roles.items() if role.side != "party"]

    def skills_of(self, seat: int) -> Iterable[str]:
        skills = super().skills_of(seat)
        return skills if isinstance(skills, tuple) else ()

    def loot_names(self) -> list[str]:
        rules = self.rules
        weapons = (name for name, each in rules.weapons.items() if "fitted" not in each.traits)
        return [*weapons, *rules.armour, *rules.gear]

    def party_weapons(self) -> list[str]:
        return [name for each in self.party[: self.players] for name in self._weapons_of(each)]

    def weapons_to_hand_out(self) -> list[str]:
        return [name for name in self.loot_names() if name in self.rules.weapons]

    def handing_out(self, weapon: str) -> Self:
        def armed(member: Member) -> Member:
            is_thrown = "thrown" in self.rules.weapons[weapon].traits
            kept = self._weapons_of(member) if is_thrown else ()
            return replace(member, weapons=kept if weapon in kept else (*kept, weapon))

        return replace(self, party=tuple(map(armed, self.party)))

    def _weapons_of(self, member: Member) -> tuple[str, ...]:
        role = self.rules.roles[cast(self.rules, member.role)]
        return role.weapons if member.weapons is None else member.weapons

    def siting(self) -> TabletopSiting:
        return _Siting(self, self.board())

    def checked(self) -> Self:
        scenario, rules = super().checked(), self.rules
        party = tuple(_member(rules, each, ("party", n)) for n, each in enumerate(self.party))
        others = tuple(_other(rules, each, ("others", n)) for n, each in enumerate(self.others))
        return replace(scenario, party=party, others=others)


class _Siting(TabletopSiting):
    """Figures are placed a metre apart."""

    def places_in(self, area: Area) -> Sequence[Point]:
        return terrain_for(self.scenario.map).spots(area)

    def room(self, needed: int) -> int:
        width, height = self.scenario.map.size
        return width * height


def _other(rules: Rules, other: Other, keys: Keys) -> Other:
    weapons = each_named(other.weapons, rules.weapons, "weapon", (*keys, "weapons"))
    return replace(other, weapons=weapons)


def _member(rules: Rules, member: Member, keys: Keys) -> Member:
    roles = [name for name, role in rules.roles.items() if role.side == "party"]
    weapons, armour, gear = member.weapons, member.armour, member.gear
    member = replace(
        member,
        role=look_up(member.role, roles, "role", (*keys, "role")),
        race=member.race and look_up(member.race, rules.races, "race", (*keys, "race")),
        weapons=weapons and each_named(weapons, rules.weapons, "weapon", (*keys, "weapons")),
        armour=armour and each_named(armour, rules.armour, "armour", (*keys, "armour")),
        gear=gear and each_named(gear, rules.gear, "gear", (*keys, "gear")),
    )
    if not isinstance(member.skills, dict):
        return member
    known, keys = skills_of(rules), (*keys, "skills")
    skills = {look_up(name, known, "skill", keys): value for name, value in member.skills.items()}
    race = rules.races[member.race or rules.roles[cast(rules, member.role)].race]
    # Rolled attributes must pay for the list however badly they fall.
    intelligence = member.attributes[INT] if member.attributes else dice(race.intelligence).least
    if problem := overspend(rules, skills, intelligence):
        raise InputError(problem, keys)
    return replace(member, skills=skills)
