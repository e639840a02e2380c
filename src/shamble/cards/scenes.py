"""The picture for a card with no photo. The same one is printed and shown on a screen."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from shamble.cards import silhouettes

Suit: TypeAlias = Literal["zombies", "civilians", "friendly", "hostile", "figures"]

_INK, _PALE_INK, _PALER_INK = "#14121a", "#77777d", "#b9b9be"
_SMALL_HORDE = 3


class Colours(NamedTuple):
    band: str
    zenith: str
    horizon: str
    skyline: str
    far_figures: str


COLOURS: dict[Suit, Colours] = {
    "zombies": Colours("#3f6428", "#27432f", "#cfdc7a", "#7d9a52", "#2c4029"),
    "civilians": Colours("#8a5a10", "#c9772b", "#ffe7a3", "#dba55a", "#6b401c"),
    "friendly": Colours("#23577e", "#22456e", "#bfe3e6", "#74a3bb", "#233c56"),
    "hostile": Colours("#8f2a22", "#5e1a24", "#ffb367", "#c8643f", "#531c1e"),
    "figures": Colours("#574478", "#3b2f5e", "#f0c3b0", "#a27f9b", "#392c4e"),
}


def cast(suit: Suit, count: int, weapons: Sequence[str], words: str) -> list[str]:
    """The figures to draw. `words` are a card's name and tags."""
    if suit == "zombies":
        return silhouettes.horde(many=count > _SMALL_HORDE)
    if suit == "civilians":
        return silhouettes.bystanders()
    return silhouettes.armed(count, weapons or silhouettes.weapons_in(words), words)


def foreground(figures: Sequence[str], suit: Suit, low_ink: bool = False) -> bytes:
    near, far = (_PALE_INK, _PALER_INK) if low_ink else (_INK, COLOURS[suit].far_figures)
    return silhouettes.group(figures, near, far)


def skyline(suit: Suit) -> bytes:
    return silhouettes.skyline(COLOURS[suit].skyline)


def whole(figures: Sequence[str], suit: Suit) -> bytes:
    """Both layers under their sky, as one SVG. On paper, the template lays them out."""
    colours = COLOURS[suit]
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 184 135">
<linearGradient id="sky" x2="0" y2="1">
  <stop stop-color="{colours.zenith}"/><stop offset=".85" stop-color="{colours.horizon}"/>
</linearGradient>
<rect width="184" height="135" fill="url(#sky)"/>
<svg y="73" height="56">{skyline(suit).decode()}</svg>
<svg y="12" height="117">{foreground(figures, suit).decode()}</svg>
<rect y="128" width="184" height="7" fill="{_INK}"/>
</svg>""".encode()


def street(horde: bool = True) -> bytes:
    """A wide SVG with no sky: survivors face the horde or a gang, across a clear middle."""
    town, far = "#4a2117", "#2a1415"
    roofs = silhouettes.skyline(town).decode()
    blocks = (f'<svg x="{183 * n}" y="74" width="184" height="56">{roofs}</svg>' for n in range(8))

    def placed(figures: Sequence[str], x: int, facing: int) -> str:
        group = (
            f'<svg width="184" height="117">{silhouettes.group(figures, _INK, far).decode()}</svg>'
        )
        return f'<g transform="translate({x} 14) scale({facing} 1)">{group}</g>'

    party = silhouettes.armed(3, ["shotgun", "axe", "pistol"], "")
    near, far_off = (
        silhouettes.horde(many) if horde else silhouettes.armed(2 + 2 * many, ["rifle"], "raider")
        for many in (False, True)
    )
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1464 135">
{"".join(blocks)}
{placed(party, 210, 1)}
{placed(near, 1170, -1)}
{placed(far_off, 1350, -1)}
<rect y="129" width="1464" height="6" fill="{_INK}"/>
</svg>""".encode()
