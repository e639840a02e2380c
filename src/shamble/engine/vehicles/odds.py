"""The odds of a ram. They come from running the game's own `harm` on copies of the figures."""

from copy import copy
from fractions import Fraction
from typing import Any, Generic

import msgspec
from msgspec.structs import replace

from shamble.core.odds import Odds, at_least, odds_after
from shamble.core.referee import Referee
from shamble.engine.attacks import Engagement, Outcome
from shamble.engine.state import F, StalemateClock
from shamble.engine.vehicles.kinds import D6, VehicleKind
from shamble.engine.world import World

# Two figures that differ only in these are hurt in the same ways.
_IRRELEVANT = {"id", "name", "cell", "at", "facing", "photo", "initiative", "lure", "prey"}


def wreck_chance(kind: VehicleKind, dents: int, dice: int) -> Fraction:
    return at_least(kind.hull - dents, dice, Fraction(kind.dented_on, D6))


class KillOdds(Generic[F]):
    """For one attacker and one number of hits. Figures with the same sheet share an answer."""

    def __init__(self, world: World[F, Any], hits: int) -> None:
        # Harm changes its target, and may note a lost life or progress. This copy takes the notes.
        self._world, self._hits = copy(world), hits
        self._world.firings = []
        self._world.state = replace(world.state, stalemate=StalemateClock())
        self._known: dict[bytes, Fraction] = {}

    def of(self, hit: Engagement[F]) -> Fraction:
        fields = msgspec.to_builtins(hit.target)
        sheet = msgspec.json.encode({k: v for k, v in fields.items() if k not in _IRRELEVANT})
        if sheet not in self._known:
            self._known[sheet] = self._after_every_hit(hit).get(None, Fraction(0))
        return self._known[sheet]

    def _after_every_hit(self, hit: Engagement[F]) -> Odds[bytes | None]:
        """Each result is the target as it would be saved, or None if it is dead."""
        world, decode = self._world, msgspec.json.Decoder(type(hit.target)).decode

        def land(saved: bytes | None, referee: Referee) -> bytes | None:
            if saved is None:
                return None
            victim = decode(saved)
            attacker = victim if hit.attacker is hit.target else hit.attacker
            house = replace(hit.house, spare_lives=world.book.spare_lives(victim))
            again = replace(hit, attacker=attacker, target=victim, house=house)
            is_dead = world.game.harm(world, again, referee) is Outcome.KILL
            return None if is_dead else msgspec.json.encode(victim)

        start: bytes | None = msgspec.json.encode(hit.target)
        return odds_after(self._hits, land, start)
