"""Attribute rolls, skill checks and first aid, and the conditions that hinder them."""

from shamble.games.czft.characters import modifier
from shamble.games.czft.dice import D100, dice
from shamble.games.czft.events import Checked, Treated
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import CON, DEX, INT, STR, Condition, Figure
from shamble.games.czft.tables import Location
from shamble.kit import Modifier, Referee
from shamble.kit.attacks import total
from shamble.kit.engine import Did

CONDITIONS = {
    "radiation": (STR, CON),
    "under water": (STR, CON),
    "poison": (STR, CON, DEX, INT),
    "poison (STR)": (STR,),
    "poison (CON)": (CON,),
    "poison (DEX)": (DEX,),
    "poison (INT)": (INT,),
}
HEALING_SKILLS = ("first aid", "medical")

POINTS_A_PIP = 5


def skill_term(figure: Figure, skill: str) -> Modifier:
    return skill, figure.profile.skills.get(skill, 0)


def skill_check(figure: Figure, terms: list[Modifier], purpose: str, referee: Referee) -> int:
    """The margin: 0 or more for a success."""
    face = referee.roll(D100, purpose, figure.id)
    referee.tell(Checked(figure, terms, face, purpose))
    return total(terms) - face


def attribute_shift(rules: Rules, score: int, difficulty: int, favour: int = 0) -> int:
    """What is added to the dice of an attribute roll. `favour` is in percentage points."""
    return difficulty - round(favour / POINTS_A_PIP) - modifier(rules, score)


def afflict(figure: Figure, name: str, amount: int, until: int) -> None:
    """Lower attributes until a round has ended, in place of any earlier dose.

    Hit points stay as they were.
    """
    others = tuple(each for each in figure.conditions if each.name != name)
    dose = Condition(name, CONDITIONS[name], amount, until)
    figure.conditions = (*others, dose) if amount else others
    rescore(figure)


def recover(figure: Figure, round: int, referee: Referee) -> None:
    """End the conditions that last no longer than this round."""
    ended = [each for each in figure.conditions if each.until <= round]
    figure.conditions = tuple(each for each in figure.conditions if each.until > round)
    rescore(figure)
    for condition in ended:
        referee.tell(Did(figure, "{who} recovers from {thing}.", thing=condition.name, tone="good"))


def rescore(figure: Figure) -> None:
    figure.scores = tuple(
        max(1, score - sum(each.amount for each in figure.conditions if n in each.attributes))
        for n, score in enumerate(figure.profile.attributes)
    )


def treatable(patient: Figure) -> list[Location]:
    """The locations with an untreated wound, the worst first."""
    body = patient.body
    hurt = [name for name, part in body.items() if part.wounds and part.left < part.full]
    return sorted(hurt, key=lambda name: body[name].left / body[name].full)


def healing(rules: Rules, skill: str) -> str:
    return rules.medical if skill == "medical" else rules.first_aid


def treat(
    rules: Rules,
    medic: Figure,
    patient: Figure,
    location: Location,
    terms: list[Modifier],
    referee: Referee,
) -> None:
    """A failure can be tried again. A success uses up one wound's treatment."""
    skill, part = terms[0][0], patient.body[location]
    if skill_check(medic, terms, skill, referee) >= 0:
        rolled = dice(healing(rules, skill)).roll(referee, "healing", medic.id)
        healed = min(rolled, part.full - part.left)
        part.left, part.wounds = part.left + healed, max(0, part.wounds - 1)
        referee.tell(Treated(medic, patient, location, healed))
