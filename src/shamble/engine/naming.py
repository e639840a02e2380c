"""What figures are called in a sentence. A name that was typed stays as it was."""

from collections import Counter
from collections.abc import Sequence

from shamble.core.names import capital, counted, listed, with_article
from shamble.engine.state import Figure


def name_of(figure: Figure) -> str:
    """Its own name or, with none, its kind, as in "a zombie"."""
    return figure.name or with_article(figure.kind)


def subject(figure: Figure) -> str:
    """The same at the start of a sentence."""
    return figure.name or capital(name_of(figure))


def names_of(figures: Sequence[Figure]) -> str:
    """Those with no name of their own are counted, as in "6 zombies and Zoë"."""
    kinds = Counter(each.kind for each in figures if not each.name)
    crowds = (with_article(kind) if n == 1 else counted(n, kind) for kind, n in kinds.items())
    return listed([*crowds, *(each.name for each in figures if each.name)])
