"""How many days the roads take, and whether there are enough left."""

from functools import cache

from shamble.campaigns.state import Campaign, Choice, Place


def onward(campaign: Campaign, place: Place) -> list[Place]:
    return [campaign.places[end] for start, end in campaign.roads if start == place.id]


def fuel_of(campaign: Campaign) -> int:
    return campaign.vehicle.fuel if campaign.vehicle else 0


def days_to(campaign: Campaign, place: Place, fuel: int, hurried: bool = False) -> int:
    """On the road that ends at a place. If `hurried`, it is taken as a dash."""
    rules = campaign.rules
    if place.id == campaign.turned_back:
        return 1
    saved = rules.vehicle_days * (fuel > 0) + rules.dash_days * hurried
    return max(1, rules.areas[place.area].days - saved)


def days_from(campaign: Campaign, start: Place, fuel: int, hurried: bool = False) -> int:
    """To safety, by the quickest roads."""

    @cache
    def quickest(place: Place, fuel: int) -> int:
        left = max(0, fuel - 1)
        ways = onward(campaign, place)
        return min(
            (days_to(campaign, e, fuel, hurried) + quickest(e, left) for e in ways), default=0
        )

    return quickest(start, fuel)


def days_to_go(campaign: Campaign) -> int:
    return days_from(campaign, campaign.here, fuel_of(campaign))


def spare_days(campaign: Campaign) -> int:
    """It is negative for a party that is behind."""
    return campaign.rules.last_day - campaign.day - days_to_go(campaign)


def days_short(campaign: Campaign, place: Place, day: int, fuel: int, hurried: bool = False) -> int:
    """How late a party would reach safety, if it were at that place on that day."""
    return day + days_from(campaign, place, fuel, hurried) - campaign.rules.last_day


def days_short_after(campaign: Campaign, choice: Choice, hurried: bool = False) -> int:
    """If the choice is made, and won."""
    fuel = campaign.rules.vehicle_roads if choice.vehicle else fuel_of(campaign) - choice.is_a_road
    return days_short(campaign, campaign.places[choice.place], choice.day, fuel, hurried)


def has_a_chance(campaign: Campaign) -> bool:
    return days_short(campaign, campaign.here, campaign.day, fuel_of(campaign), hurried=True) <= 0
