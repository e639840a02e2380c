"""How rulings are told: in full to the GM, and to the party only as far as it can see."""

from collections.abc import Sequence
from typing import Any

from shamble.core.events import Ruled
from shamble.core.referee import Referee
from shamble.core.views import Cue, Report, Tone
from shamble.engine.events import tell_if_seen
from shamble.engine.naming import subject
from shamble.engine.state import F
from shamble.engine.world import World


def authority(world: World[F, Any]) -> str:
    """Whose rulings they are, to start a sentence. At a real table, any player makes them."""
    return "The table" if world.scenario.companion else "The GM"


def tell(
    referee: Referee, text: str, seen: bool = True, tone: Tone = "news", cue: Cue | None = None
) -> None:
    tell_if_seen(referee, Report(text, tone, cue=cue), seen)


def tell_apart(referee: Referee, gm: str, party: str) -> None:
    """With no words for the party, it hears nothing."""
    referee.tell(Ruled(Report(gm, "news"), Report(party, "news") if party else None))


def appearing(world: World[F, Any], figures: Sequence[F]) -> str:
    """What the party makes of newcomers of one kind."""
    seen = [each for each in figures if world.seen(each)]
    if len(seen) > 1:
        return f"A band of {len(seen)} appears."
    return f"{subject(seen[0])} appears." if seen else ""
