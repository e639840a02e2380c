"""The game's stock wording."""

from shamble.games.z3e.events import Deed
from shamble.games.z3e.rolls import Wound

DEEDS: dict[Deed, str] = {
    "bar": "{who} bars the door.",
    "burn out": "{who} beats out the flames.",
    "draw": "{who} gets out the {thing}.",
    "examine": "{who} checks for bites.",
    "fail to force": "{who} shoves at the door, and it holds.",
    "fail to search": "{who} gets nowhere with {thing}.",
    "force": "{who} breaks the door open.",
    "give": "{who} hands {other} the {thing}.",
    "give dose": "{who} gives {other} the {thing}.",
    "heal": "{who} treats {other}, and heals {thing}.",
    "help up": "{who} helps {other} up.",
    "learn": "{who} {thing}.",
    "lose nerve": "{who} freezes in horror.",
    "lose turn": "{who} is {thing}, and loses a turn.",
    "pick lock": "{who} picks the lock, and opens the door.",
    "put out": "{who} beats out the flames on {other}.",
    "ready": "{who} gets ready.",
    "reload": "{who} reloads the {thing}.",
    "take dose": "{who} takes the {thing}.",
    "wait": "{who} waits.",
    "work": "{who} is {thing}.",
}
CROWD_DEEDS: dict[Deed, tuple[str, str]] = {
    "lose turn": ("reels", "reel"),
    "ready": ("gets ready", "get ready"),
}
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
