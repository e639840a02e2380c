"""The mark on a game that is an outing of a campaign."""

from shamble.core.errors import IllegalMoveError
from shamble.table.database import Belonging, VersionedRecord
from shamble.table.messages import Outing
from shamble.table.store import Store

_KIND = "outing"


class _Mark(VersionedRecord):
    campaign: str
    counted: bool


def outing_at(store: Store, table_id: str) -> Outing | None:
    kept = store.kept(_KIND, table_id, _Mark)
    return Outing(kept.campaign, kept.counted) if kept else None


def mark(table_id: str, campaign: str, counted: bool) -> Belonging:
    """This is stored in the same transaction as the campaign, so that the two always agree."""
    return Belonging(_KIND, table_id, _Mark(campaign, counted))


def refuse_if_counted(store: Store, table_id: str) -> None:
    """Once its result is in the campaign, a game can only be looked at."""
    if (outing := outing_at(store, table_id)) and outing.counted:
        raise IllegalMoveError("This outing is over, and the campaign has gone on from it.")
