"""Routes that make and check drafts. None of them changes the library."""

from math import dist
from typing import Annotated

from litestar import get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter, RawBody
from msgspec import Meta, Struct

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_MAP, MAP_PIXELS, WIDEST_TOWN
from shamble.core.referee import seed_or_fresh
from shamble.lab.surprises import BRIEFLY, suited
from shamble.maps import files, towns
from shamble.maps.converting import Converted, converted
from shamble.maps.drafts import Draft, draft_of
from shamble.maps.photos import photos_in
from shamble.maps.review import Remark, Review, review
from shamble.maps.scenario_profile import profile_of
from shamble.maps.staging import bare
from shamble.maps.towns.styles import STYLES
from shamble.pictures import Pictures, size_of, tidied

Length = Annotated[float, Meta(gt=0, le=1000)]
Squares = Annotated[int, Meta(ge=10, le=WIDEST_TOWN)]
_Along = Annotated[float, Meta(ge=-MAP_PIXELS, le=2 * MAP_PIXELS)]
Pixel = tuple[_Along, _Along]


class GeneratorChoices(Struct):
    styles: dict[str, str]
    """Each style's title, by its id."""
    size: tuple[int, int]
    sides: tuple[int, int]
    """The least and the most squares that a side can be."""


class GenerateRequest(Struct, forbid_unknown_fields=True):
    game: str
    style: str = ""
    seed: int | None = None
    size: tuple[int, int] = towns.USUAL_SIZE
    goal: str = ""


class BlankRequest(Struct, forbid_unknown_fields=True):
    game: str
    size: tuple[Squares, Squares]


class UploadedPicture(Struct):
    name: str
    width: int
    height: int


class MeasureRequest(Struct, forbid_unknown_fields=True):
    game: str
    picture: str
    ends: tuple[Pixel, Pixel]
    length: Length
    on_grid: bool = False
    """The first end is at a corner of a printed square, or in the middle of a printed hex."""
    title: str = ""


class ConvertRequest(Struct, forbid_unknown_fields=True):
    draft: Draft
    game: str


@get("/styles")
async def list_styles() -> GeneratorChoices:
    """What `/generate` can be asked for."""
    titles = {name: style.title for name, style in STYLES.items()}
    return GeneratorChoices(titles, towns.USUAL_SIZE, (towns.SMALLEST_SIDE, WIDEST_TOWN))


@get("/grids/{game:str}", sync_to_thread=True)
def name_grid(game: FromPath[str]) -> dict[str, str]:
    """Gives `{kind}`, which is `hex`, `square` or `none`."""
    return {"kind": profile_of(game).grid}


@post("/generate", status_code=200, sync_to_thread=True)
def generate(data: JSONBody[GenerateRequest]) -> Draft:
    """`{game, style?, seed?, size?, goal?}` gives a playable draft, with the seed in its blurb."""
    seed = seed_or_fresh(data.seed)
    draft = towns.generated(profile_of(data.game), data.style, seed, data.size, data.goal)
    return draft_of(catalogue.scenario_from(draft))


@post("/blank", status_code=200, sync_to_thread=True)
def blank(data: JSONBody[BlankRequest]) -> Draft:
    """`{game, size}` gives a draft with a start, a goal and one band, on bare ground."""
    return draft_of(catalogue.scenario_from(bare(profile_of(data.game), data.size)))


@post("/import", status_code=200, sync_to_thread=True, request_max_body_size=LARGEST_MAP)
def import_file(
    pictures: NamedDependency[Pictures],
    body: RawBody,
    name: FromQuery[str] = "The file",
    game: FromQuery[str] = "",
    square: Annotated[float | None, QueryParameter(gt=0, le=100)] = None,
    picture: FromQuery[str] = "",
) -> Draft:
    """The body is a file's bytes, and `?name=` its name. Gives a playable draft.

    A virtual tabletop's map or a picture becomes a scenario of `?game=`, with `?square=` of that
    game's lengths to a square if the usual scale won't do, and over an uploaded `?picture=` if one
    is named. Bots then size its opposition, which takes a few seconds. A .toml or .shamble
    scenario stays as it is.
    An imported door or window runs from `at` to `to`; to switch one, move it to the other list.
    """
    game, under = game or catalogue.first_game(), pictures.read(picture) if picture else None
    opened = files.opened(body, name, game, square=square, picture=under)
    if files.is_map(body, name):
        opened.scenario = suited(opened.scenario, BRIEFLY)
    for each in opened.pictures:
        pictures.add(each)
    return draft_of(opened.scenario)


@post("/pictures", sync_to_thread=True, request_max_body_size=LARGEST_MAP)
def upload_picture(
    pictures: NamedDependency[Pictures], body: RawBody, name: FromQuery[str] = "The file"
) -> UploadedPicture:
    """The body is a picture. It is kept upright and shrunk, and served at `/pictures/NAME`."""
    picture = tidied(body, MAP_PIXELS, name)
    return UploadedPicture(pictures.add(picture), *size_of(picture))


@post("/measure", status_code=200, sync_to_thread=True)
def measure_picture(pictures: NamedDependency[Pictures], data: JSONBody[MeasureRequest]) -> Draft:
    """`{game, picture, ends, length, on_grid?, title?}` gives a playable draft with no walls.

    `ends` are two of the uploaded picture's pixels, `length` cells, inches or metres apart.
    """
    if (pixels := dist(*data.ends)) < 1:
        raise InputError("Mark two different points on the picture.")
    picture, title = pictures.read(data.picture), files.title_of(data.title)
    anchor = data.ends[0] if data.on_grid else None
    opened = files.on_picture(picture, profile_of(data.game), data.length / pixels, title, anchor)
    return draft_of(opened.scenario)


@post("/check", status_code=200, sync_to_thread=True)
def check_draft(pictures: NamedDependency[Pictures], data: JSONBody[Draft]) -> Review:
    """The body is a draft, sound or not. Gives its scenery, mistakes, warnings and game's kinds."""
    found = review(data)
    if found.scenery and (picture := found.scenery.picture) and not pictures.has(picture.name):
        gone = "The map's picture is missing, so a plain floor is shown."
        found.warnings.append(Remark(gone, ("map", "picture"), None, removable=True))
    for keys, name in photos_in(data):
        if not pictures.has(name):
            gone = "This photo is missing, so the game's own counter is shown."
            found.warnings.append(Remark(gone, keys, None, removable=True))
    return found


@post("/convert", status_code=200, sync_to_thread=True)
def convert_draft(data: JSONBody[ConvertRequest]) -> Converted:
    """`{draft, game}` gives `{draft, losses}`: the draft in another game, and what that costs."""
    return converted(data.draft, data.game)


ROUTES = [
    list_styles,
    name_grid,
    generate,
    blank,
    import_file,
    upload_picture,
    measure_picture,
    check_draft,
    convert_draft,
]
