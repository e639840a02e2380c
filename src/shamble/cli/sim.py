import os
import sys
from time import perf_counter
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import Progress

from shamble.cli.flags import Json, Rule, RulesFile, Seed, seed_or_fresh, with_house_rules
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.names import counted
from shamble.core.scenario import MOST_PLAYERS
from shamble.lab.statistics import proportion
from shamble.lab.trials import Tally, bot_named, simulate

MOST_GAMES = 10_000_000
_INTERRUPTED = 130


def sim(
    scenario: Annotated[str, typer.Argument(help="A scenario's id, or its file.")],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES)] = 1000,
    seed: Seed = None,
    players: Annotated[
        int | None, typer.Option(min=1, max=MOST_PLAYERS, help="By default, the scenario's own.")
    ] = None,
    bot: Annotated[str | None, typer.Option(help="By default, the game's best.")] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=60, help="By default, all cores.")
    ] = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Have bots play a scenario many times."""
    chosen = catalogue.adjust(catalogue.find_scenario(scenario), {}, players)
    chosen = with_house_rules(chosen, catalogue.adjust, chosen.game, rules_file, rule)
    bot, seed = bot_named(chosen.game, bot), seed_or_fresh(seed)

    total, started = Tally(), perf_counter()
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    try:
        with bar:
            task = bar.add_task("Playing", total=games)
            for tally in simulate(chosen, bot, games, seed, workers or os.cpu_count() or 1):
                total.add(tally)
                bar.update(task, completed=total.games)
    except KeyboardInterrupt:
        print(f"Stopped after {counted(total.games, 'game')}.", file=sys.stderr)
    if not total.games:
        raise typer.Exit(_INTERRUPTED)

    seconds, rate = perf_counter() - started, proportion(total.wins, total.games)
    foes = chosen.foes_for(chosen.players)
    if as_json:
        settings = {"seed": seed, "bot": bot, "players": chosen.players, "foes": foes}
        counts = {"games": total.games, **msgspec.structs.asdict(total)}
        print_json({**counts, "win_rate": rate, "seconds": seconds, **settings})
    else:
        console.print(chosen.title, style="bold")
        console.print(f"A party of {chosen.players} against {foes}; the {bot} bot; seed {seed}\n")
        rows = [
            ("Win rate", f"{rate.value:.1%} (95% interval {rate.low:.1%} to {rate.high:.1%})"),
            (
                "Games",
                f"{total.wins:,} won, {total.losses:,} lost, {total.unfinished:,} unfinished",
            ),
            ("Actions", f"{total.actions:,} in {seconds:.1f} s"),
        ]
        print_table(("", ""), rows)
    if total.games < games:
        raise typer.Exit(_INTERRUPTED)
