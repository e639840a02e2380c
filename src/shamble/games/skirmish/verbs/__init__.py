"""What a soldier can do. Each verb turns an action into a plan, and changes nothing."""

from shamble.games.skirmish.verbs import deeds, fight, moves
from shamble.kit.engine import Verb

VERBS: dict[str, Verb] = {
    "fire": fight.fire,
    "strike": fight.strike,
    "move": moves.move,
    "charge": moves.charge,
    "climb": moves.climb,
    "search": deeds.search,
    "door": deeds.door,
    "wait": deeds.wait,
}
