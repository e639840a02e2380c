"""A bot that never gives ground while it has something to shoot at.

shamble sim z3e/farmhouse --bot examples/standfast.py
"""

from msgspec.structs import replace

from shamble.kit import Action, FiguresSlot
from shamble.lab import Position


class Standfast:
    def decide(self, position: Position) -> Action:
        advice = position.advice
        if advice.place is None and not advice.path:
            return advice
        # The game's own bot would move. Look for an offer that needs only a target.
        zombies = {f.counter.id for f in position.view.figures if f.counter.side == "zombie"}
        for offer in position.offers:
            match offer.slots:
                case [FiguresSlot(candidates=candidates)] if not offer.free:
                    for target in (each.figure for each in candidates if each.figure in zombies):
                        attack = replace(offer.action, figures=(target,))
                        if not position.objections(attack):
                            return attack
        return advice
