"""Finding games, and loading scenarios and house rules for them."""

from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.board.scenery import Scenery, scenery_of
from shamble.board.walls import LayoutError
from shamble.core import briefing
from shamble.core.bundles import SUFFIX
from shamble.core.conform import conform, table
from shamble.core.documents import document, packaged
from shamble.core.errors import InputError, Keys
from shamble.core.inventions.amending import TABLES
from shamble.core.names import look_up, plain, shown
from shamble.core.options import amend
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Ruleset
from shamble.core.scenario import FORMAT, SETTINGS, Foes, Players, Scenario

CONFORMED = ".conformed.json"
"""Beside each scenario, the static site's build puts its conformed form, which loads far faster."""


@cache
def games() -> dict[str, Ruleset[Any]]:
    rulesets = (ruleset_of(entry.load()) for entry in entry_points(group="shamble.games"))
    return {each.info.id: each for each in sorted(rulesets, key=lambda each: each.info.rank)}


def ruleset_of(registered: Any) -> Ruleset[Any]:
    """A game made with the kit holds its ruleset, and any other is one."""
    ruleset: Ruleset[Any] = getattr(registered, "__ruleset__", registered)
    return ruleset


def game(name: str, keys: Keys = ()) -> Ruleset[Any]:
    return games()[look_up(name, games(), "game", keys)]


@cache
def shelf() -> dict[str, Scenario[Any]]:
    """The scenarios that come with each game, by id, fit only for listing.

    Readying one for play builds its board, which is too slow to do for all at start-up.
    """
    scenarios = {}
    for name, ruleset in games().items():
        for file in sorted(ruleset.info.scenarios.iterdir(), key=_shelf_order):
            if file.name.endswith(".toml"):
                scenarios[f"{name}/{file.name.removesuffix('.toml')}"] = _shelved(ruleset, file)
    return scenarios


def _shelved(ruleset: Ruleset[Any], file: Traversable) -> Scenario[Any]:
    if (ready := ruleset.info.scenarios / f"{file.name}{CONFORMED}").is_file():
        kind = ruleset.info.scenario_type
        scenario: Scenario[Any] = msgspec.json.decode(ready.read_bytes(), type=kind)
        return scenario
    with packaged(file) as tables:
        return conformed(tables)


def shipped(scenario_id: str) -> Scenario[Any]:
    return _checked(shelf()[look_up(scenario_id, shelf(), "scenario")])


def _shelf_order(file: Traversable) -> tuple[bool, bool, str]:
    return file.name != "tutorial.toml", file.name == "reference.toml", file.name


def find_scenario(name: str) -> Scenario[Any]:
    """A scenario by its id or its file's path."""
    path = Path(name)
    if path.suffix.lower() in (".toml", SUFFIX) or path.is_file():
        return read_scenario(path)
    return shipped(name)


def read_scenario(file: Traversable) -> Scenario[Any]:
    with document(file) as tables:
        return scenario_from(tables)


def scenario_from(tables: Mapping[str, Any]) -> Scenario[Any]:
    return _checked(conformed(tables))


def conformed(tables: Mapping[str, Any]) -> Scenario[Any]:
    """A scenario whose keys and values are sound, though it may not be fit to play."""
    tables = dict(tables)
    _check_format(tables)
    if (name := take(tables, "game")) is None:
        raise InputError(f"the key 'game' is missing. Choose from: {', '.join(games())}.")
    ruleset = game(str(name), ("game",))
    changes = table(take(tables, "rules") or {}, ("rules",))
    # In TOML a [[when]] that follows [rules] isn't within it, though its author means it to be.
    changes = _joined({key: each for key in TABLES if (each := take(tables, key))}, changes)
    rules = amend(ruleset.info.rules(), changes, ("rules",))
    whole = tables | {"game": ruleset.info.id, "rules": rules}
    scenario: Scenario[Any] = conform(whole, ruleset.info.scenario_type)
    return scenario


def reworded(scenario: Scenario[Any]) -> Scenario[Any]:
    """The scenario with a goal's text and a blurb that follow its goal, if they are Shamble's."""
    return briefing.reworded(scenario, shelf().values())


def rule_changes(tables: Mapping[str, Any], game_id: str) -> dict[str, Any]:
    """The changes in a house rules file, which lists them bare or under `[rules]`."""
    changes = dict(tables)
    _check_format(changes)
    named = take(changes, "game")
    if named is not None and plain(str(named)) != game_id:
        other = game(str(named), ("game",)).info.id
        raise InputError(f"these rules are for {other}, not {game_id}", ("game",))
    nested = table(take(changes, "rules") or {}, ("rules",))
    return _joined(changes, nested)


def _joined(bare: dict[str, Any], nested: dict[str, Any]) -> dict[str, Any]:
    for title in TABLES.keys() & map(plain, bare) & set(map(plain, nested)):
        raise InputError(f"is also given as rules.{title}. Put them all in one place.", (title,))
    return bare | nested


def adjust(
    scenario: Scenario[Any], changes: Mapping[str, Any], players: int | None = None
) -> Scenario[Any]:
    """The scenario with other house rules, which may include settings, or for another party."""
    changes = dict(changes)
    if (foes := take_foes(changes)) is not None:
        scenario = replace(scenario, foes=foes)
    scenario = scenario.with_settings(take_settings(changes))
    if players is not None:
        scenario = replace(scenario, players=conform(players, Players, ("players",)))
    also = ["foes", *(each.key for each in scenario.settings())]
    return _checked(replace(scenario, rules=amend(scenario.rules, changes, also=also)))


def amend_rules(rules: Struct, changes: Mapping[str, Any]) -> Struct:
    """House rules with no scenario to play them in. Settings are checked, and have no effect."""
    changes = dict(changes)
    take_foes(changes)
    take_settings(changes)
    return amend(rules, changes, also=("foes",))


def take_foes(changes: dict[str, Any]) -> int | None:
    foes = take(changes, "foes")
    return None if foes is None else int(conform(foes, Foes, ("foes",)))


def take_settings(changes: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key in SETTINGS if (value := take(changes, key)) is not None}
    return {key: conform(value, SETTINGS[key], (key,)) for key, value in given.items()}


def take(tables: dict[str, Any], key: str) -> Any:
    """Remove and return a key's value, however the key was typed. None if it isn't there."""
    return next((tables.pop(typed) for typed in list(tables) if plain(typed) == key), None)


def _check_format(tables: dict[str, Any]) -> None:
    version = take(tables, "format")
    if version is not None and conform(version, int, ("format",)) != FORMAT:
        problem = f"this Shamble reads format {FORMAT}, not {shown(version)}. Is there a newer one?"
        raise InputError(problem, ("format",))


def _checked(scenario: Scenario[Any]) -> Scenario[Any]:
    try:
        checked: Scenario[Any] = game(scenario.game).check(scenario.settled())
    except LayoutError as error:
        raise InputError(str(error), ("map", *error.keys)) from None
    return reworded(checked)


def opening_scenery(scenario: Scenario[Any]) -> Scenery:
    """The map as a game of this scenario begins."""
    ruleset = game(scenario.game)
    board = ruleset.setup(scenario, SeededReferee(0)).board
    return scenery_of(board, ruleset.info.palette, scenario.ambience())


def first_game() -> str:
    """The id of the game to use when none is named."""
    return next(iter(games()))
