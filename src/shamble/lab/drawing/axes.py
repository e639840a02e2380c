"""Where a chart's values go in its panel, and the labels along its sides."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, inf, log10
from textwrap import wrap

from shamble.lab.drawing.svg import HEIGHT, LETTER, LINE, PADDING, WIDTH, line, text
from shamble.lab.reports import Chart

_AXIS = "#9c9484"
_MOST_STEPS = 5
_LEAST_LETTERS, _MOST_LETTERS = 8, 22


class Axes:
    """The plot's rectangle, which is what the labels leave of the panel below `top`."""

    def __init__(self, chart: Chart, top: float, side_labels: Sequence[str]) -> None:
        self._chart = chart
        letters = min(_MOST_LETTERS, max(map(len, side_labels), default=0))
        self.left = 2 * PADDING + LETTER * letters + LINE * bool(chart.y_label)
        self.right, self.top = WIDTH - 2 * PADDING, top + 6
        is_numeric = chart.kind == "lines"
        places = [float(x if is_numeric else index) for index, x in enumerate(chart.xs)]
        least, span = min(places), max(places) - min(places)
        margin = 0.04 * span if is_numeric and span else 0.5
        self.column = (self.right - self.left) / (span + 2 * margin)
        self.xs = [self.left + (place - least + margin) * self.column for place in places]
        """The middle of each column."""
        room = max(_LEAST_LETTERS, int((self.right - self.left) / len(places) / LETTER))
        self._labels = [wrap(str(x), room, max_lines=3, placeholder="…") for x in chart.xs]
        lines = max(map(len, self._labels)) + bool(chart.x_label)
        self.bottom = HEIGHT - PADDING - LINE * lines

    def side_label(self, words: str, y: float) -> str:
        short = words if len(words) <= _MOST_LETTERS else f"{words[: _MOST_LETTERS - 1]}…"
        return text(short, self.left - 7, y + 4.5, "end")

    def drawn(self) -> Iterator[str]:
        """The foot of the plot, each column's label that there is room for, and the two names."""
        yield line(self.left, self.bottom, self.right, self.bottom, _AXIS)
        taken = -inf
        for x, lines in sorted(zip(self.xs, self._labels, strict=True)):
            half = LETTER * max(map(len, lines), default=0) / 2 + 3
            if x - half >= taken:
                taken = x + half
                yield line(x, self.bottom, x, self.bottom + 4, _AXIS)
                for number, words in enumerate(lines, 1):
                    yield text(words, x, self.bottom + LINE * number, "middle")
        yield text(self._chart.x_label, (self.left + self.right) / 2, HEIGHT - 8, "middle")
        middle = (self.top + self.bottom) / 2
        yield text(self._chart.y_label, -middle, LINE + 4, "middle", transform="rotate(-90)")


def ticks_to(most: float) -> list[float]:
    """Round numbers, from 0 to at least `most`."""
    if most <= 0:
        return ticks_to(1)
    power = 10.0 ** floor(log10(most / _MOST_STEPS))
    step = next(power * digit for digit in (1, 2, 5, 10) if _MOST_STEPS * power * digit >= most)
    return [step * number for number in range(ceil(round(most / step, 9)) + 1)]
