"""The sentences of the choices and the journal, which are kept in `phrases.toml`."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Any

from shamble.campaigns.state import Campaign
from shamble.core import catalogue
from shamble.core.documents import packaged
from shamble.core.names import capital, plural

_BLANK = re.compile(r"\{\w+\}")
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@cache
def table(name: str) -> dict[str, Any]:
    with packaged(files(__package__) / "phrases.toml") as tables:
        found: dict[str, Any] = tables[name]
    return found


class Writer:
    """It says each thing in the way that the journal has used least."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._written = " ".join(line for each in campaign.journal for line in each.lines).lower()
        words = catalogue.game(campaign.game).info.words
        self._usual = {
            "foes": words.foes,
            "them": "the dead" if words.undead else words.foes,
            "here": campaign.here.name,
            "safety": campaign.safety.name,
            "last_day": campaign.rules.last_day,
        }

    def say(self, key: str, **blanks: object) -> str:
        """`key` is a table and one of its lists, as in "days.hungry"."""
        name, _, entry = key.partition(".")
        ways = list(table(name)[entry])
        self._campaign.random(f"{key} {self._campaign.here.id}").shuffle(ways)
        way: str = min(ways, key=self._times_used)
        self._written += f" {way.lower()}"
        return capital(way.format_map(self._usual | blanks))

    def knows(self, key: str) -> bool:
        name, _, entry = key.partition(".")
        return entry in table(name)

    def has_mentioned(self, name: str) -> bool:
        return name.lower() in self._written

    def _times_used(self, way: str) -> int:
        return self._written.count(max(_BLANK.split(way.lower()), key=len))


def in_words(count: int, noun: str = "") -> str:
    """As in "two days", since a sentence may begin with it."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun if count == 1 else plural(noun)}" if noun else number


def paragraphs(*groups: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (" ".join(filter(None, sentences)) for sentences in groups)))
