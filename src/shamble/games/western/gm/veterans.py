"""Survivors who ride on to the next town, with their guns and their wounds."""

from shamble.core.names import counted
from shamble.core.ruleset import Character
from shamble.engine.gm import records
from shamble.engine.gm.veterans import Veterans
from shamble.games.western.amendments import carry_over_damage, refit
from shamble.games.western.bodies import Body, by_points
from shamble.games.western.phrases import condition
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World

VERSION = 1


class Veteran(records.Record):
    background: str
    guns: list[Carried]
    dynamite: int
    body: Body
    in_points: bool


class WesternVeterans(Veterans[World, Figure]):
    def keep(self, figure: Figure) -> Character:
        rules = self.world.rules
        notes = [gun.name.capitalize() for gun in figure.guns]
        if figure.dynamite:
            notes.append(f"{counted(figure.dynamite, 'stick')} of dynamite")
        notes.append(condition(rules, Figure(id=0, side="party", cell=0, body=figure.body)))
        in_points = by_points(rules, living=True)
        record = Veteran(
            VERSION, figure.background, figure.guns, figure.dynamite, figure.body, in_points
        )
        return records.kept(figure.name, ", ".join(notes), record)

    def restore(self, figure: Figure, character: Character) -> None:
        rules, veteran = self.world.rules, records.read(character, Veteran, VERSION)
        figure.name, figure.background = character.name, veteran.background
        figure.guns, figure.dynamite, figure.body = veteran.guns, veteran.dynamite, veteran.body
        for gun in figure.guns:
            refit(rules, gun)
        carry_over_damage(rules, figure, veteran.in_points != by_points(rules, living=True))
