"""Bringing figures on to the table, and changing those who are there."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import dist

from msgspec.structs import replace

from shamble.games.czft.characters import (
    body_for,
    lame,
    profile_for,
    role_skills,
    roll_attributes,
    skills_to_wield,
    vitals,
)
from shamble.games.czft.conditions import rescore
from shamble.games.czft.rules import HitPoints, Rules
from shamble.games.czft.scenario import Member
from shamble.games.czft.setting import cast, names_for, on_offer, roles_of, skills_of
from shamble.games.czft.state import ATTRIBUTES, CON, HIGHEST_SCORE, INT, Figure, Part, Profile
from shamble.games.czft.tables import Location, Role
from shamble.games.czft.terrain import Terrain, points
from shamble.games.czft.validation import rating
from shamble.games.czft.world import World
from shamble.kit import Referee
from shamble.kit.engine import Armoury, Cast, Kit, Prize, Stats, Stranger
from shamble.kit.reading import Area, Spot
from shamble.kit.showing import Point, capital
from shamble.kit.tabletop import around, heading

_FACINGS = 8
_TAGS = [f"{letter}{digit}" for letter in "ABCDEFGHJKLMNPQRSTUVWXYZ" for digit in range(1, 10)]
_SPACING = points(2.5)
_USUAL = {"friend": "ally", "bystander": "civilian", "hostile": "militia"}
_SCORES = tuple(name.lower() for name in ATTRIBUTES)


class CzftCast(Cast[World, Figure, Point]):
    """Whoever a card brings first acts in the next round, once they have rolled for initiative."""

    joining = "{who} joins the team."

    def add_foes(
        self, kind: str, places: Iterable[Point], referee: Referee, still: bool = False
    ) -> list[Figure]:
        role = cast(self.world.rules, kind)
        figures = [_recruit(self.world, role, at, referee) for at in places]
        for figure in figures if still else ():
            figure.alert, figure.lure = False, None
            figure.facing = 360 // _FACINGS * (referee.roll(_FACINGS, "placing", 0) - 1)
        return figures

    def add_player(self, seat: int, place: Point, referee: Referee) -> Figure:
        world, party = self.world, self.world.scenario.party
        member = party[seat % len(party)]
        profile = profile_of(world.rules, member, referee)
        names = filter(None, names_for(world.rules, profile.race))
        name = self.unused_name(member.name, names, capital(profile.role))
        figure = world.add(name, "party", place, profile, seat)
        figure.facing = heading(place, world.board.surface.middle)
        return figure

    def add_stranger(self, stranger: Stranger, place: Point, referee: Referee) -> Figure:
        """They are as good with their weapons as their role is with its own."""
        world, name = self.world, self.name_for(stranger)
        figure = _recruit(world, cast(world.rules, _USUAL[stranger.side]), place, referee)
        if stranger.name:
            figure.name = name
        profile = figure.profile
        if stranger.weapons:
            needed = skills_to_wield(world.rules, profile.role, stranger.weapons).items()
            skills = profile.skills | {k: max(n, profile.skills.get(k, 0)) for k, n in needed}
            refit(world, figure, replace(profile, weapons=stranger.weapons, skills=skills))
        return figure

    def starting_place(self) -> Point | None:
        """If there is room, not so near the others that one grenade has them all."""
        world = self.world
        apart = _apart(
            world.terrain, world.scenario.start, tuple(each.at for each in world.party())
        )
        return next(filter(world.is_free, apart), None) or super().starting_place()

    @classmethod
    def menus(cls, rules: Rules) -> dict[str, Iterable[str]]:
        weapons = on_offer(rules, rules.weapons)
        return {
            "role": roles_of(rules, "party"),
            "race": on_offer(rules, rules.races),
            "attributes": ATTRIBUTES,
            "skills": skills_of(rules),
            "weapons": [name for name in weapons if "fitted" not in rules.weapons[name].traits],
            "armour": on_offer(rules, rules.armour),
            "gear": on_offer(rules, rules.gear),
        }

    def armoury(self) -> Armoury:
        rules = self.world.rules
        weapons = ((name, rules.weapons[name]) for name in on_offer(rules, rules.weapons))
        return {name: each.icon for name, each in weapons if "fitted" not in each.traits}

    def stats(self) -> Stats:
        rules = self.world.rules
        return Stats({*_SCORES, *skills_of(rules)}, {*rules.armour, *rules.gear})

    def train(self, figure: Figure, kit: Kit) -> None:
        world = self.world
        rolled = zip(_SCORES, figure.profile.attributes, strict=True)
        scores = tuple(min(max(1, kit.ratings.get(n, own)), HIGHEST_SCORE) for n, own in rolled)
        skills = figure.profile.skills | {n: v for n, v in kit.ratings.items() if n not in _SCORES}
        refit(world, figure, replace(figure.profile, attributes=scores, skills=skills))
        for name in kit.extras:
            equip(world, figure, "armour" if name in world.rules.armour else "gear", name)


class CzftPrize(Prize[World, Figure, Point]):
    def place_for(self, spot: Spot) -> Point:
        return self.world.spots(around(spot))[0]


def profile_of(rules: Rules, member: Member, referee: Referee) -> Profile:
    role = cast(rules, member.role)
    race = member.race or rules.roles[role].race
    attributes = member.attributes or roll_attributes(rules, race, referee)
    profile = profile_for(rules, role, attributes, race)
    if member.weapons:
        skills = role_skills(rules, _armed(rules, role, member.weapons), attributes[INT])
        profile = replace(profile, skills=skills)
    if isinstance(member.skills, dict):
        profile = replace(profile, skills=member.skills)
    for key in ("weapons", "armour", "gear"):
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


@lru_cache(64)
def _apart(terrain: Terrain, area: Area, taken: tuple[Point, ...]) -> list[Point]:
    """Every game of a scenario starts with the same few questions."""
    spots = terrain.spots(area)
    return [spot for spot in spots if all(dist(spot, at) >= _SPACING for at in taken)]


def _recruit(world: World, kind: str, at: Point, referee: Referee) -> Figure:
    """One who has no player, alert and making for the last sign of the party."""
    rules = world.rules
    role = rules.roles[kind]
    profile = profile_for(rules, kind, roll_attributes(rules, role.race, referee))
    figure = world.add("", role.side, at, profile)
    figure.name = f"{capital(kind)} {_tag(world, figure)}"
    figure.lure = world.state.gunfire.place or world.terrain.spots(world.scenario.start)[0]
    figure.facing = heading(at, figure.lure)
    return figure


def _tag(world: World, foe: Figure) -> str:
    """One who arrives unseen gets a tag such as "K4", since a count would tell how many came."""
    if world.seen(foe):
        return str(foe.id - world.scenario.players)
    taken = {each.name.rpartition(" ")[2] for each in world.figures.values()}
    tags = (_TAGS[(foe.id + step) % len(_TAGS)] for step in range(len(_TAGS)))
    return next((tag for tag in tags if tag not in taken), str(foe.id))


# Changing a character who is on the table


def regrown(old: Mapping[Location, Part], new: dict[Location, Part]) -> dict[Location, Part]:
    """A new body, with the old one's wounds."""
    for location, part in new.items():
        before = old[location]
        part.left, part.wounds = max(0, part.full - before.full + before.left), before.wounds
    return new


def refit(world: World, figure: Figure, profile: Profile) -> None:
    """Its wounds stay, and its weapons come fully loaded."""
    before, figure.profile, figure.kind = figure.profile, profile, profile.role
    figure.arms = world.armoury.issue(profile)
    rescore(figure)
    resize(world, figure, new_armour=profile.armour != before.armour)


def set_hit_points(world: World, setting: HitPoints) -> None:
    """Wounds stay, but the change kills nobody."""
    if setting != world.state.hit_points:
        world.state.hit_points = setting
        for figure in world.figures.values():
            resize(world, figure)
            for part in (
                figure.body[location] for location in vitals(world.only_head_kills(figure))
            ):
                part.left = max(1, part.left)


def resize(world: World, figure: Figure, new_armour: bool = False) -> None:
    profile = figure.profile
    body = body_for(world.rules, world.state.hit_points, profile.attributes[CON], profile.armour)
    for location in () if new_armour else body:
        body[location].armour = figure.body[location].armour
    figure.body = regrown(figure.body, body)
    if lame(figure):
        figure.stance = "prone"


def equip(world: World, figure: Figure, kind: str, name: str) -> None:
    """Add to its "weapons", "armour" or "gear". One that it has already is as good as new."""
    rules, had = world.rules, getattr(figure.profile, kind)
    figure.profile = replace(figure.profile, **{kind: tuple(dict.fromkeys([*had, name]))})
    if kind == "weapons":
        issued = world.armoury.issue(replace(figure.profile, weapons=(name,)))
        figure.arms = list({arm.name: arm for arm in (*figure.arms, *issued)}.values())
    elif kind == "armour":
        for part in (figure.body[location] for location in rules.armour[name].covers):
            part.armour = max(part.armour, rules.armour[name].value)
