"""The server inside the browser. Whoever is at the device is the host."""

import asyncio
import logging
import shutil
from collections.abc import Coroutine, Mapping
from contextlib import AsyncExitStack
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from litestar.config.app import AppConfig
from litestar.exceptions import HTTPException

from shamble.core.errors import IllegalMoveError, InputError
from shamble.site import asgi, backups
from shamble.site.host import Host
from shamble.site.lab import WorkerRunner
from shamble.site.threadless import Threadless
from shamble.table.store import StoreError
from shamble.web import threads
from shamble.web.app import create_app
from shamble.web.connections import TRY_AGAIN
from shamble.web.network import LOOPBACK, Network

_OUR_HEADERS = ("authorization", "content-length", "host", "origin")
_CUT_SHORT = asgi.Response(
    503, [["content-type", "application/json"]], b'{"detail":"That was cut short. Try again."}'
)
_log = logging.getLogger(__name__)


class Server:
    def __init__(self, folder: str, host: Host) -> None:
        self._folder, self._host = Path(folder), host
        self._running = AsyncExitStack()
        self._tasks: set[asyncio.Task[None]] = set()
        self._sockets: dict[object, asyncio.Queue[asgi.Event]] = {}
        self._is_up = asyncio.Event()
        self._context = copy_context()
        self._context.run(threads.STAND_IN.set, Threadless(host))

    async def start(self) -> str:
        """Returns why the data can't be used, if it can't."""
        network, job_runner = Network(0, _refuse_to_listen), WorkerRunner(self._host.labs)
        try:
            self._app, services = create_app(self._folder, network, job_runner, self._adapt)
        except StoreError as error:
            return str(error)
        self._as_host = [("host", LOOPBACK), ("authorization", f"Bearer {services.keys.host}")]
        await self._running.enter_async_context(asgi.lifespan(self._app))
        # The worker lets what is written at the start go unstored, if the storage is full.
        await self._has_swept.wait()
        self._is_up.set()
        return ""

    async def stop(self) -> None:
        self._is_up.clear()
        for task in (tasks := self._tasks - {asyncio.current_task()}):
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._running.aclose()

    def receive(self, message: Mapping[str, Any]) -> None:
        """Takes one of the messages in `engine/protocol.d.ts`."""
        key, socket = message["id"], self._sockets.get(message["id"])
        match message["type"]:
            case "request":
                self._spawn(self._answer(message))
            case "open":
                self._sockets[key] = asyncio.Queue()
                self._sockets[key].put_nowait({"type": "websocket.connect"})
                self._spawn(self._converse(key, message["path"]))
            case "send" if socket:
                socket.put_nowait({"type": "websocket.receive", "text": message["text"]})
            case "close" if socket:
                socket.put_nowait({"type": "websocket.disconnect", "code": 1000})

    def _adapt(self, config: AppConfig) -> AppConfig:
        # Litestar's usual logging starts a thread, and no program can reach this server's schema.
        config.logging_config = config.openapi_config = None
        config.route_handlers.append(backups.router(self._replace_data))
        config.after_exception.append(_log_fault)
        self._has_swept: asyncio.Event = config.state.has_swept
        return config

    async def _replace_data(self, folder: Path) -> None:
        await self.stop()
        # Nothing is awaited here, so the browser stores the whole change or none of it.
        for old in list(self._folder.iterdir()):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(folder, self._folder, dirs_exist_ok=True)
        await self.start()

    async def _answer(self, request: Mapping[str, Any]) -> None:
        given = [each for each in request["headers"] if each[0].lower() not in _OUR_HEADERS]
        response, body = _CUT_SHORT, bytes(request["body"] or b"")
        try:
            await self._is_up.wait()
            response = await asgi.request(
                self._app, request["method"], request["path"], [*given, *self._as_host], body
            )
        finally:
            self._post(request["id"], "response", **response._asdict())

    async def _converse(self, key: object, path: str) -> None:
        post, code = partial(self._post, key), TRY_AGAIN
        try:
            await self._is_up.wait()
            code = await asgi.socket(self._app, path, self._as_host, self._sockets[key], post)
        finally:
            del self._sockets[key]
            post("closed", code=code)

    def _post(self, key: object, kind: str, **fields: object) -> None:
        self._host.post({"type": kind, "id": key, **fields})

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work, context=self._context.copy()))
        task.add_done_callback(self._tasks.discard)


async def _refuse_to_listen(_: object) -> NoReturn:
    raise InputError("Inviting other devices needs the installed Shamble.")


def _log_fault(error: Exception, _: object) -> None:
    if not isinstance(error, HTTPException | InputError | IllegalMoveError | StoreError):
        _log.error("A request failed", exc_info=error)
