"""Telling zombies and civilians from figure cards, by the words of a name or a type."""

import re
from functools import lru_cache
from typing import NamedTuple

from shamble.core.names import plain, shown
from shamble.encounters.collection import Kind


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Zombies come first, because "Zombie civilians" are zombies.
_NAMES: dict[Kind, frozenset[str]] = {
    "zombies": _words("zombie zombies zombi zombis zumbi zumbis зомби зомбі 僵尸 丧尸 ゾンビ 좀비"),
    "civilians": _words(
        "civilian civilians civvies zivilist zivilisten civils civiles civili civis cywile"
        " гражданские"
    ),
}
# These suggest a kind, but may as well name living people with guns.
_HINTS: dict[Kind, frozenset[str]] = {
    "zombies": _words(
        "walker walkers runner runners shambler shamblers crawler crawlers biter biters bloater"
        " bloaters fatty fatties brute brutes abomination abominations ghoul ghouls zed zeds"
        " zombified undead dead infected horde hordes untote"
    ),
    "civilians": _words(
        "bystander bystanders townsfolk townspeople villagers citizens pedestrians shoppers"
        " refugees hostages victims crowd"
    ),
}
# These name the living, whatever comes before them: a zombie hunter is no zombie.
_FIGHTERS = _words(
    "hunter hunters huntress slayer slayers killer killers survivor survivors fighter fighters"
    " exterminator exterminators militia response anti vs"
)
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("figure", "figures", "figure card", "figure cards"), "figures"),
    **{name: kind for kind, names in _NAMES.items() for name in names},
}
_ANY_WORD = re.compile("|".join(_FIGHTERS.union(*_NAMES.values(), *_HINTS.values())))
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]| (?:with|from|for|in) .*")


class Guess(NamedTuple):
    kind: Kind = "figures"
    doubt: str = ""
    """A sentence for the owner, if the words could mean another kind."""


@lru_cache(256)
def named_kind(text: str) -> Kind | None:
    """The kind that a text is just the name of."""
    return _KINDS.get(plain(text).rstrip(".")) if text else None


def guess(name: str, type_: str = "", section: str = "") -> Guess:
    """A row's kind. `type_` is its cell of that name, and `section` the heading above it."""
    if named_kind(type_) == "figures":
        return Guess()
    (kind, is_sure), (by_type, type_is_sure) = _said_by(name), _said_by(type_)
    if by_type and type_is_sure:
        kind, is_sure = by_type, by_type == "figures" or kind != "figures"
    elif not kind and by_type:
        kind, is_sure = by_type, False
    if kind and (is_sure or _names_one(name, kind) or _names_one(type_, kind)):
        doubt = f"{shown(name)} is read as {kind}, but may be a figure card."
        return Guess(kind, "" if is_sure else doubt)
    by_section, section_is_sure = _said_by(section)
    if kind and kind == by_section and section_is_sure:
        return Guess(kind)
    if (suspected := kind or by_section) in _NAMES:
        return Guess("figures", f"{shown(name)} is read as a figure card, but may be {suspected}.")
    return Guess()


@lru_cache(256)
def _said_by(text: str) -> tuple[Kind | None, bool]:
    """The kind that a text points to, if any, and whether it leaves no doubt."""
    if not (text and _ANY_WORD.search(whole := plain(text))):
        return None, False
    main = _main_words(text)
    last = main[-1] if main else ""
    ends_in_kind = any(last in names for names in _NAMES.values())
    if not ends_in_kind and _FIGHTERS.intersection(main):
        return "figures", True
    for kind, names in _NAMES.items():
        if names.intersection(main):
            is_qualified = "vs" in main or (kind == "civilians" and "armed" in main)
            return kind, (ends_in_kind or last in _HINTS[kind]) and not is_qualified
    words = re.findall(r"\w+", whole)
    for kind, names in _NAMES.items():
        if _HINTS[kind].intersection(words) or any(name in whole for name in names):
            return kind, False
    return None, False


def _names_one(text: str, kind: Kind) -> bool:
    return not _NAMES.get(kind, frozenset()).isdisjoint(_main_words(text))


def _main_words(text: str) -> list[str]:
    """The words that say what something is, without numbers or remarks such as "(painted)"."""
    return re.findall(r"\b[^\W\d]+\b", _REMARK.sub(" ", plain(text)))
