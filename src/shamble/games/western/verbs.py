"""What a survivor can do. Each verb turns an action into a plan, and changes nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from shamble.games.western import attacks, dynamite, odds, race
from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Referee
from shamble.kit.engine import ENEMIES, Did, Verb, at_hand, number, objections
from shamble.kit.grid import move_preview, place_of, reach, route, span, unobstructed
from shamble.kit.showing import counted

_LONGEST_WAIVED = 30


def has_more(world: World, figure: Figure) -> bool:
    """Whether there is any point in going on with a turn."""
    if not figure.moved and (not figure.acted or figure.prone or world.can_step(figure)):
        return True
    if figure.acted:
        return figure.free_shot and bool(figure.guns and targets(world, figure, figure.guns[0]))
    for gun in figure.guns:
        if gun.loaded < world.gun(gun).holds or targets(world, figure, gun):
            return True
    near = world.board.within(figure.cell, world.rules.dynamite_range + world.rules.dynamite_blast)
    return bool(
        (figure.dynamite and any(near >> each.cell & 1 for each in world.foes_in_sight()))
        or world.loot_at(figure.cell)
        or at_hand(world, figure)
        or any(world.state.doors[n].state != "broken" for n in world.board.doors_at(figure.cell))
    )


def immobile(world: World, figure: Figure) -> str:
    """Why a survivor has no move."""
    if figure.moved:
        return f"{figure.name} has already moved."
    if figure.prone:
        return f"{figure.name} is prone, and must stand up first."
    if held := world.book.bar_to_moving(figure):
        return held
    if any(world.speeds(figure)):
        return f"{figure.name} is too lame to move and act in one turn."
    return f"{figure.name} is too lame to move."


def walk(
    world: World, figure: Figure, path: Sequence[int], referee: Referee, extra: int = 0
) -> None:
    free = unobstructed(world, path)
    ran = spend_move(world, figure, world.grid.length(figure.cell, free) - extra if free else 0)
    world.walk(figure, free, referee, ran)


def spend_move(world: World, figure: Figure, squares: int) -> bool:
    """Says whether a move of that length is a run, which takes the action too."""
    ran = squares > world.speeds(figure)[0]
    figure.moved, figure.still = True, False
    figure.acted |= ran
    return ran


def _move(world: World, figure: Figure, action: Action) -> Plan:
    path, reasons = _way(world, figure, action)
    price, extra = f"That leaves {figure.name} no action this turn.", action.modifier
    preview = partial(move_preview, world, figure, path, world.speeds(figure)[0] + extra, price)
    return Plan(partial(walk, world, figure, path, extra=extra), reasons, preview, waivable=True)


def _way(world: World, figure: Figure, action: Action) -> tuple[Sequence[int], list[str]]:
    """A path, and why it isn't allowed. A GM can allow any length of open ground."""
    try:
        gait = "move" if figure.acted else "run"
        path, reasons = route(world, figure, action, immobile(world, figure), gait), []
    except IllegalMoveError as refusal:
        place, known = place_of(world, action), world.known_to(figure.side)
        paths = reach(world.board, figure.cell, _LONGEST_WAIVED, known, world.shut, place)
        if place not in paths:
            raise
        path, reasons = paths[place], [str(refusal)]
    if action.modifier and not (figure.moved or figure.prone):
        steps = max(0, world.allowance(figure) + action.modifier)
        too_far = world.grid.length(figure.cell, path) > steps
        reasons = objections((too_far, f"Too far: the GM allows {span(world, steps)}."))
    return path, reasons


def _stand(world: World, figure: Figure, action: Action) -> Plan:
    def resolve(referee: Referee) -> None:
        figure.prone, figure.moved = False, True
        referee.tell(Did(figure, "{who} gets up."))

    reasons = objections(
        (not figure.prone, f"{figure.name} is already standing."),
        (figure.moved, f"Standing up takes the move, and {figure.name} has used it."),
    )
    return Plan(resolve, reasons, waivable=True)


def targets(world: World, figure: Figure, gun: Carried) -> list[Figure]:
    near = world.squares_in_range(figure.cell, world.gun(gun).range)
    enemies, known = ENEMIES[figure.side], world.known_to(figure.side).values()
    return [each for each in known if near >> each.cell & 1 and each.side in enemies]


def _spent(figure: Figure) -> list[str]:
    return [f"{figure.name} has used this turn's action."] if figure.acted else []


def unready(world: World, figure: Figure) -> list[str]:
    """Why a survivor can't shoot anything at all."""
    gun = _in_hand(figure)
    reasons = [] if figure.free_shot else _spent(figure)
    bar = world.book.bar_to_attacking(figure)
    return reasons + objections((bar, bar), (not gun.loaded, f"The {gun.name} is empty."))


def _shoot(world: World, figure: Figure, action: Action) -> Plan:
    gun, bullets = _in_hand(figure), action.number
    target = world.only_target(figure, action, "Choose one zombie.")
    shot = world.engage(figure, target, gun.name, "shot", action.modifier)

    def resolve(referee: Referee) -> None:
        figure.acted, figure.free_shot = True, False
        attacks.fire(world, shot, bullets, referee)

    reasons = unready(world, figure)
    if target.side not in ENEMIES[figure.side]:
        reasons.append("Save the bullets for the dead.")
    reasons += _out_of_range(world, figure, target.cell, gun.name, world.gun(gun).range)
    if not 1 <= bullets <= gun.loaded:
        loaded = f"The {gun.name} has {counted(gun.loaded, 'bullet')} in it."
        reasons.append(f"{loaded} Fire from 1 to {gun.loaded}.")
    preview = partial(odds.preview, world, shot, bullets)
    label = partial(odds.label, world, shot, bullets)
    sensible = 1 <= bullets <= world.gun(gun).holds and target is not figure
    return Plan(resolve, reasons, preview, waivable=sensible, label=label)


def _throw(world: World, figure: Figure, action: Action) -> Plan:
    place, bar = place_of(world, action), world.book.bar_to_attacking(figure)
    reasons = objections((not figure.dynamite, f"{figure.name} has no dynamite."), (bar, bar))
    reasons += _out_of_range(world, figure, place, DYNAMITE, world.rules.dynamite_range)
    throw = world.attempt(figure, place, DYNAMITE, action.modifier)
    planned = _an_action(figure, partial(dynamite.explode, world, throw, place), reasons)
    planned.preview = partial(dynamite.preview, world, throw, place)
    return planned


def _reload(world: World, figure: Figure, action: Action) -> Plan:
    gun, bullets = _in_hand(figure), action.number
    room = world.gun(gun).holds - gun.loaded
    reasons = [] if room else [f"The {gun.name} is full."]
    if not 1 <= bullets <= room:
        reasons.append(f"The {gun.name} has room for {room}. Load from 1 to {room}.")
    planned = _an_action(
        figure, partial(race.reload, world, figure, bullets, head_start=action.modifier), reasons
    )
    planned.waivable = not reasons
    planned.preview = partial(race.preview, world, figure, bullets, action.modifier)
    return planned


def _take(world: World, figure: Figure, action: Action) -> Plan:
    """A survivor with no room for another gun leaves the one in hand in its place."""
    wanted = number(action, "weapon")
    loot = next((each for each in world.loot_at(figure.cell) if each.id == wanted), None)
    if loot is None:
        raise IllegalMoveError(f"There is no such weapon next to {figure.name}.")

    def resolve(referee: Referee) -> None:
        world.state.loot.remove(loot)
        world.note_progress()
        deed = f"picks up the {loot.weapon.name}"
        if loot.weapon.name == DYNAMITE:
            figure.dynamite += 1
        else:
            if len(figure.guns) >= world.rules.guns_carried:
                deed = f"drops the {figure.guns[0].name}, and {deed}"
                world.drop(figure.guns.pop(0), loot.cell)
            figure.guns.insert(0, loot.weapon)
        referee.tell(Did(figure, "{who} {thing}.", thing=deed))

    return _an_action(figure, resolve, [])


def _swap(world: World, figure: Figure, action: Action) -> Plan:
    def resolve(referee: Referee) -> None:
        figure.guns.append(figure.guns.pop(0))
        referee.tell(Did(figure, "{who} draws the {thing}.", thing=figure.guns[0].name))

    reasons = objections(
        (len(figure.guns) < 2, f"{figure.name} has no other gun."),
        (figure.free_shot and figure.id in world.state.agenda, "The free shot is with this gun."),
    )
    return Plan(resolve, reasons, free=True, waivable=bool(figure.guns))


def _swing_door(world: World, figure: Figure, action: Action) -> Plan:
    swing = world.doors.swing(figure, action)
    return _an_action(figure, swing.resolve, swing.objections)


def _wait(world: World, figure: Figure, action: Action) -> Plan:
    """End the turn."""

    def resolve(referee: Referee) -> None:
        world.state.agenda.remove(figure.id)
        if not (figure.moved or figure.acted):
            referee.tell(Did(figure, "{who} waits."))

    return Plan(resolve, [])


def as_action(world: World, figure: Figure, plan: Plan) -> Plan:
    action = _an_action(figure, plan.resolve, plan.objections)
    return replace(plan, resolve=action.resolve, objections=action.objections)


def _an_action(figure: Figure, effect: Callable[[Referee], None], reasons: list[str]) -> Plan:
    """The plan for something that takes the turn's one action."""

    def resolve(referee: Referee) -> None:
        figure.acted = True
        effect(referee)

    return Plan(resolve, _spent(figure) + reasons, waivable=True)


def _in_hand(figure: Figure) -> Carried:
    if not figure.guns:
        raise IllegalMoveError(f"{figure.name} has no gun.")
    return figure.guns[0]


def _out_of_range(world: World, figure: Figure, cell: int, weapon: str, squares: int) -> list[str]:
    if world.in_range(figure.cell, cell, squares):
        return []
    distance = world.grid.distance(figure.cell, cell)
    too_far = f"That is {span(world, distance)} away, and the {weapon} reaches {squares}."
    hidden = not world.board.sees(figure.cell, cell, world.shut)
    return objections(
        (distance > squares, too_far), (hidden, f"{figure.name} has no line of sight.")
    )


VERBS: dict[str, Verb] = {
    "move": _move,
    "stand": _stand,
    "shoot": _shoot,
    "throw": _throw,
    "reload": _reload,
    "take": _take,
    "swap": _swap,
    "open": _swing_door,
    "shut": _swing_door,
    "wait": _wait,
}
