"""The dice of a hit, as the log shows them: how much landed, and then each wound in turn."""

from collections import defaultdict, deque

from msgspec.structs import replace

from shamble.games.czft.attacks import Wound, landed
from shamble.games.czft.dice import dice
from shamble.games.czft.events import Wounded
from shamble.games.czft.rules import Rules
from shamble.kit.showing import Die


def wound_dice(rules: Rules, event: Wounded) -> list[Die]:
    harm, ours = event.harm, event.hit.attacker.seat is not None
    rolled = defaultdict[str, deque[Die]](deque)
    for purpose, sides, face in event.rolls:
        rolled[purpose].append(Die(sides, face, purpose, "", str(face), ours, good=True))

    def take(purpose: str, count: int) -> list[Die]:
        return [rolled[purpose].popleft() for _ in range(count)]

    landing, spread = list(rolled["rounds landing"]), list(rolled["locations hit"])
    count = landed(harm, sum(die.face for die in landing))
    shown = _read(landing, f"{count} of {harm.rounds}", _sum(landing))
    shown += _read(spread, str(len(event.wounds)), _sum(spread))
    for number, wound in enumerate(event.wounds):
        if number or not harm.called:
            [die] = take("location", 1)
            is_turned = rules.locations[die.face - 1] != wound.location
            shown += _read([die], wound.location, "Headshots don't count" if is_turned else "")
        damage, bonus = take("damage", len(harm.damage.sides)), harm.damage.bonus
        if wound.critical:
            extra = dice(rules.critical_damage)
            damage += take("critical damage", len(extra.sides))
            bonus += extra.bonus
        result = f"{wound.through or 'nothing'} to the {wound.location}"
        shown += _read(damage, result, _damage_sum(damage, bonus, wound))
    return shown


def _read(group: list[Die], result: str, working: str) -> list[Die]:
    """The last of a group of dice says what they all came to."""
    return group[:-1] + [replace(die, result=result, working=working) for die in group[-1:]]


def _sum(group: list[Die]) -> str:
    return " + ".join(str(die.face) for die in group) if group[1:] else ""


def _damage_sum(group: list[Die], bonus: int, wound: Wound) -> str:
    """Such as "Rolled 4 + 3, plus 6: 13. Armour stops 5"."""
    faces = " + ".join(str(die.face) for die in group)
    added = f", {'plus' if bonus > 0 else 'minus'} {abs(bonus)}" if bonus else ""
    text = f"Rolled {faces}{added}: {wound.rolled}"
    stopped = wound.rolled - wound.through
    return f"{text}. Armour stops {stopped}" if stopped else text
