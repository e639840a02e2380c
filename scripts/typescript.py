"""Turns msgspec's types into TypeScript declarations, laid out as Biome would lay them out."""

import json

from msgspec import NODEFAULT, inspect

_WIDTH = 100
_SCALARS = {
    inspect.AnyType: "any",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.RawType: "unknown",
    inspect.StrType: "string",
}
_LISTS = (inspect.ListType, inspect.SetType, inspect.FrozenSetType, inspect.VarTupleType)


class Declarations:
    """The declarations of one file. A struct is declared when it is first mentioned."""

    def __init__(self, overrides=None, shared=None):
        """`overrides` has the TypeScript of some fields, by struct and name. None omits a field.

        A type that the `shared` declarations have is written as `Shared.Name`.
        """
        self._overrides, self._shared = overrides or {}, shared
        self._struct_names = {}
        self._aliases = []
        self._blocks = {}

    def alias(self, name, annotation, from_browser=False):
        kind = inspect.type_info(annotation)
        members = self._members(kind, from_browser)
        self._blocks[name] = _statement(f"export type {name} =", members, indent="  ")
        self._aliases.append((kind, name))

    def structs(self, *structs, from_browser=False):
        for struct in structs:
            self._members(inspect.type_info(struct), from_browser)

    def text(self):
        return "\n\n".join(block for _, block in sorted(self._blocks.items()))

    def _written(self, kind, from_browser):
        return " | ".join(self._members(kind, from_browser))

    def _members(self, kind, from_browser):
        """The TypeScript of each member of a union. Any other type has one member."""
        if name := self._name_of(kind):
            return [name]
        match kind:
            case inspect.Metadata():
                return self._members(kind.type, from_browser)
            case inspect.StructType():
                return [self._declare(kind, from_browser)]
            case inspect.LiteralType():
                return [json.dumps(value) for value in kind.values]
            case inspect.UnionType():
                nested = (self._members(each, from_browser) for each in kind.types)
                return list(dict.fromkeys(member for members in nested for member in members))
            case inspect.TupleType():
                items = (self._written(each, from_browser) for each in kind.item_types)
                return [f"[{', '.join(items)}]"]
            case inspect.NamedTupleType():
                items = (f"{f.name}: {self._written(f.type, from_browser)}" for f in kind.fields)
                return [f"[{', '.join(items)}]"]
            case inspect.DictType():
                key = self._written(kind.key_type, from_browser)
                return [f"Record<{key}, {self._written(kind.value_type, from_browser)}>"]
            case _ if isinstance(kind, _LISTS):
                item, *more = members = self._members(kind.item_type, from_browser)
                return [f"({' | '.join(members)})[]" if more else f"{item}[]"]
        return [_SCALARS[type(kind)]]

    def _name_of(self, kind):
        if self._shared and (name := self._shared._name_of(kind)):
            return f"Shared.{name}"
        if isinstance(kind, inspect.StructType):
            return self._struct_names.get(kind.cls)
        return next((name for known, name in self._aliases if known == kind), None)

    def _declare(self, kind, from_browser):
        name = kind.cls.__name__
        if name in self._struct_names.values() or name in self._blocks:
            raise ValueError(f"two types that the browser needs are called {name}")
        if kind.array_like:
            raise ValueError(f"{name} is sent as an array, which can't be declared")
        self._struct_names[kind.cls] = name
        lines = [f"  {kind.tag_field}: {json.dumps(kind.tag)};"] if kind.tag_field else []
        lines += filter(None, (self._field(kind.cls, each, from_browser) for each in kind.fields))
        self._blocks[name] = "\n".join([f"export interface {name} {{", *lines, "}"])
        return name

    def _field(self, struct, field, from_browser):
        overridden = (struct, field.name) in self._overrides
        if overridden and self._overrides[struct, field.name] is None:
            return None
        omits_defaults = struct.__struct_config__.omit_defaults
        if overridden:
            members = [self._overrides[struct, field.name]]
        else:
            members = self._members(field.type, from_browser)
        if omits_defaults and field.default is None:
            # The server leaves this field out where it would be null.
            members = [member for member in members if member != "null"]
        # A field that may be UNSET has no default, and yet isn't required.
        may_be_unset = field.default is field.default_factory is NODEFAULT
        is_optional = (from_browser or omits_defaults or may_be_unset) and not field.required
        optional = "?" if is_optional else ""
        return _statement(f"  {field.encode_name}{optional}:", members, indent="    ")


def _statement(start, members, indent):
    union = f"{' | '.join(members)};"
    # Biome gives the union a line of its own only in an alias, and never in a field.
    gaps = (" ", f"\n{indent}") if start.endswith("=") else (" ",)
    for text in (start + gap + union for gap in gaps):
        if len(text.splitlines()[-1]) <= _WIDTH:
            return text
    return start + "".join(f"\n{indent}| {member}" for member in members) + ";"
