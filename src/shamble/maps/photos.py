"""The photos of a scenario's people, wherever in it they are listed."""

from collections.abc import Iterator, Mapping
from typing import Any

from shamble.core.errors import Keys
from shamble.core.scenario import Scenario
from shamble.maps.drafts import Draft, draft_of


def photos_in(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, str]]:
    """The name of each photo in a draft, with the keys that lead to it."""
    if isinstance(value, dict):
        for key, each in value.items():
            if key == "photo" and isinstance(each, str) and each:
                yield (*keys, key), each
            elif key not in ("map", "rules"):
                yield from photos_in(each, (*keys, key))
    elif isinstance(value, list):
        for index, each in enumerate(value):
            yield from photos_in(each, (*keys, index))


def photos_of(scenario: Scenario[Any]) -> list[str]:
    return list(dict.fromkeys(name for _, name in photos_in(draft_of(scenario))))


def with_photos_renamed(scenario: Scenario[Any], names: Mapping[str, str]) -> Draft:
    draft = draft_of(scenario)
    for (*path, last), name in list(photos_in(draft)):
        holder: Any = draft
        for key in path:
            holder = holder[key]
        holder[last] = names.get(name, name)
    return draft
