"""What a game's scenarios and house rules are made of, and the means to check them."""

from shamble.board.layout import Ambience, Area, Layout, Name, Period, Spot
from shamble.core.catalogue import take
from shamble.core.conform import conform, typed
from shamble.core.errors import InputError, Keys
from shamble.core.goals import Goal, Rounds
from shamble.core.limits import (
    LAST_DAY,
    LONGEST_NAME,
    LONGEST_PHRASE,
    MOST_EVENTS,
    MOST_LISTED,
    MOST_ON_A_MAP,
    MOST_OTHERS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_STOPS,
)
from shamble.core.names import plain, shown
from shamble.core.options import Option, Source, Word, amend
from shamble.core.scenario import Band, IdleKey, Prose
from shamble.core.set_pieces.model import SetPiece
from shamble.engine.scenario import GameScenario, PrizeAtScenario
