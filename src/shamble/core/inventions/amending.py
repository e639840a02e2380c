"""Adding, changing and removing inventions, as a file, a flag or a form asks.

A list of tables, such as `[[when]]`, gives whole inventions. So does any table with a `name`. Any
other table changes only its own keys, and `false` removes one.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from shamble.core.conform import conform, one_line, table, tidy, type_info
from shamble.core.errors import InputError, Keys
from shamble.core.inventions.model import Conditions, Effects, Invention, Rule, Status, Written
from shamble.core.limits import MOST_INVENTIONS
from shamble.core.names import look_up, plain, shown

TABLES: Mapping[str, type[Invention]] = {"when": Rule, "statuses": Status, "written": Written}

NOUNS = {"when": "rule", "statuses": "status", "written": "written rule"}
_PARTS = {"if": Conditions.__struct_fields__, "then": Effects.__struct_fields__}


def key_for(name: str) -> str:
    """What an invention is listed under. A full stop would split a dotted key."""
    return plain(one_line(name).replace(".", " "))


def amend_table(entries: dict[str, Any], changes: object, keys: Keys) -> dict[Keys, Keys]:
    """Change the last of `keys`, as plain data. Gives the keys by which each entry was typed."""
    if isinstance(changes, list | tuple):
        typed_as: dict[Keys, Keys] = {}
        for number, entry in enumerate(changes):
            name = _put(entries, table(entry, (*keys, number)), keys, number)
            if typed_as.setdefault((*keys, name), (*keys, number)) != (*keys, number):
                raise InputError(f"another is called {shown(name)}", (*keys, number, "name"))
        return typed_as
    changes = table(changes, keys)
    if any(plain(key) == "name" and isinstance(each, str) for key, each in changes.items()):
        noun, heading = NOUNS[str(keys[-1])], f"[[{keys[-1]}]]"
        raise InputError(f"head each {noun} with double brackets, as in {heading}", keys)
    for dotted, change in changes.items():
        name, _, rest = dotted.partition(".")
        _amend_entry(entries, name, {rest: change} if rest else change, keys)
    return {}


def keys_in(changes: Any) -> Iterator[str]:
    """The key of each entry that `amend_table` has changed, given the same changes."""
    pairs = changes.items() if isinstance(changes, dict) else (("", each) for each in changes)
    for dotted, change in pairs:
        name, _, rest = dotted.partition(".")
        entry = {rest: change} if rest else change if isinstance(change, dict) else {}
        yield key_for(next((each for key, each in entry.items() if plain(key) == "name"), name))


def _amend_entry(entries: dict[str, Any], name: str, change: object, keys: Keys) -> None:
    noun, here = NOUNS[str(keys[-1])], (*keys, name)
    if not isinstance(change, dict):
        if conform(change, bool, here):
            look_up(key_for(name), entries, noun, here)
        # A saved set may drop a scenario's own invention, and then be used with another scenario.
        # Text comes from a flag, which is typed for the one scenario.
        elif isinstance(change, str) or _near(name, entries):
            del entries[look_up(key_for(name), entries, noun, here)]
    elif "name" in map(plain, change):
        _put(entries, change, keys, name)
    elif key_for(name) in entries:
        _put(entries, _edited(entries[key_for(name)], change, here), keys, name)
    elif like := _near(name, entries):
        problem = f"there is no {noun} called {shown(name)}. Did you mean {shown(like[0])}?"
        raise InputError(f"{problem} If it is a new one, give it a name key.", here)
    else:
        _put(entries, {"name": name, **change}, keys, name)


def _near(name: str, entries: Mapping[str, Any]) -> list[str]:
    return get_close_matches(key_for(name), entries, n=1, cutoff=0.85)


def _edited(entry: Mapping[str, Any], change: Mapping[str, Any], keys: Keys) -> dict[str, Any]:
    """A rule's conditions and effects may be named without their `if` or `then`."""
    edited = {key: dict(each) if isinstance(each, dict) else each for key, each in entry.items()}
    is_rule = "then" in entry
    for dotted, value in change.items():
        key, _, rest = dotted.partition(".")
        if is_rule and plain(key) in _PARTS:
            part = plain(key)
            for inner, each in ({rest: value} if rest else table(value, (*keys, key))).items():
                edited[part][look_up(inner, _PARTS[part], "key", (*keys, key, inner))] = each
        elif is_rule and plain(key) != "on":
            key = look_up(key, [*_PARTS["if"], *_PARTS["then"]], "key", (*keys, key))
            edited["if" if key in _PARTS["if"] else "then"][key] = value
        else:
            edited = {k: each for k, each in edited.items() if plain(k) != plain(dotted)}
            edited[dotted] = value
    return edited


def _put(entries: dict[str, Any], entry: Mapping[str, Any], keys: Keys, typed: str | int) -> str:
    title = str(keys[-1])
    tidied = tidy(dict(entry), type_info(TABLES[title]), (*keys, typed))
    if not (name := key_for(tidied.get("name", ""))):
        raise InputError("needs a name", (*keys, typed))
    if name not in entries and len(entries) >= MOST_INVENTIONS:
        limit = f"house rules hold {MOST_INVENTIONS} of these at most"
        raise InputError(limit, (*keys, typed))
    entries[name] = {"if": {}, **tidied} if title == "when" else tidied
    return name


@contextmanager
def pointing_at(typed_as: Mapping[Keys, Keys]) -> Iterator[None]:
    """Have an error in an invention name its place in the list that it came in, for its line."""
    try:
        yield
    except InputError as error:
        for keys, typed in typed_as.items():
            if error.keys[: len(keys)] == keys:
                raise InputError(error.problem, (*typed, *error.keys[len(keys) :])) from None
        raise
