"""What lasts from one game to the next: characters, their friends and the calendar.

A character's record is the `KEPT` fields of its sheet. Renaming one calls for a step in
`core/migrations.py`.
"""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import NODEFAULT, Raw, Struct
from msgspec.structs import FieldInfo, asdict, replace

from shamble.core.errors import InputError
from shamble.core.migrations import CHARACTER_VERSION, current_character
from shamble.core.referee import Referee
from shamble.core.ruleset import Character
from shamble.engine.annotations import CARRIED, KEPT, Lasting, annotations_of
from shamble.engine.gm.forms import editing_of
from shamble.engine.others import Stranger
from shamble.engine.state import F
from shamble.engine.world import World


class _Record(Struct):
    version: int
    sheet: dict[str, Any]
    state: dict[str, Any]


def keep(world: World[F, Any], figure: F, *also: Lasting) -> Character:
    sheet, state = _written(figure, KEPT, *also), _written(world.state, KEPT)
    record = msgspec.json.encode(_Record(CHARACTER_VERSION, sheet, state))
    return Character(figure.name, world.levers.summary(figure), Raw(record))


def restore(world: World[F, Any], figure: F, character: Character) -> None:
    """Make a figure into the character. If that raises `InputError`, nothing has changed."""
    try:
        stored = msgspec.json.decode(character.record, type=dict[str, Any])
        if msgspec.convert(stored.get("version"), int) > CHARACTER_VERSION:
            raise InputError(f"{character.name} was kept by a newer Shamble")
        record = msgspec.convert(current_character(stored, world.scenario.game), _Record)
        sheet, state = _read(figure, record.sheet), _read(world.state, record.state)
    except msgspec.DecodeError as error:
        raise InputError(f"{character.name} isn't a character of this game") from error
    fitting = {name: value for name, value in sheet.items() if _fits(world, figure, name, value)}
    veteran = replace(figure, name=character.name, **fitting)
    world.levers.adapt(veteran, figure, replace(world.state, **state))
    for name, value in asdict(veteran).items():
        setattr(figure, name, value)
    world.game.refit(world)


def _lasting(owner: Struct, *marks: Lasting) -> Iterator[FieldInfo]:
    return (field for field, note in annotations_of(type(owner)) if note in marks)


def _written(owner: Struct, *marks: Lasting) -> dict[str, Any]:
    return {field.name: getattr(owner, field.name) for field in _lasting(owner, *marks)}


def _read(owner: Struct, stored: dict[str, Any]) -> dict[str, Any]:
    """A field that the record lacks has its default, so that a game can add one."""
    values = {}
    for field in _lasting(owner, KEPT, CARRIED):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        values[field.name] = msgspec.convert(
            stored.get(field.name, default), field.type, str_keys=True
        )
    if strays := stored.keys() - values.keys():
        raise msgspec.DecodeError(f"this game keeps no {min(strays)}")
    return values


def _fits(world: World[F, Any], figure: F, name: str, value: object) -> bool:
    """Whether these house rules have the row that a field names. If not, the seat's value stays."""
    tables = (note.choices for note in editing_of(type(figure), name) if note.choices)
    return all(value in getattr(world.rules, table) for table in tables)


def in_seat(world: World[F, Any], seat: int) -> F | None:
    return next((each for each in world.party() if each.seat == seat), None)


def carry_over(world: World[F, Any], earlier: World[F, Any], referee: Referee) -> None:
    """Put an earlier game's survivors in their seats, and their friends beside them."""
    world.levers.carry_world(earlier)
    for before in earlier.living:
        if before.seat is not None:
            figure = in_seat(world, before.seat)
        elif before.side == "friend" and earlier.levers.has_joined(before):
            figure = _friend_called(world, before.name, referee)
        else:
            continue
        if figure:
            restore(world, figure, keep(earlier, before, CARRIED))


def _friend_called(world: World[F, Any], name: str, referee: Referee) -> F | None:
    """The scenario's own friend of that name, or a new one. None if there is no room."""
    for friend in world.side("friend"):
        if friend.name == name:
            return friend
    if (place := next(world.room(world.place_of(world.party()[0])), None)) is None:
        return None
    world.give_turn(friend := world.cast.add_stranger(Stranger(side="friend"), place, referee))
    return friend
