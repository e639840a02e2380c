"""All that a game or a bot from outside Shamble imports. docs/developers/api.md describes it."""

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
from shamble.engine.attacks import Modifier, Outcome
from shamble.kit._attacks import AttackQuery, Engagement, attack_odds
from shamble.kit._game import Game
from shamble.kit._rules import BaseRules, Force, Kind, Row, Rules, Weapon
from shamble.kit._state import Figure
from shamble.kit._world import World, passes, roll, say

__all__ = [
    "Action",
    "AttackOdds",
    "AttackQuery",
    "BaseRules",
    "Candidate",
    "Choice",
    "ChoiceSlot",
    "Engagement",
    "Figure",
    "FiguresSlot",
    "Force",
    "Game",
    "IllegalMoveError",
    "Kind",
    "Modifier",
    "NumberSlot",
    "Offer",
    "Outcome",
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
    "Weapon",
    "World",
    "attack_odds",
    "look_up",
    "odds_of",
    "option",
    "passes",
    "percent",
    "roll",
    "say",
]
