"""Figures, what a die does to them, and the rest of what is saved."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from shamble.games.western.rules import HitRules, Rules
from shamble.kit.engine import DEAD, KEPT, LIVING, Editable, GameState, Side
from shamble.kit.grid import GridFigure

Location: TypeAlias = Literal["legs", "arms", "torso", "head"]
LOCATIONS: tuple[Location, ...] = ("legs", "arms", "torso", "head")
ARMED: tuple[Side, ...] = ("party", "friend", "hostile")

_STILL = Editable("Waits until it sees or hears someone", sides=("zombie", "hostile"), secret=True)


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


class Victim(Struct, frozen=True, gc=False, cache_hash=True):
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
    after = Body(legs, arms, damage, body.dead or fatal)
    return Victim(after, living, victim.spare_lives, victim.headshots)


def blows_through(rules: HitRules, face: int, headshots: bool) -> bool:
    return rules.blow_through and locate(rules, face, headshots) == "torso"


def legless(rules: HitRules, zombie: Body) -> bool:
    return zombie.legs >= rules.legs_to_stop


class Carried(Struct):
    name: str
    loaded: int = 0


class Figure(GridFigure, kw_only=True):
    body: Annotated[Body, KEPT] = Body()
    background: Annotated[str, KEPT] = ""
    guns: Annotated[list[Carried], KEPT] = field(default_factory=list)
    """The first is in hand."""
    prone: Annotated[bool, Editable("Prone", sides=LIVING)] = False
    dynamite: Annotated[int, Editable("Sticks of dynamite", most=99, sides=ARMED), KEPT] = 0
    moved: bool = False
    acted: bool = False
    free_shot: bool = False
    still: Annotated[bool, _STILL] = False
    marked: bool = False
    """A zombie that the party saw lose its legs, and so can find again."""

    def as_victim(self, rules: Rules) -> Victim:
        if self.living:
            return Victim(self.body, True)
        kind = rules.kinds[self.kind]
        return Victim(self.body, False, max(0, kind.toughness - self.lives_lost), kind.headshots)


class Loot(Struct):
    id: int
    cell: int
    weapon: Carried


class State(GameState[Figure, int], kw_only=True):
    """The agenda has the survivors whose turn this round isn't over."""

    others: list[int] | None = None
    """The other people still to act this round, once their turn has begun."""
    horde: list[int] = field(default_factory=list)
    """The zombies still to act, in their own turn or in the extra one after URGH."""
    horde_turns: int = 0
    horde_has_gone: bool = False
    """The zombies' own turn has begun this round."""
    loot: list[Loot] = field(default_factory=list)
    last_loot: int = 0
    in_points: Annotated[bool, KEPT] = False
    """Whether damage to the living was last counted in hit points."""
    races_won: int = 0
    races_lost: int = 0
