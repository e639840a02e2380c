"""What an outing came to, read from its game or from what a player has typed."""

import re
from collections.abc import Callable, Iterator
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.campaigns import camp
from shamble.campaigns.camp import World
from shamble.campaigns.outings import outing_of
from shamble.campaigns.state import Campaign, Grave, Secret, Survivor, Vehicle, Verdict
from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.limits import LONGEST_PHRASE, MOST_CARDS, MOST_FOES, MOST_OTHERS
from shamble.core.names import capital, look_up
from shamble.core.saves import loaded, saved
from shamble.encounters.collection import Entry
from shamble.engine import endings, retreat
from shamble.engine.encounters import bring_person, name_on
from shamble.engine.state import Figure

Few: TypeAlias = Annotated[int, Meta(ge=0, le=20)]
Cards: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_CARDS)]

_NAMES_TRIED = 40


class Fared(Struct, frozen=True, forbid_unknown_fields=True):
    """One survivor's game. `wounds` and `bites` are those that are new, and still unhealed."""

    dead: bool = False
    wounds: Few = 0
    bites: Few = 0
    kills: Annotated[int, Meta(ge=0, le=MOST_FOES)] = 0
    reloads: Annotated[int, Meta(ge=0, le=99)] = 0
    cause: Annotated[str, Meta(max_length=LONGEST_PHRASE)] = ""


class Entered(Struct, frozen=True, forbid_unknown_fields=True):
    """A game that was played elsewhere. A survivor with no fate came through untouched."""

    result: Verdict
    fates: dict[int, Fared] = {}
    rescued: Annotated[int, Meta(ge=0, le=MOST_OTHERS)] = 0
    befriended: Cards = ()
    """Figure cards, by name, of which someone left with the party."""
    killed: Cards = ()
    """Those of which someone died."""
    vehicle_lost: bool = False


class Meeting(Struct, frozen=True):
    """A figure card that came up, and what became of its people."""

    card: Entry
    dead: int
    living: int = 0
    joined: tuple[Survivor, ...] = ()


class Result(Struct, frozen=True, kw_only=True):
    verdict: Verdict
    party: tuple[Survivor, ...]
    graves: tuple[Grave, ...]
    meetings: tuple[Meeting, ...]
    rescued: int
    civilians_lost: int
    vehicle: Vehicle | None
    kills: dict[str, int]
    """By name, as are the next two."""
    hurt: tuple[str, ...]
    bitten: tuple[str, ...]
    secrets: tuple[Secret, ...]
    rounds: int | None
    """None for a game that was played elsewhere."""
    last_id: int


def result_of(campaign: Campaign, played: World, revealed: frozenset[int]) -> Result:
    """A party that hasn't won, and hasn't yet got away, retreats from where it stands."""
    world: World = loaded(catalogue.game(campaign.game), played.scenario.written, saved(played))
    over = world.state.over
    verdict: Verdict = "retreated" if over in (None, retreat.RETREATED) else "lost"
    if over and over.result == "won":
        verdict = "won"
        _leave_behind(world)
    else:
        retreat.get_away(world, campaign.referee("getting away"))

    def would_join(friend: Figure) -> bool:
        is_with_us = friend.following or (verdict == "won" and world.levers.has_joined(friend))
        chance = campaign.random(f"joining {campaign.turn} {friend.name.partition(' #')[0]}")
        return is_with_us and 100 * chance.random() < campaign.rules.joining

    return replace(
        _read(campaign, world, verdict, would_join),
        rounds=world.state.round,
        vehicle=_vehicle_after(campaign, world),
        secrets=tuple(camp.secrets(world, campaign.party, revealed)),
    )


def result_entered(campaign: Campaign, entered: Entered) -> Result:
    """What was typed is done to the party's figures, so that the game's own rules apply."""
    outing, party = outing_of(campaign), {each.id: each for each in campaign.party}
    if strays := entered.fates.keys() - party.keys():
        raise InputError("isn't one of the party", ("fates", min(strays)))
    world, referee = camp.camp(campaign, campaign.party), campaign.referee("entered")
    start = world.place_of(world.party()[0])
    for survivor, figure in camp.figures_of(world, campaign.party):
        _suffer(campaign, world, figure, entered.fates.get(survivor.id, Fared()))
    if entered.result == "won" and not world.party():
        raise InputError("can't be won if nobody is left", ("result",))
    cards = {each.name: each for each in campaign.cards()}
    friendly = [name for name, card in cards.items() if card.side != "hostile"]
    befriended = [
        look_up(each, friendly, "friendly card", ("befriended",)) for each in entered.befriended
    ]
    killed = [look_up(each, cards, "figure card", ("killed",)) for each in entered.killed]
    if entered.result == "won" and outing.card in cards and outing.card not in killed:
        befriended.append(outing.card)
    for name in dict.fromkeys(befriended):
        bring_person(world, replace(cards[name], count=1), 0, "friend", start, referee)
    result = _read(campaign, world, entered.result, lambda _: True)
    met = {each.card.name: each for each in result.meetings}
    met |= {name: replace(met.get(name, Meeting(cards[name], 0)), dead=1) for name in killed}
    return replace(
        result,
        meetings=tuple(met.values()),
        rescued=entered.rescued,
        vehicle=None if entered.vehicle_lost else campaign.vehicle,
    )


def _suffer(campaign: Campaign, world: World, figure: Figure, fared: Fared) -> None:
    care, referee = world.care, campaign.referee(f"fate {figure.seat}")
    figure.kills = fared.kills
    if fared.dead:
        world.depart(figure, "killed", capital(" ".join(fared.cause.split()).rstrip(".")))
        return
    care.spend(figure, fared.reloads)
    for harm in [care.wound] * fared.wounds + [care.bite] * fared.bites:
        harm(figure, referee)


def _leave_behind(world: World) -> None:
    if world.scenario.goal.kind == "reach" and any(map(world.arrived, world.party())):
        for figure in world.party():
            if not world.arrived(figure):
                world.depart(figure, "killed", "Left behind")


def _read(
    campaign: Campaign, world: World, verdict: Verdict, would_join: Callable[[Figure], bool]
) -> Result:
    outing, care = outing_of(campaign), world.care
    pairs = camp.figures_of(world, campaign.party)
    alive = [(each, figure) for each, figure in pairs if figure.id in world.figures]
    before = camp.camp(campaign, campaign.party)
    injuries = {each.seat: before.care.injuries(each) for each in before.party()}
    enlisting = _Enlisting(campaign, world)
    # A GM's ruling can put a new figure in a seat.
    known = {figure.id for _, figure in pairs}
    newcomers = [enlisting.survivor(each) for each in world.party() if each.id not in known]
    party = sorted([*camp.living(world, campaign.party), *newcomers], key=lambda each: each.seat)
    meetings = tuple(_meetings(campaign, world, verdict, enlisting, would_join))
    return Result(
        verdict=verdict if party else "lost",
        party=tuple(party),
        graves=camp.graves(world, campaign.party, outing.day, campaign.places[outing.place].name),
        meetings=meetings,
        rescued=endings.rescues(world),
        civilians_lost=len(world.state.gone("killed", "bystander")),
        vehicle=campaign.vehicle,
        kills={figure.name: world.kills_by(figure) for _, figure in pairs},
        hurt=tuple(f.name for each, f in alive if care.injuries(f) > injuries[each.seat]),
        bitten=tuple(figure.name for _, figure in alive if care.is_bitten(figure)),
        secrets=tuple(camp.secrets(world, campaign.party)),
        rounds=None,
        last_id=enlisting.last_id,
    )


def _meetings(
    campaign: Campaign,
    world: World,
    verdict: Verdict,
    enlisting: "_Enlisting",
    would_join: Callable[[Figure], bool],
) -> Iterator[Meeting]:
    strangers = [each for each in world.state.everyone() if each.side in ("friend", "hostile")]
    dead = {each.id for each in world.state.gone("killed", "friend", "hostile")}
    # The longest names come first, or "Survivor" would claim the people of "Survivor 2".
    for card in sorted(campaign.cards(), key=lambda each: -len(each.name)):
        named = re.compile(re.escape(name_on(card)) + r"( #\d+)?( \d+)?")
        people = [each for each in strangers if named.fullmatch(each.name)]
        people = [each for each in people if each.photo == card.photo]
        strangers = [each for each in strangers if each not in people]
        friends = (each for each in people if each.side == "friend" and each.id in world.figures)
        is_rescued = verdict == "won" and card.name == outing_of(campaign).card
        with_us = [each for each in friends if is_rescued or would_join(each)]
        if people:
            # Of a group, only one will leave the others.
            joined = tuple(enlisting.candidate(each, card) for each in with_us[:1])
            fallen = sum(each.id in dead for each in people)
            yield Meeting(card, fallen, len(people) - fallen, joined)


class _Enlisting:
    """Makes survivors of figures, each with an id and a name of their own."""

    def __init__(self, campaign: Campaign, world: World) -> None:
        self._campaign, self._world, self.last_id = campaign, world, campaign.last_id
        self._names = {*campaign.names_used(), *(each.name for each in world.party())}

    def survivor(self, figure: Figure) -> Survivor:
        self.last_id += 1
        character = camp.character_of(self._world, figure)
        return Survivor(self.last_id, figure.seat or 0, character, self._campaign.day)

    def candidate(self, figure: Figure, card: Entry) -> Survivor:
        figure.name, figure.following = self._unused_name() or figure.name, False
        self._names.add(figure.name)
        return replace(self.survivor(figure), card=card.name, card_photo=card.photo)

    def _unused_name(self) -> str:
        ruleset, referee = catalogue.game(self._campaign.game), self._campaign.referee("names")
        names = (ruleset.character(self._world.rules, referee).name for _ in range(_NAMES_TRIED))
        return next((name for name in names if name not in self._names), "")


def _vehicle_after(campaign: Campaign, world: World) -> Vehicle | None:
    """It is on the map only in a game on the road."""
    own = campaign.vehicle
    for vehicle in world.state.vehicles:
        if own and vehicle.name == own.name:
            return None if vehicle.wrecked else replace(own, dents=vehicle.dents)
    return own
