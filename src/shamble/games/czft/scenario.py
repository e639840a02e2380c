"""What a scenario adds to every game's: the fire team, and where the prize lies."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.layout import Area, Name, Spot
from shamble.core.errors import InputError, Keys
from shamble.core.limits import MOST_PLAYERS
from shamble.core.scenario import IdleKey
from shamble.encounters.deck_settings import DeckScenario
from shamble.engine.others import Other, Others
from shamble.engine.siting import check_areas, idle_prize_keys, prize_spot
from shamble.engine.waves import with_known_kinds
from shamble.games.czft.characters import overspend
from shamble.games.czft.dice import dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.setting import cast, skills_of
from shamble.games.czft.state import INT
from shamble.games.czft.tables import Score, Words
from shamble.games.czft.terrain import terrain_for
from shamble.games.czft.validation import each_named, named


class Member(Struct, frozen=True):
    """One of the party. Whatever is left out is rolled, or comes with the role."""

    name: Name = ""
    role: Name = "rifleman"
    race: Name = ""
    attributes: tuple[Score, Score, Score, Score] | None = None
    skills: dict[str, Annotated[int, Meta(ge=0, le=1000)]] | None = None
    weapons: Words | None = None
    armour: Words | None = None
    gear: Words | None = None


class CzftScenario(DeckScenario[Rules], frozen=True, kw_only=True):
    party: Annotated[tuple[Member, ...], Meta(min_length=1, max_length=MOST_PLAYERS)] = (
        Member(role="rifleman"),
        Member(role="grenadier"),
        Member(role="gunner"),
        Member(role="medic"),
    )
    others: Others = ()
    prize_at: Spot | None = None

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        yield from idle_prize_keys(self.goal, self.prize_at)


def check(scenario: CzftScenario) -> CzftScenario:
    rules, (width, height) = scenario.rules, scenario.map.size
    for number, door in enumerate(scenario.map.doors):
        if door.state == "locked":
            problem = "doors have no locks in this game: choose 'open' or 'shut'"
            raise InputError(problem, ("map", "doors", number, "state"))
    check_areas(scenario, terrain_for(scenario.map).spots, width * height)
    if scenario.goal.area:
        _check_reachable(scenario, scenario.goal.area, ("goal", "area"))
    if spot := prize_spot(scenario.goal, scenario.prize_at):
        _check_reachable(scenario, around(spot), ("prize_at",))
    party = tuple(_member(rules, each, ("party", n)) for n, each in enumerate(scenario.party))
    others = tuple(_other(scenario, each, ("others", n)) for n, each in enumerate(scenario.others))
    kinds = [name for name, role in rules.roles.items() if role.side != "party"]
    return with_known_kinds(replace(scenario, party=party, others=others), kinds)


def around(spot: Spot) -> Area:
    return spot[0] - 1, spot[1] - 1, 2, 2


def _check_reachable(scenario: CzftScenario, area: Area, keys: Keys) -> None:
    terrain = terrain_for(scenario.map)
    spots = terrain.spots(area)
    if not spots or terrain.way(terrain.spots(scenario.start)[0], spots[0]) is None:
        raise InputError("can't be reached from the start", keys)


def _other(scenario: CzftScenario, other: Other, keys: Keys) -> Other:
    table = terrain_for(scenario.map).table
    if table.point(*other.at) not in table.surface:
        raise InputError("is off the map", (*keys, "at"))
    weapons = each_named(other.weapons, scenario.rules.weapons, "weapon", (*keys, "weapons"))
    return replace(other, weapons=weapons)


def _member(rules: Rules, member: Member, keys: Keys) -> Member:
    roles = [name for name, role in rules.roles.items() if role.side == "party"]
    weapons, armour, gear = member.weapons, member.armour, member.gear
    member = replace(
        member,
        role=named(member.role, roles, "role", (*keys, "role")),
        race=member.race and named(member.race, rules.races, "race", (*keys, "race")),
        weapons=weapons and each_named(weapons, rules.weapons, "weapon", (*keys, "weapons")),
        armour=armour and each_named(armour, rules.armour, "armour", (*keys, "armour")),
        gear=gear and each_named(gear, rules.gear, "gear", (*keys, "gear")),
    )
    if member.skills is None:
        return member
    known, keys = skills_of(rules), (*keys, "skills")
    skills = {named(name, known, "skill", keys): value for name, value in member.skills.items()}
    race = rules.races[member.race or rules.roles[cast(rules, member.role)].race]
    # Rolled attributes must pay for the list however badly they fall.
    intelligence = member.attributes[INT] if member.attributes else dice(race.intelligence).least
    if problem := overspend(rules, skills, intelligence):
        raise InputError(problem, keys)
    return replace(member, skills=skills)
