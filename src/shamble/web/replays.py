"""A simulated game at a real table, which follows its recording until someone steps in."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_PLAYERS
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import Automatic, Over, Waiting, play
from shamble.core.scenario import Scenario
from shamble.engine.planning.search import PLANNER
from shamble.lab.bots import Player, bot_named, seat
from shamble.lab.trials import game_seed, play_game
from shamble.table.base import Author, DraftRevision
from shamble.table.commands import Command, Proceed
from shamble.table.people import Person
from shamble.table.records import LogEntry, Step
from shamble.table.steps import run
from shamble.table.store import Store, StoreError
from shamble.table.table import Table
from shamble.table.tape import TapeEntry, TapeReferee

VERSION = 1

_KIND = "recording"
_DIVERGED = "From here on, this is no longer the simulated game."


class Recording(Struct, kw_only=True):
    version: int = VERSION
    steps: list[tuple[Action | None, list[TapeEntry]]]
    """One for each of the table's revisions: a figure's action, or a run of automatic steps."""


def open_table(store: Store, scenario: Scenario[Any], bot: Player, seed: int, number: int) -> str:
    """Set a table for one game of a run, counted from 1, and give its id."""
    return table_for(store, scenario, record(scenario, bot, seed, number), seed, number)


def table_for(
    store: Store, scenario: Scenario[Any], recording: Recording, seed: int, number: int
) -> str:
    dice, name = game_seed(seed, number - 1), f"{scenario.title[:30]}: game {number}, seed {seed}"
    table = Table.start(store, scenario, name, dice, bots=frozenset(range(MOST_PLAYERS)))
    store.keep(_KIND, table.id, recording)
    return table.id


def record(scenario: Scenario[Any], player: Player, run_seed: int, number: int) -> Recording:
    seed = game_seed(run_seed, number - 1)
    # The lab's own loop catches a bot that never ends its turn. The planner's free actions are all
    # the best bot's, which plays far faster.
    play_game(scenario, bot_named(scenario.game, None) if player == PLANNER else player, seed)
    ruleset, dice = catalogue.game(scenario.game), SeededReferee(seed)
    world, bot = ruleset.setup(scenario, dice), seat(ruleset, player, seed)
    recording = Recording(steps=[])
    while not isinstance(turn := ruleset.turn(world), Over):
        referee, action = TapeReferee((), dice, 0), None
        if isinstance(turn, Waiting):
            play(ruleset, world, action := bot(world, turn.figures[0]), referee)
        else:
            while isinstance(ruleset.turn(world), Automatic):
                ruleset.advance(world, referee)
        recording.steps.append((action, referee.tape))
    return recording


class ReplayedTable(Table):
    """A table that follows its recording, if it has one, until a person changes the game."""

    def __init__(self, store: Store, table_id: str) -> None:
        super().__init__(store, table_id)
        if store.is_newer(_KIND, table_id, VERSION):
            raise StoreError("This game was recorded by a newer Shamble, and is left untouched.")
        self._recording = store.kept(_KIND, table_id, Recording)
        self._recorded: DraftRevision | None = None

    def advance(self) -> LogEntry:
        return self.commit(draft) if (draft := self._next_recorded()) else super().advance()

    def commit(self, draft: DraftRevision, author: Author | None = None) -> LogEntry:
        diverges = self._recording and draft is not self._recorded
        if diverges or (self._recording and self.revision + 1 == len(self._recording.steps)):
            self.store.discard(_KIND, self.id)
            self._recording = None
        return super().commit(draft.preface(_DIVERGED) if diverges else draft, author)

    def _draft(self, command: Command, person: Person) -> DraftRevision:
        recorded = self._next_recorded() if isinstance(command, Proceed) else None
        return recorded or super()._draft(command, person)

    def _next_recorded(self) -> DraftRevision | None:
        """The recording's next step, unless the rules have since changed so as to refuse it."""
        self._recorded = None
        if self._recording and self.horde() == "auto":
            action, tape = self._recording.steps[self.revision]
            with suppress(IllegalMoveError):
                self._recorded = run(
                    self, Step(self.count, action, spare=tuple(tape)), self.snapshot
                )
        return self._recorded
