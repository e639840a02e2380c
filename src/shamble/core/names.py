"""Names as people type them."""

import itertools
import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from unicodedata import normalize

from shamble.core.errors import InputError, Keys

_LISTED = 15
_SEPARATORS = re.compile(r"[\s_-]+")


def plain(name: str) -> str:
    """A name without regard to case, or to spaces, hyphens and underscores."""
    return _SEPARATORS.sub(" ", normalize("NFKC", name)).strip().casefold()


def twins(names: Iterable[str]) -> Iterator[tuple[int, str]]:
    """The place of each name that repeats an earlier one, and that one. Blanks are passed over."""
    first: dict[str, str] = {}
    for place, name in enumerate(names):
        if (key := plain(name)) in first:
            yield place, first[key]
        elif key:
            first[key] = name


def refuse_twins(party: Iterable[str]) -> None:
    for _, name in twins(party):
        raise InputError(f"Two of the party are called {name}.")


def look_up(name: str, known: Iterable[str], what: str, keys: Keys = ()) -> str:
    """The known name that was meant, or an error that gives the nearest."""
    if name in (known := tuple(known)):
        return name
    names = {plain(each): each for each in known}
    if plain(name) in names:
        return names[plain(name)]
    problem = f"there is no {what} called {shown(name)}."
    typed = plain(name)[:80]
    if close := get_close_matches(typed, names, n=1) or [n for n in names if typed and typed in n]:
        problem += f" Did you mean {shown(names[close[0]])}?"
    elif not names:
        problem += " There are none."
    elif len(names) <= _LISTED:
        problem += f" Choose from: {', '.join(names.values())}."
    else:
        [nearest] = get_close_matches(typed, names, n=1, cutoff=0)
        problem += f" The nearest is {shown(names[nearest])}."
    raise InputError(problem, keys)


def shown(value: object) -> str:
    """A value as an error message quotes it: short, and with no control characters."""
    text = str(value).lower() if isinstance(value, bool) else repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def listed(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


def plural(noun: str) -> str:
    """By the usual rules of English, since players name their own kinds of foe."""
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or plural(one)}"


def capital(text: str) -> str:
    """With its first letter a capital, and the rest as it was typed."""
    return text[:1].upper() + text[1:]


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def quoted(words: str) -> str:
    return f"\N{LEFT DOUBLE QUOTATION MARK}{words}\N{RIGHT DOUBLE QUOTATION MARK}"


def numbered(name: str, separator: str = " ") -> Iterator[str]:
    """The name, and then "name 2", "name 3" and so on, for finding one that is free."""
    yield name
    for number in itertools.count(2):
        yield f"{name}{separator}{number}"
