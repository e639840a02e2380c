"""Bands and waves: what they are made of, and when they come."""

from collections.abc import Collection, Iterator, Sized
from typing import Any, TypeVar

from msgspec.structs import replace

from shamble.core.limits import MOST_FOES
from shamble.core.names import look_up
from shamble.core.scenario import Scenario, Wave

S = TypeVar("S", bound=Scenario[Any])


def with_known_kinds(scenario: S, kinds: Collection[str]) -> S:
    """The scenario with each band's and wave's kind spelt as the game spells it."""
    checked = {
        key: tuple(
            replace(band, kind=look_up(band.kind, kinds, "kind", (key, number, "kind")))
            for number, band in enumerate(getattr(scenario, key))
        )
        for key in ("bands", "waves")
    }
    return replace(scenario, **checked)


def waves_due(
    scenario: Scenario[Any], round: int, gunfire: int | None, figures: Sized
) -> Iterator[tuple[Wave, int]]:
    """The waves that follow this round, each with a size that keeps `figures` within bounds.

    `gunfire` counts the rounds of it so far, and is None if this one was quiet.
    """
    for wave in scenario.waves:
        if wave.due(round, gunfire):
            yield wave, max(0, min(scenario.wave_size(wave), 2 * MOST_FOES - len(figures)))


def wave_to_come(scenario: Scenario[Any], round: int) -> bool:
    """Whether a wave is sure to arrive for the first time after this round or a later one."""
    return any((wave.round or 0) >= round and scenario.wave_size(wave) for wave in scenario.waves)


def announcement(wave: Wave) -> str:
    return wave.text or ("The gunfire has drawn more." if wave.gunfire else "More are coming.")
