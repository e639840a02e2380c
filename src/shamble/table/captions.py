"""Noting who rolled each of a step's dice and what came of it, so that a GM can tell them apart."""

from typing import Any

from msgspec.structs import replace

from shamble.core.names import capital
from shamble.core.referee import Event
from shamble.core.ruleset import Master, World
from shamble.core.views import Report
from shamble.table.records import TapedDie


class Captions:
    """A die's outcome is the first sentence that is told after it."""

    def __init__(self, master: Master[Any], world: World) -> None:
        self._master, self._world = master, world
        self._targets: dict[int, str] = {}
        self._rollers: dict[int, str] = {}
        self._outcomes: dict[int, str] = {}
        self._untold: dict[int, int] = {}
        """The figure that rolled each die which has no outcome yet, by the die's number."""

    def hear_die(self, number: int, figure: int) -> None:
        self._rollers[number] = self._master.name_of(self._world, figure)
        self._untold[number] = figure

    def hear_event(self, event: Event, report: Report | None) -> None:
        if attack := self._master.attack_in(event):
            self._targets = {attack[0]: self._master.name_of(self._world, attack[1])}
        if report and (report.text or report.crowd) and report.tone != "heading":
            for number in self._untold:
                deed = report.crowd[0] if report.crowd else ""
                self._outcomes[number] = report.text or self._sentence(number, deed)
            self._untold.clear()

    def added_to(self, die: TapedDie) -> TapedDie:
        is_untold = die.die in self._untold
        outcome = self._sentence(die.die) if is_untold else self._outcomes.get(die.die, "")
        return replace(die, roller=self._rollers.get(die.die, ""), outcome=outcome)

    def _sentence(self, number: int, deed: str = "") -> str:
        """For a die that the log only counts in a horde's summary, or has yet to tell of."""
        roller, target = self._rollers[number], self._targets.get(self._untold[number])
        deeds = " and ".join(filter(None, [target and f"attacks {target}", deed]))
        return capital(f"{roller} {deeds}.") if roller and deeds else ""
