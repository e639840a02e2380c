"""Treating wounds, with First Aid or with Medical."""

from shamble.games.czft.dice import dice
from shamble.games.czft.events import Treated
from shamble.games.czft.rolls import skill_check
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Figure
from shamble.games.czft.tables import Location
from shamble.kit import Modifier, Referee

HEALING_SKILLS = ("first aid", "medical")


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
