"""The choices on offer. They depend on nothing that is secret."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.campaigns.camp import camp, model_of
from shamble.campaigns.phrases import Writer
from shamble.campaigns.roads import (
    days_from,
    days_short,
    days_short_after,
    days_to,
    fuel_of,
    onward,
)
from shamble.campaigns.rules import Rules, usual_rules
from shamble.campaigns.state import Campaign, Choice, Kind, Place
from shamble.core.limits import MOST_FOES, MOST_PLAYERS
from shamble.core.names import capital, counted, listed, with_article
from shamble.encounters.collection import Entry
from shamble.encounters.deck_settings import DeckSettings
from shamble.encounters.rules import modifiers_for

RISKS = ("None", "Low", "Fair", "High", "Grave", "Desperate")

# Each danger above 1 is more foes for each survivor than the usual rules give after so many days.
_DANGERS = (5, 15, 27, 42)
# The chances of each call for help. A party that has lost people hears of more who would join it.
_A_RESCUE, _A_RESCUE_WHEN_SHORT, _A_VEHICLE = 0.35, 0.8, 0.45
_TIMES: tuple[Time, ...] = ("day", "day", "day", "evening", "evening", "night")


def choices(campaign: Campaign) -> list[Choice]:
    """None while a game is to be played, or once the campaign is over."""
    if campaign.over or campaign.outing:
        return []
    offered = [*_roads(campaign), *_stays(campaign)]
    return [
        _worded(campaign, each)
        for each in offered
        if days_short_after(campaign, each, hurried=True) <= 0
    ]


def row_of(kind: Kind) -> str:
    """Its row among the house rules' outings."""
    return "push" if kind == "dash" else kind


def _roads(campaign: Campaign) -> Iterator[Choice]:
    """A road that would leave the party behind is taken as a dash."""
    for place in onward(campaign, campaign.here):
        days = days_to(campaign, place, fuel_of(campaign))
        short = days_short(campaign, place, campaign.day + days, fuel_of(campaign) - 1)
        saved = max(0, min(short, campaign.rules.dash_days, days - 1))
        yield _outing(campaign, "dash" if saved else "push", place, days - saved, saved)


def _stays(campaign: Campaign) -> Iterator[Choice]:
    rules, here, days = campaign.rules, campaign.here, campaign.rules.stay_days
    if here.id not in campaign.scavenged:
        supplies = rules.areas[here.area].supplies * campaign.founders
        yield replace(_outing(campaign, "scavenge", here, days), supplies=supplies)
    if here.id not in campaign.answered:
        yield _call_for_help(campaign)
    world = camp(campaign, campaign.party)
    if campaign.supplies and any(map(world.care.can_heal, world.party())):
        yield Choice(kind="rest", place=here.id, days=days, day=campaign.day + days, time="day")


def _call_for_help(campaign: Campaign) -> Choice:
    """Each place has one: someone to fetch out, or a shelter to hold, perhaps for its vehicle."""
    rules, here = campaign.rules, campaign.here
    random = campaign.random(f"call {here.id}")
    friends = [each for each in campaign.cards() if each.side != "hostile"]
    is_short = len(campaign.party) < campaign.founders
    wants_people = random.random() < (_A_RESCUE_WHEN_SHORT if is_short else _A_RESCUE)
    if wants_people and friends and len(campaign.party) < MOST_PLAYERS:
        card = min(friends, key=partial(_time_to_call, campaign))
        return replace(_outing(campaign, "rescue", here, rules.stay_days), card=card.name)
    hold = _outing(campaign, "hold", here, rules.stay_days)
    is_far = any(not each.safe for each in onward(campaign, here))
    if random.random() < _A_VEHICLE and is_far and rules.vehicle_roads and not campaign.vehicle:
        return replace(hold, vehicle=rules.vehicle)
    return replace(hold, supplies=rules.shelter_supplies * campaign.founders)


def _time_to_call(campaign: Campaign, card: Entry) -> float:
    """The soonest is a weighted choice that stays the same when another card leaves the deck."""
    return campaign.random(f"call {campaign.here.id} {card.name}").expovariate(card.weight)


def _outing(campaign: Campaign, kind: Kind, place: Place, days: int, saved: int = 0) -> Choice:
    rules, day, players = campaign.rules, campaign.day + days, len(campaign.party)
    random = campaign.random(f"time {campaign.turn} {kind} {place.id}")
    time: Time = "night" if kind in ("hold", "dash") else random.choice(_TIMES)
    deck = DeckSettings(rules=campaign.deck_rules).house_rules()
    modifier = modifiers_for(place.area, time, deck).zombies
    share = 1 + rules.growth * (day - 1) / 100
    share *= max(0, 1 + rules.per_modifier * modifier / 100)
    share *= 1 + rules.per_day_saved * saved / 100
    # Halfway between the two sizes, so that a death costs something, and doesn't doom the rest.
    first, now = (_usual_foes(campaign, size) for size in (campaign.founders, players))
    foes = share * (first + now) / 2 * _scale(rules, kind)
    # The usual rules make each kind of outing about as hard as the others.
    usual = usual_rules(campaign.game)
    steps = (now * _scale(usual, kind) * (1 + usual.growth * each / 100) for each in _DANGERS)
    danger = 1 + sum(foes > step for step in steps)
    count = min(MOST_FOES // 2, round(foes))
    return Choice(
        kind=kind, place=place.id, days=days, day=day, time=time, foes=count, danger=danger
    )


def _usual_foes(campaign: Campaign, players: int) -> int:
    listed = campaign.rules.usual_foes
    return max(1, listed[players - 1] if listed else model_of(campaign.game).foes_for(players))


def _scale(rules: Rules, kind: Kind) -> float:
    return rules.foes * rules.outings[row_of(kind)].foes / 100**2


def _worded(campaign: Campaign, choice: Choice) -> Choice:
    place, writer = campaign.places[choice.place], Writer(campaign)
    blanks = {"place": place.name, "card": choice.card, "vehicle": choice.vehicle}
    titles = {
        "scavenge": f"Scavenge in {place.name}",
        "rescue": f"Rescue: {choice.card}",
        "hold": "Hold the shelter",
        "rest": "Rest",
        "push": f"Push on to {place.name}",
        "dash": f"Dash for {place.name}",
    }
    key: str = "garage" if choice.vehicle else choice.kind
    if choice.kind == "push":
        key = "again" if place.id == campaign.turned_back else "safety" if place.safe else "push"
    if key in ("push", "scavenge") and writer.knows(f"choices.{key} {place.area}"):
        key += f" {place.area}"
    return replace(
        choice,
        title=titles[choice.kind],
        text=writer.say(f"choices.{key}", **blanks),
        reward=_reward(campaign, choice),
        risk=RISKS[choice.danger],
        warning=" ".join(_warnings(campaign, choice)),
    )


def _reward(campaign: Campaign, choice: Choice) -> str:
    rules, place = campaign.rules, campaign.places[choice.place]
    if place.safe:
        return "Safety"
    match choice.kind:
        case "push" | "dash":
            to_go = days_from(campaign, place, fuel_of(campaign) - 1)
            supplies = rules.areas[place.area].supplies * campaign.founders
            found = f"{with_article(place.area)} place with {supplies} supplies to scavenge"
            return f"{capital(found)}, {counted(to_go, 'day')} from safety"
        case "rest":
            return f"{counted(choice.days, 'day')} of healing"
        case "rescue":
            each = rules.civilian_supplies * campaign.founders
            return "A recruit" + (f", and {each} supplies for each civilian" if each else "")
    gains = [f"{choice.supplies} supplies"] if choice.supplies else []
    if choice.vehicle:
        roads, days = counted(rules.vehicle_roads, "road"), counted(rules.vehicle_days, "day")
        gains.append(f"{with_article(choice.vehicle)} that saves {days} on each of {roads}")
    if ammunition := camp(campaign, campaign.party).care.ammunition:
        gains.insert(0, ammunition)
    return capital(listed(gains or ["nothing"]))


def _warnings(campaign: Campaign, choice: Choice) -> Iterator[str]:
    if (fed := campaign.supplies // len(campaign.party)) < choice.days:
        hungry = choice.days - fed + (0 if fed else campaign.hungry)
        deaths = hungry // campaign.rules.starve_days
        deaths -= (hungry - choice.days + fed) // campaign.rules.starve_days
        outcome = f", and {deaths} will starve" if deaths else ""
        yield f"The supplies last {counted(fed, 'day')}{outcome}."
    if (short := days_short_after(campaign, choice)) > 0:
        yield f"It leaves the party {counted(short, 'day')} behind, to make up by dashing."
