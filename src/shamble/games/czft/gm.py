"""What is this game's own in the GM's tools, and in a character who is kept for the next game."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.games.czft import conditions
from shamble.games.czft.cast import equip, resize, set_hit_points
from shamble.games.czft.characters import is_dead, lame
from shamble.games.czft.display import calling
from shamble.games.czft.movement import gather
from shamble.games.czft.setting import on_offer, roles_of, skills_of
from shamble.games.czft.state import (
    ATTRIBUTES,
    HIGHEST_SCORE,
    LOCATIONS,
    Figure,
    Part,
    Stance,
    State,
)
from shamble.games.czft.verbs.editor import weapons_on_offer
from shamble.games.czft.verbs.moves import STANCES
from shamble.games.czft.wording import titled
from shamble.games.czft.world import World
from shamble.kit import Choice, IllegalMoveError, Referee
from shamble.kit.engine import Field, Levers
from shamble.kit.reading import InputError
from shamble.kit.showing import Point, capital

_USUAL_ROUNDS = 3


class CzftLevers(Levers[World, Figure, Point]):
    names_zombies = True

    def foe_kinds(self) -> list[Choice]:
        rules = self.world.rules
        return self.choices([*roles_of(rules, "hostile"), *roles_of(rules, "zombie")] or ["zombie"])

    def kinds_for(self, figure: Figure) -> list[str]:
        is_foe = figure.side in ("hostile", "zombie")
        return list(roles_of(self.world.rules, figure.side)) if is_foe else []

    def set_kind(self, figure: Figure, kind: str) -> None:
        """It gains the role's traits, such as its wounds, and keeps its own scores and gear."""
        figure.kind, figure.profile = kind, replace(figure.profile, role=kind)

    def put(self, figure: Figure, place: Point) -> None:
        figure.at, figure.held_by = place, None
        self.world.let_go(figure)

    def fields(self, figure: Figure) -> Iterator[Field]:
        yield from super().fields(figure)
        for fields in (_basics, _body, _conditions, _skills):
            yield from fields(self.world, figure)

    def gear(self, figure: Figure) -> list[Choice]:
        rules = self.world.rules
        things = {
            "weapons": weapons_on_offer(self.world),
            "armour": on_offer(rules, rules.armour),
            "gear": on_offer(rules, rules.gear),
        }
        return [Choice(f"{kind}:{n}", titled(n)) for kind, names in things.items() for n in names]

    def give(self, figure: Figure, thing: str) -> None:
        equip(self.world, figure, *thing.split(":", 1))

    def settle(self, referee: Referee) -> None:
        world = self.world
        for figure in list(world.figures.values()):
            if is_dead(figure.body, figure.undead and world.only_head_kills(figure)):
                world.cast.kill(figure, referee)
            elif lame(figure):
                figure.stance = "prone"
        to_gather = world.state.prize is not None or world.side("bystander")
        for figure in world.party() if to_gather else ():
            gather(world, figure, referee)

    def foes_due(self) -> list[Figure]:
        """One at a time, as initiative has it."""
        state = self.world.state
        up = [] if self.world.roaming() else [state.figures[number] for number in state.agenda[:1]]
        return [each for each in up if each.side in ("hostile", "zombie")]

    def foes_turn(self) -> bool:
        """In fog they also have it before each of the party's turns, and as the round ends."""
        world = self.world
        if world.roaming():
            return False
        if world.has_fog and all(world.figures[n].side == "party" for n in world.state.agenda[:1]):
            return super().foes_turn()
        return bool(self.foes_due())

    def has_more(self, foe: Figure) -> bool:
        """The verbs end an activation themselves."""
        return True

    def summary(self, figure: Figure) -> str:
        return calling(figure)

    def adapt(self, veteran: Figure, seated: Figure, then: State) -> None:
        """It brings the built weapons that it carries, and is refused if it needs anything else."""
        world, rules, profile = self.world, self.world.rules, veteran.profile
        if set(veteran.body) != set(LOCATIONS) or len(profile.attributes) != len(ATTRIBUTES):
            raise InputError(f"{veteran.name}'s record is damaged")
        arms = [arm.name for arm in veteran.arms]
        new = {n: each for n, each in then.arsenal.items() if n in arms and n not in world.weapons}
        calibres = [arm.calibre for arm in veteran.arms] + [each.calibre for each in new.values()]
        for names, known in (
            ([profile.role], rules.roles),
            ([profile.race], rules.races),
            ([*profile.weapons, *arms], {**world.weapons, **new}),
            (calibres, rules.calibres),
            (profile.armour, rules.armour),
            (profile.gear, rules.gear),
        ):
            if missing := [name for name in names if name and name not in known]:
                raise InputError(f"{veteran.name} needs {missing[0]!r}, which these rules lack")
        world.stock(new)
        veteran.fresh, veteran.kind = False, profile.role
        conditions.rescore(veteran)
        resize(world, veteran)
        # These rules may give fewer hit points than the ones that it was wounded under.
        for part in (veteran.body["head"], veteran.body["torso"]):
            part.left = max(1, part.left)

    def has_joined(self, friend: Figure) -> bool:
        return True

    def carry_world(self, earlier: World) -> None:
        world, built = self.world, earlier.state.arsenal.items()
        world.stock({name: weapon for name, weapon in built if name not in world.weapons})
        # The character editor can set this apart from the house rules.
        if earlier.state.hit_points != earlier.rules.hit_points:
            set_hit_points(world, earlier.state.hit_points)


def _basics(world: World, figure: Figure) -> Iterator[Field]:
    def set_score(which: int, score: int) -> None:
        scores = [*figure.profile.attributes]
        scores[which] = score
        figure.profile = replace(figure.profile, attributes=tuple(scores))
        conditions.rescore(figure)
        resize(world, figure)

    for which, (name, score) in enumerate(zip(ATTRIBUTES, figure.profile.attributes, strict=True)):
        yield Field(name, name, score, partial(set_score, which), least=1, most=HIGHEST_SCORE)
    for arm in figure.arms:
        if arm.calibre:
            label = f"{titled(arm.name)}: spare rounds"
            yield Field.of(arm, "spare", label, f"spare:{arm.name}", most=9999)


def _body(world: World, figure: Figure) -> Iterator[Field]:
    def set_left(part: Part, left: int) -> None:
        part.wounds = 0 if left == part.full else part.wounds + (left < part.left)
        part.left = left
        if lame(figure):
            figure.stance = "prone"

    def set_stance(stance: Stance) -> None:
        if lame(figure):
            raise IllegalMoveError(f"With a leg at 0, {figure.name} can only be prone.")
        figure.stance = stance

    field = partial(Field, group="Body")
    for location in LOCATIONS:
        part, name = figure.body[location], capital(location)
        change = partial(set_left, part)
        yield field(f"left:{location}", f"{name}: hit points", part.left, change, most=part.full)
        change = partial(setattr, part, "armour")
        yield field(f"armour:{location}", f"{name}: armour", part.armour, change, most=40)
    yield field("stance", "Stance", figure.stance, set_stance, choices=STANCES)


def _conditions(world: World, figure: Figure) -> Iterator[Field]:
    def afflict(name: str, amount: int, rounds: int) -> None:
        conditions.afflict(figure, name, amount, world.state.round + rounds - 1)

    field = partial(Field, group="Conditions")
    doses = {each.name: each for each in figure.conditions}
    for name in conditions.CONDITIONS:
        amount, rounds = 0, _USUAL_ROUNDS
        if dose := doses.get(name):
            amount, rounds = dose.amount, dose.until - world.state.round + 1
        label, change = f"{capital(name)} takes off", partial(afflict, name, rounds=rounds)
        yield field(f"condition:{name}", label, amount, change, most=HIGHEST_SCORE)
        if dose:
            label, change = f"{capital(name)}: rounds left", partial(afflict, name, amount)
            yield field(f"rounds:{name}", label, rounds, change, least=1, most=1000)


def _skills(world: World, figure: Figure) -> Iterator[Field]:
    def set_skill(name: str, value: int) -> None:
        skills = {key: n for key, n in (figure.profile.skills | {name: value}).items() if n}
        figure.profile = replace(figure.profile, skills=skills)

    field = partial(Field, group="Skills", most=200)
    for name in skills_of(world.rules):
        value = figure.profile.skills.get(name, 0)
        yield field(f"skill:{name}", titled(name), value, partial(set_skill, name))
