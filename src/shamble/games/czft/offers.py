"""What a figure is offered: a move and what goes with it, and then one action."""

from collections.abc import Iterator
from typing import TypeAlias

from msgspec.structs import replace

from shamble.board.geometry import midpoint
from shamble.board.tabletop.reach import ground_within
from shamble.core.actions import (
    Action,
    Choice,
    ChoiceSlot,
    FormSlot,
    Offer,
    PathSlot,
    SpotSlot,
)
from shamble.core.names import capital, counted
from shamble.engine import menu as core_menu
from shamble.games.czft import checks, movement
from shamble.games.czft.attack_offers import attacks_for
from shamble.games.czft.state import Figure
from shamble.games.czft.terrain import ahead, taped
from shamble.games.czft.verbs import builder, deeds, editor, moves
from shamble.games.czft.wording import titled
from shamble.games.czft.world import World

Menu: TypeAlias = core_menu.Menu[World, Figure]

_STANCES = {
    "standing": ("Stand", "stand"),
    "crouched": ("Crouch", "crouched"),
    "prone": ("Go prone", "prone"),
}


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    figure = world.figures[figure_id]
    menu = Menu(world, figure, world.game.plan)
    if world.is_up(figure):
        yield from turn_offers(menu)
        if world.state.now.shots or world.state.now.moved:
            yield menu.offer("wait", "Done", "wait", "End this activation")
        else:
            yield menu.offer("wait", "Wait", "wait", "Take no action")
    if figure.fresh:
        yield from _making(menu)
    form = FormSlot(deeds.roll_fields(world))
    hint = "An attribute roll or a skill check"
    yield Offer(menu.action("roll"), "Roll", "dice", hint, (form,), free=True, minor=True)
    yield menu.rename()


def turn_offers(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    mobile = not moves.bars_to_moving(world, figure)
    if mobile:
        yield _move(menu)
    yield from attacks_for(world, figure)
    others = [*_reloads(menu), *_postures(menu), *_doors(menu), *_treatments(menu)]
    yield from (offer for offer in others if not offer.objection)
    for wall, landing in movement.climbs(world, figure) if mobile else ():
        action = Action(figure.id, "climb", spot=landing)
        yield Offer(action, "Climb", "climb", f"Over the {wall.kind}", at=landing)


def _move(menu: Menu) -> Offer:
    world, figure = menu.world, menu.figure
    most = movement.furthest(world, figure)
    crawling = figure.stance == "prone"
    easy = min(most, world.crawl_length if crawling else world.walk_length)
    near, far = ground_within(world.board, figure.at, easy, most)
    hint = f"{'Crawl' if crawling else 'Walk'} {taped(easy)}"
    if most > easy:
        hint += f", or {'get up and go' if crawling else 'run'} {taped(most)}"
    return Offer(menu.action("move"), "Move", "move", hint, (PathSlot(near, far),))


def _postures(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    crouched, prone = world.rules.target_low
    hints = {"crouched": f"{crouched:+} to be shot", "prone": f"{prone:+} to be shot"}
    for stance, (label, icon) in _STANCES.items():
        offer = menu.offer("stance", label, icon, hints.get(stance, ""), stance)
        offer.minor = stance != "prone"
        yield offer
    spot = world.board.surface.nearest(ahead(figure.at, figure.facing, 2))
    objection = menu.objection(Action(figure.id, "face", spot=spot))
    slots = (SpotSlot("Which way", spot),)
    yield Offer(menu.action("face"), "Face", "point", "", slots, objection, minor=True)


def _doors(menu: Menu) -> Iterator[Offer]:
    world = menu.world
    for offer in world.doors.offers(menu, "Takes no action"):
        line = world.board.doors[int(offer.action.choice)]
        yield replace(offer, at=midpoint(line.a, line.b))


def _reloads(menu: Menu) -> Iterator[Offer]:
    figure = menu.figure
    for arm in figure.arms:
        weapon = menu.world.weapons[arm.name]
        for calibre in filter(None, (weapon.calibre, weapon.other_load) if weapon.reload else ()):
            action, same = (
                Action(figure.id, "reload", calibre, text=arm.name),
                calibre == arm.calibre,
            )
            label = "Reload" if same else f"Load {calibre}"
            hint = f"{titled(arm.name)}: {arm.spare} spare, {counted(weapon.reload, 'round')}"
            urgent = same and arm is figure.arms[0] and 2 * arm.loaded < weapon.magazine
            yield Offer(action, label, "reload", hint, (), menu.objection(action), minor=not urgent)


def _treatments(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    skills = [skill for skill in checks.HEALING_SKILLS if figure.profile.skills.get(skill)]
    for patient in (*world.party(), *world.side("friend"), *world.side("bystander")):
        if not (world.within_reach(figure, patient) and (wounds := checks.treatable(patient))):
            continue
        choices = [
            Choice(name, capital(name), f"{patient.body[name].left} of {patient.body[name].full}")
            for name in wounds
        ]
        for skill in skills:
            action = Action(figure.id, "treat", figures=(patient.id,), text=skill)
            label, slots = f"{titled(skill)}: {patient.name}", (ChoiceSlot(choices),)
            hint = (
                f"{figure.profile.skills[skill]}% to restore {checks.healing(world.rules, skill)}"
            )
            yield Offer(action, label, "heal", hint, slots, menu.objection(action), minor=True)


def _making(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    form, hint = FormSlot(editor.fields(world, figure.profile), editor.RESETS), "Skills and kit"
    yield Offer(menu.action("edit"), "Edit character", "pencil", hint, (form,), free=True)
    reroll = menu.offer("reroll", "Roll attributes", "dice", "Skills go back to the role's")
    yield replace(reroll, free=True, minor=True)
    if builder.classes(world):
        form = FormSlot(builder.fields(world, builder.usual_class(world, figure)), builder.RESETS)
        action, hint = menu.action("build"), "A class, and a subtype of it"
        yield Offer(action, "Build a weapon", "wrench", hint, (form,), free=True, minor=True)
