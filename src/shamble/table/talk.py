"""Chat, whispers and free dice. None of it is part of the game, so none of it can be undone."""

import re
import secrets

from msgspec import Struct

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_LINE, MOST_DICE, MOST_SIDES
from shamble.core.verbs import typed
from shamble.table.people import Person

_ROLL = re.compile(r"/r(?:oll)?\b(.*)", re.IGNORECASE)
_FORMULA = re.compile(r"(\d{1,4})? ?d ?(\d{1,4}|%)(?: ?([+-]) ?(\d{1,4}))?(?: ([^\d+-].*))?")


class FreeRoll(Struct):
    sides: int
    faces: list[int]
    bonus: int
    total: int


class Said(Struct, tag="said", tag_field="kind"):
    text: str
    person: int | None = None
    """None for the table's own notices."""
    name: str = ""
    to: int | None = None
    roll: FreeRoll | None = None

    def heard_by(self, person: Person) -> bool:
        return self.to is None or person.id in (self.person, self.to)


def say(speaker: Person, text: str, to: int | None) -> Said:
    text = typed(text, "A line", LONGEST_LINE)
    if not (command := _ROLL.fullmatch(text)):
        return Said(text, speaker.id, speaker.name, to)
    asked = command[1].strip()
    roll = _roll(asked.lower())
    return Said(f"rolls {asked}: {roll.total}", speaker.id, speaker.name, to, roll)


def _roll(formula: str) -> FreeRoll:
    if not (parts := _FORMULA.fullmatch(formula)):
        raise IllegalMoveError("Write a roll like /roll 2d6+1, or /roll d20 to jump the gap.")
    count, sides = int(parts[1] or 1), 100 if parts[2] == "%" else int(parts[2])
    if not (1 <= count <= MOST_DICE and 1 < sides <= MOST_SIDES):
        raise IllegalMoveError(f"A roll takes 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides.")
    bonus = int(parts[3] + parts[4]) if parts[3] else 0
    faces = [secrets.randbelow(sides) + 1 for _ in range(count)]
    return FreeRoll(sides, faces, bonus, sum(faces) + bonus)
