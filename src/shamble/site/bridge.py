"""What the workers' scripts call. Only this converts between Python's values and JavaScript's."""

from collections.abc import Awaitable, Callable
from typing import Any

from pyodide.ffi import create_proxy, to_js

from shamble.site import on_demand


class _Labs:
    def __init__(self, labs: Any) -> None:
        self._labs = labs

    def start(
        self, job: bytes, hear: Callable[[bytes], None], end: Callable[[bool], None]
    ) -> Callable[[], None]:
        def end_and_free(is_whole: bool) -> None:
            for proxy in proxies:
                proxy.destroy()
            end(is_whole)

        proxies = create_proxy(lambda news: hear(news.to_bytes())), create_proxy(end_and_free)
        cancel: Callable[[], None] = self._labs.start(to_js(job), *proxies)
        return cancel

    def close(self) -> None:
        self._labs.close()


class _Host:
    def __init__(self, host: Any) -> None:
        self._host = host
        self.labs = _Labs(host.labs)

    def post(self, reply: dict[str, object]) -> None:
        if "body" in reply:
            reply["body"] = to_js(reply["body"]).buffer
        self._host.post(to_js(reply))

    def saved(self) -> Awaitable[None]:
        saving: Awaitable[None] = self._host.saved()
        return saving

    def alarm(self, seconds: float) -> None:
        self._host.alarm(seconds)


class Engine:
    def __init__(self, folder: str, host: Any) -> None:
        from shamble.site.server import Server

        self._server = Server(folder, _Host(host))
        self.start, self.stop = self._server.start, self._server.stop

    def receive(self, message: Any) -> None:
        self._server.receive(message.to_py())


def fetch_on_demand(folder: str, fetch: Any) -> None:
    on_demand.install(folder, lambda name: (content := fetch(name)) and content.to_bytes())


def serve_lab(job: Any, tell: Any, is_wanted: Any) -> None:
    from shamble.site import lab

    lab.serve(job.to_bytes(), lambda news: tell(to_js(news)), is_wanted)
