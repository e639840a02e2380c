"""Soldiers who are kept from one game for the next, with their guns."""

from typing import Any

from shamble.core.gm import records
from shamble.core.gm.veterans import Veterans
from shamble.core.ruleset import Character
from shamble.encounters.calendar import calendar_of
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

VERSION = 1


class Veteran(records.Record):
    weapon: str


class SkirmishVeterans(Veterans[World, Figure]):
    def keep(self, figure: Figure) -> Character:
        summary = self.world.rules.title_of(figure.weapon)
        return records.kept(figure.name, summary, Veteran(VERSION, figure.weapon))

    def restore(self, figure: Figure, character: Character) -> None:
        """One whose gun this table's rules lack takes the seat's."""
        weapon = records.read(character, Veteran, VERSION).weapon
        figure.name = character.name
        if weapon in self.world.rules.weapons:
            figure.weapon = weapon

    def has_joined(self, friend: Figure) -> bool:
        return friend.following

    def calendar(self) -> dict[str, Any]:
        return calendar_of(self.world.state.contacts)

    def carry_figure(self, figure: Figure, before: Figure, earlier: World) -> None:
        figure.photo, figure.following = before.photo, before.following
