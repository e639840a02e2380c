"""A game's weapons, and all that follows from them under its house rules."""

from collections.abc import Hashable, Mapping
from functools import lru_cache, partial

from msgspec.structs import replace

from shamble.games.czft import attacks
from shamble.games.czft.characters import arms_for, throwing_range
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import STR, Arm, Figure, Profile
from shamble.games.czft.tables import Calibre, Weapon
from shamble.kit.attacks import by_identity

_MOST_KEPT = 256


class Gun:
    """Anything that is fired or thrown, with one kind of load."""

    def __init__(self, rules: Rules, weapon: Weapon, calibre: Calibre) -> None:
        self.rules, self.weapon, self.calibre = rules, weapon, calibre
        self.thrown, self.loud = "thrown" in weapon.traits, weapon.loud
        self.shot = lru_cache(_MOST_KEPT)(partial(attacks.shot, rules, weapon, calibre))
        self.blast = [attacks.blast(rules, weapon, calibre, ring) for ring in range(3)]
        """If it is explosive, what it does in each ring."""

    def ranges(self, figure: Figure) -> tuple[float, float, float]:
        if self.thrown:
            return attacks.thirds(throwing_range(self.rules, figure.scores[STR]))
        return self.weapon.ranges


class Armoury:
    """The weapons of the rules, and any that players have built."""

    def __init__(self, rules: Rules, built: Mapping[str, Weapon]) -> None:
        self._rules = rules
        self.weapons: Mapping[str, Weapon] = {**rules.weapons, **built}
        self.explosives = {name for name, each in rules.calibres.items() if each.kind == "blast"}
        self.gun = lru_cache(_MOST_KEPT)(self._gun)
        self._kits: dict[Hashable, list[Arm]] = {}

    def issue(self, profile: Profile) -> list[Arm]:
        """Its weapons, fully loaded. Every figure of a role asks for the same."""
        kit = profile.weapons, profile.magazines, profile.grenades, profile.other_load
        if (arms := self._kits.get(kit)) is None:
            arms = arms_for(self._rules, self.weapons, profile)
            if len(self._kits) < _MOST_KEPT:
                self._kits[kit] = arms
        return [replace(arm) for arm in arms]

    def _gun(self, name: str, calibre: str) -> Gun:
        return Gun(self._rules, self.weapons[name], self._rules.calibres[calibre])


def armoury_for(rules: Rules, built: Mapping[str, Weapon]) -> Armoury:
    """Games in which nobody has built a weapon share one."""
    return Armoury(rules, built) if built else _standard(rules)


@by_identity
def _standard(rules: Rules) -> Armoury:
    return Armoury(rules, {})
