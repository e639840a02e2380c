"""Campaigns that are put in a position by typed results, so that no game need be played."""

from msgspec.structs import replace

from shamble import campaigns
from shamble.campaigns import Entered, Fared


def offered(campaign, kind=None):
    return [each for each in campaigns.view(campaign).choices if kind in (None, each.kind)]


def choose(campaign, kind):
    """The quickest choice of that kind."""
    choice = min(offered(campaign, kind), key=lambda each: each.days)
    return campaigns.choose(campaign, offered(campaign).index(choice))


def play(campaign, kind, result="won", fates=None, **entered):
    """`fates` has the keys of a `Fared` for each survivor's id."""
    fates = {survivor: Fared(**keys) for survivor, keys in (fates or {}).items()}
    return campaigns.enter(choose(campaign, kind), Entered(result, fates, **entered))


def offering(game, kind, **arguments):
    """The first campaign, by its seed, that opens with a choice of that kind."""
    started = (campaigns.start(game, seed, **arguments) for seed in range(50))
    return next(each for each in started if offered(each, kind))


def fed(campaign):
    return replace(campaign, supplies=1000)


def conditions(campaign):
    return [each.condition for each in campaigns.view(campaign).party]


def prose(campaign):
    return " ".join(line for entry in campaigns.view(campaign).journal for line in entry.lines)
