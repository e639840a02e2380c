"""Who is behind a request to a table."""

from typing import Any

from litestar import Request
from litestar.exceptions import PermissionDeniedException

from shamble.table.people import Person
from shamble.table.table import Table
from shamble.web.keys import Visitor

Asking = Request[Visitor, Any, Any]


def person_asking(request: Asking, table: Table) -> Person:
    return table.participants.person(request.user.person_at(table.id))


def host_or_gm(request: Asking, table: Table, action: str) -> Person:
    """The person who asks, if they are either. `action` ends the refusal that others get."""
    person = person_asking(request, table)
    if not (request.user.host or person.role == "gm"):
        raise PermissionDeniedException(f"Only the host or the GM can {action}.")
    return person
