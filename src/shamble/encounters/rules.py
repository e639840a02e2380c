"""The deck's tables, as house rules, and the day, place and time that they are read by."""

from typing import Annotated, Literal

from msgspec import Struct, field

from shamble.board.layout import Time
from shamble.core.errors import InputError
from shamble.core.limits import LAST_DAY, MOST_CARDS
from shamble.core.names import look_up
from shamble.core.options import Word, option
from shamble.core.scenario import Day
from shamble.encounters.collection import Kind, Weight

TIMES: tuple[Time, ...] = ("day", "evening", "night")


class Stage(Struct, frozen=True, kw_only=True):
    """A stretch of the outbreak. It lasts until the next begins."""

    first_day: Annotated[int, option("First day", "author", 1, LAST_DAY)]
    few_zombies: Annotated[int, option("Cards of a few zombies", "author", 0, 60)]
    many_zombies: Annotated[int, option("Cards of many zombies", "author", 0, 60)]
    civilians: Annotated[int, option("Civilian cards", "author", 0, 60)]
    rulings: tuple[Word, ...] = ()


class Area(Struct, frozen=True, kw_only=True):
    day: Annotated[int, option("By day", "author", -9, 9)]
    evening: Annotated[int, option("In the evening", "author", -9, 9)]
    night: Annotated[int, option("At night", "author", -9, 9)]
    rulings: tuple[Word, ...] = ()


def _stages() -> dict[str, Stage]:
    return {
        "first": Stage(first_day=1, few_zombies=8, many_zombies=4, civilians=6),
        "second": Stage(first_day=11, few_zombies=6, many_zombies=6, civilians=4),
        "third": Stage(first_day=21, few_zombies=4, many_zombies=8, civilians=2),
        "last": Stage(first_day=31, few_zombies=2, many_zombies=10, civilians=0),
    }


def _areas() -> dict[str, Area]:
    return {
        "rural": Area(day=-2, evening=-1, night=0),
        "suburban": Area(day=-1, evening=0, night=1),
        "urban": Area(day=0, evening=1, night=2),
    }


_DECK, _DICE = "The deck", "The dice"


class Rules(Struct, frozen=True, kw_only=True):
    size: Annotated[
        int, option("Figure cards bring the deck to", "author", 1, MOST_CARDS, _DECK)
    ] = 24
    civilian_rep: Annotated[int, option("A civilian's REP", "author", 0, 99, _DECK)] = 3
    prerolled: Annotated[
        bool, option("Cards carry their numbers, and no dice are rolled", "author", group=_DICE)
    ] = False
    few_die: Annotated[int, option("The die for a few zombies", "author", 2, 20, _DICE)] = 3
    many_die: Annotated[int, option("The die for many zombies", "author", 2, 20, _DICE)] = 6
    civilian_die: Annotated[int, option("The die for civilians", "author", 2, 20, _DICE)] = 3
    civilian_modifier: Annotated[
        Literal["opposite", "same", "none"],
        option("The civilians' modifier, beside the zombies'", "author", group=_DICE),
    ] = "opposite"
    stages: Annotated[dict[str, Stage], option("Cards by days since the outbreak", "author")] = (
        field(default_factory=_stages)
    )
    areas: Annotated[dict[str, Area], option("The modifier for zombies", "author")] = field(
        default_factory=_areas
    )


class Setting(Struct, frozen=True):
    """When and where a game is played. `tilt` multiplies the weight of cards with a tag."""

    day: Day = 15
    area: Word = "suburban"
    time: Time = "evening"
    tilt: dict[str, Weight] = {}


class Modifiers(Struct, frozen=True):
    zombies: int
    civilians: int

    def __str__(self) -> str:
        return f"Z{self.zombies:+}, C{self.civilians:+}"

    def to(self, kind: Kind) -> int:
        return {"zombies": self.zombies, "civilians": self.civilians}.get(kind, 0)


def modifiers_for(area: str, time: Time, rules: Rules) -> Modifiers:
    zombies: int = getattr(rules.areas[look_up(area, rules.areas, "area")], time)
    sign = {"opposite": -1, "same": 1, "none": 0}[rules.civilian_modifier]
    return Modifiers(zombies, sign * zombies)


def stage_on(day: int, rules: Rules) -> Stage:
    begun = [stage for stage in rules.stages.values() if stage.first_day <= day]
    if not begun:
        raise InputError(f"none has begun by day {day}. Give one a first day of 1.", ("stages",))
    return max(reversed(begun), key=lambda stage: stage.first_day)
