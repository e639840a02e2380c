"""How soon a comparison has a provisional answer, on a server that has only just started.

uv run python -m benchmarks.estimates [SCENARIO ...]

Each is timed twice: with no worker started, and after the warm-up that the lab's page asks for.
The CPU time is that of the server and all its workers, so it is what one idle core would take.
"""

import argparse
from time import perf_counter, sleep

from benchmarks.common import cpu_seconds, fresh_server

USUAL = ("z3e/farmhouse", "skirmish/village", "western/dawn", "czft/raid")
POLL_SECONDS = 0.08


def first_estimate(scenario, is_warm):
    with fresh_server() as server:
        server.fetch("GET", f"/api/lab/settings?scenario={scenario}")
        if is_warm:
            server.fetch("POST", "/api/lab/warm-up", {"scenario": scenario})
        asked = {"kind": "compare", "scenario": scenario, "rules": {"foes": 15}, "seed": 1}
        began, spent = perf_counter(), cpu_seconds(*server.processes())
        run = f"/api/lab/runs/{server.fetch('POST', '/api/lab/runs', asked)['id']}"
        while (record := server.fetch("GET", run))["is_running"] and not record["so_far"]:
            sleep(POLL_SECONDS)
        return f"{perf_counter() - began:.2f} ({cpu_seconds(*server.processes()) - spent:.2f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=USUAL)
    print("| scenario | cold, s (CPU) | warmed, s (CPU) |")
    for name in parser.parse_args().scenarios:
        print(f"| `{name}` | {first_estimate(name, False)} | {first_estimate(name, True)} |")


if __name__ == "__main__":
    main()
