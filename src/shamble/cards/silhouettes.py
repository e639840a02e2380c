"""Figures and a skyline, put together from the parts in art/."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from zlib import crc32

# The first pattern that a weapon's name matches gives its picture, and the pose that holds it.
_ARMS = (
    (r"sniper|marksman|hunting|scope", "aiming scoped"),
    (r"assault|auto|smg|machine|carbine|lmg|famas|uzi|\b(ak|m4|m16|mp5|saw)", "aiming automatic"),
    (r"pistol|revolver|handgun|magnum", "pointing pistol"),
    (r"rifle|gun|launcher|bow", "aiming shotgun"),
    (r"axe|hatchet", "swinging axe"),
    (r"knife|machete|sword|katana|blade|epee|cleaver", "swinging blade"),
    (r"\bbat|club|bar\b|pipe|spade|shovel|hammer|wrench|chainsaw", "swinging club"),
)
_HATS = (
    (r"milit|soldier|army|swat|riot|marine|patrol|fire", "helmet"),
    (r"sheriff|deputy|cowboy|hunter|ranger|farmer", "brim"),
    (r"police|cop|guard|courier", "cap"),
    (r"raider|gang|looter|cult|loner", "hood"),
)
_ANY_HAT = ("ponytail", "cap", "hair", "ponytail")
_DEAD = ("reacher", "slumper", "wailer")
_FLEEING = ("runner", "waver", "child")
# Across from the middle, and the scale. Those further back are smaller and paler.
_PLACES = {
    1: [(0, 1.0)],
    2: [(26, 1.0), (-38, 0.88)],
    3: [(4, 1.0), (-52, 0.84), (50, 0.78)],
    4: [(8, 1.0), (-38, 0.92), (52, 0.7), (-68, 0.68)],
    6: [(-24, 1.0), (32, 0.95), (-64, 0.8), (64, 0.72), (6, 0.66), (-46, 0.58)],
}


def horde(many: bool) -> list[str]:
    return [*_DEAD, *_DEAD[1:], _DEAD[0]] if many else list(_DEAD)


def bystanders() -> list[str]:
    return list(_FLEEING)


def armed(count: int, weapons: Sequence[str], words: str) -> list[str]:
    """Up to four people, who share out the weapons and dress as `words` suggest."""
    people = []
    for number in range(min(max(count, 1), 4)):
        weapon = weapons[number % len(weapons)] if weapons else ""
        any_hat = _ANY_HAT[(crc32(words.encode()) + number) % len(_ANY_HAT)]
        people.append(f"stance {_match(_ARMS, weapon, 'idle')} {_match(_HATS, words, any_hat)}")
    return people


def is_weapon(text: str) -> bool:
    return bool(_match(_ARMS, text, ""))


def weapons_in(words: str) -> list[str]:
    """Those that a name such as "Axeman" speaks of. Only whole words count, so "Akira" has none."""
    stems = re.findall(r"\b(\w+?)(?:s|m[ae]n|wom[ae]n|ners?)?\b", words.lower())
    return [stem for stem in stems if any(re.fullmatch(pattern, stem) for pattern, _ in _ARMS)]


def group(figures: Sequence[str], near: str, far: str) -> bytes:
    """An SVG of figures, each named by its parts, standing on its bottom edge."""
    placed = sorted(zip(_PLACES[len(figures)], figures, strict=True), key=lambda each: each[0][1])
    drawn = "".join(
        f'<g transform="translate({x}) scale({scale})" color="{near if scale > 0.85 else far}" '
        f'fill="currentColor" stroke="currentColor">{_uses(parts.split())}</g>'
        for (x, scale), parts in placed
    )
    return _art("figures").replace("</svg>", f"{drawn}</svg>").encode()


def skyline(colour: str) -> bytes:
    return _art("skyline").replace("currentColor", colour).encode()


def _uses(parts: Iterable[str]) -> str:
    return "".join(f'<use href="#{part}"/>' for part in parts)


def _match(patterns: Iterable[tuple[str, str]], text: str, otherwise: str) -> str:
    return next((part for words, part in patterns if re.search(words, text, re.I)), otherwise)


@cache
def _art(name: str) -> str:
    return (files(__package__) / "art" / f"{name}.svg").read_text("utf-8")
