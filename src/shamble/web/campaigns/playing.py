"""Taking a campaign's steps: choosing, playing an outing in any of three ways, and recruiting."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from litestar import post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble import campaigns
from shamble.campaigns import Campaign, Entered
from shamble.campaigns.outings import outing_of
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_BOTS_OUTING
from shamble.lab.campaigns import concluded_by_bots
from shamble.table import campaign_play, sequels, successors
from shamble.table.campaign_store import SavedCampaign
from shamble.table.people import Participants
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.api import Created
from shamble.web.campaigns.changes import Changes
from shamble.web.keys import Keys
from shamble.web.rooms import Rooms
from shamble.web.starting import move_everyone, seat_at
from shamble.web.threads import TooSlowError, apart

Conclusion: TypeAlias = Callable[[Campaign, Table | None], Awaitable[Campaign]]


class AtStep(Struct, forbid_unknown_fields=True):
    step: int


class Playing(AtStep):
    companion: bool = False
    """The game is to be played at a real table. One that has begun stays as it is."""


class Choosing(AtStep):
    choice: int


class Naming(AtStep):
    survivor: int


class Entering(AtStep):
    entered: Entered


class Counting(Struct, forbid_unknown_fields=True):
    table: str


@post("/{campaign_id:str}/choice", status_code=204)
async def choose(
    changes: NamedDependency[Changes], campaign_id: FromPath[str], data: JSONBody[Choosing]
) -> None:
    await _step(changes, campaign_id, data, lambda each: campaigns.choose(each, data.choice))


@post("/{campaign_id:str}/recruit", status_code=204)
async def recruit(
    changes: NamedDependency[Changes], campaign_id: FromPath[str], data: JSONBody[Naming]
) -> None:
    await _step(changes, campaign_id, data, lambda each: campaigns.recruit(each, data.survivor))


@post("/{campaign_id:str}/dismiss", status_code=204)
async def dismiss(
    changes: NamedDependency[Changes], campaign_id: FromPath[str], data: JSONBody[Naming]
) -> None:
    await _step(changes, campaign_id, data, lambda each: campaigns.dismiss(each, data.survivor))


@post("/{campaign_id:str}/table")
async def play_on_screen(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    keys: NamedDependency[Keys],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    data: JSONBody[Playing],
) -> Created:
    """Starts the outing's game unless it has one, and brings the campaign's people to it."""
    async with changes.holding(campaign_id, data.step) as saved:
        outing_of(saved.campaign)
        tables = await asyncio.to_thread(campaign_play.existing, store, saved.tables())
        start = partial(campaign_play.set_table, companion=data.companion)
        if not tables:
            return Created(await asyncio.to_thread(start, store, saved, Participants(), None))
        if saved.table not in tables:
            earlier = await rooms.read(tables[-1], sequels.for_playing_again)

            async def seat(people: Participants) -> str:
                return await asyncio.to_thread(start, store, saved, people, earlier)

            return await move_everyone(store, rooms, keys, tables[-1], seat)

        # A kill may have come after the game was stored, and before its people had followed.
        before = tables[-2:][0]
        if await asyncio.to_thread(successors.current_game, store, before) == saved.table:
            return Created(saved.table)
        return await move_everyone(store, rooms, keys, before, partial(seat_at, rooms, saved.table))


@post("/{campaign_id:str}/result", status_code=204)
async def count_table(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    data: JSONBody[Counting],
) -> None:
    """Takes the result of the outing's game. Asking a second time changes nothing."""

    def conclude(campaign: Campaign, table: Table | None) -> Campaign:
        if not table or table.id != data.table:
            raise IllegalMoveError("That game isn't this campaign's outing.")
        if not table.over():
            raise IllegalMoveError("That outing isn't over. Its ending may have been undone.")
        world = campaign_play.world_at(table)
        return campaigns.conclude(campaign, world, revealed=table.snapshot.revealed)

    async with changes.holding(campaign_id, None) as saved:
        if all(each.table != data.table for each in saved.played.values()):
            await _finish(store, rooms, saved, _in_thread(conclude))


@post("/{campaign_id:str}/bots", status_code=204)
async def hand_to_bots(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    data: JSONBody[AtStep],
) -> None:
    """If the outing was begun on screen, the bots play on from where it stands."""

    async def conclude(campaign: Campaign, table: Table | None) -> Campaign:
        begun = await asyncio.to_thread(campaign_play.position_at, table) if table else None
        try:
            return await apart(LONGEST_BOTS_OUTING, partial(concluded_by_bots, campaign, begun))
        except TooSlowError:
            raise IllegalMoveError(
                f"That took over {LONGEST_BOTS_OUTING} seconds, so it was cancelled."
                " The campaign is as it was."
            ) from None

    async with changes.holding(campaign_id, data.step) as saved:
        await _finish(store, rooms, saved, conclude)


@post("/{campaign_id:str}/entered", status_code=204)
async def enter_result(
    store: NamedDependency[Store],
    rooms: NamedDependency[Rooms],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    data: JSONBody[Entering],
) -> None:
    def conclude(campaign: Campaign, _: Table | None) -> Campaign:
        return campaigns.enter(campaign, data.entered)

    async with changes.holding(campaign_id, data.step) as saved:
        await _finish(store, rooms, saved, _in_thread(conclude), typed=True)


@post("/{campaign_id:str}/correction", status_code=204)
async def take_back_result(
    store: NamedDependency[Store],
    changes: NamedDependency[Changes],
    campaign_id: FromPath[str],
    data: JSONBody[AtStep],
) -> None:
    async with changes.holding(campaign_id, data.step) as saved:
        await asyncio.to_thread(campaign_play.take_back, store, saved)


async def _step(
    changes: Changes, campaign_id: str, at: AtStep, rule: Callable[[Campaign], Campaign]
) -> None:
    await changes.make(campaign_id, at.step, lambda saved: saved.stepped(rule(saved.campaign)))


def _in_thread(conclude: Callable[[Campaign, Table | None], Campaign]) -> Conclusion:
    return lambda campaign, table: asyncio.to_thread(conclude, campaign, table)


async def _finish(
    store: Store, rooms: Rooms, saved: SavedCampaign, conclude: Conclusion, typed: bool = False
) -> None:
    """The outing's table, if it has one, is held still until it has been closed."""
    outing_of(saved.campaign)

    async def count(table: Table | None) -> None:
        after = await conclude(saved.campaign, table)
        await asyncio.to_thread(campaign_play.count_result, store, saved, after, table, typed)

    if not await asyncio.to_thread(campaign_play.existing, store, [saved.table]):
        return await count(None)
    async with rooms.visit(saved.table) as room:
        async with room.between_steps() as table:
            await count(table)
        return await room.welcome_again()


ROUTES = [
    choose,
    recruit,
    dismiss,
    play_on_screen,
    count_table,
    hand_to_bots,
    enter_result,
    take_back_result,
]
