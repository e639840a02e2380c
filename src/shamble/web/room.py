"""A room is a table and the pages that are open on it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from shamble.core.errors import IllegalMoveError, InputError
from shamble.table import commands as c
from shamble.table import messages, outings, seating, successors, talk, updates
from shamble.table.people import HOST, SCREEN, Participants, Person
from shamble.table.records import LogEntry
from shamble.table.store import OvertakenError, StoreError
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder
from shamble.web.connections import PLACE_GONE, Connection
from shamble.web.invitations import invite_to
from shamble.web.keys import Keys, new_key
from shamble.web.step_runner import StepRunner

T = TypeVar("T")

REMOVED = "You no longer have a place at this table. Ask the host for a new link."

_FAULT = "Shamble went wrong, and that step was cancelled. The game is as it was before it."
_LONGEST_SLEEP_MS = 500
_log = logging.getLogger(__name__)
_requests: msgspec.json.Decoder[c.Request] = msgspec.json.Decoder(c.Request)


class _IdOnly(msgspec.Struct):
    id: str = ""


class Room:
    """A lock makes the room handle one request at a time, so steps never overlap."""

    def __init__(self, table: Table, keys: Keys) -> None:
        self.connections: set[Connection] = set()
        self.admitting = asyncio.Lock()
        """Held while someone is seated and given a key, so that a repeated request finds both."""
        self._table, self._keys = table, keys
        self._runner = StepRunner(table, self.connections)
        self._lock = asyncio.Lock()
        self._race_clock: asyncio.Task[None] | None = None

    async def read(self, reader: Callable[[Table], T]) -> T:
        """Work something out from the table, between steps."""
        async with self._lock:
            return await asyncio.to_thread(reader, self._table)

    @asynccontextmanager
    async def between_steps(self) -> AsyncIterator[Table]:
        async with self._lock:
            yield self._table

    async def welcome_again(self) -> None:
        async with self._lock:
            await self._runner.tell(UpdateBuilder.welcome)

    async def check_not_left(self) -> None:
        await asyncio.to_thread(successors.refuse_if_left, self._table.store, self._table.id)

    async def execute(self, command: c.Command) -> None:
        """Carry out a command of the host's on the game as it stands, whatever its revision."""
        async with self._lock:
            await self._execute_as_host(command)
            await self._run_due_steps()

    async def reseat(self, change: Callable[[Participants], Participants]) -> Participants:
        async with self._lock:
            if (participants := change(self._table.participants)) != self._table.participants:
                await self._reseat(participants)
            return self._table.participants

    async def invite(self, renew: bool, keep_tvs: frozenset[int]) -> str:
        """The table's invitation, which is made now if it has none."""
        async with self._lock:
            table = self._table
            if renew or not table.participants.invitation:
                await self._renew(table.participants, keep_tvs)
            code = table.participants.invitation
            await asyncio.to_thread(invite_to, table.store, code, table.id)
            return code

    async def announce(self, event: str, by: int = HOST) -> None:
        async with self._lock:
            table = self._table
            # The notice is needed if anyone has ever joined, since a removed person's whispers
            # remain.
            if table.participants.last_id != HOST:
                notice = talk.ChatMessage(f"{table.participants.person(by).name} {event}.")
                await asyncio.to_thread(table.store.note, table.id, notice, None)
                self._relay([notice])

    async def connect(self, connection: Connection) -> None:
        async with self._lock, self._refusing([connection]):
            if not self._runner.person(connection):
                connection.end(PLACE_GONE, REMOVED)
                return
            self._update_presence(connection)
            await self._runner.tell(UpdateBuilder.welcome, connection)
            self.connections.add(connection)
            # The server may have stopped between a move and the foes' answer to it.
            await self._run_due_steps()

    def disconnect(self, connection: Connection) -> None:
        self.connections.discard(connection)
        self._update_presence()

    async def handle(self, data: str | bytes, connection: Connection) -> None:
        async with self._lock, self._refusing([connection], data):
            request = _request(data)
            if connection.ended.done() or not (person := self._runner.person(connection)):
                return
            due = await self._carry_out(request, person, connection)
            if request.id:
                connection.send(messages.Done(request.id))
            if due or self._table.racing() or self._table.participants.gm_is_new:
                await self._run_due_steps()

    def broadcast(self, message: object) -> None:
        encoded = msgspec.json.encode(message)
        for connection in self.connections:
            connection.send(encoded)

    async def _carry_out(self, request: c.Request, person: Person, connection: Connection) -> bool:
        """Carries out a request, and returns whether an automatic step is now due."""
        table = self._table
        match request:
            case c.Pulse():
                connection.send(messages.PulseReply())
            case c.Heartbeat():
                connection.note_heartbeat(self._update_presence)
            case _ if person == SCREEN:
                raise IllegalMoveError("This screen only watches.")
            case c.PreviewRequest(action=action, tool=tool, aims=aims):
                look = partial(updates.preview_action, table, person, action, tool, aims)
                connection.send(await self._runner.run(look))
            case c.Tools(figure=figure):
                connection.send(
                    await self._runner.run(lambda: updates.toolbox(table, person, figure))
                )
            case c.Say():
                connection.count_broadcast()
                self._relay(await asyncio.to_thread(self._note, person, request))
            case c.Ping(at=at):
                connection.count_broadcast()
                self.broadcast(messages.Pinged(at, person.id))
            case c.Assign():
                connection.count_broadcast()
                await self.check_not_left()
                await self._reseat(seating.assigned(table.participants, person, request))
            case c.Revoke():
                if person.id != HOST:
                    raise IllegalMoveError("Only the host can do that.")
                await self.check_not_left()
                await self._remove(request)
            case _:
                return await self._runner.step(partial(self._execute, request, person))
        return False

    def _execute(self, command: c.Command, person: Person) -> list[LogEntry]:
        table = self._table
        outings.refuse_if_counted(table.store, table.id)
        if not isinstance(command, c.Reveal):
            successors.refuse_if_left(table.store, table.id)
        return table.execute(command, person.id)

    async def _remove(self, request: c.Revoke) -> None:
        """Removes a person, and renews the invitation so that they can't come back by it."""
        await self._renew(self._table.participants.without(request.person), request.keep_tvs)

    async def _renew(self, staying: Participants, keep_tvs: frozenset[int]) -> None:
        """Replaces the invitation. A TV can read the new one, so it stays only if it is named."""
        table, before = self._table, self._table.participants
        people = tuple(each for each in staying.people if not each.is_tv or each.id in keep_tvs)
        after = replace(staying, people=people, invitation=new_key())
        await asyncio.to_thread(invite_to, table.store, after.invitation, table.id)
        for each in before.people:
            if not after.find(each.id):
                await asyncio.to_thread(self._keys.revoke, table.id, each.id)
        await self._reseat(after)

    def _note(self, person: Person, request: c.Say) -> list[talk.ChatMessage]:
        table, receipt = self._table, f"{person.id} {request.id}" if request.id else None
        if receipt and table.store.has_said(table.id, receipt):
            return []
        listener = None if request.to is None else table.participants.person(request.to).id
        said = talk.say(person, request.text, listener, table.participants.gm)
        table.store.note(table.id, said, receipt)
        return [said]

    def _relay(self, chat: Iterable[talk.ChatMessage]) -> None:
        for said in chat:
            for connection in self.connections:
                if (person := self._runner.person(connection)) and said.heard_by(person):
                    connection.send(said)

    async def _reseat(self, participants: Participants) -> None:
        table, before = self._table, self._table.participants
        notices = await asyncio.to_thread(seating.reseat, table, participants)
        if participants.people == before.people:
            return
        for connection in self.connections:
            if not self._runner.person(connection):
                connection.end(PLACE_GONE, REMOVED)
        self.broadcast(updates.members(table))
        self._relay(notices)

        def message_for(
            builder: UpdateBuilder, person: Person
        ) -> messages.Update | messages.Welcome:
            was = before.find(person.id) or person
            return builder.update(person) if was.role == person.role else builder.welcome(person)

        await self._runner.tell(message_for)
        await self._lift_limits()
        for seat in sorted(table.snapshot.bots & set(table.now.seats.values())):
            if (taker := participants.claimant(seat)) and seat not in _claimed(before, taker):
                await self._execute_as_host(c.Hand(0, seat, bot=False))
        await self._run_due_steps()

    async def _lift_limits(self) -> None:
        """Applies a new GM's first ruling, once no question is open and the game isn't over."""
        table, gm = self._table, self._table.participants.gm
        if gm and table.participants.gm_is_new and not (table.snapshot.pause or table.over()):
            if ruling := seating.lifting_limits(table, gm):
                await self._runner.step(lambda: table.execute(ruling, gm.id))
            await asyncio.to_thread(
                seating.reseat, table, replace(table.participants, gm_is_new=False)
            )

    async def _execute_as_host(self, command: c.Command) -> None:
        table = self._table
        current = replace(command, revision=table.count.seen_by(table.participants.person(HOST)))
        await self._runner.step(lambda: table.execute(current))

    async def _run_due_steps(self) -> None:
        await self._lift_limits()
        table, due = self._table, self._table.due()
        try:
            while due:
                due = await self._runner.step(lambda: [table.advance()])
        except OvertakenError:
            raise
        except Exception as error:
            table.halt()
            await self._runner.tell(UpdateBuilder.update)
            self.broadcast(messages.Refused(self._reason_for(error)))
        if self._table.racing() and not self._race_clock:
            self._race_clock = asyncio.create_task(self._time_race())

    async def _time_race(self) -> None:
        """Roll the opponent's dice as their times come, while anyone is here to see them."""
        while self.connections and (racing := self._table.racing()):
            race, running = racing
            # The sleeps are short, since an undo may put another race in this one's place.
            sleep_ms = min(running.next_moan_in(race) or _LONGEST_SLEEP_MS, _LONGEST_SLEEP_MS)
            await asyncio.sleep(sleep_ms / 1000)
            async with self._lock, self._refusing(self.connections):
                if self.connections and (now := updates.race_status(self._table)):
                    self.broadcast(now)
                    await self._run_due_steps()
        self._race_clock = None

    def _update_presence(self, *arriving: Connection) -> None:
        # Someone whose only page is a TV view can't answer a question, so they count as away.
        tvs = {each.id for each in self._table.participants.people if each.is_tv}
        pages = (each for each in (*self.connections, *arriving) if not each.is_silent)
        present = frozenset(each.person for each in pages if not each.as_tv or each.person in tvs)
        if present != self._table.present:
            self._table.present = present
            self.broadcast(updates.members(self._table))

    @asynccontextmanager
    async def _refusing(
        self, connections: Iterable[Connection], data: str | bytes = ""
    ) -> AsyncIterator[None]:
        """Turns any error into a refusal, which is sent to these connections."""
        try:
            yield
        except Exception as error:
            if isinstance(error, OvertakenError):
                await asyncio.to_thread(self._table.reload)
                await self._runner.tell(UpdateBuilder.welcome)
            refusal = messages.Refused(self._reason_for(error), _request_id(data))
            for connection in connections:
                connection.send(refusal)
            if isinstance(error, OvertakenError):
                # The other process may have stored a move, but not the foes' answer to it.
                with suppress(OvertakenError):
                    await self._run_due_steps()

    def _reason_for(self, error: Exception) -> str:
        if isinstance(error, IllegalMoveError | InputError | StoreError):
            return str(error)
        _log.error("A step failed at table %s", self._table.id, exc_info=error)
        return _FAULT


def _request(data: str | bytes) -> c.Request:
    try:
        return _requests.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise IllegalMoveError(f"That message makes no sense: {error}") from None


def _claimed(participants: Participants, person: Person) -> frozenset[int]:
    was = participants.find(person.id)
    return was.claimed if was else frozenset()


def _request_id(data: str | bytes) -> str:
    """A request's id, if even that much of it can be read."""
    try:
        return msgspec.json.decode(data, type=_IdOnly).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return ""
