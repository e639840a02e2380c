"""Takes one table's steps: runs each, has it stored, and only then tells the open pages."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias, TypeVar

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
Letter: TypeAlias = tuple[Line, Update, bytes]

Kind: TypeAlias = Literal["move", "turn"]
"""A step that reads nothing from the store: a player's move, or one that may run the foes."""

_BRIEF_SECONDS = 0.01
_SMALL_STATE_BYTES = 30_000


def tune_interpreter() -> None:
    """For a process that has started up, and is about to take tables' steps."""
    # What is loaded by now lives for good. Sweeping it again would hold up a move now and then.
    gc.freeze()
    # Moves make objects by the thousand, and next to none of them need the collector.
    gc.set_threshold(50_000)
    # While one table's long turn has a thread, the others wait this long at each system call.
    sys.setswitchinterval(0.001)


class Stepper:
    """Work runs in a thread, so that no table holds up another.

    The trip there costs a good part of a move, so a small game whose last step of a kind was
    brief takes the next of that kind on the event loop.
    """

    def __init__(self, table: Table, lines: set[Line], scribe: Scribe) -> None:
        self._table, self._lines, self._scribe = table, lines, scribe
        self._brief: dict[Kind | None, bool] = {}

    async def step(self, take: Callable[[], list[Chapter]], kind: Kind | None = None) -> bool:
        """All or nothing. Says whether another is due."""
        table, edition, lines = self._table, self._table.snapshot.edition, list(self._lines)
        brief = self._is_brief(kind)

        def rehearse() -> tuple[News, Bulletin, list[Letter] | None]:
            began = time.thread_time()
            chapters, bulletin = take(), Bulletin(table)
            bulletin.try_offers()
            news = partial(_update, chapters)
            # Letters are quickest to write now, while the step is still in the processor's cache.
            # An ending and a welcome must wait, since they read the step back from the store.
            must_wait = table.over() or table.snapshot.edition != edition
            letters = None if must_wait else self._compose(news, bulletin, lines)
            self._brief[kind] = bool(kind) and time.thread_time() - began < _BRIEF_SECONDS
            return news, bulletin, letters

        with table.provisionally() as pages:
            news, bulletin, letters = await _run(rehearse, brief)
            if pages.rows:
                await self._scribe.write(pages)

        if letters is not None:
            _send(letters)
        elif table.snapshot.edition != edition:
            self._brief.clear()
            await self.tell(Bulletin.welcome)
        else:
            await self.tell(news)
        return bulletin.busy

    def _is_brief(self, kind: Kind | None) -> bool:
        return self._brief.get(kind, False) and len(self._table.snapshot.state) < _SMALL_STATE_BYTES

    async def tell(self, news: News, *only: Line) -> None:
        lines = list(only or self._lines)
        _send(await _run(lambda: self._compose(news, Bulletin(self._table), lines), brief=False))

    def person(self, line: Line) -> Person | None:
        return SCREEN if line.person == SCREEN.id else self._table.company.find(line.person)

    def _compose(self, news: News, bulletin: Bulletin, lines: list[Line]) -> list[Letter]:
        letters, changes = [], Changes()
        for line in lines:
            message = news(bulletin, person) if (person := self.person(line)) else None
            if isinstance(message, Welcome):
                letters.append((line, message.update, msgspec.json.encode(message)))
            elif message and line.shown:
                letters.append((line, message, changes.between(line.shown, message)))
        return letters


def _update(chapters: list[Chapter], bulletin: Bulletin, person: Person) -> Update | None:
    known = [chapter for chapter in chapters if chapter.known_to(person)]
    return bulletin.update(person, known) if known else None


async def _run(work: Callable[[], T], brief: bool) -> T:
    return work() if brief else await asyncio.to_thread(work)


def _send(letters: list[Letter]) -> None:
    for line, update, encoded in letters:
        line.shown = update
        line.send(encoded)
