"""The scenarios on the front page: those that ship, and the user's own."""

from pathlib import Path
from typing import Any

from shamble.core import catalogue
from shamble.core.errors import InputError
from shamble.core.names import look_up
from shamble.core.scenario import Scenario


class Library:
    def __init__(self, data: Path) -> None:
        self._folder = data / "scenarios"

    def shelf(self) -> tuple[dict[str, Scenario[Any]], list[str]]:
        """Scenarios by id, and what is wrong with each file that can't be read."""
        scenarios, problems = dict(catalogue.shelf()), []
        for file in sorted(self._folder.glob("*.[tT][oO][mM][lL]")):
            try:
                scenarios[f"mine/{file.stem}"] = catalogue.read_scenario(file)
            except InputError as error:
                problems.append(str(error))
        return scenarios, problems

    def find(self, scenario_id: str) -> Scenario[Any]:
        scenarios, _ = self.shelf()
        found = look_up(scenario_id, scenarios, "scenario")
        return catalogue.shipped(found) if found in catalogue.shelf() else scenarios[found]
