"""Calls between the server and an annex, over a pair of sockets that only those two hold."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from itertools import count
from socket import socket
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from shamble.web.annex.errors import LostError, portable

Far = TypeVar("Far")
P = ParamSpec("P")
T = TypeVar("T")

_HEADER_BYTES = 4


class Link(Generic[Far]):
    """Calls the methods of an object at the far end, in order.

    The calls of one pass of the event loop travel together.
    """

    def __init__(self) -> None:
        self.lost = False
        self.heard = 0
        """How many times the far end has spoken."""
        self._outbox: list[tuple[Any, ...]] = []
        self._posted = asyncio.Event()
        self._numbers = count()
        self._awaited: dict[int, asyncio.Future[Any]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    def tell(
        self, method: Callable[Concatenate[Far, P], None], *args: P.args, **_: P.kwargs
    ) -> None:
        self._post(None, method, args)

    async def ask(
        self, method: Callable[Concatenate[Far, P], Awaitable[T]], *args: P.args, **_: P.kwargs
    ) -> T:
        if self.lost:
            raise LostError
        number = next(self._numbers)
        self._awaited[number] = answer = asyncio.get_running_loop().create_future()
        self._post(number, method, args)
        result: T = await answer
        return result

    async def serve(self, end: socket, near: object) -> None:
        """Let the far end call the methods of `near`, until it has gone."""
        reader, writer = await asyncio.open_connection(sock=end)
        sending = asyncio.create_task(self._send_all(writer))
        try:
            with suppress(EOFError, OSError):
                while True:
                    size = int.from_bytes(await reader.readexactly(_HEADER_BYTES))
                    for call in pickle.loads(await reader.readexactly(size)):
                        self._take(near, *call)
                    self.heard += 1
        finally:
            sending.cancel()

    def give_up(self) -> None:
        """Every call that awaits an answer raises `LostError`, and so does any later one."""
        self.lost = True
        for number in list(self._awaited):
            self._settle(number, None, LostError())

    def _post(self, number: int | None, method: object, args: tuple[object, ...]) -> None:
        if not self.lost:
            self._outbox.append((number, method, args))
            self._posted.set()

    async def _send_all(self, writer: asyncio.StreamWriter) -> None:
        # However this ends, the link ends with it, so that no call waits for ever.
        with closing(writer):
            while await self._posted.wait() and not writer.is_closing():
                self._posted.clear()
                calls, self._outbox = pickle.dumps(self._outbox), []
                writer.write(len(calls).to_bytes(_HEADER_BYTES) + calls)

    def _take(self, near: object, number: int | None, method: Any, args: tuple[Any, ...]) -> None:
        if number is None:
            method(near, *args)
        elif method is None:
            self._settle(number, *args)
        else:
            task = asyncio.create_task(self._answer(number, method(near, *args)))
            self._answering.add(task)
            task.add_done_callback(self._answering.remove)

    async def _answer(self, number: int, work: Awaitable[object]) -> None:
        try:
            self._post(number, None, (await work, None))
        except Exception as error:
            self._post(number, None, (None, portable(error)))

    def _settle(self, number: int, result: object, error: Exception | None) -> None:
        if (answer := self._awaited.pop(number)).cancelled():
            return
        if error:
            answer.set_exception(error)
        else:
            answer.set_result(result)
