"""A set of house rules' inventions, ready to be matched against what happens."""

from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar, get_args

from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.core.inventions.blanks import FOE
from shamble.core.inventions.house import HouseRules, WeaponRow
from shamble.core.inventions.model import (
    ATTACK_TRIGGERS,
    Conditions,
    Effects,
    Rule,
    Status,
    Trigger,
)
from shamble.core.memos import by_identity
from shamble.core.names import listed
from shamble.engine.attacks import Adjustments, Attempt, Modifier
from shamble.engine.others import ENEMIES
from shamble.engine.state import Figure

A = TypeVar("A", bound=Attempt[Any])

_MOST_KEPT = 10_000

ABOARD = "_aboard"
"""The key of the status that a vehicle's riders have. No invented one can be spelt so."""
_RIDING = Status(name="in a vehicle", move=0)


class Moment(NamedTuple):
    round: int = 1
    time: Time = "day"


class Rulebook:
    def __init__(self, rules: HouseRules) -> None:
        self.house, self.house_statuses, self.kinds = rules, rules.all_statuses(), rules.foe_rows()
        self.statuses = self.house_statuses | {ABOARD: _RIDING}
        weapons, titles = rules.weapon_rows(), rules.weapon_titles()
        self.named = [*rules.built_in()[0], *rules.when.values()]
        """Those that the lab counts, unlike the ones that stand for a weapon's traits."""
        traits = (_traits(name, titles.get(name, name), row) for name, row in weapons.items())
        self.rules = [*(rule for each in traits for rule in each), *self.named]
        self._on_attack = [each for each in self.rules if each.on in ATTACK_TRIGGERS]
        others = (each for each in self.rules if each.on not in ATTACK_TRIGGERS)
        personal = [each for each in others if each.on != "round" or each.is_personal]
        self.on_deeds = {on: [r for r in personal if r.on == on] for on in get_args(Trigger)}
        """By trigger, the rules that one figure sets off by anything but an attack."""
        asks = [each.conditions for each in self._on_attack]
        self._ranges = sorted({n for c in asks for n in (c.within, c.beyond) if n is not None})
        rounds = (n or 0 for c in asks for n in (c.round, c.from_round, c.to_round))
        self._last_round = max(rounds, default=0)
        self._known: dict[Hashable, tuple[tuple[Modifier, ...], Adjustments]] = {}
        self.turn_losers = {name for name, each in self.statuses.items() if each.loses_turn}
        self.immobilisers = {
            name for name, each in self.house_statuses.items() if 0 in (each.move, each.pace)
        }
        self.ammunition = {name: row.ammunition for name, row in weapons.items() if row.ammunition}
        self._armour = {
            name: kind.armour
            for name, kind in self.kinds.items()
            if "armour" not in kind.enforces and kind.armour
        }
        self._tough_kinds = {
            name
            for name, kind in self.kinds.items()
            if kind.wounds > 1 or not kind.headshots or name in self._armour
        }
        self.is_general = bool(self.rules or rules.statuses or self.ammunition)
        """Whether anything is invented besides the traits of some kinds of figure."""
        ranged = any(kind.range for kind in self.kinds.values())
        self.plain = not (self.is_general or self._tough_kinds or ranged)
        """Nothing is invented, so that the game's own rules are all there is."""

    # Attacks

    def bears_on(self, target: Figure) -> bool:
        """Whether an attack on a figure needs to be `adjusted`."""
        return self.is_general or target.kind in self._tough_kinds

    def adjusted(self, attempt: A, moment: Moment, passed: tuple[Rule, ...] | None = None) -> A:
        """With all that applies to it. `passed` has the rules whose dice were rolled, and held."""
        target = getattr(attempt, "target", None)
        # The same few cases come up over and over. This has all that a condition can ask.
        case = (
            attempt.weapon,
            attempt.manner,
            bisect_left(self._ranges, attempt.range),
            attempt.cover > 0,
            attempt.moved,
            attempt.first,
            min(moment.round, self._last_round + 1),
            moment.time,
            passed,
            _standing(attempt.attacker),
            target and _standing(target),
        )
        if (known := self._known.get(case)) is None:
            if len(self._known) >= _MOST_KEPT:
                self._known.clear()
            made = self._matched(replace(attempt, modifiers=()), target, moment, passed)
            known = self._known[case] = made.modifiers, made.house
        return replace(attempt, modifiers=attempt.modifiers + known[0], house=known[1])

    def _matched(
        self, attempt: A, target: Figure | None, moment: Moment, passed: Sequence[Rule] | None
    ) -> A:
        attacker = attempt.attacker
        certain, undecided = [], []
        for rule in self._on_attack:
            asks = rule.conditions
            if _fits(asks, attempt, target) and _holds(asks, moment, attacker):
                if not (asks.die and rule.shapes_the_dice) or rule in (passed or ()):
                    certain.append(rule)
                elif passed is None:
                    undecided.append(rule)
        to_hit, damage = self._from_sheets(attacker, target)
        kind = self.kinds.get(target.kind) if target else None
        house = Adjustments(
            undecided=tuple(undecided),
            damage=damage,
            spare_lives=self.spare_lives(target) if target else 0,
            headshots=kind is None or kind.headshots,
        )
        return with_rules(replace(attempt, modifiers=to_hit, house=house), certain)

    def _from_sheets(
        self, attacker: Figure, target: Figure | None
    ) -> tuple[tuple[Modifier, ...], tuple[Modifier, ...]]:
        """What the two figures' statuses and the target's armour add, to hit and to damage."""
        to_hit, damage = list[Modifier](), list[Modifier]()
        for status in map(self.statuses.__getitem__, attacker.statuses):
            to_hit.append((status.name, status.to_hit))
            damage.append((status.name, status.damage))
        if target:
            for status in map(self.statuses.__getitem__, target.statuses):
                to_hit.append((f"target {status.name}", status.to_be_hit))
                damage.append((f"target {status.name}", -status.armour))
            if target.kind in self._armour:
                damage.append((f"{target.kind}'s armour", -self._armour[target.kind]))
        return tuple([m for m in to_hit if m[1]]), tuple([m for m in damage if m[1]])

    def spare_lives(self, figure: Figure) -> int:
        """How many more results that would kill it can take, and stay up."""
        kind = self.kinds.get(figure.kind)
        return max(0, kind.wounds - 1 - figure.lives_lost) if kind else 0

    def bar_to_attacking(self, figure: Figure, weapon: str = "") -> str:
        """Why it can't attack, or can't with this weapon. Empty if it can."""
        for status in map(self.statuses.__getitem__, figure.statuses):
            if status.cannot_attack or status.loses_turn:
                return f"{figure.name or 'It'} is {status.name}, and can't attack."
        if weapon in self.ammunition and not self.ammunition_left(figure, weapon):
            return f"The {self.house.weapon_titles()[weapon]} is out of ammunition."
        return ""

    def ammunition_left(self, figure: Figure, weapon: str) -> int:
        """For a weapon that has the trait."""
        return max(0, self.ammunition[weapon] - figure.used.get(weapon, 0))

    # Everything else

    def limited(self, figure: Figure, length: int, unit: float = 1) -> int:
        """A move as the figure's statuses leave it. There are `unit` of its steps in a game's."""
        statuses = [self.statuses[name] for name in figure.statuses]
        for status in statuses:
            length = 0 if status.loses_turn else length * status.pace // 100
        return min([length, *(round(s.move * unit) for s in statuses if s.move is not None)])

    def bar_to_moving(self, figure: Figure) -> str:
        """The refusal for a figure whose move is `limited` to nothing."""
        statuses = map(self.statuses.__getitem__, figure.statuses)
        names = [each.name for each in statuses if each.restricts_moving]
        return f"{figure.name or 'It'} is {listed(names)}, and can't move." if names else ""

    def set_off_by(
        self, on: Trigger, moment: Moment, figure: Figure, weapon: str = ""
    ) -> Iterator[Rule]:
        """The rules for something other than an attack, whatever their dice."""
        return (
            rule
            for rule in self.on_deeds[on]
            if rule.conditions.weapon in ("", weapon) and _holds(rule.conditions, moment, figure)
        )


rulebook = by_identity(Rulebook)


def with_rules(attempt: A, rules: Sequence[Rule]) -> A:
    """The attempt with these rules too, whose conditions are known to hold."""
    if not rules:
        return attempt
    house = attempt.house
    effects = [(rule.name, rule.then) for rule in rules if rule.shapes_the_dice]
    to_hit = [(name, then.to_hit) for name, then in effects if then.to_hit]
    more = [(name, then.attacks) for name, then in effects if then.attacks and attempt.first]
    house = replace(
        house,
        rules=(*house.rules, *rules),
        damage=(*house.damage, *((name, then.damage) for name, then in effects if then.damage)),
        more=(*house.more, *more),
        reroll=house.reroll or next((name for name, then in effects if then.reroll), ""),
        silent=house.silent or any(then.noise is False for _, then in effects),
    )
    return replace(attempt, modifiers=(*attempt.modifiers, *to_hit), house=house)


def is_time_for(conditions: Conditions, moment: Moment) -> bool:
    round = moment.round
    return (
        conditions.round in (None, round)
        and (conditions.from_round or round) <= round <= (conditions.to_round or round)
        and conditions.time in (None, moment.time)
    )


def _standing(figure: Figure) -> Hashable:
    """All that inventions read of a figure in an attack."""
    held = figure.statuses and [(name, each.count) for name, each in figure.statuses.items()]
    return figure.side, figure.kind, figure.lives_lost, *held


def _holds(conditions: Conditions, moment: Moment, figure: Figure) -> bool:
    """The conditions on whoever acts, and on when."""
    return meets(figure, conditions) and is_time_for(conditions, moment)


def meets(figure: Figure, conditions: Conditions) -> bool:
    """The conditions on whoever acts."""
    by, status = conditions.by, conditions.by_status
    return (not by or _is_a(figure, by)) and (
        not status or _has(figure, status, conditions.at_least)
    )


def _fits(conditions: Conditions, attempt: Attempt[Any], target: Figure | None) -> bool:
    """The conditions on the attack. None on its target holds if it has none."""
    status = conditions.target_status
    return (
        conditions.manner in (None, attempt.manner)
        and conditions.weapon in ("", attempt.weapon)
        and (conditions.within is None or attempt.range <= conditions.within)
        and (conditions.beyond is None or attempt.range > conditions.beyond)
        and conditions.cover in (None, attempt.cover > 0)
        and conditions.moved in (None, attempt.moved)
        and (not conditions.target or (target is not None and _is_a(target, conditions.target)))
        and (not status or (target is not None and _has(target, status, conditions.at_least)))
    )


def _is_a(figure: Figure, what: str) -> bool:
    return what in (figure.side, figure.kind) or (what == FOE and figure.side in ENEMIES["party"])


def _has(figure: Figure, status: str, at_least: int | None) -> bool:
    """Only a status that counts has a count to reach."""
    held = figure.statuses.get(status)
    return held is not None and not 0 < held.count < (at_least or 0)


def _traits(weapon: str, title: str, row: WeaponRow) -> Iterator[Rule]:
    """The rules that a weapon's traits stand for, less those that its game enforces itself."""

    def trait(key: str) -> Any:
        return 0 if key in row.enforces else getattr(row, key)

    noise, blast = False if row.silent else None, trait("blast")
    effects: dict[Trigger, Effects] = {
        "attack": Effects(to_hit=trait("to_hit"), damage=trait("damage"), noise=noise),
        "hit": Effects(status=row.status, near=blast, harm=int(blast > 0)),
    }
    for on, then in effects.items():
        if then.given():
            then = replace(then, rounds=row.status_rounds) if then.status else then
            yield Rule(name=title, on=on, conditions=Conditions(weapon=weapon), then=then)
