"""The class of house rules that the engine uses for a kit game, made from the game's own."""

from collections.abc import Callable, Iterator
from functools import partial
from inspect import get_annotations
from typing import Annotated, Any

from msgspec import defstruct, field
from msgspec.structs import fields

from shamble.core.errors import InputError, Keys
from shamble.core.inventions.amending import TABLES
from shamble.core.inventions.house import HouseRules, Vocabulary
from shamble.core.memos import by_identity
from shamble.core.names import capital
from shamble.core.options import option
from shamble.engine.checks.rules import SKILL_LEVELS, Risks, SkillLevels, risks
from shamble.engine.vehicles.kinds import Fleet, fleet
from shamble.kit._rules import AlikeKind, BaseRules, Design, Rules, Weapon

_UNITS = {"squares": ("square", "squares"), "hexes": ("hex", "hexes"), "inches": ("inch", "inches")}
_STRIDE_IN_INCHES = 2
_MANNERS = {"shot": "nobody shoots", "strike": "nobody strikes", "throw": "nothing is thrown"}
_NEED_ATTACKS = ("attack", "hit", "miss", "to_hit", "damage", "attacks", "reroll", "wounds")
_NEED_STATUSES = ("status", "clear", "by_status", "target_status")
_RESERVED = frozenset(each for each in dir(HouseRules) if not each.startswith("_"))


def house_type(own: type[BaseRules], design: Design) -> tuple[Any, Callable[[Any], Any]]:
    """The class, and a function that gives one of its instances as the game expects it.

    The game's class may be shared, so it is never changed. This one extends it, unless the game has
    its own use for a name in `HouseRules`.
    """
    usual = own()
    taken = _RESERVED & {name for c in own.__mro__ if not _is_ours(c) for name in vars(c)}
    taken |= TABLES.keys() & _declared(own)
    weapons = [name for name in own.__struct_fields__ if _is_of_weapons(getattr(usual, name))]
    if weapons and not design.manners:
        raise TypeError("a table of kit.Weapons needs an odds_query that extends kit.AttackQuery")
    if len(weapons) > 1 or (weapons and weapons != ["weapons"] and hasattr(own, "weapons")):
        raise TypeError("a game has one table of weapons")
    if taken and design.manners:
        raise TypeError(f"inventions need the name {min(taken)!r}, so the rules can't use it")

    added: list[Any] = []
    if issubclass(own, Rules) and not hasattr(own, "kinds"):
        enemy = design.enemy
        table = Annotated[dict[str, AlikeKind], option(capital(enemy.many), "ruling")]
        rows: Any = partial(dict, {enemy.one: AlikeKind(look=enemy.look)})
        added.append(("kinds", table, field(default_factory=rows)))
    if not hasattr(own, "vehicles"):
        added.append(("vehicles", Fleet, field(default_factory=fleet)))
    if not hasattr(own, "skill_levels"):
        added.append(("skill_levels", SkillLevels, SKILL_LEVELS))
    if not hasattr(own, "stunts"):
        stride = _STRIDE_IN_INCHES if design.space == "inches" else 1
        added.append(("stunts", Risks, field(default_factory=partial(risks, stride=stride))))
    members = {
        "vocabulary": _vocabulary(design, bool(weapons), "statuses" in taken),
        "aliases": {"weapons": weapons[0]} if weapons and weapons != ["weapons"] else {},
    }
    if not taken:
        return _struct(own, added, members), lambda rules: rules
    return _twin(own, taken, added, members)


def _twin(
    own: type[BaseRules], taken: frozenset[str], added: list[Any], members: dict[str, Any]
) -> tuple[Any, Callable[[Any], Any]]:
    """With the game's fields under their usual keys, and those that clash as other attributes."""
    attributes = {}
    for each in fields(own):
        name = each.name
        if name in TABLES and name not in taken:
            continue
        attributes[name] = attribute = f"own_{name}" if name in taken else name
        default = field(default=each.default, default_factory=each.default_factory, name=name)  # type: ignore[call-overload]
        added.append((attribute, each.type, default))
        if name in TABLES:
            closed: Any = field(default_factory=dict, name=f"no_{name}")
            added.append((name, dict[str, TABLES[name]], closed))  # type: ignore[valid-type]

    def as_own(rules: Any) -> Any:
        return own(**{name: getattr(rules, attribute) for name, attribute in attributes.items()})

    def check(rules: Any) -> None:
        as_own(rules)

    def settled(rules: Any, keys: Keys) -> Any:
        for name in TABLES.keys() & attributes.keys():
            if getattr(rules, name):
                raise InputError(f"this game has its own use for {name!r}", keys)
        return HouseRules.settled(rules, keys)

    base = Rules if issubclass(own, Rules) else BaseRules
    twin = _struct(base, added, members | {"__post_init__": check, "settled": settled})
    return twin, by_identity(as_own)


def _struct(base: type[BaseRules], added: list[Any], members: dict[str, Any]) -> Any:
    return defstruct("Rules", added, bases=(base,), namespace=members, frozen=True, kw_only=True)


def _is_ours(kind: type) -> bool:
    return kind in Rules.__mro__


def _declared(own: type[BaseRules]) -> set[str]:
    """A field that replaces one of its base's leaves no trace in `vars`."""
    return {name for each in own.__mro__ if not _is_ours(each) for name in get_annotations(each)}


def _is_of_weapons(table: object) -> bool:
    return isinstance(table, dict) and any(isinstance(row, Weapon) for row in table.values())


def _vocabulary(design: Design, has_weapons: bool, has_own_statuses: bool) -> Vocabulary:
    return Vocabulary(
        words=design.words(),
        unit=_UNITS[design.space],
        stride=_STRIDE_IN_INCHES if design.space == "inches" else 1,
        lacks=dict(_lacking(design, has_weapons, has_own_statuses)),
    )


def _lacking(
    design: Design, has_weapons: bool, has_own_statuses: bool
) -> Iterator[tuple[str, str]]:
    yield "reload", "nobody reloads"
    yield "search", "nobody searches"
    yield "headshots", "there are no headshots"
    if not design.move_and_act:
        yield "moved", "nobody moves and attacks in one turn"
    if not has_weapons:
        yield from ((key, "weapons take no inventions") for key in ("weapon", "ammunition"))
    if has_own_statuses:
        yield from ((key, "'statuses' means something else") for key in _NEED_STATUSES)
    if not design.manners:
        reason = "attacks are rolled by the game's own code, which inventions can't reach"
        yield from ((key, reason) for key in (*_NEED_ATTACKS, *_MANNERS))
        return
    yield from (each for each in _MANNERS.items() if each[0] not in design.manners)
    if "shot" not in design.manners:
        yield "silent", "no attack makes a noise"
