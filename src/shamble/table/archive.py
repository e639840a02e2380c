"""A whole game as one file, secrets and pictures included: a zip of game.json and pictures/."""

import re
from io import BytesIO
from pathlib import PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from shamble.core import zips
from shamble.core.bundles import EXPORTED_GAME
from shamble.core.documents import decoded
from shamble.core.errors import InputError
from shamble.core.limits import LARGEST_GAME
from shamble.pictures import Pictures, name_of
from shamble.table import history
from shamble.table.ledger import Ledger
from shamble.table.people import HOST
from shamble.table.store import Game, Store, StoreError
from shamble.table.table import Table
from shamble.table.updates import Bulletin

VERSION = 1

_PICTURE = re.compile(rb"[0-9a-f]{24}\.(?:jpg|png)")
_WARNING = "This file holds every secret of its game."
_NOT_A_GAME = "That isn't a game that Shamble exported, or it is damaged."


class _Envelope(Struct):
    version: int
    warning: str = _WARNING
    game: Raw = Raw(b"null")
    """Read only once the version is known to be ours."""


def pictures_of(ledger: Ledger) -> set[str]:
    """The pictures of a game's maps, of its figures, and of any that have been seen and gone."""
    texts = (*ledger.store.editions(ledger.id), ledger.snapshot.state)
    named = {name.decode() for text in texts for name in _PICTURE.findall(bytes(text))}
    return named | ledger.snapshot.photos


def export(ledger: Ledger, pictures: Pictures) -> bytes:
    """Keys and the invitation stay behind. The people come along, to be given new links."""
    game = ledger.store.whole(ledger.id)
    game.company = replace(game.company, invitation="")
    envelope = _Envelope(VERSION, _WARNING, Raw(msgspec.json.encode(game)))
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr(EXPORTED_GAME, msgspec.json.encode(envelope))
        for name in sorted(pictures_of(ledger)):
            try:
                archive.writestr(f"pictures/{name}", pictures.read(name))
            except InputError:
                continue  # A picture that is missing here is no reason to lose the game.
    return file.getvalue()


def resume(file: bytes, store: Store, pictures: Pictures) -> str:
    """Add an exported game to the store as a new one, and give its id."""
    try:
        game, images = _unpack(file)
    except InputError:
        raise
    except (BadZipFile, msgspec.DecodeError, RecursionError, ValueError):
        raise InputError(_NOT_A_GAME) from None
    if not _is_in_order(game):
        raise InputError(_NOT_A_GAME)
    game.company = replace(game.company, invitation="")
    try:
        table_id = store.create(game)
    except OverflowError:
        raise InputError(_NOT_A_GAME) from None
    try:
        table = Table(store, table_id)
        table.ruleset.check(table.scenario)
        Bulletin(table).welcome(table.company.chair)
        history.timeline(table, table.company.chair)
    except Exception as error:
        # The rules may fail in any way on a state that they didn't make.
        store.delete(table_id)
        raise InputError(str(error) if isinstance(error, StoreError) else _NOT_A_GAME) from error
    for image in images:
        pictures.add(image)
    return table_id


def _unpack(file: bytes) -> tuple[Game, list[bytes]]:
    by_path = zips.members(file, LARGEST_GAME, "That game")
    # By name alone, as a file that was unpacked and zipped again gains a folder.
    members = {PureWindowsPath(path).name: content for path, content in by_path.items()}
    if EXPORTED_GAME not in members:
        raise InputError(_NOT_A_GAME)
    envelope = msgspec.json.decode(decoded(members[EXPORTED_GAME]), type=_Envelope)
    if envelope.version > VERSION:
        raise InputError("That game was exported by a newer Shamble.")
    images = {name: each for name, each in members.items() if _PICTURE.fullmatch(name.encode())}
    game = msgspec.json.decode(envelope.game, type=Game)
    # A damaged picture is no more reason to lose the game than a missing one.
    return game, [image for name, image in images.items() if name_of(image) == name]


def _is_in_order(game: Game) -> bool:
    people, chapters = game.company.people, [each.chapter for each in game.revisions]
    return bool(chapters and people and people[0].id == HOST) and all(
        chapter.count.revision == number
        and (not chapter.restores or 0 <= chapter.restores.revision < number)
        for number, chapter in enumerate(chapters)
    )
