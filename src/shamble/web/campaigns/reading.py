"""What a campaign's page shows, to the host and to anyone with a place at one of its games."""

from litestar import Response, get
from litestar.di import NamedDependency
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, FromQuery
from msgspec import Struct, json
from msgspec.structs import replace

from shamble import campaigns
from shamble.board.geometry import Point
from shamble.board.scenery import Scenery, scenery_of
from shamble.campaigns import Briefing, CampaignView, Reader, Rules
from shamble.cards.region import SHEET, region_svg
from shamble.core import catalogue
from shamble.core.names import capital
from shamble.core.views import Counter, Marker, VehicleView
from shamble.core.words import Words
from shamble.pictures import names_in
from shamble.table import campaign_store
from shamble.table.base import is_final
from shamble.table.campaign_play import existing, status_of
from shamble.table.campaign_store import MissingCampaignError, Note, SavedCampaign
from shamble.table.people import HOST
from shamble.table.store import Store
from shamble.web.asking import Asking
from shamble.web.keys import Visitor


class OpenTable(Struct):
    id: str
    status: str
    is_over: bool


class CampaignPage(Struct):
    name: str
    game: str
    """Its title."""
    step: int
    stamp: str
    """It changes whenever anything else here does."""
    is_host: bool
    view: CampaignView
    """The public one."""
    sheet: tuple[int, int, int, int]
    """The left, top, right and bottom of the region's picture, in the units of its places."""
    notes: dict[int, Note]
    """By the number of the journal's entry, as are the next two."""
    private: dict[int, list[str]]
    """What the reader alone found out."""
    games: dict[int, str]
    """The games that the reader may look back at."""
    table: OpenTable | None
    correctable: bool


class TablePlan(Struct):
    """An outing as it begins, for laying out a real table. It shows where each foe stands."""

    facts: list[tuple[str, str]]
    cards: list[str]
    """What each contact brings, in the order that they are met."""
    friendly: list[str]
    hostile: list[str]
    asks: list[str]
    size: tuple[float, float]
    """In cells or inches."""
    scenery: Scenery
    doors: list[str]
    counters: list[Counter]
    vehicles: list[VehicleView]
    markers: list[Marker]
    goal_cells: list[int]
    goal_area: list[Point]


def opened(store: Store, campaign_id: str, visitor: Visitor) -> SavedCampaign:
    """A guest is told the same whether or not someone else's campaign exists."""
    try:
        saved = campaign_store.load(store, campaign_id)
        if visitor.host or _person(saved, visitor) is not None:
            return saved
    except MissingCampaignError:
        if visitor.host:
            raise
    raise PermissionDeniedException("You have no place in that campaign. It may have been deleted.")


def shows_picture(store: Store, name: str, visitor: Visitor) -> bool:
    """Whether a picture is on the page of one of a guest's campaigns."""
    own = (each for each in campaign_store.readable(store) if _person(each, visitor) is not None)
    return any(name in names_in(json.encode([e.notes, campaigns.view(e.campaign)])) for e in own)


@get("/{campaign_id:str}", sync_to_thread=True)
def read_campaign(
    request: Asking,
    store: NamedDependency[Store],
    campaign_id: FromPath[str],
    since: FromQuery[str] = "",
) -> CampaignPage | None:
    """Gives null if nothing has changed `since` that stamp."""
    saved, visitor = opened(store, campaign_id, request.user), request.user
    status = status_of(store, saved.table)
    own = {
        each for each in existing(store, saved.tables()) if visitor.host or each in visitor.places
    }
    if (stamp := f"{saved.revision} {len(own)} {status}") == since:
        return None
    view = campaigns.view(saved.campaign)
    return CampaignPage(
        name=saved.name,
        game=catalogue.game(saved.game).info.title,
        step=saved.step,
        stamp=stamp,
        is_host=visitor.host,
        view=view,
        sheet=SHEET,
        notes=saved.notes,
        private=_private(saved, view, _person(saved, visitor)),
        games={entry: each.table for entry, each in saved.played.items() if each.table in own},
        table=OpenTable(saved.table, status, is_final(status))
        if status and saved.table in own
        else None,
        correctable=bool(saved.correctable),
    )


@get("/{campaign_id:str}/region.svg", sync_to_thread=True)
def region(
    request: Asking, store: NamedDependency[Store], campaign_id: FromPath[str]
) -> Response[bytes]:
    view = campaigns.view(opened(store, campaign_id, request.user).campaign)
    return Response(region_svg(view), media_type="image/svg+xml")


@get("/{campaign_id:str}/layout", sync_to_thread=True)
def layout(store: NamedDependency[Store], campaign_id: FromPath[str]) -> TablePlan:
    campaign = campaign_store.load(store, campaign_id).campaign
    briefing, world = campaigns.briefing(campaign), campaigns.stage(campaign)
    ruleset = catalogue.game(campaign.game)
    known, whole = ruleset.view(world), ruleset.info.master.view(world)
    # The GM's view has the hidden figures, but its marks on the party could tell a secret.
    party = [each.counter for each in known.figures if each.counter.side == "party"]
    others = [replace(e.counter, marks=[]) for e in whole.figures if e.counter.side != "party"]
    scenery = scenery_of(world.board, ruleset.info.palette, world.scenario.ambience())
    return TablePlan(
        facts=_facts(briefing, campaign.rules, ruleset.info.words),
        cards=briefing.contacts,
        friendly=briefing.friendly,
        hostile=briefing.hostile,
        asks=list(briefing.asks),
        size=briefing.scenario.map.size,
        scenery=scenery,
        doors=whole.doors,
        counters=[*party, *others],
        vehicles=list(known.vehicles),
        markers=whole.markers,
        goal_cells=list(known.goal_cells),
        goal_area=list(known.goal_area),
    )


def _facts(briefing: Briefing, rules: Rules, words: Words) -> list[tuple[str, str]]:
    scenario = briefing.scenario
    (width, depth), (_, unit) = scenario.map.size, scenario.rules.vocabulary.unit
    facts = {
        "Goal": briefing.goal,
        "Setting": f"Day {briefing.day}, {briefing.area}, {briefing.time}",
        "Table": f"{width:g} by {depth:g} {unit}",
        capital(words.foes): f"{briefing.foes} at the start",
        "Waves": " ".join(briefing.waves),
        "Retreat": "Call it at any time. As that round ends, each survivor rolls a"
        f" d{rules.retreat_die}, and dies unless it beats the number of foes in sight within"
        f" {rules.retreat_within} {unit}.",
    }
    return [(label, text) for label, text in facts.items() if text]


def _person(saved: SavedCampaign, visitor: Visitor) -> int | None:
    """A person has the same id at all of a campaign's games."""
    if visitor.host:
        return HOST
    return next((visitor.places[each] for each in saved.tables() if each in visitor.places), None)


def _private(
    saved: SavedCampaign, public: CampaignView, person: int | None
) -> dict[int, list[str]]:
    """Whoever takes a seat later, or becomes the GM, learns nothing of the games before."""
    views, private = {Reader(): public}, {}
    for entry, played in saved.played.items():
        seats = frozenset(seat for seat, reader in played.readers.items() if reader == person)
        if (reader := Reader(seats, gm=played.gm == person)) not in views:
            views[reader] = campaigns.view(saved.campaign, reader)
        known, told = views[reader].journal[entry].secrets, public.journal[entry].secrets
        if texts := [each.text for each in known if each not in told]:
            private[entry] = texts
    return private


ROUTES = [read_campaign, region, layout]
