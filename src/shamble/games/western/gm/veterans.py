"""Survivors who ride on to the next town, with their guns and their wounds."""

from shamble.core.gm import records
from shamble.core.names import counted
from shamble.core.ruleset import Character
from shamble.games.western.amendments import carry_over_damage, refit
from shamble.games.western.bodies import Body, by_points
from shamble.games.western.phrases import condition
from shamble.games.western.rules import Rules
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World

VERSION = 1


class Veteran(records.Record):
    background: str
    guns: list[Carried]
    dynamite: int
    body: Body
    in_points: bool


def keep(rules: Rules, figure: Figure) -> Character:
    notes = [gun.name.capitalize() for gun in figure.guns]
    if figure.dynamite:
        notes.append(f"{counted(figure.dynamite, 'stick')} of dynamite")
    notes.append(condition(rules, Figure(0, "party", figure.kind, 0, figure.body)))
    in_points = by_points(rules, living=True)
    record = Veteran(
        VERSION, figure.background, figure.guns, figure.dynamite, figure.body, in_points
    )
    return records.kept(figure.name, ", ".join(notes), record)


def enlist(world: World, seat: int, character: Character) -> None:
    figure, rules = records.in_seat(world.party(), seat), world.rules
    veteran = records.read(character, Veteran, VERSION)
    figure.name, figure.background = character.name, veteran.background
    figure.guns, figure.dynamite, figure.body = veteran.guns, veteran.dynamite, veteran.body
    for gun in figure.guns:
        refit(rules, gun)
    carry_over_damage(rules, figure, veteran.in_points != by_points(rules, living=True))
