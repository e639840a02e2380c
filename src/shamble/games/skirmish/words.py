"""Events in plain sentences, fit for a nine-year-old."""

from collections.abc import Sequence
from types import MappingProxyType

from shamble.games.skirmish import events
from shamble.games.skirmish.attacks import Result, Rolled, or_less
from shamble.games.skirmish.noise import spawn_on
from shamble.games.skirmish.rules import D10
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Tone
from shamble.kit.engine import ENEMIES, Event, Narrator
from shamble.kit.showing import Cue, Die, Point, Report, compass_point, counted

_SHOTS = {
    Result.MISS: "{who} fires at {other}, and misses.",
    Result.HIT: "{who} hits {other}, but it stays up.",
    Result.KILL: "{who} hits {other}, and down it goes!",
    Result.HEADSHOT: "Headshot! {who} drops {other} at once.",
}
_FIREFIGHT = {
    Result.MISS: "{who} fires at {other}, and misses.",
    Result.HIT: "{who} hits {other}, who stays up.",
    Result.KILL: "{who} hits {other}, who is out of the game!",
    Result.HEADSHOT: "What a shot! {who} puts {other} out of the game.",
}
_STRIKES = {
    Result.MISS: "{who} swings at {other}, and misses.",
    Result.HIT: "{who} hits {other}, and shoves it away.",
    Result.KILL: "{who} knocks {other} down for good!",
}
_GRABS = {
    Result.HIT: "{who} grabs {other}, but can't get a bite.",
    Result.KILL: "{who} bites! {other} is out of the game.",
}
_SPITS = {
    Result.HIT: "{who} hits {other} from afar, and does no harm.",
    Result.KILL: "{who} strikes from afar! {other} is out of the game.",
}


class SkirmishNarrator(Narrator[World, Figure]):
    gaits = MappingProxyType(
        {
            "move": "{who} moves {length}.",
            "sprint": "{who} sprints {length}.",
            "charge": "{who} charges a zombie.",
            "climb": "{who} climbs over.",
        }
    )
    crowds = MappingProxyType(
        {
            "move": ("shuffles closer", "shuffle closer"),
            "climb": ("climbs over", "climb over"),
            "pushed": ("is pushed back", "are pushed back"),
        }
    )

    def tell(self, event: Event) -> Report | None:
        match event:
            case Rolled(attack, purpose, face):
                return Report(die=attack.die(purpose, face))
            case events.Struck() if self.sees(event.engagement.target):
                return self._struck(event)
            case events.Listened() if self.sees(event.soldier):
                return _listened(self.world, event)
            case events.Searched():
                return _searched(self.world, event)
            case events.HordeBegan():
                text = "Horde mode! Zombies come more often, but searches are luckier."
                return Report(text, "news")
        return None

    def _struck(self, event: events.Struck) -> Report:
        attacker, target, result = event.engagement.attacker, event.engagement.target, event.result
        shot = event.engagement.manner == "shot"
        if attacker.living:
            words = _FIREFIGHT if target.living else _SHOTS if shot else _STRIKES
            text = words[result].format(who=self.name(attacker), other=self.name(target))
        elif result is Result.MISS:
            return Report(crowd=("grabs at thin air", "grab at thin air"))
        else:
            words = _SPITS if shot else _GRABS
            text = words[result].format(who=self.name(attacker), other=target.name)
        if result is Result.MISS:
            return self.says(text)
        if result is Result.HIT:
            return self.says(text, cue=self.cue("hurt", target))
        tone: Tone = "good" if target.side in ENEMIES["party"] else "bad"
        return self.says(text, tone, self.cue("fall", target))


def _listened(world: World, event: events.Listened) -> Report:
    soldier, arrivals, limit = event.soldier, event.arrivals, spawn_on(world)
    result = counted(len(arrivals), "zombie") if arrivals else "none come"
    need = f"safe over {limit}"
    die = Die(D10, event.face, "noise", _brings(limit), result, True, not arrivals, need)
    din = "gunfire" if soldier.shots else "racket"
    if not arrivals:
        return Report(f"{soldier.name}'s {din} brings no new zombies.", die=die)
    text = f"{soldier.name}'s {din} is loud! It brings {_newcomers(world, soldier.at, arrivals)}."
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
    text += f" The clatter brings {_newcomers(world, soldier.at, arrivals)}."
    return Report(text, "good" if event.found else "bad", die, Cue("noise", [soldier.at]))


def _brings(limit: int) -> str:
    return f"A roll of {or_less(limit)} brings that many zombies" if limit else "No zombies come"


def _newcomers(world: World, listener: Point, arrivals: Sequence[Figure]) -> str:
    if not world.has_map:
        return counted(len(arrivals), "more zombie")
    way = compass_point(listener, arrivals[0].at)
    return f"{counted(len(arrivals), 'more zombie')}, from the {way}"
