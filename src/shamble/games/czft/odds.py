"""`shamble odds czft`: one shot, burst, blow or grenade at a standing human."""

from fractions import Fraction
from typing import Annotated

from msgspec import Struct

from shamble.core.errors import InputError
from shamble.core.names import counted, listed, look_up
from shamble.core.odds import AttackOdds
from shamble.core.options import option
from shamble.engine.attacks import Modifier
from shamble.games.czft import attacks
from shamble.games.czft.attacks import Attack
from shamble.games.czft.chances import deadliness, kill_chance, result_odds, total_odds
from shamble.games.czft.characters import body_for, strength_bonus, throwing_range
from shamble.games.czft.dice import dice
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import LOCATIONS, Part
from shamble.games.czft.tables import Location, Weapon
from shamble.games.czft.terrain import metres_to, points
from shamble.games.czft.wording import effect, summed, titled

_ORDINARY = 13


class Query(Struct, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    skill: Annotated[int, option("The attacker's skill.", "author", 0, 200)] = 50
    range: Annotated[float, option("Metres between the bases.", "author", 0, 2000)] = 0
    mode: Annotated[str, option("single, burst or auto.", "author")] = ""
    rounds: Annotated[int, option("Rounds of full auto.", "author", 1, 200)] = 10
    con: Annotated[int, option("The target's CON.", "author", 1, 40)] = _ORDINARY
    armour: Annotated[
        str, option("What the target wears, such as helmet,light vest.", "author")
    ] = ""
    at: Annotated[str, option("A chosen location, such as head.", "author")] = ""
    modifier: Annotated[int, option("Any other modifiers, summed.", "author", -100, 100)] = 0
    zombie: Annotated[bool, option("Only a head wound stops the target.", "ruling")] = False


def odds(rules: Rules, query: Query) -> AttackOdds:
    name = look_up(query.weapon, rules.weapons, "weapon", ("weapon",))
    weapon = rules.weapons[name]
    worn = [
        look_up(piece, rules.armour, "armour", ("armour",))
        for piece in query.armour.split(",")
        if piece.strip()
    ]
    body = body_for(rules, rules.hit_points, query.con, worn)
    mode = look_up(query.mode or weapon.modes[0], ("single", "burst", "auto"), "mode", ("mode",))
    if mode not in weapon.modes:
        raise InputError(f"the {name} has only {listed(weapon.modes)} fire", ("mode",))
    terms = [(weapon.skill, query.skill), ("other modifiers", query.modifier)]
    if not weapon.calibre:
        attack = _blow(rules, weapon, query, terms)
    else:
        attack = _shot(rules, name, mode, query, terms + attacks.murk(rules))
    chances = result_odds(attack)
    if weapon.calibre and rules.calibres[weapon.calibre].kind == "blast":
        kill, critical = _blast_kills(rules, weapon, 1 - chances["miss"], body, query), Fraction(0)
    else:
        kill, critical = kill_chance(rules, attack, body, query.zombie), chances["critical"]
    fired = counted(attack.harm.rounds, "round") if weapon.calibre else "one blow"
    target = f"a {'zombie' if query.zombie else 'human'} of CON {query.con}"
    return AttackOdds(
        f"{titled(name)}: {fired} at {target}{f', with {listed(worn)}' if worn else ''}",
        [summed(attack.terms), effect(attack.harm)],
        {"kill": kill, "critical": critical, "hit": 1 - chances["miss"], "miss": chances["miss"]},
    )


def _called(query: Query) -> Location | None:
    name = query.at and look_up(query.at, LOCATIONS, "location", ("at",))
    return next((location for location in LOCATIONS if location == name), None)


def _blow(rules: Rules, weapon: Weapon, query: Query, terms: list[Modifier]) -> Attack:
    """By someone of ordinary STR, at an aware target of ordinary DEX."""
    if query.range > rules.reach:
        raise InputError(f"a blow reaches {rules.reach} m", ("range",))
    damage = dice(weapon.damage) + strength_bonus(rules, rules.hit_points, _ORDINARY)
    return attacks.blow(rules, damage, [*terms, ("their DEX", -_ORDINARY)], False, _called(query))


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
    rules: Rules, weapon: Weapon, hit: Fraction, body: dict[Location, Part], query: Query
) -> Fraction:
    """Aimed at the target's feet, in the open."""

    def kills_from(metres: float) -> Fraction:
        gap = metres_to((0, 0), (points(metres), 0))
        if (ring := attacks.band_of(rules.blast_rings, gap)) is None:
            return Fraction(0)
        harm = attacks.blast(rules, weapon, rules.calibres[weapon.calibre], ring)
        return deadliness(rules, harm, False, body, query.zombie)

    strays = total_odds(dice(rules.scatter))
    astray = sum((chance * kills_from(metres) for metres, chance in strays.items()), Fraction(0))
    return hit * kills_from(0) + (1 - hit) * astray
