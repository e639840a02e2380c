"""The tool that turns figures into another kind. Unlike Edit, it shows nothing of their sheets."""

from typing import Any

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.names import with_article
from shamble.core.plans import Plan
from shamble.core.referee import Referee
from shamble.engine.gm.reading import figures_of
from shamble.engine.gm.telling import tell
from shamble.engine.naming import subject
from shamble.engine.state import F
from shamble.engine.world import World


def recast(world: World[F, Any], action: Action) -> Plan:
    figures, kind = figures_of(world, action.figures), with_article(action.choice)
    for figure in figures:
        if action.choice not in world.levers.kinds_for(figure):
            raise IllegalMoveError(f"{subject(figure)} can't become {kind}.")

    def resolve(referee: Referee) -> None:
        for figure in figures:
            tell(referee, f"{subject(figure)} turns out to be {kind}.", world.seen(figure))
            world.levers.set_kind(figure, action.choice)
        world.game.refit(world)

    return Plan(resolve, [])
