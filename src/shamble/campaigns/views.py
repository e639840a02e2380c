"""What a reader is shown of a campaign. Only the journal's secrets depend on who is reading."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.campaigns.camp import World, camp
from shamble.campaigns.choices import choices
from shamble.campaigns.outings import cards_for, outing_of, part_of_plan, scenario_for
from shamble.campaigns.roads import spare_days
from shamble.campaigns.state import Campaign, Choice, Entry, Grave, Place, Survivor, Vehicle
from shamble.core import catalogue
from shamble.core.limits import MOST_PLAYERS
from shamble.core.names import capital, counted
from shamble.core.ruleset import Over
from shamble.core.scenario import Scenario
from shamble.core.views import Counter, Sheet
from shamble.encounters import drawing
from shamble.encounters.collection import Entry as Card
from shamble.encounters.deck_settings import DeckScenario
from shamble.engine.care import Tally
from shamble.engine.state import Figure


class Reader(Struct, frozen=True):
    """By default, the public."""

    seats: frozenset[int] = frozenset()
    gm: bool = False


PUBLIC = Reader()


class Member(Struct):
    id: int
    seat: int
    counter: Counter
    sheet: Sheet
    condition: str
    kills: int
    since: int
    card: str


class CampaignView(Struct, kw_only=True):
    game: str
    day: int
    last_day: int
    spare_days: int
    """What is left over from the quickest roads to safety. It is negative if they are too slow."""
    turn: int
    supplies: int
    eaten: int
    """In a day."""
    hungry: int
    over: Over | None
    places: Sequence[Place]
    roads: Sequence[tuple[int, int]]
    here: int
    route: Sequence[int]
    scavenged: Sequence[int]
    party: list[Member]
    candidates: list[Member]
    room: bool
    """Whether the party has a seat for a candidate."""
    vehicle: Vehicle | None
    choices: list[Choice]
    outing: Choice | None
    dead: Sequence[Grave]
    journal: list[Entry]


class Briefing(Struct, kw_only=True):
    """What it takes to play an outing with real miniatures, and to enter its result."""

    scenario: Scenario[Any]
    goal: str
    day: int
    area: str
    time: Time
    foes: int
    """At the start."""
    contacts: list[str]
    """What each brings, in the order that they are met."""
    waves: list[str]
    friendly: list[str]
    """The figure cards that could turn up, by name, as are the `hostile`."""
    hostile: list[str]
    asks: Sequence[Tally]


def view(campaign: Campaign, reader: Reader = PUBLIC) -> CampaignView:
    return CampaignView(
        game=campaign.game,
        day=campaign.day,
        last_day=campaign.rules.last_day,
        spare_days=spare_days(campaign),
        turn=campaign.turn,
        supplies=campaign.supplies,
        eaten=len(campaign.party),
        hungry=campaign.hungry,
        over=campaign.over,
        places=campaign.places,
        roads=campaign.roads,
        here=campaign.here.id,
        route=campaign.route,
        scavenged=campaign.scavenged,
        party=_members(campaign, campaign.party),
        candidates=_members(campaign, campaign.candidates),
        room=len(campaign.party) < MOST_PLAYERS,
        vehicle=campaign.vehicle,
        choices=choices(campaign),
        outing=campaign.outing,
        dead=campaign.dead,
        journal=[_as_known(campaign, each, reader) for each in campaign.journal],
    )


def briefing(campaign: Campaign) -> Briefing:
    outing, scenario, cards = outing_of(campaign), scenario_for(campaign), _cards_in_play(campaign)
    goal = scenario.goal
    limit = f"for {counted(goal.rounds, 'round')}" if goal.rounds else f"by round {goal.deadline}"
    return Briefing(
        scenario=scenario,
        goal=f"{goal.text}, {limit}",
        day=outing.day,
        area=campaign.places[outing.place].area,
        time=outing.time,
        foes=scenario.foes_for(scenario.players),
        contacts=list(_contacts(campaign, scenario)),
        waves=[
            f"After round {each.round}: {counted(each.count, each.kind)},"
            f" at {part_of_plan(scenario, each.area)}."
            for each in scenario.waves
        ],
        friendly=list(dict.fromkeys(each.name for each in cards if each.side != "hostile")),
        hostile=list(dict.fromkeys(each.name for each in cards if each.side == "hostile")),
        asks=camp(campaign, campaign.party).care.tallies,
    )


def _contacts(campaign: Campaign, scenario: Scenario[Any]) -> Iterator[str]:
    assert isinstance(scenario, DeckScenario)
    words, referee = catalogue.game(campaign.game).info.words, campaign.referee("briefing")
    pile = drawing.fresh(
        scenario.deck.deck(campaign.random(f"deck {campaign.turn}").getrandbits(30))
    )
    for _ in scenario.contacts:
        turned = drawing.draw(pile, referee, words=words)
        yield drawing.told(turned[-1], words) if turned else drawing.FALSE_ALARM


def _cards_in_play(campaign: Campaign) -> list[Card]:
    """The one to be rescued is among them, though it is out of the deck."""
    figures = (each for each in cards_for(campaign) if each.kind == "figures" and each.weight)
    return [each for each in figures if each.count or each.name == outing_of(campaign).card]


def _members(campaign: Campaign, people: Sequence[Survivor]) -> list[Member]:
    if not people:
        return []
    world = camp(campaign, [replace(each, seat=seat) for seat, each in enumerate(people)])
    return [
        Member(
            each.id,
            each.seat,
            replace(world.display.counter(figure), id=each.id, seat=each.seat, facing=None),
            world.display.sheet(figure, False),
            _condition(world, figure),
            each.kills,
            each.since,
            each.card,
        )
        for each, figure in zip(people, world.party(), strict=True)
    ]


def _condition(world: World, figure: Figure) -> str:
    care = world.care
    injuries, reloads = care.injuries(figure), care.reloads(figure)
    notes = [counted(injuries, "injury") if injuries else "unhurt"]
    if injuries and not care.can_heal(figure):
        notes[0] += " that nobody can treat"
    if care.is_bitten(figure):
        notes.append("bitten")
    if reloads is not None:
        notes.append(counted(reloads, "reload") if reloads else "no reloads")
    return capital(", ".join(notes))


def _as_known(campaign: Campaign, entry: Entry, reader: Reader) -> Entry:
    """The dead keep no secrets, as at the end of any game."""
    dead = {each.id for each in campaign.dead}
    known = (
        each
        for each in entry.secrets
        if reader.gm or each.revealed or each.about in dead or reader.seats & set(each.known_to)
    )
    return replace(entry, secrets=tuple(known))
