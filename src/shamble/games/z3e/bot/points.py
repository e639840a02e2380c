"""Spending skill points."""

from shamble.games.z3e.bot.arms import best_weapon
from shamble.games.z3e.bot.situation import Situation
from shamble.games.z3e.characters import MEDICINE, TO_HIT, TRADES
from shamble.games.z3e.checks import KEPT_FOR_DEAR_LIFE
from shamble.games.z3e.rules import WEAPON_KINDS
from shamble.games.z3e.verbs import skills
from shamble.kit import Action


def claim_background(now: Situation) -> Action | None:
    if not now.me.owed:
        return None
    for pick in (now.weapon.kind, MEDICINE, *TRADES, *WEAPON_KINDS):
        action = now.act("claim", pick)
        if pick != "none" and not skills.claim(now.world, now.me, action).objections:
            return action
    return None


def train(now: Situation) -> Action | None:
    """Once there is a fight, specialise: it adds to damage as well. Then buy to-hit."""
    if now.me.points <= KEPT_FOR_DEAR_LIFE or not now.foes:
        return None
    kind = now.world.rules.weapons[best_weapon(now)].kind
    return (buy(now, kind) if kind in WEAPON_KINDS else None) or buy(now, TO_HIT)


def buy(now: Situation, pick: str, vital: bool = False) -> Action | None:
    """Only something vital is worth the last point."""
    return now.world.checks.lesson(now.me, pick, vital)
