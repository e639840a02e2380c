"""This game's own events, in plain sentences."""

from msgspec.structs import replace

from shamble.core.names import capital, counted
from shamble.core.referee import Event
from shamble.core.views import Cue, Die, Landing, Report, Tone
from shamble.engine.attacks import working
from shamble.engine.narrator import Narrator
from shamble.engine.others import ENEMIES
from shamble.games.western import events
from shamble.games.western.bodies import by_points, locate
from shamble.games.western.phrases import aftermath, attack, landings, loose_die
from shamble.games.western.rules import D6
from shamble.games.western.state import Figure
from shamble.games.western.world import World


class WesternNarrator(Narrator[World, Figure]):
    def __init__(self, world: World, for_gm: bool) -> None:
        super().__init__(world, for_gm)
        self.rules = world.rules

    def tell(self, event: Event) -> Report | None:
        match event:
            case events.BlewThrough(victim, beyond) if self.sees(victim, beyond):
                return Report(cue=Cue("shot", [self.at(victim), self.at(beyond)]))
            case events.Landed() if self.sees(event.engagement.target):
                return Report(die=self._die(event))
            case events.Struck() if self.sees(event.target):
                return self._struck(event)
            case events.Threw(figure, cell) if self.sees(figure):
                arc = Cue("throw", [self.at(figure), self.world.point(cell)])
                return Report(f"{figure.name} lights a stick of dynamite, and throws it.", cue=arc)
            case events.Exploded(cells):
                return Report(cue=Cue("blast", list(map(self.world.point, cells))))
            case events.Battered():
                return self._battered(event)
            case events.Moaned() if self.sees(event.figure):
                return Report(die=self._moan(event))
            case events.RaceEnded() if self.sees(event.figure):
                return self._race_ended(event)
        return None

    def _die(self, event: events.Landed) -> Die:
        attacker, target = event.engagement.attacker, event.engagement.target
        headshots = target.as_victim(self.rules).headshots
        die = loose_die(self.rules, capital(event.blow), event.sides, event.face, headshots)
        location = locate(self.rules, event.face, headshots)
        landing = Landing(target.id, "person" if target.living else "zombie", location)
        if by_points(self.rules, target.living):
            points = counted(event.face, "point")
            die = replace(die, working="The face comes off the hit points", result=points)
        # The rules that added dice would tell of an attacker who is out of sight.
        if (changes := event.engagement.house.damage) and event.blow != "blow-through":
            named = f"{die.working}. Dice: {working(changes, based=False)}"
            die = replace(die, working=named) if self.sees(attacker) else die
        ours = attacker.side in ("party", "friend")
        good = die.good and target.side in ENEMIES[attacker.side]
        return replace(die, ours=ours, good=good, landing=landing)

    def _moan(self, event: events.Moaned) -> Die:
        working, result = "URGH if it matches an earlier one", "URGH" if event.matches else "moan"
        sides = self.rules.gm_sides
        return Die(sides, event.face, "The GM's die", working, result, False, event.matches)

    def _struck(self, event: events.Struck) -> Report:
        target = event.target
        where = landings(self.rules, event.faces, event.before)
        blow = attack(event.blow, self.name(event.attacker), self.name(target), where)
        text = f"{blow} {aftermath(self.rules, target, event.before)}".rstrip()
        tone: Tone = (
            "bad"
            if target.side not in ENEMIES["party"]
            else "good"
            if target.body.dead
            else "plain"
        )
        return self.says(text, tone, self.cue("fall" if target.body.dead else "hurt", target))

    def _battered(self, event: events.Battered) -> Report:
        need, result = f"{self.rules.door_breaks_on} or more", "breaks" if event.broke else "holds"
        return Report(
            die=Die(D6, event.face, "Door", f"Breaks on {need}", result, False, event.broke, need)
        )

    def _race_ended(self, event: events.RaceEnded) -> Report:
        name, bullets = event.figure.name, counted(event.bullets, "bullet")
        if event.seated < event.bullets:
            loaded = f"{event.seated} of {bullets}" if event.seated else "no bullets"
            text = f"URGH! {name} gets {loaded} in, and the nearest zombies take a turn."
            return Report(text, "bad")
        prize = ", and has a free shot" if event.figure.free_shot else ""
        return Report(f"LOADED! {name} gets {bullets} in{prize}.", "good")
