"""Files that people bring and share: maps, pictures and scenarios.

Only a virtual tabletop's map needs Shapely, which is slow to import and has no build for the
browser, so that is imported when it is first wanted.
"""

from importlib.util import find_spec
from pathlib import PureWindowsPath
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Spot
from shamble.core import catalogue
from shamble.core.bundles import Bundle, is_bundle, packed, unpacked
from shamble.core.conform import one_line
from shamble.core.documents import parsed, text_of
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_FILE, LONGEST_TITLE, MAP_PIXELS, MB, PHOTO_PIXELS
from shamble.core.names import capital, shown
from shamble.core.scenario import Scenario
from shamble.maps.comments import with_comments
from shamble.maps.drafts import Draft, draft_of, toml_of
from shamble.maps.photos import photos_of, with_photos_renamed
from shamble.maps.scaling import picture_layout, stretched, whole_size
from shamble.maps.scenario_profile import ScenarioProfile, profile_of
from shamble.maps.staging import staged
from shamble.pictures import is_picture, is_tidy, name_of, size_of, tidied

if TYPE_CHECKING:
    from shamble.maps.survey import Summary


_VTT_SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt", ".json")
_USUAL_SQUARES = 24


class Opened(Struct):
    """A scenario that has passed its checks, and its pictures, which are not yet kept anywhere."""

    scenario: Scenario[Any]
    picture: bytes | None = None
    photos: tuple[bytes, ...] = ()

    @property
    def pictures(self) -> tuple[bytes, ...]:
        return (self.picture, *self.photos) if self.picture else self.photos


class Imported(Struct):
    layout: Draft
    picture: bytes | None
    title: str
    """Empty if the file gives none."""


def is_vtt(data: bytes, name: str) -> bool:
    """Whether a file is a virtual tabletop's JSON. No other kind of file starts with a brace."""
    start = data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    return start.startswith(b"{") or name.lower().endswith(_VTT_SUFFIXES)


def is_map(data: bytes, name: str) -> bool:
    """Whether a file is ground alone, on which a scenario has to be staged."""
    return is_picture(data) or is_vtt(data, name)


def opened(
    data: bytes,
    where: str,
    game: str,
    *,
    square: float | None = None,
    width: float | None = None,
    offset: Spot | None = None,
    picture: bytes | None = None,
) -> Opened:
    """A scenario from any file. One that isn't a scenario already becomes one of this game.

    In the game's own lengths, `square` is the side of one of a map's squares, `width` is that of
    the whole map, and `offset` is where a picture's printed grid starts. `picture` is a tidied
    one, to lay under a virtual tabletop's walls.
    """
    profile, title = profile_of(game), title_of(where)
    try:
        if is_picture(data):
            if picture:
                raise InputError("is a picture already, and can't be given another")
            if offset and profile.grid == "none":
                raise InputError("takes no offset in a game that has no grid")
            picture = tidied(data, MAP_PIXELS, where)
            across = (width or _USUAL_SQUARES * (square or profile.square)) / size_of(picture)[0]
            anchor = offset and (offset[0] / across, offset[1] / across)
            return on_picture(picture, profile, across, title, anchor)
        if offset:
            raise InputError("isn't a picture, so it takes no offset")
        if is_vtt(data, where):
            if not find_spec("shapely"):
                raise InputError("is a virtual tabletop's map, which needs the installed Shamble")
            made = imported(data, where, profile, square=square, width=width, picture=picture)
            draft = staged(made.layout, profile, made.title or title, 0)
            return Opened(catalogue.scenario_from(draft), made.picture)
    except InputError as error:
        raise InputError(error.problem, error.keys, where) from None
    shared = opened_scenario(data, where)
    if square or width or picture:
        raise InputError("is a scenario, which has its own scale and picture", where=where)
    return shared


def opened_scenario(data: bytes, where: str) -> Opened:
    bundle = unpacked(data, where) if is_bundle(data) else Bundle(data, {})
    with parsed(text_of(bundle.scenario, where), where) as tables:
        scenario = catalogue.scenario_from(tables)
    if not is_bundle(data):
        return Opened(scenario)
    # Someone whose photo is missing has the game's usual counter, so that is no reason to refuse.
    photos = {
        name: _packed_picture(bundle, name, PHOTO_PIXELS, where)
        for name in photos_of(scenario)
        if name in bundle.pictures
    }
    if names := {name: name_of(each) for name, each in photos.items() if name_of(each) != name}:
        scenario = catalogue.scenario_from(with_photos_renamed(scenario, names))
    picture = None
    if wanted := scenario.map.picture:
        if wanted.name not in bundle.pictures:
            raise InputError(f"lacks its picture, {shown(wanted.name)}", where=where)
        picture = _packed_picture(bundle, wanted.name, MAP_PIXELS, where)
        layout = replace(scenario.map, picture=replace(wanted, name=name_of(picture)))
        scenario = replace(scenario, map=layout)
    return Opened(scenario, picture, tuple(photos.values()))


def _packed_picture(bundle: Bundle, name: str, longest_side: int, where: str) -> bytes:
    given = bundle.pictures[name]
    picture = tidied(given, longest_side, f"{where}, {shown(name)}")
    # A picture from one of our own bundles is tidy already, and encoding it again would blur it.
    return given if name_of(given) == name and is_tidy(given, longest_side) else picture


def summary_of(data: bytes, where: str) -> "Summary":
    """What a map holds, in squares. One whose picture won't decode is refused."""
    from shamble.maps.survey import Summary
    from shamble.maps.vtt import read_map

    if is_picture(data):
        width, height = size_of(tidied(data, MAP_PIXELS, where))
        return Summary(_USUAL_SQUARES, round(_USUAL_SQUARES * height / width, 2), 0, 0, 0, True)
    survey = read_map(data, where)
    if survey.drawing.picture:
        tidied(survey.drawing.picture, 64, f"{where}, its picture")
    return survey.summary()


def imported(
    data: bytes,
    where: str,
    profile: ScenarioProfile,
    *,
    square: float | None = None,
    width: float | None = None,
    picture: bytes | None = None,
) -> Imported:
    """A virtual tabletop's map, in a game's lengths."""
    from shamble.maps.tracing import traced
    from shamble.maps.vtt import read_map

    survey = read_map(data, where)
    drawing = survey.drawing
    by = profile.undistorted(width / drawing.size[0] if width else square or profile.square)
    whole_size(drawing.size[0] * by[0], drawing.size[1] * by[1])
    layout = traced(survey)
    if drawing.picture and not picture:
        picture = tidied(drawing.picture, MAP_PIXELS, where)
    if picture:
        layout["picture"] = {"name": name_of(picture), "area": list(drawing.picture_area)}
    title = one_line(drawing.title)[:LONGEST_TITLE].strip()
    return Imported(stretched(layout, by), picture, title)


def on_picture(
    picture: bytes,
    profile: ScenarioProfile,
    per_pixel: float,
    title: str,
    anchor: Spot | None = None,
) -> Opened:
    """A scenario with no walls yet, on a tidied picture with pixels of this length.

    `anchor` is a pixel at a corner of one of its printed squares, or in the middle of a hex.
    """
    by = profile.undistorted(per_pixel)
    layout = picture_layout(name_of(picture), size_of(picture), by, anchor, profile.grid)
    return Opened(catalogue.scenario_from(staged(layout, profile, title, 0)), picture)


def title_of(file: str) -> str:
    words = one_line(PureWindowsPath(file).stem.replace("-", " ").replace("_", " "))
    return capital(words)[:LONGEST_TITLE].strip() or "My map"


def written(scenario: Scenario[Any], replacing: str = "") -> bytes:
    """A scenario's TOML file, with the comments of the one that it is `replacing`."""
    text = with_comments(toml_of(draft_of(scenario)), replacing).encode()
    if len(text) > LARGEST_FILE:
        raise InputError(f"The scenario is over the limit of {LARGEST_FILE // MB} MB.")
    return text


def bundled(scenario: Scenario[Any], *pictures: bytes, replacing: str = "") -> bytes:
    return packed(Bundle(written(scenario, replacing), {name_of(each): each for each in pictures}))
