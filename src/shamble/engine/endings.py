"""What a game came to: its epilogue, and what the lab counts in it."""

from collections.abc import Iterator
from typing import Any

from shamble.core.names import capital
from shamble.core.ruleset import Measures
from shamble.core.views import Epilogue
from shamble.engine.retreat import RETREATED
from shamble.engine.state import F
from shamble.engine.world import World

RESCUED = "Rescued"


def epilogue(world: World[Any, Any]) -> Epilogue:
    display = world.display
    roll = [display.fate(figure, words, alive=True) for figure, words in _living(world)]
    roll += [display.fate(figure, words, alive=False) for figure, words in _dead(world)]
    tallies = {"Rounds": world.state.round, **display.tallies()}
    return Epilogue(
        _heading(world),
        [fate for fate in roll if fate.counter.side != "hostile"],
        [(label, str(tally)) for label, tally in tallies.items()],
        display.has_secrets,
    )


def measure(world: World[Any, Any]) -> Measures:
    state = world.state
    graves = tuple(world.point_of(each) for each in state.gone("killed", "party"))
    fired = {rule.name: state.fired.get(rule.name, 0) for rule in world.book.named}
    return Measures(state.round, state.ammunition, graves, world.display.measures(), fired)


def rescues(world: World[Any, Any]) -> int:
    return sum(words == RESCUED for _, words in _living(world))


def _heading(world: World[Any, Any]) -> str:
    """The dead win only a game in which they are the only foes left."""
    over = world.state.over
    if over is None or over.result == "unfinished":
        return "Called off"
    if over.result == "won":
        return "You made it"
    if over == RETREATED:
        return "You got away"
    if {foe.side for foe in world.foes()} != {"zombie"}:
        return "You lost"
    words = world.game.words
    return "The dead win" if words.undead else f"{capital(words.horde)} wins"


def _living(world: World[F, Any]) -> Iterator[tuple[F, str]]:
    """One of the party is left behind if the others got to safety without them."""
    state, party = world.state, world.party()
    decided = state.over is not None and state.over.result != "unfinished"
    some_left = decided and world.scenario.goal.kind == "reach" and any(map(world.arrived, party))
    for figure in party:
        left_behind = some_left and not world.arrived(figure)
        yield figure, "Left behind" if left_behind else world.display.survived
    yield from ((figure, RESCUED) for figure in state.gone("rescued", "bystander"))
    yield from ((figure, _fate_of_other(world, figure)) for figure in world.others())
    for each in state.departed:
        if each.exit == "dismissed":
            yield each.figure, f"Left in round {each.round}"


def _fate_of_other(world: World[F, Any], figure: F) -> str:
    """A bystander who follows the party to a win is rescued."""
    if figure.side != "bystander":
        return "Survived"
    if not figure.following:
        return "Never reached"
    over = world.state.over
    return RESCUED if over and over.result == "won" else "Not brought to safety"


def _dead(world: World[F, Any]) -> Iterator[tuple[F, str]]:
    """The party's first."""
    dead = [each for each in world.state.departed if each.exit == "killed"]
    for each in sorted(dead, key=lambda each: each.figure.side != "party"):
        yield each.figure, f"{each.cause or world.display.killed} in round {each.round}"
