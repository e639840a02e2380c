"""`shamble campaign`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from shamble import campaigns
from shamble.cli.deck_file import FileChoices, read_collection
from shamble.cli.flags import (
    Game,
    Json,
    Players,
    Rule,
    RulesFile,
    Scheduler,
    Seed,
    Tls,
    Workers,
    with_house_rules,
)
from shamble.cli.output import console, print_json, print_table
from shamble.cli.rules import print_options
from shamble.cli.running import exit_status, running
from shamble.core import catalogue
from shamble.core.limits import MOST_GAMES
from shamble.core.names import counted
from shamble.core.options import options_of
from shamble.core.referee import seed_or_fresh
from shamble.lab import campaigns as lab

campaign = typer.Typer(help="Have bots play the outbreak campaign.", no_args_is_help=True)

CollectionFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Miniatures. By default, the starter set.")
]


@campaign.command()
def sim(
    game: Game,
    runs: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="Campaigns to play.")] = 20,
    seed: Seed = None,
    players: Players = None,
    collection: CollectionFile = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    tls: Tls = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Play many campaigns, and say how many parties are still going on each day."""
    setup = _setup(game, players, collection, rules_file, rule)
    with running(workers or (1 if runs == 1 else None), scheduler, tls) as bench:
        answer = lab.sim(setup, runs, seed_or_fresh(seed), bench)
    if as_json:
        print_json(answer)
    else:
        _print_sim(answer)
    if bench.stopped:
        print(f"Stopped after {counted(answer.runs, 'campaign')}. {bench.stopped}", file=sys.stderr)
        raise typer.Exit(exit_status(bench))


@campaign.command()
def story(
    game: Game,
    seed: Seed = None,
    players: Players = None,
    collection: CollectionFile = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    as_json: Json = False,
) -> None:
    """Play one campaign, and print its journal. It is the first that `sim` plays with that seed."""
    setup, seed = _setup(game, players, collection, rules_file, rule), seed_or_fresh(seed)
    played, outcome = lab.play_campaign(setup.start(lab.seed_of(seed, 0)))
    view = campaigns.view(played)
    if as_json:
        print_json({"seed": seed, "result": outcome.result, "journal": view.journal})
        return
    for entry in view.journal:
        console.print(f"Day {entry.day}: {entry.title}", style="bold")
        console.print("\n".join(entry.lines), end="\n\n")
    if view.dead:
        rows = [(each.name, str(each.day), each.place, each.fate) for each in view.dead]
        print_table(("The dead", "Day", "Place", "How"), rows)
    console.print(f"\n{outcome.reason} Seed {seed}.", style="dim")


@campaign.command()
def rules(
    game: Game, rule: Rule = None, rules_file: RulesFile = None, as_json: Json = False
) -> None:
    """List the campaign's house rules, as they are in one game."""
    setup = _setup(game, None, None, rules_file, rule)
    options = options_of(setup.campaign_rules())
    if as_json:
        print_json(options)
    else:
        print_options(f"The outbreak: {catalogue.game(game).info.title}", "", options)


def _setup(
    game: str, players: int | None, file: Path | None, rules: Path | None, rule: list[str] | None
) -> lab.Setup:
    setup = lab.Setup(catalogue.game(game).info.id, players)
    if file:
        # A sheet's photos are files beside it, which a simulation has no use for.
        entries = tuple(replace(each, photo="") for each in read_collection(file, FileChoices()))
        setup = replace(setup, collection=entries)
    return with_house_rules(setup, lab.Setup.changed, setup.game, rules, rule)


def _print_sim(answer: lab.CampaignSim) -> None:
    console.print(f"The outbreak: {catalogue.game(answer.game).info.title}", style="bold")
    won = f"The bot wins {answer.wins} of {counted(answer.runs, 'campaign')}"
    console.print(f"\n{won}, with {answer.unfinished} unfinished.", style="bold")
    console.print(f"A campaign lasts {answer.outings:.1f} games.\n")
    rows = [
        (
            f"{each.first_day} to {each.last_day}",
            str(each.outings),
            f"{each.foes:.1f}",
            f"{each.won:.0%}",
            f"{each.deaths:.2f}",
            f"{answer.alive[each.last_day - 1]:.0%}",
        )
        for each in answer.danger
    ]
    print_table(("Days", "Games", "Foes a game", "Won", "Deaths a game", "Parties left"), rows)
    console.print(f"\nSeed {answer.seed}, played in {answer.seconds:.1f} s.", style="dim")
