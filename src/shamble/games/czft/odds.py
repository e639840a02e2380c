"""`shamble odds czft`: one shot, burst, blow or grenade at a standing figure."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

from msgspec.structs import replace

from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack, Harm, Result
from shamble.games.czft.chances import falls, hit_chance, kill_chance, result_odds, total_odds
from shamble.games.czft.characters import body_for, strength_bonus, throwing_range
from shamble.games.czft.dice import dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.senses import hindrances
from shamble.games.czft.state import CON, DEX, LOCATIONS, Figure, Profile
from shamble.games.czft.tables import Location, Score, Weapon
from shamble.games.czft.terrain import metres_to, points
from shamble.games.czft.wording import effect, summed, titled
from shamble.kit import AttackOdds, Modifier, look_up, option
from shamble.kit.attacks import (
    AttackQuery,
    Attempt,
    Engagement,
    expected,
    notes,
    rulebook,
    variants,
)
from shamble.kit.engine import Side
from shamble.kit.reading import InputError
from shamble.kit.showing import counted, listed, with_article

_ORDINARY = 13


class Query(AttackQuery, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    skill: Annotated[int, option("The attacker's skill.", "author", 0, 200)] = 50
    range: Annotated[float, option("Metres between the bases.", "author", 0, 2000)] = 0
    mode: Annotated[str, option("single, burst or auto.", "author")] = ""
    rounds: Annotated[int, option("Rounds of full auto.", "author", 1, 200)] = 10
    con: Annotated[Score | None, option("The target's CON (its race's mean).", "author")] = None
    armour: Annotated[
        str, option("What the target wears, such as helmet,light vest.", "author")
    ] = ""
    at: Annotated[str, option("A chosen location, such as head.", "author")] = ""
    modifier: Annotated[int, option("Any other modifiers, summed.", "author", -100, 100)] = 0
    zombie: Annotated[bool, option("Only a head wound stops the target.", "ruling")] = False
    moved: Annotated[bool, option("The attacker has walked.", "author")] = False
    cover: Annotated[int, option("Cover, from 1 (light) to 3 (heavy).", "author", 0, 3)] = 0


def odds(rules: Rules, query: Query) -> AttackOdds:
    name = look_up(query.weapon, rules.weapons, "weapon", ("weapon",))
    weapon, target = rules.weapons[name], _target(rules, query)
    mode = look_up(query.mode or weapon.modes[0], ("single", "burst", "auto"), "mode", ("mode",))
    if mode not in weapon.modes:
        raise InputError(f"the {name} has only {listed(weapon.modes)} fire", ("mode",))
    explosive = bool(weapon.calibre) and rules.calibres[weapon.calibre].kind == "blast"
    bare = Engagement(
        attacker=_stand_in(rules, "party", "", (_ORDINARY,) * 4, ()),
        target=target,
        weapon=name,
        manner="throw" if explosive else "shot" if weapon.calibre else "strike",
        range=query.range,
        cover=query.cover if weapon.calibre and not explosive else 0,
        moved=query.moved,
        first=mode != "auto",
    )
    posed, book = query.posed(rules, bare), rulebook(rules)
    if bar := book.bar_to_attacking(bare.attacker):
        raise InputError(bar, ("status",))
    made: Attempt[Figure] = posed
    if explosive:
        # A grenade is thrown at a place, so nothing about its target bears on the roll to hit.
        fields = {key: getattr(bare, key) for key in Attempt.__struct_fields__}
        made = book.adjusted(Attempt(**fields), query.moment)
    terms = [(weapon.skill, query.skill), ("other modifiers", query.modifier), *made.modifiers]
    if not weapon.calibre:
        attack = _blow(rules, weapon, query, [*terms, ("their DEX", -target.scores[DEX])])
    else:
        terms += [("shooter walked", rules.shooter_moved[0])] * query.moved
        attack = _shot(
            rules, name, mode, query, terms + hindrances(rules, made.attacker, made.cover)
        )
    if explosive:
        kill = _blast_kills(rules, bare, made, attack, query)
    else:
        kill = kill_chance(rules, posed, attack)
    hit, critical = hit_chance(made, attack.need), _critical_chance(made, attack)
    fired = counted(attack.harm.rounds, "round") if weapon.calibre else "one blow"
    worn, called = target.profile.armour, with_article(target.kind or "human")
    return AttackOdds(
        f"{titled(name)}: {fired} at {called} of CON {target.scores[CON]}"
        + (f", with {listed(worn)}" if worn else ""),
        [summed(attack.terms), effect(attack.harm, posed.house), *notes(posed)],
        {"kill": kill, "critical": critical, "hit": hit, "miss": 1 - hit},
    )


def _target(rules: Rules, query: Query) -> Figure:
    """A kind has its race's mean attributes and its role's armour, unless the query says."""
    side: Side = "zombie" if query.zombie else "hostile"
    kind, undead = "zombie" if query.zombie else "", query.zombie
    scores, worn = [_ORDINARY] * 4, tuple[str, ...]()
    if query.target:
        side, kind = query.victim(rules)
    if query.target and kind:
        role = rules.roles[kind]
        race, worn = rules.races[role.race], role.armour
        scores = [max(1, int(dice(each).mean)) for each in race.rolls]
        undead = undead or race.undead
    if pieces := [piece for piece in query.armour.split(",") if piece.strip()]:
        worn = tuple(look_up(piece, rules.armour, "armour", ("armour",)) for piece in pieces)
    scores[CON] = query.con or scores[CON]
    return replace(_stand_in(rules, side, kind, tuple(scores), worn), undead=undead)


def _stand_in(
    rules: Rules, side: Side, kind: str, scores: tuple[int, ...], worn: tuple[str, ...]
) -> Figure:
    profile = Profile(kind, "human", scores, {}, (), worn, (), 0, 0)
    body = body_for(rules, rules.hit_points, scores[CON], worn)
    return Figure(
        id=0, side=side, kind=kind, at=(0, 0), profile=profile, scores=scores, body=body, arms=[]
    )


def _critical_chance(attempt: Attempt[Figure], attack: Attack) -> Fraction:
    def results(made: Attempt[Figure]) -> Mapping[Result, Fraction]:
        need = attack.as_made(attempt, made).need
        return result_odds(need, attack.critical_on, bool(made.house.reroll))

    return expected(attempt, results)["critical"]


def _called(query: Query) -> Location | None:
    name = query.at and look_up(query.at, LOCATIONS, "location", ("at",))
    return next((location for location in LOCATIONS if location == name), None)


def _blow(rules: Rules, weapon: Weapon, query: Query, terms: list[Modifier]) -> Attack:
    """By someone of ordinary STR, at an aware target."""
    if query.range > rules.reach:
        raise InputError(f"a blow reaches {rules.reach} m", ("range",))
    damage = dice(weapon.damage) + strength_bonus(rules, rules.hit_points, _ORDINARY)
    return attacks.blow(rules, damage, terms, False, _called(query))


def _shot(rules: Rules, name: str, mode: str, query: Query, terms: list[Modifier]) -> Attack:
    weapon = rules.weapons[name]
    calibre = rules.calibres[weapon.calibre]
    thrown = "thrown" in weapon.traits
    ranges = attacks.thirds(throwing_range(rules, _ORDINARY)) if thrown else weapon.ranges
    if (band := attacks.band_of(ranges, query.range)) is None:
        raise InputError(f"the {name} reaches {ranges[-1]:g} m", ("range",))
    rounds = most = min(attacks.rounds_in(rules, weapon, mode), weapon.magazine)
    if mode == "auto" and (rounds := query.rounds) > most:
        raise InputError(f"the {name} fires at most {most} rounds in one action", ("rounds",))
    if calibre.kind != "blast":
        return attacks.shot(rules, weapon, calibre, band, mode, rounds, _called(query)).given(terms)
    if query.at:
        raise InputError("a blast can't be aimed at a location", ("at",))
    return attacks.lob(rules, weapon, calibre, band, terms)


def _blast_kills(
    rules: Rules, bare: Engagement[Figure], throw: Attempt[Figure], attack: Attack, query: Query
) -> Fraction:
    """Aimed at the target's feet, in the open."""
    weapon, kills = rules.weapons[bare.weapon], Fraction(0)
    for weight, made in variants(throw):
        hit = hit_chance(made, attack.as_made(throw, made).need)
        strays = [(metres, (1 - hit) * p) for metres, p in total_odds(dice(rules.scatter)).items()]
        landings: dict[tuple[Harm, bool], Fraction] = defaultdict(Fraction)
        for metres, chance in [(0, hit), *strays]:
            gap = metres_to((0, 0), (points(metres), 0))
            if (ring := attacks.band_of(rules.blast_rings, gap)) is not None:
                harm = attacks.blast(rules, weapon, rules.calibres[weapon.calibre], ring)
                landings[harm, False] += chance
        caught = rulebook(rules).adjusted(bare, query.moment, made.house.rules)
        kills += weight * falls(rules, caught, landings, made.times)
    return kills
