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
from shamble.table.records import Chapter
from shamble.table.table import Table
from shamble.table.updates import Bulletin
from shamble.web.lines import Line
from shamble.web.threads import TooSlowError, run_for_at_most

T = TypeVar("T")
News: TypeAlias = Callable[[Bulletin, Person], Update | Welcome | None]
Outgoing: TypeAlias = tuple[Line, Update, bytes]


class Stepper:
    """Rules run in a thread, so that no table holds up another, and for a limited time."""

    def __init__(self, table: Table, lines: set[Line]) -> None:
        self._table, self._lines = table, lines
        self._seconds: float = LONGEST_STEP

    async def run(self, work: Callable[[], T]) -> T:
        try:
            return await run_for_at_most(self._seconds, work)
        except TooSlowError:
            # On a slow computer a large game must still be able to go on.
            took, self._seconds = self._seconds, 2 * self._seconds
            raise IllegalMoveError(
                f"That took over {took:g} seconds, so it was cancelled. The game is as it was"
                " before it. Trying again allows twice as long."
            ) from None

    async def step(self, take: Callable[[], list[Chapter]]) -> bool:
        """Takes the step whole or not at all, and says whether another is due."""
        table, edition = self._table, self._table.snapshot.edition

        def try_out() -> tuple[list[Chapter], bool]:
            chapters, bulletin = take(), Bulletin(table)
            bulletin.try_offers()
            return chapters, bulletin.busy

        with table.provisionally() as pages:
            chapters, due = await self.run(try_out)
            if pages.rows:
                await asyncio.to_thread(table.store.append, pages)
        is_new_edition = table.snapshot.edition != edition
        await self.tell(Bulletin.welcome if is_new_edition else partial(_update, chapters))
        return due

    async def tell(self, news: News, *only: Line) -> None:
        lines = list(only or self._lines)
        # It has no time limit, as the step is stored by now and its offers have been made.
        outgoing = await run_for_at_most(None, partial(self._compose, news, lines))
        for line, update, encoded in outgoing:
            line.shown = update
            line.send(encoded)

    def person(self, line: Line) -> Person | None:
        return SCREEN if line.person == SCREEN.id else self._table.company.find(line.person)

    def _compose(self, news: News, lines: list[Line]) -> list[Outgoing]:
        outgoing, bulletin, changes = [], Bulletin(self._table), Changes()
        for line in lines:
            message = news(bulletin, person) if (person := self.person(line)) else None
            if isinstance(message, Welcome):
                outgoing.append((line, message.update, msgspec.json.encode(message)))
            elif message and line.shown:
                outgoing.append((line, message, changes.between(line.shown, message)))
        return outgoing


def _update(chapters: list[Chapter], bulletin: Bulletin, person: Person) -> Update | None:
    known = [chapter for chapter in chapters if chapter.known_to(person)]
    return bulletin.update(person, known) if known else None
