"""Odds for any game, from the fields of its `odds_query`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from typing import Any, get_args

from msgspec import NODEFAULT, Struct, inspect
from msgspec.structs import replace

from shamble.board.layout import Time
from shamble.core import catalogue
from shamble.core.conform import conform, struct_info, whole
from shamble.core.effort import AT_A_TABLE, IN_THE_LAB, Budget, Sampled, budget
from shamble.core.errors import InputError
from shamble.core.inventions.house import HouseRules
from shamble.core.names import capital, look_up, plain
from shamble.core.odds import AttackOdds, answered
from shamble.core.options import Option, options_of
from shamble.engine.inventions.odds import AttackQuery
from shamble.lab.reports import Chart, Series
from shamble.lab.settings import Changes, round_step
from shamble.lab.statistics import Estimate, proportion

_FURTHEST = 2048
_MOST_WEAPONS = 15
_MOST_STEPS = 40
_LEAST_STEPS = 6
# The chart's budget of work is cut into this many parts, and no point may take more than one.
_PARTS = 5


class Chance(Struct):
    name: str
    exactly: str
    value: float


class Explored(Struct):
    title: str
    working: Sequence[str]
    chances: list[Chance]
    exact: bool
    chart: Chart | None
    """The chance of one result by range, for the weapon and those listed near it."""


def odds(game: str, rules: Changes | None = None, /, **query: Any) -> AttackOdds:
    """The odds of one attack action. `query` takes the flags of `shamble odds GAME`."""
    ruleset, amended = catalogue.game(game), _rules(game, rules)
    return answered(lambda: ruleset.odds(amended, conform(query, ruleset.info.odds_query)))


def questions(game: str, rules: Changes | None = None) -> list[Option]:
    """The fields of a game's query. A default of None means that the game chooses."""
    info = struct_info(catalogue.game(game).info.odds_query)
    found, amended = [], _rules(game, rules)
    menus = _menus(amended) if issubclass(info.cls, AttackQuery) else {}
    shared = AttackQuery.__struct_fields__ if menus else ()
    for field in sorted(info.fields, key=lambda field: field.name in shared):
        assert isinstance(field.type, inspect.Metadata)
        kind, label = field.type.type, (field.type.extra_json_schema or {})["description"]
        bounded = whole(kind) or kind
        least, most = getattr(bounded, "ge", None), getattr(bounded, "le", None)
        choices = tuple(map(str, getattr(kind, "values", ())))
        default = None if field.default is NODEFAULT else field.default
        if field.name == "weapon":
            with budget(AT_A_TABLE, _PARTS):
                default, *_ = choices = _weapons(game, amended)
        elif field.name in menus:
            label, choices = menus[field.name]
            if not any(choices):
                continue
        found.append(Option(field.name, default, "author", label, "", least, most, choices))
    return found


def explore(game: str, rules: Changes, query: Changes, result: str = "") -> Explored:
    """One attack's odds, and a chart of the chance of `result` (by default, the first)."""
    answer = odds(game, rules, **query)
    chances = [Chance(name, str(p), float(p)) for name, p in answer.chances.items()]
    result = result if result in answer.chances else chances[0].name
    with budget(IN_THE_LAB // 3, _PARTS) as spent:
        chart = _by_range(game, rules, query, result, spent)
    return Explored(answer.title, answer.working, chances, answer.exact, chart)


def _rules(game: str, changes: Changes | None) -> Struct:
    return catalogue.amend_rules(catalogue.game(game).info.rules(), changes or {})


def _menus(rules: Struct) -> dict[str, tuple[str, tuple[str, ...]]]:
    """The label and the choices for each name in an `AttackQuery`. An empty one is the usual."""
    assert isinstance(rules, HouseRules)
    statuses = ("", *rules.all_statuses())
    return {
        "target": ("The target", ("", *AttackQuery.targets(rules))),
        "status": ("The attacker's status", statuses),
        "target_status": ("The target's status", statuses),
        "time": ("The time of day", get_args(Time)),
    }


def _weapons(game: str, rules: Struct) -> tuple[str, ...]:
    """A weapon is a row of a table or, like dynamite, a group of rules, that the query accepts."""
    ruleset, found = catalogue.game(game), []
    options = options_of(rules)
    rows = [each.key.split(".")[1] for each in options if "." in each.key]
    for name in dict.fromkeys(rows + [plain(each.group) for each in options]):
        try:
            ruleset.odds(rules, conform({"weapon": name}, ruleset.info.odds_query))
        except InputError as error:
            if error.keys[:1] == ("weapon",):
                continue
        found.append(name)
    return tuple(found)


def _by_range(
    game: str, changes: Changes, query: Changes, result: str, spent: Budget
) -> Chart | None:
    """Charts by range or, where range doesn't matter, by `charted_by` or the first number."""
    ruleset, rules = catalogue.game(game), _rules(game, changes)
    fields = {each.key: each for each in questions(game, changes)}
    numbers = [each for each in fields.values() if type(each.default) in (int, float, type(None))]
    axis = getattr(ruleset.info.odds_query, "charted_by", "range")
    if not (along := fields.get(axis) or next(iter(numbers), None)):
        return None

    @cache
    def chance(weapon: str, x: int) -> Fraction | None:
        with suppress(InputError):
            asked = conform({**query, "weapon": weapon, along.key: x}, ruleset.info.odds_query)
            return ruleset.odds(rules, asked).chances.get(result, Fraction(0))
        return None

    first, limit = max(1, int(along.least or 1)), int(along.most or _FURTHEST)
    known = fields["weapon"].choices
    chosen = look_up(str(query["weapon"]), known, "weapon", ("weapon",))
    # The chosen weapon comes first, while most of the budget is left.
    reach = {chosen: _settles(chance, chosen, first, limit)}
    usable = [each for each in known if each == chosen or chance(each, first) is not None]
    start = max(0, min(usable.index(chosen) - _MOST_WEAPONS // 2, len(usable) - _MOST_WEAPONS))
    weapons = usable[start : start + _MOST_WEAPONS]
    # One sniper's rifle would squeeze all the others into a corner.
    reach |= {weapon: _settles(chance, weapon, first, limit) for weapon in weapons}
    last = max(reach[chosen], sorted(reach.values())[3 * len(reach) // 4])
    last = min(limit, max(last + last // 4, first + _LEAST_STEPS))
    step = round_step(last, _MOST_STEPS)
    xs = sorted({first, *range(step, last + 1, step)})
    found = {weapon: [chance(weapon, x) for x in xs] for weapon in weapons}
    series = [Series(name, [_point(p) for p in each]) for name, each in found.items()]
    estimated = ", partly estimated" if spent.samples else ""
    return Chart(
        kind="lines",
        title=f"{capital(plain(result))}: weapons by {plain(along.key)}{estimated}",
        xs=xs,
        series=[each for each in series if any(each.points)],
        x_label=along.label.partition(" (")[0].removesuffix("."),
    )


def _settles(
    chance: Callable[[str, int], Fraction | None], weapon: str, low: int, high: int
) -> int:
    """Where a weapon's chance stops changing."""
    final = chance(weapon, high)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if chance(weapon, middle) == final else (middle + 1, high)
    return low


def _point(chance: Fraction | None) -> Estimate | None:
    if isinstance(chance, Sampled):
        return replace(proportion(round(chance * chance.runs), chance.runs), value=float(chance))
    return None if chance is None else Estimate(*[float(chance)] * 3)
