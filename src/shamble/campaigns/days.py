"""The days that a choice takes: eating, healing, starving, and infections running their course."""

from msgspec import Struct
from msgspec.structs import replace

from shamble.campaigns import camp
from shamble.campaigns.camp import World
from shamble.campaigns.state import Campaign, Choice, Grave, Secret
from shamble.core.referee import Referee

STARVED = "Starved"


class Days(Struct):
    """What happened in them, with people by name."""

    starved: list[Grave] = []
    risen: list[tuple[Grave, str]] = []
    """Each with whom they wounded, if anyone."""
    healed: list[str] = []
    """Those who are whole again."""
    hurt: list[str] = []
    """Those who still aren't, but could be. The journal would tell of the rest in every entry."""
    hungry: int = 0
    secrets: tuple[Secret, ...] = ()


def passed(campaign: Campaign, choice: Choice) -> tuple[Campaign, Days]:
    """They stop early if nobody is left."""
    world, days, party = camp.camp(campaign, campaign.party), Days(), campaign.party
    were_hurt = [each for each in world.party() if world.care.injuries(each)]
    is_sheltered = choice.kind in ("rest", "hold")
    while campaign.day < choice.day and world.party():
        campaign = replace(campaign, day=campaign.day + 1)
        _rise(campaign, world, days)
        campaign = _eat(campaign, world, days)
        if world.party() and not campaign.hungry:
            mends = is_sheltered or campaign.day % campaign.rules.mend_days == 0
            _heal(world, mends, campaign.referee(f"healing {campaign.day}"))
    for figure in world.party():
        world.care.load(figure)
        if world.care.can_heal(figure):
            days.hurt.append(figure.name)
        elif figure in were_hurt and not world.care.injuries(figure):
            days.healed.append(figure.name)
    days.secrets = tuple(each for each in camp.secrets(world, party) if each.known_to)
    graves = sorted([*days.starved, *(grave for grave, _ in days.risen)], key=lambda e: e.day)
    return replace(campaign, party=camp.living(world, party), dead=(*campaign.dead, *graves)), days


def _rise(campaign: Campaign, world: World, days: Days) -> None:
    """Each who dies of an infection wounds a companion before being put down."""
    before = len(world.state.departed)
    world.care.pass_day(campaign.referee(f"night {campaign.day}"))
    for foe in world.foes():
        world.remove(foe)
    for grave in _graves(campaign, world)[before:]:
        victim = None
        if party := world.party():
            victim = campaign.random(f"rising {grave.id}").choice(party)
            world.care.bite(victim, campaign.referee(f"rising {grave.id}"))
        days.risen.append((grave, victim.name if victim else ""))


def _eat(campaign: Campaign, world: World, days: Days) -> Campaign:
    party = world.party()
    if campaign.supplies >= len(party):
        return replace(campaign, supplies=campaign.supplies - len(party), hungry=0)
    days.hungry += 1
    if (hungry := campaign.hungry + 1) % campaign.rules.starve_days == 0:
        world.depart(max(reversed(party), key=world.care.injuries), "killed", STARVED)
        days.starved.append(_graves(campaign, world)[-1])
    return replace(campaign, supplies=0, hungry=hungry)


def _heal(world: World, mends: bool, referee: Referee) -> None:
    world.care.treat(referee)
    for figure in world.party() if mends else ():
        if world.care.injuries(figure):
            world.care.mend(figure)


def _graves(campaign: Campaign, world: World) -> tuple[Grave, ...]:
    return camp.graves(world, campaign.party, campaign.day, campaign.here.name)
