"""All that a game or a bot from outside Shamble imports. docs/api.md describes it."""

from shamble.core.actions import (
    Action,
    Candidate,
    Choice,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    Offer,
    PathSlot,
    PlaceSlot,
    SpotSlot,
    TextSlot,
)
from shamble.core.errors import IllegalMoveError
from shamble.core.names import look_up
from shamble.core.odds import AttackOdds, odds_of, percent
from shamble.core.options import option
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.core.views import Tone
from shamble.kit.game import Game
from shamble.kit.world import Figure, Row, Rules, World, passes, say

__all__ = [
    "Action",
    "AttackOdds",
    "Candidate",
    "Choice",
    "ChoiceSlot",
    "Figure",
    "FiguresSlot",
    "Game",
    "IllegalMoveError",
    "NumberSlot",
    "Offer",
    "PathSlot",
    "PlaceSlot",
    "Plan",
    "Preview",
    "Referee",
    "Row",
    "Rules",
    "SpotSlot",
    "TextSlot",
    "Tone",
    "World",
    "look_up",
    "odds_of",
    "option",
    "passes",
    "percent",
    "say",
]
