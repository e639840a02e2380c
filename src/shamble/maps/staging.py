"""Making a scenario of a bare map, after the model of one that comes with the game."""

from copy import deepcopy
from itertools import cycle
from math import prod
from random import Random

from shamble.board.layout import Layout
from shamble.core import catalogue
from shamble.core.briefing import stock_text
from shamble.core.conform import conform
from shamble.core.goals import Goal
from shamble.core.limits import MOST_PLAYERS
from shamble.core.scenario import FORMAT, Scenario
from shamble.maps.drafts import Draft, without_idle_keys
from shamble.maps.scenario_profile import ScenarioProfile
from shamble.maps.sites import Site

_MOST_BANDS = 6
_SQUARES_A_FOE = 14
_USUAL_ROUNDS = 15
_USUAL_CIVILIANS = 3
_NEWS = ("More are coming.", "Shapes are moving in the distance.", "Here come some more.")


def staged(layout: Draft, profile: ScenarioProfile, title: str, seed: int, goal: str = "") -> Draft:
    """A playable scenario on a map, with a goal of this kind if one is given."""
    random = Random(seed)
    models = [each for each in profile.models if each["goal"]["kind"] == goal] or profile.models
    model = deepcopy(random.choice(models))
    site = Site(conform(layout, Layout, ("map",)), profile, random)
    kind = goal or model["goal"]["kind"]
    holders = [*(key for key in profile.kinds.things if key in model), *profile.kinds.spots]
    if kind == "bring" and not site.rooms and not holders:
        kind = "reach"
    aim = model["goal"] if model["goal"]["kind"] == kind else {"prize": profile.kinds.prizes[0]}
    site.choose_start(central=kind in ("last", "defeat"), indoors="overrun" in aim)
    bands = model.get("bands", [])[:_MOST_BANDS]
    draft: Draft = {
        "format": FORMAT,
        "game": profile.game,
        "title": title,
        **cast_of(model, profile),
        "foes": _foes(model, len(site.places)) if bands else 0,
        "start": list(site.start_area),
        "goal": _goal(kind, aim, model, site),
        **{key: site.things(model[key], key) for key in profile.kinds.things if key in model},
        **{key: list(site.hideaway()) for key in profile.kinds.spots if kind == "bring"},
        "bands": [band | {"area": site.ambush(n / len(bands))} for n, band in enumerate(bands)],
        "waves": [
            wave | {"area": site.ambush(1), "text": news}
            for wave, news in zip(model.get("waves", []), cycle(_NEWS))
        ],
        "rules": model.get("rules", {}),
        "map": layout | {"buildings": site.buildings(layout.get("buildings", []))},
    }
    if kind == "rescue" and all(each["side"] != "bystander" for each in draft.get("others", ())):
        civilians = site.things([{"side": "bystander"}] * _USUAL_CIVILIANS, "others")
        draft["others"] = [*draft.get("others", ()), *civilians]
    # The model may be for another kind of goal, and have things that only that goal uses.
    return without_idle_keys(draft)


def bare(profile: ScenarioProfile, squares: tuple[int, int]) -> Draft:
    """The least that can be played, for someone to draw on."""
    width, height = (round(side * profile.square) for side in squares)
    side = round(4 * profile.square)
    band = {"area": [width - side - 1, 1, side, side], "count": 4, "kind": profile.kinds.foes[0]}
    return cast_of(profile.models[0], profile) | {
        "game": profile.game,
        "title": "Untitled",
        "start": [1, height - side - 1, side, side],
        "goal": _with_text({"kind": "defeat"}),
        "bands": [band],
        "map": {"size": [width, height]},
    }


def cast_of(model: Draft, profile: ScenarioProfile) -> Draft:
    """What a scenario has that is apart from its map and its story: above all, people."""
    shared = {*Scenario.__struct_fields__, *profile.kinds.things} - {"players", "replacements"}
    return {
        key: value
        for key, value in model.items()
        if key == "party" or (key not in shared and not isinstance(value, list))
    }


def _foes_by_party(model: Draft) -> list[int]:
    """A scenario's opposition for each size of party."""
    scenario = catalogue.conformed(model)
    return [scenario.foes_for(players) for players in range(1, MOST_PLAYERS + 1)]


def _foes(model: Draft, squares: int) -> list[int]:
    """The model's opposition, thinned if it would crowd a small map."""
    sizes = _foes_by_party(model)
    share = min(1, squares / _SQUARES_A_FOE / max(1, sizes[model.get("players", 4) - 1]))
    return [max(1, min(round(foes * share), squares // 4)) for foes in sizes]


def _goal(kind: str, aim: Draft, model: Draft, site: Site) -> Draft:
    """`aim` is the model's goal if that is of this kind, and otherwise has only a prize."""
    goal: Draft = {"kind": kind}
    if kind == "last":
        goal["rounds"] = aim.get("rounds", _USUAL_ROUNDS)
        if "overrun" in aim and (shelter := site.shelter()):
            crowding = shelter.area[2] * shelter.area[3] / prod(aim["overrun"]["area"][2:])
            zombies = min(1000, max(3, round(aim["overrun"]["zombies"] * crowding)))
            goal["overrun"] = {"area": list(shelter.area), "zombies": zombies}
    elif kind in ("reach", "rescue"):
        goal["area"] = list(site.way_out())
    elif kind == "bring":
        goal |= {"prize": aim["prize"], "area": list(site.home())}
    if "deadline" in aim:
        # A bigger map than the model's takes longer to cross.
        goal["deadline"] = round(aim["deadline"] * max(1, site.span / max(model["map"]["size"])))
    return _with_text(goal)


def _with_text(goal: Draft) -> Draft:
    return goal | {"text": stock_text(conform(goal | {"text": ""}, Goal))}
