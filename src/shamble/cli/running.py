"""Playing many games from the command line: the progress bar, Ctrl-C and the exit status."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from shamble import lab

_INTERRUPTED, _CUT_SHORT = 130, 1
_CTRL_C = "Ctrl-C was pressed."


@contextmanager
def running(workers: int | None, scheduler: str | None, tls: Path | None) -> Iterator[lab.Bench]:
    bar = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    task = bar.add_task("Playing", total=None)
    bench = lab.Bench(
        workers, scheduler, lambda n, of: bar.update(task, completed=n, total=of), tls
    )

    def interrupt(*_: object) -> None:
        bench.cancel(_CTRL_C)
        # A second Ctrl-C doesn't wait for the game in hand.
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        with bench, bar:
            yield bench
    except lab.NothingPlayedError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(exit_status(bench)) from None
    finally:
        signal.signal(signal.SIGINT, usual)


def exit_status(bench: lab.Bench) -> int:
    return _INTERRUPTED if bench.stopped == _CTRL_C else _CUT_SHORT
