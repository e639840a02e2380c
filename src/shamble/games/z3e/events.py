"""What the rules tell the referee. narration.py decides who learns of each, and in what words."""

from collections.abc import Sequence
from typing import Literal

from shamble.core.referee import Event
from shamble.games.z3e.rolls import Wound
from shamble.games.z3e.state import Cache, Figure

Deed = Literal[
    "bar",
    "burn out",
    "draw",
    "examine",
    "fail to force",
    "fail to search",
    "force",
    "give",
    "heal",
    "help up",
    "learn",
    "lose nerve",
    "lose turn",
    "pick lock",
    "put out",
    "ready",
    "reload",
    "take dose",
    "give dose",
    "wait",
    "work",
]


class Did(Event):
    """Something simple that a figure did, perhaps to another and perhaps with some thing."""

    figure: Figure
    deed: Deed
    other: Figure | None = None
    thing: str = ""


class Exploded(Event):
    cells: Sequence[int]


class Struck(Event):
    """Told before the wound takes effect."""

    attacker: Figure
    target: Figure
    weapon: str
    wound: Wound


class Finished(Event):
    figure: Figure
    zombie: Figure


class AttackLost(Event):
    attacker: Figure


class Joined(Event):
    figure: Figure
    fallen: Figure


class Turned(Event):
    figure: Figure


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
