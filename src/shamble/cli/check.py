from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import typer
from msgspec.structs import asdict

from shamble.cli.deck_file import read_collection
from shamble.cli.flags import Json
from shamble.cli.output import console, print_json
from shamble.core import catalogue
from shamble.core.bundles import is_bundle, is_exported_game
from shamble.core.documents import document, read_bytes
from shamble.core.errors import InputError
from shamble.core.inventions.differences import changed_inventions
from shamble.core.limits import MAP_PIXELS
from shamble.core.names import counted, plain
from shamble.core.options import changed_options
from shamble.core.scenario import Scenario, refuse_idle_keys

# A file with any of these is a scenario; any other is house rules.
_SCENARIO_KEYS = {"map", "goal", "start", "title", "party", "bands"}
_COLLECTIONS = {".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"}


def check(
    file: Annotated[
        Path,
        typer.Argument(help="A scenario, house rules, a map, a picture, a collection or a game."),
    ],
    as_json: Json = False,
) -> None:
    """Check a file, and say what it holds."""
    found, summary = _examine(file)
    if as_json:
        print_json(found)
    else:
        console.print(f"{file} is sound: {summary}", soft_wrap=True)


def _examine(file: Path) -> tuple[dict[str, Any], str]:
    # Other commands needn't wait for all that this imports.
    from shamble.maps.files import is_vtt, opened_scenario, summary_of
    from shamble.pictures import is_picture, size_of, tidied

    if file.suffix.lower() in _COLLECTIONS:
        entries = read_collection(file)
        figures = sum(entry.count for entry in entries)
        summary = (
            f"a collection of {counted(figures, 'miniature')}, in {counted(len(entries), 'row')}."
        )
        return {"kind": "collection", "rows": len(entries), "miniatures": figures}, summary
    if file.is_file() and is_exported_game(file):
        return _game(file)
    data = read_bytes(file)
    if is_picture(data):
        width, height = size_of(tidied(data, MAP_PIXELS, str(file)))
        summary = f"a picture, which would be kept at {width} by {height} pixels."
        return {"kind": "picture", "width": width, "height": height}, summary
    if is_vtt(data, file.name):
        held = summary_of(data, str(file))
        openings = f"{counted(held.doors, 'door')} and {counted(held.windows, 'window')}"
        summary = f"a map of {held.width:g} by {held.height:g} squares, with {openings}."
        return {"kind": "map", **asdict(held)}, summary
    if is_bundle(data):
        scenario = opened_scenario(data, str(file)).scenario
        # The open document adds the file and the line to a refusal.
        with document(file):
            return _scenario(scenario)
    with document(file) as tables:
        if not tables:
            raise InputError("is empty")
        is_scenario = _SCENARIO_KEYS.intersection(map(plain, tables))
        return _scenario(catalogue.scenario_from(tables)) if is_scenario else _rules(tables)


def _game(file: Path) -> tuple[dict[str, Any], str]:
    """Checks an exported game by importing it into a temporary folder."""
    from shamble.pictures import Pictures
    from shamble.table import importing
    from shamble.table.store import Store

    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        try:
            with file.open("rb") as stream:
                importing.resume(stream, store, Pictures(Path(folder)))
        except InputError as error:
            raise InputError(error.problem, where=str(file)) from None
        [saved] = store.saved()
    found = {"kind": "game", "game": saved.game, "title": saved.title, "status": saved.status}
    return found, f"a {saved.game} game of {saved.title} ({saved.status})."


def _scenario(scenario: Scenario[Any]) -> tuple[dict[str, Any], str]:
    from shamble.maps.review import mistimed

    refuse_idle_keys(scenario)
    warnings = [text for _, text in mistimed(scenario)]
    foes, (columns, rows) = scenario.foes_for(scenario.players), scenario.map.size
    found = {"kind": "scenario", "game": scenario.game, "title": scenario.title, "foes": foes}
    summary = (
        f"{scenario.title}, a {scenario.game} scenario for {scenario.players} "
        f"against {foes}, on a map of {columns} by {rows}."
    )
    if scenario.events:
        summary += f" It has {counted(len(scenario.events), 'event')}, which `shamble notes` shows."
    invented = changed_inventions(scenario.rules, catalogue.game(scenario.game).info.rules())
    return found | {"warnings": warnings}, "\n".join([summary, *map(str, invented), *warnings])


def _rules(tables: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """House rules for the game that the file names or, if it names none, the first they suit."""
    named = catalogue.take(dict(tables), "game")
    rulesets = [catalogue.game(str(named), ("game",))] if named else catalogue.games().values()
    problems = []
    for info in (ruleset.info for ruleset in rulesets):
        changes = catalogue.rule_changes(tables, info.id)
        try:
            rules = catalogue.amend_rules(info.rules(), changes)
        except InputError as error:
            problems.append(error)
            continue
        changed = {each.key: each.default for each in changed_options(rules, info.rules())}
        invented = changed_inventions(rules, info.rules())
        changed |= {each.key: each.change for each in invented}
        if (foes := catalogue.take_foes(changes)) is not None:
            changed["foes"] = foes
        changed |= catalogue.take_settings(changes)
        found = {"kind": "rules", "game": info.id, "changes": changed}
        summary = f"house rules for {info.id}, with {counted(len(changed), 'change')}."
        return found, "\n".join([summary, *map(str, invented)])
    raise problems[0]
