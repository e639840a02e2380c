"""A card's figures in a game: the nearest weapons, and any stats that it gives for that game."""

import re
from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from shamble.core.names import plain
from shamble.encounters.collection import Entry

Armoury: TypeAlias = Mapping[str, str]
"""The icon of each weapon that a game's people may carry, by its name."""


class Stats(NamedTuple):
    """What a card can say of a game's people, besides their weapons."""

    rated: Container[str] = ()
    """Those that take a number, as in "STR 15"."""
    named: Container[str] = ()


class Kit(NamedTuple):
    weapons: tuple[str, ...]
    """Empty if the game has none that is near."""
    ratings: dict[str, int]
    extras: tuple[str, ...]
    unknown: tuple[str, ...]
    """What the column lists that the game has nothing for."""


_MOST_CARRIED = 2
_RATING = re.compile(r"(.+?)[ :=]*([0-9]{1,3}) ?%?")

# Words for a kind of weapon, and the icons that will do for it, best first. The first kind with a
# word in a weapon's name is taken, so "machine pistol" must come before "pistol".
_KINDS = {
    "chainsaw|chain saw": "chainsaw axe sword club",
    "sniper|marksman|scoped": "sniper-rifle lever-rifle rifle",
    "smg|sub ?machine ?gun|machine pistol|uzi|mp5|tommy": "smg automatic-rifle famas sawed-off",
    "machine ?gun|[lhg]p?mg|saw|minigun": "machine-gun saw automatic-rifle lever-rifle",
    "assault|automatic rifle|carbine|ak ?\\d*|m ?16|m ?4": "automatic-rifle famas lever-rifle",
    "sawn|sawed": "sawed-off shotgun rifle",
    "shot ?gun": "shotgun sawed-off rifle",
    "pistol|revolver|hand ?gun|magnum|glock": "pistol revolver",
    "rifle|musket|winchester": "rifle lever-rifle sniper-rifle",
    "bow|crossbow": "bow rifle lever-rifle sniper-rifle",
    "rocket|rpg|bazooka|launcher": "rocket-launcher grenade dynamite",
    "molotov|petrol bomb|flame ?thrower": "molotov grenade dynamite",
    "grenade|dynamite|bomb": "grenade dynamite",
    "axe?|hatchet|machete|cleaver|spade|shovel": "axe sword knife",
    "sword|katana|sabre|spear": "sword epee axe knife",
    "knife|knives|dagger|bayonet": "knife epee",
    "bat|baton|club|crowbar|hammer|sledgehammer|pipe|wrench|stick": "club knife",
}


def kit_for(entry: Entry, game: str, armoury: Armoury, stats: Stats) -> Kit:
    """A column headed with the game's id lists stats, and weapons to replace the card's."""
    own = next((text for heading, text in entry.stats.items() if plain(heading) == game), "")
    ratings, extras, others = {}, [], []
    for item in dict.fromkeys(map(plain, re.split("[,;]", own))):
        if (rating := _RATING.fullmatch(item)) and rating[1] in stats.rated:
            ratings[rating[1]] = int(rating[2])
        elif item in stats.named:
            extras.append(item)
        else:
            others.append(item)
    weapons = _carried(others, armoury) or _carried(entry.weapons, armoury)
    unknown = tuple(each for each in others if each and not nearest(each, armoury))
    return Kit(weapons, ratings, tuple(extras), unknown)


def _carried(wanted: Iterable[str], armoury: Armoury) -> tuple[str, ...]:
    found = filter(None, (nearest(weapon, armoury) for weapon in wanted))
    return tuple(dict.fromkeys(found))[:_MOST_CARRIED]


def nearest(weapon: str, armoury: Armoury) -> str | None:
    if (name := plain(weapon)) in armoury:
        return name
    kinds = (icons for words, icons in _KINDS.items() if re.search(rf"\b({words})s?\b", name))
    icons = next(kinds, "").split()
    return next((each for icon in icons for each in armoury if armoury[each] == icon), None)
