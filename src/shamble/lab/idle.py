"""What was changed but never came into play, such as a weapon that nobody carries."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from shamble.core.inventions.differences import inventions_in
from shamble.core.inventions.house import HouseRules
from shamble.core.inventions.model import Rule
from shamble.core.scenario import Scenario
from shamble.lab.runs import Totals


class Idle:
    """For the keys that were changed, in the games of some versions. `scenario` is the last's."""

    def __init__(
        self, keys: Iterable[str], scenario: Scenario[Any], versions: Sequence[Totals]
    ) -> None:
        self._scenario, self._keys, self._versions = scenario, set(keys), versions
        self.weapons: list[str] = []
        """Those that the changes are about, and that nobody attacked with."""
        self._kinds: list[str] = []
        if isinstance(rules := scenario.rules, HouseRules):
            wielded = set().union(*(each.causes.wielded for each in versions))
            met = set().union(*(each.causes.kinds for each in versions))
            self.weapons = [name for name in _weapons_in(rules, self._keys) if name not in wielded]
            named = _rows_in("kinds", rules.foe_rows(), self._keys)
            self._kinds = [name for name in named if name not in met]

    def to_hand_out(self) -> list[str]:
        """It would be no help to hand out the only weapon that the party has."""
        known, own = self._scenario.weapons_to_hand_out(), set(self._scenario.party_weapons())
        return [name for name in self.weapons if name in known and own != {name}]

    def notes(self, bot: str) -> list[str]:
        weapons = [self._about(name, bot) for name in self.weapons]
        return [*weapons, *(f"No {kind} came into any game." for kind in self._kinds)]

    def slack_limits(self) -> Iterator[str]:
        """Why a change to a limit, or to a written rule, can't have mattered in these games."""
        longest = max((max(each.lengths, default=0) for each in self._versions), default=0)
        if "round_limit" in self._keys and longest:
            yield f"No game went on past round {longest}."
        if any(key.startswith("written.") for key in self._keys):
            yield "The bots don't follow a written rule."

    def _about(self, weapon: str, bot: str) -> str:
        scenario = self._scenario
        title = scenario.rules.weapon_titles()[weapon]
        if weapon in scenario.party_weapons():
            return f"The party carries the {title}, but the {bot} bot never attacked with it."
        if weapon in scenario.weapons_to_hand_out():
            return f"Nobody attacked with the {title}, which none of the party starts with."
        return f'No attack was made with "{title}" in any game.'


def _weapons_in(rules: HouseRules, keys: set[str]) -> list[str]:
    """Those whose rows or options are among the keys, and those that the keys' rules ask for."""
    titles = rules.weapon_titles()
    named = set(_rows_in(rules.aliases.get("weapons", "weapons"), titles, keys))
    named |= {name for name in titles if any(key.startswith(f"{name}_") for key in keys)}
    for own, rule in inventions_in(rules):
        if isinstance(rule, Rule) and any(f"{key}.".startswith(f"{own}.") for key in keys):
            named.add(rule.conditions.weapon)
    return [name for name in titles if name in named]


def _rows_in(table: str, rows: Iterable[str], keys: set[str]) -> list[str]:
    return [row for row in rows if any(key.startswith(f"{table}.{row}.") for key in keys)]
