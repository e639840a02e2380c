"""What a GM can change about one figure."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from shamble.core.limits import LONGEST_NAME
from shamble.engine.gm.forms import Field, attribute, field
from shamble.engine.gm.stock import busy_field
from shamble.games.western.bodies import by_points, legless, stamina
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World


def fields(world: World, figure: Figure) -> Iterator[Field]:
    rules = world.rules

    def body(name: str, label: str, **limits: Any) -> Field:
        def change(value: int) -> None:
            figure.body = replace(figure.body, **{name: value})
            figure.marked = figure.marked and legless(rules, figure.body)

        return field(name, label, getattr(figure.body, name), change, **limits)

    def set_kind(kind: str) -> None:
        figure.kind = kind
        figure.body = replace(figure.body, toughness=rules.kinds[kind].toughness)

    yield attribute(figure, "name", "Name", least=int(figure.living), most=LONGEST_NAME)
    yield body("legs", "Leg hits", most=20 if figure.living else rules.legs_to_stop)
    yield body("arms", "Hit in the arm")
    if figure.side in ("zombie", "hostile"):
        yield attribute(figure, "still", "Waits until it sees or hears someone", secret=True)
    if not figure.living:
        yield field("kind", "Kind", figure.kind, set_kind, choices=rules.kinds)
        yield body("toughness", "Head hits that it shrugs off", most=5)
        return
    harm = "Hit points lost" if by_points(rules, living=True) else "Wounds"
    yield body("damage", harm, most=stamina(rules) - 1)
    yield attribute(figure, "prone", "Prone")
    if figure.task:
        yield busy_field(figure)
    if figure.side in ("friend", "bystander"):
        yield attribute(figure, "following", "Follows the party")
    if figure.side != "bystander":
        yield from _arms(world, figure)


def _arms(world: World, figure: Figure) -> Iterator[Field]:
    weapons = world.rules.weapons

    def set_gun(name: str) -> None:
        figure.guns[0] = Carried(name, weapons[name].holds)

    for gun in figure.guns[:1]:
        yield field("gun", "Gun in hand", gun.name, set_gun, choices=weapons)
        yield attribute(gun, "loaded", "Bullets loaded", most=world.gun(gun).holds)
    yield attribute(figure, "dynamite", "Sticks of dynamite", most=99)
