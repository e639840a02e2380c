"""Kills the site's tab at random moments of play, and looks at what each reopening finds.

Every other kill takes the whole browser. It needs Chromium, and the site from `scripts.site`.

    uv run python -m benchmarks.site_kills SITE [KILLS]
"""

import sys
import tempfile
from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from threading import Timer

import psutil
from playwright.sync_api import Error, sync_playwright

from tests.site.moves import Mover
from tests.site.visitor import Host, Visitor

LONGEST_LIFE = 0.5
SCENARIOS = ("czft/reference", "z3e/reference", "skirmish/reference")


def play_until_killed(visitor, mover, seconds, whole_browser):
    """Gives the last update that reached the page."""
    processes = visitor.processes()
    victims = [each for each in processes if whole_browser or is_a_tab(each)]
    assert victims, "there is nothing to kill"
    mover.move()
    killer = Timer(seconds, kill, [victims])
    killer.start()
    with suppress(Error):
        while not mover.update["ending"]:
            mover.move()
    killer.join()
    return max(mover.update, visitor.update, key=lambda update: update["revision"])


def is_a_tab(process):
    with suppress(psutil.NoSuchProcess):
        return "--type=renderer" in " ".join(process.cmdline())


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def has_survived(visitor, table, shown):
    """The game has got at least as far as was shown, and looked the same when it was there."""
    if visitor.update["revision"] < shown["revision"]:
        return False
    then = visitor.call("GET", f"/tables/{table}/timeline/{shown['revision']}")
    return then["view"]["figures"] == shown["view"]["figures"]


def kill_again_and_again(open_browser, kills):
    """Gives the tally so far after each."""
    random, tally, scenarios = Random(1), Counter(), cycle(SCENARIOS)
    table = shown = None
    for life in range(kills + 1):
        with open_browser() as visitor:
            visitor.visit(f"/tables/{table}" if table else "")
            if table:
                visitor.settle()
                tally.update(kills=1, lost=int(not has_survived(visitor, table, shown)))
                yield dict(tally)
            if life == kills:
                return
            if not table or visitor.update["ending"] or life % 5 == 0:
                table = visitor.start(next(scenarios))
            mover = Mover(visitor.page, table, random)
            before = mover.update["revision"]
            shown = play_until_killed(visitor, mover, random.uniform(0, LONGEST_LIFE), life % 2)
            tally.update(steps_shown=shown["revision"] - before)


def main(site, kills="50"):
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Host(Path(site), Path(folder, "www")) as host,
    ):
        open_browser = partial(Visitor, playwright, host, Path(folder, "profile"))
        for tally in kill_again_and_again(open_browser, int(kills)):
            print(tally, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
