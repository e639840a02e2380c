"""Exact odds of an attack action, from the code that resolves it."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, NamedTuple

from msgspec.structs import replace

from shamble.games.z3e.attacks import Attack, attacks_under, hits, longest_reach, wound
from shamble.games.z3e.infection import infects
from shamble.games.z3e.rolls import ALIGHT, INJURED, KILLED, MISSED, STAGGERED, UNHARMED, Wound
from shamble.games.z3e.rules import SURVIVOR, ZOMBIE, Rules
from shamble.games.z3e.state import Figure
from shamble.kit import AttackOdds, Referee, look_up, option
from shamble.kit.attacks import (
    AT_A_TABLE,
    UNADJUSTED,
    AttackQuery,
    Engagement,
    Moment,
    budget,
    expected,
    notes,
    odds_after,
    rulebook,
)
from shamble.kit.reading import InputError
from shamble.kit.showing import counted

# It has no points to spend, and so is asked nothing.
_NOBODY = Figure(id=0, side="party", kind=SURVIVOR, cell=0)

_NAMES = {
    KILLED: "kill",
    INJURED: "injure",
    STAGGERED: "stagger",
    ALIGHT: "burn",
    UNHARMED: "shrug",
    MISSED: "miss",
}
_NO_CHANCE = dict.fromkeys(("kill", "injure", "stagger", "miss"), Fraction(0))


class _Harm(NamedTuple):
    """What has been done to one figure so far."""

    worst: Wound = MISSED
    infected: bool = False
    lives_lost: int = 0
    injuries: int = 0
    """These are counted only for an attacker, whose later attacks they spoil."""


def chances(
    rules: Rules, engagement: Engagement[Figure], times: int, moment: Moment, pressing: bool = False
) -> dict[str, Fraction]:
    """The chance of each worst result of so many attacks on one target, with no points spent.

    "wound" is the chance that the target loses one of several lives, or its last.
    """

    numbers = attacks_under(rules).of

    def once_decided(made: Engagement[Figure]) -> dict[str, Fraction]:
        attack, attacks = numbers(made, pressing), times + made.times - 1
        if attacks == 1 or attack.weapon.blast < made.range:
            return _chances((attack,), (), attacks)
        # The attacker is inside the blast, and each injury that it does them spoils the rest.
        me = made.attacker
        hurt = [replace(me, injuries=me.injuries + more) for more in range(rules.injury_cap + 1)]
        own = replace(made, target=me, house=UNADJUSTED)
        own = rulebook(rules).adjusted(own, moment, made.house.rules)
        return _chances(
            tuple(numbers(replace(made, attacker=each), pressing) for each in hurt),
            tuple(numbers(replace(own, attacker=each)) for each in hurt),
            attacks,
        )

    return expected(engagement, once_decided)


# The answer is kept, so it must not depend on what is left of the first asker's budget.
@lru_cache(4096)
@budget(AT_A_TABLE)
def _chances(
    attacks: tuple[Attack, ...], on_self: tuple[Attack, ...], times: int
) -> dict[str, Fraction]:
    """The attacks, and their blasts on the attacker, are listed by the injuries that those do."""

    def one_more(so_far: tuple[_Harm, _Harm], referee: Referee) -> tuple[_Harm, _Harm]:
        theirs, own = so_far
        hurt = min(own.injuries, len(attacks) - 1)
        is_over = KILLED in (theirs.worst, own.worst)
        if is_over or not hits(attacks[hurt], _NOBODY, _NOBODY, referee):
            return so_far
        theirs = _after_a_hit(theirs, attacks[hurt], referee)
        return theirs, _after_a_hit(own, on_self[hurt], referee, counting=True) if on_self else own

    named: dict[str, Fraction] = defaultdict(Fraction, _NO_CHANCE)
    for (harm, _), chance in odds_after(times, one_more, (_Harm(), _Harm())).items():
        named[_NAMES[harm.worst]] += chance
        if harm.infected and harm.worst is not KILLED:
            named["infect"] += chance
        if attacks[0].spare_lives:
            named["wound"] += chance * bool(harm.lives_lost)
    return {**named, "hit": 1 - named["miss"]}


def _after_a_hit(harm: _Harm, attack: Attack, referee: Referee, counting: bool = False) -> _Harm:
    result = wound(attack, _NOBODY, _NOBODY, referee)
    if endures := result is KILLED and harm.lives_lost < attack.spare_lives:
        result = attack.glance
    return _Harm(
        max(harm.worst, result),
        bool(infects(attack, result, _NOBODY, referee)) or harm.infected,
        harm.lives_lost + endures,
        harm.injuries + (counting and result is INJURED),
    )


def working(attack: Attack) -> list[str]:
    effect = {
        "wound": attack.damage.working(),
        "stagger": "A hit staggers" if attack.staggers else "It can't be staggered",
        "burn": "A hit sets it alight, and it can't move",
    }
    return [attack.to_hit.working(), effect[attack.weapon.effect]]


class Query(AttackQuery, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    range: Annotated[int, option("Hexes to the target.", "author", 1, 400)] = 1
    to_hit: Annotated[int | None, option("The attacker's to-hit (3).", "author")] = None
    specialised: Annotated[bool, option("The attacker is specialised in it.", "author")] = False
    injuries: Annotated[int, option("The attacker's injuries.", "author", 0, 99)] = 0


def odds(rules: Rules, query: Query) -> AttackOdds:
    """A survivor's attacks on one target or, with a weapon that infects, a zombie's on a person."""
    name = look_up(query.weapon, rules.weapons, "weapon", ("weapon",))
    weapon = rules.weapons[name]
    if weapon.infects and not query.target:
        query = replace(query, target="party")
    side, on = query.victim(rules)
    by = ZOMBIE if weapon.infects and side != "zombie" else SURVIVOR
    if (reach := longest_reach(rules, rules.wielded(name, by))) and query.range > reach:
        raise InputError(f"the {name} reaches only {rules.vocabulary.span(reach)}", ("range",))
    if query.to_hit is not None:
        if not 0 <= query.to_hit <= 12:
            raise InputError(f"must be from 0 to 12, not {query.to_hit}", ("to_hit",))
        rules = replace(
            rules, kinds=rules.kinds | {by: replace(rules.kinds[by], to_hit=query.to_hit)}
        )
    attacker = Figure(id=0, side="zombie" if by == ZOMBIE else "party", kind=by, cell=0)
    attacker.injuries, attacker.picks = query.injuries, [weapon.kind] * query.specialised
    target = Figure(id=1, side=side, kind=on or SURVIVOR, cell=0)
    manner = "shot" if query.range > 1 == weapon.reach else weapon.manner
    bare = Engagement(
        attacker=attacker, target=target, weapon=name, manner=manner, range=query.range
    )
    posed = query.posed(rules, bare)
    title = (
        f"{name.capitalize()}: {counted(weapon.attacks, 'attack')} on one {target.kind} "
        f"at {rules.vocabulary.span(query.range)}"
    )
    if bar := rulebook(rules).bar_to_attacking(attacker):
        return AttackOdds(title, [bar], _NO_CHANCE | {"miss": Fraction(1), "hit": Fraction(0)})
    lines = [*working(attacks_under(rules).of(posed)), *notes(posed)]
    return AttackOdds(title, lines, chances(rules, posed, weapon.attacks, query.moment))
