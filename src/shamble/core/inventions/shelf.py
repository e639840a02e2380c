"""Ready rules to switch on and edit, each fitted to a game's own dice and distances."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from shamble.core.conform import conform
from shamble.core.errors import InputError, Keys
from shamble.core.inventions.amending import key_for
from shamble.core.names import look_up, shown
from shamble.core.options import amend

if TYPE_CHECKING:
    from shamble.core.inventions.house import HouseRules

_Changes = dict[str, Any]


class Ready(Struct, frozen=True):
    name: str
    blurb: str
    changes: _Changes
    """With dotted keys, as `amend` takes them."""


def shelf_for(usual: "HouseRules") -> list[Ready]:
    """Those that a game has a meaning for, as changes to its usual rules."""
    fitting = []
    for ready in _Shelf(usual).all():
        with suppress(InputError):
            amend(usual, ready.changes)
            fitting.append(ready)
    # One that only adds a weapon which the game has already would do nothing.
    return [ready for ready in fitting if ready.changes]


def taken_from_shelf(rules: "HouseRules", names: object, keys: Keys) -> _Changes:
    """The changes that switch on the ready rules in a list of names."""
    shelf = {each.name: each for each in _Shelf(rules).all()}
    changes: _Changes = {}
    for name in conform(names, tuple[str, ...], keys):
        ready = shelf[look_up(name, shelf, "ready rule", keys)]
        changes |= ready.changes
        try:
            amend(rules, changes)
        except InputError as error:
            raise InputError(f"{shown(ready.name)} can't be used: {error.problem}", keys) from None
    return changes


def _rule(name: str, on: str, conditions: _Changes, **then: Any) -> _Changes:
    return {f"when.{key_for(name)}": {"name": name, "on": on, "if": conditions, "then": then}}


def _status(name: str, badge: str, **effects: Any) -> _Changes:
    return {f"statuses.{name}": {"name": name, "badge": badge, **effects}}


class _Shelf:
    def __init__(self, rules: "HouseRules") -> None:
        self._rules, self._vocabulary = rules, rules.vocabulary
        self._stride, self._lacks = rules.vocabulary.stride, rules.vocabulary.lacks
        self._shot = {"manner": "throw" if "shot" in self._lacks else "shot"}

    def all(self) -> Iterator[Ready]:
        yield from self._fighting()
        yield from self._weapons()
        yield from self._foes()
        yield from self._mishaps()

    def _fighting(self) -> Iterator[Ready]:
        shot, ours = self._shot, {"by": "party"}
        near_miss = "hit" if "miss" in self._lacks else "miss"
        yield Ready(
            "Suppression",
            "Gunfire pins its target down.",
            _status("pinned", "pin", move=0, **self._aim(-2))
            | _rule("Suppression", near_miss, shot, status="pinned", rounds=1),
        )
        yield Ready(
            "Point blank",
            "It is hard to go wrong from close up.",
            _rule("Point blank", "attack", shot | {"within": 2 * self._stride}, **self._aim(2)),
        )
        yield Ready(
            "Darkness",
            "Only what is near can be seen well.",
            _rule("Darkness", "attack", shot | {"beyond": 3 * self._stride}, **self._aim(-2)),
        )
        yield Ready(
            "Steady hands",
            "Standing still gives time for one more shot.",
            _rule("Steady hands", "attack", shot | ours | {"moved": False}, attacks=1),
        )
        yield Ready(
            "Beginner's luck",
            "The party's first misses are rolled again.",
            _rule("Beginner's luck", "attack", ours | {"to_round": 2}, reroll=True),
        )
        yield Ready(
            "Knockback",
            "A bullet drives its target back.",
            _rule("Knockback", "hit", shot | ours, push=self._stride),
        )
        yield Ready(
            "On a roll",
            "One kill makes the next easier.",
            _status("on a roll", "star", **self._aim(1))
            | _rule("On a roll", "kill", ours, who="attacker", status="on a roll", rounds=1),
        )

    def _weapons(self) -> Iterator[Ready]:
        close, shotgun = 3 * self._stride, {"weapon": "shotgun"}
        yield Ready(
            "Shotgun",
            "Deadly from close up, and poor from far off.",
            self._weapon("shotgun")
            | _rule("Shotgun, close", "attack", shotgun | {"within": close}, damage=2)
            | _rule("Shotgun, far", "attack", shotgun | {"beyond": close}, damage=-1),
        )
        yield Ready(
            "Flamethrower",
            "It sets its target alight, and scorches all around.",
            _status("alight", "flame", harm=1)
            | self._weapon("flamethrower", status="alight", status_rounds=2, ammunition=4)
            | _rule("Scorching", "hit", {"weapon": "flamethrower"}, near=self._stride, harm=1),
        )
        yield Ready(
            "Silenced gun",
            "It draws no attention.",
            self._weapon("silenced gun", silent=True),
        )
        yield Ready(
            "Grenade launcher",
            "Two shots, and each hits all around its target.",
            self._weapon("grenade launcher", blast=self._stride, ammunition=2),
        )

    def _foes(self) -> Iterator[Ready]:
        sturdy = {} if "headshots" in self._lacks else {"headshots": False}
        yield Ready(
            "Juggernaut",
            "It takes three kills, and headshots bounce off. One comes after round 2.",
            self._foe("juggernaut", wounds=3, size="huge", **sturdy),
        )
        yield Ready(
            "Runner",
            "It is faster than you are. One comes after round 2.",
            self._foe("runner", speed=4 * self._stride, size="small"),
        )
        yield Ready(
            "Spitter",
            "It attacks from a distance. One comes after round 2.",
            self._foe("spitter", range=4 * self._stride),
        )
        yield Ready(
            "Bloater",
            "It bursts when it dies. One comes after round 2.",
            self._foe("bloater", size="large")
            | _rule("Bursting", "kill", {"target": "bloater"}, near=self._stride, harm=1),
        )
        yield Ready(
            "They keep coming",
            "More may turn up in any round.",
            _rule("They keep coming", "round", {"die": 6, "shows": 5, "to_round": 12}, foes=2),
        )

    def _mishaps(self) -> Iterator[Ready]:
        bitten, unlucky = {"by": "foe", "target": "party"}, {"die": 6, "shows": 6}
        jam = self._shot | {"die": 10, "shows": 10}
        yield Ready(
            "Jams",
            "Now and then a gun is useless for a round.",
            _status("jammed", "chain", cannot_attack=True)
            | _rule("Jams", "attack", jam, who="attacker", status="jammed", rounds=1),
        )
        yield Ready(
            "Panic",
            "Being hit can freeze anyone.",
            _status("panicking", "bolt", loses_turn=True)
            | _rule("Panic", "hit", bitten | {"die": 6, "shows": 5}, status="panicking", rounds=1),
        )
        yield Ready(
            "Bleeding",
            "A bad hit goes on hurting.",
            _status("bleeding", "drop", harm=1)
            | _rule("Bleeding", "hit", bitten | unlucky, status="bleeding", rounds=1),
        )
        yield Ready(
            "Rough ground",
            "Anyone who moves may turn an ankle.",
            _status("hobbled", "chain", pace=50)
            | _rule("Rough ground", "move", unlucky, status="hobbled", rounds=1),
        )
        yield Ready(
            "Butterfingers",
            "A reload can go wrong.",
            _rule("Butterfingers", "reload", {"by": "party"} | unlucky, ammunition=-2),
        )
        yield Ready(
            "Something in the cupboard",
            "A search may find more than was wanted.",
            _rule("Something in the cupboard", "search", unlucky, foes=1, arrive="beside"),
        )
        last_words = "A player whose figure dies says its last words before it leaves the table."
        yield Ready(
            "Last words",
            "A rule for the players to keep themselves.",
            {"written.last words": {"name": "Last words", "text": last_words}},
        )

    def _aim(self, pips: int) -> _Changes:
        """In a game where nothing misses, good aim does more damage."""
        if "to_hit" in self._lacks:
            return {"damage": pips}
        return {"to_hit": pips * self._vocabulary.step}

    def _weapon(self, name: str, **traits: Any) -> _Changes:
        """A game that has a weapon of that name keeps it as it is."""
        if name in (weapons := self._rules.weapon_rows()):
            return {}
        like = self._vocabulary.gun or next(iter(weapons), "")
        row = f"{self._rules.aliases.get('weapons', 'weapons')}.{name}"
        return {f"{row}.{key}": each for key, each in {"like": like, **traits}.items()}

    def _foe(self, name: str, **traits: Any) -> _Changes:
        row = f"{self._rules.aliases.get('kinds', 'kinds')}.{name}"
        traits = {"like": self._rules.usual_foe(), **traits}
        coming = _rule(f"The {name} comes", "round", {"round": 2}, foes=1, kind=name)
        return {f"{row}.{key}": each for key, each in traits.items()} | coming
