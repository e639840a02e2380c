"""House rules: one typed struct a game, from which forms, flags and the manual all come.

A field is a single option, or a table of named rows such as weapons. A row's numbers have dotted
keys, as in `weapons.pistol.damage`.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, Protocol, Self, TypeAlias, TypeVar, runtime_checkable

import msgspec
from msgspec import Meta, Struct, inspect

from shamble.core.conform import struct_info, table, tidy
from shamble.core.errors import InputError, Keys
from shamble.core.inventions import amending
from shamble.core.limits import LONGEST_NAME, MOST_ROWS
from shamble.core.names import look_up, plain

R = TypeVar("R", bound=Struct)
RowType = TypeVar("RowType")

Source: TypeAlias = Literal["author", "ruling"]
Word: TypeAlias = Annotated[str, Meta(max_length=LONGEST_NAME)]


def option(
    label: str, source: Source, least: int | None = None, most: int | None = None, group: str = ""
) -> Meta:
    """The annotation for a field. `source` says whether the rule is its author's or our ruling."""
    return Meta(description=label, ge=least, le=most, extra={"source": source, "group": group})


class Option(Struct, omit_defaults=True):
    key: str
    default: Any
    source: Source
    label: str
    group: str
    least: int | None = None
    most: int | None = None
    choices: tuple[str, ...] = ()


@runtime_checkable
class Interlinked(Protocol):
    """House rules that name one another, and so can only be checked as a whole."""

    def settled(self, keys: Keys) -> Self:
        """With every name spelt as its table spells it. Raises `InputError` for a stray one."""


@runtime_checkable
class Inventive(Protocol):
    """House rules that can hold inventions, whose base class imports this module."""

    def all_statuses(self) -> Mapping[str, Struct]: ...

    def from_shelf(self, names: object, keys: Keys) -> dict[str, Any]:
        """The changes that switch on these ready rules."""


def options_of(rules: Struct) -> list[Option]:
    """Every option of a struct, with its present value as the default."""
    return list(_options(rules))


def changed_options(rules: Struct, usual: Struct) -> list[Option]:
    defaults = {each.key: each.default for each in _options(usual, other=rules)}
    options = _options(rules, other=usual)
    return [each for each in options if defaults.get(each.key) != each.default]


def in_theme(options: list[Option]) -> list[Option]:
    """Without the rows that belong to themes not in force, in a game with a `theme` option.

    A row names its theme in a `theme` field, and `themes.NAME.borrows` lets one use another's.
    """
    values = {each.key: each.default for each in options}
    if (theme := values.get("theme")) is None:
        return options
    in_force = {"", theme, *values.get(f"themes.{theme}.borrows", ())}

    def applies(key: str) -> bool:
        row, _, field = key.rpartition(".")
        if row.startswith("themes."):
            return row == f"themes.{theme}"
        return not row or (field != "theme" and values.get(f"{row}.theme", "") in in_force)

    return [each for each in options if applies(each.key)]


def added_rows(rules: Struct, usual: Struct) -> dict[str, dict[str, Any]]:
    """Each row that `usual` lacks, such as `weapons.crossbow`, with the changes that add it."""
    known = {each.key for each in _options(usual, other=rules)}
    rows: dict[str, dict[str, Any]] = {}
    for each in _options(rules, other=usual):
        if each.key not in known:
            row, _, field = each.key.rpartition(".")
            rows.setdefault(row, {})[field] = each.default
    return {row: _recipe(row, fields, rules, usual) for row, fields in rows.items()}


def _recipe(row: str, fields: dict[str, Any], rules: Struct, usual: Struct) -> dict[str, Any]:
    # A row doesn't record its model. The best is one that shares what no option sets, such as
    # its picture, and then the most numbers.
    title, _, name = row.partition(".")
    own, models = value_at(rules, title)[name], value_at(usual, title)

    def differences(model: str) -> list[str]:
        names = (each for each in own.__struct_fields__ if each != "rulings")
        return [each for each in names if getattr(own, each) != getattr(models[model], each)]

    like = min(models, key=lambda m: (len(set(differences(m)) - set(fields)), len(differences(m))))
    changed = {f"{row}.{field}": getattr(own, field) for field in differences(like)}
    statuses = {f"statuses.{key}": each for key, each in statuses_for(rules, own).items()}
    return {f"{row}.like": like, **changed, **statuses}


def statuses_for(rules: Struct, row: Struct) -> dict[str, Any]:
    """The status that a row names, if any, as plain data. The row is of no use without it."""
    known = rules.all_statuses() if isinstance(rules, Inventive) else {}
    name = getattr(row, "status", "")
    return {name: msgspec.to_builtins(known[name])} if name in known else {}


def table_of(rules: object, name: str, row_type: type[RowType]) -> Mapping[str, RowType]:
    """It is empty if the rules lack it, or if a kit game has its own use for the name."""
    table = getattr(rules, name, None)
    if isinstance(table, dict) and isinstance(next(iter(table.values()), None), row_type):
        return table
    return {}


def value_at(rules: Struct, key: str) -> Any:
    """An attribute has another name than its key where a game's own key is one that we use."""
    return getattr(rules, rules.__struct_fields__[rules.__struct_encode_fields__.index(key)])


def invention_tables(rules: Struct) -> list[str]:
    """The keys of those that the rules have, which are all three unless a game has taken one."""
    fields = _fields(type(rules))
    return [key for key in amending.TABLES if isinstance(fields.get(key), inspect.DictType)]


def spelt(rules: Struct, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The same changes, checked, with dotted keys and values just as the program has them."""
    amended = amend(rules, changes)
    return {
        key: msgspec.to_builtins(value)
        for some in _unshelved(rules, changes, ())
        for change in some.items()
        for key, value in _spelt(amended, *_undot(*change))
    }


def _spelt(amended: Struct, head: str, change: Any) -> Iterator[tuple[str, Any]]:
    title = _field_called(amended, head)
    value = value_at(amended, title)
    if not isinstance(value, dict):
        yield title, value
    elif title in invention_tables(amended):
        yield from ((f"{title}.{key}", value.get(key, False)) for key in amending.keys_in(change))
    else:
        for typed, fields in (_undot(*row) for row in change.items()):
            name = look_up(typed, value, "entry")
            for key in sorted(fields, key=lambda key: plain(key) != "like"):
                if plain(key) == "like":
                    yield f"{title}.{name}.like", look_up(str(fields[key]), value, "entry")
                else:
                    field = _field_called(value[name], key)
                    yield f"{title}.{name}.{field}", getattr(value[name], field)


def _field_called(holder: Struct, typed: str) -> str:
    aliases = _aliases(type(holder))
    name = look_up(typed, [*holder.__struct_encode_fields__, *aliases], "key")
    return aliases.get(name, name)


def _aliases(kind: object) -> Mapping[str, str]:
    """A row of a game from outside may have a field of this name."""
    aliases = getattr(kind, "aliases", None)
    return aliases if isinstance(aliases, Mapping) else {}


def _unshelved(rules: Struct, changes: Mapping[str, Any], keys: Keys) -> list[Mapping[str, Any]]:
    """The changes that `shelf` stands for and then the others, which may so edit a ready rule."""
    typed = next((key for key in changes if plain(key) == "shelf"), None)
    if typed is None or not isinstance(rules, Inventive) or "shelf" in rules.__struct_fields__:
        return [changes]
    others = {key: value for key, value in changes.items() if key != typed}
    return [rules.from_shelf(changes[typed], (*keys, typed)), others]


def under(key: str, changes: Mapping[str, Any]) -> dict[str, Any]:
    """The changes within one table or row, by the rest of their dotted keys."""
    start = f"{key}."
    return {each.removeprefix(start): changes[each] for each in changes if each.startswith(start)}


def written(value: object) -> str:
    """An option's value as `--rule` takes it."""
    if isinstance(value, tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _options(
    rules: Struct,
    prefix: str = "",
    group: str = "",
    rulings: tuple[str, ...] = (),
    other: Struct | None = None,
) -> Iterator[Option]:
    """Rows that are the same in the `other` rules are left out, as a game may have hundreds."""
    for name, field in _fields(type(rules)).items():
        if not isinstance(field, inspect.Metadata) or not field.extra:
            continue
        value, kind = value_at(rules, name), field.type
        label = (field.extra_json_schema or {})["description"]
        if isinstance(kind, inspect.DictType):
            others = value_at(other, name) if type(other) is type(rules) else {}
            for row_name, row in value.items():
                if row != others.get(row_name):
                    yield from _options(row, f"{name}.{row_name}.", label, row.rulings)
            continue
        yield Option(
            key=prefix + name,
            default=value,
            source="ruling" if {name, "all"} & set(rulings) else field.extra["source"],
            label=label,
            group=group or field.extra["group"],
            least=getattr(kind, "ge", None),
            most=getattr(kind, "le", None),
            choices=tuple(map(str, getattr(kind, "values", ()))),
        )


def amend(rules: R, changes: Mapping[str, Any], keys: Keys = (), also: Iterable[str] = ()) -> R:
    """The rules with these changes, which may be nested tables or have dotted keys.

    `also` names settings that the caller has dealt with, to suggest for a misspelt key.
    """
    data, fields = msgspec.to_builtins(rules), _fields(type(rules))
    aliases = _aliases(type(rules))
    typed_as: dict[Keys, Keys] = {}
    also = [*also, *(["shelf"] if isinstance(rules, Inventive) else [])]
    for key, value in (each for some in _unshelved(rules, changes, keys) for each in some.items()):
        head, value = _undot(key, value)
        name = look_up(head, [*fields, *aliases, *also], "house rule", (*keys, head))
        if (name := aliases.get(name, name)) not in fields:
            raise InputError("takes one number, given once", (*keys, name))
        kind = fields[name]
        if isinstance(kind, inspect.DictType) and name in amending.TABLES:
            typed_as |= amending.amend_table(data[name], value, (*keys, name))
        elif isinstance(kind, inspect.Metadata) and isinstance(kind.type, inspect.DictType):
            for row in table(value, (*keys, head)).items():
                _amend_row(data[name], *_undot(*row), kind.type.value_type, (*keys, head))
        else:
            data[name] = tidy(value, kind, (*keys, name))
    amended = msgspec.convert(data, type(rules))
    with amending.pointing_at(typed_as):
        return amended.settled(keys) if isinstance(amended, Interlinked) else amended


def _amend_row(rows: dict[str, Any], name: str, value: Any, kind: inspect.Type, keys: Keys) -> None:
    keys = (*keys, name)
    aliases = _aliases(getattr(kind, "cls", None))
    changes = {aliases.get(plain(key), key): each for key, each in table(value, keys).items()}
    # A new row must say which it is `like`, so that a misspelt name can't pass for one.
    if like := next((key for key in changes if plain(key) == "like"), None):
        if len(rows) >= MOST_ROWS or not 0 < len(plain(name)) <= LONGEST_NAME:
            raise InputError(
                f"a table takes {MOST_ROWS} rows, named in 1 to {LONGEST_NAME} characters", keys
            )
        model = look_up(str(changes.pop(like)), rows, "entry", (*keys, like))
        rows[plain(name)] = rows[model] | {"rulings": ["all"]}
    try:
        name = look_up(name, rows, "entry", keys)
    except InputError as error:
        raise InputError(f"{error.problem} A new one needs a `like` key.", keys) from None
    given = set(map(plain, changes))
    unchanged = {key: each for key, each in rows[name].items() if plain(key) not in given}
    rows[name] = row = tidy(unchanged | changes, kind, keys)
    if callable(implied_by := getattr(getattr(kind, "cls", None), "implied_by", None)):
        row |= implied_by({key: each for key, each in row.items() if plain(key) in given})


def _undot(key: str, value: Any) -> tuple[str, Any]:
    head, dot, rest = key.partition(".")
    return head, {rest: value} if dot else value


def _fields(struct: type[Struct]) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in struct_info(struct).fields}
