"""What a GM can edit of a figure, conditions and wounds included."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.core.gm import stock
from shamble.core.gm.forms import Field, attribute, field
from shamble.core.limits import LONGEST_NAME
from shamble.core.names import capital
from shamble.games.czft import checks
from shamble.games.czft.refitting import resize
from shamble.games.czft.setting import skills_of
from shamble.games.czft.state import ATTRIBUTES, HIGHEST_SCORE, LOCATIONS, Figure
from shamble.games.czft.tables import Location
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
    yield attribute(figure, "stance", "Stance", choices=STANCES)
    for which, (name, score) in enumerate(zip(ATTRIBUTES, figure.profile.attributes, strict=True)):
        yield field(name, name, score, partial(set_score, which), least=1, most=HIGHEST_SCORE)
    for arm in figure.arms:
        if arm.calibre:
            label, change = f"{titled(arm.name)}: spare rounds", partial(setattr, arm, "spare")
            yield field(f"spare:{arm.name}", label, arm.spare, change, most=9999)
    if figure.task:
        yield stock.busy_field(figure)


def _body(figure: Figure) -> Iterator[Field]:
    # A change of CON comes first and replaces the body, so each part is looked up afresh.
    def set_left(location: Location, left: int) -> None:
        part = figure.body[location]
        part.wounds += left < part.left
        part.left = min(left, part.full)

    def set_armour(location: Location, value: int) -> None:
        figure.body[location].armour = value

    for location in LOCATIONS:
        part, name = figure.body[location], capital(location)
        left, change = max(0, part.left), partial(set_left, location)
        yield field(f"left:{location}", f"{name}: hit points", left, change, most=part.full)
        change = partial(set_armour, location)
        yield field(f"armour:{location}", f"{name}: armour", part.armour, change, most=40)


def _conditions(world: World, figure: Figure) -> Iterator[Field]:
    lasting = [_USUAL_ROUNDS]

    def set_amount(name: str, amount: int) -> None:
        checks.afflict(figure, name, amount, world.state.round + lasting[-1] - 1)

    label = "Rounds that a condition set now will last"
    yield field("rounds", label, _USUAL_ROUNDS, lasting.append, least=1, most=1000)
    for name in checks.CONDITIONS:
        amount = sum(each.amount for each in figure.conditions if each.name == name)
        label, change = f"{capital(name)} takes off", partial(set_amount, name)
        yield field(f"condition:{name}", label, amount, change, most=HIGHEST_SCORE)


def _skills(world: World, figure: Figure) -> Iterator[Field]:
    def set_skill(name: str, value: int) -> None:
        skills = {key: n for key, n in (figure.profile.skills | {name: value}).items() if n}
        figure.profile = replace(figure.profile, skills=skills)

    for name in skills_of(world.rules):
        value = figure.profile.skills.get(name, 0)
        yield field(f"skill:{name}", titled(name), value, partial(set_skill, name), most=200)
