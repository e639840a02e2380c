"""What can be varied in a scenario: its house rules, its weapons' numbers and its own settings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any, TypeAlias

from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.conform import conform, struct_info, tidy, whole
from shamble.core.errors import InputError
from shamble.core.inventions.differences import changed_inventions
from shamble.core.limits import MOST_FOES, MOST_VALUES
from shamble.core.names import capital, look_up, plain, shown
from shamble.core.options import Option, amend, options_of, written
from shamble.core.scenario import SETTINGS, Scenario
from shamble.lab.inventions import invented_settings, without_idle_rules

Changes: TypeAlias = Mapping[str, Any]

HAND_OUT = "hand_out"

# A range with no step is cut into no more than this many.
_USUAL_STEPS = 12
_LARGEST = 1_000_000
_RANGE = re.compile(r"(.+?)\.\.(.+?)(?::(.+))?")
_LABELS = {
    "players": "Size of the party",
    "replacements": "Replacements for the fallen",
    "round_limit": "Rounds before a game is called off",
    "goal.rounds": "Rounds to last",
    "goal.deadline": "Last round to reach the goal in",
    "goal.losses": "Civilians who may be lost",
}


def settings_of(scenario: Scenario[Any]) -> list[Option]:
    """Everything that can be changed but its inventions, with its present value as the default."""
    foes = scenario.foes_for(scenario.players)
    first = Option("foes", foes, "ruling", "Foes at the start", "Scenario", 0, MOST_FOES)
    own = (option for option, _ in _own(scenario))
    return [first, *own, *scenario.settings(), *options_of(scenario.rules)]


def setting(scenario: Scenario[Any], key: str) -> Option:
    known = *settings_of(scenario), *invented_settings(scenario.rules, unset=True)
    settings = {each.key: each for each in known}
    return settings[look_up(key, settings, "setting")]


def changed(scenario: Scenario[Any], changes: Changes) -> Scenario[Any]:
    """The scenario with other house rules or settings. Raises `InputError` for a bad one."""
    given, own = scenario, list(_own(scenario))
    rules = without_idle_rules(scenario.rules, changes)
    weapon = catalogue.take(rules, plain(HAND_OUT))
    for option, kind in own:
        if (typed := catalogue.take(rules, plain(option.key))) is not None:
            part, _, name = option.key.rpartition(".")
            value = {name: tidy(typed, kind, (option.key,))}
            scenario = replace(
                scenario, **{part: replace(scenario.goal, **value)} if part else value
            )
    # This lookup is only here to suggest the right name for a misspelt setting.
    others = {key: value for key, value in rules.items() if plain(key) not in ("foes", *SETTINGS)}
    known = [*(option for option, _ in own), *scenario.settings()]
    amend(scenario.rules, others, also=["foes", HAND_OUT, *(option.key for option in known)])
    scenario = catalogue.adjust(scenario, rules)
    if weapon is not None:
        scenario = _handing_out(scenario, conform(weapon, str, (HAND_OUT,)))
    return scenario.derived_from(given)


def _handing_out(scenario: Scenario[Any], weapon: str) -> Scenario[Any]:
    if not (known := scenario.weapons_to_hand_out()):
        problem = "nobody carries a weapon in this game, so there is none to hand out"
        raise InputError(problem, (HAND_OUT,))
    return catalogue.adjust(scenario.handing_out(look_up(weapon, known, "weapon", (HAND_OUT,))), {})


def both_armed(
    before: Scenario[Any], after: Scenario[Any], weapon: str | None
) -> tuple[Scenario[Any], Scenario[Any]]:
    """Two versions with a weapon handed out. If it is new in the second, the first goes without."""
    if weapon is None:
        return before, after
    after = changed(after, {HAND_OUT: weapon})
    is_old = plain(weapon) in map(plain, before.weapons_to_hand_out())
    return changed(before, {HAND_OUT: weapon}) if is_old else before, after


def playable(scenario: Scenario[Any], changes: Changes) -> bool:
    """Within its bounds, a value may still clash with another rule or overfill the map."""
    try:
        changed(scenario, changes)
    except InputError:
        return False
    return True


def differences(before: Scenario[Any], after: Scenario[Any]) -> dict[str, Any]:
    old = {each.key: each.default for each in settings_of(before)}
    options = {e.key: e.default for e in settings_of(after) if old.get(e.key) != e.default}
    return options | {e.key: e.change for e in changed_inventions(after.rules, before.rules)}


def described(changes: Changes) -> str:
    """A whole invention is only named."""
    pairs = changes.items()
    return ", ".join(key if isinstance(v, dict) else f"{key}={written(v)}" for key, v in pairs)


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def ticks_in(option: Option, number: float) -> int:
    """Ranges are counted in ticks: ones or, for a setting that takes fractions, hundredths."""
    return round(number * 100 if isinstance(option.default, float) else number)


def value_at(option: Option, ticks: int) -> float:
    return ticks / 100 if isinstance(option.default, float) else ticks


def bounds_of(option: Option, text: str) -> tuple[int, int, int | None] | None:
    """The ends and the step of a range such as `4..40:2`, in ticks. None for anything else."""
    if not (match := _RANGE.fullmatch(text)):
        return None
    keys, kind = (option.key,), type(option.default)
    if not is_number(option.default):
        raise InputError("isn't a number, so list its values with commas", keys)
    low, high = (conform(end, kind, keys) for end in match.group(1, 2))
    step = conform(match[3], kind, keys) if match[3] else None
    least = -_LARGEST if option.least is None else option.least
    most = _LARGEST if option.most is None else option.most
    for end in (low, high):
        if not least <= end <= most:
            raise InputError(f"must be from {least} to {most}, not {end:g}", keys)
    if low > high:
        raise InputError(f"a range runs upwards, so write {high}..{low}", keys)
    if step is not None and not value_at(option, 1) <= step <= _LARGEST:
        raise InputError(f"a step must be from {value_at(option, 1)} to {_LARGEST}", keys)
    return ticks_in(option, low), ticks_in(option, high), step and ticks_in(option, step)


def values_of(option: Option, values: str | Iterable[Any]) -> list[Any]:
    """From a range, a list with commas, or nothing at all for every one of a few choices."""
    if not isinstance(values, Iterable):
        listed = [values]
    elif not isinstance(values, str):
        listed = [value for value, _ in zip(values, range(MOST_VALUES + 1), strict=False)]
    elif bounds := bounds_of(option, values.strip()):
        low, high, step = bounds
        steps = range(low, high + 1, step or round_step(high - low, _USUAL_STEPS))
        ticks = [*steps[: MOST_VALUES + 1], *([] if step or high in steps else [high])]
        listed = [value_at(option, each) for each in ticks]
    elif values.strip():
        listed = [value.strip() for value in values.split(",") if value.strip()]
    elif isinstance(option.default, bool):
        listed = [False, True]
    elif not (listed := list(option.choices)):
        numbers = f"{option.least or 1}..{min(option.most or 40, 40)}"
        some = numbers if is_number(option.default) else f"{written(option.default)},..."
        example = shown(f"{option.key}={some}")
        raise InputError(f"say which values to try, as in {example}", (option.key,))
    if not 0 < len(listed) <= MOST_VALUES:
        raise InputError(f"takes from 1 to {MOST_VALUES} values", (option.key,))
    return listed


def round_step(span: float, most_steps: int) -> int:
    """The least round number that covers a span in so many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 4, 5))
    return next(step for step in steps if span <= step * most_steps)


def _own(scenario: Scenario[Any]) -> Iterator[tuple[Option, inspect.IntType]]:
    """The whole numbers in a scenario and in its goal, apart from `foes`."""
    parts: dict[str, Struct] = {"": scenario, "goal.": scenario.goal}
    for prefix, part in parts.items():
        for field in struct_info(type(part)).fields:
            key, value = prefix + field.name, getattr(part, field.name)
            if type(value) is int and key not in ("format", "foes") and (kind := whole(field.type)):
                label = _LABELS.get(key, capital(plain(key)))
                yield Option(key, value, "ruling", label, "Scenario", kind.ge, kind.le), kind
