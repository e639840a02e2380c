"""Scenarios for a real table. Each is an ordinary one with a blank map."""

from collections.abc import Sequence
from typing import Any, TypeVar, get_type_hints

from msgspec.structs import replace

from shamble.board.layout import Area, Layout, Name, Spot
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.goals import Goal
from shamble.core.limits import MOST_AT_A_REAL_TABLE, MOST_ROUNDS
from shamble.core.names import refuse_twins
from shamble.core.scenario import Players, Scenario

S = TypeVar("S")

_BLANK = Layout((24, 24))
SHELF: Area = 0, 0, 24, 18
"""Where the figures are."""
EDGE: Area = 0, 20, 24, 4
"""Where no figure ever is."""
ASIDE: Spot = 22, 22
"""Where all that lies on the map is."""

_TITLE = "At the table"
_BLURB = "Set out your scenery and your miniatures. Add the foes, or draw them from the deck."
OWN_GOAL = Goal("reach", "Get everyone to safety, or end the game when you choose", area=EDGE)


def scenario_for(game: str, names: Sequence[str]) -> Scenario[Any]:
    """For players who set out a scenario of their own. A blank name is left to the game."""
    ruleset: Any = catalogue.game(game)
    own = [each for each in catalogue.shelf().values() if each.game == ruleset.info.id]
    if not own:
        raise InputError("needs a scenario of its own to take the party's gear from", ("game",))
    model: Any = catalogue.shelf().get(f"{ruleset.info.id}/outbreak") or own[0]
    conform(len(names), Players, ("party",))
    bare = ruleset.info.scenario_type(
        game=model.game,
        title=_TITLE,
        blurb=_BLURB,
        players=len(names),
        party=_party(model, [conform(" ".join(each.split()), Name, ("party",)) for each in names]),
        goal=OWN_GOAL,
        start=SHELF,
        map=_BLANK,
        rules=ruleset.info.rules(),
        companion=True,
        fog=False,
        round_limit=MOST_ROUNDS,
    )
    return catalogue.adjust(ruleset.real_world_type.guide_type.open_game(bare), {})


def _party(model: Any, names: Sequence[str]) -> tuple[Any, ...]:
    """Each has the gear of someone in the model's party."""
    refuse_twins(names)
    # A game whose scenarios list nobody has a default for all that a member can have.
    usual = model.party or conform([{}], get_type_hints(type(model))["party"])
    return tuple(replace(usual[n % len(usual)], name=name) for n, name in enumerate(names))


def at_real_table(original: Scenario[Any]) -> Scenario[Any]:
    """Its party, foes, waves, goal and finds, without what only its map could tell."""
    if original.companion:
        return original
    written: Any = original
    goal = written.goal
    if written.foes_for(written.players) > MOST_AT_A_REAL_TABLE:
        problem = f"a real table has room for {MOST_AT_A_REAL_TABLE} figures"
        raise InputError(problem, ("foes",))
    scenario = replace(
        written,
        companion=True,
        map=_BLANK,
        start=SHELF,
        fog=False,
        round_limit=MOST_ROUNDS,
        goal=replace(goal, area=goal.area and EDGE, overrun=None),
        bands=tuple(replace(each, area=SHELF, still=False) for each in written.bands),
        waves=tuple(replace(each, area=SHELF, still=False) for each in written.waves),
        contacts=(ASIDE,) * len(written.contacts),
        others=put_aside(written.others),
        things=put_aside(written.things),
        events=(),
        vehicles=(),
    )
    if getattr(scenario, "prize_at", None):
        scenario = replace(scenario, prize_at=ASIDE)
    ruleset: Any = catalogue.game(written.game)
    return catalogue.adjust(ruleset.real_world_type.guide_type.staged(scenario, written), {})


def put_aside(placed: Sequence[S]) -> tuple[S, ...]:
    return tuple(replace(each, at=ASIDE) for each in placed)  # type: ignore[type-var]
