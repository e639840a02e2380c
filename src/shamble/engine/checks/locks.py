"""Locked doors: using a key, picking a lock and forcing a door."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from shamble.board.layout import Doorway
from shamble.core.actions import Action, Offer
from shamble.core.names import capital, plain
from shamble.core.plans import Plan, Preview, refused
from shamble.core.referee import Referee
from shamble.core.views import Marker
from shamble.engine.checks.model import NO_CHECK
from shamble.engine.checks.rolls import Test
from shamble.engine.events import Did
from shamble.engine.menu import Menu
from shamble.engine.state import F
from shamble.engine.verbs import objections
from shamble.engine.world import World

LOCKPICKING = "lockpicking"
TRY_AGAIN = "If it fails, it can be tried again"

_LABELS = {LOCKPICKING: ("Pick lock", "key"), "str": ("Force door", "force")}


def is_plain(door: Doorway) -> bool:
    """Whether its lock names no key and no check, and so can be picked or forced."""
    return not (door.key or door.check)


def door_name(door: Doorway) -> str:
    return door.name or "the door"


def asked_by(door: Doorway, modifier: int = 0) -> Test | None:
    """The check that undoes its lock, if any does."""
    name = LOCKPICKING if is_plain(door) else door.check
    return None if plain(name) in ("", NO_CHECK) else Test(name, door.level, modifier)


def impassable(world: World[F, Any]) -> int:
    """The locked doors that the party has no way to open yet, as a mask."""
    return sum(
        1 << number
        for number, door in _locked(world)
        if not (asked_by(door) or (door.key and world.items.holds(door.key)))
    )


def unlock(world: World[F, Any], figure: F, action: Action) -> Plan:
    number, door, reasons = _lock_at(world, figure, action)
    means = f" with the {door.key}" if door.key else ""

    def resolve(referee: Referee) -> None:
        _open(world, number)
        referee.tell(Did(figure, "{who} unlocks {thing}.", thing=door_name(door) + means))

    if not _has_key(world, figure, door):
        reasons.append(f"It takes the {door.key}." if door.key else "No key opens it.")
    return world.game.as_action(world, figure, Plan(resolve, reasons, waivable=True))


def pick(world: World[F, Any], figure: F, action: Action) -> Plan:
    """Try the lock's check. A plain lock can only be tried by someone who has the skill."""
    number, door, reasons = _lock_at(world, figure, action)
    if (test := asked_by(door, action.modifier)) is None:
        return refused(*reasons, "This lock can't be picked or forced.")
    check = world.checks.check(figure, test)
    is_unskilled = is_plain(door) and not figure.skilled(LOCKPICKING)
    deed = "picks the lock, and opens" if plain(test.name) == LOCKPICKING else "manages to open"

    def resolve(referee: Referee) -> None:
        if check.chance < 1:
            world.note_progress()
        # A GM who waives the skill has ruled that the lock opens.
        if is_unskilled or check.roll(referee):
            _open(world, number)
            words = f"{{who}} {deed} {{thing}}."
        else:
            words = "{who} can't get {thing} open."
        referee.tell(Did(figure, words, thing=door_name(door)))

    def preview() -> Preview:
        lines = [f"{test.title}: {check.working}", TRY_AGAIN]
        return Preview(f"Open {door_name(door)}: {check.odds}", lines)

    if is_unskilled:
        reasons.append(world.checks.lacking(LOCKPICKING))
    return world.game.as_action(world, figure, Plan(resolve, reasons, preview, waivable=True))


def force(world: World[F, Any], figure: F, action: Action) -> Plan:
    doors, number = world.doors, world.doors.chosen(figure, action)
    door, check = world.scenario.map.doors[number], doors.forcing(figure, number, action.modifier)

    def resolve(referee: Referee) -> None:
        if broke := doors.shove(figure, number, check, referee):
            world.set_door(number, "broken")
        words = "{who} breaks {thing} open." if broke else "{who} shoves at {thing}, and it holds."
        referee.tell(Did(figure, words, thing=door_name(door), loud=broke))
        if broke:
            doors.crash(figure, referee)

    def preview() -> Preview:
        lines = [f"STR: {check.working}", "It is noisy, and a broken door can't be shut", TRY_AGAIN]
        return Preview(f"Force {door_name(door)}: {check.odds}", lines)

    position = world.state.doors[number]
    reasons = objections(
        (not doors.is_stuck(figure, number), "The door doesn't need forcing."),
        (position.state == "locked" and not is_plain(door), "This lock can't be forced."),
    )
    plan = Plan(resolve, reasons, preview, waivable=position.is_shut)
    return world.game.as_action(world, figure, plan)


def offers(menu: Menu[World[F, Any], F]) -> Iterator[Offer]:
    """The ways through each door at hand that is fastened against the figure."""
    world, figure = menu.world, menu.figure
    for number in world.doors_at(figure) if world.shut else ():
        if world.doors.is_stuck(figure, number):
            at = world.board.doors[number].middle
            yield from (replace(each, at=at) for each in _ways(menu, number))


def _ways(menu: Menu[World[F, Any], F], number: int) -> Iterator[Offer]:
    world, figure, choice = menu.world, menu.figure, str(number)
    door, is_locked = world.scenario.map.doors[number], world.locked >> number & 1
    test = asked_by(door)
    if is_locked and (door.key or not test):
        yield menu.offer("unlock door", "Unlock", "key", capital(door.key), choice)
    if is_locked and test and not _has_key(world, figure, door):
        label, icon = _LABELS.get(plain(test.name), ("Try the lock", "lock"))
        offer = menu.offer("pick lock", label, icon, test.title, choice)
        if not offer.objection and (check := world.checks.check(figure, test)).chance < 1:
            offer.hint, offer.previewed = f"{test.title}: {check.odds}", True
        yield offer
    if is_plain(door) or not is_locked:
        hint = f"STR: {world.doors.forcing(figure, number).odds}"
        yield replace(menu.offer("force", "Force door", "force", hint, choice), previewed=True)


def way_through(world: World[F, Any], figure: F, number: int) -> Action | None:
    """For a bot, the best way to open a shut door. None if it has none."""
    door = world.scenario.map.doors[number]
    if not world.locked >> number & 1:
        verb = "open"
    elif _has_key(world, figure, door):
        verb = "unlock door"
    elif is_plain(door) and not figure.skilled(LOCKPICKING):
        verb = "force"
    elif test := asked_by(door):
        if lesson := world.checks.lesson(figure, test.name, vital=True):
            return lesson
        verb = "pick lock"
    else:
        return None
    return Action(figure.id, verb, str(number))


def markers(world: World[F, Any]) -> Iterator[Marker]:
    """A plain lock needs none, since a locked door is drawn as one."""
    for number, door in _locked(world):
        if not is_plain(door):
            label = f"{capital(door_name(door))} is locked. {takes(door)}"
            yield Marker("lock", world.board.doors[number].middle, label)


def takes(door: Doorway) -> str:
    if is_plain(door):
        return "It can be picked or forced"
    test = asked_by(door)
    means = filter(None, (door.key and f"the {door.key}", test.title if test else ""))
    return f"It takes {ways}" if (ways := " or ".join(means)) else "Nothing here opens it"


def _locked(world: World[F, Any]) -> Iterator[tuple[int, Doorway]]:
    doors = enumerate(world.scenario.map.doors if world.locked else ())
    return ((number, door) for number, door in doors if world.locked >> number & 1)


def _lock_at(world: World[F, Any], figure: F, action: Action) -> tuple[int, Doorway, list[str]]:
    number = world.doors.chosen(figure, action)
    reasons = objections((not world.locked >> number & 1, "The door isn't locked."))
    return number, world.scenario.map.doors[number], reasons


def _has_key(world: World[F, Any], figure: F, door: Doorway) -> bool:
    return bool(door.key) and figure.side in ("party", "friend") and world.items.holds(door.key)


def _open(world: World[F, Any], number: int) -> None:
    world.set_door(number, "open")
    world.state.doors[number].battered = 0
