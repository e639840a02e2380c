"""Events in plain sentences, fit for a nine-year-old."""

from collections.abc import Sequence
from math import atan2, tau

from shamble.board.geometry import Point
from shamble.board.tabletop.measures import inches, length_of
from shamble.core.names import counted
from shamble.core.referee import Event
from shamble.core.views import Cue, Die, Report, Tone
from shamble.engine.others import ENEMIES
from shamble.games.skirmish import events
from shamble.games.skirmish.arrivals import spawn_on
from shamble.games.skirmish.attacks import Result, Rolled, or_less
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World

_COMPASS = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)
_SHOTS = {
    Result.MISS: "{who} fires at a zombie, and misses.",
    Result.HIT: "{who} hits a zombie, but it stays up.",
    Result.KILL: "{who} hits a zombie, and down it goes!",
    Result.HEADSHOT: "Headshot! {who} drops a zombie at once.",
}
_FIREFIGHT = {
    Result.MISS: "{who} fires at {other}, and misses.",
    Result.HIT: "{who} hits {other}, who stays up.",
    Result.KILL: "{who} hits {other}, who is out of the game!",
    Result.HEADSHOT: "What a shot! {who} puts {other} out of the game.",
}
_STRIKES = {
    Result.MISS: "{who} swings at a zombie, and misses.",
    Result.HIT: "{who} hits a zombie, and shoves it away.",
    Result.KILL: "{who} knocks a zombie down for good!",
}
_GRABS = {
    Result.HIT: "A zombie grabs {who}, but can't get a bite.",
    Result.KILL: "A zombie bites! {who} is out of the game.",
}
_DEEDS: dict[events.Deed, tuple[str, Tone]] = {
    "wait": ("{who} waits.", "plain"),
    "drop": ("The {prize} falls to the ground. Touch it to pick it up.", "news"),
    "join": ("{who} runs up to join the squad.", "news"),
}
_GAITS: dict[events.Gait, str] = {
    "move": "{who} moves {length}.",
    "sprint": "{who} sprints {length}.",
    "charge": "{who} charges a zombie.",
    "climb": "{who} climbs over.",
}
_CROWDS: dict[events.Gait, tuple[str, str]] = {
    "move": ("shuffles closer", "shuffle closer"),
    "climb": ("climbs over", "climb over"),
    "pushed": ("is pushed back", "are pushed back"),
}


def narrate(world: World, event: Event, for_gm: bool) -> Report | None:
    match event:
        case events.Moved(figure, way, gait):
            cue = Cue("walk", list(way), world.display.counter(figure))
            if figure.side == "zombie":
                return Report(cue=cue, crowd=_CROWDS[gait])
            return Report(
                _GAITS[gait].format(who=figure.name, length=inches(length_of(way))), cue=cue
            )
        case events.Did():
            return _did(world, event)
        case Rolled(attack, purpose, face):
            return Report(die=attack.die(purpose, face))
        case events.Struck():
            return _struck(world, event)
        case events.Listened():
            return _listened(world, event)
        case events.Searched():
            return _searched(world, event)
        case events.Arrived(figure, origin):
            return Report(cue=Cue("arrive", [origin, figure.at], world.display.counter(figure)))
        case events.HordeBegan():
            return Report("Horde mode! Zombies come more often, but searches are luckier.", "news")
    return None


def _did(world: World, event: events.Did) -> Report:
    figure, deed = event.figure, event.deed
    text, tone = _DEEDS[deed]
    told = Report(text.format(who=figure.name, prize=world.scenario.goal.prize), tone)
    if deed == "join":
        told.cue = Cue("arrive", [figure.at], world.display.counter(figure))
    return told


def _struck(world: World, event: events.Struck) -> Report:
    attacker, target, outcome = event.engagement.attacker, event.engagement.target, event.result
    shot = event.engagement.manner == "shot"
    if attacker.living and target.living:
        text = _FIREFIGHT[outcome].format(who=attacker.name, other=target.name)
    elif attacker.living:
        text = (_SHOTS if shot else _STRIKES)[outcome].format(who=attacker.name)
    elif outcome is Result.MISS:
        return Report(crowd=("grabs at thin air", "grab at thin air"))
    else:
        text = _GRABS[outcome].format(who=target.name)
    if outcome is Result.MISS:
        return Report(text)
    if outcome is Result.HIT:
        if shot and world.rules.suppression:
            text += f" {target.name or 'It'} is pinned, and will move half as far."
        return Report(text, cue=Cue("hurt", [target.at], world.display.counter(target)))
    cue = Cue("fall", [target.at], world.display.counter(target))
    return Report(text, "good" if target.side in ENEMIES["party"] else "bad", cue=cue)


def _listened(world: World, event: events.Listened) -> Report:
    soldier, arrivals, limit = event.soldier, event.arrivals, spawn_on(world)
    result = counted(len(arrivals), "zombie") if arrivals else "none come"
    die = Die(D10, event.face, "noise", _brings(limit), result, True, not arrivals, f"over {limit}")
    if not arrivals:
        return Report(f"{soldier.name}'s gunfire brings no new zombies.", die=die)
    text = f"{soldier.name}'s gunfire is loud! It brings {_newcomers(soldier.at, arrivals)}."
    return Report(text, "bad", die, Cue("noise", [soldier.at]))


def _searched(world: World, event: events.Searched) -> Report:
    soldier, arrivals, need = event.soldier, event.arrivals, event.need
    prize = f"the {world.scenario.goal.prize}"
    wanted = "any number" if need == 1 else "10" if need == D10 else f"{need} or more"
    working = f"Finds {prize} on {wanted}. {_brings(spawn_on(world))}"
    result = "found" if event.found else counted(len(arrivals), "zombie") if arrivals else "nothing"
    die = Die(D10, event.face, "search", working, result, True, event.found, wanted)
    finds = f"and finds {prize}! Now carry it home." if event.found else "but finds nothing."
    text = f"{soldier.name} searches the {event.place}, {finds}"
    if not arrivals:
        return Report(text, "good" if event.found else "plain", die)
    text += f" The clatter brings {_newcomers(soldier.at, arrivals)}."
    return Report(text, "good" if event.found else "bad", die, Cue("noise", [soldier.at]))


def _brings(limit: int) -> str:
    return f"A roll of {or_less(limit)} brings that many zombies" if limit else "No zombies come"


def _newcomers(listener: Point, arrivals: Sequence[Figure]) -> str:
    x, y = arrivals[0].at
    eighth = round(atan2(y - listener[1], x - listener[0]) / tau * len(_COMPASS))
    return f"{counted(len(arrivals), 'more zombie')}, from the {_COMPASS[eighth % len(_COMPASS)]}"
