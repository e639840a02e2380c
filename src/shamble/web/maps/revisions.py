"""Revisions over HTTP: a read gives one in `ETag`, and a write names it in `If-Match`."""

from typing import Annotated, TypeAlias, TypeVar

from litestar import Response
from litestar.exceptions import HTTPException
from litestar.params import HeaderParameter

T = TypeVar("T")

IfMatch: TypeAlias = Annotated[str | None, HeaderParameter(name="If-Match")]


def etag(revision: str) -> str:
    return f'"{revision}"'


def tagged(content: T, revision: str) -> Response[T]:
    return Response(content, headers={"ETag": etag(revision)})


def named(if_match: str | None) -> str | None:
    # A proxy that compresses an answer marks its tag as weak.
    return if_match and if_match.removeprefix("W/").strip('"')


def required(if_match: str | None) -> str:
    if (revision := named(if_match)) is None:
        detail = "Send the ETag that you read in If-Match, so that newer work isn't overwritten."
        raise HTTPException(detail, status_code=428)
    return revision
