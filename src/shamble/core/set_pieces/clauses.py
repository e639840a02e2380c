"""The clauses that an event is made of.

The editor's menus, the check of a file and an event's sentence all come from these, so they agree.
"""

from collections.abc import Mapping
from typing import get_args

from msgspec.structs import replace

from shamble.core.inventions import clauses as invented
from shamble.core.inventions.clauses import Clause, Part, given, those_set
from shamble.core.set_pieces.model import AnySetPiece, Occasion

OPENINGS: Mapping[Occasion, str] = {
    "start": "the game begins",
    "round": invented.OPENINGS["round", None],
    "enter": "{by} enters {area}",
    "use": "{thing} is used",
    "event": "{after} has happened",
    "gm": "the GM says so",
}
"""What can follow "When". Each blank is a key of `if`."""

_ANY: tuple[Occasion, ...] = get_args(Occasion)
_IN_PLAY: tuple[Occasion, ...] = ("round", "enter", "use")


def _as_in_a_rule(part: Part, key: str, on: tuple[Occasion, ...], **changes: str) -> Clause:
    [clause] = (each for each in invented.clauses_for("round", part, {}) if each.key == key)
    return replace(clause, on=on, **changes)


CLAUSES: Mapping[Part, tuple[Clause, ...]] = {
    "if": (
        _as_in_a_rule("if", "by_status", ("enter",)),
        _as_in_a_rule("if", "round", _IN_PLAY),
        _as_in_a_rule("if", "from_round", _IN_PLAY),
        _as_in_a_rule("if", "to_round", _IN_PLAY),
        Clause("after", _IN_PLAY, "After another event", "{after} has happened"),
        Clause("delay", ("event",), "Some rounds later", "{delay} passed"),
        _as_in_a_rule("if", "die", ("start", "event", *_IN_PLAY)),
    ),
    "then": (
        Clause("say", _ANY, "Tell a story", "the players are told {say}"),
        Clause("harm", _ANY, "Harm an area", "everyone in {area} takes {harm}"),
        _as_in_a_rule("then", "status", _ANY, text="everyone in {area} is {status} {rounds}"),
        Clause("ground", _ANY, "Change the ground", "{area} turns to {ground}"),
        Clause("unblock", _ANY, "Open a way", "the walls and props in {unblock} are gone"),
        Clause("block", _ANY, "Block a way", "{barrier} runs along {block}"),
        Clause("open", _ANY, "Open a door", "{open} opens"),
        Clause("lock", _ANY, "Lock a door", "{lock} shuts and locks"),
        Clause("others", _ANY, "Bring people on", "{others} on"),
        Clause("foes", _ANY, "Bring foes on", "{foes} {kind} {still} in {area} {fixed}"),
        Clause("goal", _ANY, "Change the goal", "the goal becomes {goal}"),
    ),
}
"""The effects are carried out in this order."""


def opening_of(on: Occasion) -> Clause:
    return Clause("on", (on,), "When", OPENINGS[on])


def clauses_for(on: Occasion, part: Part, lacks: Mapping[str, str]) -> list[Clause]:
    """Those that make sense on an occasion, in a game that `lacks` some."""
    return [each for each in CLAUSES[part] if on in each.on and each.key not in lacks]


def clauses_in(piece: AnySetPiece, part: Part) -> list[Clause]:
    return list(those_set(clauses_for(piece.on, part, {}), given(piece, part)))
