"""How rulings are told: in full to the GM, and to the party only as far as it can see."""

from collections import Counter as Tally
from collections.abc import Sequence
from typing import Any

from shamble.core.events import Ruled
from shamble.core.names import capital, counted, listed, with_article
from shamble.core.referee import Referee
from shamble.core.views import Counter, Cue, Report, Tone
from shamble.engine.state import F
from shamble.engine.world import World


def authority(world: World[F, Any]) -> str:
    """Whose rulings they are, to start a sentence. At a real table, any player makes them."""
    return "The table" if world.scenario.companion else "The GM"


def name(world: World[F, Any], figure: F) -> str:
    return figure.name or with_article(world.display.counter(figure).name.lower())


def subject(world: World[F, Any], figure: F) -> str:
    """Its name at the start of a sentence. A name that was typed stays as it was."""
    return figure.name or capital(name(world, figure))


def names(world: World[F, Any], figures: Sequence[F]) -> str:
    """Those with no name of their own are counted, as in "6 zombies and Zoë"."""
    strangers = Tally(name(world, each) for each in figures if not each.name)
    crowds = [
        one if count == 1 else counted(count, one.partition(" ")[2])
        for one, count in strangers.items()
    ]
    return listed([*crowds, *(each.name for each in figures if each.name)])


def tell(
    referee: Referee, text: str, seen: bool = True, tone: Tone = "news", cue: Cue | None = None
) -> None:
    report = Report(text, tone, cue=cue)
    referee.tell(Ruled(report, report if seen else None))


def tell_apart(referee: Referee, gm: str, party: str) -> None:
    """With no words for the party, it hears nothing."""
    referee.tell(Ruled(Report(gm, "news"), Report(party, "news") if party else None))


def arrival(counter: Counter) -> Cue:
    return Cue("arrive", [counter.at], counter)


def appearing(world: World[F, Any], figures: Sequence[F]) -> str:
    """What the party makes of newcomers of one kind."""
    seen = [each for each in figures if world.seen(each)]
    if len(seen) > 1:
        return f"A band of {len(seen)} appears."
    return f"{subject(world, seen[0])} appears." if seen else ""
