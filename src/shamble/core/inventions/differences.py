"""The inventions that differ between two sets of house rules. They are not among the options."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct

from shamble.core.inventions.amending import NOUNS, TABLES
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import Invention
from shamble.core.inventions.sentences import sentence
from shamble.core.names import capital


class Invented(Struct, frozen=True):
    """An invention that was added, changed or removed."""

    key: str
    """Such as `when.point blank`."""
    name: str
    change: dict[str, Any] | bool
    """What to give `amend` for the key: the whole entry, or false to remove it."""
    sentence: str
    """Empty if it was removed."""
    was: str
    """Its sentence before, or empty if it is new."""

    @property
    def table(self) -> str:
        return self.key.partition(".")[0]

    @property
    def title(self) -> str:
        return f"{capital(self.name)} (a status)" if self.table == "statuses" else self.name

    def __str__(self) -> str:
        if not self.sentence:
            return f"The {NOUNS[self.table]} {self.name} is dropped."
        return f"{self.title}: {self.sentence}"


def changed_inventions(rules: Struct, before: Struct | None = None) -> list[Invented]:
    """With nothing to go by, every one is new."""
    now, was = dict(inventions_in(rules)), dict(inventions_in(before))
    return [
        Invented(
            key,
            each.name,
            key in now and msgspec.to_builtins(each),
            _sentence(rules, now.get(key)),
            _sentence(before, was.get(key)),
        )
        for key, each in (was | now).items()
        if now.get(key) != was.get(key)
    ]


def inventions_in(rules: Struct | None) -> Iterator[tuple[str, Invention]]:
    """Each by its dotted key. Rules of another kind, such as the deck's, have none."""
    for title in TABLES if isinstance(rules, HouseRules) else ():
        yield from ((f"{title}.{name}", each) for name, each in getattr(rules, title).items())


def _sentence(rules: Struct | None, invention: Invention | None) -> str:
    return sentence(rules, invention) if invention and isinstance(rules, HouseRules) else ""
