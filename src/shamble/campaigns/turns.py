"""Each change to a campaign. Each gives a new one, and leaves the old as it was."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.board.layout import Name
from shamble.campaigns import camp, days, journal
from shamble.campaigns.camp import World
from shamble.campaigns.checking import checked
from shamble.campaigns.choices import choices
from shamble.campaigns.outings import outing_of
from shamble.campaigns.region import region
from shamble.campaigns.results import Entered, Result, result_entered, result_of
from shamble.campaigns.roads import has_a_chance
from shamble.campaigns.rules import amended
from shamble.campaigns.state import Campaign, Choice, Entry, Survivor, Vehicle
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.limits import MOST_CARDS, MOST_PLAYERS
from shamble.core.names import refuse_twins
from shamble.core.ruleset import Character, Over
from shamble.encounters.collection import Collection, starter_set
from shamble.encounters.deck import shortlist
from shamble.engine.gm import veterans
from shamble.engine.others import Photo
from shamble.maps.drafts import draft_of


class Newcomer(Struct, frozen=True):
    """Someone whom the game makes, as it would for its own scenarios."""

    name: Name = ""
    photo: Photo = ""


def start(
    game: str,
    seed: int,
    party: Sequence[Character | Newcomer] | None = None,
    house_rules: Mapping[str, Any] | None = None,
    rules: Mapping[str, Any] | None = None,
    collection: Collection = (),
    deck_rules: Mapping[str, Any] | None = None,
) -> Campaign:
    """The three sets of rules are changes: to the game's, the campaign's and the deck's."""
    game = catalogue.game(game, ("game",)).info.id
    model, own = camp.model_of(game), amended(game, rules or {})
    party = [Newcomer()] * model.players if party is None else party
    if not 1 <= len(party) <= MOST_PLAYERS:
        raise InputError(f"needs from 1 to {MOST_PLAYERS} survivors", ("party",))
    cards = collection or model.deck.collection or starter_set()
    campaign = Campaign(
        game=game,
        seed=seed,
        rules=own,
        house_rules=_plain(house_rules),
        deck_rules=_plain(deck_rules),
        collection=shortlist(cards, {}, MOST_CARDS, seed),
        places=(),
        roads=(),
        founders=len(party),
        supplies=own.supplies * len(party),
        last_id=len(party),
    )
    places, roads = region(own, campaign.random("region"))
    campaign = replace(campaign, places=places, roads=roads, party=_founders(campaign, party))
    if not has_a_chance(checked(campaign)):
        raise InputError("is too soon for any party to reach safety by", ("last_day",))
    return _written(campaign, journal.setting_out(campaign))


def choose(campaign: Campaign, number: int) -> Campaign:
    """Its days pass at once. Unless it is a rest, its game is then the campaign's `outing`."""
    _refuse_unless_between_games(campaign)
    if not 0 <= number < len(offered := choices(campaign)):
        raise IllegalMoveError("There is no such choice.")
    choice, before = offered[number], campaign
    campaign, happened = days.passed(replace(campaign, candidates=()), choice)
    campaign = _written(campaign, journal.days_passed(before, campaign, choice, happened))
    campaign = replace(campaign, turn=campaign.turn + 1)
    if choice.kind == "rest" or not campaign.party:
        return _judged(campaign)
    return replace(campaign, outing=choice)


def conclude(campaign: Campaign, world: World, revealed: frozenset[int] = frozenset()) -> Campaign:
    """End the outing as its game stands. Any house rules that changed in it stay changed.

    `revealed` has the figures whose secrets were told to everyone at its end.
    """
    outing_of(campaign)
    campaign = replace(campaign, house_rules=draft_of(world.scenario).get("rules", {}))
    return _applied(campaign, result_of(campaign, world, revealed))


def enter(campaign: Campaign, entered: Entered) -> Campaign:
    """End the outing with the result of a game that was played elsewhere."""
    return _applied(campaign, result_entered(campaign, entered))


def recruit(campaign: Campaign, survivor: int) -> Campaign:
    _refuse_unless_between_games(campaign)
    newcomer = _one_of(campaign.candidates, survivor, "Nobody like that is asking to join.")
    seats = set(range(MOST_PLAYERS)) - {each.seat for each in campaign.party}
    if not seats:
        raise IllegalMoveError(f"A party has at most {MOST_PLAYERS}. Send someone away first.")
    party = [*campaign.party, replace(newcomer, seat=min(seats))]
    campaign = replace(
        _without_cards(campaign, [(newcomer.card, newcomer.card_photo)]),
        party=tuple(sorted(party, key=lambda each: each.seat)),
        candidates=tuple(each for each in campaign.candidates if each is not newcomer),
    )
    return _written(campaign, journal.joining(campaign, newcomer))


def dismiss(campaign: Campaign, survivor: int) -> Campaign:
    """They go their own way with what they carry, and are never met again."""
    _refuse_unless_between_games(campaign)
    leaver = _one_of(campaign.party, survivor, "Nobody like that is in the party.")
    if len(campaign.party) == 1:
        raise IllegalMoveError("The last of the party can't be sent away.")
    entry = journal.parting(campaign, leaver)
    party = tuple(each for each in campaign.party if each is not leaver)
    return _written(replace(campaign, party=party, parted=(*campaign.parted, leaver.name)), entry)


def _plain(changes: Mapping[str, Any] | None) -> dict[str, Any]:
    """As they will be when the campaign has been saved and read back."""
    return msgspec.json.decode(msgspec.json.encode(changes or {}), type=dict[str, Any])


def _founders(campaign: Campaign, party: Sequence[Character | Newcomer]) -> tuple[Survivor, ...]:
    names = [conform(each.name, Name, ("party", n, "name")) for n, each in enumerate(party)]
    refuse_twins(names)
    world = camp.empty_world(campaign, names, campaign.referee("founding"))
    for figure, given, name in zip(world.party(), party, names, strict=True):
        if isinstance(given, Character):
            veterans.restore(world, figure, given)
        else:
            figure.name, figure.photo = name or figure.name, given.photo
    figures = enumerate(world.party())
    return tuple(Survivor(n + 1, n, camp.character_of(world, each)) for n, each in figures)


def _refuse_unless_between_games(campaign: Campaign) -> None:
    if campaign.over:
        raise IllegalMoveError("The campaign is over.")
    if campaign.outing:
        raise IllegalMoveError("Finish the outing first.")


def _one_of(people: Sequence[Survivor], survivor: int, refusal: str) -> Survivor:
    for each in people:
        if each.id == survivor:
            return each
    raise IllegalMoveError(refusal)


def _applied(before: Campaign, result: Result) -> Campaign:
    outing = outing_of(before)
    candidates = [each for meeting in result.meetings for each in meeting.joined]
    bereaved = [(each.card.name, each.card.photo) for each in result.meetings if each.dead]
    campaign = replace(
        _without_cards(before, bereaved),
        party=result.party,
        candidates=tuple(candidates[:MOST_PLAYERS]) if result.party else (),
        dead=(*before.dead, *result.graves),
        vehicle=result.vehicle,
        last_id=result.last_id,
        outing=None,
    )
    if outing.kind == "scavenge":
        campaign = replace(campaign, scavenged=(*campaign.scavenged, outing.place))
    elif outing.kind in ("rescue", "hold"):
        campaign = replace(campaign, answered=(*campaign.answered, outing.place))
    campaign = _won(campaign, outing) if result.verdict == "won" else _driven_back(campaign, outing)
    thanks = result.rescued * campaign.rules.civilian_supplies * campaign.founders
    campaign = replace(campaign, supplies=campaign.supplies + thanks)
    return _judged(_written(campaign, journal.outing_ended(before, campaign, result)))


def _won(campaign: Campaign, outing: Choice) -> Campaign:
    vehicle = campaign.vehicle
    if outing.is_a_road:
        vehicle = replace(vehicle, fuel=vehicle.fuel - 1) if vehicle and vehicle.fuel > 1 else None
        route = (*campaign.route, outing.place)
        return replace(campaign, route=route, vehicle=vehicle, turned_back=None)
    if outing.vehicle:
        vehicle = Vehicle(
            outing.vehicle, f"our {outing.vehicle}"[:60], campaign.rules.vehicle_roads
        )
    if outing.kind != "rescue":
        world = camp.camp(campaign, campaign.party)
        for figure in world.party():
            world.care.restock(figure)
        campaign = replace(campaign, party=camp.living(world, campaign.party))
    return replace(campaign, supplies=campaign.supplies + outing.supplies, vehicle=vehicle)


def _driven_back(campaign: Campaign, outing: Choice) -> Campaign:
    dropped = campaign.supplies * campaign.rules.retreat_loss // 100
    turned_back = outing.place if outing.is_a_road else campaign.turned_back
    return replace(campaign, supplies=campaign.supplies - dropped, turned_back=turned_back)


def _without_cards(campaign: Campaign, gone: Sequence[tuple[str, str]]) -> Campaign:
    """Each is a name and a photo. Of several cards that have both, only one goes."""
    cards = list(campaign.collection)
    for each in gone:
        for number, card in enumerate(cards):
            if card.kind == "figures" and card.weight and (card.name, card.photo) == each:
                cards[number] = replace(card, weight=0)
                break
    return replace(campaign, collection=tuple(cards))


def _judged(campaign: Campaign) -> Campaign:
    if not campaign.party:
        over = Over("lost", "Nobody is left.")
    elif campaign.here.safe:
        over = Over("won", f"The party reached {campaign.here.name} on day {campaign.day}.")
    elif not has_a_chance(campaign):
        over = Over("lost", f"There is no reaching {campaign.safety.name} in time.")
    else:
        return campaign
    campaign = replace(campaign, over=over, candidates=())
    return _written(campaign, journal.ending(campaign))


def _written(campaign: Campaign, entry: Entry) -> Campaign:
    return replace(campaign, journal=(*campaign.journal, entry))
