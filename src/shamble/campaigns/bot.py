"""The bot's choices between games. Like a player, it goes only by the public view."""

from shamble.campaigns import turns
from shamble.campaigns.camp import camp
from shamble.campaigns.choices import choices
from shamble.campaigns.outings import CIVILIANS
from shamble.campaigns.roads import days_short_after, days_to_go
from shamble.campaigns.state import Campaign, Choice
from shamble.core.limits import MOST_PLAYERS

# Worths are in steps of danger.
_A_DAY_SHORT = 1.2
_A_DAY_HUNGRY = 1.5
_A_DAY_USED = 0.25
_A_ROAD = 2.0
_A_RECRUIT = 4.0
_A_VEHICLE = 3.0
_AN_INJURY = 3.0
_NO_RELOADS = 3.0
_A_DAYS_FOOD = 0.45


def take_turn(campaign: Campaign) -> Campaign:
    """Recruit up to one more than set out, and then make the choice that is worth most."""
    for candidate in campaign.candidates:
        if len(campaign.party) <= min(campaign.founders, MOST_PLAYERS - 1):
            campaign = turns.recruit(campaign, candidate.id)
    offered = choices(campaign)
    best = max(offered, key=lambda choice: _worth(campaign, choice))
    return turns.choose(campaign, offered.index(best))


def _worth(campaign: Campaign, choice: Choice) -> float:
    world, size = camp(campaign, campaign.party), len(campaign.party)
    care, fed = world.care, campaign.supplies // size
    worth = -0.5 * choice.danger - _A_DAY_USED * choice.days
    worth -= _A_DAY_SHORT * max(0, days_short_after(campaign, choice))
    worth -= _A_DAY_HUNGRY * max(0, choice.days - fed) * (not choice.supplies)
    if choice.is_a_road:
        # A road that ends with nothing to eat makes the next days hungry ones.
        is_last = campaign.places[choice.place].safe
        return worth + _A_ROAD + (_A_ROAD if is_last else -_A_DAY_HUNGRY * (fed < choice.days + 2))
    supplies = choice.supplies
    if choice.kind == "rescue":
        supplies = CIVILIANS * campaign.rules.civilian_supplies * campaign.founders
    worth += _A_DAYS_FOOD * min(supplies / size, max(0, days_to_go(campaign) + choice.days - fed))
    worth += _A_VEHICLE * bool(choice.vehicle)
    if choice.kind == "rescue":
        worth += _A_RECRUIT * (campaign.founders - size + 0.25) / campaign.founders * 2
    if choice.kind in ("rest", "hold"):
        healing = (min(choice.days, care.injuries(e)) for e in world.party() if care.can_heal(e))
        worth += _AN_INJURY * sum(healing) / size * (1 if choice.kind == "rest" else 0.3)
    if choice.kind in ("scavenge", "hold"):
        worth += _NO_RELOADS * sum(care.reloads(each) == 0 for each in world.party()) / size
    return worth
