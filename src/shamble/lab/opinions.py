"""Having other bots repeat a comparison."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.scenario import Scenario
from shamble.engine.planning.search import PLANNER
from shamble.lab.bench import Bench
from shamble.lab.bots import Bot, name_of, player_for
from shamble.lab.findings import Finding, weighed
from shamble.lab.pairing import Pairing
from shamble.lab.runs import USUAL_GAMES, Run

_PLANNERS_PAIRS = 30


def second_opinions(
    first: Finding,
    before: Scenario[Any],
    after: Scenario[Any],
    seed: int,
    bot: str | Path | type[Bot] | None = None,
    games: int | None = None,
    bench: Bench | None = None,
) -> Iterator[Finding]:
    """A bot's findings as they come, and then its `Opinion`.

    With no bot named, each of the `second_bots` is asked in turn until one can tell. `games` is
    then for the first of them.
    """
    check_second_bot(before.game, first.bot, bot)
    usual = second_bots(before.game, first.bot, first.games)
    for each in [bot] if bot else usual:
        if games is None:
            games = usual.get(name_of(player_for(before.game, each)), USUAL_GAMES)
        run, games = Run(before, games, seed, each, bench), None
        pairing = Pairing(run, before, after)
        yield from pairing.play()
        yield (opinion := weighed(first, pairing.finding(), run.seconds, run.bench.stopped))
        if opinion.stands is not None or opinion.stopped:
            return


def second_bots(game: str, first: str, games: int) -> dict[str, int]:
    """The other bots that are worth asking, the quick ones first, each with its usual pairs."""
    pairs = {name: max(games, USUAL_GAMES) for name in catalogue.game(game).info.bots}
    pairs[PLANNER] = _PLANNERS_PAIRS
    return {name: count for name, count in pairs.items() if name != first}


def check_second_bot(game: str, first: str, bot: str | Path | type[Bot] | None) -> None:
    if bot and name_of(player_for(game, bot)) == first:
        raise InputError(f"a second opinion needs a bot other than {first}")
