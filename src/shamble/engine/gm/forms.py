"""The fields of the GM's forms: what each shows, what it accepts, and what it changes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from shamble.core.conform import tidy, typed
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.limits import LONGEST_NAME, LONGEST_PROSE
from shamble.core.names import shown
from shamble.core.options import Option
from shamble.engine.annotations import Editable, annotations_of
from shamble.engine.others import Side


class Field(Struct, frozen=True):
    """One line of a form. `Editable` explains the attributes that it shares."""

    key: str
    label: str
    value: int | str
    change: Callable[[Any], None]
    """It may refuse, with either kind of error, and may change the fields that follow it."""
    least: int = 0
    most: int | None = None
    """The two bound the length of text, or a number that play hasn't taken past them."""
    choices: Iterable[str] = ()
    group: str = ""
    secret: bool = False
    private: bool = False
    news: tuple[str, str] | None = None

    @classmethod
    def of(cls, owner: object, name: str, label: str, key: str = "", **limits: Any) -> "Field":
        """A field that is simply one attribute."""
        change = partial(setattr, owner, name)
        return cls(key or name, label, getattr(owner, name), change, **limits)

    @property
    def option(self) -> Option:
        least, most, value = self.least, self.most, self.value
        if most is not None and isinstance(value, int):
            least, most = min(least, value), max(most, value)
        group, lowest = "Secret" if self.secret else self.group, None if most is None else least
        return Option(self.key, value, "ruling", self.label, group, lowest, most, (*self.choices,))

    def account(self) -> str:
        """How a change to its present value is told."""
        if self.news:
            return self.news[bool(self.value)]
        return f"{self.label}: {_spoken(self.value)}."


def annotated_fields(
    owner: Struct,
    rules: Struct,
    side: Side | None = None,
    store: Callable[[str, Any], None] | None = None,
) -> Iterator[Field]:
    """Those that are `Editable` in a figure or a state, or in a struct inside it."""
    store = store or partial(setattr, owner)
    for name in owner.__struct_fields__:
        value, change = getattr(owner, name), partial(store, name)
        if isinstance(value, Struct):
            yield from annotated_fields(value, rules, side, partial(_store_in, value, change))
        for note in editing_of(type(owner), name):
            in_force = not note.only_with or getattr(rules, note.only_with)
            if in_force and side in (None, *note.sides):
                yield from _fields_for(note, name, value, change, rules)


def editing_of(struct: type[Struct], name: str) -> list[Editable]:
    notes = (note for field, note in annotations_of(struct) if field.name == name)
    return [note for note in notes if isinstance(note, Editable)]


def _store_in(inner: Struct, change: Callable[[Any], None], name: str, value: object) -> None:
    """The struct is replaced, since it may be frozen."""
    change(replace(inner, **{name: value}))


def _fields_for(
    note: Editable, name: str, value: Any, change: Callable[[Any], None], rules: Struct
) -> Iterator[Field]:
    line = partial(
        Field,
        least=note.least,
        most=getattr(rules, note.most) if isinstance(note.most, str) else note.most,
        choices=getattr(rules, note.choices) if note.choices else (),
        secret=note.secret,
        private=note.private,
        news=note.news,
    )
    if isinstance(value, dict):
        for label, count in value.items():
            yield line(f"{name}:{label}", label, count, partial(value.__setitem__, label))
    elif value or not note.choices:
        yield line(name, note.label, value, change)


def fill_in(
    form: Callable[[], Sequence[Field]], values: Mapping[str, Any]
) -> tuple[list[Field], list[str]]:
    """Make the changes from the top down, and give the form as it then stands, and any problems.

    The form is made afresh after each change, since a new gun sets how many bullets fit.
    """
    waiting, problems = dict(values), []
    done: list[Field] = []
    while each := next((each for each in form() if each.key in waiting), None):
        try:
            value = _read(each.option, waiting.pop(each.key))
            if value != each.value:
                each.change(value)
            done.append(replace(each, value=value))
        except IllegalMoveError as refusal:
            problems.append(str(refusal))
        except InputError as error:
            problems.append(f"{each.label}: {error.problem}")
    fields = {each.key: each for each in form()}
    for wanted in done:
        # A field can do away with itself, as the one that calls off a long action does.
        stored = fields.setdefault(wanted.key, wanted)
        if stored.value != wanted.value and not _is_free_text(wanted):
            would, instead = _spoken(stored.value), _spoken(wanted.value)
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


def commas(text: str, what: str) -> list[str]:
    """The names in a field that lists them."""
    return [typed(each, what, LONGEST_NAME) for each in text.split(",") if each.strip()]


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


def _is_free_text(field: Field) -> bool:
    """A game may respell it."""
    return isinstance(field.value, str) and not field.choices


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
