"""Turning what a person wrote into a typed value, or into one clear complaint.

msgspec would check the types, but it wants exact spellings and can't suggest a name.
"""

import math
import re
from functools import cache
from typing import Any, get_origin

import msgspec
from msgspec import inspect

from shamble.core.errors import IllegalMoveError, InputError, Keys
from shamble.core.names import counted, look_up, plain, shown

_YES, _NO = ("true", "yes", "on", "1"), ("false", "no", "off", "0")

PARAGRAPHS = msgspec.Meta(extra={"paragraphs": True})
"""For text that keeps its blank lines. Any other is made one line."""

type_info = cache(inspect.type_info)


def struct_info(kind: type[msgspec.Struct]) -> inspect.StructType:
    info = type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info


def conform(value: object, kind: Any, keys: Keys = ()) -> Any:
    return msgspec.convert(tidy(value, type_info(kind), keys), kind)


def tidy(value: object, kind: inspect.Type, keys: Keys) -> Any:
    """The value as plain data of that kind, with every name spelt as the program spells it.

    A struct that is already of the kind is left as it is.
    """
    match kind:
        case inspect.Metadata(extra=PARAGRAPHS.extra, type=inspect.StrType() as text_kind):
            return _text(value, text_kind.max_length, keys, paragraphs=True)
        case inspect.Metadata():
            return tidy(value, kind.type, keys)
        case inspect.UnionType():
            return None if value is None else tidy(value, _member_for(value, kind), keys)
        case inspect.StructType() if isinstance(value, get_origin(kind.cls) or kind.cls):
            return value
        case inspect.StructType():
            return _struct(value, kind, keys)
        case inspect.DictType():
            entries = table(value, keys).items()
            return {key: tidy(each, kind.value_type, (*keys, key)) for key, each in entries}
        case inspect.TupleType():
            size = len(kind.item_types)
            pairs = enumerate(zip(_list(value, size, size, keys), kind.item_types, strict=True))
            return [tidy(item, item_kind, (*keys, index)) for index, (item, item_kind) in pairs]
        case inspect.VarTupleType():
            items = enumerate(_list(value, kind.min_length, kind.max_length, keys))
            return [tidy(item, kind.item_type, (*keys, index)) for index, item in items]
        case inspect.LiteralType():
            return look_up(_text(value, None, keys), map(str, kind.values), "choice", keys)
        case inspect.AnyType():
            return value
        case inspect.BoolType():
            return _switch(value, keys)
        case inspect.IntType() | inspect.FloatType():
            return _number(value, kind, keys)
        case inspect.StrType():
            text = _text(value, kind.max_length, keys)
            if kind.min_length and not text:
                raise InputError("can't be empty", keys)
            return text
    raise TypeError(f"no way to read {kind}")


def table(value: object, keys: Keys) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f"expected a table of keys and values, not {shown(value)}", keys)
    return value


def whole(kind: inspect.Type) -> inspect.IntType | None:
    """The whole-number type within an annotation, if it has one."""
    if isinstance(kind, inspect.Metadata):
        return whole(kind.type)
    if isinstance(kind, inspect.UnionType):
        return next(filter(None, map(whole, kind.types)), None)
    return kind if isinstance(kind, inspect.IntType) else None


def _member_for(value: object, union: inspect.UnionType) -> inspect.Type:
    members = [member for member in union.types if not isinstance(member, inspect.NoneType)]
    is_list = isinstance(value, list | tuple)
    lists = (inspect.TupleType, inspect.VarTupleType)
    return next((member for member in members if isinstance(member, lists) == is_list), members[0])


def _struct(value: object, kind: inspect.StructType, keys: Keys) -> dict[str, Any]:
    fields = {field.encode_name: field for field in kind.fields}
    tidied: dict[str, Any] = {}
    for key, each in table(value, keys).items():
        name = key if key in fields else look_up(key, fields, "key", (*keys, key))
        if name in tidied:
            raise InputError("is given twice", (*keys, key))
        tidied[name] = tidy(each, fields[name].type, (*keys, name))
    for name, field in fields.items():
        if field.required and name not in tidied:
            raise InputError(f"the key {shown(name)} is missing", keys)
    return tidied


def _list(value: object, least: int | None, most: int | None, keys: Keys) -> list[Any]:
    if isinstance(value, str):
        value = [item for item in value.split(",") if item.strip()]
    if not isinstance(value, list | tuple):
        raise InputError(f"expected a list in square brackets, not {shown(value)}", keys)
    if least is not None and len(value) < least:
        raise InputError(f"needs {counted(least, 'item')}, and has {len(value)}", keys)
    if most is not None and len(value) > most:
        raise InputError(f"takes at most {counted(most, 'item')}, and has {len(value)}", keys)
    return list(value)


def _switch(value: object, keys: Keys) -> bool:
    if (word := plain(str(value))) not in _YES + _NO:
        raise InputError(f"expected true or false, not {shown(value)}", keys)
    return word in _YES


def _number(value: object, kind: inspect.IntType | inspect.FloatType, keys: Keys) -> float:
    whole = isinstance(kind, inspect.IntType)
    try:
        number = float(str(value).replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number) or (whole and not number.is_integer()):
        raise InputError(f"expected a {'whole ' * whole}number, not {shown(value)}", keys)
    if kind.gt is not None and number <= kind.gt:
        raise InputError(f"must be more than {kind.gt}, not {number:g}", keys)
    if (kind.ge is not None and number < kind.ge) or (kind.le is not None and number > kind.le):
        bounds = f"at most {kind.le}" if kind.ge is None else f"from {kind.ge} to {kind.le}"
        raise InputError(f"must be {bounds}, not {number:g}", keys)
    return int(number) if whole else number


def _text(value: object, longest: int | None, keys: Keys, paragraphs: bool = False) -> str:
    if not isinstance(value, str):
        raise InputError(f"expected text in quotes, not {shown(value)}", keys)
    parts = re.split(r"\n[^\S\n]*+\n", value) if paragraphs else [value]
    text = "\n\n".join(filter(None, map(one_line, parts)))
    if longest is not None and len(text) > longest:
        raise InputError(f"takes at most {longest} characters, and has {len(text)}", keys)
    return text


def one_line(text: str) -> str:
    """Text with each run of spaces and control characters made one space.

    Overrides of direction go, since they would turn round the rest of any sentence that the text
    is put in. So do the half characters that a command line in the wrong encoding gives.
    """
    whole = re.sub(r"[\u202a-\u202e\u2066-\u2069\ud800-\udfff]", "", text)
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", whole).strip()


def typed(text: str, what: str, longest: int) -> str:
    """A line that someone typed at a table."""
    if not 0 < len(text := one_line(text)) <= longest:
        raise IllegalMoveError(f"{what} takes 1 to {longest} characters.")
    return text
