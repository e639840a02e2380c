"""The day and the time of day that a game's deck stands at."""

from typing import Any

from shamble.encounters.contacts import Contacts


def calendar_of(contacts: Contacts | None) -> dict[str, Any]:
    """As settings for the next scenario. A game with no contacts has none."""
    if not contacts:
        return {}
    setting = contacts.pile.deck.setting
    return {"day": setting.day, "time": setting.time}
