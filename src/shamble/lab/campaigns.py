"""Whole campaigns played by bots, and what they add up to."""

from collections import Counter
from collections.abc import Mapping
from time import perf_counter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import Campaign, Newcomer
from shamble.campaigns.bot import take_turn
from shamble.campaigns.camp import World
from shamble.campaigns.rules import Rules, amended
from shamble.core import catalogue
from shamble.core.conform import conform, table
from shamble.core.goals import Result
from shamble.core.limits import MOST_GAMES
from shamble.core.names import plain
from shamble.core.options import amend
from shamble.core.saves import loaded
from shamble.core.scenario import Scenario
from shamble.encounters.collection import Collection
from shamble.encounters.rules import Rules as DeckRules
from shamble.lab.bench import Bench
from shamble.lab.bots import player_for
from shamble.lab.runs import NothingPlayedError
from shamble.lab.trials import play_out

_DAYS_IN_A_STRETCH = 10
_PARTS = {"campaign": "rules", "deck": "deck_rules", "game": "house_rules"}


class Setup(Struct, frozen=True):
    """What each campaign of a run starts from. Its three sets of rules are changes."""

    game: str
    players: int | None = None
    house_rules: Mapping[str, Any] = {}
    rules: Mapping[str, Any] = {}
    deck_rules: Mapping[str, Any] = {}
    collection: Collection = ()

    def changed(self, changes: Mapping[str, Any]) -> "Setup":
        """A key is the campaign's if it has one of that name, and otherwise the game's.

        `campaign.`, `deck.` or `game.` before a key says whose it is.
        """
        setup, own = self, set(map(plain, Rules.__struct_fields__))
        for key, value in changes.items():
            head, _, rest = key.partition(".")
            if part := _PARTS.get(plain(head)):
                some = {rest: value} if rest else table(value, (key,))
            else:
                part, some = "rules" if plain(head) in own else "house_rules", {key: value}
            setup = replace(setup, **{part: {**getattr(setup, part), **some}})
        setup.campaign_rules()
        amend(DeckRules(), setup.deck_rules)
        amend(
            catalogue.game(self.game).info.rules(), setup.house_rules, also=Rules.__struct_fields__
        )
        return setup

    def campaign_rules(self) -> Rules:
        return amended(self.game, self.rules)

    def start(self, seed: int) -> Campaign:
        party = None if self.players is None else [Newcomer()] * self.players
        return campaigns.start(
            self.game, seed, party, self.house_rules, self.rules, self.collection, self.deck_rules
        )


class Played(Struct, frozen=True):
    """One outing."""

    day: int
    foes: int
    deaths: int
    won: bool


class Outcome(Struct, frozen=True):
    result: Result
    reason: str
    day: int
    outings: list[Played]


class Stretch(Struct):
    """The outings of some days, with the foes and the deaths of an average one."""

    first_day: int
    last_day: int
    outings: int
    foes: float
    deaths: float
    won: float


class CampaignSim(Struct):
    game: str
    runs: int
    wins: int
    unfinished: int
    """Campaigns in which a game was called off."""
    alive: list[float]
    """From day 1, the share of parties that are still going, or safe, as each day ends."""
    outings: float
    """In an average campaign that was won or, if none was, in any."""
    danger: list[Stretch]
    seed: int
    seconds: float


def played_by_bots(campaign: Campaign, begun: World | None = None) -> World:
    """The outing's game, at its end. One that has `begun` is played on, in place."""
    world, ruleset = begun or campaigns.stage(campaign), catalogue.game(campaign.game)
    player, seed = player_for(campaign.game, None), f"{campaign.seed} {campaign.turn}"
    play_out(ruleset, world, player, seed, campaign.referee("playing"))
    return world


def concluded_by_bots(campaign: Campaign, begun: tuple[Scenario[Any], bytes] | None) -> Campaign:
    """The campaign after its outing. `begun` is a scenario and a saved state to play on from."""
    world = loaded(catalogue.game(campaign.game), *begun) if begun else None
    return campaigns.conclude(campaign, played_by_bots(campaign, world))


def play_campaign(campaign: Campaign) -> tuple[Campaign, Outcome]:
    outings: list[Played] = []
    while not campaign.over:
        if (outing := campaign.outing) is None:
            campaign = take_turn(campaign)
            continue
        world, dead = played_by_bots(campaign), len(campaign.dead)
        assert world.state.over
        if (over := world.state.over).result == "unfinished":
            return campaign, Outcome(over.result, over.reason, campaign.day, outings)
        campaign = campaigns.conclude(campaign, world)
        deaths = len(campaign.dead) - dead
        outings.append(Played(outing.day, outing.foes, deaths, over.result == "won"))
    return campaign, Outcome(campaign.over.result, campaign.over.reason, campaign.day, outings)


def seed_of(seed: int, number: int) -> int:
    return seed * MOST_GAMES + number


def sim(setup: Setup, runs: int, seed: int, bench: Bench | None = None) -> CampaignSim:
    runs = conform(runs, Annotated[int, Meta(ge=1, le=MOST_GAMES)], ("runs",))
    first, bench, began = setup.start(seed_of(seed, 0)), bench or Bench(workers=1), perf_counter()
    bench.expect(runs)
    outcomes = list(bench.each(_play, ((setup, seed_of(seed, n)) for n in range(runs))))
    if not outcomes:
        raise NothingPlayedError(f"No campaign was finished. {bench.stopped}")
    results, days = Counter(each.result for each in outcomes), range(1, first.rules.last_day + 1)
    endings = [each.day for each in outcomes if each.result != "won"]
    whole = [each for each in outcomes if each.result == "won"] or outcomes
    return CampaignSim(
        game=first.game,
        runs=len(outcomes),
        wins=results["won"],
        unfinished=results["unfinished"],
        alive=[
            (len(outcomes) - sum(end <= day for end in endings)) / len(outcomes) for day in days
        ],
        outings=sum(len(each.outings) for each in whole) / len(whole),
        danger=_stretches([outing for each in outcomes for outing in each.outings], days),
        seed=seed,
        seconds=round(perf_counter() - began, 2),
    )


def _play(task: tuple[Setup, int]) -> Outcome:
    setup, seed = task
    return play_campaign(setup.start(seed))[1]


def _stretches(outings: list[Played], days: range) -> list[Stretch]:
    """They match the deck's stages, but that an odd day at the end goes with the last."""
    firsts = days[:-1:_DAYS_IN_A_STRETCH]
    stretches = []
    for first, last in zip(firsts, [*(each - 1 for each in firsts[1:]), days[-1]], strict=True):
        if some := [each for each in outings if first <= each.day <= last]:
            sums = (sum(getattr(each, key) for each in some) for key in ("foes", "deaths", "won"))
            stretches.append(
                Stretch(first, last, len(some), *(round(s / len(some), 3) for s in sums))
            )
    return stretches
