"""Exact odds of a soldier's fire, from the code that resolves it."""

from fractions import Fraction
from typing import Annotated

from shamble.games.skirmish.attacks import Attack, Result, attack_in, or_less, result_odds
from shamble.games.skirmish.rules import D10, Rules
from shamble.games.skirmish.state import Figure
from shamble.kit import AttackOdds, look_up, option
from shamble.kit.attacks import AttackQuery, Duel, Engagement, notes, rulebook
from shamble.kit.reading import InputError
from shamble.kit.showing import counted


class Query(AttackQuery, kw_only=True):
    weapon: Annotated[str, option("The weapon.", "author")]
    range: Annotated[float, option("Inches between the bases' edges.", "author", 0, 400)] = 6
    moved: Annotated[bool, option("It is a snap shot, after a move.", "author")] = False
    obscured: Annotated[bool, option("Low cover or a figure is in the way.", "author")] = False


def working(attack: Attack) -> list[str]:
    lines = [attack.working("to hit"), attack.working("damage")]
    if attack.headshot_on and attack.headshots:
        lines[1] += f", and a headshot ({or_less(attack.headshot_on)}) at once"
    if attack.reroll:
        lines.append("One die may be rolled again")
    return lines


def odds(rules: Rules, query: Query) -> AttackOdds:
    """All of a soldier's shots at one zombie, stopping if it falls."""
    name = look_up(query.weapon, rules.weapons, "weapon", ("weapon",))
    weapon, title = rules.weapons[name], rules.title_of(name)
    if not (shots := weapon.snap_shots if query.moved else weapon.shots):
        raise InputError(f"the {name} cannot fire after moving", ("moved",))
    side, kind = query.victim(rules)
    bare = Engagement(
        attacker=Figure(id=0, side="party", at=(0, 0)),
        target=Figure(id=1, side=side, kind=kind, at=(0, 0)),
        weapon=name,
        range=query.range,
        cover=query.obscured,
        moved=query.moved,
    )
    first = query.posed(rules, bare)
    duel = Duel(
        book=rulebook(rules),
        bare=bare,
        moment=query.moment,
        results=lambda shot: result_odds(attack_in(rules, shot)),
        miss=Result.MISS,
        hit=Result.HIT,
        lethality=Fraction(rules.kill_on, D10),
    )
    results = dict.fromkeys(Result, Fraction(0)) | duel.odds(shots)
    chances = {
        "kill": results[Result.KILL] + results[Result.HEADSHOT],
        "headshot": results[Result.HEADSHOT],
        "hit": 1 - results[Result.MISS],
        "miss": results[Result.MISS],
    }
    heading = f'{title}: {counted(shots, "shot")} at one {kind or side}, {query.range:g}" away'
    return AttackOdds(heading, [*working(attack_in(rules, first)), *notes(first)], chances)
