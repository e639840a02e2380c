"""The dice of a skill check, and what is added to those of an attribute roll."""

from shamble.games.czft.characters import modifier
from shamble.games.czft.dice import D100
from shamble.games.czft.events import Checked
from shamble.games.czft.rules import Rules
from shamble.games.czft.state import Figure
from shamble.kit import Modifier, Referee
from shamble.kit.attacks import total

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
