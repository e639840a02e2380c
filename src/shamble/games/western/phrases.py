"""The game's stock wording."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from shamble.core.names import counted, listed
from shamble.core.views import Die
from shamble.engine.attacks import Attempt, working
from shamble.engine.inventions.odds import notes
from shamble.games.western.bodies import LOCATIONS, Victim, by_points, legless, locate, stamina
from shamble.games.western.events import Blow
from shamble.games.western.rules import HitRules, Rules
from shamble.games.western.state import Figure

_ATTACKS: dict[Blow, str] = {
    "shot": "{who} shoots {other} {where}.",
    "blow-through": "The bullet blows through, and hits {other} {where}.",
    "dynamite": "The blast hits {other} {where}.",
    "claws": "{who} claws {other} {where}.",
    "spit": "{who} hits {other} from afar, {where}.",
    "lunge": "{who} lunges at {other}, who is hit {where} and knocked down.",
}
_ATTACKS_WITH_NO_DICE: dict[Blow, str] = {
    "claws": "{who} paws at {other}, and does no harm.",
    "spit": "{who} hits {other} from afar, and does no harm.",
    "lunge": "{who} lunges at {other}, who is knocked down.",
}
_TIMES = {1: "once", 2: "twice", 3: "three times", 4: "four times", 5: "five times", 6: "six times"}


def hit_table(rules: HitRules, sides: int, headshots: bool = True) -> str:
    """As in "1-2 legs, 3 arms, 4-5 torso, 6 head"."""
    entries = []
    for location, run in groupby(range(1, sides + 1), partial(locate, rules, headshots=headshots)):
        first, *rest = run
        entries.append(f"{first}-{rest[-1]} {location}" if rest else f"{first} {location}")
    return ", ".join(entries)


def loose_die(rules: HitRules, purpose: str, sides: int, face: int, headshots: bool = True) -> Die:
    """One of the party's dice, before it lands on anybody."""
    location, table = locate(rules, face, headshots), hit_table(rules, sides, headshots)
    return Die(sides, face, purpose, table, location, True, location == "head")


def working_of(attack: Attempt[Figure]) -> list[str]:
    """What the GM and any inventions do to it."""
    dice = working(attack.modifiers + attack.house.damage, based=False)
    return [f"Dice: {dice}", *notes(attack)] if dice else notes(attack)


def attack(blow: Blow, who: str, other: str, where: str) -> str:
    """A sentence on an attack. `where` is its `landings`."""
    sentences = _ATTACKS if where else _ATTACKS_WITH_NO_DICE
    return sentences[blow].format(who=who, other=other, where=where)


def landings(rules: HitRules, faces: Sequence[int], victim: Victim) -> str:
    """As in "twice in the legs and once in the head", or nothing if no dice were rolled."""
    if not faces:
        return ""
    if by_points(rules, victim.living):
        return f"for {counted(sum(faces), 'point')}"
    counts = Counter(locate(rules, face, victim.headshots) for face in faces)
    places = [each for each in LOCATIONS if counts[each]]
    if len(places) == len(faces):
        return "in " + listed(f"the {each}" for each in places)
    return listed(f"{_times(counts[each])} in the {each}" for each in places)


def _times(count: int) -> str:
    return _TIMES.get(count, f"{count} times")


def aftermath(rules: Rules, figure: Figure, was: Victim) -> str:
    """A sentence on what an attack has changed, or nothing."""
    body, before, now = figure.body, was.body, figure.as_victim(rules)
    if body.dead:
        return f"{figure.name} is dead!" if figure.living else "It drops for good!"
    if now == was:
        return "" if figure.living else "It hardly notices."
    lamed, maimed = body.legs > before.legs, body.arms and not before.arms
    if not (figure.living or lamed or maimed):
        if now.spare_lives < was.spare_lives:
            return "That would have finished any other."
        return f"It now has {counted(body.damage, 'wound')}, and {rules.fatal_wounds} are a kill."
    if not figure.living:
        legs = "legless" if legless(rules, body) else "limping"
        return f"It is left {listed(_that_apply((legs, lamed), ('maimed', maimed)))}."
    if by_points(rules, living=True):
        return f"{figure.name} has {counted(stamina(rules) - body.damage, 'hit point')} left."
    harms = _that_apply(
        (counted(body.damage, "wound"), body.damage > before.damage),
        (counted(body.legs, "leg hit"), lamed),
        ("an arm hit", maimed),
    )
    return f"{figure.name} now has {listed(harms)}."


def condition(rules: Rules, figure: Figure) -> str:
    body, victim = figure.body, figure.as_victim(rules)
    spare = counted(victim.spare_lives, "more head hit" if victim.headshots else "more kill")
    damage = counted(body.damage, "wound")
    if by_points(rules, figure.living):
        damage = f"{counted(body.damage, 'hit point')} lost"
    legs = "can't walk" if legless(rules, body) else "limping"
    harms = _that_apply(
        (damage, body.damage),
        (counted(body.legs, "leg hit") if figure.living else legs, body.legs),
        ("hit in the arm" if figure.living else "maimed", body.arms),
        ("prone", figure.prone),
        (f"shrugs off {spare}", victim.spare_lives),
    )
    return ", ".join(harms).capitalize() or "Unhurt"


def _that_apply(*notes: tuple[str, object]) -> list[str]:
    return [note for note, applies in notes if applies]
