"""Events in plain sentences. What the party can neither see nor hear gets no report."""

from shamble.core.names import counted, listed
from shamble.core.referee import Event
from shamble.core.views import Cue, Die, Report, Tone
from shamble.engine.attacks import Attacked, Engagement
from shamble.engine.grid.narrator import GridNarrator
from shamble.engine.grid.world import Moved
from shamble.games.z3e import events
from shamble.games.z3e.attacks import INFECTION
from shamble.games.z3e.combat import earshot
from shamble.games.z3e.display import clock, prognosis
from shamble.games.z3e.phrases import CROWD_DEEDS, DEEDS, WOUNDS
from shamble.games.z3e.rolls import D6, PointsSpent, Rolled, Wound, shown_die
from shamble.games.z3e.sheets import inventory
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World


def narrate(world: World, event: Event, for_gm: bool) -> Report | None:
    return (_secret(event) if for_gm else None) or _Narrator(world, for_gm).report(event)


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


class _Narrator(GridNarrator[Figure]):
    world: World

    def report(self, event: Event) -> Report | None:
        # The commonest come first.
        match event:
            case Rolled():
                return self._rolled(event)
            case Attacked(engagement):
                return self._heard(engagement)
            case events.Struck():
                return self._struck(event)
            case Moved():
                return self.moved(event)
            case events.Did():
                return self._did(event)
            case events.Exploded(cells) if self.sight >> cells[0] & 1:
                return Report(cue=Cue("blast", [self.centres[cell] for cell in cells]))
            case PointsSpent(figure, points, outcome) if self.sees(figure):
                aim = f"to make it {outcome}" if outcome else "on a re-roll"
                cost = "a point" if points == 1 else f"{points} points"
                return self.says(f"{figure.name} spends {cost} {aim}.")
            case events.AttackLost(attacker) if self.sees(attacker):
                return self.says("An attack is lost: its target is already down.")
            case events.Finished(figure, zombie) if self.sees(zombie):
                text = f"{self.name(figure)} finishes off {self.name(zombie)}."
                return self.says(text, "good", self.cue("fall", zombie))
            case events.Turned(figure) if self.sees(figure):
                text = f"{figure.name} was infected, and dies. Then {figure.name} gets up again."
                return self.says(text, "bad", self.cue("fall", figure))
            case events.Joined(figure, fallen):
                text = f"{figure.name} stumbles on the party, and takes up {fallen.name}'s gear."
                return self.says(text, cue=self.cue("arrive", figure))
            case events.Found():
                return self._found(event)
            case events.Diagnosed():
                return self._diagnosed(event)
            case events.HoursPassed():
                return self._hours_passed(event)
        return None

    def _rolled(self, event: Rolled) -> Report | None:
        if not self.sees(event.victim or event.roller):
            return None
        return Report(die=shown_die(event.roll, event.face, event.roller))

    def _did(self, event: events.Did) -> Report | None:
        figure, deed = event.figure, event.deed
        # The state of every door is known to all, so a breach is told wherever it is.
        if not (deed == "force" or self.sees(figure)):
            return None
        if figure.side == "hostile" and deed in ("learn", "wait"):
            return None
        if figure.side == "zombie" and deed in CROWD_DEEDS:
            return Report(crowd=CROWD_DEEDS[deed])
        other = self.name(event.other) if event.other else ""
        text = DEEDS[deed].format(who=self.name(figure), other=other, thing=event.thing)
        return self.says(text)

    def _heard(self, unseen: Engagement[Figure]) -> Report | None:
        weapon = self.world.rules.weapons[unseen.weapon]
        source = unseen.target if weapon.used_up else unseen.attacker
        noise = Cue("noise", [self.centres[source.cell]])
        return Report(cue=noise) if self._hears(source, weapon.loud) else None

    def _struck(self, event: events.Struck) -> Report | None:
        attacker, target, wound = event.attacker, event.target, event.wound
        if not self.sees(target):
            return None
        if attacker.side == "zombie" and wound is Wound.MISSED:
            return Report(crowd=("misses", "miss"))
        weapon = self.world.rules.weapons[event.weapon]
        verb = f"throws the {event.weapon} at" if weapon.used_up else "shoots at"
        if weapon.reach == 1:
            verb = "swings at"
        # Only the living attack from afar.
        who = self.name(attacker) if weapon.reach == 1 or self.sees(attacker) else "Someone unseen"
        other = "themselves" if target is attacker else self.name(target)
        text = WOUNDS[wound].format(who=who, verb=verb, other=other)
        if wound <= Wound.UNHARMED:
            return self.says(text)
        tone: Tone = "bad" if target.side in ALLIES["party"] else "good"
        cue = self.cue("fall" if wound is Wound.KILLED else "hurt", target)
        return self.says(text, tone if wound >= Wound.INJURED else "plain", cue)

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

    def _hears(self, figure: Figure, loud: bool) -> bool:
        steps, carries = self.world.board.field(figure.cell), earshot(self.world.rules, loud)
        return any(steps[each.cell] <= carries for each in self.world.party())
