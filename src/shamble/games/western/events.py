"""What the rules tell the referee. narration.py decides who learns of each, and in what words."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from shamble.core.referee import Event
from shamble.engine.attacks import Engagement
from shamble.games.western.bodies import Victim
from shamble.games.western.state import Figure

Blow: TypeAlias = Literal["shot", "blow-through", "dynamite", "claws", "lunge", "spit", "harm"]


class BlewThrough(Event):
    victim: Figure
    beyond: Figure


class Landed(Event):
    engagement: Engagement[Figure]
    blow: Blow
    sides: int
    face: int


class Struck(Event):
    """Told once all of an attack's dice have taken effect, and before the dead are taken away."""

    attacker: Figure
    target: Figure
    blow: Blow
    faces: Sequence[int]
    before: Victim


class Threw(Event):
    figure: Figure
    cell: int


class Exploded(Event):
    cells: Sequence[int]


class Battered(Event):
    """A zombie's die against a door."""

    face: int
    broke: bool


class Moaned(Event):
    """One of the GM's dice in this figure's race."""

    figure: Figure
    face: int
    matches: bool


class RaceEnded(Event):
    figure: Figure
    bullets: int
    seated: int
