"""Bringing figures on to the table."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, count
from math import dist

from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Area
from shamble.board.tabletop.measures import BASE
from shamble.board.tabletop.spots import free_spots
from shamble.core.names import capital
from shamble.core.others import Other, OtherSide, Person, name_for
from shamble.core.referee import Referee
from shamble.core.scenario import Band
from shamble.core.waves import announcement, waves_due
from shamble.games.czft.characters import (
    NAMES,
    profile_for,
    role_skills,
    roll_attributes,
    skills_to_wield,
)
from shamble.games.czft.events import Arrived, Did, WaveCame
from shamble.games.czft.refitting import refit
from shamble.games.czft.rules import Rules
from shamble.games.czft.scenario import Member
from shamble.games.czft.setting import cast
from shamble.games.czft.spelling import rating
from shamble.games.czft.state import INT, Figure, Profile
from shamble.games.czft.tables import Role
from shamble.games.czft.terrain import Terrain, heading, points
from shamble.games.czft.world import World

_FACINGS = 8
_SPACING = points(2.5)
_USUAL = {"friend": "ally", "bystander": "civilian", "hostile": "militia"}


def profile_of(rules: Rules, member: Member, referee: Referee) -> Profile:
    role = cast(rules, member.role)
    race = member.race or rules.roles[role].race
    attributes = member.attributes or roll_attributes(rules, race, referee)
    profile = profile_for(rules, role, attributes, race)
    if member.weapons:
        skills = role_skills(rules, _armed(rules, role, member.weapons), attributes[INT])
        profile = replace(profile, skills=skills)
    for key in ("skills", "weapons", "armour", "gear"):
        if (typed := getattr(member, key)) is not None:
            profile = replace(profile, **{key: typed})
    return profile


def _armed(rules: Rules, name: str, weapons: tuple[str, ...]) -> Role:
    """A role that first buys any skill that it lacks for these weapons."""
    role = rules.roles[name]
    listed = dict(map(rating, role.skills))
    needed = skills_to_wield(rules, name, weapons).items()
    lacking = [f"{skill} {level}" for skill, level in needed if skill not in listed]
    return replace(role, skills=(*lacking, *role.skills))


def enlist(world: World, seat: int, referee: Referee) -> Figure | None:
    """At the start, and if there is room, not so near the others that one grenade has them all."""
    start = world.scenario.start
    spots = world.terrain.spots(start)
    apart = _apart(world.terrain, start, tuple(each.at for each in world.party))
    at = next(room_for(world, chain(apart, spots), spots[0]), None)
    return at and enlist_at(world, seat, at, referee)


@lru_cache(64)
def _apart(terrain: Terrain, area: Area, taken: tuple[Point, ...]) -> list[Point]:
    """Every game of a scenario starts with the same few questions."""
    spots = terrain.spots(area)
    return [spot for spot in spots if all(dist(spot, at) >= _SPACING for at in taken)]


def enlist_at(world: World, seat: int, at: Point, referee: Referee) -> Figure:
    scenario, state = world.scenario, world.state
    member = scenario.party[seat % len(scenario.party)]
    taken = {each.name for each in world.party} | {each.figure.name for each in state.fallen}
    taken.update(scenario.taken_names)
    reserved = {each.name for each in scenario.party} - {member.name}
    names = chain([member.name], NAMES, (f"Private {number}" for number in count(1)))
    name = next(name for name in names if name and name not in taken and name not in reserved)
    figure = world.add(name, "party", at, profile_of(world.rules, member, referee))
    figure.seat, figure.facing = seat, heading(at, world.board.surface.middle)
    return figure


def usual(world: World, side: OtherSide) -> str:
    """The role for one of a side, when nobody has named it."""
    return cast(world.rules, _USUAL[side])


def place(world: World, other: Other, referee: Referee) -> None:
    """One of the people whom a scenario places singly."""
    if at := next(room_for(world, iter(()), world.board.point(*other.at)), None):
        admit(world, other, at, referee)


def admit(world: World, person: Person, at: Point, referee: Referee) -> Figure:
    """Someone from a scenario or a card, as good with their weapons as their role is with its."""
    figure = recruit(world, usual(world, person.side), at, referee)
    if person.name:
        others = (each.name for each in world.state.figures.values() if each is not figure)
        figure.name = name_for(person, others)
    figure.photo, profile = person.photo, figure.profile
    if person.weapons:
        needed = skills_to_wield(world.rules, profile.role, person.weapons)
        skills = profile.skills | {k: max(n, profile.skills.get(k, 0)) for k, n in needed.items()}
        refit(world, figure, replace(profile, weapons=person.weapons, skills=skills))
    return figure


def recruit(world: World, kind: str, at: Point, referee: Referee) -> Figure:
    """One who has no player, alert and making for the last sign of the party."""
    rules = world.rules
    role = rules.roles[kind]
    profile = profile_for(rules, kind, roll_attributes(rules, role.race, referee))
    number = world.state.last_id + 1 - world.scenario.players
    figure = world.add(f"{capital(kind)} {number}", role.side, at, profile)
    figure.lure = world.state.gunfire or world.terrain.spots(world.scenario.start)[0]
    figure.facing = heading(at, figure.lure)
    return figure


def muster(world: World, band: Band, size: int, referee: Referee) -> list[Figure]:
    kind, middle = cast(world.rules, band.kind), world.terrain.spots(band.area)[0]
    room = room_for(world, _shuffled(world, band.area, referee), middle)
    figures = [recruit(world, kind, at, referee) for _, at in zip(range(size), room, strict=False)]
    for figure in figures if band.still else ():
        figure.alert, figure.lure = False, None
        figure.facing = 360 // _FACINGS * (referee.roll(_FACINGS, "placing", 0) - 1)
    return figures


def reinforce(world: World, referee: Referee) -> None:
    """Waves, and replacements for the fallen, at the end of a round."""
    state, scenario = world.state, world.scenario
    gunfire = state.gunfire_rounds if state.fired_in == state.round else None
    for wave, size in waves_due(scenario, state.round, gunfire, state.figures):
        if figures := muster(world, wave, size, referee):
            referee.tell(WaveCame(announcement(wave), figures))
        for figure in figures:
            referee.tell(Arrived(figure))
    for seat in range(scenario.players) if state.replacements or state.open_ended else ():
        if (state.replacements or state.open_ended) and all(f.seat != seat for f in world.party):
            state.replacements -= not state.open_ended
            if newcomer := enlist(world, seat, referee):
                referee.tell(Did(newcomer, "join"))


def room_for(world: World, wanted: Iterator[Point], middle: Point) -> Iterator[Point]:
    """The wanted spots that are free when asked for, and then the nearest others."""
    figures = world.state.figures.values()
    for spot in chain(wanted, free_spots(world.board, middle, (), shut=-1)):
        for figure in figures:
            if dist(spot, figure.at) < BASE:
                break
        else:
            yield spot


def _shuffled(world: World, area: Area, referee: Referee) -> Iterator[Point]:
    spots = list(world.terrain.spots(area))
    while spots:
        yield spots.pop(referee.roll(len(spots), "placing", 0) - 1)
