"""How the bot's campaigns go, what they cost in CPU time, and how long an outing takes to be ready.

uv run python -m benchmarks.campaigns [RUNS [GAME ...]]
"""

import sys
from statistics import median
from time import process_time

from benchmarks.common import cpu_seconds, fresh_server
from shamble.core import catalogue
from shamble.lab.campaigns import Setup, sim

SEED = 1
PLAYERS = 4


def waits(server, game):
    """The server's CPU seconds from each choice until its game is stored, over one campaign.

    Each outing is entered as won, and the choices are taken in rotation.
    """
    process, new = server.processes()[0], {"game": game, "party": [{}] * PLAYERS}
    path = f"/api/campaigns/{server.fetch('POST', '/api/campaigns', new)['id']}"

    def post(route, **body):
        server.fetch("POST", f"{path}/{route}", {"step": server.fetch("GET", path)["step"], **body})

    while choices := (view := server.fetch("GET", path)["view"])["choices"]:
        began = cpu_seconds(process)
        post("choice", choice=view["turn"] % len(choices))
        if server.fetch("GET", path)["view"]["outing"]:
            post("table")
            yield cpu_seconds(process) - began
            post("entered", entered={"result": "won"})


def main(runs="20", *games):
    for game in games or catalogue.games():
        with fresh_server() as server:
            times = list(waits(server, game))
        print(f"{game}\n  An outing is ready in {median(times):.2f} s, at worst {max(times):.2f}")
        began = process_time()
        played = sim(Setup(game), int(runs), SEED)
        print(f"  {played.runs} campaigns take {process_time() - began:.0f} s")
        print(f"  {played.wins} won, in {played.outings:.1f} games; {played.unfinished} unfinished")
        for each in played.danger:
            days = f"Days {each.first_day} to {each.last_day}"
            print(f"  {days}: {each.foes:.1f} foes and {each.deaths:.2f} deaths a game", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
