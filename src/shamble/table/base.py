"""A table's current state, and `commit`, which is the only way to change it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.ruleset import Over, World
from shamble.core.scenario import Scenario
from shamble.core.views import Report, Tone, View
from shamble.engine.companion.ruleset import companion_of
from shamble.table.people import Person
from shamble.table.records import (
    HordeMode,
    LogEntry,
    Retractable,
    Revision,
    RevisionCount,
    Snapshot,
    Step,
    TapedDie,
    Undoable,
)
from shamble.table.snapshots import OpenSnapshot, photos_in
from shamble.table.store import PendingRevisions, Store, StoreError
from shamble.table.tape import GameDice

_RESULTS = {"won": "Won", "lost": "Lost", "unfinished": "Called off"}


class Author(Struct, frozen=True):
    """The person whose command made a revision. `receipt` lets a repeat of it be ignored."""

    person: Person
    receipt: str | None = None


class DraftRevision(Struct):
    """A revision that is not yet stored."""

    snapshot: Snapshot
    reports: list[Report] = []
    readers: dict[int, int] = {}
    gm_reports: list[Report] | None = None
    step: Step | None = None
    tape: list[TapedDie] = []
    dice: GameDice | None = None
    restores: RevisionCount | None = None
    replaces: RevisionCount | None = None
    only_undoes: bool = False
    world: World | None = None
    """The world that the snapshot was taken of, if it can be reused without decoding."""
    roll_needs: dict[str, str] = {}
    """What the real dice that are wanted must show. It is a hint, and isn't stored."""

    def preface(self, *lines: str, tone: Tone = "news") -> "DraftRevision":
        """Puts public lines before the revision's other reports."""
        notes = [Report(line, tone) for line in lines]
        self.reports[:0] = notes
        if self.gm_reports is not None:
            self.gm_reports[:0] = notes
        return self

    def public(self) -> list[Report]:
        return [report for report in self.reports if report.only_for is None]


class BaseTable:
    def __init__(self, store: Store, table_id: str) -> None:
        header = store.header(table_id)
        if header.game not in catalogue.games():
            raise StoreError(f"This is a game of {header.game}, which isn't installed.")
        self.id = table_id
        self.store = store
        game = catalogue.games()[header.game]
        if header.save_version > game.info.save_version:
            raise StoreError("This game was saved by a newer Shamble, and is left untouched.")
        self.ruleset = companion_of(game) if store.is_companion(table_id) else game
        self.present: frozenset[int] = frozenset()
        """The people who have the table open."""
        self._scenario_versions: dict[int, Scenario[Any]] = {}
        self._unstored: PendingRevisions | None = None
        self.reload()

    def reload(self) -> None:
        latest = self.store.revision(self.id)
        try:
            self.now = self.open(_with_race_resumed(latest.snapshot))
        except msgspec.DecodeError as error:
            raise StoreError(f"This saved game is damaged: {error}") from error
        self.count = latest.entry.count
        self.dice = self.store.header(self.id).dice
        self.participants = self.store.participants(self.id)
        self.receipts = self.store.receipts(self.id)
        self.last_news = ""
        self.halted = False
        """Whether an automatic step has failed, and is waiting to be tried again."""

    @contextmanager
    def provisionally(self) -> Iterator[PendingRevisions]:
        """Collects new revisions for the caller to store. An error rolls the table back."""
        before = self.count, self.now, self.dice, self.last_news, self.halted
        self._unstored = pending = PendingRevisions(self.id)
        try:
            yield pending
        except BaseException:
            self.count, self.now, self.dice, self.last_news, self.halted = before
            self.receipts -= pending.receipts
            raise
        finally:
            self._unstored = None

    @property
    def revision(self) -> int:
        return self.count.revision

    @property
    def snapshot(self) -> Snapshot:
        return self.now.snapshot

    @property
    def scenario(self) -> Scenario[Any]:
        return self.now.scenario

    @property
    def world(self) -> World:
        return self.now.world

    @property
    def view(self) -> View:
        return self.now.view

    def scenario_version(self, number: int) -> Scenario[Any]:
        if number not in self._scenario_versions:
            shape = self.ruleset.info.scenario_type
            self._scenario_versions[number] = catalogue.reworded(
                self.store.scenario_version(self.id, number, shape)
            )
        return self._scenario_versions[number]

    def open(self, snapshot: Snapshot, world: World | None = None) -> OpenSnapshot:
        return OpenSnapshot(
            self.ruleset, self.scenario_version(snapshot.scenario_version), snapshot, world
        )

    def snapshot_at(self, count: RevisionCount) -> Snapshot:
        return self.store.revision(self.id, count.revision).snapshot

    def player(self, seat: int | None) -> Person | None:
        """Who plays a seat. None if the bot does."""
        return (
            None
            if seat is None or seat in self.now.snapshot.bots
            else self.participants.holder(seat)
        )

    def horde(self) -> HordeMode:
        """How the foes take their turn."""
        return self.snapshot.horde or ("hand" if self.participants.zombies else "auto")

    def commit(self, draft: DraftRevision, author: Author | None = None) -> LogEntry:
        snapshot = replace(draft.snapshot)
        after = self.open(snapshot, draft.world)
        after.roll_needs = draft.roll_needs
        snapshot.explored = f"{int(snapshot.explored, 16) | int(after.view.sight, 16):x}"
        snapshot.photos |= photos_in(after.view)
        witnesses = self._witnesses(draft, after, author)
        if not draft.only_undoes:
            snapshot.undo = self._undoable(draft, witnesses is not None, author)
            snapshot.retract = self._retractable(draft, after, witnesses is not None, author)
        entry = LogEntry(
            count=self.count.next(witnesses),
            round=after.view.round,
            reports=draft.reports,
            readers=draft.readers,
            gm_reports=draft.gm_reports,
            tape=draft.tape,
            witnesses=witnesses,
            restores=draft.restores,
            only_undoes=draft.only_undoes,
            replaces=draft.replaces,
        )
        dice = draft.dice or self.dice
        if witnesses is None:
            dice = GameDice(dice.seed, dice.throw + 1)
        pending = self._unstored or PendingRevisions(self.id)
        receipt = author.receipt if author else None
        pending.add(Revision(entry, snapshot, draft.step), _status(after), dice, receipt)
        if not self._unstored:
            self.store.append(pending)
        self.count, self.now, self.dice, self.halted = entry.count, after, dice, False
        self.receipts |= pending.receipts
        if author and witnesses is None:
            self.last_news = _first_line(draft.public())
        return entry

    def _witnesses(
        self, draft: DraftRevision, after: OpenSnapshot, author: Author | None
    ) -> frozenset[int] | None:
        """The people who could notice this revision, or None if everyone could."""
        before = self.now
        if not author or draft.public() or after.public_parts() != before.public_parts():
            return None
        witnesses = {author.person.id, *draft.readers.values()}
        for figure, seat in after.seats.items():
            if (player := self.player(seat)) and after.offers(figure) != before.offers(figure):
                witnesses.add(player.id)
        if (zombies := self.participants.zombies) and (
            after.view_for("zombies") != before.view_for("zombies")
            or after.foe_offers != before.foe_offers
        ):
            witnesses.add(zombies.id)
        return frozenset(witnesses)

    def _undoable(
        self, draft: DraftRevision, secret: bool, author: Author | None
    ) -> Undoable | None:
        """What the chair's undo will go back to. Automatic steps are undone with their command."""
        chair = self.participants.chair
        if not author or (secret and chair.role != "gm" and author.person != chair):
            return self.snapshot.undo
        if _is_racing(draft.snapshot) and not draft.reports:
            return self.snapshot.undo
        told = draft.gm_reports or [] if secret else draft.public()
        return Undoable(self.count, _first_line(told) or "The last choice.", secret)

    def _retractable(
        self, draft: DraftRevision, after: OpenSnapshot, secret: bool, author: Author | None
    ) -> Retractable | None:
        step, current = draft.step, self.snapshot.retract
        if secret:
            if current and step and step.action and step.base == self.count:
                return replace(current, asides=(*current.asides, step))
            return current
        if not author:
            # A silent automatic step, such as passing the turn on, doesn't end a player's right to
            # undo.
            return None if draft.reports or after.reveals_more_than(self.now) else current
        unseen = self.ruleset.info.secret_dice
        rolled = any(die.purpose not in unseen for die in draft.tape)
        if not step or rolled or draft.readers or after.reveals_more_than(self.now):
            return None
        label = _first_line(draft.public()) or "The last choice."
        return Retractable(author.person.id, self.count, label)


def _with_race_resumed(snapshot: Snapshot) -> Snapshot:
    """Corrects a race's start, in case the computer's clock was put back since it was stored."""
    if not (snapshot.pause and snapshot.pause.running):
        return snapshot
    return replace(
        snapshot, pause=replace(snapshot.pause, running=snapshot.pause.running.resumed())
    )


def _is_racing(snapshot: Snapshot) -> bool:
    return bool(snapshot.pause and snapshot.pause.running)


def _first_line(reports: Iterable[Report]) -> str:
    return next((report.text for report in reports if report.text), "")


def is_final(status: str) -> bool:
    """Whether a game with this stored status is over. It saves opening the game."""
    return status.partition(",")[0] in _RESULTS.values()


def _status(now: OpenSnapshot) -> str:
    if isinstance(now.turn, Over):
        return f"{_RESULTS[now.turn.result]}, {now.view.round.lower()}"
    return now.view.round
