"""Routes for the library, and for starting games on drafts."""

from secrets import choice
from typing import Any

from litestar import Response, delete, get, patch, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from shamble.core import catalogue
from shamble.core.bundles import SUFFIX
from shamble.core.referee import seed_or_fresh
from shamble.core.scenario import Scenario, refuse_idle_keys
from shamble.lab.surprises import BRIEFLY, evened, surprise
from shamble.maps.drafts import Draft, draft_of
from shamble.maps.files import bundled, written
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.api import Created, Renaming
from shamble.web.library import Library
from shamble.web.maps.revisions import IfMatch, etag, named, required, tagged
from shamble.web.services import attachment

# All methods share one path, because a route for `mine` alone would hide the others for those ids.
_DRAFT = "/drafts/{source:str}/{name:str}"


class PlayRequest(Struct, forbid_unknown_fields=True):
    draft: Draft
    players: int | None = None
    rules: dict[str, Any] = {}
    fair: bool = False


class SurpriseRequest(Struct, forbid_unknown_fields=True):
    game: str = ""
    players: int | None = None
    style: str = ""
    seed: int | None = None


@get("/drafts", sync_to_thread=True)
def list_revisions(library: NamedDependency[Library]) -> dict[str, str]:
    """The `ETag` of each of the user's own scenarios, by its id."""
    return {key: etag(revision) for key, revision in library.revisions().items()}


@get(_DRAFT, sync_to_thread=True)
def read_draft(
    library: NamedDependency[Library], source: FromPath[str], name: FromPath[str]
) -> Response[Draft]:
    """Any scenario that `/api/scenarios` lists, by its id. The user's own are `mine/NAME`."""
    scenario, revision = library.find_with_revision(f"{source}/{name}")
    return tagged(draft_of(scenario), revision)


@post("/drafts", sync_to_thread=True)
def add_draft(library: NamedDependency[Library], data: JSONBody[Draft]) -> Response[Created]:
    """Save a sound draft as a new scenario. Gives `{id}`, such as `mine/the-mill`."""
    saved = library.save(_checked(data))
    return tagged(Created(saved.id), saved.revision)


@put(_DRAFT, sync_to_thread=True)
def replace_draft(
    library: NamedDependency[Library],
    source: FromPath[str],
    name: FromPath[str],
    data: JSONBody[Draft],
    if_match: IfMatch = None,
) -> Response[Created]:
    """Save a sound draft over one of the user's own. It needs `If-Match`."""
    saved = library.replace(f"{source}/{name}", _checked(data), required(if_match))
    return tagged(Created(saved.id), saved.revision)


@patch(_DRAFT, sync_to_thread=True)
def rename_draft(
    library: NamedDependency[Library],
    source: FromPath[str],
    name: FromPath[str],
    data: JSONBody[Renaming],
    if_match: IfMatch = None,
) -> Response[Created]:
    """`{name}` is the new title. The id stays, and so does all else that the file holds."""
    saved = library.rename(f"{source}/{name}", data.name_for("scenario"), named(if_match))
    return tagged(Created(saved.id), saved.revision)


@delete(_DRAFT, sync_to_thread=True)
def delete_draft(
    library: NamedDependency[Library],
    source: FromPath[str],
    name: FromPath[str],
    if_match: IfMatch = None,
) -> None:
    library.delete(f"{source}/{name}", named(if_match))


def _checked(draft: Draft) -> Scenario[Any]:
    refuse_idle_keys(scenario := catalogue.scenario_from(draft))
    return scenario


@get("/files/{source:str}/{name:str}", sync_to_thread=True)
def share(
    library: NamedDependency[Library], source: FromPath[str], name: FromPath[str]
) -> Response[bytes]:
    """A scenario as one file to download: .toml, or .shamble if it has pictures."""
    scenario = library.find(f"{source}/{name}")
    pictures = [] if library.lacks_picture(scenario) else library.pictures_of(scenario)
    data = bundled(scenario, *pictures) if pictures else written(scenario)
    return attachment(data, name + (SUFFIX if pictures else ".toml"), "application/octet-stream")


@post("/tables", sync_to_thread=True)
def play_draft(store: NamedDependency[Store], data: JSONBody[PlayRequest]) -> Created:
    """`{draft, players?, rules?, fair?}` starts a game, and gives the `{id}` of `/tables/ID`.

    With `fair`, it takes a few seconds, while bots try the draft to size its opposition.
    """
    scenario = catalogue.adjust(catalogue.scenario_from(data.draft), data.rules, data.players)
    if data.fair:
        scenario = evened(scenario, BRIEFLY)
    return Created(Table.start(store, scenario).id)


@post("/surprise", sync_to_thread=True)
def play_surprise(store: NamedDependency[Store], data: JSONBody[SurpriseRequest]) -> Created:
    """`{game?, players?, style?, seed?}` starts a game on a fresh map, and gives its `{id}`.

    It takes a few seconds, while bots try the scenario to size its opposition.
    """
    game = data.game or choice(list(catalogue.games()))
    seed = seed_or_fresh(data.seed)
    scenario = surprise(game, seed, data.style, players=data.players, seconds=BRIEFLY)
    return Created(Table.start(store, scenario).id)


ROUTES = [
    list_revisions,
    read_draft,
    add_draft,
    replace_draft,
    rename_draft,
    delete_draft,
    share,
    play_draft,
    play_surprise,
]
