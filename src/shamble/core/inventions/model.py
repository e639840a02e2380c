"""What can be invented. Files depend on these keys, so add to them and change none."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from shamble.board.layout import Time
from shamble.core.limits import (
    LONGEST_NAME,
    LONGEST_PHRASE,
    LONGEST_PROSE,
    LONGEST_STATUS,
    MOST_IN_A_GROUP,
    MOST_ROUNDS,
)

Trigger: TypeAlias = Literal["attack", "hit", "miss", "kill", "move", "reload", "search", "round"]
Manner: TypeAlias = Literal["shot", "strike", "throw"]
Badge: TypeAlias = Literal[
    "flag", "pin", "flame", "star", "drop", "bolt", "eye", "shield", "chain", "skull"
]

Name: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]
Title: TypeAlias = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
Steps: TypeAlias = Annotated[int, Meta(ge=-100, le=100)]
"""Of the game's own, such as pips or percentage points. More helps the attacker."""
Distance: TypeAlias = Annotated[int, Meta(ge=0, le=400)]
"""In the game's own unit."""
Round: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=5)]

ATTACK_TRIGGERS: tuple[Trigger, ...] = ("attack", "hit", "miss", "kill")


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    def given(self) -> dict[str, object]:
        """The keys that are set."""
        defaults = type(self)()
        values = ((key, getattr(self, key)) for key in self.__struct_fields__)
        return {key: value for key, value in values if value != getattr(defaults, key)}


class Conditions(_Part, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """All that are set must hold. None of them reads a secret."""

    manner: Manner | None = None
    by: Name = ""
    """A side or a kind: the attacker's or, for any other trigger, the figure's."""
    target: Name = ""
    weapon: Name = ""
    within: Distance | None = None
    beyond: Distance | None = None
    cover: bool | None = None
    moved: bool | None = None
    by_status: Name = ""
    target_status: Name = ""
    at_least: Annotated[int, Meta(ge=1, le=LONGEST_STATUS)] | None = None
    """For a status that counts."""
    round: Round | None = None
    from_round: Round | None = None
    to_round: Round | None = None
    time: Time | None = None
    die: Annotated[int, Meta(ge=2, le=100)] | None = None
    """Its sides."""
    shows: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The least face on which the rule fires."""


class Effects(_Part, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    to_hit: Steps = 0
    damage: Steps = 0
    attacks: Count = 0
    reroll: bool = False
    noise: bool | None = None
    who: Literal["target", "attacker"] = "target"
    """Of an attack's two figures, the one that the effects below are about."""
    status: Name = ""
    rounds: Annotated[int, Meta(ge=0, le=LONGEST_STATUS)] = 0
    """With 0, the status lasts until something clears it."""
    clear: Name = ""
    push: Annotated[int, Meta(ge=0, le=24)] = 0
    harm: Count = 0
    """Hits that need no roll to hit."""
    near: Annotated[int, Meta(ge=0, le=24)] = 0
    foes: Annotated[int, Meta(ge=0, le=MOST_IN_A_GROUP)] = 0
    kind: Name = ""
    arrive: Literal["afar", "beside"] = "afar"
    ammunition: Annotated[int, Meta(ge=-99, le=99)] = 0
    say: Annotated[str, Meta(max_length=LONGEST_PHRASE)] = ""


class Rule(Struct, frozen=True, kw_only=True, cache_hash=True):
    name: Title
    on: Trigger
    conditions: Conditions = field(name="if", default=Conditions())
    then: Effects

    @property
    def shapes_the_dice(self) -> bool:
        """Whether it changes how an attack is rolled, and so must be settled before it."""
        then = self.then
        return bool(
            then.to_hit or then.damage or then.attacks or then.reroll or then.noise is False
        )

    @property
    def is_personal(self) -> bool:
        """Whether it is about one figure. If so, the end of a round sets it off for each."""
        conditions, then = self.conditions, self.then
        affects = then.status or then.clear or then.harm or then.ammunition
        return bool(conditions.by or conditions.by_status or affects or then.arrive == "beside")


class Status(_Part, frozen=True, kw_only=True, omit_defaults=True, cache_hash=True):
    """With nothing but a name and a badge, it is a marker."""

    name: Name = ""
    badge: Badge = "flag"
    move: Distance | None = None
    """The furthest that the figure can move."""
    pace: Annotated[int, Meta(ge=0, le=400)] = 100
    """Its move, in per cent of the usual."""
    to_hit: Steps = 0
    damage: Steps = 0
    cannot_attack: bool = False
    to_be_hit: Steps = 0
    armour: Steps = 0
    """Taken off the damage of attacks on it."""
    loses_turn: bool = False
    harm: Count = 0
    """Hits that it takes as each round ends."""
    counts: bool = False
    """Being given it again adds one to a count."""

    @property
    def restricts_moving(self) -> bool:
        return self.loses_turn or self.move is not None or self.pace < 100


class Written(Struct, frozen=True, kw_only=True):
    """A rule that is shown and printed, and that the players enforce."""

    name: Title
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_PROSE)]


Invention: TypeAlias = Rule | Status | Written
