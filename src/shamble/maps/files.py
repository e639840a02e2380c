"""Files that people bring and share: maps, pictures and scenarios.

What needs Shapely or Pillow is imported when it is first wanted, so that a server starts quickly.
"""

import os
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PureWindowsPath
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.bundles import Bundle, is_bundle, packed, unpacked
from shamble.core.conform import one_line
from shamble.core.documents import parsed, text_of
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_FILE, LONGEST_TITLE, MAP_PIXELS, MB
from shamble.core.names import capital, shown
from shamble.core.scenario import Scenario
from shamble.maps.customs import Customs, customs_of
from shamble.maps.drafts import Draft, draft_of, toml_of
from shamble.maps.scaling import stretched, whole_size
from shamble.maps.staging import staged
from shamble.pictures import name_of, tidied

if TYPE_CHECKING:
    from shamble.maps.uvtt import Summary


_UVTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8", b"II*\0", b"MM\0*")
_USUAL_SQUARES = 24


class Opened(Struct):
    """A scenario that has passed its checks, and its picture, which is not yet kept anywhere."""

    scenario: Scenario[Any]
    picture: bytes | None = None


def is_uvtt(data: bytes, name: str) -> bool:
    """No TOML file, archive or picture starts with a brace."""
    start = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    return start.startswith(b"{") or name.lower().endswith(_UVTT_SUFFIXES)


def is_picture(data: bytes) -> bool:
    return data.startswith(_PICTURES) or data[4:12] == b"ftypavif"


def is_map(data: bytes, name: str) -> bool:
    """Whether a file is ground alone, on which a scenario has to be staged."""
    return is_picture(data) or is_uvtt(data, name)


def opened(
    data: bytes, where: str, game: str, square: float | None = None, width: float | None = None
) -> Opened:
    """A scenario from any file. One that isn't a scenario already becomes one of this game.

    `square` is the side of a Universal VTT map's squares, and `width` that of a whole picture,
    in the game's own lengths.
    """
    customs, title = customs_of(game), title_of(where)
    try:
        if is_picture(data):
            picture = tidied(data, MAP_PIXELS, where)
            across = (width or _USUAL_SQUARES * customs.square) / size_of(picture)[0]
            return on_picture(picture, customs, across, title)
        if is_uvtt(data, where):
            layout, kept = imported(data, where, customs, square)
            return Opened(catalogue.scenario_from(staged(layout, customs, title, 0)), kept)
    except InputError as error:
        raise InputError(error.problem, error.keys, where) from None
    return opened_scenario(data, where)


def opened_scenario(data: bytes, where: str) -> Opened:
    bundle = unpacked(data, where) if is_bundle(data) else Bundle(data, {})
    with parsed(text_of(bundle.scenario, where), where) as tables:
        scenario = catalogue.scenario_from(tables)
    if not (wanted := scenario.map.picture) or not is_bundle(data):
        return Opened(scenario)
    if (given := bundle.pictures.get(wanted.name)) is None:
        raise InputError(f"lacks its picture, {shown(wanted.name)}", where=where)
    picture = tidied(given, MAP_PIXELS, f"{where}, {shown(wanted.name)}")
    # One of ours is tidy already, and would only blur by being written again.
    if name_of(given) == wanted.name and size_of(given) == size_of(picture):
        return Opened(scenario, given)
    layout = replace(scenario.map, picture=replace(wanted, name=name_of(picture)))
    return Opened(replace(scenario, map=layout), picture)


def summary_of(data: bytes, where: str) -> "Summary":
    """What a Universal VTT map holds. One whose picture won't decode is refused."""
    from shamble.maps.uvtt import surveyed

    survey = surveyed(data, where)
    if survey.picture:
        tidied(survey.picture, 64, f"{where}, its picture")
    return survey.summary()


def imported(
    data: bytes, where: str, customs: Customs, square: float | None = None
) -> tuple[Draft, bytes | None]:
    """A Universal VTT map as a layout in a game's lengths, and its picture."""
    from shamble.maps.tracing import traced
    from shamble.maps.uvtt import surveyed

    survey = surveyed(data, where)
    by = customs.undistorted(square or customs.square)
    whole_size(survey.width * by[0], survey.height * by[1])
    layout = traced(survey)
    picture = tidied(survey.picture, MAP_PIXELS, where) if survey.picture else None
    if picture:
        layout["picture"] = {"name": name_of(picture), "area": [0, 0, *layout["size"]]}
    return stretched(layout, by), picture


def on_picture(picture: bytes, customs: Customs, per_pixel: float, title: str) -> Opened:
    """A scenario with no walls yet, on a tidied picture with pixels of this length."""
    size = list(size_of(picture))
    layout = {"size": size, "picture": {"name": name_of(picture), "area": [0, 0, *size]}}
    draft = staged(stretched(layout, customs.undistorted(per_pixel)), customs, title, 0)
    return Opened(catalogue.scenario_from(draft), picture)


def size_of(picture: bytes) -> tuple[int, int]:
    from PIL import Image

    return Image.open(BytesIO(picture)).size


def title_of(file: str) -> str:
    words = one_line(PureWindowsPath(file).stem.replace("-", " ").replace("_", " "))
    return capital(words)[:LONGEST_TITLE].strip() or "My map"


def written(scenario: Scenario[Any]) -> bytes:
    """A scenario's TOML file."""
    text = toml_of(draft_of(scenario)).encode()
    if len(text) > LARGEST_FILE:
        raise InputError(f"The scenario is over the limit of {LARGEST_FILE // MB} MB.")
    return text


def bundled(scenario: Scenario[Any], picture: bytes | None) -> bytes:
    return packed(Bundle(written(scenario), {name_of(picture): picture} if picture else {}))


def write_whole(path: Path, data: bytes) -> None:
    """The file holds all that it held or all of this, whenever the power goes."""
    unfinished = path.with_name(f".{token_hex(8)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with unfinished.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        raise InputError(f"can't be written: {error.strerror}", where=str(path)) from None
