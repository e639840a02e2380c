"""Campaigns in the database. Each is one record, so every change is stored whole or not at all."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Annotated

from msgspec import Meta, Raw, Struct, field, json
from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import Campaign
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_NOTE, LONGEST_PHRASE, LONGEST_TITLE, MOST_PHOTOS
from shamble.core.names import counted
from shamble.table.database import Belonging, VersionedRecord
from shamble.table.store import MissingGameError, Store, StoreError

_KIND = "campaign"


class MissingCampaignError(MissingGameError):
    def __str__(self) -> str:
        return "There is no such campaign. It may have been deleted."


class Photo(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    caption: Annotated[str, Meta(max_length=LONGEST_PHRASE)] = ""


class Note(Struct, frozen=True, forbid_unknown_fields=True):
    """What the player has added to one entry of the journal."""

    text: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""
    photos: Annotated[tuple[Photo, ...], Meta(max_length=MOST_PHOTOS)] = ()


class Played(Struct, frozen=True):
    """An outing that was played at a table, and who learnt its secrets there."""

    table: str
    readers: dict[int, int]
    """The person who read each seat's private news."""
    gm: int | None


class SavedCampaign(VersionedRecord, kw_only=True, dict=True):
    id: str
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
    game: str
    status: str
    state: Raw
    step: int = 0
    """Counts the changes of `state`. A request to change it names the step that it was made at."""
    revision: int = 0
    """Counts every change, so that an open page can tell when to read it again."""
    updated: float = 0
    table: str = ""
    """The game in which the present outing is being played."""
    played: dict[int, Played] = field(default_factory=dict)
    """By the number of the journal's entry, as `notes` are."""
    notes: dict[int, Note] = field(default_factory=dict)
    correctable: str = ""
    """The state before a result was typed in, until the next step."""

    @cached_property
    def campaign(self) -> Campaign:
        if self.game not in catalogue.games():
            raise StoreError(f"This is a campaign of {self.game}, which isn't installed.")
        try:
            return campaigns.decoded(bytes(self.state))
        except InputError as error:
            raise StoreError(f"This campaign can't be opened. {error}") from error

    def tables(self) -> list[str]:
        """Its games, oldest first. Any of them may have been deleted."""
        earlier = [self.played[entry].table for entry in sorted(self.played)]
        return [*earlier, self.table] if self.table else earlier

    def stepped(self, campaign: Campaign) -> "SavedCampaign":
        state, status = Raw(json.encode(campaign)), _status(campaign)
        return replace(
            self, state=state, status=status, step=self.step + 1, table="", correctable=""
        )

    def belonging(self) -> Belonging:
        """The next revision, to be stored."""
        record = replace(self, revision=self.revision + 1, updated=time.time())
        return Belonging(_KIND, self.id, record)


class CampaignListing(Struct):
    """The defaults let a newer Shamble's campaign be listed, though it can't be opened."""

    id: str
    name: str = "A campaign"
    game: str = ""
    status: str = ""
    updated: float = 0


def new_id() -> str:
    return secrets.token_hex(6)


def create(store: Store, name: str, campaign: Campaign) -> str:
    state = Raw(json.encode(campaign))
    saved = SavedCampaign(
        id=new_id(), name=name, game=campaign.game, status=_status(campaign), state=state
    )
    save(store, saved)
    return saved.id


def load(store: Store, campaign_id: str) -> SavedCampaign:
    if not (saved := store.kept(_KIND, campaign_id, SavedCampaign)):
        raise MissingCampaignError
    return saved


def save(store: Store, saved: SavedCampaign, along: Iterable[Belonging] = ()) -> None:
    store.keep_together([saved.belonging(), *along])


def listed(store: Store) -> list[CampaignListing]:
    """One that was damaged since Shamble started is listed too, and its page says so."""

    def listing(name: str) -> CampaignListing:
        with suppress(StoreError):
            if found := store.kept(_KIND, name, CampaignListing):
                return found
        return CampaignListing(name, status="Damaged")

    return sorted(map(listing, store.names_kept(_KIND)), key=lambda each: -each.updated)


def readable(store: Store) -> list[SavedCampaign]:
    """Leaves out any that is damaged, or that a newer Shamble saved."""
    found = []
    for name in store.names_kept(_KIND):
        with suppress(StoreError):
            found.append(load(store, name))
    return found


def games_of_all(store: Store) -> set[str]:
    return {table for each in readable(store) for table in each.tables()}


def discard(store: Store, campaign_id: str) -> None:
    store.discard(_KIND, campaign_id)
    store.scrub()


def _status(campaign: Campaign) -> str:
    if over := campaign.over:
        return f"{'Won' if over.result == 'won' else 'Lost'} on day {campaign.day}"
    return f"Day {campaign.day}, {counted(len(campaign.party), 'survivor')}"
