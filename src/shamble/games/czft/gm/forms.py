"""What a GM can edit of a figure, conditions and wounds included."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import capital
from shamble.engine.gm import stock
from shamble.engine.gm.forms import Field, attribute, field
from shamble.games.czft import checks
from shamble.games.czft.characters import lame
from shamble.games.czft.refitting import resize
from shamble.games.czft.setting import skills_of
from shamble.games.czft.state import ATTRIBUTES, HIGHEST_SCORE, LOCATIONS, Figure, Part, Stance
from shamble.games.czft.verbs.moves import STANCES
from shamble.games.czft.wording import titled
from shamble.games.czft.world import World

_USUAL_ROUNDS = 3


def figure_fields(world: World, figure: Figure) -> Iterator[Field]:
    groups = {
        "": _basics(world, figure),
        "Body": _body(figure),
        "Conditions": _conditions(world, figure),
        "Skills": _skills(world, figure),
    }
    for group, fields in groups.items():
        yield from (replace(each, option=replace(each.option, group=group)) for each in fields)


def _basics(world: World, figure: Figure) -> Iterator[Field]:
    def set_score(which: int, score: int) -> None:
        scores = [*figure.profile.attributes]
        scores[which] = score
        figure.profile = replace(figure.profile, attributes=tuple(scores))
        checks.rescore(figure)
        resize(world, figure)

    yield attribute(figure, "name", "Name", least=1, most=LONGEST_NAME)
    yield attribute(figure, "alert", "Has noticed the enemy")
    yield attribute(figure, "facing", "Facing, in degrees clockwise from east", most=359)
    for which, (name, score) in enumerate(zip(ATTRIBUTES, figure.profile.attributes, strict=True)):
        yield field(name, name, score, partial(set_score, which), least=1, most=HIGHEST_SCORE)
    for arm in figure.arms:
        if arm.calibre:
            label, change = f"{titled(arm.name)}: spare rounds", partial(setattr, arm, "spare")
            yield field(f"spare:{arm.name}", label, arm.spare, change, most=9999)
    if figure.task:
        yield stock.busy_field(figure)


def _body(figure: Figure) -> Iterator[Field]:
    def set_left(part: Part, left: int) -> None:
        part.wounds = 0 if left == part.full else part.wounds + (left < part.left)
        part.left = left
        if lame(figure):
            figure.stance = "prone"

    def set_stance(stance: Stance) -> None:
        if lame(figure):
            raise IllegalMoveError(f"With a leg at 0, {figure.name} can only be prone.")
        figure.stance = stance

    for location in LOCATIONS:
        part, name = figure.body[location], capital(location)
        change = partial(set_left, part)
        yield field(f"left:{location}", f"{name}: hit points", part.left, change, most=part.full)
        change = partial(setattr, part, "armour")
        yield field(f"armour:{location}", f"{name}: armour", part.armour, change, most=40)
    yield field("stance", "Stance", figure.stance, set_stance, choices=STANCES)


def _conditions(world: World, figure: Figure) -> Iterator[Field]:
    def afflict(name: str, amount: int, rounds: int) -> None:
        checks.afflict(figure, name, amount, world.state.round + rounds - 1)

    doses = {each.name: each for each in figure.conditions}
    for name in checks.CONDITIONS:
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

    for name in skills_of(world.rules):
        value = figure.profile.skills.get(name, 0)
        yield field(f"skill:{name}", titled(name), value, partial(set_skill, name), most=200)
