"""A GM at a game that was drawn in ASCII."""

from typing import Any

from shamble.core.actions import Action
from shamble.core.ruleset import NOBODY
from shamble.games.z3e.ruleset import RULESET
from tests.z3e.boards import Game, Place


def rule(game: Game, verb: str, letter: str = "", at: Place | None = None, **slots: Any) -> None:
    grid = game.world.board.grid
    spot = grid.centres[grid.cell(*at)] if at else None
    action = Action(game[letter].id if letter else NOBODY, verb, spot=spot, **slots)
    plan = RULESET.info.master.plan(game.world, action)
    assert not plan.objections
    plan.resolve(game.referee)


def gm_log(game: Game) -> list[str]:
    reports = (RULESET.info.master.report(game.world, event) for event in game.referee.events)
    return [each.text for each in reports if each and each.text]
