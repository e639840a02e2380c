"""What a game's scenarios are like, learnt from those that come with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args

from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.board.board import Board, board_for
from shamble.board.layout import Ground, Layout, LineKind, Period, Time
from shamble.board.props import SHAPES
from shamble.board.tabletop.table import Tabletop, tabletop_for
from shamble.core import catalogue
from shamble.core.conform import struct_info
from shamble.core.limits import MOST_PLAYERS
from shamble.core.referee import SeededReferee
from shamble.core.scenario import Band, Scenario
from shamble.encounters.deck_settings import DeckScenario
from shamble.encounters.rules import TIMES, Rules
from shamble.engine.cast import Cast
from shamble.engine.scenario import GameScenario
from shamble.engine.world import World
from shamble.maps.drafts import Draft, draft_of, plain_data
from shamble.maps.scaling import Stretch

# A square is a cell of any grid, and this many inches or metres of an open table.
_OPEN_SQUARE = 1.5
_RUNNING = {
    "car": ("car", "jeep", "roadster"),
    "truck": ("truck", "van", "bus"),
    "wagon": ("wagon",),
    "tank": ("tank",),
}

SHARED_THINGS = ("things", "vehicles")
"""The lists of things on the map that are alike in every game."""


class Things(Struct):
    """A list that a game adds to its scenarios, of loot, people or markers that lie on the map."""

    place: Literal["at", "area"]
    """The key that says where each is."""
    examples: list[Draft]
    """Each example has every key except its place."""


class PartyList(Struct):
    least: int
    most: int
    usual: list[Draft]
    """The members of a scenario that lists none."""
    look: str


class Kinds(Struct):
    """What a game's scenarios can hold."""

    grounds: list[str]
    props: dict[str, tuple[float, float]]
    """The length and width of each, in points."""
    runs_as: dict[str, str]
    """For each prop that is a vehicle, the look of one that can be driven."""
    walls: list[str]
    times: list[str]
    periods: list[str]
    foes: list[str]
    goals: list[str]
    prizes: list[str]
    spots: list[str]
    """Keys of a draft that each hold one place, such as where the prize lies."""
    things: dict[str, Things]
    """The game's own lists, and `others`, by their keys in a draft."""
    party: PartyList
    deck: dict[str, list[str]] | None
    """The deck's areas and times, if the game has contacts."""
    still_bands: bool
    """Whether it makes any difference that a band is `still`."""
    undead: bool
    """Whether the game's foes are."""
    fog: bool
    """Whether the game has it in a scenario that doesn't say."""


@dataclass(frozen=True)
class ScenarioProfile:
    game: str
    models: list[Draft]
    """The scenarios to imitate."""
    kinds: Kinds
    example: GameScenario[Any]
    """The smallest that comes with the game, whose board is the `sample`."""
    sample: Board | Tabletop
    entries: dict[str, inspect.StructType]
    """The type of an entry in each of a scenario's lists, such as `party`."""
    cast: type[Cast[Any, Any, Any]]
    armoury: dict[str, str]
    """The icon of each weapon, by its name."""

    @property
    def usual_rules(self) -> Any:
        return catalogue.game(self.game).info.rules()

    @property
    def square(self) -> float:
        """The side of a square of a generated or imported map, in this game's lengths."""
        return 1 if isinstance(self.sample, Board) else _OPEN_SQUARE

    @property
    def grid(self) -> str:
        """One of `hex`, `square` and `none`."""
        return self.sample.grid.kind if isinstance(self.sample, Board) else "none"

    @property
    def unit(self) -> tuple[float, float]:
        """The points in one column and one row."""
        scale = self.sample.grid if isinstance(self.sample, Board) else self.sample
        across, down = scale.point(1000, 1000)
        return across / 1000, down / 1000

    def keys_of(self, list_key: str) -> set[str]:
        """Those of an entry in one of a scenario's lists."""
        return {each.name for each in self.entries[list_key].fields}

    def undistorted(self, across: float) -> Stretch:
        """A stretch that keeps a picture's shape, though rows of hexes are closer than columns."""
        return across, across * self.unit[0] / self.unit[1]

    def board(self, layout: Layout) -> Board | Tabletop:
        if isinstance(self.sample, Board):
            return board_for(layout, type(self.sample.grid))
        return tabletop_for(layout, self.sample.sizes)


def profile_of(game: str) -> ScenarioProfile:
    return _profile(catalogue.game(game, ("game",)).info.id)


@cache
def _profile(game: str) -> ScenarioProfile:
    ruleset = catalogue.game(game)
    shipped = {key: each for key, each in catalogue.shelf().items() if each.game == game}
    drafts = {key.partition("/")[2]: draft_of(each) for key, each in shipped.items()}
    models = [draft for name, draft in drafts.items() if name not in ("tutorial", "reference")]
    models = list(filter(_can_be_imitated, models)) or list(drafts.values())
    smallest = min(shipped, key=lambda key: sum(shipped[key].map.size))
    world = ruleset.setup(catalogue.shipped(smallest), SeededReferee(0))
    assert isinstance(world, World)
    sample = world.board
    bands = [band for each in shipped.values() for band in (*each.bands, *each.waves)]
    foes = [*(band.kind for band in bands), *getattr(ruleset.info.rules(), "kinds", ())]
    prizes = [each.goal.prize for each in shipped.values() if each.goal.prize]
    scale = 1 if isinstance(sample, Board) else sample.sizes.prop_scale
    deck: dict[str, list[str]] = {"area": list(Rules().areas), "time": list(TIMES)}
    kinds = Kinds(
        grounds=list(get_args(Ground)),
        props={kind: (s.length * scale, s.width * scale) for kind, s in SHAPES.items()},
        runs_as={prop: look for look, props in _RUNNING.items() for prop in props},
        walls=list(get_args(LineKind)),
        times=list(get_args(Time)),
        periods=list(get_args(Period)),
        foes=list(dict.fromkeys(foes)),
        goals=["last", "defeat", "reach", "bring", "rescue"],
        prizes=list(dict.fromkeys(prizes)) or ["strongbox"],
        spots=[key for key in ruleset.info.scenario_type.__struct_fields__ if key.endswith("_at")],
        things=_things(ruleset.info.scenario_type, list(drafts.values())),
        party=_party(ruleset.info.scenario_type, world.display.counter(world.party()[0]).look),
        deck=deck if issubclass(ruleset.info.scenario_type, DeckScenario) else None,
        still_bands=_heeds_still(shipped[smallest]),
        undead=ruleset.info.words.undead,
        fog=ruleset.info.fog,
    )
    entries = dict(_lists(ruleset.info.scenario_type))
    armoury = _armoury(ruleset.info.rules(), kinds)
    example, cast = world.scenario, type(world.cast)
    return ScenarioProfile(game, models, kinds, example, sample, entries, cast, armoury)


def _can_be_imitated(draft: Draft) -> bool:
    """A new map has no contacts, things, events or theme, so its model mustn't hang on them."""
    if "theme" in draft.get("rules", ()):
        return False
    changes_goal = any("goal" in each.get("then", ()) for each in draft.get("events", ()))
    items = [item for thing in draft.get("things", ()) for item in thing.get("items", ())]
    return not ("contacts" in draft or changes_goal or draft["goal"].get("prize") in items)


def _party(kind: type[Scenario[Any]], look: str) -> PartyList:
    [field] = (each for each in struct_info(kind).fields if each.name == "party")
    assert isinstance(field.type, inspect.VarTupleType)
    usual = [] if field.required else plain_data(field.default)
    return PartyList(field.type.min_length or 0, MOST_PLAYERS, usual, look)


def _armoury(rules: Struct, kinds: Kinds) -> dict[str, str]:
    """Loot may be a weapon that has no row in the rules, as the western's dynamite is."""
    examples = (each for things in kinds.things.values() for each in things.examples)
    lying = {each["weapon"]: each["weapon"] for each in examples if each.get("weapon")}
    rows = getattr(rules, "weapons", {}).items()
    return lying | {name: getattr(row, "icon", "") for name, row in rows}


def _heeds_still(scenario: Scenario[Any]) -> bool:
    """In a kit game it makes a difference only in fog."""
    waiting = replace(scenario, fog=True, bands=(Band(area=scenario.start, count=1, still=True),))
    return all(keys != ("bands", 0, "still") for keys, _ in waiting.idle_keys())


def _choices(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.UnionType):
        return [choice for each in kind.types for choice in _choices(each)]
    return list(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else []


def _lists(kind: type[Scenario[Any]]) -> Iterator[tuple[str, inspect.StructType]]:
    """The lists of tables that a game adds to its scenarios, each with the type of an entry."""
    for field in struct_info(kind).fields:
        item = getattr(field.type, "item_type", None)
        if field.name not in Scenario.__struct_fields__ and isinstance(item, inspect.StructType):
            yield field.encode_name, item


def _things(kind: type[Scenario[Any]], drafts: list[Draft]) -> dict[str, Things]:
    things = {}
    for name, item in _lists(kind):
        needed = [each.name for each in item.fields if each.required]
        if name not in SHARED_THINGS and ("at" in needed or "area" in needed):
            place: Literal["at", "area"] = "at" if "at" in needed else "area"
            given = (thing for draft in drafts for thing in draft.get(name, ()))
            bare = [{key: each[key] for key in each if key != place} for each in given]
            examples = list({repr(each): each for each in bare}.values())
            choices = {each.name: _choices(each.type) or [""] for each in item.fields}
            blank = {key: choices[key][0] for key in needed if key != place}
            things[name] = Things(place, examples or [blank])
    return things
