"""The codes that let people join a table."""

from litestar.exceptions import NotFoundException

from shamble.table.database import VersionedRecord
from shamble.table.store import MissingGameError, Store

EXPIRED = "This invitation is no longer good. Ask the host for a new one."
_KIND = "invitation"


class _Invitation(VersionedRecord):
    table: str


def invite_to(store: Store, code: str, table_id: str) -> None:
    store.keep(_KIND, code, _Invitation(table_id))


def invited_table(store: Store, code: str) -> str:
    invitation = store.kept(_KIND, code, _Invitation)
    try:
        if invitation and store.participants(invitation.table).invitation == code:
            return invitation.table
    except MissingGameError:
        pass
    raise NotFoundException(EXPIRED)
