"""Making characters, and the checks that they roll."""

from functools import cache

from shamble.games.z3e.rolls import D6, Check, check
from shamble.games.z3e.rules import ATTRIBUTES, DATA, WEAPON_KINDS, Rules
from shamble.games.z3e.scenario import Loadout, Recruit
from shamble.games.z3e.state import Carried, Figure, Gear, Grant
from shamble.kit import Referee
from shamble.kit.engine import one_of
from shamble.kit.reading import plain

TO_HIT, MEDICINE, LOCKPICKING = "to hit", "medicine", "lockpicking"
TRADES = ("mechanics", LOCKPICKING)
PICKS = (TO_HIT, MEDICINE, *WEAPON_KINDS, *TRADES, *ATTRIBUTES)

_BACKGROUNDS = ("office", "medical", "fighter", "service", "unusual")
_GRANTS: dict[str, Grant] = {"fighter": "weapon", "service": "trade", "unusual": "unusual"}


@cache
def _names() -> list[str]:
    return (DATA / "names.txt").read_text("utf-8").split()


def fresh_name(used: set[str], referee: Referee) -> str:
    names = [name for name in _names() if name not in used] or _names()
    return one_of(names, referee, "name")


def gear_from(kit: Loadout, rules: Rules) -> Gear:
    weapons = [Carried.issued(name, rules) for name in kit.weapons]
    return Gear(weapons, kit.spares, list(kit.items))


def create(figure: Figure, character: Recruit, rules: Rules, referee: Referee) -> None:
    """Make a living figure into this character, with the rolls that the variants call for."""
    figure.name = character.name
    figure.background = character.background
    figure.picks = list(character.picks)
    figure.skills = tuple(dict.fromkeys(map(plain, character.skills)))
    figure.points = max(0, rules.kinds[figure.kind].points - len(character.picks))
    figure.gear = gear_from(character, rules)
    figure.armour = character.armour
    if rules.rolled_attributes:
        for attribute in ATTRIBUTES:
            figure.rolled[attribute] = (referee.roll(D6, attribute, figure.id) - 1) // 2 - 1
    if rules.backgrounds:
        _roll_background(figure, referee)


def _roll_background(figure: Figure, referee: Referee) -> None:
    faces = [referee.roll(D6, "background", figure.id)]
    if faces == [D6]:
        faces = []
        while len(faces) < 2:
            if (face := referee.roll(D6, "background", figure.id)) != D6:
                faces.append(face)
    backgrounds = [_BACKGROUNDS[face - 1] for face in faces]
    figure.background = f"{' and '.join(dict.fromkeys(backgrounds)).capitalize()} background"
    if "medical" in backgrounds and not figure.skilled(MEDICINE):
        figure.granted.append(MEDICINE)
    figure.owed = [_GRANTS[each] for each in backgrounds if each in _GRANTS]


def score(rules: Rules, figure: Figure, attribute: str) -> int:
    base = rules.kinds[figure.kind].attributes
    return (
        base
        + figure.rolled.get(attribute, 0)
        + (attribute in figure.picks or attribute in figure.skills)
    )


def attribute_check(rules: Rules, figure: Figure, attribute: str) -> Check:
    name = attribute.upper()
    return check(f"{name} check", (name, score(rules, figure, attribute)), _injuries(rules, figure))


def skill_check(rules: Rules, figure: Figure, purpose: str, target: int) -> Check:
    return check(purpose, ("base", target), _injuries(rules, figure))


def _injuries(rules: Rules, figure: Figure) -> tuple[str, int]:
    return "injuries", -rules.penalty(figure.injuries)


def pick_name(pick: str) -> str:
    if pick in ATTRIBUTES:
        return f"+1 {pick.upper()}"
    return "+1 to-hit" if pick == TO_HIT else pick
