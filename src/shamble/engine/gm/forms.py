"""The fields of the GM's forms: what each shows, what it accepts, and what it changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.core.conform import tidy
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.limits import LONGEST_PROSE
from shamble.core.names import shown
from shamble.core.options import Option


class Field(Struct, frozen=True):
    option: Option
    """Its default is the present value: a switch, a whole number, or text."""
    change: Callable[[Any], None]
    """It may refuse, with either kind of error, and may change the fields that follow it."""
    secret: bool = False
    """The party is told nothing of a change to it."""
    tidings: tuple[str, str] | None = None
    """For a switch whose label makes poor news: what is said as it goes off, and on."""

    def account(self) -> str:
        """How a change to its present value is told."""
        value = self.option.default
        if self.tidings:
            return self.tidings[value]
        return f"{self.option.label}: {_spoken(value)}."


def field(
    key: str,
    label: str,
    value: int | str,
    change: Callable[[Any], None],
    *,
    least: int = 0,
    most: int | None = None,
    choices: Iterable[str] = (),
    secret: bool = False,
) -> Field:
    """`least` and `most` bound the length of text, or a number that play hasn't taken past them."""
    group = "Secret" if secret else ""
    if most is not None and isinstance(value, int):
        least, most = min(least, value), max(most, value)
    lowest = None if most is None else least
    return Field(
        Option(key, value, "ruling", label, group, lowest, most, (*choices,)), change, secret
    )


def attribute(owner: object, name: str, label: str, **limits: Any) -> Field:
    """A field that is simply one attribute of a figure or a state. `limits` are as for `field`."""
    return field(name, label, getattr(owner, name), partial(setattr, owner, name), **limits)


def fill_in(
    form: Callable[[], Sequence[Field]], values: Mapping[str, Any]
) -> tuple[list[Field], list[str]]:
    """Make the changes from the top down, and give the form as it then stands, and any problems.

    The form is made afresh after each change, since a new gun sets how many bullets fit.
    """
    waiting, problems = dict(values), []
    done: list[Field] = []
    while each := next((each for each in form() if each.option.key in waiting), None):
        try:
            value = _read(each.option, waiting.pop(each.option.key))
            if value != each.option.default:
                each.change(value)
            done.append(replace(each, option=replace(each.option, default=value)))
        except IllegalMoveError as refusal:
            problems.append(str(refusal))
        except InputError as error:
            problems.append(f"{each.option.label}: {error.problem}")
    fields = {each.option.key: each for each in form()}
    for each in done:
        # A field can do away with itself, as the one that calls off a long action does.
        wanted, stored = each.option, fields.setdefault(each.option.key, each).option
        if stored.default != wanted.default and not _is_free_text(wanted):
            would, instead = _spoken(stored.default), _spoken(wanted.default)
            problems.append(f"{wanted.label}: it would be {would}, and not {instead}.")
    return list(fields.values()), [*problems, *map(_no_field, waiting)]


def changes(options: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values that differ from their defaults, checked and tidied."""
    by_key = {option.key: option for option in options}
    changed = {}
    for key, value in values.items():
        if (option := by_key.get(key)) is None:
            raise IllegalMoveError(_no_field(key))
        if (tidied := _read(option, value)) != option.default:
            changed[key] = tidied
    return changed


def with_values(options: Iterable[Option], values: Mapping[str, Any]) -> list[Option]:
    return [replace(each, default=values.get(each.key, each.default)) for each in options]


def _read(option: Option, value: object) -> Any:
    if value == option.default:
        return option.default
    try:
        return tidy(value, _type_of(option), ())
    except InputError as error:
        raise IllegalMoveError(f"{option.label}: {error.problem}") from error


def _no_field(key: str) -> str:
    return f"The form has no field called {shown(key)}."


def _is_free_text(option: Option) -> bool:
    """A game may respell it."""
    return isinstance(option.default, str) and not option.choices


def _spoken(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) or "none"


def _type_of(option: Option) -> inspect.Type:
    if option.choices:
        return inspect.LiteralType(option.choices)
    if isinstance(option.default, bool):
        return inspect.BoolType()
    if isinstance(option.default, int):
        return inspect.IntType(ge=option.least, le=option.most)
    return inspect.StrType(min_length=option.least, max_length=option.most or LONGEST_PROSE)
