"""What happens, as bare facts."""

from shamble.games.czft.attacks import Attack, Harm, Wound
from shamble.games.czft.state import Figure
from shamble.kit import Modifier
from shamble.kit.attacks import Attempt, Engagement
from shamble.kit.engine import Event
from shamble.kit.showing import Point


class Edited(Event):
    figure: Figure


class Ordered(Event):
    """Initiative has been rolled."""


class Rolled(Event):
    """The roll to hit. `mode` is a mode of fire, "blow" or "lob"."""

    attempt: Attempt[Figure]
    at: Point
    mode: str
    attack: Attack
    face: int


class Retried(Event):
    """An invention has a miss rolled again."""

    attempt: Attempt[Figure]


class Wounded(Event):
    hit: Engagement[Figure]
    harm: Harm
    wounds: list[Wound]
    rolls: list[tuple[str, int, int]]
    """The purpose, sides and face of each die, in the order that they were rolled."""
    dead: bool = False


class Exploded(Event):
    thrower: Figure
    at: Point
    hour: int = 0
    metres: int = 0
    """How far it scattered."""


class Checked(Event):
    """A skill check, and what it was for."""

    figure: Figure
    terms: list[Modifier]
    face: int
    purpose: str


class Tested(Event):
    """An attribute roll."""

    figure: Figure
    attribute: int
    shift: int
    rolled: int


class Grappled(Event):
    melee: Engagement[Figure]
    held: bool


class Treated(Event):
    medic: Figure
    patient: Figure
    location: str
    healed: int
