"""Takes one table's steps: runs each, has it stored, and only then tells the open pages."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias, TypeVar

import msgspec

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_STEP
from shamble.table.changes import Changes
from shamble.table.messages import Update, Welcome
from shamble.table.people import SCREEN, Person
from shamble.table.records import LogEntry
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder
from shamble.web.connections import Connection
from shamble.web.threads import TimeLimit, TooSlowError, in_thread

T = TypeVar("T")
MessageFor: TypeAlias = Callable[[UpdateBuilder, Person], Update | Welcome | None]
Outgoing: TypeAlias = tuple[Connection, Update, bytes]


class StepRunner:
    """Runs rules in a thread with a time limit, so that no table holds up another."""

    def __init__(self, table: Table, connections: set[Connection]) -> None:
        self._table, self._connections = table, connections
        self._seconds: float = LONGEST_STEP

    async def run(self, work: Callable[[], T]) -> T:
        return await self._in_thread(lambda limit: limit.run(work))

    async def step(self, take: Callable[[], list[LogEntry]]) -> bool:
        """Takes the step whole or not at all, and says whether another is due."""
        table, connections = self._table, list(self._connections)
        scenario_version = table.snapshot.scenario_version

        def try_out() -> tuple[list[LogEntry], UpdateBuilder]:
            before = table.world.board.layout
            entries, builder = take(), UpdateBuilder(table, before)
            builder.try_offers()
            return entries, builder

        def take_and_store(limit: TimeLimit) -> tuple[list[Outgoing], bool]:
            with table.provisionally() as pending:
                entries, builder = limit.run(try_out)
                if pending.rows:
                    table.store.append(pending)
            is_amended = table.snapshot.scenario_version != scenario_version
            message_for = UpdateBuilder.welcome if is_amended else partial(_update, entries)
            return self._compose(builder, message_for, connections), builder.busy

        outgoing, due = await self._in_thread(take_and_store)
        _send(outgoing)
        return due

    async def tell(self, message_for: MessageFor, *only: Connection) -> None:
        connections = list(only or self._connections)

        def compose() -> list[Outgoing]:
            return self._compose(UpdateBuilder(self._table), message_for, connections)

        # This needs no time limit, as the last step is stored by now and its offers have been made.
        _send(await in_thread(None, lambda limit: limit.run(compose)))

    def person(self, connection: Connection) -> Person | None:
        """Whose view a page gets. None if the person whose key opened it has been removed."""
        person = self._table.participants.find(connection.person)
        return SCREEN if person and (connection.as_tv or person.is_tv) else person

    async def _in_thread(self, work: Callable[[TimeLimit], T]) -> T:
        try:
            return await in_thread(self._seconds, work)
        except TooSlowError:
            # The limit doubles, so that a large game can still go on with a slow computer.
            took, self._seconds = self._seconds, 2 * self._seconds
            raise IllegalMoveError(
                f"That took over {took:g} seconds, so it was cancelled. The game is as it was"
                " before it. Trying again allows twice as long."
            ) from None

    def _compose(
        self, builder: UpdateBuilder, message_for: MessageFor, connections: list[Connection]
    ) -> list[Outgoing]:
        outgoing, changes = [], Changes()
        for connection in connections:
            message = message_for(builder, person) if (person := self.person(connection)) else None
            if isinstance(message, Welcome):
                outgoing.append((connection, message.update, msgspec.json.encode(message)))
            elif message and connection.last_update:
                outgoing.append(
                    (connection, message, changes.between(connection.last_update, message))
                )
        return outgoing


def _send(outgoing: list[Outgoing]) -> None:
    for connection, update, encoded in outgoing:
        connection.last_update = update
        connection.send(encoded)


def _update(entries: list[LogEntry], builder: UpdateBuilder, person: Person) -> Update | None:
    known = [entry for entry in entries if entry.known_to(person)]
    return builder.update(person, known) if known else None
