"""Starting, listing, renaming, exporting and deleting campaigns. These are the host's alone."""

import asyncio
from contextlib import suppress
from secrets import randbits
from typing import Annotated, Any

from litestar import delete, get, patch, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from litestar.response import Stream
from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble import campaigns
from shamble.board.layout import Name
from shamble.campaigns.camp import model_of
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.limits import LONGEST_TITLE, MOST_PLAYERS
from shamble.core.options import Option, options_of
from shamble.core.ruleset import Character
from shamble.pictures import Pictures
from shamble.table import campaign_archive, campaign_store, roster
from shamble.table.campaign_play import existing
from shamble.table.campaign_store import CampaignListing
from shamble.table.deck_store import DeckStore
from shamble.table.store import Store, StoreError
from shamble.web.api import CreatedCampaign, Renaming, delete_game
from shamble.web.campaigns.changes import Changes
from shamble.web.keys import Keys
from shamble.web.rooms import Rooms
from shamble.web.services import saved_as


class Founder(Struct, forbid_unknown_fields=True):
    """Someone from the roster, or else someone newly rolled, who may be given a name."""

    veteran: str = ""
    name: str = ""


class NewCampaign(Struct, forbid_unknown_fields=True):
    game: str
    party: Annotated[list[Founder], Meta(min_length=1, max_length=MOST_PLAYERS)]
    name: str = ""
    house_rules: dict[str, Any] = {}
    rules: dict[str, Any] = {}
    """Changes to the campaign's own numbers."""
    own_collection: bool = True


class CampaignOptions(Struct):
    house_rules: list[Option]
    rules: list[Option]
    players: int
    miniatures: int
    """How many figures the owner's collection has."""


@get("/", sync_to_thread=True)
def list_campaigns(store: NamedDependency[Store]) -> list[CampaignListing]:
    return campaign_store.listed(store)


@get("/options/{game:str}", sync_to_thread=True)
def campaign_options(store: NamedDependency[Store], game: FromPath[str]) -> CampaignOptions:
    return CampaignOptions(
        options_of(catalogue.game(game).info.rules()),
        options_of(campaigns.usual_rules(game)),
        model_of(game).players,
        sum(entry.count for entry in DeckStore(store).collection().entries),
    )


@post("/", sync_to_thread=True)
def start_campaign(store: NamedDependency[Store], data: JSONBody[NewCampaign]) -> CreatedCampaign:
    def founder(each: Founder) -> Character | campaigns.Newcomer:
        if each.veteran:
            return roster.characters_for(store, data.game, [each.veteran])[0]
        return campaigns.Newcomer(name=each.name)

    name = conform(data.name, Name, ("name",))
    # A saved set of house rules may have a scenario's foes, day and time. Each outing has its own.
    catalogue.take_foes(data.house_rules)
    catalogue.take_settings(data.house_rules)
    campaign = campaigns.start(
        data.game,
        randbits(63),
        party=[founder(each) for each in data.party],
        house_rules=data.house_rules,
        rules=data.rules,
        collection=DeckStore(store).collection().entries if data.own_collection else (),
    )
    name = name or f"The road to {campaign.safety.name}"
    return CreatedCampaign(campaign_store.create(store, name[:LONGEST_TITLE], campaign))


@patch("/{campaign_id:str}", status_code=204)
async def rename_campaign(
    changes: NamedDependency[Changes], campaign_id: FromPath[str], data: JSONBody[Renaming]
) -> None:
    name = data.name_for("campaign")
    await changes.make(campaign_id, None, lambda saved: replace(saved, name=name))


@delete("/{campaign_id:str}")
async def delete_campaign(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
) -> None:
    """Its games go first, so a kill part of the way leaves a campaign that can be deleted again."""

    def games() -> list[str]:
        # A campaign that can't be read can still be deleted. Its games are then listed as any are.
        with suppress(StoreError):
            return existing(store, campaign_store.load(store, campaign_id).tables())
        return []

    async with changes.lock(campaign_id):
        for table_id in await asyncio.to_thread(games):
            await delete_game(store, rooms, keys, table_id)
        await asyncio.to_thread(campaign_store.discard, store, campaign_id)


@get("/{campaign_id:str}/export")
async def export_campaign(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    pictures: NamedDependency[Pictures],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
) -> Stream:
    async with changes.holding(campaign_id, None) as saved:
        pieces = await asyncio.to_thread(campaign_archive.export, store, saved, pictures)
        for latest in (await asyncio.to_thread(existing, store, saved.tables()))[-1:]:
            await rooms.announce(latest, "has exported the campaign, with every secret in it")
    headers = saved_as(f"{saved.name} (with secrets).shamble")
    return Stream(pieces, media_type="application/octet-stream", headers=headers)


ROUTES = [
    list_campaigns,
    campaign_options,
    start_campaign,
    rename_campaign,
    delete_campaign,
    export_campaign,
]
