"""The editor's forms for a scenario's people and things, made from its struct and house rules."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, TypeAlias

from msgspec import Struct, inspect

from shamble.board.layout import Doorway
from shamble.core.conform import struct_info
from shamble.core.names import capital
from shamble.engine.checks.model import NO_CHECK
from shamble.engine.scenario import GameScenario
from shamble.engine.vehicles.kinds import kinds_under
from shamble.maps.drafts import plain_data
from shamble.maps.scenario_profile import SHARED_THINGS, ScenarioProfile

Control: TypeAlias = Literal[
    "text", "number", "switch", "choice", "names", "numbers", "ratings", "photo"
]
"""`numbers` is one for each of the choices, and `ratings` are names that may each have one."""

Pool: TypeAlias = Literal["", "skill", "item"]

_POOLS: Mapping[str, Pool] = {
    **dict.fromkeys(("skills", "picks", "skill", "check"), "skill"),
    **dict.fromkeys(("items", "key", "needs"), "item"),
}
_EVERYDAY_SKILLS = ("computers", "lockpicking", "mechanics", "medicine")
_SET_ON_THE_MAP = ("at", "to", "area", "width")
_FIRST = ("photo", "name", "side", "kind", "role", "race", "background", "weapon", "weapons")

_WORDS: Mapping[str, tuple[str, str]] = {
    "things.check": ("Check", "With no check and no key, anyone can use it."),
    "things.key": ("Key", "An item that spares the check."),
    "things.needs": ("Needs", "An item without which it can't be tried."),
    "things.loot": ("Loot", "Gear for whoever uses it."),
    "things.items": ("Plot items", "What the party finds here, such as a key."),
    "things.text": ("What the party is told", ""),
    "things.level": ("How hard", ""),
    "doors.check": ("Check", "With no check and no key, the lock can be picked or forced."),
    "doors.key": ("Key", "A thing must hold it, among its plot items."),
    "doors.level": ("How hard", ""),
    "vehicles.skill": ("Skill to drive it", ""),
    "vehicles.key": ("Key", "A thing must hold it, among its plot items."),
}
"""The label and the hint of each key whose own name says too little."""


class FormField(Struct):
    key: str
    label: str
    hint: str
    control: Control
    required: bool
    default: Any
    """None if the game decides, as it does the kit that comes with a role."""
    least: float = 0
    most: float = 1000
    """The bounds of a number, or the greatest length of a text or of a list."""
    whole: bool = True
    choices: list[str] = []
    specials: dict[str, str] = {}
    """The label of each value that is no name."""
    pool: Pool = ""
    """If there is one, any name can be typed, and is then offered by the pool's other fields."""


def forms_of(profile: ScenarioProfile, scenario: GameScenario[Any]) -> dict[str, list[FormField]]:
    """The fields of a door, and of an entry in each list. Only the scenario's rules matter."""
    doorway = struct_info(Doorway)
    menus, kinds = _menus(profile, scenario), profile.kinds
    keys = ("party", *SHARED_THINGS, *kinds.things)
    entries = {key: profile.entries[key] for key in keys} | {"doors": doorway}
    return {key: list(_fields(key, entry, menus)) for key, entry in entries.items()}


def _menus(profile: ScenarioProfile, scenario: GameScenario[Any]) -> dict[str, list[str]]:
    rules = scenario.rules
    own = {key: list(names) for key, names in profile.cast.menus(rules).items()}
    weapons, skills = own.get("weapons", []), own.get("skills") or list(_EVERYDAY_SKILLS)
    checks = (*own.get("attributes", ["STR"]), *skills, *_EVERYDAY_SKILLS)
    return own | {
        "weapons": weapons,
        "weapon": weapons,
        "skills": skills,
        "skill": skills,
        "check": list(dict.fromkeys(checks)),
        "loot": list(scenario.loot_names()),
        "kind": list(kinds_under(rules)),
    }


def _fields(
    owner: str, entry: inspect.StructType, menus: Mapping[str, list[str]]
) -> Iterator[FormField]:
    def order(field: inspect.Field) -> int:
        key = field.encode_name
        return _FIRST.index(key) if key in _FIRST else len(_FIRST)

    for field in sorted(entry.fields, key=order):
        key = field.encode_name
        # A menu with nothing on it is of a key that does nothing in this game.
        if key in _SET_ON_THE_MAP or (menus.get(key) == [] and key not in _POOLS):
            continue
        label, hint = _WORDS.get(f"{owner}.{key}", (capital(key.replace("_", " ")), ""))
        default = None if field.required else plain_data(field.default)
        made = FormField(key, label, hint, "text", field.required, default)
        made.choices, made.pool = menus.get(key, []), _POOLS.get(key, "")
        if (owner, key) == ("doors", "check"):
            made.specials = {NO_CHECK: "Can't be picked or forced"}
        _fit(made, field.type)
        yield made


def _fit(field: FormField, kind: inspect.Type) -> None:
    """Gives the field the control and the bounds that suit a type."""
    match kind:
        case inspect.Metadata():
            _fit(field, kind.type)
        case inspect.UnionType():
            _fit(field, kind.types[0])
        case inspect.BoolType():
            field.control = "switch"
        case inspect.LiteralType():
            field.control, field.choices = "choice", list(map(str, kind.values))
        case inspect.IntType() | inspect.FloatType():
            field.control, field.whole = "number", isinstance(kind, inspect.IntType)
            field.least, field.most = kind.ge or 0, kind.le or field.most
        case inspect.StrType():
            is_named = field.choices or field.pool
            field.control = "photo" if field.key == "photo" else "choice" if is_named else "text"
            field.most = kind.max_length or field.most
        case inspect.VarTupleType():
            field.control, field.most = "names", kind.max_length or field.most
        case inspect.TupleType():
            _fit(field, kind.item_types[0])
            field.control = "numbers"
        case inspect.DictType():
            _fit(field, kind.value_type)
            field.control = "ratings"
        case _:
            raise TypeError(f"no control for {kind}")
