"""Who killed whom with what, for the lab. No rule reads it, and it isn't saved."""

from msgspec import Struct

from shamble.core.names import with_article
from shamble.engine.others import ENEMIES
from shamble.engine.state import Figure

FRIENDS, OTHER_MEANS = "the party's friends", "other means"


class Toll(Struct):
    wielded: set[str] = set()
    """The weapons that anyone has attacked with."""
    kinds: set[str] = set()
    """Those of the figures that have been killed."""
    kills: dict[str, int] = {}
    """The foes that have fallen, by the party's weapon or whatever else did it."""
    killers: dict[int, str] = {}
    """For each of the party who was killed, by id, what did it."""

    def note_kill(self, attacker: Figure, target: Figure, weapon: str, cause: str = "") -> None:
        """`cause` names what did the harm, such as a status, if no attack did."""
        self.kinds.add(target.kind)
        if target.side == "party":
            self.killers[target.id] = cause or _killer(attacker, weapon)
        elif target.side in ENEMIES["party"]:
            if attacker is target or attacker.side == "party":
                means = cause or weapon or OTHER_MEANS
            elif attacker.side in ENEMIES["party"]:
                return
            else:
                means = FRIENDS
            self.kills[means] = self.kills.get(means, 0) + 1


def _killer(attacker: Figure, weapon: str) -> str:
    """By its kind and never its name, so that a run has only a few. Empty if nobody is to blame."""
    if attacker.side == "zombie":
        return with_article(attacker.kind or "zombie")
    if attacker.side == "hostile":
        return f"a hostile's {weapon or 'attack'}"
    return f"their own side's {weapon}" if weapon else ""
