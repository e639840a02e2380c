"""People coming, going and changing places. Everyone is told of each change."""

from msgspec.structs import replace

from shamble.core.actions import FormSlot
from shamble.core.errors import IllegalMoveError
from shamble.core.names import listed
from shamble.core.ruleset import World
from shamble.table.base import BaseTable
from shamble.table.commands import Assign, Tool
from shamble.table.outings import outing_at
from shamble.table.people import HOST, Participants, Person
from shamble.table.talk import ChatMessage

_OPEN_ENDED = "open_ended"
_ROLES = {
    "gm": "is the GM, and sees every secret",
    "zombies": "plays the {foes}",
    "spectator": "is watching",
    "player": "is playing",
}


def assigned(participants: Participants, by: Person, request: Assign) -> Participants:
    person = participants.person(request.person)
    role = request.role or ("player" if request.seats else person.role)
    kept = person.claimed if role in (person.role, "player") else frozenset()
    seats = kept if request.seats is None else request.seats
    if by.id != HOST:
        if person != by or role not in (person.role, "player", "spectator"):
            raise IllegalMoveError("Only the host can do that.")
        participants.check_free(seats, person)
    name = person.name if request.name is None else request.name
    real_dice = person.real_dice if request.real_dice is None else request.real_dice
    after = participants.seating(
        replace(person, name=name, role=role, claimed=seats, real_dice=real_dice)
    )
    return replace(
        after, gm_is_new=bool(after.gm and (participants.gm_is_new or not participants.gm))
    )


def reseat(table: BaseTable, participants: Participants) -> list[ChatMessage]:
    """Stores the new participants, and returns a chat notice for each change."""
    before = table.participants
    lines = [f"{each.name} has left." for each in before.people if not participants.find(each.id)]
    for person in participants.people:
        was = before.find(person.id)
        if was and was.name != person.name:
            lines.append(f"{was.name} is now called {person.name}.")
        if not was or (was.role, was.claimed) != (person.role, person.claimed):
            lines.append(f"{person.name} {_place(table, person)}.")
        if was and was.real_dice != person.real_dice:
            lines.append(
                f"{person.name} {'takes up' if person.real_dice else 'puts away'} real dice."
            )
    notices = list(map(ChatMessage, lines))
    table.store.reseat(table.id, participants, notices)
    table.participants = participants
    return notices


def is_open_ended(world: World) -> bool:
    return bool(getattr(world.state, _OPEN_ENDED, False))


def lifting_limits(table: BaseTable, gm: Person) -> Tool | None:
    """A new GM's first ruling: with a GM, replacements are endless and no game is called off."""
    # Any ruling would take back a question that someone is answering.
    if table.snapshot.pause:
        return None
    # In a campaign, nobody replaces the dead.
    if outing_at(table.store, table.id):
        return None
    for offer in table.ruleset.info.master.tools(table.now.world):
        forms = (slot for slot in offer.slots if isinstance(slot, FormSlot))
        if any(each.key == _OPEN_ENDED and not each.default for f in forms for each in f.fields):
            return Tool(table.count.seen_by(gm), replace(offer.action, values={_OPEN_ENDED: True}))
    return None


def _place(table: BaseTable, person: Person) -> str:
    counters = (each.counter for each in table.view.figures)
    names = [counter.name for counter in counters if counter.seat in person.claimed]
    role = _ROLES[person.role].format(foes=table.ruleset.info.words.foes)
    if person.is_tv:
        return "is showing the game, with no secrets"
    if names and person.role == "gm":
        return f"plays {listed(names)}, {role}"
    return f"plays {listed(names)}" if names else role
