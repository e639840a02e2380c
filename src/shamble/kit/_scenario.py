"""A kit game's scenario, in the space that the game has chosen."""

from collections.abc import Collection, Iterator
from types import GenericAlias, new_class
from typing import Annotated, Any, ClassVar, Generic, Self

from msgspec import Meta
from msgspec.structs import replace

from shamble.board.board import Board, board_for
from shamble.board.grids import HexGrid, SquareGrid
from shamble.board.layout import Name
from shamble.board.tabletop.table import Tabletop, tabletop_for
from shamble.core.limits import MOST_PLAYERS
from shamble.core.options import Option
from shamble.core.scenario import IdleKey
from shamble.core.words import ZOMBIES
from shamble.engine.checks.locks import is_plain
from shamble.engine.others import Person
from shamble.engine.scenario import PrizeAtScenario
from shamble.kit._rules import BaseRules, Design, R


class Member(Person, frozen=True, kw_only=True):
    """One of the party. With no name, they have the game's for their seat."""

    name: Name = ""


class KitScenario(PrizeAtScenario[R], Generic[R], frozen=True, kw_only=True):
    design: ClassVar[Design]

    party: Annotated[tuple[Member, ...], Meta(max_length=MOST_PLAYERS)] = ()

    def board(self) -> Board | Tabletop:
        if self.design.space == "inches":
            return tabletop_for(self.map)
        return board_for(self.map, HexGrid if self.design.space == "hexes" else SquareGrid)

    def foe_kinds(self) -> Collection[str]:
        return self.design.kinds(self.rules)

    def checked(self) -> Self:
        """A band that names no kind is of the game's first."""
        kinds = self.foe_kinds()
        usual = ZOMBIES.foe if ZOMBIES.foe in kinds else next(iter(kinds))
        named = {
            key: tuple(
                replace(band, kind=usual) if band.kind == ZOMBIES.foe else band
                for band in getattr(self, key)
            )
            for key in ("bands", "waves")
        }
        return PrizeAtScenario.checked(replace(self, **named))

    def settings(self) -> list[Option]:
        options = super().settings()
        if self.design.words().undead:
            return options
        return [replace(each, label="Day") if each.key == "day" else each for each in options]

    def idle_keys(self) -> Iterator[IdleKey]:
        yield from super().idle_keys()
        for keys, band in self.bands_and_waves():
            if band.still and not self.fog:
                yield (*keys, "still"), "in this game, without fog"
        for keys, other in self.others_by_keys():
            if other.weapons:
                yield (*keys, "weapons"), "in this game, where nobody carries any"
        for number, door in enumerate(self.map.doors):
            if door.state == "locked" and is_plain(door) and not self.design.doors:
                yield (
                    ("map", "doors", number, "state"),
                    "in this game, where doors stand open unless they name a key or a check",
                )


def scenario_type(rules: type[BaseRules], design: Design) -> type[KitScenario[Any]]:
    members = {"design": design}
    base, options = GenericAlias(KitScenario, rules), {"frozen": True, "kw_only": True}
    return new_class("Scenario", (base,), options, lambda namespace: namespace.update(members))
