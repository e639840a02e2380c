from typing import Annotated

import typer

from shamble import lab
from shamble.cli.data import data_folder, store_in
from shamble.cli.flags import (
    BotName,
    Data,
    HandOut,
    Json,
    Players,
    Rule,
    RulesFile,
    ScenarioName,
    bot_from,
    with_house_rules,
)
from shamble.cli.output import console, print_json
from shamble.lab.bots import player_for
from shamble.lab.settings import HAND_OUT, changed


def watch(
    context: typer.Context,
    scenario: ScenarioName,
    seed: Annotated[int, typer.Option(help="The run's seed.")],
    game: Annotated[int, typer.Option(min=1, help="Which of its games.")] = 1,
    players: Players = None,
    bot: BotName = None,
    rule: Rule = None,
    rules_file: RulesFile = None,
    hand_out: HandOut = None,
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Put one simulated game on the front page, to watch and take over."""
    from shamble.web.replays import open_table

    own = lab.scenario(scenario, {"players": players})
    ruled = with_house_rules(own, changed, own.game, rules_file, rule)
    ruled = changed(ruled, {HAND_OUT: hand_out})
    player = player_for(own.game, bot_from(bot))
    with store_in(data_folder(context, data)) as store:
        table = open_table(store, ruled, player, seed, game)
    if as_json:
        print_json({"id": table})
    else:
        console.print(f"Game {game} is among your games. Run `shamble` to watch it.")
