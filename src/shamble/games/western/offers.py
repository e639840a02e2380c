"""What a survivor is offered. The verbs' own plans decide what is allowed."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import replace

from shamble.games.western import odds, race, verbs
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Figure
from shamble.games.western.world import World
from shamble.kit import Candidate, FiguresSlot, NumberSlot, Offer, PlaceSlot
from shamble.kit.engine import Menu
from shamble.kit.grid import CELL, ground_in_reach
from shamble.kit.showing import counted

_Menu: TypeAlias = Menu[World, Figure]


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    figure = world.figures[figure_id]
    menu, acting = Menu(world, figure, world.game.plan), figure_id in world.game.may_act(world)
    if acting:
        yield from turn_offers(menu)
    if len(figure.guns) > 1:
        other = figure.guns[1]
        hint = f"{other.name.capitalize()}, {other.loaded} loaded"
        swap = menu.offer("swap", "Swap gun", "swap", hint)
        yield replace(swap, free=True, minor=not acting)
    if acting:
        yield menu.offer("wait", "End turn", "check" if figure.moved or figure.acted else "wait")
    yield menu.rename()


def turn_offers(menu: _Menu) -> Iterator[Offer]:
    figure = menu.figure
    if figure.guns:
        yield _shoot(menu)
    if figure.prone:
        yield menu.offer("stand", "Stand up", "stand", "Takes the move")
    # Even when it is refused, this comes before dynamite, so that a tap on the ground never throws.
    yield _move(menu)
    if figure.guns:
        yield _reload(menu)
    if not figure.acted:
        if figure.dynamite:
            yield _throw(menu)
        yield from _at_hand(menu)


def _shoot(menu: _Menu) -> Offer:
    world, figure = menu.world, menu.figure
    gun = figure.guns[0]
    weapon, bullets = world.gun(gun), odds.bullets_to_fire(world, figure, gun)
    objection, candidates = next(iter(verbs.unready(world, figure)), ""), []
    if not objection:
        candidates = [
            Candidate(each.id, odds.label(world, world.engage(figure, each, gun.name), bullets))
            for each in verbs.targets(world, figure, gun)
        ]
        if not candidates:
            enemy = "zombie" if figure.side == "party" else "enemy"
            objection = f"No {enemy} is in sight within {counted(weapon.range, 'square')}."
    slots = FiguresSlot(candidates), NumberSlot("Bullets", gun.loaded, bullets, weapon.sides)
    label = "Free shot" if figure.free_shot else "Shoot"
    hint = f"{gun.name.capitalize()}, range {weapon.range}"
    return Offer(menu.action("shoot"), label, weapon.icon, hint, slots, objection)


def _move(menu: _Menu) -> Offer:
    world, figure = menu.world, menu.figure
    (move, run), steps = world.speeds(figure), world.allowance(figure)
    slot, objection = ground_in_reach(world, figure, move), ""
    if not (slot.near or slot.far):
        objection = "Every way is blocked." if steps else verbs.immobile(world, figure)
    hint = counted(move, "square") if figure.acted else f"{move}, or run {run}"
    return Offer(menu.action("move"), "Move", "move", hint, (slot,), objection, minor=figure.prone)


def _reload(menu: _Menu) -> Offer:
    world, gun = menu.world, menu.figure.guns[0]
    weapon = world.gun(gun)
    room, action = weapon.holds - gun.loaded, menu.action("reload")
    slot = NumberSlot(
        "Bullets to load", room, race.bullets_to_load(world.rules, room), weapon.sides
    )
    objection = menu.objection(replace(action, number=1))
    hint = "Race the GM" if world.has_map else "Race the moan"
    return Offer(action, "Reload", "reload", hint, (slot,), objection, minor=not room)


def _throw(menu: _Menu) -> Offer:
    world, figure = menu.world, menu.figure
    point, reach = world.grid.centres[figure.cell], world.rules.dynamite_range
    around = world.grid.around(point, point, reach * CELL)
    in_range = world.board.in_range(figure.cell, reach, world.shut)
    slot = PlaceSlot([cell for cell in around if in_range >> cell & 1], [])
    hint = counted(figure.dynamite, "stick")
    return Offer(
        menu.action("throw"),
        "Dynamite",
        DYNAMITE,
        hint,
        (slot,),
        world.book.bar_to_attacking(figure),
    )


def _at_hand(menu: _Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    for loot in world.loot_at(figure.cell):
        name, hint = loot.weapon.name, f"{loot.weapon.loaded} loaded"
        if name == DYNAMITE:
            hint = "One stick"
        elif len(figure.guns) >= world.rules.guns_carried:
            hint += f"; drops the {figure.guns[0].name}"
        offer = menu.offer("take", f"Take {name}", "take", hint, str(loot.id))
        yield replace(offer, at=world.grid.centres[loot.cell])
    yield from world.doors.offers(menu)
    yield from world.game.usual_offers(menu)
