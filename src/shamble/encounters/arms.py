"""The weapon in a game that is nearest to one on a card."""

import re
from collections.abc import Mapping
from typing import TypeAlias

from shamble.core.names import plain
from shamble.encounters.collection import Entry

Armoury: TypeAlias = Mapping[str, str]
"""The icon of each weapon that a game's people may carry, by its name."""

_MOST_CARRIED = 2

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


def arms_for(entry: Entry, game: str, armoury: Armoury) -> tuple[str, ...]:
    """A column headed with the game's id overrides the card's weapons. Empty if none is near."""
    own = next((text for heading, text in entry.stats.items() if plain(heading) == game), "")
    wanted = re.split("[,;]", own) if own.strip() else entry.weapons
    found = filter(None, (nearest(weapon, armoury) for weapon in wanted))
    return tuple(dict.fromkeys(found))[:_MOST_CARRIED]


def nearest(weapon: str, armoury: Armoury) -> str | None:
    if (name := plain(weapon)) in armoury:
        return name
    kinds = (icons for words, icons in _KINDS.items() if re.search(rf"\b({words})s?\b", name))
    icons = next(kinds, "").split()
    return next((each for icon in icons for each in armoury if armoury[each] == icon), None)
