"""When waves come, and how big they are."""

from collections.abc import Iterator, Sized
from typing import Any

from shamble.core.limits import MOST_ON_A_MAP
from shamble.core.scenario import Scenario, Wave


def waves_due(
    scenario: Scenario[Any], round: int, gunfire: int | None, figures: Sized
) -> Iterator[tuple[Wave, int]]:
    """The waves that follow this round, each with a size that keeps `figures` within bounds.

    `gunfire` counts the rounds of it so far, and is None if this one was quiet.
    """
    for wave in scenario.waves:
        if wave.due(round, gunfire):
            yield wave, max(0, min(scenario.wave_size(wave), MOST_ON_A_MAP - len(figures)))


def wave_to_come(scenario: Scenario[Any], round: int) -> bool:
    """Whether a wave is sure to arrive for the first time after this round or a later one."""
    return any((wave.round or 0) >= round and scenario.wave_size(wave) for wave in scenario.waves)


def announcement(wave: Wave) -> str:
    return wave.text or ("The gunfire has drawn more." if wave.gunfire else "More are coming.")
