"""Engagements, their outcomes and their odds, and what players can invent to change them."""

from shamble.board.layout import Time
from shamble.core.effort import AT_A_TABLE, Meter, budget, counted_or_sampled
from shamble.core.inventions.house import FoeRow, HouseRules, Vocabulary, WeaponRow
from shamble.core.inventions.model import Conditions, Effects, Manner, Rule, Status
from shamble.core.memos import by_identity
from shamble.core.odds import Odds, at_least, odds_after, previewed
from shamble.engine.attacks import (
    UNADJUSTED,
    Adjustments,
    Attacked,
    Attempt,
    Engagement,
    ruled,
    total,
    working,
)
from shamble.engine.checks.rules import SKILL_LEVELS, Risks, SkillLevels, risks
from shamble.engine.inventions.duels import Duel
from shamble.engine.inventions.odds import AttackQuery, expected, notes, variants
from shamble.engine.inventions.rulebook import Moment, rulebook, with_rules
from shamble.engine.vehicles.damage import deflected
from shamble.engine.vehicles.kinds import Fleet, fleet
