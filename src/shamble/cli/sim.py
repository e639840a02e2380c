"""`shamble sim`, `compare`, `sweep` and `balance`, which share their flags."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from typing import Annotated, Any

import typer

from shamble import lab
from shamble.cli.flags import (
    BotName,
    HandOut,
    Json,
    Players,
    Rule,
    RulesFile,
    ScenarioName,
    Scheduler,
    Seed,
    Tls,
    Workers,
    bot_from,
    with_house_rules,
)
from shamble.cli.output import print_json, print_report
from shamble.cli.running import exit_status, running
from shamble.core.errors import InputError
from shamble.core.limits import MOST_GAMES
from shamble.core.scenario import Scenario
from shamble.engine.planning.search import PLANNER
from shamble.lab.bots import name_of, player_for
from shamble.lab.exports import format_of
from shamble.lab.opinions import check_second_bot
from shamble.lab.reports import Reportable
from shamble.lab.runs import RunOptions
from shamble.lab.settings import both_armed, changed

# Fewer games than this are over before a worker could start and warm its caches.
_WORTH_WORKERS = 100


@dataclass
class RunFlags:
    own: Scenario[Any]
    """The scenario with its own rules."""
    ruled: Scenario[Any]
    """The scenario with the house rules that were given."""
    is_ruled: bool
    """Whether any were."""
    options: RunOptions


def _lab_command(ask: Callable[..., Reportable]) -> Callable[..., None]:
    """Makes a lab function a command, with the shared flags, a progress bar and its outputs."""

    def command(
        scenario: ScenarioName,
        *,
        games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Of each version.")] = 1000,
        seed: Seed = None,
        players: Players = None,
        bot: BotName = None,
        workers: Workers = None,
        scheduler: Scheduler = None,
        tls: Tls = None,
        rule: Rule = None,
        rules_file: RulesFile = None,
        hand_out: HandOut = None,
        out: Annotated[
            list[Path] | None,
            typer.Option(metavar="FILE", help="Save as .csv, .json, .png or .html. Repeatable."),
        ] = None,
        as_json: Json = False,
        **flags: Any,
    ) -> None:
        own = lab.scenario(scenario, {"players": players})
        ruled = with_house_rules(own, changed, own.game, rules_file, rule)
        is_ruled = ruled is not own
        own, ruled = both_armed(own, ruled, hand_out)
        for file in out or ():
            format_of(file)
        # A sweep, a search or a second opinion plays more than its `games`.
        if not workers and games < _WORTH_WORKERS and not any(flags.values()) and bot != PLANNER:
            workers = 1
        with running(workers, scheduler, tls) as bench:
            options = RunOptions(games=games, seed=seed, bot=bot_from(bot), bench=bench)
            answer = ask(RunFlags(own, ruled, is_ruled, options), **flags)
        report = answer.report()
        # Files are written first, since a reader that hangs up, as `head` does, ends the command.
        try:
            _save(answer, out or [])
        finally:
            if as_json:
                print_json(report.data)
            else:
                seconds = report.data["seconds"] + sum(each.seconds for each in report.opinions)
                print_report(report, f"{bench.played:,} played in {seconds:.1f} s.")
        if bench.stopped:
            print(f"Stopped after {bench.played:,} games. {bench.stopped}", file=sys.stderr)
            raise typer.Exit(exit_status(bench))

    first, *shared, _ = signature(command).parameters.values()
    _, *extra = signature(ask).parameters.values()
    # Typer reads a command's name, help and flags from its function.
    command.__signature__ = signature(command).replace(parameters=[first, *extra, *shared])  # type: ignore[attr-defined]
    command.__name__, command.__doc__ = ask.__name__, ask.__doc__
    return command


def _save(answer: Reportable, files: list[Path]) -> None:
    """Charts take seconds to draw, and an impatient Ctrl-C mustn't cost the run its files."""
    usual = signal.signal(signal.SIGINT, lambda *_: print("Saving first.", file=sys.stderr))
    try:
        for file in files:
            lab.save(answer, file)
    finally:
        signal.signal(signal.SIGINT, usual)


@_lab_command
def sim(asked: RunFlags) -> Reportable:
    """Have bots play a scenario many times."""
    return lab.sim(asked.ruled, **asked.options)


@_lab_command
def compare(
    asked: RunFlags,
    *,
    second_opinion: Annotated[
        bool, typer.Option("--second-opinion", help="Have another bot check the verdict.")
    ] = False,
    second_bot: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="That bot. By default, the first that can tell."),
    ] = None,
    second_games: Annotated[
        int | None,
        typer.Option(min=1, max=MOST_GAMES // 2, help="Its games of each version."),
    ] = None,
) -> Reportable:
    """Play changed rules against the scenario's own, on the same seeds."""
    if not asked.is_ruled:
        raise InputError("say what to compare, with --rule KEY=VALUE or --rules FILE")
    options, other = asked.options, bot_from(second_bot)
    wants_second = second_opinion or other or second_games
    if wants_second:
        # A bad name is refused before the first bot has played.
        game = asked.own.game
        check_second_bot(game, name_of(player_for(game, options["bot"])), other)
    answer, bench = lab.compare(asked.own, asked.ruled, **options), options["bench"]
    if wants_second:
        # If the second bot is stopped before it ends a game, the first's answer is still given.
        with suppress(lab.NothingPlayedError):
            answer.second_opinion(other, second_games, bench)
    return answer


@_lab_command
def sweep(
    asked: RunFlags,
    *,
    vary: Annotated[
        list[str],
        typer.Option(metavar="KEY=VALUES", help="As 4..40, 4..40:2 or a,b,c. Twice for a grid."),
    ],
) -> Reportable:
    """Chart the win rate along one setting, or over two."""
    axes = dict(each.partition("=")[::2] for each in vary)
    if len(axes) < len(vary):
        raise InputError("names the same setting twice", where="--vary")
    return lab.sweep(asked.ruled, axes, **asked.options)


@_lab_command
def balance(
    asked: RunFlags,
    *,
    vary: Annotated[
        list[str], typer.Option(metavar="KEY", help="Or KEY=4..40, to keep within a range.")
    ],
    target: Annotated[float, typer.Option(help="The win rate that is wanted.")] = 0.6,
) -> Reportable:
    """Find the value of a setting that gives a wanted win rate."""
    if len(vary) > 1:
        raise InputError("balance takes one setting. A sweep takes two.", where="--vary")
    key, _, values = vary[0].partition("=")
    return lab.balance(asked.ruled, key, target, values, **asked.options)
