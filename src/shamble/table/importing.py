"""Reading an exported game a record at a time, and storing it as a new game or not at all."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import SEEK_END, TextIOWrapper
from typing import IO, Any, BinaryIO
from zipfile import BadZipFile

from msgspec import Raw, Struct, field
from msgspec.json import decode
from msgspec.structs import replace

from shamble.board.scenery import scenery_of
from shamble.core import zips
from shamble.core.bundles import EXPORTED_GAME
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_GAME, LARGEST_MAP, LARGEST_RECORD, MB, MOST_PACKING
from shamble.pictures import Pictures, name_of, names_in
from shamble.table import history, jsonsplit
from shamble.table.archive import LENGTH_BYTES, VERSION
from shamble.table.database import StoreError
from shamble.table.packing import deflated
from shamble.table.people import HOST, Participants
from shamble.table.records import Header, LogEntry, Snapshot, Step
from shamble.table.store import PARTS, IncomingGame, Part, Store
from shamble.table.table import Table
from shamble.table.talk import ChatMessage
from shamble.table.tape import GameDice
from shamble.table.updates import UpdateBuilder

_WHERE = "That game"
_NOT_A_GAME = "That isn't a game that Shamble exported, or it is damaged."
_TOO_LONG = f"has a step or a scenario that is over the limit of {LARGEST_RECORD // MB} MB"
_LISTS: dict[str, Part] = {f"/game/{part}/item": part for part in PARTS}
_OPENED = {"", "/game", *(f"/game/{part}" for part in PARTS)}
# A row takes time to store however short it is, so each counts as this many bytes more.
_ROW_OVERHEAD = 8000
# An object or a list takes memory however empty it is. A turn of 1,000 zombies has under 20,000.
_MOST_OBJECTS = 1_000_000


class _ListedRevision(Struct):
    entry: Raw = field(name="chapter")
    snapshot: Raw
    step: Raw = Raw(b"null")


def resume(file: BinaryIO, store: Store, pictures: Pictures) -> str:
    """Add an exported game to the store as a new one, with dice of its own, and give its id."""
    with incoming(file, store, pictures) as table_id:
        return table_id


@contextmanager
def incoming(file: BinaryIO, store: Store, pictures: Pictures) -> Iterator[str]:
    """Like `resume`, but the game is listed only once the block has ended without an error."""
    allowance = max(LARGEST_GAME, MOST_PACKING * file.seek(0, SEEK_END))
    try:
        with (
            zips.opened(file, allowance, _WHERE) as archive,
            store.incoming_game() as incoming_game,
        ):
            reading = _ArchiveReader(archive, incoming_game, allowance)
            reading.store_game()
            _try_out(store, incoming_game.id)
            for picture in reading.pictures():
                pictures.add(picture)
            yield incoming_game.id
    except InputError:
        raise
    except (BadZipFile, EOFError, KeyError, OverflowError, RecursionError, ValueError, zlib.error):
        raise InputError(_NOT_A_GAME) from None


class _ArchiveReader:
    """Each record is checked, stored and forgotten. Damage raises `ValueError` or `KeyError`."""

    def __init__(self, archive: zips.Archive, incoming_game: IncomingGame, allowance: int) -> None:
        self._archive, self._incoming_game = archive, incoming_game
        self._allowance, self._unpacked = allowance, 0
        self._paths = archive.paths_by_name()
        self._named: set[str] = set()
        self._scenario_versions_wanted = 1

    def store_game(self) -> None:
        facts = self._read_json()
        if decode(facts["/version"], type=int) > 1:
            for part in PARTS:
                self._read_packed(part)
        header = decode(facts["/game/header"], type=Header)
        participants = decode(facts["/game/company"], type=Participants)
        lengths = self._incoming_game.lengths
        _require(lengths["revisions"] > 0 and lengths["editions"] >= self._scenario_versions_wanted)
        _require(bool(participants.people) and participants.people[0].id == HOST)
        self._incoming_game.describe(
            replace(header, dice=GameDice.fresh()), replace(participants, invitation="")
        )

    def pictures(self) -> Iterator[bytes]:
        """Skips missing and damaged pictures, since the game can be played without them."""
        for name in sorted(self._named & self._paths.keys()):
            with suppress(BadZipFile, zlib.error):
                with self._open(name) as member:
                    picture = member.read(LARGEST_MAP)
                if name_of(picture) == name:
                    yield picture

    def _read_json(self) -> dict[str, str]:
        """Takes in the records that version 1 lists here, and gives the rest by path."""
        facts = {}
        with TextIOWrapper(self._open(EXPORTED_GAME), "utf-8-sig") as text:
            for path, value in jsonsplit.split(
                text, _OPENED, lambda start: _check_size(start.encode())
            ):
                if part := _LISTS.get(path):
                    self._take(part, [deflated(each) for each in _records_in(part, value)])
                    continue
                self._charge(len(value) + _ROW_OVERHEAD)
                if path == "/version" and decode(value, type=int) > VERSION:
                    raise InputError("That game was exported by a newer Shamble.")
                if path in ("/version", "/game/header", "/game/company"):
                    facts[path] = value
        return facts

    def _read_packed(self, part: Part) -> None:
        with self._open(f"{part}.bin") as member:
            while first := _next_record(member):
                rest = [_next_record(member) for _ in PARTS[part][1:]]
                self._take(part, [first, *rest])

    def _take(self, part: Part, packed: list[bytes]) -> None:
        texts = [self._inflate(each) for each in packed]
        self._charge(sum(map(len, texts)) + _ROW_OVERHEAD)
        if part == "revisions":
            self._incoming_game.add_revision(self._checked_entry(*texts).count, *packed)
        elif part == "talk":
            self._incoming_game.add_talk(decode(texts[0], type=ChatMessage))
        else:
            self._incoming_game.add_scenario_version(*packed)

    def _checked_entry(self, *texts: bytes) -> LogEntry:
        shapes: tuple[Any, ...] = LogEntry, Step | None, Snapshot
        entry: LogEntry
        entry, _, snapshot = (
            decode(text, type=shape) for text, shape in zip(texts, shapes, strict=True)
        )
        number = self._incoming_game.lengths["revisions"]
        _require(entry.count.revision == number and snapshot.scenario_version >= 0)
        earlier = filter(None, (entry.restores, entry.replaces))
        _require(all(0 <= each.revision < number for each in earlier))
        # This fails on a private report that has no reader.
        history.visible_entry(entry, Participants().chair)
        self._scenario_versions_wanted = max(
            self._scenario_versions_wanted, snapshot.scenario_version + 1
        )
        return entry

    def _inflate(self, packed: bytes) -> bytes:
        inflater = zlib.decompressobj()
        text = inflater.decompress(packed, LARGEST_RECORD + 1)
        _check_size(text)
        _require(inflater.eof)
        self._named.update(names_in(text))
        return text

    def _charge(self, size: int) -> None:
        self._unpacked += size
        if self._unpacked > self._allowance:
            raise zips.too_large(self._allowance, _WHERE)

    def _open(self, name: str) -> IO[bytes]:
        return self._archive.open(self._paths[name])


def _check_size(text: bytes) -> None:
    if len(text) > LARGEST_RECORD:
        raise InputError(_TOO_LONG, where=_WHERE)
    _require(len(text) < _MOST_OBJECTS or text.count(b"{") + text.count(b"[") < _MOST_OBJECTS)


def _records_in(part: Part, listed: str) -> list[bytes]:
    if part != "revisions":
        return [listed.encode()]
    revision = decode(listed, type=_ListedRevision)
    return [bytes(revision.entry), bytes(revision.step), bytes(revision.snapshot)]


def _next_record(member: IO[bytes]) -> bytes:
    """Returns no bytes at the end of the file."""
    length = int.from_bytes(member.read(LENGTH_BYTES))
    _require(length <= LARGEST_RECORD)
    return member.read(length)


def _try_out(store: Store, table_id: str) -> None:
    """Refuse a game that couldn't be shown. This reads its newest revision, and not its log."""
    try:
        table = Table(store, table_id)
        table.ruleset.check(table.scenario)
        scenery_of(table.world.board, table.ruleset.info.palette)
        UpdateBuilder(table).update(table.participants.chair)
    except Exception as error:
        # The rules may fail in any way on a state that they didn't make.
        raise InputError(str(error) if isinstance(error, StoreError) else _NOT_A_GAME) from error


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError
