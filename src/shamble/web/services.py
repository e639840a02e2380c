"""What routes share. A route gets any of the services by naming it as a parameter."""

import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from litestar import Response
from litestar.di import Provide

from shamble.pictures import Pictures
from shamble.table.store import Store
from shamble.web.keys import Keys
from shamble.web.library import Library
from shamble.web.network import Network
from shamble.web.rooms import Rooms

_PAGES = Path(__file__).parent / "pages"
_INCLUDE = re.compile(rb"<!-- include (\w+) -->")


@dataclass(frozen=True)
class Services:
    folder: Path
    store: Store
    rooms: Rooms
    library: Library
    pictures: Pictures
    keys: Keys
    network: Network


def provide(service: object) -> Provide:
    return Provide(lambda: service, sync_to_thread=False)


def attachment(content: bytes, name: str, media_type: str) -> Response[bytes]:
    return Response(content, media_type=media_type, headers=saved_as(name))


def saved_as(name: str) -> dict[str, str]:
    """The headers of a file to save, under a name that may be anything that a user typed."""
    return {"content-disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}


def page(name: str) -> bytes:
    """Each `<!-- include NAME -->` in it stands for that file in `pages/parts`."""
    html = (_PAGES / f"{name}.html").read_bytes()
    return _INCLUDE.sub(lambda found: page(f"parts/{found[1].decode()}"), html)
