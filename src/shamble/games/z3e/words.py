"""This game's own events, in plain sentences."""

from msgspec.structs import replace

from shamble.games.z3e import events
from shamble.games.z3e.combat import party_hears
from shamble.games.z3e.display import clock, prognosis
from shamble.games.z3e.infection import INFECTION
from shamble.games.z3e.rolls import (
    ALIGHT,
    D6,
    INJURED,
    KILLED,
    MISSED,
    STAGGERED,
    UNHARMED,
    PointsSpent,
    Rolled,
    shown_die,
)
from shamble.games.z3e.sheets import inventory
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Tone
from shamble.kit.attacks import Engagement
from shamble.kit.engine import Event, Narrator
from shamble.kit.showing import Cue, Die, Report, counted, listed

_WOUNDS = {
    MISSED: "{who} {verb} {other}, and misses.",
    UNHARMED: "{who} hits {other}, to no effect.",
    ALIGHT: "{who} sets {other} alight.",
    STAGGERED: "{who} staggers {other}.",
    INJURED: "{who} injures {other}.",
    KILLED: "{who} kills {other}!",
}


def _secret(event: Event) -> Report | None:
    """What only the GM hears."""
    match event:
        case events.SecretRolled(face, infect_on):
            bad = face == infect_on
            working, result = f"Secret. Infects on a {infect_on}", "infects" if bad else "clean"
            return Report(die=Die(D6, face, INFECTION, working, result, ours=False, good=bad))
        case events.Bitten(figure, hours):
            return Report(f"Secret: {figure.name} is {prognosis(hours)}.", "news")
        case events.Diagnosed(examiner, patient, infected):
            news = f"{patient.name} is {'infected' if infected else 'not infected'}"
            return Report(f"Secret: {examiner.name} finds that {news}.", "news")
    return None


class Z3eNarrator(Narrator[World, Figure]):
    def tell(self, event: Event) -> Report | None:
        if self.for_gm and (secret := _secret(event)):
            return secret
        match event:
            case Rolled() if self.sees(event.victim or event.roller):
                return self._rolled(event)
            case events.Struck() if self.sees(event.target):
                return self._struck(event)
            case events.Exploded(cells) if self.for_gm or not self.world.hides(cells[0]):
                return Report(cue=Cue("blast", list(map(self.world.point, cells))))
            case PointsSpent(figure, points, outcome) if self.sees(figure):
                aim = f"to make it {outcome}" if outcome else "on a re-roll"
                cost = "a point" if points == 1 else f"{points} points"
                return self.says(f"{figure.name} spends {cost} {aim}.")
            case events.Found():
                return self._found(event)
            case events.Diagnosed():
                return self._diagnosed(event)
            case events.HoursPassed():
                return self._hours_passed(event)
        return None

    def heard(self, unseen: Engagement[Figure]) -> Report | None:
        world, weapon = self.world, self.world.rules.weapons[unseen.weapon]
        source = unseen.target if weapon.used_up else unseen.attacker
        heard = party_hears(world, source.cell, weapon.loud)
        return Report(cue=self.noise(source)) if heard and not unseen.house.silent else None

    def _rolled(self, event: Rolled) -> Report:
        die = shown_die(event.roll, event.face, event.roller)
        if not (self.world.book.plain or self.sees(event.roller)):
            # The sums would name the statuses and rules of a figure that the party can't see.
            die = replace(die, working=die.working.partition(":")[0])
        return Report(die=die)

    def _struck(self, event: events.Struck) -> Report:
        attacker, target, wound = event.attacker, event.target, event.wound
        if attacker.side == "zombie" and wound is MISSED:
            return Report(crowd=("misses", "miss"))
        weapon = self.world.rules.weapons[event.weapon]
        verb = f"throws the {event.weapon} at" if weapon.used_up else "shoots at"
        if weapon.reach == 1:
            verb = "swings at"
        who = self.name(attacker) if weapon.reach == 1 or self.sees(attacker) else "Someone unseen"
        other = "themselves" if target is attacker else self.name(target)
        text = _WOUNDS[wound].format(who=who, verb=verb, other=other)
        if wound <= UNHARMED:
            return self.says(text)
        tone: Tone = "bad" if target.side in ALLIES["party"] else "good"
        cue = self.cue("fall" if wound is KILLED else "hurt", target)
        return self.says(text, tone if wound >= INJURED else "plain", cue)

    def _found(self, event: events.Found) -> Report | None:
        figure, cache = event.figure, event.cache
        if figure.side not in ALLIES["party"] or not self.sees(figure):
            return None
        things = listed(inventory(cache.gear) or ["nothing"])
        return self.says(f"{figure.name} searches {cache.name}, and finds: {things}.", "good")

    def _diagnosed(self, event: events.Diagnosed) -> Report | None:
        examiner, patient = event.examiner, event.patient
        if examiner.side != "party":
            return None
        who = "You are" if patient is examiner else f"{patient.name} is"
        news = "infected. Tell the others what you like." if event.infected else "not infected."
        return Report(f"{who} {news}", only_for=examiner.id, cover=f"For {examiner.name} only")

    def _hours_passed(self, event: events.HoursPassed) -> Report:
        hours = counted(event.hours, "hour passes", "hours pass")
        day = "It is a new day, and wounds can be treated again." if event.new_day else ""
        sentences = event.text, f"{hours}: {clock(self.world.state.hour)}.", day
        return Report(" ".join(filter(None, sentences)), "news")
