"""Takes one table's steps: runs each, has it stored, and only then tells the open pages."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeAlias, TypeVar

import msgspec

from shamble.table.changes import Changes
from shamble.table.messages import Update, Welcome
from shamble.table.people import SCREEN, Person
from shamble.table.records import Chapter
from shamble.table.table import Table
from shamble.table.updates import Bulletin
from shamble.web.lines import Line
from shamble.web.scribe import Scribe

T = TypeVar("T")

News: TypeAlias = Callable[[Bulletin, Person], Update | Welcome | None]

_BRIEF_SECONDS = 0.01


class Stepper:
    """Work runs in a thread, so that no table holds up another.

    The trip there costs a good part of a move, so a table whose last move was brief makes its
    next one on the event loop.
    """

    def __init__(self, table: Table, lines: set[Line], scribe: Scribe) -> None:
        self._table, self._lines, self._scribe = table, lines, scribe
        self._moves_are_brief = False

    async def step(self, take: Callable[[], list[Chapter]], is_move: bool = False) -> bool:
        """All or nothing. Says whether another is due. A move must not read the store."""
        table, edition = self._table, self._table.snapshot.edition

        def rehearse() -> tuple[list[Chapter], Bulletin]:
            began = time.perf_counter()
            chapters, bulletin = take(), Bulletin(table)
            bulletin.try_offers()
            if is_move:
                self._moves_are_brief = time.perf_counter() - began < _BRIEF_SECONDS
            return chapters, bulletin

        with table.provisionally() as pages:
            chapters, bulletin = await _run(rehearse, is_move and self._moves_are_brief)
            if pages.rows:
                await self._scribe.write(pages)

        def update(bulletin: Bulletin, person: Person) -> Update | None:
            known = any(chapter.known_to(person) for chapter in chapters)
            return bulletin.update(person, chapters) if known else None

        if table.snapshot.edition != edition:
            self._moves_are_brief = False
            await self.tell(Bulletin.welcome)
        else:
            lines, brief = list(self._lines), self._moves_are_brief and not table.over()
            _send(await _run(lambda: self._compose(update, bulletin, lines), brief))
        return bulletin.busy

    async def tell(self, news: News, *only: Line) -> None:
        lines = list(only or self._lines)
        _send(await _run(lambda: self._compose(news, Bulletin(self._table), lines), brief=False))

    def person(self, line: Line) -> Person | None:
        return SCREEN if line.person == SCREEN.id else self._table.company.find(line.person)

    def _compose(
        self, news: News, bulletin: Bulletin, lines: list[Line]
    ) -> list[tuple[Line, Update, bytes]]:
        letters, changes = [], Changes()
        for line in lines:
            message = news(bulletin, person) if (person := self.person(line)) else None
            if isinstance(message, Welcome):
                letters.append((line, message.update, msgspec.json.encode(message)))
            elif message and line.shown:
                letters.append((line, message, changes.between(line.shown, message)))
        return letters


async def _run(work: Callable[[], T], brief: bool) -> T:
    return work() if brief else await asyncio.to_thread(work)


def _send(letters: list[tuple[Line, Update, bytes]]) -> None:
    for line, update, encoded in letters:
        line.shown = update
        line.send(encoded)
