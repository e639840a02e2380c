"""Chat, whispers and free dice. None of it is part of the game, so none of it can be undone."""

import re

from msgspec import Struct

from shamble.core.conform import typed
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_LINE
from shamble.core.names import counted
from shamble.table import notation
from shamble.table.formulas import DicePool, RolledDie
from shamble.table.people import Person

_SLASHES = ("/", "\N{FULLWIDTH SOLIDUS}")
_ROLL = re.compile(r".(gm? ?)?r(?:oll)?(?=$|[^a-z]|d[\d%]):?(.*)", re.IGNORECASE)


class FreeRoll(Struct):
    sides: int | list[int]
    """One number for all the dice, or one for each."""
    faces: list[int]
    total: int
    dropped: list[int] = []
    """This and the next two are indexes of `faces`."""
    exploded: list[int] = []
    successes: list[int] = []


class ChatMessage(Struct, tag="said", tag_field="kind"):
    text: str
    person: int | None = None
    """None for the table's own notices."""
    name: str = ""
    to: int | None = None
    roll: FreeRoll | None = None

    def heard_by(self, person: Person) -> bool:
        return self.to is None or person.id in (self.person, self.to)


def say(speaker: Person, text: str, to: int | None, gm: Person | None = None) -> ChatMessage:
    """A line that starts with a slash is a command, and is never passed on as it is."""
    text = typed(text, "A line", LONGEST_LINE)
    if not text.startswith(_SLASHES):
        return ChatMessage(text, speaker.id, speaker.name, to)
    if not (command := _ROLL.fullmatch(text)):
        raise IllegalMoveError(
            f"There is no command {text.split()[0]}. The chat knows /roll and /gmroll."
        )
    words, roll = _roll(command[2])
    return ChatMessage(
        words, speaker.id, speaker.name, (gm or speaker).id if command[1] else to, roll
    )


def _roll(line: str) -> tuple[str, FreeRoll]:
    formula, note = notation.read(line)
    dice: list[RolledDie] = []
    total = formula.roll(dice)
    sides = [die.sides for die in dice]
    roll = FreeRoll(
        sides if len(set(sides)) > 1 else sides[0],
        [die.face for die in dice],
        total,
        dropped=[index for index, die in enumerate(dice) if die.dropped],
        exploded=[index for index, die in enumerate(dice) if die.exploded],
        successes=[index for index, die in enumerate(dice) if die.success],
    )
    counts = isinstance(formula, DicePool) and formula.target
    result = counted(total, "success", "successes") if counts else total
    return f"rolls {formula}: {result}{f' “{note}”' if note else ''}", roll
