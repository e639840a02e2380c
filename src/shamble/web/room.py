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
from shamble.table import messages, seating, successors, talk, updates
from shamble.table.people import HOST, SCREEN, Company, Person
from shamble.table.store import OvertakenError, StoreError
from shamble.table.table import Table
from shamble.table.updates import Bulletin
from shamble.web.invitations import invite_to
from shamble.web.keys import Keys, new_key
from shamble.web.lines import PLACE_GONE, Line
from shamble.web.stepper import Stepper

T = TypeVar("T")

REMOVED = "Your place at this table is gone. Ask the host to invite you again."

_FAULT = "Shamble went wrong, and that step was cancelled. The game is as it was before it."
_LONGEST_NAP_MS = 500
_log = logging.getLogger(__name__)
_requests: msgspec.json.Decoder[c.Request] = msgspec.json.Decoder(c.Request)


class _Marked(msgspec.Struct):
    id: str = ""


class Room:
    """It does one thing at a time."""

    def __init__(self, table: Table, keys: Keys) -> None:
        self.lines: set[Line] = set()
        self._table, self._keys = table, keys
        self._stepper = Stepper(table, self.lines)
        self._turn = asyncio.Lock()
        self._race_clock: asyncio.Task[None] | None = None

    async def read(self, reader: Callable[[Table], T]) -> T:
        """Work something out from the table, between steps."""
        async with self._turn:
            return await asyncio.to_thread(reader, self._table)

    @asynccontextmanager
    async def between_steps(self) -> AsyncIterator[Table]:
        async with self._turn:
            yield self._table

    async def check_not_left(self) -> None:
        """A game that its people have left can only be looked at, so that they never split up."""
        table = self._table
        if moved := await asyncio.to_thread(successors.successor_of, table.store, table.id):
            raise IllegalMoveError(f"The table has gone on to {moved.name}.")

    async def obey(self, command: c.Command) -> None:
        """Carry out a command of the host's on the game as it stands, whatever its revision."""
        async with self._turn:
            await self._obey_host(command)
            await self._settle()

    async def reseat(self, change: Callable[[Company], Company]) -> Company:
        async with self._turn:
            if (company := change(self._table.company)) != self._table.company:
                await self._reseat(company)
            return self._table.company

    async def announce(self, deed: str) -> None:
        async with self._turn:
            table = self._table
            # Someone who has been removed may still have whispered here.
            if table.company.last_id != HOST:
                notice = talk.Said(f"{table.company.person(HOST).name} {deed}.")
                await asyncio.to_thread(table.store.note, table.id, notice, None)
                self._relay([notice])

    async def greet(self, line: Line) -> None:
        async with self._turn, self._refusing([line]):
            if not self._stepper.person(line):
                line.end(PLACE_GONE, REMOVED)
                return
            self._count_heads(line)
            await self._stepper.tell(Bulletin.welcome, line)
            self.lines.add(line)
            # The server may have stopped between a move and the foes' answer to it.
            await self._settle()

    def part(self, line: Line) -> None:
        self.lines.discard(line)
        self._count_heads()

    async def handle(self, data: str | bytes, line: Line) -> None:
        async with self._turn, self._refusing([line], data):
            request = _request(data)
            if line.ended.done() or not (person := self._stepper.person(line)):
                return
            due = await self._carry_out(request, person, line)
            if request.id:
                line.send(messages.Done(request.id))
            if due or self._table.racing() or self._table.company.gm_is_new:
                await self._settle()

    def tell_all(self, message: object) -> None:
        encoded = msgspec.json.encode(message)
        for line in self.lines:
            line.send(encoded)

    async def _carry_out(self, request: c.Request, person: Person, line: Line) -> bool:
        """Says whether it has left a step due."""
        table = self._table
        match request:
            case c.Pulse():
                line.send(messages.Pulse())
            case _ if person == SCREEN:
                raise IllegalMoveError("This screen only watches.")
            case c.Look(action=action, tool=tool, aims=aims):
                look = partial(updates.look, table, person, action, tool, aims)
                line.send(await self._stepper.run(look))
            case c.Tools(figure=figure):
                line.send(await self._stepper.run(lambda: updates.toolbox(table, person, figure)))
            case c.Say():
                line.speak()
                self._relay(await asyncio.to_thread(self._note, person, request))
            case c.Ping(at=at):
                line.speak()
                self.tell_all(messages.Pinged(at, person.id))
            case c.Assign():
                line.speak()
                await self.check_not_left()
                await self._reseat(seating.assigned(table.company, person, request))
            case c.Revoke():
                if person.id != HOST:
                    raise IllegalMoveError("Only the host can do that.")
                await self.check_not_left()
                await self._remove(request.person)
            case _:
                if not isinstance(request, c.Reveal):
                    await self.check_not_left()
                return await self._stepper.step(lambda: table.obey(request, person.id))
        return False

    async def _remove(self, person: int) -> None:
        """The invitation is renewed, or they could come straight back by it."""
        table, company = self._table, self._table.company.without(person)
        if company.invitation:
            company = replace(company, invitation=new_key())
            await asyncio.to_thread(invite_to, table.store, company.invitation, table.id)
        await self._reseat(company)
        await asyncio.to_thread(self._keys.revoke, table.id, person)

    def _note(self, person: Person, request: c.Say) -> list[talk.Said]:
        table, receipt = self._table, f"{person.id} {request.id}" if request.id else None
        if receipt and table.store.has_said(table.id, receipt):
            return []
        listener = None if request.to is None else table.company.person(request.to).id
        said = talk.say(person, request.text, listener, table.company.gm)
        table.store.note(table.id, said, receipt)
        return [said]

    def _relay(self, lines_said: Iterable[talk.Said]) -> None:
        for said in lines_said:
            for line in self.lines:
                if (person := self._stepper.person(line)) and said.heard_by(person):
                    line.send(said)

    async def _reseat(self, company: Company) -> None:
        table, before = self._table, self._table.company
        notices = await asyncio.to_thread(seating.reseat, table, company)
        if company.people == before.people:
            return
        for line in self.lines:
            if not self._stepper.person(line):
                line.end(PLACE_GONE, REMOVED)
        self.tell_all(updates.members(table))
        self._relay(notices)

        def news(bulletin: Bulletin, person: Person) -> messages.Update | messages.Welcome:
            was = before.find(person.id) or person
            return bulletin.update(person) if was.role == person.role else bulletin.welcome(person)

        await self._stepper.tell(news)
        await self._lift_limits()
        for seat in sorted(table.snapshot.bots & set(table.now.seats.values())):
            if (taker := company.claimant(seat)) and seat not in _claimed(before, taker):
                await self._obey_host(c.Hand(0, seat, bot=False))
        await self._settle()

    async def _lift_limits(self) -> None:
        """For a new GM, as soon as no question is open and there is a game to play."""
        table, gm = self._table, self._table.company.gm
        if gm and table.company.gm_is_new and not (table.snapshot.pause or table.over()):
            if ruling := seating.lifting_limits(table, gm):
                await self._stepper.step(lambda: table.obey(ruling, gm.id))
            await asyncio.to_thread(seating.reseat, table, replace(table.company, gm_is_new=False))

    async def _obey_host(self, command: c.Command) -> None:
        table = self._table
        current = replace(command, revision=table.count.seen_by(table.company.person(HOST)))
        await self._stepper.step(lambda: table.obey(current))

    async def _settle(self) -> None:
        await self._lift_limits()
        table, due = self._table, self._table.due()
        try:
            while due:
                due = await self._stepper.step(lambda: [table.advance()])
        except OvertakenError:
            raise
        except Exception as error:
            table.halt()
            await self._stepper.tell(Bulletin.update)
            self.tell_all(messages.Refused(self._reason_for(error)))
        if self._table.racing() and not self._race_clock:
            self._race_clock = asyncio.create_task(self._time_race())

    async def _time_race(self) -> None:
        """Roll the opponent's dice as their times come, while anyone is here to see them."""
        while self.lines and (racing := self._table.racing()):
            race, running = racing
            # Short naps, since an undo may put another race in this one's place.
            nap = min(running.next_moan_in(race) or _LONGEST_NAP_MS, _LONGEST_NAP_MS)
            await asyncio.sleep(nap / 1000)
            async with self._turn, self._refusing(self.lines):
                if self.lines and (now := updates.standing(self._table)):
                    self.tell_all(now)
                    await self._settle()
        self._race_clock = None

    def _count_heads(self, *arriving: Line) -> None:
        present = frozenset(line.person for line in (*self.lines, *arriving)) - {SCREEN.id}
        if present != self._table.present:
            self._table.present = present
            self.tell_all(updates.members(self._table))

    @asynccontextmanager
    async def _refusing(self, lines: Iterable[Line], data: str | bytes = "") -> AsyncIterator[None]:
        """Turn whatever goes wrong into a reason for whoever asked."""
        try:
            yield
        except Exception as error:
            if isinstance(error, OvertakenError):
                await asyncio.to_thread(self._table.reload)
                await self._stepper.tell(Bulletin.welcome)
            refusal = messages.Refused(self._reason_for(error), _mark(data))
            for line in lines:
                line.send(refusal)
            if isinstance(error, OvertakenError):
                # Whatever moved the game on may have left the foes' answer to it undone.
                with suppress(OvertakenError):
                    await self._settle()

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


def _claimed(company: Company, person: Person) -> frozenset[int]:
    was = company.find(person.id)
    return was.claimed if was else frozenset()


def _mark(data: str | bytes) -> str:
    """A request's id, if even that much of it can be read."""
    try:
        return msgspec.json.decode(data, type=_Marked).id
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return ""
