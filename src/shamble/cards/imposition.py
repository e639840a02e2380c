"""Where cards, their backs and the cut marks go on a page. Millimetres, from the top left."""

from typing import Literal, TypeAlias

from msgspec import Struct

Size: TypeAlias = Literal["magic", "poker"]
Flip: TypeAlias = Literal["long", "short"]
Pair: TypeAlias = tuple[float, float]

SIZES: dict[Size, Pair] = {"magic": (63, 88), "poker": (63.5, 88.9)}
ACROSS = DOWN = 3
BLEED = 1.0

# Ink nearer than this to the paper's edge makes some viewers shrink the page to fit.
_UNPRINTABLE = 4.0
_LONGEST_MARK = 4.0


class PageLayout(Struct, frozen=True):
    """Cards butted together in the middle of the page. With gutters, nine don't fit Letter."""

    paper: Pair
    card: Pair

    def corner(self, column: int, row: int) -> Pair:
        return (
            self.paper[0] / 2 + (column - ACROSS / 2) * self.card[0],
            self.paper[1] / 2 + (row - DOWN / 2) * self.card[1],
        )

    def fronts(self, count: int) -> list[Pair]:
        return [self.corner(place % ACROSS, place // ACROSS) for place in range(count)]

    def backs(self, count: int, flip: Flip, offset: Pair) -> list[Pair]:
        """Where each back goes, to lie behind its front when the sheet is turned over that edge."""
        spare_x, spare_y = self.paper[0] - self.card[0], self.paper[1] - self.card[1]
        mirrored = (
            (spare_x - x, y) if flip == "long" else (x, spare_y - y) for x, y in self.fronts(count)
        )
        return [(x + offset[0], y + offset[1]) for x, y in mirrored]

    def cut_marks(self) -> list[tuple[Pair, Pair]]:
        (left, top), (right, bottom) = self.corner(0, 0), self.corner(ACROSS, DOWN)
        wide, tall = (min(BLEED + _LONGEST_MARK, margin - _UNPRINTABLE) for margin in (left, top))
        marks = []
        for x, _ in (self.corner(column, 0) for column in range(ACROSS + 1)):
            marks += [
                ((x, top - tall), (x, top - BLEED)),
                ((x, bottom + BLEED), (x, bottom + tall)),
            ]
        for _, y in (self.corner(0, row) for row in range(DOWN + 1)):
            marks += [
                ((left - wide, y), (left - BLEED, y)),
                ((right + BLEED, y), (right + wide, y)),
            ]
        return marks
