"""One game at the table. Each step runs on a copy, and is stored before anyone sees it."""

import secrets
from typing import Any, Self

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.plans import Plan, Preview
from shamble.core.questions import Race
from shamble.core.referee import Event, SeededReferee
from shamble.core.ruleset import Automatic, Over, Waiting, World, play
from shamble.core.scenario import Scenario
from shamble.core.views import Report, View
from shamble.table import races
from shamble.table.commands import Act, Answer, Command, Hand, Proceed, Seat, Start, Undo
from shamble.table.records import Chapter, Pause, Snapshot, Step, Undoable
from shamble.table.store import Header, Revision, Store, StoreError
from shamble.table.tape import Dice, Entry, TapeMismatchError, TapeReferee, Unanswered

_RESULTS = {"won": "Won", "lost": "Lost", "unfinished": "Called off"}
_CANCELLED = "The rules have changed since this question was asked, so its step is taken back."


class Table:
    def __init__(self, store: Store, table_id: str) -> None:
        header = store.header(table_id)
        if header.game not in catalogue.games():
            raise StoreError(f"This is a game of {header.game}, which isn't installed.")
        self.id = table_id
        self.store = store
        self.ruleset = catalogue.games()[header.game]
        if header.save_version > self.ruleset.info.save_version:
            raise StoreError("This game was saved by a newer Shamble, and is left untouched.")
        self.scenario = msgspec.json.decode(header.scenario, type=self.ruleset.info.scenario_type)
        self.reload()

    @classmethod
    def start(
        cls, store: Store, scenario: Scenario[Any], name: str = "", seed: str | None = None
    ) -> Self:
        ruleset, seed = catalogue.game(scenario.game), seed or secrets.token_hex()
        world = ruleset.setup(scenario, SeededReferee(seed))
        view = ruleset.view(world)
        opening = [Report(scenario.blurb or scenario.title, "news"), Report(view.round, "heading")]
        snapshot = Snapshot(_saved(world), explored=view.sight)
        encoded, version = msgspec.json.encode(scenario), ruleset.info.save_version
        header = Header(secrets.token_hex(6), scenario.game, scenario.title, version, encoded)
        first = Revision(Chapter(0, opening), snapshot, None, Dice(seed), view.round)
        store.create(header, name or scenario.title, first)
        return cls(store, header.id)

    def reload(self) -> None:
        self.revision, self._dice = self.store.latest(self.id)
        self.snapshot = self.store.snapshot(self.id, self.revision)
        self.world = self._open(self.snapshot.state)
        self.view: View = self.ruleset.view(self.world)

    def players(self) -> list[int]:
        """The figures that people play."""
        seats = self.ruleset.seats(self.world).items()
        return [figure for figure, seat in seats if seat not in self.snapshot.bots]

    def waiting(self) -> tuple[int, ...]:
        """The figures that may act now."""
        turn = None if self.snapshot.pause else self.ruleset.turn(self.world)
        return turn.figures if isinstance(turn, Waiting) else ()

    def over(self) -> Over | None:
        turn = None if self.snapshot.pause else self.ruleset.turn(self.world)
        return turn if isinstance(turn, Over) else None

    def racing(self) -> tuple[Race, races.Running] | None:
        pause = self.snapshot.pause
        if pause and pause.question.race and pause.running:
            return pause.question.race, pause.running
        return None

    def due(self) -> bool:
        """Whether there is a step for `advance` to take.

        With no player left, the bots wait for `Proceed`, so that the game can be watched.
        """
        players = set(self.players())
        if racing := self.racing():
            race, running = racing
            return running.decided(race)
        if pause := self.snapshot.pause:
            return pause.question.figure not in players
        if waiting := self.waiting():
            return bool(players) and (players.isdisjoint(waiting) or bool(self._bots_action()))
        return not self.over()

    def advance(self) -> Chapter:
        """Take the next step that needs no player: a bot's, or the whole of the foes' turn."""
        if pause := self.snapshot.pause:
            value = str(pause.running.seated) if pause.running else pause.question.default
            return self._answer(pause, value, by_player=False)
        return self._run(Step(self._bots_action()), self.snapshot.state, by_player=False)

    def obey(self, command: Command) -> Chapter:
        """Carry out a command, or raise `IllegalMoveError` and change nothing."""
        if command.revision != self.revision and not isinstance(command, Seat):
            raise IllegalMoveError("The game has moved on. Look again, and choose.")
        pause = self.snapshot.pause
        match command:
            case Act(action=action):
                self._check_actor(action)
                return self._run(Step(action), self.snapshot.state, by_player=True)
            case Answer(value=value):
                if pause and pause.question.race:
                    raise IllegalMoveError("A race is decided by running it.")
                return self.answer(value)
            case Start() | Seat():
                return self._race(command)
            case Undo():
                return self._undo()
            case Hand():
                return self._hand(command)
            case Proceed():
                if self.players() or not self.waiting():
                    raise IllegalMoveError("The bot isn't waiting for leave to go on.")
                return self._run(Step(self._bots_action()), self.snapshot.state, by_player=True)

    def answer(self, value: str) -> Chapter:
        pause = self.snapshot.pause
        if not pause or not pause.question.accepts(value):
            raise IllegalMoveError("That isn't an answer to any open question.")
        return self._answer(pause, value, by_player=True)

    def preview(self, action: Action) -> Preview | None:
        """What an action would do or, if it is barred, what the rules suggest instead."""
        self._check_actor(action)
        plan: Plan = self.ruleset.plan(self.world, action)
        preview = plan.preview() if plan.preview and (action.path or not plan.objections) else None
        if not plan.objections:
            return preview
        if preview and preview.instead:
            compromise = f"{plan.objections[0]} This is as near as it gets."
            return replace(preview, lines=[*preview.lines, compromise])
        raise IllegalMoveError(plan.objections[0])

    def _bots_action(self) -> Action | None:
        """What the bot would do now. While a player may act too, only what can't wait for them."""
        waiting, players = self.waiting(), self.players()
        bot = next(iter(self.ruleset.info.bots.values()))
        patient = any(figure in players for figure in waiting)
        for action in (bot(self.world, figure) for figure in waiting if figure not in players):
            if not patient or (
                action.figure not in players and self.ruleset.plan(self.world, action).early
            ):
                return action
        return None

    def _check_actor(self, action: Action) -> None:
        if self.snapshot.pause:
            raise IllegalMoveError("There is a question to answer first.")
        if action.figure not in self.ruleset.seats(self.world):
            raise IllegalMoveError("That figure isn't one of the party.")

    def _answer(self, pause: Pause, value: str, by_player: bool) -> Chapter:
        answer = Entry(pause.question.purpose, pause.question.figure, 0, value)
        step = Step(pause.step.action, [*pause.step.tape, answer])
        try:
            return self._run(step, pause.before, by_player)
        except (TapeMismatchError, IllegalMoveError):
            snapshot = replace(self.snapshot, state=pause.before, pause=None)
            return self._commit(snapshot, [Report(_CANCELLED, "news")])

    def _run(self, step: Step, before: Raw, by_player: bool) -> Chapter:
        ruleset, world, dice = self.ruleset, self._open(before), replace(self._dice)

        def has_player(figure: int) -> bool:
            seat = ruleset.seats(world).get(figure)
            return seat is not None and seat not in self.snapshot.bots

        def report(event: Event) -> Report | None:
            told = ruleset.report(world, event)
            # What the bot learns in private, it keeps to itself.
            return told if told and (told.only_for is None or has_player(told.only_for)) else None

        referee, question = TapeReferee(step.tape, dice, has_player, report), None
        try:
            if step.action:
                play(ruleset, world, step.action, referee)
            else:
                while isinstance(ruleset.turn(world), Automatic):
                    ruleset.advance(world, referee)
        except Unanswered as stop:
            question = stop.question
        if referee.replaying:
            raise TapeMismatchError
        step = Step(step.action, referee.tape)
        pause = question and Pause(step, before, question)
        snapshot = replace(self.snapshot, state=_saved(world), pause=pause)
        if by_player:
            snapshot.undo = self._undoable(referee.reports)
        return self._commit(snapshot, referee.reports, step, dice)

    def _race(self, command: Start | Seat) -> Chapter:
        pause = self.snapshot.pause
        if not (pause and (race := pause.question.race)):
            raise IllegalMoveError("There is no race on.")
        if isinstance(command, Start) == bool(pause.running):
            raise IllegalMoveError(f"The race has {'already' if pause.running else 'not'} begun.")
        if isinstance(command, Start) or not pause.running:
            running = races.Running(races.now() + races.COUNTDOWN_MS)
        elif pause.running.decided(race):
            return self.advance()
        else:
            running = pause.running.after_seating(race, command.die, command.face)
        return self._commit(replace(self.snapshot, pause=replace(pause, running=running)), [])

    def _hand(self, command: Hand) -> Chapter:
        seated = [each.counter for each in self.view.figures if each.counter.seat == command.seat]
        if not seated:
            raise IllegalMoveError("Nobody is in that seat.")
        bots, name = self.snapshot.bots - {command.seat}, seated[0].name
        reports = [
            Report(f"The bot takes over {name}." if command.bot else f"The bot lets go of {name}.")
        ]
        bots |= {command.seat} if command.bot else set()
        return self._commit(
            replace(self.snapshot, bots=bots, undo=self._undoable(reports)), reports
        )

    def _undoable(self, reports: list[Report]) -> Undoable:
        public = (report.text for report in reports if report.text and report.only_for is None)
        return Undoable(self.revision, next(public, "The last choice."))

    def _undo(self) -> Chapter:
        if not (undo := self.snapshot.undo):
            raise IllegalMoveError("There is nothing to undo.")
        snapshot = self.store.snapshot(self.id, undo.revision)
        return self._commit(
            snapshot, [Report(f"Undone: {undo.label}", "news")], restores=undo.revision
        )

    def _commit(
        self,
        snapshot: Snapshot,
        reports: list[Report],
        step: Step | None = None,
        dice: Dice | None = None,
        restores: int | None = None,
    ) -> Chapter:
        world, dice = self._open(snapshot.state), dice or self._dice
        view, turn = self.ruleset.view(world), self.ruleset.turn(world)
        snapshot.explored = f"{int(snapshot.explored, 16) | int(view.sight, 16):x}"
        status = (
            f"{_RESULTS[turn.result]}, {view.round.lower()}"
            if isinstance(turn, Over)
            else view.round
        )
        chapter = Chapter(self.revision + 1, reports, restores)
        self.store.append(self.id, Revision(chapter, snapshot, step, dice, status))
        self.revision, self.snapshot, self._dice = chapter.revision, snapshot, dice
        self.world, self.view = world, view
        return chapter

    def _open(self, state: Raw) -> World:
        decoded = msgspec.json.decode(state, type=self.ruleset.info.state_type)
        world: World = self.ruleset.resume(self.scenario, decoded)
        return world


def _saved(world: World) -> Raw:
    return Raw(msgspec.json.encode(world.state))
