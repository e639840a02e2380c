"""The chance that an attack kills, from the same rules that `attacks.inflict` applies.

Trying every sequence of dice would never finish for full auto. But locations don't affect one
another, so each is followed alone, hit after hit, and the results are then interleaved. All is
counted in whole numbers of equally likely ways. An attack that inventions repeat is counted by
the hits that each vital location takes. If even that is too much work, `inflict` is sampled.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import comb, lcm, prod
from sys import maxsize
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import astuple

from shamble.games.czft.attacks import Attack, Harm, Result, inflict, landed, pierce, restore
from shamble.games.czft.characters import is_dead, vitals
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Figure, Part
from shamble.games.czft.tables import Location
from shamble.kit import Referee
from shamble.kit.attacks import (
    Attempt,
    Engagement,
    Meter,
    Odds,
    counted_or_sampled,
    total,
    variants,
)

_Ways: TypeAlias = Mapping[int, int]
# Hit points and armour.
_Standing: TypeAlias = tuple[int, int]
# Each way for an attack to land, by its harm and whether it is critical, with its chance.
Landings: TypeAlias = Mapping[tuple[Harm, bool], Fraction]
# The hits on one location, in order. Each is a harm's number, doubled, plus 1 if it is critical.
_Hits: TypeAlias = tuple[int, ...]
K = TypeVar("K")

# One unit of work adds numbers of this many bits, or multiplies two whose lengths in bits have
# this product.
_BITS_ADDED, _BITS_MULTIPLIED = 3000, 200_000


@lru_cache(1024)
def result_odds(need: int, critical_on: int, reroll: bool) -> Mapping[Result, Fraction]:
    hits = max(0, min(need, D100))
    criticals, tries = min(hits, critical_on), 2 - Fraction(hits, D100) if reroll else 1
    hit, critical = Fraction(hits - criticals, D100) * tries, Fraction(criticals, D100) * tries
    return {"miss": 1 - hit - critical, "hit": hit, "critical": critical}


def hit_chance(attempt: Attempt[Any], need: int) -> Fraction:
    """Of each attack that it makes, however the dice of its rules fall."""
    if not attempt.house.undecided:
        return result_odds(need, 0, bool(attempt.house.reroll))["hit"]
    chance, own = Fraction(0), need - total(attempt.modifiers)
    for weight, made in variants(attempt):
        results = result_odds(own + total(made.modifiers), 0, bool(made.house.reroll))
        chance += weight * results["hit"]
    return chance


def total_odds(formula: Dice) -> dict[int, Fraction]:
    return {total: Fraction(n, prod(formula.sides)) for total, n in _totals(formula).items()}


def kill_chance(rules: Rules, engagement: Engagement[Figure], attack: Attack) -> Fraction:
    chance = Fraction(0)
    for weight, made in variants(engagement):
        need = attack.as_made(engagement, made).need
        odds = result_odds(need, attack.critical_on, bool(made.house.reroll))
        landings = {(attack.harm, False): odds["hit"], (attack.harm, True): odds["critical"]}
        chance += weight * falls(rules, made, landings, made.times)
    return chance


def falls(rules: Rules, hit: Engagement[Figure], landings: Landings, times: int) -> Fraction:
    """The chance that the target dies of so many attacks, which may each land in these ways."""
    house, body, undead = hit.house, hit.target.body, hit.target.undead
    by_harm: dict[Harm, list[Fraction]] = defaultdict(lambda: [Fraction(0)] * 2)
    for (harm, critical), chance in landings.items():
        if chance:
            by_harm[harm.under(house)][critical] += chance
    if times <= house.spare_lives or not by_harm:
        return Fraction(0)
    if times > 1:
        only_head = undead and house.headshots
        return _Volley(rules, by_harm, times, only_head).kills(body, house.spare_lives)
    kills = Fraction(0)
    for harm, (plain, crit) in by_harm.items():
        kills += (plain + crit) * deadliness(rules, harm, crit / (plain + crit), body, undead)
    return kills


def deadliness(
    rules: Rules, harm: Harm, critical: Fraction | bool, body: Mapping[Location, Part], undead: bool
) -> Fraction:
    """The chance that a hit kills, given the chance that it is critical."""
    undead = undead and harm.headshots
    standing = {
        location: (body[location].left, body[location].armour) for location in vitals(undead)
    }

    def count(meter: Meter) -> Odds[bool]:
        tally = _Tally(rules, harm, standing, meter)
        shares = {False: 1 - critical, True: critical}
        lives = sum((p * tally.survival(kind) for kind, p in shares.items() if p), Fraction(0))
        return {True: 1 - lives}

    def play(referee: Referee) -> bool:
        struck = {location: copy(part) for location, part in body.items()}
        is_critical = referee.roll(critical.denominator, "critical", 0) <= critical.numerator
        inflict(rules, harm, is_critical, struck, referee, 0)
        return is_dead(struck, undead)

    key = id(rules), harm, critical, *standing.items()
    return counted_or_sampled(count, play, key).get(True, Fraction(0))


class _Tally:
    """Counts the ways to live through one hit. The cost grows with the square of the rounds."""

    def __init__(
        self, rules: Rules, harm: Harm, vital: Mapping[Location, _Standing], meter: Meter
    ) -> None:
        self._rules, self._harm, self._vital, self._meter = rules, harm, vital, meter
        self._counts = _hit_counts(harm)
        self._later = max(self._counts) - 1
        self._lasting = cache(self._count_lasting)
        self._locations = [harm.lands_on(each) for each in rules.locations]

    def survival(self, critical: bool) -> Fraction:
        harm, locations, vital = self._harm, self._locations, self._vital
        opening = harm.damage + dice(self._rules.critical_damage) if critical else harm.damage
        firsts = Counter(
            location if location in vital else None
            for location in ([harm.lands_on(harm.called)] if harm.called else locations)
        )
        by_first = [(weight, self._survivals(first, critical)) for first, weight in firsts.items()]
        # Every term is brought over the denominator of the greatest number of hits.
        each, lives = len(locations) * prod(harm.damage.sides), 0
        for count, count_ways in self._counts.items():
            ways = sum(weight * survived[count - 1] for weight, survived in by_first)
            lives += count_ways * ways * each ** (self._later + 1 - count)
        whole = sum(self._counts.values()) * firsts.total() * prod(opening.sides)
        return Fraction(lives, whole * each**self._later)

    def _survivals(self, first: Location | None, critical: bool) -> list[int]:
        """The ways to live through a first hit here and each number of later ones anywhere."""
        faces, usual = Counter(self._locations), _totals(self._harm.damage)
        extra = dice(self._rules.critical_damage) if critical else Dice()
        harmless = faces.total() - sum(faces[location] for location in self._vital)
        each = sum(usual.values())
        opening = 1 if first else each * prod(extra.sides)
        ways = [(harmless * each) ** n * opening for n in range(self._later + 1)]
        for location, standing in self._vital.items():
            alone = self._lasting(standing, location == first, critical and location == first)
            weighted = [w * faces[location] ** n for n, w in enumerate(alone)]
            ways = _interleaved(ways, weighted, self._meter)
        return ways

    def _count_lasting(self, start: _Standing, opened: bool, critical: bool) -> list[int]:
        """The ways that one location outlasts 0, 1, 2... hits, after a first if `opened`."""
        hits = (int(critical),) * opened
        most = {False: self._later + opened - critical, True: int(critical)}
        location = _Location(self._rules, [self._harm], start, most, self._meter)
        return [location.ways(hits + (0,) * later) for later in range(self._later + 1)]


class _Location:
    """Counts the ways that one location outlasts its hits.

    For each value of armour, one long number holds the ways to have taken each amount of
    damage, a digit to each. A wound shifts it, and the digits that a mask cuts off are dead.
    """

    def __init__(
        self,
        rules: Rules,
        harms: list[Harm],
        start: _Standing,
        most: Mapping[bool, int],
        meter: Meter,
    ) -> None:
        """It takes at `most` so many hits that are critical, and so many that aren't."""
        self._rules, self._harms, self._meter, self._left = rules, harms, meter, start[0]
        self._extra = dice(rules.critical_damage)
        sides = max(prod(harm.damage.sides) for harm in harms)
        whole = sides ** sum(most.values()) * prod(self._extra.sides) ** most[True]
        self._digit = (whole + 1).bit_length()
        self._nines: int = (1 << self._digit) - 1
        self._alive = (1 << self._digit * max(0, self._left)) - 1
        self._taken: dict[_Hits, _Ways] = {(): {start[1]: 1}}
        self._survivable, self._damage = cache(self._count_survivable), cache(self._count_damage)
        self.chance = cache(self._chance)

    def ways(self, hits: _Hits) -> int:
        packed = sum(self._after(hits).values())
        self._meter.spend(packed.bit_length() * self._digit // _BITS_MULTIPLIED)
        # The remainder is the sum of the digits, as in casting out nines.
        return packed % self._nines

    def _chance(self, hits: _Hits) -> Fraction:
        return Fraction(self.ways(hits), prod(sum(self._damage(hit).values()) for hit in hits))

    def _after(self, hits: _Hits) -> _Ways:
        if hits not in self._taken:
            standing: dict[int, int] = defaultdict(int)
            for value, taken in self._after(hits[:-1]).items():
                wounds, digit = self._survivable(value, hits[-1]), self._digit
                bits = taken.bit_length() + digit * max(wounds, default=(0, 0))[0]
                self._meter.spend(len(wounds) * (_BITS_ADDED + bits) // _BITS_ADDED)
                for (through, worn), ways in wounds.items():
                    standing[worn] += taken * ways << digit * through
            alive = ((value, taken & self._alive) for value, taken in standing.items())
            self._taken[hits] = {value: taken for value, taken in alive if taken}
        return self._taken[hits]

    def _count_damage(self, hit: int) -> _Ways:
        usual, extra = _totals(self._harms[hit // 2].damage), _totals(self._extra)
        if not hit % 2:
            return usual
        self._meter.spend(len(usual) * len(extra) // 2)
        return _sums(usual, extra)

    def _count_survivable(self, armour: int, hit: int) -> Counter[tuple[int, int]]:
        """The ways for each pair of damage through and armour left, short of certain death."""
        harm, damage, wounds = self._harms[hit // 2], self._damage(hit), Counter[tuple[int, int]]()
        self._meter.spend(2 * len(damage))
        for rolled, ways in damage.items():
            wound = pierce(harm, bool(hit % 2), rolled, armour, self._rules.armour_wear)
            if wound[0] < self._left:
                wounds[wound] += ways
        return wounds


class _Volley:
    """One attack that is made several times. Each harm has its chances, plain and critical."""

    def __init__(
        self, rules: Rules, harms: Mapping[Harm, list[Fraction]], times: int, only_head: bool
    ) -> None:
        self._rules, self._harms, self._times, self._only_head = rules, harms, times, only_head

    def kills(self, body: Mapping[Location, Part], spare_lives: int) -> Fraction:
        vital = [body[location] for location in vitals(self._only_head)]
        landings = {(h, bool(n)): p for h, pair in self._harms.items() for n, p in enumerate(pair)}
        ways, whole = _in_ways(landings)

        def count(meter: Meter) -> Odds[bool]:
            if spare_lives and any(part.armour for part in vital):
                # Worn armour passes from one life to the next, which this count can't follow.
                meter.spend(maxsize)
            deaths = self._deaths([(part.left, part.armour) for part in vital], meter)
            again = self._deaths([(part.full, 0) for part in vital], meter) if spare_lives else []
            for _ in range(spare_lives):
                deaths = [
                    sum((deaths[k] * again[n - k - 1] for k in range(n)), Fraction(0))
                    for n in range(self._times)
                ]
            return {True: sum(deaths, Fraction(0))}

        def play(referee: Referee) -> bool:
            struck, kills = {location: copy(part) for location, part in body.items()}, 0
            for _ in range(self._times):
                face, tops = referee.roll(whole, "to hit", 0), accumulate(ways.values())
                if landing := next(
                    (k for k, top in zip(ways, tops, strict=True) if face <= top), None
                ):
                    inflict(self._rules, *landing, struck, referee, 0)
                    if is_dead(struck, self._only_head):
                        kills += 1
                        restore(struck)
            return kills > spare_lives

        key = id(self._rules), self._times, spare_lives, *landings.items(), *map(astuple, vital)
        return counted_or_sampled(count, play, key).get(True, Fraction(0))

    def _deaths(self, standing: list[_Standing], meter: Meter) -> list[Fraction]:
        """The chance that the first death comes with each of the attacks."""
        hits = max(max(_hit_counts(harm)) for harm in self._harms)
        most = {False: (hits - 1) * self._times, True: self._times}
        head, *torso = [_Location(self._rules, [*self._harms], s, most, meter) for s in standing]
        lasts = (head.chance, torso[0].chance if torso else lambda _: Fraction(1))
        once, whole = self._once(lasts, meter)
        so_far: dict[tuple[_Hits, _Hits], int] = {((), ()): 1}
        lives = [Fraction(1)]
        for made in range(1, self._times + 1):
            meter.spend(2 * len(so_far) * len(once))
            onward: dict[tuple[_Hits, _Hits], int] = defaultdict(int)
            for (heads, torsos), ways in so_far.items():
                for (more_heads, more_torsos), more_ways in once.items():
                    onward[heads + more_heads, torsos + more_torsos] += ways * more_ways
            by_head, head_ways = _in_ways({h: lasts[0](h) for h in {h for h, _ in onward}})
            by_torso, torso_ways = _in_ways({t: lasts[1](t) for t in {t for _, t in onward}})
            so_far = {(h, t): n for (h, t), n in onward.items() if by_head[h] and by_torso[t]}
            living = sum(n * by_head[h] * by_torso[t] for (h, t), n in so_far.items())
            lives.append(Fraction(living, whole**made * head_ways * torso_ways))
        return [before - after for before, after in pairwise(lives)]

    def _once(
        self, lasts: tuple[Callable[[_Hits], Fraction], ...], meter: Meter
    ) -> tuple[dict[tuple[_Hits, _Hits], int], int]:
        """The ways for one attack to hit the head and the torso, short of certain death."""
        odds: dict[tuple[_Hits, _Hits], Fraction] = defaultdict(Fraction)
        odds[(), ()] = Fraction(1) - sum(plain + crit for plain, crit in self._harms.values())
        for number, (harm, chances) in enumerate(self._harms.items()):
            counts, anywhere = _hit_counts(harm), self._places(harm, self._rules.locations)
            places = self._places(harm, [harm.called]) if harm.called else anywhere
            opening, whole = _in_ways(dict(enumerate(chances, 2 * number)))
            hits = Counter[tuple[_Hits, _Hits]]()
            for hit, ways in opening.items():
                hits += _struck({((), ()): ways}, places, hit, lasts)
            # Every term is brought over the denominator of the greatest number of hits.
            totals, last = Counter[tuple[_Hits, _Hits]](), max(counts)
            for count in range(1, last + 1):
                meter.spend(10 * len(hits))
                weight = counts.get(count, 0) * anywhere.total() ** (last - count)
                totals.update({each: weight * ways for each, ways in hits.items()})
                hits = _struck(hits, anywhere, 2 * number, lasts) if count < last else hits
            whole *= sum(counts.values()) * places.total() * anywhere.total() ** (last - 1)
            for each, ways in totals.items():
                odds[each] += Fraction(ways, whole)
        return _in_ways(odds)

    def _places(self, harm: Harm, faces: Iterable[Location]) -> Counter[Location | None]:
        vital = vitals(self._only_head)
        return Counter(each if each in vital else None for each in map(harm.lands_on, faces))


def _struck(
    before: Mapping[tuple[_Hits, _Hits], int],
    places: Counter[Location | None],
    hit: int,
    lasts: tuple[Callable[[_Hits], Fraction], ...],
) -> Counter[tuple[_Hits, _Hits]]:
    """The hits on the head and the torso after one more, less those that nobody lives through."""
    after = Counter[tuple[_Hits, _Hits]]()
    for (head, torso), ways in before.items():
        after[head, torso] += ways * places[None]
        if places["head"] and lasts[0](more := (*head, hit)):
            after[more, torso] += ways * places["head"]
        if places["torso"] and lasts[1](more := (*torso, hit)):
            after[head, more] += ways * places["torso"]
    return +after


def _in_ways(chances: Mapping[K, Fraction]) -> tuple[dict[K, int], int]:
    """Chances as whole numbers, and what they are out of."""
    whole = lcm(*(each.denominator for each in chances.values()))
    return {k: p.numerator * (whole // p.denominator) for k, p in chances.items()}, whole


@lru_cache(256)
def _totals(formula: Dice) -> _Ways:
    ways = Counter({formula.bonus: 1})
    for sides in formula.sides:
        ways = _sums(ways, dict.fromkeys(range(1, sides + 1), 1))
    floored = Counter[int]()
    for rolled, count in ways.items():
        floored[max(0, rolled)] += count
    return floored


def _sums(one: _Ways, other: _Ways) -> Counter[int]:
    ways = Counter[int]()
    for a, a_ways in one.items():
        for b, b_ways in other.items():
            ways[a + b] += a_ways * b_ways
    return ways


@lru_cache(256)
def _hit_counts(harm: Harm) -> _Ways:
    """The ways for each number of locations to be hit."""
    landing = Counter[int]()
    for rolled, ways in _totals(harm.landing).items():
        landing[landed(harm, rolled)] += ways
    counts, spread, one_round = Counter[int](), Counter({0: 1}), _totals(Dice((harm.spread,)))
    for rounds in range(1, (most := max(landing)) + 1):
        spread = _sums(spread, one_round)
        if weight := landing[rounds] * harm.spread ** (most - rounds):
            counts.update({count: weight * ways for count, ways in spread.items()})
    return counts


def _interleaved(one: list[int], other: list[int], meter: Meter) -> list[int]:
    """The ways for each number of hits, when each hit may go to either of two places."""
    possible = [(k, ways) for k, ways in enumerate(other) if ways]
    bits = max(one).bit_length() * max(other).bit_length() // 4
    # A binomial coefficient takes longer the more hits there are.
    each = 1 + len(one) // 64 + bits // _BITS_MULTIPLIED
    meter.spend(len(one) * len(possible) * each)
    return [
        sum(comb(n, k) * one[n - k] * ways for k, ways in possible if k <= n)
        for n in range(len(one))
    ]
