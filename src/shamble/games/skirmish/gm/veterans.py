"""Soldiers who are kept from one game for the next, with their guns."""

from shamble.core.ruleset import Character
from shamble.engine.gm import records
from shamble.engine.gm.veterans import Veterans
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
