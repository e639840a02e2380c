"""What an editor shows of a draft: its map, what stops it being played, and what is cut off."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Layout
from shamble.board.scenery import Scenery, scenery_of
from shamble.board.walls import LayoutError
from shamble.core import catalogue
from shamble.core.briefing import rounds_named, stock_text, undated
from shamble.core.conform import conform, table
from shamble.core.errors import InputError, Keys
from shamble.core.goals import Goal
from shamble.core.limits import MOST_PLAYERS
from shamble.core.names import capital, twins
from shamble.core.options import amend
from shamble.core.scenario import Scenario, idle_key_errors
from shamble.core.set_pieces.changes import map_after, map_with_ways_open
from shamble.core.set_pieces.model import AnySetPiece
from shamble.core.set_pieces.sentences import sentence
from shamble.engine.vehicles.kinds import kinds_under
from shamble.maps.drafts import Draft, draft_of, is_removable, plain_data
from shamble.maps.event_forms import EventForm, event_form
from shamble.maps.forms import FormField, forms_of
from shamble.maps.regions import Regions
from shamble.maps.scaling import AREA_KEYS
from shamble.maps.scenario_profile import SHARED_THINGS, Kinds, ScenarioProfile, profile_of

_UNSPOKEN = ("at", "area", "if", "then")
"""Keys that mean nothing to someone who has only used the editor."""


class Remark(Struct):
    text: str
    keys: Keys
    """The path to the value in the draft, such as `["map", "doors", 2]`."""
    at: Point | None
    """Where to point on the scenery."""
    removable: bool = False
    """Removing the value that the keys lead to is what mends it."""
    problem: str = ""
    """A mistake's text without its keys, to show beside the value."""


class Words(Struct):
    """What the players are told, once Shamble's own words have followed the goal."""

    text: str
    blurb: str
    stock_text: str


class Review(Struct):
    scenery: Scenery | None
    """None if the map's own keys or values are wrong. A door that fits no wall is left out."""
    unit: tuple[float, float]
    """The scenery's points in one of the draft's columns, and in one of its rows."""
    mistakes: list[Remark]
    """A draft with a mistake can't be played or saved. Mending one may show the next."""
    warnings: list[Remark]
    """What can be played, but is unlikely to be what was meant."""
    kinds: Kinds
    forms: dict[str, list[FormField]]
    fleet: dict[str, str]
    """The look of each kind of vehicle."""
    event_form: EventForm
    words: Words | None = None
    event_words: list[Words | None] = []
    """Those of the goal that each event sets, if it sets one."""
    sentences: list[str] = []
    """What each event says."""


class Underway(NamedTuple):
    """The game whose map a draft is to replace."""

    scenario: Scenario[Any]
    """Its own idle keys are let be."""
    fired: list[AnySetPiece]
    """The events that have happened, whose changes the scenery shows."""


def review(draft: Draft, game: Underway | None = None) -> Review:
    profile = profile_of(str(draft.get("game", "")))
    example = replace(profile.example, rules=_rules_of(draft, profile))
    fleet: dict[str, str] = {name: kind.look for name, kind in kinds_under(example.rules).items()}
    forms, events = forms_of(profile, example), event_form(example)
    found = Review(
        None, profile.unit, [], [], _without_strangers(profile.kinds), forms, fleet, events
    )
    try:
        catalogue.scenario_from(draft)
    except InputError as error:
        found.mistakes.append(_mistake(error, draft, profile))
    try:
        layout = _buildable(conform(draft.get("map"), Layout), profile)
        shown = map_after(replace(game.scenario, map=layout), game.fired) if game else layout
        board, palette = profile.board(shown), catalogue.game(profile.game).info.palette
        found.scenery = scenery_of(board, palette)
        scenario = catalogue.reworded(catalogue.conformed(draft))
    except InputError:
        return found
    found.scenery = scenery_of(board, palette, scenario.ambience())
    opened = map_with_ways_open(replace(scenario, map=layout), scenario.events)
    tidy, regions = draft_of(scenario), Regions(opened, profile)
    found.words = _words(scenario, scenario.goal)
    goals = (each.then.goal for each in scenario.events)
    found.event_words = [_words(scenario, undated(goal)) if goal else None for goal in goals]
    found.sentences = [sentence(scenario, each) for each in scenario.events]
    for idle in idle_key_errors(scenario, game.scenario if game else None):
        if (removable := is_removable(idle.keys)) or not game:
            found.mistakes.append(replace(_mistake(idle, tidy, profile), removable=removable))
    doubts = (*_cut_off(tidy, regions, profile), *_cramped(tidy, regions), *mistimed(scenario))
    for keys, text in (*doubts, *_namesakes(tidy)):
        if not any(keys == mistake.keys for mistake in found.mistakes):
            found.warnings.append(_remark(text, keys, tidy, profile))
    return found


def _without_strangers(kinds: Kinds) -> Kinds:
    """The examples of other people come from Shamble's adventures, and would give them away."""
    if not (others := kinds.things.get("others")):
        return kinds
    return replace(kinds, things=kinds.things | {"others": replace(others, examples=[])})


def mistimed(scenario: Scenario[Any]) -> Iterator[tuple[Keys, str]]:
    """What is due after the game is over, and a person's words about a round that means nothing.

    These are no mistakes, since a house rule or the lab may change the length of the game.
    """
    goal, draft = scenario.goal, plain_data(scenario)
    last = goal.rounds or goal.deadline or scenario.round_limit
    if len(scenario.goals()) > 1:
        return  # An event can change when the game ends.
    meant = {last, *(each.conditions.round for each in scenario.events)}
    for key, things in draft.items():
        for number, thing in enumerate(things if isinstance(things, list) else ()):
            if isinstance(thing, dict) and (due := thing.get("round")):
                meant |= {due, due + 1}
                if due > last:
                    late = f"is due after round {due}, but the game ends with round {last}"
                    yield (key, number), f"{_numbered(key, number)} {late}."
    if goal.rounds or goal.deadline:
        for keys, name, text in (
            (("goal", "text"), "The goal's text", goal.text),
            (("blurb",), "The blurb", scenario.blurb),
        ):
            if wrong := next((each for each in rounds_named(text) if each not in meant), None):
                yield keys, f"{name} speaks of round {wrong}, but the game ends with round {last}."


def _words(scenario: Scenario[Any], goal: Goal) -> Words:
    return Words(goal.text, scenario.blurb, stock_text(goal))


def _rules_of(draft: Draft, profile: ScenarioProfile) -> Struct:
    """The draft's house rules, whatever else is wrong with it, or else the usual ones."""
    usual: Struct = profile.usual_rules
    with suppress(InputError):
        if changes := draft.get("rules"):
            return amend(usual, table(changes, ()))
    return usual


def _buildable(layout: Layout, profile: ScenarioProfile) -> Layout:
    while True:
        try:
            profile.board(layout)
        except LayoutError as error:
            if not error.keys:
                raise InputError(str(error)) from None
            data, (key, number) = plain_data(layout), error.keys
            del data[key][number]
            layout = conform(data, Layout)
        else:
            return layout


def _cut_off(
    draft: Draft, regions: Regions, profile: ScenarioProfile
) -> Iterator[tuple[Keys, str]]:
    if not (starts := list(regions.within(tuple(draft["start"])))):
        return
    if len(set(starts)) > 1:
        yield ("start",), "Part of the start is cut off from the rest."
    placed: list[tuple[Keys, Draft, str]] = [(("goal", "area"), draft["goal"], "The goal")]
    for key in ("bands", "waves", *SHARED_THINGS, *profile.kinds.things):
        for number, thing in enumerate(draft.get(key, ())):
            placed.append(((key, number), thing, thing.get("name") or _numbered(key, number)))
    placed += [
        ((key,), {"at": draft[key]}, "The prize") for key in profile.kinds.spots if key in draft
    ]
    for number, spot in enumerate(draft.get("contacts", ())):
        placed.append((("contacts", number), {"at": spot}, f"Contact {number + 1}"))
    for number, building in enumerate(draft["map"].get("buildings", ())):
        placed.append((("map", "buildings", number), building, building.get("name") or "A room"))
    for keys, thing, name in placed:
        if "at" in thing or "area" in thing:
            place: Any = tuple(thing.get("at") or thing["area"])
            if starts[0] not in (regions.beside if "at" in thing else regions.within)(place):
                yield keys, f"{capital(name)} can't be reached from the start."


def _namesakes(draft: Draft) -> Iterator[tuple[Keys, str]]:
    for seat, name in twins(each.get("name", "") for each in draft.get("party", ())):
        yield ("party", seat), f"Two of the party are called {name}."


def _cramped(draft: Draft, regions: Regions) -> Iterator[tuple[Keys, str]]:
    if draft["goal"]["kind"] == "reach" and "area" in draft["goal"]:
        room = len(list(regions.within(tuple(draft["goal"]["area"]))))
        if 0 < room < MOST_PLAYERS:
            yield ("goal", "area"), f"The goal must hold the whole party, and has room for {room}."


def _mistake(error: InputError, draft: Draft, profile: ScenarioProfile) -> Remark:
    """It names the goal, the person, the thing or the event that it is about, in place of keys."""
    keys, subject, within = error.keys, "", error.keys
    for depth, (key, value) in enumerate(zip(keys, _along(keys, draft), strict=False)):
        if isinstance(key, int) and isinstance(value, dict) and keys[0] != "rules":
            subject = str(value.get("name") or _numbered(str(keys[depth - 1]), key))
            within = keys[depth + 1 :]
    if keys[:1] == ("goal",):
        subject, within = "The goal", keys[1:]
    last = [key for key in within if isinstance(key, str) and key not in _UNSPOKEN][-1:]
    text = capital(f"{', '.join([subject, *last])}: {error.problem}") if subject else str(error)
    return replace(_remark(text, keys, draft, profile), problem=capital(error.problem))


def _numbered(key: str, index: int) -> str:
    return f"Number {index + 1} of the {key.replace('_', ' ')}"


def _along(keys: Keys, value: Any) -> Iterator[Any]:
    """Each value that the keys lead through, for as long as there is one."""
    with suppress(LookupError, TypeError):
        for key in keys:
            yield (value := value[key])


def _remark(text: str, keys: Keys, draft: Draft, profile: ScenarioProfile) -> Remark:
    """A remark that points at the last thing with a place that its keys lead through."""
    at: Point | None = None
    try:
        for key, value in zip(keys, _along(keys, draft), strict=False):
            place = value.get("at") or value.get("area") if isinstance(value, dict) else None
            is_bare = key in (*AREA_KEYS, *profile.kinds.spots) or (keys[0] == "contacts" != key)
            if place := value if is_bare else place:
                x, y, width, height = (*map(float, place), 0, 0)[:4]
                across, down = profile.unit
                at = round((x + width / 2) * across), round((y + height / 2) * down)
    except (OverflowError, TypeError, ValueError):
        pass  # The place itself may be the value that is wrong.
    return Remark(text, keys, at)
