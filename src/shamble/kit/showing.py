"""What players are shown and asked, and the small helps that put it in words."""

from shamble.board.compass import compass_point
from shamble.board.geometry import Point
from shamble.core.actions import FormSlot, PickSlot, Slot
from shamble.core.names import capital, counted, listed, with_article
from shamble.core.questions import Deal, Moan, Question, Race
from shamble.core.views import (
    Body,
    Counter,
    Cue,
    Die,
    Fate,
    Gauge,
    Hint,
    Hit,
    Landing,
    Marker,
    Part,
    Report,
    Sheet,
)
