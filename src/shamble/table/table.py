"""One game at the table: whom it waits for, what it does by itself, and what it is told to do."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from typing import Any, Self, cast

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_PLAYERS
from shamble.core.questions import Race
from shamble.core.ruleset import Automatic, Character, Over, Waiting
from shamble.core.saves import saved
from shamble.core.scenario import Scenario
from shamble.core.views import Report
from shamble.engine.companion.ruleset import ruleset_for
from shamble.engine.planning import search
from shamble.engine.planning.search import PLANNER
from shamble.table import commands as c
from shamble.table import endings, pauses, rights, rulings, scenario_changes
from shamble.table.base import Author, BaseTable, DraftRevision
from shamble.table.opening import OpeningReferee
from shamble.table.people import HOST, SCREEN, Participants, Person
from shamble.table.races import RaceClock
from shamble.table.records import (
    Header,
    LogEntry,
    Origin,
    Pause,
    Revision,
    RevisionCount,
    Snapshot,
    Step,
)
from shamble.table.sequels import CarryOver
from shamble.table.snapshots import photos_in
from shamble.table.steps import run
from shamble.table.store import Along, NewGame, Store
from shamble.table.tape import GameDice

_HORDES = {"auto": "run themselves", "tap": "wait for a tap", "hand": "are moved by hand"}


class Table(BaseTable):
    @classmethod
    def start(
        cls,
        store: Store,
        scenario: Scenario[Any],
        name: str = "",
        seed: str | None = None,
        *,
        state: Struct | None = None,
        reports: Sequence[Report] = (),
        party: Mapping[int, Character] | None = None,
        bots: frozenset[int] = frozenset(),
        participants: Participants | None = None,
        origin: Origin | None = None,
        earlier: CarryOver | None = None,
        along: Along | None = None,
    ) -> Self:
        """`state` takes up a game that was set up elsewhere, and `reports` are what that said.

        `party` puts kept characters in seats.
        """
        ruleset, seed = ruleset_for(scenario), seed or secrets.token_hex()
        referee = OpeningReferee(seed)
        if state is None:
            world = ruleset.setup(scenario, referee)
        else:
            world = ruleset.resume(scenario, state)
        if earlier and earlier.world:
            ruleset.info.master.carry_over(world, earlier.world, referee)
        for seat, character in (party or {}).items():
            ruleset.info.master.enlist(world, seat, character)
        view, title = ruleset.view(world), scenario.title
        opening = [Report(scenario.blurb or title, "news"), Report(view.round, "heading")]
        opening += [*reports, *referee.reports]
        snapshot = Snapshot(saved(world), bots=bots, explored=view.sight, photos=photos_in(view))
        if earlier and not scenario.companion:
            snapshot.bots, snapshot.horde = earlier.bots, earlier.horde
            snapshot.planners = earlier.planners
        version = ruleset.info.save_version
        game = NewGame(
            Header(scenario.game, name or title, title, version, view.round, GameDice(seed)),
            participants or Participants(),
            [Raw(msgspec.json.encode(scenario))],
            [Revision(LogEntry(RevisionCount(), view.round, opening, origin=origin), snapshot)],
        )
        return cls(store, store.create(game, along))

    def players(self) -> list[int]:
        """The figures that people play."""
        return [figure for figure, seat in self.now.seats.items() if self.player(seat)]

    def waiting(self) -> tuple[int, ...]:
        """The figures that may act now."""
        return self.now.turn.figures if isinstance(self.now.turn, Waiting) else ()

    def over(self) -> Over | None:
        return self.now.turn if isinstance(self.now.turn, Over) else None

    def racing(self) -> tuple[Race, RaceClock] | None:
        pause = self.snapshot.pause
        if pause and pause.question and pause.question.race and pause.running:
            return pause.question.race, pause.running
        return None

    def horde_waits(self) -> bool:
        return self.halted or (self.horde() != "auto" and self.now.foes_ready)

    def halt(self) -> None:
        """Stops after a failed automatic step.

        The dice change, or a retry would fail in the same way.
        """
        self.halted, self.dice = True, GameDice(self.dice.seed, self.dice.throw + 1)

    def due(self) -> bool:
        """Whether there is a step for `advance` to take.

        With no player left, the bots wait for `Proceed`, so that the game can be watched.
        """
        if self.halted:
            return False
        if racing := self.racing():
            race, running = racing
            return running.decided(race)
        if pause := self.snapshot.pause:
            return not pauses.asked(self, pause)
        if waiting := self.waiting():
            players = set(self.players())
            if not players or players.issuperset(waiting):
                return False
            return players.isdisjoint(waiting) or bool(self._bots_action())
        return isinstance(self.now.turn, Automatic) and not self.horde_waits()

    def advance(self) -> LogEntry:
        """Take the next step that needs no player: a bot's, or the whole of the foes' turn."""
        return self.commit(self._automatic_step())

    def execute(self, command: c.Command, person_id: int = HOST) -> list[LogEntry]:
        """Carry out a command, or raise `IllegalMoveError` and change nothing.

        A command that has been carried out before gives no log entries.
        """
        person = self.participants.person(person_id)
        author = Author(person, f"{person.id} {command.id}" if command.id else None)
        if author.receipt in self.receipts:
            return []
        is_stale = command.revision != self.count.seen_by(person)
        # A race or a party of bots moves on faster than a page can answer.
        if is_stale and not isinstance(command, c.Seat | c.RollMoan | c.Hand):
            words = ("The game has moved on.", self.last_news, "Look again, and choose.")
            raise IllegalMoveError(" ".join(filter(None, words)))
        rights.check(self, person, command)
        if isinstance(command, c.Undo):
            return self._undo(author)
        return [self.commit(self._draft(command, person), author)]

    def answer(self, value: str) -> LogEntry:
        """Answers the open question directly, even a race. This is for scripts and tests."""
        if not (pause := self.snapshot.pause):
            raise IllegalMoveError("Nothing has been asked.")
        return self.commit(pauses.answer(self, pause, value), Author(self.participants.chair))

    def undo_label(self, person: Person) -> str | None:
        """What this person's undo would take back."""
        undo, retract = self.snapshot.undo, self.snapshot.retract
        if person == self.participants.chair and undo:
            return "The last choice." if undo.secret and person.role != "gm" else undo.label
        return retract.label if retract and retract.person == person.id else None

    def _automatic_step(self) -> DraftRevision:
        if pause := self.snapshot.pause:
            return pauses.take_default(self, pause)
        until_foes = self.horde() != "auto"
        step = Step(self.count, self._bots_action(), until_foes=until_foes)
        return run(self, step, self.snapshot)

    def _draft(self, command: c.Command, person: Person) -> DraftRevision:
        match command:
            case c.Act():
                return self._act(command, person)
            case c.Hand():
                return self._hand(command)
            case c.Proceed() if self.halted:
                return self._automatic_step()
            case c.Proceed():
                if not (self.horde_waits() or (self.waiting() and not self.players())):
                    raise IllegalMoveError("Nothing is waiting for leave to go on.")
                return run(self, Step(self.count, self._bots_action()), self.snapshot)
            case c.Horde(mode=mode):
                draft = DraftRevision(replace(self.snapshot, horde=mode))
                return draft.preface(f"The {self.ruleset.info.words.foes} now {_HORDES[mode]}.")
            case c.Reveal(figure=figure):
                return endings.reveal(self, person, figure)
            case c.Tool(action=action):
                return rulings.use_tool(self, action)
            case c.ChangeDie():
                return rulings.change_die(self, command.entry, command.die, command.face)
            case c.Amend():
                return scenario_changes.amend_rules(self, command.rules)
            case c.Remap():
                return scenario_changes.remap(self, command)
        if not (pause := self.snapshot.pause):
            raise IllegalMoveError("Nothing has been asked.")
        return self._settle(pause, command, person)

    def _settle(self, pause: Pause, command: c.Command, person: Person) -> DraftRevision:
        match command:
            case c.Start() | c.Seat() | c.RollMoan():
                return pauses.race(self, pause, command)
            case c.Answer(value=value):
                if pause.question and pause.question.race:
                    raise IllegalMoveError("A race is decided by running it.")
                draft = pauses.answer(self, pause, value)
            case c.Faces(faces=faces):
                draft = pauses.enter_faces(self, pause, faces)
            case _:
                draft = pauses.take_default(self, pause)
        if (asked := pauses.asked(self, pause)) and asked != person:
            draft.preface(f"{person.name} answers for {asked.name}.", tone="plain")
        return draft

    def _act(self, command: c.Act, person: Person) -> DraftRevision:
        action, notes = command.action, []
        draft = run(self, Step(self.count, action, waive=command.waive), self.snapshot)
        if (player := self.player(self.now.seats[action.figure])) and player != person:
            notes.append(f"The GM acts for {player.name}.")
        if command.waive:
            objections = self.ruleset.plan(self.world, action).objections
            notes += [f"The GM waives a rule. {objection}" for objection in objections]
        if action.modifier:
            notes.append(f"The GM gives {action.modifier:+}.")
        return draft.preface(*notes)

    def _hand(self, command: c.Hand) -> DraftRevision:
        if command.seat is None:
            seats, name = set(range(MOST_PLAYERS)), "the party"
        else:
            counters = (each.counter for each in self.view.figures)
            if not (seated := [each for each in counters if each.seat == command.seat]):
                raise IllegalMoveError("Nobody is in that seat.")
            seats, name = {command.seat}, seated[0].name
        bots = self.snapshot.bots | seats if command.bot else self.snapshot.bots - seats
        is_planned = command.bot and command.planner
        planners = self.snapshot.planners | seats if is_planned else self.snapshot.planners - seats
        who = PLANNER if is_planned else "bot"
        news = f"The {who} {'takes over' if command.bot else 'lets go of'} {name}."
        return DraftRevision(replace(self.snapshot, bots=bots, planners=planners), [Report(news)])

    def _undo(self, author: Author) -> list[LogEntry]:
        undo, retract = self.snapshot.undo, self.snapshot.retract
        if author.person == self.participants.chair:
            if not undo:
                raise IllegalMoveError("There is nothing to undo.")
            return [self.commit(rulings.undo(self, undo.count, undo.label, undo.secret), author)]
        if not retract or retract.person != author.person.id:
            chair = self.participants.chair.name
            raise IllegalMoveError(
                f"You can undo your own last step if it rolled and revealed nothing. Ask {chair}."
            )
        entries = [self.commit(rulings.undo(self, retract.count, retract.label), author)]
        for aside in retract.asides:
            again = replace(aside, base=self.count, tape=(), spare=aside.tape)
            with suppress(IllegalMoveError):
                draft = run(self, again, self.snapshot)
                entries.append(self.commit(draft, Author(self.participants.gm or SCREEN)))
        return entries

    def _bots_action(self) -> Action | None:
        """The bot's next action. While a player may also act, the bot takes only an `early` one."""
        waiting, players = self.waiting(), self.players()
        patient = any(figure in players for figure in waiting)
        for figure in (each for each in waiting if each not in players):
            # `due` asks for an early action after every step, which leaves no time for a search.
            action = self._choice_for(figure, may_search=not patient)
            if not patient or (
                action.figure not in players and self.ruleset.plan(self.world, action).early
            ):
                return action
        return None

    def _choice_for(self, figure: int, may_search: bool) -> Action:
        """A bot that only stands in for a person leaves the lasting choices to them."""
        info, world, seat = self.ruleset.info, cast(Any, self.world), self.now.seats[figure]
        is_lent = self.participants.claimant(seat) is not None
        with info.master.withholding(world, figure) if is_lent else nullcontext():
            if may_search and seat in self.snapshot.planners:
                return search.decide(world, figure)
            return next(iter(info.bots.values()))(world, figure)
