"""What a game's scenarios are like, learnt from those that come with it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, get_args

from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.board.board import Board, board_for
from shamble.board.layout import DoorState, Ground, Layout
from shamble.board.props import SHAPES
from shamble.board.tabletop.table import Tabletop, tabletop_for
from shamble.core import catalogue
from shamble.core.conform import type_info
from shamble.core.referee import SeededReferee
from shamble.core.scenario import Band, Scenario
from shamble.encounters.deck_settings import DeckScenario
from shamble.encounters.rules import TIMES, Rules
from shamble.maps.drafts import Draft, draft_of
from shamble.maps.scaling import Stretch

# A square is a cell of any grid, and this many inches or metres of an open table.
_OPEN_SQUARE = 1.5


class Things(Struct):
    """A list that a game adds to its scenarios, of loot, people or markers that lie on the map."""

    place: Literal["at", "area"]
    """The key that says where each is."""
    examples: list[Draft]
    """Each example has every key except its place."""
    choices: dict[str, list[str]]
    """The values of each key that can have only a few."""


class Kinds(Struct):
    """What a game's scenarios can hold."""

    grounds: list[str]
    props: dict[str, tuple[float, float]]
    """The length and width of each, in points."""
    walls: list[str]
    door_states: list[str]
    foes: list[str]
    goals: list[str]
    prizes: list[str]
    spots: list[str]
    """Keys of a draft that each hold one place, such as where the prize lies."""
    things: dict[str, Things]
    """The game's own lists, by their keys in a draft."""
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
    sample: Board | Tabletop
    fields: dict[str, set[str]]
    """The keys of an entry in each of a scenario's lists, such as `party`."""
    armoury: dict[str, str]
    """The icon of each weapon, by its name."""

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
    # Contacts aren't placed on a new map, and without them such a scenario has no opposition.
    models = [draft for draft in models if "contacts" not in draft] or list(drafts.values())
    smallest = min(shipped, key=lambda key: sum(shipped[key].map.size))
    sample = ruleset.setup(catalogue.shipped(smallest), SeededReferee(0)).board
    bands = [band for each in shipped.values() for band in (*each.bands, *each.waves)]
    foes = [*(band.kind for band in bands), *getattr(ruleset.info.rules(), "kinds", ())]
    prizes = [each.goal.prize for each in shipped.values() if each.goal.prize]
    scale = 1 if isinstance(sample, Board) else sample.sizes.prop_scale
    deck: dict[str, list[str]] = {"area": list(Rules().areas), "time": list(TIMES)}
    kinds = Kinds(
        grounds=list(get_args(Ground)),
        props={kind: (s.length * scale, s.width * scale) for kind, s in SHAPES.items()},
        walls=["wall", "fence", "hedge", "barricade"],
        door_states=[s for s in get_args(DoorState) if s != "locked" or _has_locks(models)],
        foes=list(dict.fromkeys(foes)),
        goals=["last", "defeat", "reach", "bring"],
        prizes=list(dict.fromkeys(prizes)) or ["strongbox"],
        spots=[key for key in ruleset.info.scenario_type.__struct_fields__ if key.endswith("_at")],
        things=_things(ruleset.info.scenario_type, list(drafts.values())),
        deck=deck if issubclass(ruleset.info.scenario_type, DeckScenario) else None,
        still_bands=_heeds_still(shipped[smallest]),
        undead=ruleset.info.words.undead,
        fog=ruleset.info.fog,
    )
    fields = {
        key: {each.name for each in item.fields} for key, item in _lists(ruleset.info.scenario_type)
    }
    return ScenarioProfile(
        game, models, kinds, sample, fields, _armoury(ruleset.info.rules(), kinds)
    )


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


def _has_locks(models: list[Draft]) -> bool:
    doors = (door for model in models for door in model["map"].get("doors", ()))
    return any(door.get("state") == "locked" for door in doors)


def _choices(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.UnionType):
        return [choice for each in kind.types for choice in _choices(each)]
    return list(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else []


def _lists(kind: type[Scenario[Any]]) -> Iterator[tuple[str, inspect.StructType]]:
    """The lists of tables that a game adds to its scenarios, each with the type of an entry."""
    info = type_info(kind)
    assert isinstance(info, inspect.StructType)
    for field in info.fields:
        item = getattr(field.type, "item_type", None)
        if field.name not in Scenario.__struct_fields__ and isinstance(item, inspect.StructType):
            yield field.encode_name, item


def _things(kind: type[Scenario[Any]], drafts: list[Draft]) -> dict[str, Things]:
    things = {}
    for name, item in _lists(kind):
        needed = [each.name for each in item.fields if each.required]
        if "at" in needed or "area" in needed:
            place: Literal["at", "area"] = "at" if "at" in needed else "area"
            given = (thing for draft in drafts for thing in draft.get(name, ()))
            bare = [{key: each[key] for key in each if key != place} for each in given]
            examples = list({repr(each): each for each in bare}.values())
            choices = {each.name: found for each in item.fields if (found := _choices(each.type))}
            blank = {key: choices.get(key, [""])[0] for key in needed if key != place}
            things[name] = Things(place, examples or [blank], choices)
    return things
