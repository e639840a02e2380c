"""What a figure is offered: a move and what goes with it, and then one action."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec.structs import replace

from shamble.games.czft import first_aid, movement, shooting
from shamble.games.czft.attacks import TEN, Attack
from shamble.games.czft.characters import can_wield
from shamble.games.czft.combat import blow_in, close_in, grip
from shamble.games.czft.dice import D10
from shamble.games.czft.shooting import line_up
from shamble.games.czft.state import LOCATIONS, Arm, Figure
from shamble.games.czft.tables import BARE_HANDS, Location, Mode
from shamble.games.czft.terrain import ahead, taped
from shamble.games.czft.verbs import builder, deeds, editor, journeys, moves
from shamble.games.czft.verbs.fight import bars_to_firing
from shamble.games.czft.wording import hit_label, titled
from shamble.games.czft.world import World
from shamble.kit import (
    Action,
    Candidate,
    Choice,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    Offer,
    PathSlot,
    SpotSlot,
)
from shamble.kit.attacks import Engagement
from shamble.kit.engine import Menu as AnyMenu
from shamble.kit.engine import group_form
from shamble.kit.showing import FormSlot, Slot, capital, counted
from shamble.kit.tabletop import ground_within

Menu: TypeAlias = AnyMenu[World, Figure]

_STANCES = {
    "standing": ("Stand", "stand"),
    "crouched": ("Crouch", "crouched"),
    "prone": ("Go prone", "prone"),
}
_LABELS = {"single": "Single shot", "burst": "Burst", "auto": "Full auto"}
_AT_THE_HEAD = {"single": "Head shot", "burst": "Head burst"}
_WHERE = ChoiceSlot([Choice(location, capital(location)) for location in LOCATIONS])
_MOST_TARGETS = 40


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    figure = world.figures[figure_id]
    menu = Menu(world, figure, world.game.plan)
    if world.is_up(figure):
        yield from turn_offers(menu)
        if world.roaming():
            yield menu.offer("wait", "Wait", "wait", "Let a round pass", "round")
        elif world.state.now.shots or world.state.now.moved:
            yield menu.offer("wait", "Done", "wait", "End this activation")
        else:
            yield menu.offer("wait", "Wait", "wait", "Take no action")
    if world.roaming():
        yield from _following(menu)
    if figure.fresh:
        yield from _making(menu)
    form = FormSlot(deeds.roll_fields(world))
    hint = "An attribute roll or a skill check"
    yield Offer(menu.action("roll"), "Roll", "dice", hint, (form,), free=True, minor=True)
    action, hint = menu.action("group roll"), "A check for several, with a purpose"
    yield Offer(action, "Group check", "party", hint, (group_form(world),), free=True, minor=True)
    yield menu.rename()


def turn_offers(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    mobile = not moves.bars_to_moving(world, figure)
    if mobile:
        yield from _journeys(menu) if world.roaming() else [_move(menu)]
    yield from attacks_for(world, figure)
    yield from world.game.usual_offers(menu)
    others = [*_reloads(menu), *_postures(menu), *_doors(menu), *_treatments(menu)]
    yield from (offer for offer in others if not offer.objection)
    for wall, landing in movement.climbs(world, figure) if mobile else ():
        action = Action(figure.id, "climb", spot=landing)
        yield Offer(action, "Climb", "climb", f"Over the {wall.kind}", at=landing)


def _move(menu: Menu) -> Offer:
    world, figure = menu.world, menu.figure
    most = movement.furthest(world, figure)
    crawling, paces = figure.stance == "prone", world.paces(figure)
    easy = min(most, paces.crawl if crawling else paces.walk)
    near, far = ground_within(world.board, figure.at, easy, most)
    hint = f"{'Crawl' if crawling else 'Walk'} {taped(easy)}"
    if most > easy:
        hint += f", or {'get up and go' if crawling else 'run'} {taped(most)}"
    return Offer(menu.action("move"), "Move", "move", hint, (PathSlot(near, far),))


def _journeys(menu: Menu) -> Iterator[Offer]:
    """Either can go anywhere. The ground that is marked out is one round's worth."""
    world, figure = menu.world, menu.figure
    walk, run = movement.furthest(world, figure, run=False), movement.furthest(world, figure)
    near, far = ground_within(world.board, figure.at, walk, run)
    yield Offer(menu.action("move"), "Move", "move", "Any distance", (PathSlot(near, []),))
    if run > walk:
        hint = "Faster, no Stealth"
        yield Offer(menu.action("move", journeys.RUN), "Run", "move", hint, (PathSlot(near, far),))


def _following(menu: Menu) -> Iterator[Offer]:
    figure, party = menu.figure, menu.world.party()
    if leader := menu.world.figures.get(figure.leader or 0):
        yield Offer(menu.action("follow"), "Stop following", "party", leader.name, free=True)
    elif comrades := [Candidate(each.id, "Follow") for each in party if each is not figure]:
        slots = (FiguresSlot(comrades),)
        yield Offer(menu.action("follow"), "Follow", "party", "Move with them", slots, free=True)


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
        yield replace(offer, at=world.board.doors[int(offer.action.choice)].middle)


def _reloads(menu: Menu) -> Iterator[Offer]:
    figure = menu.figure
    for arm in figure.arms:
        weapon = menu.world.weapons[arm.name]
        for calibre in filter(None, (weapon.calibre, weapon.other_load) if weapon.reload else ()):
            action = Action(figure.id, "reload", calibre, text=arm.name)
            same = calibre == arm.calibre
            label = "Reload" if same else f"Load {calibre}"
            hint = f"{titled(arm.name)}: {arm.spare} spare, {counted(weapon.reload, 'round')}"
            urgent = same and arm is figure.arms[0] and 2 * arm.loaded < weapon.magazine
            yield Offer(action, label, "reload", hint, (), menu.objection(action), minor=not urgent)


def _treatments(menu: Menu) -> Iterator[Offer]:
    world, figure = menu.world, menu.figure
    skills = [skill for skill in first_aid.HEALING_SKILLS if figure.profile.skills.get(skill)]
    for patient in (*world.party(), *world.side("friend"), *world.side("bystander")):
        if not (world.within_reach(figure, patient) and (wounds := first_aid.treatable(patient))):
            continue
        choices = [
            Choice(name, capital(name), f"{patient.body[name].left} of {patient.body[name].full}")
            for name in wounds
        ]
        for skill in skills:
            action = Action(figure.id, "treat", figures=(patient.id,), text=skill)
            label, slots = f"{titled(skill)}: {patient.name}", (ChoiceSlot(choices),)
            dice = first_aid.healing(world.rules, skill)
            hint = f"{figure.profile.skills[skill]}% to restore {dice}"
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
    for name in builder.correctable(world, figure):
        form = FormSlot(builder.fields(world, name, name), builder.RESETS)
        action, label = menu.action("build", name), f"Correct the {name}"
        yield Offer(action, label, "wrench", "Until it is used", (form,), free=True, minor=True)


# Attacks, each with its chance to hit beside every target


def attacks_for(world: World, figure: Figure) -> Iterator[Offer]:
    seen, firing = world.enemies_in_sight(figure, _MOST_TARGETS), world.state.now.shots
    if not (firing or world.book.bar_to_attacking(figure)):
        yield from _melee(world, figure, [each for each in seen if world.can_strike(figure, each)])
    for arm in figure.arms:
        if shooting.explosive(world, arm):
            yield from _lob(world, figure, arm, seen)
        elif arm.calibre:
            yield from _fire(world, figure, arm, seen)
    if seen and not firing and any(arm.calibre for arm in figure.arms):
        slot = FiguresSlot([Candidate(each.id) for each in seen])
        hint = f"{world.rules.aim:+} a round, up to {counted(world.rules.aim_rounds, 'round')}"
        yield Offer(Action(figure.id, "aim"), "Aim", "aim", hint, (slot,), minor=True)


def _fire(world: World, figure: Figure, arm: Arm, seen: list[Figure]) -> Iterator[Offer]:
    weapon, now = world.weapons[arm.name], world.state.now
    targets = [each for each in seen if line_up(world, figure, arm, each).band is not None]
    in_hand = arm.name == now.arm if now.shots else arm is figure.arms[0]
    modes = [mode for mode in weapon.modes if not bars_to_firing(world, figure, arm, mode)]
    if targets:
        for mode in modes:
            for offer in _in_mode(world, figure, arm, mode, targets):
                yield offer if in_hand else replace(offer, minor=True)
    if in_hand and not (targets and modes):
        [reason, *_] = bars_to_firing(world, figure, arm, now.mode or weapon.modes[0]) or [
            f"{figure.name} can see no enemy in range."
        ]
        yield Offer(Action(figure.id, weapon.modes[0]), "Fire", weapon.icon, objection=reason)


def _in_mode(
    world: World, figure: Figure, arm: Arm, mode: Mode, targets: list[Figure]
) -> Iterator[Offer]:
    weapon, action = world.weapons[arm.name], Action(figure.id, mode, text=arm.name)
    label, in_hand = _LABELS[mode], arm is figure.arms[0]
    hint = f"{arm.loaded} loaded" if in_hand else f"{titled(arm.name)}: {arm.loaded} loaded"
    tens = min(weapon.rate, -(-arm.loaded // TEN))
    usual = min(tens, max(1, world.rules.short_auto // TEN))
    more: tuple[Slot, ...] = ()
    if mode == "auto":
        more = (NumberSlot("Tens of rounds", tens, usual, D10),)
    else:
        hint += f", {weapon.rate - world.state.now.shots} to go"

    def slot(called: Location | None, among: list[Figure] = targets) -> FiguresSlot:
        lines = (line_up(world, figure, arm, each) for each in among)
        return _odds((b.engagement, shooting.shot(world, b, mode, called, usual)) for b in lines)

    yield Offer(action, label, weapon.icon, hint, (slot(None), *more))
    if mode in _AT_THE_HEAD and (
        undead := [each for each in targets if world.only_head_kills(each)]
    ):
        at_head = replace(action, choice="head")
        yield Offer(at_head, _AT_THE_HEAD[mode], "skull", hint, (slot("head", undead),))
    slots = (_WHERE, slot("head"), *more)
    yield Offer(action, f"Called {label.lower()}", "aim", hint, slots, minor=True)


def _lob(world: World, figure: Figure, arm: Arm, seen: list[Figure]) -> Iterator[Offer]:
    if bars_to_firing(world, figure, arm, "lob"):
        return
    weapon, onward = world.weapons[arm.name], ahead(figure.at, figure.facing, 10)
    spots = [*(each.at for each in seen), world.board.surface.nearest(onward)]
    reached = (spot for spot in spots if shooting.band_to(world, figure, arm, spot) is not None)
    spot = next((spot for spot in reached if world.line_of_sight(figure.at, spot)), figure.at)
    yield Offer(
        Action(figure.id, "lob", text=arm.name),
        "Throw" if "thrown" in weapon.traits else "Launch",
        "grenade",
        f"{titled(arm.name)}: {arm.loaded + arm.spare} left",
        (SpotSlot("Where it should land", spot),),
        minor=not seen,
    )


def _melee(world: World, figure: Figure, close: list[Figure]) -> Iterator[Offer]:
    if not close:
        return
    blades = [
        arm for arm in figure.arms if not arm.calibre and can_wield(figure, world.weapons[arm.name])
    ]
    for rank, arm in enumerate([*blades, None]):
        for offer in _strikes(world, figure, arm, close):
            yield replace(offer, minor=True) if rank else offer
    if not (close := [each for each in close if world.within_reach(figure, each)]):
        return
    action, hint = Action(figure.id, "grapple"), "Hurt them, and stop them moving"
    holding = any(each.held_by == figure.id for each in close)

    def slot(called: Location | None) -> FiguresSlot:
        melees = (close_in(world, figure, None, each) for each in close)
        return _odds((melee, grip(world, melee, called)) for melee in melees)

    yield Offer(action, "Grapple", "fist", hint, (slot(None),), minor=not holding)
    yield Offer(action, "Called grapple", "fist", hint, (_WHERE, slot("head")), minor=True)


def _strikes(world: World, figure: Figure, arm: Arm | None, close: list[Figure]) -> list[Offer]:
    name, icon = (arm.name, world.weapons[arm.name].icon) if arm else (BARE_HANDS, "fist")
    action = Action(figure.id, "strike", text=name)

    def slot(called: Location | None) -> FiguresSlot:
        melees = (close_in(world, figure, arm, each) for each in close)
        return _odds((melee, blow_in(world, melee, called)) for melee in melees)

    return [
        Offer(action, "Strike", icon, titled(name), (slot(None),)),
        Offer(action, "Called strike", icon, titled(name), (_WHERE, slot("head")), minor=True),
    ]


def _odds(attacks: Iterable[tuple[Engagement[Figure], Attack]]) -> FiguresSlot:
    return FiguresSlot([Candidate(on.target.id, hit_label(on, attack)) for on, attack in attacks])
