"""Writes the types of what the server sends and takes, for tsc to check the pages against.

uv run python -m scripts.browser_types
"""

from pathlib import Path
from typing import get_args

from scripts.typescript import Declarations
from shamble.board import scenery
from shamble.board.geometry import Point
from shamble.board.walls import Wall
from shamble.core import views
from shamble.core.actions import Slot
from shamble.core.inventions.model import Badge
from shamble.core.options import Option
from shamble.encounters import sheets
from shamble.encounters.collection import Kind
from shamble.encounters.sheets.reading import Headings, Meaning
from shamble.engine.planning.advice import Advice
from shamble.lab.explorer import Explored
from shamble.maps.review import Review
from shamble.table import commands, messages
from shamble.table.campaign_store import CampaignListing
from shamble.table.people import Role
from shamble.table.races import RaceStatus
from shamble.table.records import HordeMode, SavedGame
from shamble.table.roster import RosterListing
from shamble.table.talk import ChatMessage
from shamble.table.uses import Use
from shamble.web import api, joining, lobby
from shamble.web.campaigns.keeping import CampaignOptions, Founder
from shamble.web.campaigns.reading import CampaignPage, TablePlan
from shamble.web.companion import CompanionOptions
from shamble.web.deck.collection import CollectionView
from shamble.web.deck.play import DeckView
from shamble.web.house.inventing.listing import Inventions
from shamble.web.house.inventing.proposals import Proposal, Verdict
from shamble.web.house.store import HouseRuleList
from shamble.web.keys import Device
from shamble.web.lab.difficulty import Assessment, DifficultyRequest
from shamble.web.lab.forecasts import Forecast
from shamble.web.lab.run_store import RunKind, RunListing, RunRecord
from shamble.web.lab.runs import RunFormOptions
from shamble.web.maps.making import UploadedPicture

STATIC = Path(__file__).parents[1] / "src" / "shamble" / "web" / "static"

_HEADING = (
    "// Written by scripts/browser_types.py. The Python structs describe each field.\n"
    "// biome-ignore-all lint/suspicious/noExplicitAny: these fields are `Any` in Python too."
)
_IMPORT_ART = 'import type * as Art from "../art/types.js";'
_IMPORT_SHARED = 'import type * as Shared from "../common/protocol.js";'
_MESSAGE = (
    (messages.Welcome | messages.Update | messages.Members | messages.TableMoved)
    | (messages.PreviewReply | messages.Toolbox | messages.Pinged | RaceStatus | ChatMessage)
    | (messages.Done | messages.Refused | messages.PulseReply | messages.PlaceWanted)
)
# Python has plain strings in these fields, but the art can draw only the values that it lists.
_DRAWN = {
    (views.Counter, "look"): "Art.Look",
    (views.Counter, "side"): "Art.Side",
    (views.Marker, "kind"): 'Art.MarkerKind | "loot"',
    (views.View, "doors"): "Art.DoorState[]",
    (scenery.Scenery, "palette"): 'Art.Scenery["palette"]',
    (scenery.Scenery, "ground"): "Art.Ground",
    (scenery.PaintedPatch, "ground"): "Art.Ground",
    (scenery.PaintedBuilding, "floor"): "Art.Ground",
    (scenery.PaintedProp, "kind"): "Art.PropKind",
    (scenery.PaintedGrid, "kind"): 'Art.Grid["kind"]',
    (Wall, "kind"): "Art.WallKind",
}
# The page adds a command's revision as it sends it.
_ADDED_LATER = {(command, "revision"): None for command in get_args(commands.Command)}
_OPTION_VALUE = {(Option, "default"): "boolean | number | string | number[]"}


def files():
    """The text that each file should have, by its path."""
    shared = _shared()
    pages = {"deck": _deck(shared), "lab": _lab(shared), "maps": _maps(shared)}
    pages["inventing"] = _inventing(shared)
    pages["campaigns"] = _campaigns(shared)
    texts = {"common": (_IMPORT_ART, shared.text())}
    for folder, types in pages.items():
        text = types.text()
        texts[folder] = (_IMPORT_SHARED, text) if "Shared." in text else (text,)
    return {
        STATIC / folder / "protocol.d.ts": "\n\n".join([_HEADING, *parts]) + "\n"
        for folder, parts in texts.items()
    }


def _shared():
    types = Declarations(_DRAWN | _ADDED_LATER | _OPTION_VALUE)
    for name, alias in {"Point": Point, "Role": Role, "HordeMode": HordeMode, "Slot": Slot}.items():
        types.alias(name, alias)
    types.alias("Message", _MESSAGE)
    types.structs(messages.Frame, messages.Moment, SavedGame, RosterListing, Device)
    types.structs(api.ScenarioList, api.ScenarioDetails, joining.Lobby, lobby.Links)
    types.structs(HouseRuleList, Assessment, Forecast, Advice, CompanionOptions)
    types.structs(DifficultyRequest, from_browser=True)
    types.alias("Command", commands.Command, from_browser=True)
    types.alias("Request", commands.Request, from_browser=True)
    return types


def _campaigns(shared):
    types = Declarations({(TablePlan, "doors"): 'Shared.View["doors"]'}, shared=shared)
    types.structs(CampaignPage, TablePlan, CampaignListing, CampaignOptions)
    types.structs(Founder, from_browser=True)
    return types


def _deck(shared):
    types = Declarations(shared=shared)
    for name, alias in {"Kind": Kind, "Meaning": Meaning, "Headings": Headings}.items():
        types.alias(name, alias)
    types.structs(DeckView, CollectionView, sheets.Reading)
    types.structs(sheets.ReadingChoices, from_browser=True)
    return types


def _lab(shared):
    types = Declarations(shared=shared)
    types.alias("RunKind", RunKind)
    types.structs(RunRecord, RunListing, RunFormOptions, Explored)
    return types


def _inventing(shared):
    types = Declarations(shared=shared)
    types.alias("Badge", Badge)
    types.structs(Inventions, Verdict, Use)
    types.alias("Proposal", Proposal, from_browser=True)
    return types


def _maps(shared):
    types = Declarations(shared=shared)
    types.structs(Review, UploadedPicture)
    return types


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, "utf-8", newline="\n")
