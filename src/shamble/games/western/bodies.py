"""Where a die lands, and what it does there. Play, the odds and the best deal all come here."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.annotations import DEAD, LIVING, Editable
from shamble.games.western.rules import HitRules

Location: TypeAlias = Literal["legs", "arms", "torso", "head"]
LOCATIONS: tuple[Location, ...] = ("legs", "arms", "torso", "head")


class Body(Struct, frozen=True, omit_defaults=True, gc=False):
    legs: Annotated[
        int,
        Editable("Leg hits", most=20, sides=LIVING),
        Editable("Leg hits", most="legs_to_stop", sides=DEAD),
    ] = 0
    arms: Annotated[bool, Editable("Hit in the arm")] = False
    damage: int = 0
    """A survivor's wounds, or hit points lost."""
    dead: bool = False


class Victim(Struct, frozen=True, gc=False):
    """All that decides what a die does to a figure."""

    body: Body = Body()
    living: bool = False
    spare_lives: int = 0
    headshots: bool = True


def locate(rules: HitRules, face: int, headshots: bool = True) -> Location:
    if face >= rules.head_from:
        return "head" if headshots else "torso"
    if face <= rules.legs_to:
        return "legs"
    return "arms" if face <= rules.arms_to else "torso"


def by_points(rules: HitRules, living: bool) -> bool:
    return living and rules.survivor_damage == "points"


def stamina(rules: HitRules) -> int:
    """The damage that kills a survivor."""
    return rules.hit_points if rules.survivor_damage == "points" else rules.fatal_wounds


def hit(rules: HitRules, victim: Victim, face: int) -> Victim:
    """After one more die. A zombie that no headshot kills is worn down by wounds instead."""
    body, living, location = victim.body, victim.living, locate(rules, face, victim.headshots)
    legs, arms, damage, fatal = body.legs, body.arms, body.damage, location == "head"
    if by_points(rules, living):
        damage += face
    elif location == "legs":
        legs = legs + 1 if living else min(legs + 1, rules.legs_to_stop)
    elif location == "arms":
        arms = True
    elif living:
        damage += rules.head_wounds if location == "head" else rules.torso_wounds
    elif not victim.headshots:
        damage += max(1, rules.torso_wounds)
        fatal = damage >= rules.fatal_wounds
    if living:
        fatal = damage >= stamina(rules)
    if fatal and victim.spare_lives:
        return replace(victim, body=Body(legs, arms), spare_lives=victim.spare_lives - 1)
    return replace(victim, body=Body(legs, arms, damage, body.dead or fatal))


def blows_through(rules: HitRules, victim: Victim, face: int) -> bool:
    return rules.blow_through and locate(rules, face, victim.headshots) == "torso"


def legless(rules: HitRules, zombie: Body) -> bool:
    return zombie.legs >= rules.legs_to_stop
