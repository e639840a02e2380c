"""Reading a campaign that was saved, or that someone has brought."""

import msgspec
from msgspec import Struct

from shamble.campaigns.camp import camp, empty_world
from shamble.campaigns.state import FORMAT, Campaign
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.encounters.deck_settings import DeckSettings
from shamble.engine.vehicles.kinds import kinds_under
from shamble.maps.towns.styles import STYLES


class _Marked(Struct):
    format: int


def decoded(raw: bytes | msgspec.Raw) -> Campaign:
    """It runs no rule. `checked` says whether what it gives can be played."""
    try:
        if (format := msgspec.json.decode(raw, type=_Marked).format) != FORMAT:
            problem = f"this Shamble reads campaigns of format {FORMAT}, not {format}"
            raise InputError(f"{problem}. Is there a newer one?")
        return msgspec.json.decode(raw, type=Campaign)
    except msgspec.DecodeError as error:
        raise InputError(f"The campaign is damaged: {error}") from None


def checked(campaign: Campaign) -> Campaign:
    """Raises `InputError` unless its parts fit one another, and this Shamble's games."""
    catalogue.game(campaign.game, ("game",))
    _check_region(campaign)
    seats = [each.seat for each in campaign.party]
    if len(set(seats)) < len(seats) or not (seats or campaign.over):
        raise InputError("needs at least one survivor, each in a seat of their own", ("party",))
    for survivor in (*campaign.party, *campaign.candidates):
        camp(campaign, [survivor])
    _check_rules(campaign)
    return campaign


def _check_region(campaign: Campaign) -> None:
    places, outing = campaign.places, campaign.outing
    if any(place.id != number for number, place in enumerate(places)) or not places[-1].safe:
        raise InputError("must be numbered from 0, and end with safety", ("places",))
    for place in places:
        look_up(place.area, campaign.rules.areas, "area", ("places", place.id, "area"))
        look_up(place.style, STYLES, "style", ("places", place.id, "style"))
    if not all(0 <= start < end < len(places) for start, end in campaign.roads):
        raise InputError("must each lead from a place to a later one", ("roads",))
    if {start for start, _ in campaign.roads} != set(range(len(places) - 1)):
        raise InputError("leave a dead end", ("roads",))
    named = [*campaign.route, *([outing.place] if outing else [])]
    if not all(0 <= each < len(places) for each in named):
        raise InputError("names a place that isn't in the region", ("route",))
    if outing and outing.kind == "rest":
        raise InputError("can't be a rest", ("outing",))


def _check_rules(campaign: Campaign) -> None:
    rules = campaign.rules.settled(())
    deck = DeckSettings(rules=campaign.deck_rules, collection=campaign.collection)
    for area in rules.areas:
        look_up(area, deck.house_rules().areas, "area of the deck", ("areas", area))
        for day in (1, *(each.first_day for each in deck.house_rules().stages.values())):
            msgspec.structs.replace(deck, day=day, area=area).deck(seed=0)
    world = empty_world(campaign, [""], campaign.referee("checking"))
    look_up(rules.vehicle, kinds_under(world.rules), "kind of vehicle", ("vehicle",))
    for kind in rules.late_kinds:
        look_up(kind, world.scenario.foe_kinds(), "kind", ("late_kinds",))
