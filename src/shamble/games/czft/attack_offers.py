"""The offers to attack and to aim, each with its chance to hit beside every target."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from shamble.core.actions import (
    Action,
    Candidate,
    Choice,
    ChoiceSlot,
    FiguresSlot,
    NumberSlot,
    Offer,
    Slot,
    SpotSlot,
)
from shamble.core.names import capital, counted
from shamble.engine.attacks import Engagement
from shamble.games.czft import blasts, shooting
from shamble.games.czft.attacks import TEN, Attack
from shamble.games.czft.characters import can_wield
from shamble.games.czft.combat import blow_in, close_in, grip
from shamble.games.czft.dice import D10
from shamble.games.czft.shooting import draw_bead
from shamble.games.czft.state import LOCATIONS, Arm, Figure
from shamble.games.czft.tables import BARE_HANDS, Location, Mode
from shamble.games.czft.terrain import ahead
from shamble.games.czft.verbs.fight import bars_to_firing
from shamble.games.czft.wording import hit_label, titled
from shamble.games.czft.world import World

_LABELS = {"single": "Single shot", "burst": "Burst", "auto": "Full auto"}
_AT_THE_HEAD = {"single": "Head shot", "burst": "Head burst"}
_WHERE = ChoiceSlot([Choice(location, capital(location)) for location in LOCATIONS])
_MOST_TARGETS = 40


def attacks_for(world: World, figure: Figure) -> Iterator[Offer]:
    seen, firing = world.enemies_in_sight(figure, _MOST_TARGETS), world.state.now.shots
    if not (firing or world.book.bar_to_attacking(figure)):
        yield from _melee(world, figure, [each for each in seen if world.can_strike(figure, each)])
    for arm in figure.arms:
        if blasts.explosive(world, arm):
            yield from _lob(world, figure, arm, seen)
        elif arm.calibre:
            yield from _fire(world, figure, arm, seen)
    if seen and not firing and any(arm.calibre for arm in figure.arms):
        slot = FiguresSlot([Candidate(each.id) for each in seen])
        hint = f"{world.rules.aim:+} a round, up to {counted(world.rules.aim_rounds, 'round')}"
        yield Offer(Action(figure.id, "aim"), "Aim", "aim", hint, (slot,), minor=True)


def _fire(world: World, figure: Figure, arm: Arm, seen: list[Figure]) -> Iterator[Offer]:
    weapon, now = world.weapons[arm.name], world.state.now
    targets = [each for each in seen if draw_bead(world, figure, arm, each).band is not None]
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
        beads = (draw_bead(world, figure, arm, each) for each in among)
        return _odds((b.engagement, shooting.shot(world, b, mode, called, usual)) for b in beads)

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
    reached = (spot for spot in spots if blasts.band_to(world, figure, arm, spot) is not None)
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
