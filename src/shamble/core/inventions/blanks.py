"""What each blank of a rule's sentence can hold in one game, and how each value reads."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, get_args

from shamble.board.layout import Time
from shamble.core.inventions.model import ATTACK_TRIGGERS, Rule
from shamble.core.names import counted, quoted, with_article

if TYPE_CHECKING:
    from shamble.core.inventions.house import HouseRules

FOE = "foe"
"""As a side, it stands for hostiles and zombies alike."""

_PEOPLE = {
    "party": "one of the party",
    "friend": "a friend",
    "bystander": "a bystander",
    "hostile": "a hostile",
    FOE: "any foe",
}
_FIXED: Mapping[str, Mapping[Any, str]] = {
    "cover": {True: "in cover", False: "in the open"},
    "moved": {True: "has moved", False: "hasn't moved"},
    "time": {time: time for time in get_args(Time)},
    "noise": {False: "silent", True: "as loud as gunfire"},
    "who": {"target": "the target", "attacker": "the attacker"},
}
_DISTANCES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 24, 30, 50)
_SIGNED = (1, 2, 3, 4, -1, -2, -3, -4)


def names_for(rules: "HouseRules", key: str) -> Mapping[str, str] | None:
    """For a key that holds a name: those that it can, and how each reads."""
    kinds, words = rules.foe_rows(), rules.vocabulary.words
    match key:
        case "by" | "target":
            horde = {"zombie": with_article(words.foe)} if words.undead else {}
            sides = _PEOPLE | horde
            return sides | {kind: with_article(kind) for kind in kinds if kind not in sides}
        case "weapon":
            return {name: rules.the_weapon(name) for name in rules.weapon_titles()}
        case "by_status" | "target_status" | "status" | "clear":
            return {name: status.name for name, status in rules.all_statuses().items()}
        case "kind":
            return {kind: kind for kind in rules.foes_to_bring()}
    return None


def menu_for(rules: "HouseRules", rule: Rule, key: str) -> Sequence[Any]:
    """The values that a form offers, with the likeliest first. A file may give other numbers."""
    if (names := names_for(rules, key) or _FIXED.get(key)) is not None:
        return list(names)
    step, stride = rules.vocabulary.step, rules.vocabulary.stride
    match key:
        case "within" | "beyond":
            return sorted(_DISTANCES, key=lambda units: units != 3 * stride)
        case "push" | "near":
            return sorted(_DISTANCES[:7], key=lambda units: units != stride)
        case "to_hit":
            return [steps * step for steps in _SIGNED]
        case "damage":
            return _SIGNED
        case "ammunition":
            return (-1, -2, -3, -5, -10, -99, 1, 2, 3, 5, 10, 99)
        case "round" | "from_round" | "to_round":
            return (5, *range(1, 5), *range(6, 21))
        case "die":
            return (6, 4, 8, 10, 12, 20, 100)
        case "shows":
            return range(rule.conditions.die or 6, 1, -1)
        case "rounds":
            return (1, 2, 3, 4, 5, 10, 0)
        case "arrive":
            return ("afar", "beside")
        case "at_least" | "foes":
            return (2, 1, *range(3, 11))
        case "attacks" | "harm":
            return (1, 2, 3, 4, 5)
    return ()


def reading(rules: "HouseRules", rule: Rule, key: str, value: Any) -> str:
    """The words for one value of a blank."""
    vocabulary, several = rules.vocabulary, rule.then.foes != 1
    match key:
        case "within" | "beyond" | "push" | "near":
            return vocabulary.span(value)
        case "to_hit":
            return f"{value:+}"
        case "damage":
            return vocabulary.damage_of(value)
        case "attacks":
            return counted(value, "more attack")
        case "harm":
            return counted(value, "hit")
        case "rounds":
            return f"for {counted(value, 'round')}" if value else "until it is cleared"
        case "die":
            return f"a d{value}"
        case "shows":
            return str(value) if value == rule.conditions.die else f"{value} or more"
        case "kind":
            kind = value or vocabulary.words.foe
            return kind if rule.then.foes == 1 else vocabulary.words.plural(kind)
        case "arrive":
            return _arrival(rule, value, several)
        case "ammunition":
            amount = "all its" if abs(value) == 99 else abs(value)
            return f"{'loses' if value < 0 else 'gets back'} {amount} ammunition"
        case "say":
            return quoted(value)
    return (names_for(rules, key) or _FIXED.get(key, {})).get(value, str(value))


def _arrival(rule: Rule, where: str, several: bool) -> str:
    if where == "afar":
        return "come from afar" if several else "comes from afar"
    who = _FIXED["who"][rule.then.who] if rule.on in ATTACK_TRIGGERS else "the figure"
    return f"{'appear' if several else 'appears'} beside {who}"
