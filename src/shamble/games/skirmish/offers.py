"""What a soldier is offered. The two steps of the turn lie behind these few cards."""

from collections.abc import Iterator
from typing import TypeAlias

from shamble.games.skirmish import combat, mission
from shamble.games.skirmish.attacks import label
from shamble.games.skirmish.footing import Footing
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, bar_to_moving, may_act, yet_to_fire
from shamble.games.skirmish.verbs.moves import SHUTTING
from shamble.games.skirmish.world import World
from shamble.kit import Candidate, FiguresSlot, Offer, PathSlot
from shamble.kit.engine import Menu as AnyMenu
from shamble.kit.showing import counted, listed
from shamble.kit.tabletop import BASE, RADIUS, disc, ground_within, inches

Menu: TypeAlias = AnyMenu[World, Figure]


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    menu = Menu(world, world.figures[figure_id], world.game.plan)
    if figure_id in may_act(world):
        yield from _melee(menu) if world.state.phase is Phase.MELEE else _turn(menu)
    yield menu.rename()


def _melee(menu: Menu) -> Iterator[Offer]:
    world = menu.world
    if zombies := world.zombies_touching(menu.figure.at):
        slot = _strikes_on(menu, zombies)
        yield Offer(menu.action("strike"), "Fight", "fist", "A hit pushes them back", (slot,))
        yield from world.game.usual_offers(menu)
    else:
        yield menu.offer("wait", "Done", "wait")


def turn_offers(menu: Menu) -> Iterator[Offer]:
    world, soldier = menu.world, menu.figure
    mobile = not bar_to_moving(world, soldier)
    if mobile and soldier.side == "party" and mission.site_at(world, soldier.at) is not None:
        yield menu.offer("search", "Search", "search", _reminder(menu) or "Takes the whole turn")
    yield _fire(menu)
    if mobile:
        yield from _moves(menu) if world.has_map else ()
        yield from world.game.usual_offers(menu)


def _turn(menu: Menu) -> Iterator[Offer]:
    world, soldier = menu.world, menu.figure
    yield from turn_offers(menu)
    if soldier.shots or soldier.moved:
        yield menu.offer("wait", "Done", "wait", "No more shots")
    elif world.state.phase is Phase.FIRE:
        yield menu.offer("wait", "Hold fire", "wait", "To move instead")
    else:
        yield menu.offer("wait", "Wait", "wait", "Stay here, quietly")


def _fire(menu: Menu) -> Offer:
    world, soldier = menu.world, menu.figure
    snap = world.snapping(soldier) and world.weapon(soldier).snap_shots
    title = "Snap shot" if snap else "Fire again" if soldier.shots else "Fire"
    offer = Offer(menu.action("fire"), title, world.weapon(soldier).icon)
    offer.objection = bar_to_firing(world, soldier)
    if offer.objection:
        return offer
    candidates = [
        Candidate(zombie.id, label(attack)) for zombie, attack in combat.targets(world, soldier)
    ]
    if candidates:
        offer.slots = (FiguresSlot(candidates),)
        offer.hint = counted(world.shots_left(soldier), "shot") + (" left" if soldier.shots else "")
    else:
        enemy = "a zombie" if soldier.side == "party" else "an enemy"
        offer.objection = f"{soldier.name} can't see {enemy}."
    return offer


def _moves(menu: Menu) -> Iterator[Offer]:
    world, soldier = menu.world, menu.figure
    footing = Footing(world, soldier)
    climbs = footing.climbs()
    near, far = ground_within(world.board, soldier.at, footing.move, footing.sprint)
    ground = PathSlot([*near, *(disc(landing, RADIUS) for _, landing in climbs)], far)
    hint = f"{inches(footing.move)}, or sprint {inches(footing.sprint)}"
    yield Offer(menu.action("move"), "Move", "move", hint, (ground,))
    if zombies := footing.chargeable():
        slot = _strikes_on(menu, zombies)
        yield Offer(menu.action("charge"), "Charge", "fist", "Fight it quietly", (slot,))
    for number, (wall, _) in enumerate(climbs):
        hint = _reminder(menu) or f"Over the {wall.kind}"
        offer = menu.offer("climb", "Climb", "climb", hint, str(number))
        offer.minor = number > 0
        yield offer
    yield from _doors(menu, ground, footing.sprint)


def _doors(menu: Menu, ground: PathSlot, sprint: int) -> Iterator[Offer]:
    world, at = menu.world, menu.figure.at
    doors = world.state.doors
    if not menu.figure.busy:
        yield from world.doors.offers(menu, _reminder(menu) or "Part of a move")
    if any(doors[door].state != "broken" for door in world.board.doors_near(at, sprint - BASE)):
        action, hint = menu.action("move", SHUTTING), "Shut doors behind you"
        yield Offer(action, "Move and shut", "door", hint, (ground,), minor=True)


def _reminder(menu: Menu) -> str:
    """A card that acts at one tap has no preview, so its hint warns of the fire that it ends."""
    names = [each.name for each in yet_to_fire(menu.world) if each is not menu.figure]
    return f"Let {listed(names)} fire first" if names else ""


def _strikes_on(menu: Menu, zombies: list[Figure]) -> FiguresSlot:
    swings = ((zombie, combat.swing(menu.world, menu.figure, zombie)) for zombie in zombies)
    return FiguresSlot([Candidate(each.id, label(swing)) for each, swing in swings])
