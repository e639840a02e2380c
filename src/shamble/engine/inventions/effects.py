"""Carrying out the rules that a step has set off, once its own dice have been rolled."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, Generic

from msgspec import Struct

from shamble.core.inventions.model import Rule
from shamble.core.limits import MOST_BROUGHT
from shamble.core.names import capital, counted
from shamble.core.referee import Referee
from shamble.core.views import Cue, Report, Tone
from shamble.engine.attacks import Attempt, Engagement
from shamble.engine.combat import Firing
from shamble.engine.events import tell_if_seen
from shamble.engine.harm import harm, mishap
from shamble.engine.inventions import statuses
from shamble.engine.inventions.dice import fires
from shamble.engine.inventions.rulebook import is_time_for
from shamble.engine.naming import name_of
from shamble.engine.state import F
from shamble.engine.unseen import Unseen
from shamble.engine.world import World


def follow_up(world: World[Any, Any], referee: Referee) -> None:
    """Carry out all that is waiting, and put right whatever that leaves."""
    if not world.firings:
        return
    losers = world.book.turn_losers
    may_cost_a_turn = any(rule and rule.then.status in losers for rule, _, _ in world.firings)
    while world.firings:
        firing = world.firings.pop(0)
        if firing.rule is None:
            _tell_of_wound(world, firing.figure, referee)
        else:
            RuleEffects(world, firing.rule, firing.figure, firing.attempt, referee).carry_out()
    if may_cost_a_turn:
        statuses.skip_turns(world, referee)
    world.levers.settle(referee)


def end_round(world: World[F, Any], referee: Referee) -> None:
    """Statuses do their harm and run out, and then the rules for a round's end are set off."""
    if not (world.book.house_statuses or world.book.rules):
        return
    for figure in [each for each in world.figures.values() if each.statuses]:
        for status in [world.book.statuses[name] for name in figure.statuses]:
            harm(world, mishap(world, figure), status.harm, status.name, referee)
    statuses.expire(world)
    for figure in world.figures.values() if world.book.on_deeds["round"] else ():
        world.note("round", figure)
    for rule in world.book.rules:
        is_due = rule.on == "round" and is_time_for(rule.conditions, world.moment())
        if is_due and not rule.is_personal:
            world.firings.append(Firing(rule, None))
    follow_up(world, referee)


class RuleEffects(Struct, Generic[F]):
    """One firing of one rule."""

    world: World[F, Any]
    rule: Rule
    figure: F | None
    """Whoever acted. None for the end of a round, if the rule is about nobody."""
    attempt: Attempt[F] | None
    referee: Referee

    def carry_out(self) -> None:
        world, rule, then, figure = self.world, self.rule, self.rule.then, self.figure
        target = self.attempt.target if isinstance(self.attempt, Engagement) else None
        subject = figure if then.who == "attacker" or self.attempt is None else target
        seen = (not figure or world.seen(figure)) and (not target or world.seen(target))
        # The die of a rule about nobody would tell the party that foes have come out of sight.
        is_secret = not seen or (then.foes and not figure and world.has_fog)
        if not fires(rule, figure, Unseen(self.referee) if is_secret else self.referee):
            return
        if not rule.shapes_the_dice:
            world.count_firing(rule)
        if then.say:
            self._tell(then.say, seen)
        if figure and then.ammunition and figure.id in world.figures:
            self._change_ammunition(figure)
        if figure and then.noise:
            self._tell("it is heard far and wide.", seen)
            world.game.make_noise(world, figure, self.referee)
        if subject and subject.id in world.figures:
            self.affect(subject, target if subject is figure else figure)
        if subject and then.harm:
            self._harm_all(subject, (figure, target))
        if then.foes:
            self._call_foes(subject or figure)

    def affect(self, subject: F, other: F | None) -> None:
        world, then, seen = self.world, self.rule.then, self.world.seen(subject)
        who = name_of(subject)
        if subject.statuses.pop(then.clear, None):
            self._tell(f"{who} is no longer {world.book.statuses[then.clear].name}.", seen)
        if then.status:
            status, before = world.book.statuses[then.status], subject.statuses.get(then.status)
            until = statuses.last_round(world, subject, then.rounds, subject is self.figure)
            subject.hold(then.status, status.counts, until)
            held = subject.statuses[then.status]
            if held != before:
                count = f" ({held.count})" if held.count else ""
                self._tell(f"{who} is {status.name}{count}.", seen)
        if then.push and other and world.push(subject, other, then.push, self.referee):
            self._tell(f"{who} is pushed back.", seen)

    def _change_ammunition(self, figure: F) -> None:
        world, weapon = self.world, self.attempt.weapon if self.attempt else ""
        if change := world.change_ammunition(figure, weapon, self.rule.then.ammunition):
            words = f"{'gets back' if change > 0 else 'loses'} {abs(change)} ammunition"
            self._tell(f"{name_of(figure)} {words}.", world.seen(figure))

    def _harm_all(self, centre: F, spared: tuple[F | None, ...]) -> None:
        world, then = self.world, self.rule.then
        victims = [centre]
        if then.near:
            victims = world.near(centre, then.near, spared)
            cue = Cue("blast", [world.point_of(centre)])
            tell_if_seen(self.referee, Report(cue=cue), world.seen(centre))
        for victim in victims:
            if self.attempt and victim is not self.figure:
                hit = world.catching(self.attempt, victim)
            else:
                hit = mishap(world, victim)
            harm(world, hit, then.harm, self.rule.name, self.referee)

    def _call_foes(self, beside: F | None) -> None:
        world, then, scenario = self.world, self.rule.then, self.world.scenario
        # A rule that brings foes for each figure would otherwise double them every round.
        if (count := min(then.foes, MOST_BROUGHT - len(world.foes()))) <= 0:
            return
        bands = (*scenario.waves, *scenario.bands)
        places: Iterable[Any]
        if beside and then.arrive == "beside":
            places = islice(world.room_for_foes(world.place_of(beside)), count)
        else:
            area = bands[0].area if bands else (0, 0, *scenario.map.size)
            places = world.wave_room(world.wave_places(area, count, self.referee))
        self.bring_foes(places)

    def bring_foes(self, places: Iterable[Any], still: bool = False) -> list[F]:
        world = self.world
        kind = self.rule.then.kind or world.book.house.usual_foe()
        foes = world.cast.add_foes(kind, places, self.referee, still)
        in_sight = sum(map(world.seen, foes))
        arriving = f"{counted(in_sight, kind)} {'arrives' if in_sight == 1 else 'arrive'}."
        self._tell(arriving if in_sight else "more come, out of sight.", in_sight > 0, "bad")
        for foe in foes:
            world.cast.arrive(foe, None, self.referee)
        return foes

    def _tell(self, text: str, seen: bool, tone: Tone = "news") -> None:
        tell_if_seen(self.referee, Report(f"{capital(self.rule.name)}: {text}", tone), seen)


def _tell_of_wound(world: World[Any, Any], figure: Any, referee: Referee) -> None:
    if figure.id in world.figures:
        left = counted(world.book.spare_lives(figure) + 1, "more kill")
        who = figure.name or f"The {figure.kind}"
        report = Report(f"{who} is wounded, and needs {left} to put it down.", "news")
        tell_if_seen(referee, report, world.seen(figure))
