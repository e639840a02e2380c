"""Who may give which command."""

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import HIGHEST_MODIFIER
from shamble.table import commands as c
from shamble.table import uses
from shamble.table.base import BaseTable
from shamble.table.pauses import asked
from shamble.table.people import HOST, Person


def check(table: BaseTable, person: Person, command: c.Command) -> None:
    """Raises `IllegalMoveError`, with a reason that depends on no secret."""
    participants, pause = table.participants, table.snapshot.pause
    is_gm, chairs = person.role == "gm", person == participants.chair
    awaited = asked(table, pause) if pause else None
    match command:
        case c.Hand() | c.Horde() | c.Remap() if table.scenario.companion:
            raise IllegalMoveError("That needs a map, and this game is played at a real table.")
        case c.Act(action=action, waive=waive):
            check_action(table, person, action, waive)
        case c.Tool(action=action):
            check_tool(table, person, action)
        case c.Answer() | c.Faces() | c.Start() | c.Seat() if awaited:
            _require(is_gm or person == awaited, f"That is for {awaited.name} to settle.")
        case c.Default() if awaited:
            is_away = awaited.id not in table.present and person.role != "spectator"
            _require(chairs or is_away or person == awaited, f"{awaited.name} is here to answer.")
        case c.RollMoan():
            moaner = pause and pause.running and pause.running.moaner
            _require(moaner == person.id, "You aren't the one who moans in a race now.")
        case c.Hand(seat=seat):
            theirs = seat is not None and person == participants.holder(seat)
            _require(is_gm or person.id == HOST or theirs, "That seat isn't yours.")
        case c.Proceed() | c.Horde():
            _require(
                chairs or person.role == "zombies", f"That is up to {participants.chair.name}."
            )
        case c.ChangeDie():
            _require(is_gm, "Only the GM can change a die.")
        case c.Amend() | c.Remap():
            _require(is_gm or person.id == HOST, "Only the host or the GM can change that.")


def check_action(table: BaseTable, person: Person, action: Action, waive: bool = False) -> None:
    seat = table.now.seats.get(action.figure)
    _require(not table.snapshot.pause, "There is a question to answer first.")
    if seat is None:
        raise IllegalMoveError("That figure isn't one of the party.")
    if person.role != "gm":
        _require(person == table.participants.holder(seat), "That figure isn't yours.")
        _require(not (waive or action.modifier), "Only the GM can waive a rule or add a modifier.")
    _check_modifier(action)


def check_tool(table: BaseTable, person: Person, action: Action) -> None:
    if table.scenario.companion:
        _require(person.role != "spectator", "Only those who are playing can change the game.")
    elif person.role != "gm" and not uses.allows(table, person, action):
        _require(person.role == "zombies" and not action.modifier, "That is the GM's to do.")
        offers = table.now.foe_offers.get(action.figure, ())
        offered = any(offer.action.verb == action.verb for offer in offers)
        _require(offered, "That foe can't do that now.")
    _check_modifier(action)


def _check_modifier(action: Action) -> None:
    within = abs(action.modifier) <= HIGHEST_MODIFIER
    _require(within, f"A modifier is from -{HIGHEST_MODIFIER} to {HIGHEST_MODIFIER}.")


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMoveError(reason)
