"""How long a player waits on the static site, beside the installed Shamble, in the same Chromium.

It needs the site from `scripts.site`, and serves it with Python's own file server on loopback.

    uv run python -m benchmarks.site SITE
"""

import gzip
import sys
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.common import without_races
from shamble.core import catalogue
from tests.serving import Server
from tests.site.moves import Mover
from tests.site.visitor import Host, ProfilePlayer, Visitor

VISITS = 5
MOVES_A_GAME = 20
_FIRST_PAINT = """async () => {
  const painted = () => performance.getEntriesByName("first-contentful-paint")[0];
  while (!painted()) await new Promise(requestAnimationFrame);
  return (performance.timeOrigin + painted().startTime - top.performance.timeOrigin) / 1000;
}"""


def first_move(player, url):
    """Seconds from opening the link until a move of the tutorial is shown."""
    began = perf_counter()
    player.page.goto(url)
    player.press("Learn to play")
    player.settle()
    player.dock.get_by_role("button", name="Wait").click()
    player.page.locator("#bar", has_text="Blaze's turn").wait_for()
    return perf_counter() - began


def front_page(player, url):
    player.page.goto(url)
    player.page.locator(".masthead").wait_for()
    return player.page.evaluate(_FIRST_PAINT)


def next_page(player):
    began = perf_counter()
    player.page.get_by_role("link", name="Front page").click()
    player.page.get_by_role("button", name="Learn to play").wait_for()
    return perf_counter() - began


def moves(player, game):
    random, seconds = Random(1), []
    scenario = f"{game}/reference"
    while len(seconds) < MOVES_A_GAME:
        table = player.call(
            "POST", "/tables", {"scenario": scenario, "rules": without_races(scenario)}
        )
        mover = Mover(player.page, table["id"], random)
        while len(seconds) < MOVES_A_GAME and not mover.update["ending"]:
            seconds.append(mover.move())
    return seconds


def measure(times, open_player, folder, url):
    """Each visit is in a browser that has only just started."""
    with open_player(folder / "drawn") as player:
        times["The front page is drawn, on a first visit"].append(front_page(player, url))
    with open_player(folder / "played") as player:
        times["A first move, on a first visit"].append(first_move(player, url))
        times["From a game to the front page"].append(next_page(player))
    with open_player(folder / "played") as player:
        times["A first move, on a return"].append(first_move(player, url))
        for game in catalogue.games():
            times[f"A move in {game}"] += moves(player, game)


def download(playwright, built, folder):
    """The megabytes sent until a move can be made: as they are, and gzipped as a host would."""
    with Host(built, folder / "www") as host, Visitor(playwright, host, folder / "own") as visitor:
        visitor.visit()
        visitor.press("Learn to play")
        visitor.settle()
        contents = [file.read_bytes() for file in host.sent()]
    gzipped = sum(min(len(each), len(gzip.compress(each, 6))) for each in contents)
    return sum(map(len, contents)) / 1e6, gzipped / 1e6


def report(site, installed):
    print(f"{'Milliseconds':<50}{'site':>8}{'installed':>10}{'ratio':>7}")
    for name in site:
        figures = {"median": median}
        if name.startswith("A move"):
            figures["95%"] = lambda seconds: quantiles(seconds, n=20)[-1]
        for label, figure in figures.items():
            ours, theirs = 1000 * figure(site[name]), 1000 * figure(installed[name])
            print(f"{f'{name}, {label}':<50}{ours:8.0f}{theirs:10.0f}{ours / theirs:7.1f}")


def main(built):
    site, installed = defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        plain, gzipped = download(playwright, built, Path(scratch))
        print(f"Before the first move: {gzipped:.1f} MB compressed, {plain:.1f} MB if not")
        for visit in range(VISITS):
            folder = Path(scratch, f"site {visit}")
            with Host(built, folder / "www") as host:
                measure(site, partial(Visitor, playwright, host), folder, host.url)
            folder = Path(scratch, f"installed {visit}")
            with Server(folder / "data") as server:
                measure(installed, partial(ProfilePlayer, playwright, server), folder, server.link)
    report(site, installed)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
