"""Exact odds, from the code that resolves an attack, and the previews that show them."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from operator import mul
from typing import Annotated, ClassVar

from msgspec.structs import replace

from shamble.games.western.attacks import in_line, shot_dice
from shamble.games.western.dynamite import blast_dice, blasts, share_dice
from shamble.games.western.rules import D6, DYNAMITE, ZOMBIE, HitRules, Rules
from shamble.games.western.scenario import weapon_named
from shamble.games.western.state import (
    Body,
    Carried,
    Figure,
    Victim,
    blows_through,
    hit,
    legless,
    stamina,
)
from shamble.games.western.words import hit_table, to_the_head, working_of
from shamble.games.western.world import World
from shamble.kit import AttackOdds, Preview, option, percent
from shamble.kit.attacks import AttackQuery, Attempt, Engagement, expected, rulebook, variants
from shamble.kit.engine import ENEMIES
from shamble.kit.grid import span
from shamble.kit.reading import InputError
from shamble.kit.showing import counted, listed

_USUAL_RANGE = 3
# The gun suggests no more bullets than give this chance of a kill.
GOOD_ENOUGH = 0.65


@lru_cache(64)
def _tallies(rules: HitRules, sides: int, reaching: int) -> Callable[[Victim, int], list[int]]:
    """For a victim and so many dice, the sum of `_reading` over every way that they can fall.

    Each die is rolled twice: it gets to the victim on so many faces, and then lands. All victims
    and all numbers of dice share the work, so that even a crowd's odds are exact.
    """

    @cache
    def after_a_die(victim: Victim) -> Counter[Victim]:
        ways = Counter({victim: (sides - reaching) * sides})
        for after in (hit(rules, victim, face) for face in range(1, sides + 1)):
            ways[_vitals(after) if victim.living or reaching < sides else after] += reaching
        return +ways

    @cache
    def tally(victim: Victim, dice: int) -> list[int]:
        if victim.body.dead or not dice:
            return [each * sides ** (2 * dice) for each in _reading(rules, victim)]
        ways = after_a_die(victim)
        onward = zip(*[tally(after, dice - 1) for after in ways], strict=True)
        return [sum(map(mul, ways.values(), each)) for each in onward]

    return tally


def _reading(rules: HitRules, victim: Victim) -> tuple[int, ...]:
    """The life that is left in it, and whether it is killed, stopped, slowed and maimed."""
    if (body := victim.body).dead:
        return 0, True, False, False, False
    full = stamina(rules) if victim.living else 1 if victim.headshots else rules.fatal_wounds
    life, stopped = full * victim.spare_lives + max(1, full - body.damage), legless(rules, body)
    return life, False, stopped, body.legs > 0 and not stopped, body.arms


def _vitals(victim: Victim) -> Victim:
    """Hits to the legs and arms never kill, so victims who differ only in those are one."""
    return replace(victim, body=Body(damage=victim.body.damage, dead=victim.body.dead))


@lru_cache(4096)
def chances(rules: HitRules, sides: int, dice: int, victim: Victim) -> dict[str, Fraction]:
    """What so many dice do. Only a zombie that isn't killed has any other result."""
    _, *ways = _tallies(rules, sides, sides)(victim, dice)
    kill, stop, slow, maim = (Fraction(each, sides ** (2 * dice)) for each in ways)
    if victim.living:
        return {"kill": kill}
    named = {"kill": kill, "stop": stop, "slow": slow, "maim": maim}
    if victim.spare_lives or not victim.headshots:
        struck = (_vitals(hit(rules, victim, face)) for face in range(1, sides + 1))
        named["wound"] = 1 - kill - Fraction([*struck].count(_vitals(victim)), sides) ** dice
    return named


@lru_cache(4096)
def share_taken(rules: HitRules, sides: int, dice: int, victim: Victim) -> float:
    """How much of its life the dice take, on average. For most zombies, the chance to kill."""
    whole: int = _reading(rules, victim)[0] * sides ** (2 * dice)
    return (whole - _tallies(rules, sides, sides)(victim, dice)[0]) / whole


def shot_odds(
    rules: Rules, shot: Engagement[Figure], bullets: int, behind: Figure | None = None
) -> dict[str, Fraction]:
    """Its `chances` and, if a zombie is directly `behind` the target, that of killing it too."""
    hits, sides = rules.hits(), rules.weapons[shot.weapon].sides
    target = shot.target.as_victim(rules)

    def of(shot: Engagement[Figure]) -> dict[str, Fraction]:
        named = chances(hits, sides, dice := shot_dice(rules, shot, bullets), target)
        if not (behind and rules.blow_through):
            return named
        through = sum(blows_through(hits, face, target.headshots) for face in range(1, sides + 1))
        kills = _tallies(hits, sides, through)(behind.as_victim(rules), dice)[1]
        return named | {"kill_behind": Fraction(kills, sides ** (2 * dice))}

    return expected(shot, of)


def label(world: World, shot: Engagement[Figure], bullets: int) -> str:
    """The chance of a kill or, on a zombie that is too sturdy for that, of a wound."""
    odds = shot_odds(world.rules, shot, bullets)
    if odds.get("wound") and not odds["kill"]:
        return f"wound {percent(odds['wound'])}"
    return percent(odds["kill"])


def kill_chance(world: World, figure: Figure, gun: Carried, bullets: int) -> float:
    """On the plainest of zombies, with no inventions."""
    dice = max(1, bullets - world.rules.arm_penalty * figure.body.arms)
    return share_taken(world.hits, world.gun(gun).sides, dice, Victim())


def bullets_to_fire(world: World, figure: Figure, gun: Carried) -> int:
    enough = (n for n in range(1, gun.loaded) if kill_chance(world, figure, gun, n) >= GOOD_ENOUGH)
    return next(enough, gun.loaded)


def best_volley(world: World, shot: Engagement[Figure], loaded: int) -> tuple[int, float]:
    """Under inventions, how many bullets to fire, and the share of its life that they take."""
    rules, sides = world.rules, world.rules.weapons[shot.weapon].sides
    victim, taken = shot.target.as_victim(rules), 0.0
    ways = [(float(p), each) for p, each in variants(shot)] if shot.house.undecided else [(1, shot)]
    for bullets in range(1, loaded + 1):
        dice = ((chance, shot_dice(rules, each, bullets)) for chance, each in ways)
        taken = sum(chance * share_taken(world.hits, sides, n, victim) for chance, n in dice)
        if taken >= GOOD_ENOUGH:
            return bullets, taken
    return loaded, taken


def preview(world: World, shot: Engagement[Figure], bullets: int) -> Preview:
    rules, figure, target, gun = world.rules, shot.attacker, shot.target, shot.attacker.guns[0]
    sides, dice = world.gun(gun).sides, shot_dice(rules, shot, bullets)
    beyond = in_line(world, figure, target) if rules.blow_through else []
    back = beyond[0] if beyond and not beyond[0].living else None
    odds = shot_odds(rules, shot, bullets, back)
    title = f"Kill {percent(odds['kill'])}"
    if "wound" in odds:
        title += f", wound {percent(odds['wound'])}"
    if not (target.living or legless(rules, target.body)):
        title += f", stop {percent(odds['stop'])}"
    away = f" at {span(world, world.distance(figure, target))}" if world.has_map else ""
    left = max(0, gun.loaded - bullets)
    lines = [
        f"{gun.name.capitalize()}: {dice}d{sides}{away}, leaving {left} loaded",
        hit_table(rules, sides, shot.house.headshots),
        *working_of(shot),
    ]
    if figure.body.arms and dice < bullets and not (shot.modifiers or shot.house.damage):
        lines.append(f"With an arm hit, {bullets} bullets roll {counted(dice, 'die', 'dice')}")
    if back:
        chance = percent(odds["kill_behind"])
        lines.append(f"Torso hits blow through: {chance} to kill the one behind")
    friends = [each.name for each in beyond if each.side not in ENEMIES[figure.side]]
    warning = f"A torso hit can blow through into {listed(friends)}!" if friends else ""
    return Preview(title, lines, warning, need=to_the_head(rules, sides, shot.house.headshots))


class Query(AttackQuery, kw_only=True):
    charted_by: ClassVar[str] = "dice"

    weapon: Annotated[str, option("The weapon.", "author")]
    dice: Annotated[int | None, option("How many dice (all that it holds).", "author")] = None
    range: Annotated[int | None, option("Squares to the target (3).", "ruling")] = None
    moved: Annotated[bool, option("The attacker has moved.", "ruling")] = False


def odds(rules: Rules, query: Query) -> AttackOdds:
    name, (side, kind) = weapon_named(query.weapon, rules, ("weapon",)), query.victim(rules)
    gun = rules.weapons.get(name)
    most, reach = (gun.holds, gun.range) if gun else (rules.dynamite_dice, rules.dynamite_range)
    dice = _up_to(most, query.dice, most, name, "dice")
    bare = Engagement(
        attacker=Figure(id=0, side="party", cell=0),
        target=Figure(id=1, side=side, kind=kind, cell=0),
        weapon=name,
        manner="shot" if gun else "throw",
        range=_up_to(reach, query.range, min(reach, _USUAL_RANGE), name, "range"),
        moved=query.moved,
    )
    attack = query.posed(rules, bare)
    working = [hit_table(rules, gun.sides if gun else D6, attack.house.headshots)]
    if bar := rulebook(rules).bar_to_attacking(bare.attacker):
        raise InputError(bar.replace("It", "the attacker", 1), ("status",))
    if gun:
        behind = Figure(id=2, side="zombie", kind=ZOMBIE, cell=0)
        named = shot_odds(rules, attack, dice, behind)
    else:
        named = _blast_odds(replace(rules, dynamite_dice=dice), query, bare)
    if "kill_behind" in named:
        working.append("A torso hit is rolled again on a zombie behind, if there is one")
    title = f"{name.capitalize()}: {counted(dice, 'die', 'dice')} on one {kind or side}"
    return AttackOdds(title, working + working_of(attack), named)


def _up_to(most: int, given: int | None, usual: int, weapon: str, flag: str) -> int:
    if given is not None and not 1 <= given <= most:
        raise InputError(f"must be from 1 to {most} for the {weapon}, not {given}", (flag,))
    return given or usual


def _blast_odds(rules: Rules, query: Query, bare: Engagement[Figure]) -> dict[str, Fraction]:
    """On a target that is alone in the blast."""
    book, victim = rulebook(rules), bare.target.as_victim(rules)

    def of(throw: Attempt[Figure]) -> dict[str, Fraction]:
        caught = book.adjusted(bare, query.moment, throw.house.rules)
        dice = share_dice(throw, caught, blast_dice(rules, throw))
        return chances(rules.hits(), D6, dice * blasts(throw), victim)

    throw = Attempt(
        attacker=bare.attacker, weapon=DYNAMITE, manner="throw", range=bare.range, moved=bare.moved
    )
    return expected(book.adjusted(throw, query.moment), of)
