"""Takes one table's steps: runs each, has it stored, and only then tells the open pages."""

import asyncio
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
from shamble.web.threads import TooSlowError, run_for_at_most

T = TypeVar("T")
MessageFor: TypeAlias = Callable[[UpdateBuilder, Person], Update | Welcome | None]
Outgoing: TypeAlias = tuple[Connection, Update, bytes]


class StepRunner:
    """Runs rules in a thread with a time limit, so that no table holds up another."""

    def __init__(self, table: Table, connections: set[Connection]) -> None:
        self._table, self._connections = table, connections
        self._seconds: float = LONGEST_STEP

    async def run(self, work: Callable[[], T]) -> T:
        try:
            return await run_for_at_most(self._seconds, work)
        except TooSlowError:
            # The limit doubles, so that a large game can still go on with a slow computer.
            took, self._seconds = self._seconds, 2 * self._seconds
            raise IllegalMoveError(
                f"That took over {took:g} seconds, so it was cancelled. The game is as it was"
                " before it. Trying again allows twice as long."
            ) from None

    async def step(self, take: Callable[[], list[LogEntry]]) -> bool:
        """Takes the step whole or not at all, and says whether another is due."""
        table, scenario_version = self._table, self._table.snapshot.scenario_version

        def try_out() -> tuple[list[LogEntry], bool]:
            entries, builder = take(), UpdateBuilder(table)
            builder.try_offers()
            return entries, builder.busy

        with table.provisionally() as pending:
            entries, due = await self.run(try_out)
            if pending.rows:
                await asyncio.to_thread(table.store.append, pending)
        is_new_scenario_version = table.snapshot.scenario_version != scenario_version
        await self.tell(
            UpdateBuilder.welcome if is_new_scenario_version else partial(_update, entries)
        )
        return due

    async def tell(self, message_for: MessageFor, *only: Connection) -> None:
        connections = list(only or self._connections)
        # This needs no time limit, as the step is stored by now and its offers have been made.
        outgoing = await run_for_at_most(None, partial(self._compose, message_for, connections))
        for connection, update, encoded in outgoing:
            connection.last_update = update
            connection.send(encoded)

    def person(self, connection: Connection) -> Person | None:
        return (
            SCREEN
            if connection.person == SCREEN.id
            else self._table.participants.find(connection.person)
        )

    def _compose(self, message_for: MessageFor, connections: list[Connection]) -> list[Outgoing]:
        outgoing, builder, changes = [], UpdateBuilder(self._table), Changes()
        for connection in connections:
            message = message_for(builder, person) if (person := self.person(connection)) else None
            if isinstance(message, Welcome):
                outgoing.append((connection, message.update, msgspec.json.encode(message)))
            elif message and connection.last_update:
                outgoing.append(
                    (connection, message, changes.between(connection.last_update, message))
                )
        return outgoing


def _update(entries: list[LogEntry], builder: UpdateBuilder, person: Person) -> Update | None:
    known = [entry for entry in entries if entry.known_to(person)]
    return builder.update(person, known) if known else None
