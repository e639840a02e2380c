"""The two typefaces that Shamble installs with itself, for its pages and its printouts."""

from pathlib import Path

_FAMILIES = {"inter.ttf": "Inter", "roboto-slab.ttf": "Roboto Slab"}


def typefaces() -> dict[str, Path]:
    """Each upright, variable font, by the name that the pages ask for."""
    try:
        import fontpkg
    except ModuleNotFoundError:
        # The static site has its own, smaller copies.
        return {}
    return {name: fontpkg.path(family) for name, family in _FAMILIES.items()}
