"""Why games went as they did: how they were lost, and which weapons did the work."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate

from msgspec import Struct

from shamble.core.names import capital
from shamble.core.ruleset import Account
from shamble.lab.reports import ReportTable, Section


class Loss(Struct):
    """The games that were lost in one way. Each count lists its commonest first."""

    reason: str
    games: int
    rounds: tuple[int, int, int]
    """The quartiles of the round in which they ended."""
    places: dict[str, int]
    """The games, by where the party was at the end."""
    deaths: dict[str, int]
    """The party's dead in them, by how they died."""


class Work(Struct):
    """What one weapon did, or one other cause of foes' deaths."""

    kills: int
    per_game: float
    share: float


class _Losses:
    def __init__(self) -> None:
        self.rounds: Counter[int] = Counter()
        self.places: Counter[str] = Counter()
        self.deaths: Counter[str] = Counter()


class Causes:
    """The sums of games' accounts. Their keys come from the scenario, so their size is bounded."""

    def __init__(self) -> None:
        self.wielded: set[str] = set()
        self.kinds: set[str] = set()
        self._kills: Counter[str] = Counter()
        self._losses: dict[str, _Losses] = defaultdict(_Losses)

    def add(self, account: Account, rounds: int) -> None:
        self.wielded.update(account.wielded)
        self.kinds.update(account.kinds)
        self._kills.update(account.kills)
        if account.loss:
            losses = self._losses[account.loss]
            losses.rounds[rounds] += 1
            losses.places[account.place] += 1
            losses.deaths.update(account.deaths)

    def losses(self) -> list[Loss]:
        found = (
            Loss(
                reason,
                each.rounds.total(),
                _quartiles(each.rounds),
                dict(each.places.most_common()),
                dict(each.deaths.most_common()),
            )
            for reason, each in self._losses.items()
        )
        return sorted(found, key=lambda loss: -loss.games)

    def weapons(self, games: int) -> dict[str, Work]:
        total = self._kills.total()
        return {name: Work(n, n / games, n / total) for name, n in self._kills.most_common()}


def _quartiles(counts: Counter[int]) -> tuple[int, int, int]:
    """By nearest rank, so each is a value that was seen."""
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[each] for each in values), strict=True))
    low, middle, high = (next(v for v, rank in ranks if 4 * rank >= n * total) for n in (1, 2, 3))
    return low, middle, high


def losses_section(versions: Mapping[str, Sequence[Loss]]) -> list[Section]:
    """With several versions, each row names its own."""
    rows = [
        [
            f"{label}: " * (len(versions) > 1) + loss.reason.removesuffix("."),
            f"{loss.games:,} ({loss.games / sum(each.games for each in losses):.0%})",
            _commonest(loss.deaths) or "Nobody died",
            _when(*loss.rounds),
            _commonest(loss.places),
        ]
        for label, losses in versions.items()
        for loss in losses
    ]
    note = (
        "Each row has the commonest death, the usual round with the range of the middle half, "
        "and the commonest place for the party to be at the end."
    )
    table = ReportTable(("", "Losses", "To what", "When", "Where"), rows)
    return [Section("How games were lost", table, note)] if rows else []


def weapons_section(
    versions: Mapping[str, Mapping[str, Work]], titles: Mapping[str, str]
) -> list[Section]:
    def cell(work: Work | None) -> str:
        return f"{work.per_game:,.2f} ({work.share:.0%})" if work else "None"

    names = dict.fromkeys(name for weapons in versions.values() for name in weapons)
    rows = [
        [capital(titles.get(name, name)), *(cell(each.get(name)) for each in versions.values())]
        for name in names
    ]
    table = ReportTable(("", *(versions if len(versions) > 1 else ["Kills a game"])), rows)
    note = "Foes killed in an average game, won or lost, and the share of all who were."
    return [Section("Which weapons did the work", table, note)] if rows else []


def _when(low: int, middle: int, high: int) -> str:
    return f"Round {middle}" + f" ({low} to {high})" * (low != high)


def _commonest(counts: Mapping[str, int]) -> str:
    if not counts:
        return ""
    name, count = next(iter(counts.items()))
    return f"{capital(name)} ({count / sum(counts.values()):.0%})"
