"""Making and restoring a backup, which the installed Shamble does from its command line."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from litestar import Response, Router, get, post
from litestar.di import NamedDependency

from shamble.core.limits import LARGEST_BACKUP
from shamble.table import backup
from shamble.web.services import attachment, provide


@get("/", sync_to_thread=False)
def make_backup(folder: NamedDependency[Path]) -> Response[bytes]:
    name = backup.dated_name()
    with TemporaryDirectory() as work:
        backup.back_up(folder, target := Path(work, name))
        return attachment(target.read_bytes(), name, "application/zip")


@post("/", status_code=204, request_max_body_size=LARGEST_BACKUP)
async def restore_backup(
    replace_data: NamedDependency[Callable[[Path], Awaitable[None]]], body: bytes
) -> None:
    """Everything that is stored gives way to the backup, unless the backup is refused."""
    with TemporaryDirectory() as work:
        backup.unpack(BytesIO(body), unpacked := Path(work))
        await replace_data(unpacked)


def router(replace_data: Callable[[Path], Awaitable[None]]) -> Router:
    return Router(
        "/api/backup",
        route_handlers=[make_backup, restore_backup],
        dependencies={"replace_data": provide(replace_data)},
    )
