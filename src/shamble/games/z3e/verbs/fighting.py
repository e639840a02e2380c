"""Attacking, and finishing off the helpless."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.games.z3e.attacks import longest_reach
from shamble.games.z3e.combat import fight
from shamble.games.z3e.previews import attack_label, attack_preview
from shamble.games.z3e.rules import BARE_HANDS, Weapon
from shamble.games.z3e.sheets import multiple
from shamble.games.z3e.splitting import with_best_split
from shamble.games.z3e.state import Carried, Figure
from shamble.games.z3e.verbs.common import Menu, out_of_reach
from shamble.games.z3e.world import World
from shamble.kit import (
    Action,
    Candidate,
    FiguresSlot,
    IllegalMoveError,
    Offer,
    Outcome,
    Plan,
    Preview,
    Referee,
)
from shamble.kit.engine import ENEMIES, Did, objections
from shamble.kit.showing import counted


def attack(world: World, figure: Figure, action: Action) -> Plan:
    """All of a round's attacks, declared at once, with what is in hand or with bare hands."""
    carried = world.innate(BARE_HANDS) if action.choice == BARE_HANDS else world.in_hand(figure)
    if action.choice not in ("", carried.name):
        raise IllegalMoveError(f"{figure.name} isn't holding that.")
    weapon = world.rules.wielded(carried.name, figure.kind)
    if not 0 < len(action.figures) <= weapon.attacks:
        most = counted(weapon.attacks, "attack")
        raise IllegalMoveError(f"The {carried.name} has {most} a round, and needs a target.")
    targets: list[Figure] = []
    reasons = _unready(world, figure, carried, weapon)
    for number in action.figures:
        target = world.target(figure, number)
        if target not in targets and (reason := _out_of_range(world, figure, weapon, target)):
            reasons.append(reason)
        targets.append(target)

    def resolve(referee: Referee) -> None:
        if carried.loaded:
            carried.loaded -= 1
        if weapon.used_up and figure.gear.weapons[:1] == [carried]:
            del figure.gear.weapons[0]
        if figure.side == "party" and (weapon.rounds or weapon.used_up):
            world.state.ammunition += 1
        fight(world, figure, carried.name, targets, referee, action.modifier)

    declared = world, figure, carried.name, targets, action.modifier

    def preview() -> Preview:
        shown = attack_preview(*declared)
        if len(targets) == 1 or weapon.blast or not world.has_map:
            return shown
        others = [each for each in _foes_in_range(world, figure, weapon) if each not in targets]
        return with_best_split(shown, world, figure, carried.name, targets, others, action.modifier)

    return Plan(resolve, reasons, preview, waivable=True, label=partial(attack_label, *declared))


def _foes_in_range(world: World, figure: Figure, weapon: Weapon) -> list[Figure]:
    """The nearest come first."""
    foes = [
        each
        for each in world.known_to(figure.side).values()
        if each.side in ENEMIES[figure.side] and not _out_of_range(world, figure, weapon, each)
    ]
    return sorted(foes, key=partial(world.distance, figure))


def _unready(world: World, figure: Figure, carried: Carried, weapon: Weapon) -> list[str]:
    """Why a figure can't attack anyone at all."""
    reasons = []
    if figure.statuses and (bar := world.book.bar_to_attacking(figure)):
        reasons.append(bar)
    if figure.winded:
        reasons.append(f"{figure.name} ran, and must get ready before attacking.")
    if weapon.rounds and not carried.loaded:
        reasons.append(f"The {carried.name} is empty.")
    return reasons


def _out_of_range(world: World, figure: Figure, weapon: Weapon, target: Figure) -> str:
    if target is figure:
        return "Choose someone else."
    if weapon.reach == 1:
        return "" if world.adjacent(figure, target) else "Melee reaches only the next hex."
    if not world.sees(figure, target):
        return f"{figure.name} has no line of sight."
    reach = longest_reach(world.rules, weapon)
    if reach and (distance := world.distance(figure, target)) > reach:
        return f"That is {distance} hexes away, and the limit is {reach}."
    return ""


def finish(world: World, figure: Figure, action: Action) -> Plan:
    zombie = world.only_target(figure, action)

    def resolve(referee: Referee) -> None:
        held = world.in_hand(figure).name
        weapon = held if world.rules.weapons[held].reach == 1 else BARE_HANDS
        blow = world.begin(world.engage(figure, zombie, weapon, "strike"), referee)
        if world.endures(zombie):
            referee.tell(Did(zombie, "{other} tries to finish off {who}.", figure))
            world.conclude(blow, Outcome.HIT, referee)
        else:
            words = "{other} finishes off {who}."
            referee.tell(Did(zombie, words, figure, tone="good", cue="fall"))
            world.note_progress()
            world.conclude(blow, Outcome.KILL, referee)

    bar = world.book.bar_to_attacking(figure)
    reasons = objections(
        (bar, bar),
        (not world.helpless(zombie), "Only a helpless zombie can be finished off."),
        out_of_reach(world, figure, zombie),
    )
    return Plan(resolve, reasons, waivable=zombie.side == "zombie")


def offers(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    in_hand, helpless = menu.world.in_hand(menu.figure), filter(menu.world.helpless, neighbours)
    finish = menu.action("finish")
    yield from menu.offer_on(helpless, finish, "Finish off", "finish", "A helpless zombie")
    armed = _attack_offer(menu, in_hand, neighbours)
    yield armed
    if in_hand.name != BARE_HANDS and any(menu.is_foe(each) for each in neighbours):
        unarmed = _attack_offer(menu, menu.world.innate(BARE_HANDS), neighbours)
        yield replace(unarmed, minor=not armed.objection)


def _attack_offer(menu: Menu, carried: Carried, neighbours: list[Figure]) -> Offer:
    world, figure = menu.world, menu.figure
    weapon = world.rules.wielded(carried.name, figure.kind)
    action = menu.action("attack", carried.name)
    candidates: list[Candidate] = []
    if reasons := _unready(world, figure, carried, weapon):
        objection = reasons[0]
    else:
        known = world.known_to(figure.side)
        near = [f for f in neighbours if f.cell in known] if weapon.reach == 1 else known.values()
        odds = partial(attack_label, world, figure, carried.name)
        candidates = [
            Candidate(each.id, odds([each] * weapon.attacks), menu.is_foe(each))
            for each in near
            if not _out_of_range(world, figure, weapon, each)
        ]
        nothing = "Nothing is in reach." if weapon.reach else "Nothing is in sight."
        objection = "" if candidates else nothing
    label = "Strike" if weapon.reach == 1 else "Throw" if weapon.used_up else "Shoot"
    hint = multiple(carried.name.capitalize(), weapon.attacks)
    slot = FiguresSlot(candidates, weapon.attacks)
    return Offer(action, label, weapon.icon, hint, (slot,), objection)
