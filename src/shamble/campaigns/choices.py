"""The choices on offer. They depend on nothing that is secret."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.campaigns.camp import camp, model_of
from shamble.campaigns.phrases import Writer
from shamble.campaigns.rules import Rules, usual_rules
from shamble.campaigns.state import Campaign, Choice, Kind, Place
from shamble.core.limits import MOST_FOES, MOST_PLAYERS
from shamble.core.names import counted, listed, with_article
from shamble.core.scenario import Time
from shamble.encounters.deck_settings import DeckSettings
from shamble.encounters.rules import modifiers_for

RISKS = ("None", "Low", "Fair", "High", "Grave", "Desperate")

# The foes for each survivor at which each danger above 1 begins, as a percentage of day 1's.
_DANGERS = (125, 175, 235, 310)
_TIMES: tuple[Time, ...] = ("day", "day", "day", "evening", "evening", "night")


def choices(campaign: Campaign) -> list[Choice]:
    """None while a game is to be played, or once the campaign is over."""
    if campaign.over or campaign.outing:
        return []
    offered = [*_roads(campaign), *_stays(campaign)]
    return [_worded(campaign, each) for each in offered if _leaves_a_chance(campaign, each)]


def row_of(kind: Kind) -> str:
    """Its row among the house rules' outings."""
    return "push" if kind == "dash" else kind


def days_short(campaign: Campaign) -> int:
    """How many days too late the quickest roads would be. It is negative with days to spare."""
    return campaign.day + _days_from(campaign, campaign.here, _fuel(campaign)) - _last(campaign)


def has_a_chance(campaign: Campaign) -> bool:
    return campaign.day < _last(campaign) and days_short(campaign) <= campaign.rules.dash_days


def days_short_after(campaign: Campaign, choice: Choice) -> int:
    """If it is won."""
    if choice.kind == "dash":
        return 0
    fuel = _fuel(campaign) - (choice.kind == "push")
    fuel = campaign.rules.vehicle_roads if choice.vehicle else fuel
    return choice.day + _days_from(campaign, campaign.places[choice.place], fuel) - _last(campaign)


def _last(campaign: Campaign) -> int:
    return campaign.rules.last_day


def _fuel(campaign: Campaign) -> int:
    return campaign.vehicle.fuel if campaign.vehicle else 0


def _onward(campaign: Campaign, place: Place) -> list[Place]:
    return [campaign.places[end] for start, end in campaign.roads if start == place.id]


def _days_to(campaign: Campaign, place: Place, fuel: int) -> int:
    rules = campaign.rules
    if place.id == campaign.turned_back:
        return 1
    return max(1, rules.areas[place.area].days - (rules.vehicle_days if fuel > 0 else 0))


def _days_from(campaign: Campaign, place: Place, fuel: int) -> int:
    return min(
        (
            _days_to(campaign, each, fuel) + _days_from(campaign, each, fuel - 1)
            for each in _onward(campaign, place)
        ),
        default=0,
    )


def _leaves_a_chance(campaign: Campaign, choice: Choice) -> bool:
    if campaign.places[choice.place].safe:
        return choice.day <= _last(campaign)
    is_in_time = choice.day < _last(campaign)
    return is_in_time and days_short_after(campaign, choice) <= campaign.rules.dash_days


def _roads(campaign: Campaign) -> Iterator[Choice]:
    for place in _onward(campaign, campaign.here):
        yield _outing(campaign, "push", place, _days_to(campaign, place, _fuel(campaign)))
    if days_short(campaign) > 0 and has_a_chance(campaign):
        yield _outing(campaign, "dash", campaign.safety, _last(campaign) - campaign.day)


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
    # A party that has lost people hears of more who would join it.
    wants_people = random.random() < (0.8 if len(campaign.party) < campaign.founders else 0.35)
    if wants_people and friends and len(campaign.party) < MOST_PLAYERS:
        [card] = random.choices(friends, [each.weight for each in friends])
        return replace(_outing(campaign, "rescue", here, rules.stay_days), card=card.name)
    hold = _outing(campaign, "hold", here, rules.stay_days)
    is_far = any(not each.safe for each in _onward(campaign, here))
    if random.random() < 0.6 and is_far and rules.vehicle_roads and not campaign.vehicle:
        return replace(hold, vehicle=rules.vehicle)
    return replace(hold, supplies=rules.shelter_supplies * campaign.founders)


def _outing(campaign: Campaign, kind: Kind, place: Place, days: int) -> Choice:
    rules, day, players = campaign.rules, campaign.day + days, len(campaign.party)
    random = campaign.random(f"time {campaign.turn} {kind} {place.id}")
    time: Time = "night" if kind in ("hold", "dash") else random.choice(_TIMES)
    deck = DeckSettings(rules=campaign.deck_rules).house_rules()
    modifier = modifiers_for(place.area, time, deck).zombies
    share = 1 + rules.growth * (day - 1) / 100
    share *= max(0, 1 + rules.per_modifier * modifier / 100)
    if kind == "dash":
        share *= 1 + rules.per_day_short * days_short(campaign) / 100
    # Halfway between the two sizes, so that a death costs something, and doesn't doom the rest.
    model = model_of(campaign.game)
    first, now = (max(1, model.foes_for(size)) for size in (campaign.founders, players))
    foes = share * (first + now) / 2 * _scale(rules, kind)
    # The usual rules make each kind of outing about as hard as the others.
    easiest = now * _scale(usual_rules(campaign.game), kind)
    danger = 1 + sum(100 * foes > least * easiest for least in _DANGERS)
    count = min(MOST_FOES // 2, round(foes))
    return Choice(
        kind=kind, place=place.id, days=days, day=day, time=time, foes=count, danger=danger
    )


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
        case "push":
            fuel = _fuel(campaign) - 1
            return f"{counted(_days_from(campaign, place, fuel), 'day')} from safety"
        case "rest":
            return f"{counted(choice.days, 'day')} of healing"
        case "rescue":
            each = rules.civilian_supplies * campaign.founders
            return "A recruit" + (f", and {each} supplies for each civilian" if each else "")
    gains = [f"{choice.supplies} supplies"] if choice.supplies else []
    if choice.vehicle:
        roads, days = counted(rules.vehicle_roads, "road"), counted(rules.vehicle_days, "day")
        gains.append(f"{with_article(choice.vehicle).capitalize()} that saves {days} on {roads}")
    if "reloads" in camp(campaign, campaign.party).care.tallies:
        gains.append("ammunition")
    return listed(gains or ["Nothing"])


def _warnings(campaign: Campaign, choice: Choice) -> Iterator[str]:
    if (fed := campaign.supplies // len(campaign.party)) < choice.days:
        hungry = choice.days - fed + (0 if fed else campaign.hungry)
        deaths = hungry // campaign.rules.starve_days
        deaths -= (hungry - choice.days + fed) // campaign.rules.starve_days
        outcome = f", and {deaths} will starve" if deaths else ""
        yield f"The supplies last {counted(fed, 'day')}{outcome}."
    if (short := days_short_after(campaign, choice)) > 0:
        yield f"It leaves the party {counted(short, 'day')} short, to make up in a last dash."
