"""What the rules tell the referee. words.py decides who learns of each, and in what words."""

from collections.abc import Sequence

from shamble.games.z3e.rolls import Wound
from shamble.games.z3e.state import Cache, Figure
from shamble.kit.engine import Event


class Exploded(Event):
    cells: Sequence[int]


class Struck(Event):
    """Told before the wound takes effect."""

    attacker: Figure
    target: Figure
    weapon: str
    wound: Wound


class HoursPassed(Event):
    hours: int
    text: str
    new_day: bool


class Found(Event):
    figure: Figure
    cache: Cache


class Diagnosed(Event):
    """For the examiner alone."""

    examiner: Figure
    patient: Figure
    infected: bool


class SecretRolled(Event):
    """The die for infection. For the GM alone."""

    face: int
    infect_on: int


class Bitten(Event):
    """For the GM alone."""

    figure: Figure
    hours_to_live: int | None
