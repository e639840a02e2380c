"""The game's stock wording."""

from shamble.games.z3e.rolls import Wound

WOUNDS = {
    Wound.MISSED: "{who} {verb} {other}, and misses.",
    Wound.UNHARMED: "{who} hits {other}, to no effect.",
    Wound.ALIGHT: "{who} sets {other} alight.",
    Wound.STAGGERED: "{who} staggers {other}.",
    Wound.INJURED: "{who} injures {other}.",
    Wound.KILLED: "{who} kills {other}!",
}


def multiple(name: str, count: int) -> str:
    return f"{name} \N{MULTIPLICATION SIGN}{count}" if count > 1 else name
