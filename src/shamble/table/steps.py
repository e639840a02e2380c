"""Runs one step of the rules, and returns a draft revision. The old snapshot is left unchanged."""

from functools import partial
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan
from shamble.core.questions import Question
from shamble.core.referee import Event, Referee
from shamble.core.ruleset import Automatic, Ruleset, World
from shamble.core.saves import loaded, saved
from shamble.core.views import Report
from shamble.table import real_dice
from shamble.table.base import BaseTable, DraftRevision
from shamble.table.captions import Captions
from shamble.table.people import Person
from shamble.table.records import Pause, Snapshot, Step, TapedDie
from shamble.table.tape import RealDie, TapeReferee, Unanswered, WantedDice


def plan_for(ruleset: Ruleset[Any], world: World, action: Action, tool: bool) -> Plan:
    return (ruleset.info.master if tool else ruleset).plan(world, action)


def roller(table: BaseTable, figure: int, seat: int | None) -> Person | None:
    """Who rolls real dice for a figure.

    Nobody is asked for a hidden figure, as that would reveal it.
    """
    if seat is not None:
        person = table.player(seat)
    elif table.scenario.companion:
        person = table.participants.zombies or table.participants.chair
    else:
        person = table.participants.zombies or table.participants.gm
        if person and person.real_dice:
            person = person if any(f.counter.id == figure for f in table.view.figures) else None
    return person if person and person.real_dice else None


def run(table: BaseTable, step: Step, start: Snapshot, told: int = 0) -> DraftRevision:
    """Runs a step from `start`.

    Events before the tape's first `told` entries were already reported.
    """
    ruleset, scenario = table.ruleset, table.scenario_version(start.scenario_version)
    before: Raw = start.pause.before if start.pause else start.state
    is_next = start is table.snapshot and not start.pause
    world = table.now.give_up_world() if is_next else loaded(ruleset, scenario, before)
    live = _LiveReferee(table, step, world)
    captions = live.captions
    referee, need = (
        TapeReferee(step.tape, live, told, captions.hear_die if captions else None),
        None,
    )
    try:
        _perform(ruleset, world, step, referee)
    except Unanswered as stop:
        need = stop.need
    referee.check_finished()
    step = replace(step, tape=tuple(referee.tape), spare=tuple(live.spare))

    def rehearse(probe: real_dice.Probe) -> None:
        trial = loaded(ruleset, scenario, before)
        probe.report = partial(ruleset.report, trial)
        _perform(ruleset, trial, step, TapeReferee(step.tape, probe, 0))

    pause, roll_needs = None, dict[str, str]()
    if isinstance(need, WantedDice):
        batch, roll_needs = real_dice.batch(need, ruleset.info.secret_dice, rehearse)
        pause = Pause(step, before, wanted=batch)
    elif need:
        pause = Pause(step, before, need)
    tape = [
        TapedDie(number, entry.purpose, entry.figure, entry.sides, int(entry.value))
        for number, entry in enumerate(step.tape)
        if entry.sides and number >= told - 1
    ]
    if captions:
        tape = list(map(captions.added_to, tape))
    snapshot = replace(start, state=saved(world), pause=pause)
    draft = DraftRevision(
        snapshot, live.reports, live.readers, live.gm_reports, step, tape, live.dice
    )
    draft.world = None if pause or step.tool else world
    draft.roll_needs = roll_needs
    return draft


def _perform(ruleset: Ruleset[Any], world: World, step: Step, referee: Referee) -> None:
    if not step.action:
        while isinstance(ruleset.turn(world), Automatic):
            ruleset.advance(world, referee)
            if step.until_foes and ruleset.info.master.foes_turn(world):
                break
        return
    plan = plan_for(ruleset, world, step.action, step.tool)
    if plan.objections and not (step.waive and plan.waivable):
        raise IllegalMoveError(plan.objections[0])
    if step.tool:
        plan.resolve(referee)
    else:
        ruleset.apply(world, step.action, plan, referee)


class _LiveReferee:
    """Takes over where a tape ends. It stops the step for anything that a person must supply."""

    def __init__(self, table: BaseTable, step: Step, world: World) -> None:
        self.dice, self.spare = table.dice.copy(), list(step.spare)
        self._table, self._step, self._world = table, step, world
        self._master = table.ruleset.info.master if table.participants.gm else None
        self._any_real = any(person.real_dice for person in table.participants.people)
        self._secret = table.ruleset.info.secret_dice
        self._tool = step.action.verb if step.action and step.tool else ""
        self.reports: list[Report] = []
        self.readers: dict[int, int] = {}
        self.gm_reports: list[Report] | None = [] if self._master else None
        self.captions = Captions(self._master, world) if self._master else None

    def roll(self, sides: int, purpose: str, figure: int) -> int:
        if self.spare and (face := self._settled(purpose, figure, sides)) is not None:
            return int(face)
        if self._any_real and sides in real_dice.SHAPES and purpose not in self._secret:
            person = roller(self._table, figure, self._seat(figure))
            if person and person.id not in self._step.unaided:
                raise Unanswered(WantedDice(figure, (RealDie(purpose, sides),)))
        return self.dice.roll(sides, f"{self._tool}/{purpose}/{figure}")

    def ask(self, question: Question) -> str:
        if (answer := self._settled(question.purpose, question.figure, 0)) is not None:
            return str(answer)
        table = self._table
        if table.participants.gm if question.for_gm else table.player(self._seat(question.figure)):
            raise Unanswered(question)
        return question.default

    def tell(self, event: Event) -> None:
        if self._master and self.captions and self.gm_reports is not None:
            for_gm = self._master.report(self._world, event)
            self.gm_reports += filter(None, [for_gm])
            self.captions.hear_event(event, for_gm)
        if not (report := self._table.ruleset.report(self._world, event)):
            return
        if report.only_for is not None:
            # A private report for one of the bot's figures has no reader, so it is dropped.
            if not (player := self._table.player(self._seat(report.only_for))):
                return
            self.readers[report.only_for] = player.id
        self.reports.append(report)

    def _seat(self, figure: int) -> int | None:
        return self._table.ruleset.seats(self._world).get(figure)

    def _settled(self, purpose: str, figure: int, sides: int) -> int | str | None:
        for number, entry in enumerate(self.spare):
            if entry.is_for(purpose, figure, sides):
                return self.spare.pop(number).value
        return None
