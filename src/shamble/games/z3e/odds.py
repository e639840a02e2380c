"""Exact odds of an attack action, from the code that resolves it."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.core.effort import AT_A_TABLE, budget
from shamble.core.errors import InputError
from shamble.core.names import counted, look_up
from shamble.core.odds import AttackOdds, odds_after
from shamble.core.options import option
from shamble.core.referee import Referee
from shamble.games.z3e.attacks import Attack, attack_on, infects, longest_reach, wound
from shamble.games.z3e.rolls import Wound, roll_open
from shamble.games.z3e.rules import SURVIVOR, ZOMBIE, Rules
from shamble.games.z3e.state import Figure

# The worst wound so far, and whether any has infected.
_Harm: TypeAlias = tuple[Wound, bool]

# It has no points to spend, and so is asked nothing.
_NOBODY = Figure(id=0, side="party", kind=SURVIVOR, cell=0)

_NAMES = {
    Wound.KILLED: "kill",
    Wound.INJURED: "injure",
    Wound.STAGGERED: "stagger",
    Wound.ALIGHT: "burn",
    Wound.UNHARMED: "shrug",
    Wound.MISSED: "miss",
}


# The answer is kept, so it must not depend on what is left of the first asker's budget.
@lru_cache(1024)
@budget(AT_A_TABLE)
def chances(attack: Attack, times: int) -> dict[str, Fraction]:
    """The chance of each worst result of so many attacks on one target, with no points spent."""

    def one_more(harm: _Harm, referee: Referee) -> _Harm:
        worst, infected = harm
        if worst is Wound.KILLED or not roll_open(referee, attack.to_hit, _NOBODY):
            return harm
        result = wound(attack, _NOBODY, _NOBODY, referee)
        return max(worst, result), bool(infects(attack, result, _NOBODY, referee)) or infected

    named: dict[str, Fraction] = defaultdict(Fraction)
    named.update(dict.fromkeys(("kill", "injure", "stagger", "miss"), Fraction(0)))
    for (worst, infected), chance in odds_after(times, one_more, (Wound.MISSED, False)).items():
        named[_NAMES[worst]] += chance
        if infected and worst is not Wound.KILLED:
            named["infect"] += chance
    return {**named, "hit": 1 - named["miss"]}


def working(attack: Attack) -> list[str]:
    effect = {
        "wound": attack.damage.working(),
        "stagger": "A hit staggers" if attack.staggers else "It can't be staggered",
        "burn": "A hit sets it alight, and it can't move",
    }
    return [attack.to_hit.working(), effect[attack.weapon.effect]]


class Query(Struct, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    range: Annotated[int, option("Hexes to the target.", "author", 1, 400)] = 1
    to_hit: Annotated[int | None, option("The attacker's to-hit (3).", "author")] = None
    specialised: Annotated[bool, option("The attacker is specialised in it.", "author")] = False
    injuries: Annotated[int, option("The attacker's injuries.", "author", 0, 99)] = 0


def odds(rules: Rules, query: Query) -> AttackOdds:
    """A survivor's attacks on one zombie; or, with a weapon that infects, the other way about."""
    name = look_up(query.weapon, rules.weapons, "weapon", ("weapon",))
    weapon = rules.weapons[name]
    if (reach := longest_reach(rules, weapon)) and query.range > reach:
        raise InputError(f"the {name} reaches only {counted(reach, 'hex', 'hexes')}", ("range",))
    by, on = (ZOMBIE, SURVIVOR) if weapon.infects else (SURVIVOR, ZOMBIE)
    if query.to_hit is not None:
        if not 0 <= query.to_hit <= 12:
            raise InputError(f"must be from 0 to 12, not {query.to_hit}", ("to_hit",))
        rules = replace(
            rules, kinds=rules.kinds | {by: replace(rules.kinds[by], to_hit=query.to_hit)}
        )
    skills = (weapon.kind,) if query.specialised else ()
    attack = attack_on(rules, by, skills, query.injuries, name, on, 0, query.range, pressing=False)
    title = (
        f"{name.capitalize()}: {counted(weapon.attacks, 'attack')} on one {on} "
        f"at {counted(query.range, 'hex', 'hexes')}"
    )
    return AttackOdds(title, working(attack), chances(attack, weapon.attacks))
