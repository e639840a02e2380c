"""The processor time of a step at a real table, with its storing and the host's update.

Four players face twenty foes, and take random offers. Foes are added as they fall. A step's time
includes any automatic play that follows it. A preview is timed for each attack.

    uv run python -m benchmarks.companion
"""

from random import Random
from statistics import median, quantiles
from time import process_time

from benchmarks.common import fresh_store
from shamble.core import catalogue
from shamble.core.actions import STUNT, Action
from shamble.core.bots import fill_at_random
from shamble.core.ruleset import NOBODY
from shamble.engine.companion.scenarios import scenario_for
from shamble.table.changes import Changes
from shamble.table.commands import Act, Default, Tool
from shamble.table.people import HOST
from shamble.table.table import Table
from shamble.table.updates import UpdateBuilder, preview_action
from tests.kit.registering import examples_registered

STEPS, PLAYERS, FOES = 300, 4, 20


def next_command(table, last, random):
    world = table.world
    if table.snapshot.pause:
        return Default(last.revision)
    if len(world.foes()) <= FOES // 2:
        kind = "zombie" if world.game.words.undead else ""
        return Tool(last.revision, Action(NOBODY, "band", kind, number=FOES - len(world.foes())))
    offers = last.offers[random.choice(last.waiting)]
    usual = [each for each in offers if not (each.objection or each.minor or each.free)]
    return Act(last.revision, fill_at_random(random.choice(usual), random))


def timings(store, game):
    random, steps, previews = Random(game), [], []
    while len(steps) < STEPS:
        table = Table.start(store, scenario_for(game, [""] * PLAYERS), seed=f"{len(steps)}")
        host = table.participants.person(HOST)
        while table.due():
            table.advance()
        last = UpdateBuilder(table).update(host)
        while len(steps) < STEPS and not table.over():
            command = next_command(table, last, random)
            if isinstance(command, Act) and command.action.figures and command.action.verb != STUNT:
                began = process_time()
                preview_action(table, host, command.action)
                previews.append(process_time() - began)
            began, entries = process_time(), table.execute(command)
            while True:
                update = UpdateBuilder(table).update(host, entries)
                Changes().between(last, update)
                last = update
                if not table.due():
                    break
                entries = [table.advance()]
            steps.append(process_time() - began)
    return steps, previews


def summary(seconds):
    return f"{median(seconds) * 1000:5.1f} {quantiles(seconds, n=20)[-1] * 1000:5.1f}"


def main():
    print("Median and 95th percentile, in ms")
    with fresh_store() as store, examples_registered():
        for game in catalogue.games():
            steps, previews = timings(store, game)
            print(f"{game:10} step {summary(steps)}   preview {summary(previews)}")


if __name__ == "__main__":
    main()
