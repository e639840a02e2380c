"""Foes moved by hand, with the game's ordinary offers and verbs."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import FOE, Action, Offer
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan, Preview
from shamble.core.referee import Referee
from shamble.engine.gm.reading import figure_of
from shamble.engine.gm.telling import tell_apart
from shamble.engine.menu import Menu
from shamble.engine.naming import subject
from shamble.engine.state import F
from shamble.engine.vehicles.damage import shielded, with_dent_odds
from shamble.engine.world import World


def offers(world: World[F, Any]) -> Iterator[Offer]:
    for foe in () if world.state.over else world.levers.foes_due():
        for offer in _turn_offers(world, foe):
            offer = with_dent_odds(world, foe, offer)
            yield replace(offer, action=_marked(offer.action))
        yield Offer(Action(foe.id, "pass"), "Hold back", "wait")


def _turn_offers(world: World[F, Any], foe: F) -> Iterable[Offer]:
    if not foe.living and (verbs := world.game.zombie_verbs_type):
        return verbs(world, foe).offers()
    game = world.game
    return game.turn_offers(Menu(world, foe, lambda _, action: game.plan_for(world, foe, action)))


def act(world: World[F, Any], marked: Action) -> Plan:
    """The party can't tell it from an action that the foe took itself."""
    foe, action = _due(world, marked), replace(marked, verb=marked.verb.removeprefix(FOE))
    if not foe.living and (verbs := world.game.zombie_verbs_type):
        plan = verbs(world, foe).plan(action)
        resolve = partial(_as_a_zombie, world, foe, plan)
    else:
        if (plan := world.game.plan_for(world, foe, action)).free:
            raise IllegalMoveError("That isn't something to do in a foe's turn.")
        resolve = partial(as_a_player, world, foe, action, plan)
    plan = shielded(world, foe, action, plan)
    preview = partial(_marked_preview, plan.preview) if plan.preview else None
    return replace(plan, resolve=resolve, preview=preview)


def hold_back(world: World[F, Any], action: Action) -> Plan:
    foe = _due(world, action)

    def resolve(referee: Referee) -> None:
        tell_apart(referee, f"{subject(foe)} holds back.", "")
        world.levers.end_turn(foe, referee)

    return Plan(resolve, [])


def _as_a_zombie(world: World[F, Any], zombie: F, plan: Plan, referee: Referee) -> None:
    if not plan.free:
        world.excuse(zombie)
    plan.resolve(referee)


def as_a_player(world: World[F, Any], foe: F, action: Action, plan: Plan, referee: Referee) -> None:
    world.game.begin_action(world, action, plan)
    plan.resolve(referee)
    if foe.id in world.figures and world.yet_to_act(foe) and not world.levers.has_more(foe):
        world.levers.end_turn(foe, referee)


def _due(world: World[F, Any], action: Action) -> F:
    if (foe := figure_of(world, action.figure)) not in world.levers.foes_due():
        raise IllegalMoveError(f"{subject(foe)} has no turn to take now.")
    return foe


def _marked(action: Action) -> Action:
    return replace(action, verb=FOE + action.verb)


def _marked_preview(preview: Callable[[], Preview]) -> Preview:
    shown = preview()
    return replace(shown, instead=shown.instead and _marked(shown.instead))
