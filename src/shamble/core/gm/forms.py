"""The fields of the GM's forms: what each shows, what it accepts, and what it changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, inspect

from shamble.core.conform import tidy
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.limits import LONGEST_PROSE
from shamble.core.names import shown
from shamble.core.options import Option


class Field(Struct, frozen=True):
    option: Option
    """Its default is the present value: a switch, a whole number, or text."""
    change: Callable[[Any], None]
    secret: bool = False
    """The party is told nothing of a change to it."""
    tidings: tuple[str, str] | None = None
    """For a switch whose label makes poor news: what is said as it goes off, and on."""

    def account(self, value: object) -> str:
        """How a change to this value is told."""
        if not isinstance(value, bool):
            return f"{self.option.label}: {str(value) or 'none'}."
        if self.tidings:
            return self.tidings[value]
        return f"{self.option.label}: {'yes' if value else 'no'}."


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
    """`least` and `most` bound a number, or the length of text."""
    group = "Secret" if secret else ""
    lowest = None if most is None else least
    return Field(
        Option(key, value, "ruling", label, group, lowest, most, (*choices,)), change, secret
    )


def attribute(owner: object, name: str, label: str, **limits: Any) -> Field:
    """A field that is simply one attribute of a figure or a state. `limits` are as for `field`."""
    return field(name, label, getattr(owner, name), partial(setattr, owner, name), **limits)


def changes(options: Sequence[Option], values: Mapping[str, Any]) -> dict[str, Any]:
    """The values that differ from their defaults, checked and tidied."""
    by_key = {option.key: option for option in options}
    changed = {}
    for key, value in values.items():
        if (option := by_key.get(key)) is None:
            raise IllegalMoveError(f"The form has no field called {shown(key)}.")
        if value == option.default:
            continue
        try:
            tidied = tidy(value, _type_of(option), ())
        except InputError as error:
            raise IllegalMoveError(f"{option.label}: {error.problem}") from error
        if tidied != option.default:
            changed[key] = tidied
    return changed


def _type_of(option: Option) -> inspect.Type:
    if option.choices:
        return inspect.LiteralType(option.choices)
    if isinstance(option.default, bool):
        return inspect.BoolType()
    if isinstance(option.default, int):
        return inspect.IntType(ge=option.least, le=option.most)
    return inspect.StrType(min_length=option.least, max_length=option.most or LONGEST_PROSE)
