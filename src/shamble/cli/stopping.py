"""Stopping cleanly when the terminal closes or the system says so, as for Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Event

if sys.platform == "win32":
    _RELATIVE = signal.SIGBREAK
else:
    _RELATIVE = signal.SIGHUP
_WINDOWS_CLOSING = {2, 5, 6}
"""The console's window is closed, the user logs off, or the system shuts down."""


class _Stopped(SystemExit):
    """asyncio would log an exception of any other kind, and carry on."""


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """On SIGTERM or a relative of it, unwind this block, and then die of that signal.

    Unwinding closes the database, which moves what is in its `-wal` file into the database itself.
    Each relative is passed on as SIGTERM, as the web server takes over that signal while it runs.
    """
    received: list[int] = []

    def stop(number: int, _: object) -> None:
        received.append(number)
        # A terminal that closes sends its signal twice, and the second mustn't cut the stop short.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        raise _Stopped

    def pass_on(number: int, _: object) -> None:
        received.append(number)
        signal.raise_signal(signal.SIGTERM)

    with suppress(_Stopped), ExitStack() as handlers:
        for number, handler in ((signal.SIGTERM, stop), (_RELATIVE, pass_on)):
            # `nohup` ignores SIGHUP, so that the command outlives its terminal.
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, handler)
                handlers.callback(signal.signal, number, signal.SIG_DFL)
        if sys.platform == "win32":
            handlers.enter_context(_console_closing_as_sigterm())
        yield
    if received:
        signal.raise_signal(received[0])


if sys.platform == "win32":
    import ctypes

    @contextmanager
    def _console_closing_as_sigterm() -> Iterator[None]:
        stopped = Event()

        def on_event(event: int) -> bool:
            if event not in _WINDOWS_CLOSING:
                return False
            signal.raise_signal(signal.SIGTERM)
            # Windows calls this in a thread of its own, and ends the process when it returns.
            return stopped.wait()

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            stopped.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
