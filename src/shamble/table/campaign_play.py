"""Playing a campaign's outing at a table, and counting its result once."""

from collections import Counter
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import Campaign
from shamble.campaigns.camp import World
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import LONGEST_TITLE
from shamble.core.saves import loaded
from shamble.core.scenario import Scenario
from shamble.table import campaign_store, history, outings
from shamble.table.campaign_store import Played, SavedCampaign
from shamble.table.database import Belonging
from shamble.table.opening import OpeningReferee
from shamble.table.people import Participants
from shamble.table.records import Origin
from shamble.table.rulings import unpaused
from shamble.table.sequels import CarryOver
from shamble.table.store import MissingGameError, Store
from shamble.table.table import Table


def existing(store: Store, tables: list[str]) -> list[str]:
    return [table for table in tables if status_of(store, table) is not None]


def status_of(store: Store, table_id: str) -> str | None:
    """None if there is no such game. An outing whose game was deleted can be played afresh."""
    with suppress(MissingGameError):
        return store.header(table_id).status
    return None


def set_table(
    store: Store,
    saved: SavedCampaign,
    participants: Participants,
    earlier: CarryOver | None,
    companion: bool = False,
) -> str:
    """Starts the outing's game. Of the `earlier` one, only the bots and the horde's mode go on."""
    campaign = saved.campaign
    referee = OpeningReferee(f"{campaign.seed} {campaign.turn}")
    world = campaigns.stage(campaign, referee, companion)

    def records(table_id: str) -> list[Belonging]:
        return [replace(saved, table=table_id).belonging(), outings.mark(table_id, saved.id, False)]

    table = Table.start(
        store,
        world.scenario,
        f"Day {campaign.day}: {world.scenario.title}"[:LONGEST_TITLE],
        state=world.state,
        reports=referee.reports,
        participants=participants,
        origin=Origin(has_veterans=True),
        earlier=replace(earlier, world=None) if earlier else None,
        along=records,
    )
    return table.id


def world_at(table: Table) -> World:
    """A copy of the table's world, as it was before any step that waits for an answer."""
    world: World = loaded(table.ruleset, *position_at(table))
    return world


def position_at(table: Table) -> tuple[Scenario[Any], bytes]:
    """The scenario and the saved state of that world."""
    snapshot = unpaused(table.snapshot)
    return table.scenario_version(snapshot.scenario_version), bytes(snapshot.state)


def count_result(
    store: Store, saved: SavedCampaign, after: Campaign, table: Table | None, typed: bool = False
) -> None:
    """Stores the result and closes the outing's game, if it has one, in one transaction.

    No step may run at that table meanwhile. A result that was `typed` in can be corrected.
    """
    counted = saved.stepped(after)
    if typed:
        counted = replace(counted, correctable=bytes(saved.state).decode())
    if not table:
        return campaign_store.save(store, counted)
    played = saved.played | {len(saved.campaign.journal): _played(table)}
    closed = outings.mark(table.id, saved.id, True)
    return campaign_store.save(store, replace(counted, played=played), [closed])


def take_back(store: Store, saved: SavedCampaign) -> None:
    """Only a typed result can be taken back. Any game that it took the place of is open again."""
    if not saved.correctable:
        raise IllegalMoveError("Only a result that has just been typed in can be corrected.")
    before, played = campaigns.decoded(saved.correctable.encode()), dict(saved.played)
    begun = played.pop(len(before.journal), None)
    campaign_store.save(
        store,
        replace(saved.stepped(before), played=played, table=begun.table if begun else ""),
        [outings.mark(begun.table, saved.id, False)] if begun else [],
    )


def _played(table: Table) -> Played:
    seats = {
        each.counter.id: each.counter.seat for each in table.ruleset.epilogue(table.world).roll
    }
    # Several people may share a device that plays several figures, so it is reminded of nothing.
    held = Counter(player.id for seat in seats.values() if (player := table.player(seat)))
    readers = {
        seat: person
        for figure, person in history.sole_readers(history.not_undone(table)).items()
        if (seat := seats.get(figure)) is not None and held[person] <= 1
    }
    gm = table.participants.gm
    return Played(table.id, readers, gm.id if gm else None)
