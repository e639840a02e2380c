"""The game's stock wording."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from shamble.board.geometry import Point
from shamble.core.names import counted, listed
from shamble.core.views import Die
from shamble.games.western.bodies import LOCATIONS, Body, by_points, legless, locate
from shamble.games.western.events import Deed, Manner
from shamble.games.western.rules import HitRules
from shamble.games.western.state import Figure

DEEDS: dict[Deed, str] = {
    "open": "{who} opens the door.",
    "shut": "{who} shuts the door.",
    "take": "{who} picks up the {0}.",
    "trade": "{who} drops the {1}, and picks up the {0}.",
    "swap": "{who} draws the {0}.",
    "stand": "{who} gets up.",
    "wait": "{who} waits.",
    "reload": "{who} starts to load {0} into the {1}.",
}
ATTACKS: dict[Manner, str] = {
    "shot": "{who} shoots {other}",
    "blow-through": "The bullet blows through into {other}",
    "dynamite": "The blast catches {other}",
    "claws": "{who} claws at {other}",
    "lunge": "{who} lunges, and knocks {other} down",
}


def hit_table(rules: HitRules, sides: int) -> str:
    """As in "1-2 legs, 3 arms, 4-5 torso, 6 head"."""
    entries = []
    for location, run in groupby(range(1, sides + 1), partial(locate, rules)):
        first, *rest = run
        entries.append(f"{first}-{rest[-1]} {location}" if rest else f"{first} {location}")
    return ", ".join(entries)


def loose_die(rules: HitRules, purpose: str, sides: int, face: int) -> Die:
    """One of the party's dice, before it lands on anybody."""
    location = locate(rules, face)
    return Die(sides, face, purpose, hit_table(rules, sides), location, True, location == "head")


def landings(rules: HitRules, faces: Sequence[int], living: bool) -> str:
    """Where an attack's dice hit, to follow the words for the attack."""
    if not faces:
        return ""
    if by_points(rules, living):
        return f" for {counted(sum(faces), 'point')}"
    counts = Counter(locate(rules, face) for face in faces)
    if len(faces) == 1:
        return f", in the {next(iter(counts))}"
    return ": " + listed(f"{counts[each]} in the {each}" for each in LOCATIONS if counts[each])


def aftermath(rules: HitRules, figure: Figure, before: Body) -> str:
    """A sentence on what an attack has changed, or nothing."""
    body = figure.body
    if body.dead:
        return f"{figure.name} is dead!" if figure.living else "It drops for good!"
    if figure.living:
        return f"{figure.name}: {condition(rules, figure).lower()}." if body != before else ""
    changes = []
    if body.legs > before.legs:
        changes.append("can't walk" if legless(rules, body) else "limps")
    if body.arms > before.arms:
        changes.append("is maimed")
    return f"It {listed(changes)}." if changes else ""


def condition(rules: HitRules, figure: Figure) -> str:
    body = figure.body
    damage = counted(body.damage, "wound")
    if by_points(rules, figure.living):
        damage = f"{counted(body.damage, 'hit point')} lost"
    legs = "can't walk" if legless(rules, body) else "limping"
    notes = (
        (damage, body.damage),
        (counted(body.legs, "leg hit") if figure.living else legs, body.legs),
        ("hit in the arm" if figure.living else "maimed", body.arms),
        ("prone", figure.prone),
    )
    return ", ".join(note for note, applies in notes if applies).capitalize() or "Unhurt"


def bearing(offset: Point) -> str:
    """As in "2 right, 1 up"."""
    across, down = offset
    parts = (across, "right" if across > 0 else "left"), (down, "down" if down > 0 else "up")
    return ", ".join(f"{abs(squares)} {way}" for squares, way in parts if squares)
