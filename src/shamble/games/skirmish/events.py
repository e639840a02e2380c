"""What the rules tell the referee. words.py puts it in sentences."""

from collections.abc import Sequence

from shamble.games.skirmish.attacks import Result
from shamble.games.skirmish.state import Figure
from shamble.kit.attacks import Engagement
from shamble.kit.engine import Event


class Struck(Event):
    """Told before the result takes effect."""

    engagement: Engagement[Figure]
    result: Result


class Listened(Event):
    """The die that gunfire calls for, and the zombies that it brings."""

    soldier: Figure
    face: int
    arrivals: Sequence[Figure]


class Searched(Event):
    soldier: Figure
    place: str
    face: int
    need: int
    found: bool
    arrivals: Sequence[Figure]


class HordeBegan(Event):
    pass
