"""How to fire a gun, by rule of thumb: exact odds would be too slow."""

from functools import lru_cache
from math import floor

from msgspec import Struct

from shamble.games.czft.armoury import Gun
from shamble.games.czft.attacks import TEN, damage_at
from shamble.games.czft.chances import hit_chance
from shamble.games.czft.shooting import LineOfFire, sighted_shot, sighting
from shamble.games.czft.state import Part
from shamble.games.czft.tables import Location
from shamble.games.czft.verbs.fight import open_fire
from shamble.games.czft.world import World
from shamble.kit import Action, Modifier, Referee
from shamble.kit.attacks import total

_HEAD_SHARE, _TORSO_SHARE, _AUTO_SHARE = 0.1, 0.5, 0.55
# What a round of ammunition is worth, as a share of a kill.
_A_ROUND = 0.002


class _GunFacts(Struct, frozen=True, cache_hash=True):
    """All that matters about a gun when choosing how to fire it."""

    modes: tuple[str, ...]
    rate: int
    tens: int
    """Of rounds, in short full auto."""
    most: int
    """The most rounds that one action uses. Any more in the magazine make no difference."""
    damage: tuple[float, ...]
    """The mean, at each range."""
    burst: int
    later_burst: int
    quick_shot: int
    full_auto: int
    called_shot: int


class Shot(Struct, gc=False):
    """One that has been chosen. A figure with no player fires it without sighting it again."""

    line: LineOfFire
    mode: str
    called: Location | None
    tens: int
    terms: list[Modifier]
    chance: int
    """To hit, in per cent."""

    def action(self) -> Action:
        met, arm = self.line.engagement, self.line.arm
        at, whom = self.called or "", (met.target.id,)
        return Action(met.attacker.id, self.mode, at, whom, number=self.tens, text=arm.name)

    def fire(self, world: World, referee: Referee) -> None:
        attack = sighted_shot(world, self.line, self.mode, self.called, self.tens, self.terms)
        open_fire(world, self.line, self.mode, attack, referee)


def best_shot(world: World, line: LineOfFire) -> Shot:
    """For a target in range, the likeliest to kill for its rounds."""
    arm, gun, band, target = line.arm, line.gun, line.band, line.engagement.target
    assert band is not None
    facts, begun = _facts_of(gun), world.state.now.mode
    terms = sighting(world, line, begun)
    need = total(terms) + world.rules.at_range[band]
    damage, half_armour = facts.damage[band], gun.calibre.half_armour
    house = line.engagement.house
    if house.undecided or house.reroll:
        need = round(100 * float(hit_chance(line.engagement, need)))
    if house.damage:
        damage += total(house.damage)
    by_torso = not (target.undead and house.headshots)
    torso = _tenths(damage, target.body["torso"], half_armour) if by_torso else 0
    head = _tenths(damage, target.body["head"], half_armour) if house.headshots else torso
    loaded = min(arm.loaded, facts.most)
    mode, called, cost = _choose(facts, begun, loaded, need, head, torso)
    tens = facts.tens if mode == "auto" else 0
    return Shot(line, mode, "head" if called else None, tens, terms, need + cost)


@lru_cache(256)
def _facts_of(gun: Gun) -> _GunFacts:
    rules, weapon = gun.rules, gun.weapon
    tens = min(weapon.rate, rules.short_auto // TEN or 1)
    most = max(TEN * tens, rules.burst * weapon.rate)
    damage = tuple(damage_at(weapon, gun.calibre, band).mean for band in range(3))
    costs = rules.later_burst, rules.quick_shot, rules.full_auto[0], rules.called_shot
    return _GunFacts(weapon.modes, weapon.rate, tens, most, damage, rules.burst, *costs)


@lru_cache(65_536)
def _choose(
    facts: _GunFacts, begun: str, loaded: int, need: int, head: int, torso: int
) -> tuple[str, str, int]:
    """A mode, where to aim, and the modifier for both. One who has `begun` keeps to that mode."""
    modes, rate = ((begun,), 1) if begun else (facts.modes, facts.rate)
    anywhere = (_HEAD_SHARE * head + _TORSO_SHARE * torso) / TEN
    choices = []
    for mode in modes:
        if mode == "auto":
            rounds, pulls, first, later = min(loaded, TEN * facts.tens), 1, facts.full_auto, 0
            lands = rounds * _AUTO_SHARE
        else:
            rounds = min(loaded, facts.burst if mode == "burst" else 1)
            pulls, lands = min(rate, loaded // rounds), (rounds + 1) / 2
            first, later = 0, facts.later_burst if mode == "burst" else facts.quick_shot
        for called, cost, opening in (("", 0, anywhere), ("head", facts.called_shot, head / TEN)):
            hits = max(0, need + first + cost) + (pulls - 1) * max(0, need + later + cost)
            # Squared, since one who is only wounded shoots back.
            worth = hits / 100 * min(1, opening + (lands - 1) * anywhere) ** 2
            choices.append((worth - _A_ROUND * rounds * pulls, (mode, called, first + cost)))
    return max(choices)[1]


def _tenths(damage: float, part: Part, half_armour: bool) -> int:
    """Roughly how many tenths of what is left of a location one round takes."""
    through = damage - (part.armour // 2 if half_armour else part.armour)
    if through >= part.left:
        return TEN
    return floor(TEN * through / part.left + 1) if through > 0 else 1
