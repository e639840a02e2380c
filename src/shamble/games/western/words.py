"""What the rules tell the referee, and the words that it is put in."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Literal, TypeAlias

from msgspec.structs import replace

from shamble.games.western.rules import HitRules, Rules
from shamble.games.western.state import (
    LOCATIONS,
    Figure,
    Victim,
    by_points,
    legless,
    locate,
    stamina,
)
from shamble.games.western.world import World
from shamble.kit import Tone
from shamble.kit.attacks import Attempt, Engagement, notes, working
from shamble.kit.engine import ENEMIES, Event, Narrator
from shamble.kit.showing import Die, Landing, Report, capital, counted, listed

Blow: TypeAlias = Literal["shot", "blow-through", "dynamite", "claws", "lunge", "spit", "harm"]


class Landed(Event):
    engagement: Engagement[Figure]
    blow: Blow
    sides: int
    face: int


class Struck(Event):
    """Told once all of an attack's dice have taken effect, and before the dead are taken away."""

    engagement: Engagement[Figure]
    blow: Blow
    faces: Sequence[int]
    before: Victim


class Moaned(Event):
    """One of the GM's dice, in a figure's race to reload."""

    figure: Figure
    face: int
    matches: bool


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


def to_the_head(rules: HitRules, sides: int, headshots: bool = True) -> str:
    """As in "head on 6+". Every die hits somewhere, so this is the number that players want."""
    is_possible = locate(rules, sides, headshots) == "head"
    return f"head on {rules.head_from}+" if is_possible else "no head hit"


def loose_die(rules: HitRules, purpose: str, sides: int, face: int, headshots: bool = True) -> Die:
    """One of the party's dice, before it lands on anybody."""
    location, table = locate(rules, face, headshots), hit_table(rules, sides, headshots)
    return Die(sides, face, purpose, table, location, True, location == "head")


def working_of(attack: Attempt[Figure]) -> list[str]:
    """What the GM and any inventions do to it."""
    dice = working(attack.modifiers + attack.house.damage, based=False)
    return [f"Dice: {dice}", *notes(attack)] if dice else notes(attack)


def _landings(rules: HitRules, faces: Sequence[int], victim: Victim) -> str:
    """As in "twice in the legs and once in the head", or nothing if no dice were rolled."""
    if not faces:
        return ""
    if by_points(rules, victim.living):
        return f"for {counted(sum(faces), 'point')}"
    counts = Counter(locate(rules, face, victim.headshots) for face in faces)
    places = [each for each in LOCATIONS if counts[each]]
    if len(places) == len(faces):
        return "in " + listed(f"the {each}" for each in places)
    times = (_TIMES.get(counts[each], f"{counts[each]} times") for each in places)
    return listed(map("{} in the {}".format, times, places))


def _aftermath(rules: Rules, figure: Figure, was: Victim) -> str:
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


class WesternNarrator(Narrator[World, Figure]):
    def tell(self, event: Event) -> Report | None:
        match event:
            case Landed() if self.sees(event.engagement.target):
                return Report(die=self._die(event))
            case Struck() if self.sees(event.engagement.target):
                return self._struck(event)
            case Moaned(figure, face, matches) if self.sees(figure):
                return Report(die=self._moan_die(face, matches))
        return None

    def _moan_die(self, face: int, matches: bool) -> Die:
        rule, result = "URGH if it matches an earlier one", "URGH" if matches else "moan"
        return Die(self.world.rules.gm_sides, face, "The GM's die", rule, result, False, matches)

    def _die(self, event: Landed) -> Die:
        rules = self.world.rules
        attacker, target = event.engagement.attacker, event.engagement.target
        headshots = target.as_victim(rules).headshots
        die = loose_die(rules, capital(event.blow), event.sides, event.face, headshots)
        location = locate(rules, event.face, headshots)
        landing = Landing(target.id, "person" if target.living else "zombie", location)
        if by_points(rules, target.living):
            points = counted(event.face, "point")
            die = replace(die, working="The face comes off the hit points", result=points)
        # The rules that added dice would tell of an attacker who is out of sight.
        if (changes := event.engagement.house.damage) and event.blow != "blow-through":
            named = f"{die.working}. Dice: {working(changes, based=False)}"
            die = replace(die, working=named) if self.sees(attacker) else die
        ours = attacker.side in ("party", "friend")
        good = die.good and target.side in ENEMIES[attacker.side]
        return replace(die, ours=ours, good=good, landing=landing)

    def _struck(self, event: Struck) -> Report:
        rules = self.world.rules
        attacker = event.engagement.attacker
        target = event.engagement.target
        where, dead = _landings(rules, event.faces, event.before), target.body.dead
        words = (_ATTACKS if where else _ATTACKS_WITH_NO_DICE)[event.blow]
        blow = words.format(who=self.name(attacker), other=self.name(target), where=where)
        text = f"{blow} {_aftermath(rules, target, event.before)}".rstrip()
        tone: Tone = "bad" if target.side not in ENEMIES["party"] else "good" if dead else "plain"
        return self.says(text, tone, self.cue("fall" if dead else "hurt", target))
