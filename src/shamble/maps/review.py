"""What an editor shows of a draft: its map, what stops it being played, and what is cut off."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.geometry import Point
from shamble.board.layout import Layout
from shamble.board.scenery import Scenery, scenery_of
from shamble.board.walls import LayoutError
from shamble.core import catalogue
from shamble.core.briefing import rounds_named, stock_text
from shamble.core.conform import conform
from shamble.core.errors import InputError, Keys
from shamble.core.limits import MOST_PLAYERS
from shamble.core.names import capital
from shamble.core.scenario import Scenario, idle_key_errors
from shamble.maps.drafts import Draft, draft_of, plain_data
from shamble.maps.scenario_profile import Kinds, ScenarioProfile, profile_of

if TYPE_CHECKING:
    from shamble.maps.regions import Regions


class Remark(Struct):
    text: str
    keys: Keys
    """The path to the value in the draft, such as `["map", "doors", 2]`."""
    at: Point | None
    """Where to point on the scenery."""
    removable: bool = False
    """Removing the value that the keys lead to is what mends it."""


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
    words: Words | None = None


def review(draft: Draft, before: Scenario[Any] | None = None) -> Review:
    """`before` is the scenario of a game under way, whose own idle keys are let be."""
    from shamble.maps.regions import Regions  # Slow to import.

    profile = profile_of(str(draft.get("game", "")))
    found = Review(None, profile.unit, [], [], profile.kinds)
    try:
        catalogue.scenario_from(draft)
    except InputError as error:
        found.mistakes.append(_remark(str(error), error.keys, draft, profile))
    try:
        layout = _buildable(conform(draft.get("map"), Layout), profile)
        found.scenery = scenery_of(profile.board(layout), catalogue.game(profile.game).info.palette)
        scenario = catalogue.reworded(catalogue.conformed(draft))
    except InputError:
        return found
    tidy, regions = draft_of(scenario), Regions(layout, profile)
    found.words = Words(scenario.goal.text, scenario.blurb, stock_text(scenario.goal))
    for idle in idle_key_errors(scenario, before):
        remark = _remark(str(idle), idle.keys, tidy, profile)
        found.mistakes.append(replace(remark, removable=True))
    doubts = (*_cut_off(tidy, regions, profile), *_cramped(tidy, regions), *mistimed(scenario))
    for keys, text in doubts:
        if not any(keys == mistake.keys for mistake in found.mistakes):
            found.warnings.append(_remark(text, keys, tidy, profile))
    return found


def mistimed(scenario: Scenario[Any]) -> Iterator[tuple[Keys, str]]:
    """What is due after the game is over, and a person's words about a round that means nothing.

    These are no mistakes, since a house rule or the lab may change the length of the game.
    """
    goal, draft = scenario.goal, plain_data(scenario)
    last = goal.rounds or goal.deadline or scenario.round_limit
    meant = {last}
    for key, things in draft.items():
        for number, thing in enumerate(things if isinstance(things, list) else ()):
            if isinstance(thing, dict) and (due := thing.get("round")):
                meant |= {due, due + 1}
                if due > last:
                    late = f"is due after round {due}, but the game ends with round {last}"
                    yield (key, number), f"Number {number + 1} of the {key} {late}."
    if goal.rounds or goal.deadline:
        for keys, name, text in (
            (("goal", "text"), "The goal's text", goal.text),
            (("blurb",), "The blurb", scenario.blurb),
        ):
            if wrong := next((each for each in rounds_named(text) if each not in meant), None):
                yield keys, f"{name} speaks of round {wrong}, but the game ends with round {last}."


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
    draft: Draft, regions: "Regions", profile: ScenarioProfile
) -> Iterator[tuple[Keys, str]]:
    if not (starts := regions.within(tuple(draft["start"]))):
        return
    if len(set(starts)) > 1:
        yield ("start",), "Part of the start is cut off from the rest."
    placed: list[tuple[Keys, Draft, str]] = [(("goal", "area"), draft["goal"], "The goal")]
    for key in ("bands", "waves", *profile.kinds.things):
        for number, thing in enumerate(draft.get(key, ())):
            label = f"Number {number + 1} of the {key.replace('_', ' ')}"
            placed.append(((key, number), thing, thing.get("name") or label))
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
            if not (
                starts[0] in regions.beside(place)
                if "at" in thing
                else regions.reaches_into(starts[0], place)
            ):
                yield keys, f"{capital(name)} can't be reached from the start."


def _cramped(draft: Draft, regions: "Regions") -> Iterator[tuple[Keys, str]]:
    if draft["goal"]["kind"] == "reach" and "area" in draft["goal"]:
        room = len(regions.within(tuple(draft["goal"]["area"])))
        if 0 < room < MOST_PLAYERS:
            yield ("goal", "area"), f"The goal must hold the whole party, and has room for {room}."


def _remark(text: str, keys: Keys, draft: Draft, profile: ScenarioProfile) -> Remark:
    """A remark that points at the last thing with a place that its keys lead through."""
    at: Point | None = None
    value: Any = draft
    try:
        for key in keys:
            value = value[key]
            place = value.get("at") or value.get("area") if isinstance(value, dict) else None
            is_bare = key in ("start", *profile.kinds.spots) or (keys[0] == "contacts" != key)
            if place := value if is_bare else place:
                x, y, width, height = (*map(float, place), 0, 0)[:4]
                across, down = profile.unit
                at = round((x + width / 2) * across), round((y + height / 2) * down)
    except (LookupError, OverflowError, TypeError, ValueError):
        pass  # The place itself may be the value that is wrong.
    return Remark(text, keys, at)
