"""Events in words, each with its working."""

from collections import Counter
from collections.abc import Iterator, Sequence
from types import MappingProxyType

from shamble.games.czft import events
from shamble.games.czft.attacks import Wound, result_of
from shamble.games.czft.dice import D12, D100, Dice, dice
from shamble.games.czft.display import body_of, calling
from shamble.games.czft.state import ATTRIBUTES, Figure
from shamble.games.czft.tables import spelt
from shamble.games.czft.terrain import taped
from shamble.games.czft.wording import changes, summed, titled
from shamble.games.czft.world import World
from shamble.games.czft.wound_dice import wound_dice
from shamble.kit import Modifier, Tone
from shamble.kit.attacks import Engagement, total
from shamble.kit.engine import Event, Narrator
from shamble.kit.showing import Cue, Die, Report, counted, listed

_ATTACKS = {
    "single": "{who} fires at {whom}",
    "burst": "{who} fires a burst at {whom}",
    "auto": "{who} fires {rounds} on full auto at {whom}",
    "blow": "{who} strikes at {whom}",
    "afar": "{who} attacks {whom} from a distance",
    "bite": "{who} snaps at {whom}",
}
_RESULTS = {"miss": "and misses", "hit": "and hits", "critical": "for a critical hit"}
_CHECKS = {
    "observation": ("{who} spots an enemy.", ""),
    "stealth": ("{who} moves without a sound.", "{who} fails to keep quiet."),
    "grapple": ("", ""),
    "first aid": ("", "{who} tries first aid, and fails."),
    "medical": ("", "{who} tries to treat the wound, and fails."),
}
_NAMED_IN_ORDER = 12
_WOUNDS_LISTED = 4


class CzftNarrator(Narrator[World, Figure]):
    gaits = MappingProxyType(
        {
            "crawled": "{who} crawls {length}.",
            "walked": "{who} walks {length}.",
            "ran": "{who} runs {length}.",
            "climb": "{who} climbs over.",
            "onward": "",
        }
    )
    crowds = MappingProxyType({"move": ("lurches on", "lurch on")})

    def length(self, points: int) -> str:
        return taped(points)

    def tell(self, event: Event) -> Report | None:
        world = self.world
        match event:
            case events.Ordered():
                return self._order()
            case events.Rolled(Engagement() as met) if not self.sees(met.attacker, met.target):
                return self.heard(met)
            case events.Rolled(attempt) if self.sees(attempt.attacker):
                return _attacked(world, event)
            case events.Retried(attempt) if self.sees(attempt.attacker):
                # The miss itself is told only if the target is in sight too.
                if not isinstance(attempt, Engagement) or self.sees(attempt.target):
                    return Report(f"{attempt.house.reroll}: {attempt.attacker.name} tries again.")
            case events.Wounded(hit) if self.sees(hit.target):
                return _wounded(world, event)
            case events.Exploded(thrower, at) if not self.sees(thrower):
                return Report("A grenade goes off.", "news", cue=Cue("blast", [at]))
            case events.Exploded():
                return _exploded(event)
            case events.Checked(figure) if self.sees(figure):
                return _checked(event)
            case events.Tested(figure, attribute, shift, rolled) if self.sees(figure):
                formula = dice(world.rules.attribute_roll) + Dice((), shift)
                against = f"{ATTRIBUTES[attribute]} {figure.scores[attribute]}"
                return Report(
                    f"{figure.name} rolls {formula} against {against}, and gets {rolled + shift}."
                )
            case events.Grappled(melee, held) if self.sees(melee.attacker, melee.target):
                verb = "gets a hold on" if held else "fails to hold"
                text = f"{melee.attacker.name} {verb} {melee.target.name}."
                return Report(text, cue=world.display.act_out(melee))
            case events.Treated(medic, patient, location, healed) if self.sees(medic, patient):
                text = f"{medic.name} restores {healed} to {patient.name}'s {location}."
                return Report(text, "good", body=body_of(patient))
            case events.Edited(figure):
                scores = ", ".join(map("{} {}".format, ATTRIBUTES, figure.scores))
                kit = listed([*map(spelt, figure.profile.weapons)] or ["no weapon"])
                return Report(f"{figure.name} is ready. {calling(figure)}: {scores}, with {kit}.")
        return None

    def heard(self, unseen: Engagement[Figure]) -> Report | None:
        weapon = self.world.weapons.get(unseen.weapon)
        loud = weapon and weapon.calibre and weapon.loud
        return super().heard(unseen) if loud else None

    def _order(self) -> Report | None:
        """In a crowd, only the party are named."""
        state = self.world.state
        figures = list(filter(self.sees, (state.figures[number] for number in state.agenda)))
        if len(figures) > _NAMED_IN_ORDER:
            figures = [each for each in figures if each.seat is not None]
        scores = ", ".join(f"{each.name} ({each.initiative})" for each in figures)
        return Report(f"Initiative: {scores}.") if figures else None


def _percentile(figure: Figure, terms: list[Modifier], face: int, purpose: str, result: str) -> Die:
    need, ours = total(terms), figure.seat is not None
    wanted = f"{need} or less" if need > 0 else "no chance"
    return Die(D100, face, purpose, summed(terms), result, ours, face <= need, wanted)


def _attacked(world: World, event: events.Rolled) -> Report:
    attempt, figure, attack = event.attempt, event.attempt.attacker, event.attack
    result = result_of(attack, event.face)
    die = _percentile(figure, attack.terms, event.face, "to hit", result)
    if not isinstance(attempt, Engagement):
        verb = "throws" if "thrown" in world.weapons[attempt.weapon].traits else "fires"
        how = "and misses" if result == "miss" else "on target"
        text = f"{figure.name} {verb} the {attempt.weapon}, {how}."
        return Report(text, die=die, cue=Cue("throw", [figure.at, event.at]))
    whom = attempt.target.name + (f"'s {attack.harm.called}" if attack.harm.called else "")
    rounds = counted(attack.harm.rounds, "round")
    if (mode := event.mode) == "blow":
        mode = "afar" if attempt.manner == "shot" else "bite" if figure.undead else mode
    text = _ATTACKS[mode].format(who=figure.name, whom=whom, rounds=rounds)
    if attack.harm.armour == "none":
        text += " by surprise"
    return Report(f"{text}, {_RESULTS[result]}.", die=die, cue=world.display.act_out(attempt))


def _wounded(world: World, event: events.Wounded) -> Report:
    target, wounds, added = event.hit.target, event.wounds, changes(event.hit.house.damage)
    if len(wounds) <= _WOUNDS_LISTED:
        text = f"{target.name} takes {listed(_by_location(wounds))}{added}."
    else:
        through, stopped = sum(w.through for w in wounds), sum(w.rolled - w.through for w in wounds)
        text = f"{target.name} is hit {len(wounds)} times, for {through} damage{added}"
        text += f"; armour stops {stopped} more." if stopped else "."
    ruined = [wound.location for wound in wounds if wound.disabling]
    tone: Tone = "plain"
    if event.dead:
        text += " It drops." if target.undead else f" {target.name} is dead."
        tone = "good" if target.side in ("hostile", "zombie") else "bad"
    elif limbs := [location for location in ruined if location not in ("head", "torso")]:
        text += f" The {listed(limbs)} {'are' if limbs[1:] else 'is'} disabled."
    cue = Cue("fall" if event.dead else "hurt", [target.at], world.display.counter(target))
    rolled = wound_dice(world.rules, event)
    return Report(text, tone, cue=cue, body=body_of(target, wounds), dice=rolled)


def _by_location(wounds: Sequence[Wound]) -> Iterator[str]:
    through, stopped = Counter[str](), Counter[str]()
    for wound in wounds:
        through[wound.location] += wound.through
        stopped[wound.location] += wound.rolled - wound.through
    for location, damage in through.items():
        armour = f" (armour stops {stopped[location]})" if stopped[location] else ""
        yield f"{damage or 'nothing'} to the {location}{armour}"


def _exploded(event: events.Exploded) -> Report:
    cue = Cue("blast", [event.at])
    if not event.hour:
        return Report("It explodes.", cue=cue)
    way = f"{event.metres} m to {event.hour} o'clock"
    die = Die(D12, event.hour, "scatter", "12 is straight on", way, ours=False, good=False)
    return Report(f"It scatters {way}, and explodes.", die=die, cue=cue)


def _checked(event: events.Checked) -> Report | None:
    figure, passed = event.figure, event.face <= total(event.terms)
    if event.purpose == "observation" and figure.undead:
        return Report(crowd=("stirs", "stir")) if passed else None
    result, skill = "success" if passed else "failure", event.terms[0][0]
    die = _percentile(figure, event.terms, event.face, event.purpose, result)
    if event.purpose not in _CHECKS:
        against = f"{titled(skill)} {total(event.terms)}"
        return Report(f"{figure.name} rolls {event.face} against {against}.", die=die)
    text = _CHECKS[event.purpose][not passed].format(who=figure.name)
    # A sentry who sees nothing isn't news, and its die would be taken for the next report's.
    return None if event.purpose == "observation" and not passed else Report(text, die=die)
