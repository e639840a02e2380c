"""Reads dice as players type them, such as `4d6 kh3` or `2d6+1: climb`.

Every part of a line is either applied, or is a note that can't be mistaken for dice. The dice
libraries don't serve: they refuse `2d6!` or `d20 adv`, and misread `3d6 >= 5` or `d66`.
"""

import re
from typing import NoReturn

from shamble.core.errors import IllegalMoveError
from shamble.core.limits import MOST_DICE, MOST_SIDES
from shamble.core.names import counted
from shamble.table.formulas import DicePool, Formula, Number, Product, Selection, Sum

_EXAMPLES = "Write a roll like /roll 2d6+1, /roll 4d6kh3 or /roll d20: jump the gap."
_DEEPEST_BRACKETS = 5
_LARGEST_TOTAL = 10**12
# One character for one, so that a position in the translated line is the same in the typed one.
_SIGNS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\N{MINUS SIGN}\uff0d", "-")
    | {"\N{MULTIPLICATION SIGN}": "*", "\N{FULLWIDTH PLUS SIGN}": "+", "\N{FULLWIDTH COLON}": ":"}
)
_COMPARISONS = {"≥": ">=", "=>": ">=", "≤": "<=", "=<": "<=", "==": "="}

_NUMBER = r"\d{1,6}(?![.,]?\d)"
_WORD_END = r"(?![^\W\d])"
# German, Swedish, Polish and Russian players have their own letters for a die.
_DIE = "[dwtk\N{CYRILLIC SMALL LETTER DE}\N{CYRILLIC SMALL LETTER KA}]"
_DICE = rf"({_NUMBER})?{_DIE}({_NUMBER}|%)"
_SPACED_DICE = rf"({_NUMBER})? ?d ?({_NUMBER}|%)"
_EDGE = r"(?:with )?(?:(adv(?:antage)?)|dis(?:adv(?:antage)?)?)\b"
_SELECTION = (
    rf"(keep|drop|k|d) ?(?:the )?(?:({_NUMBER}) (?=high|low))?"
    rf"(h(?:igh(?:est)?)?|l(?:ow(?:est)?)?)?{_WORD_END}(?: ?({_NUMBER}))?"
)
_NEVER_IN_A_NOTE = re.compile(
    rf"(?<!\d)[-+*/<>=≥≤] ?\d|\b(?:x ?|\d*{_DIE}|[kd][hl])\d|\d ?[+x](?!\w)|\b{_EDGE}",
    re.IGNORECASE,
)
_ONLY_AFTER_A_COLON = re.compile(
    r"^\w{1,2}$|^[^\w(\"'“\U0001f300-\U0001faff]|[+*/<>=≥≤%^]|(?<!\w)-"
    r"|\b(?:keep|drop|high(?:est)?|low(?:est)?|best|worst|re-?roll\w*|explod\w+|success\w*"
    r"|plus|minus|times|twice|doubled?|half|halved|each|[kd][hl])\b",
    re.IGNORECASE,
)


def read(line: str) -> tuple[Formula, str]:
    """The formula that a line starts with, and the note after it."""
    reader = _Reader(line.strip())
    formula = reader.sum()
    reader.target(formula)
    note = reader.note()
    if not reader.pools:
        raise IllegalMoveError(f"That roll has no dice. {_EXAMPLES}")
    if sum(pool.count * pool.digits for pool in reader.pools) > MOST_DICE:
        _refuse_size()
    if formula.bound() > _LARGEST_TOTAL:
        raise IllegalMoveError(f"A roll's total must stay within {_LARGEST_TOTAL:,}.")
    return formula, note


class _Reader:
    """A recursive-descent parser. Each method takes its part from the front of what is left."""

    def __init__(self, line: str) -> None:
        self.pools: list[DicePool] = []
        self._typed, self._line = line, line.translate(_SIGNS)
        self._at = 0

    def sum(self, depth: int = 0) -> Formula:
        terms = [(1, self._product(depth))]
        while sign := self._take("[-+]"):
            terms.append((-1 if sign[0] == "-" else 1, self._product(depth)))
        return Sum(terms) if len(terms) > 1 else terms[0][1]

    def target(self, formula: Formula) -> None:
        """What each die needs to count as a success, as in `3d6 >= 5` or `5d6 4+`."""
        if found := self._take(rf"(?:cs)?(=[<>=]|[<>]=?|[=≥≤]) ?({_NUMBER})"):
            target = _COMPARISONS.get(found[1], found[1]), int(found[2])
        elif found := self._take(rf"({_NUMBER})\+(?! ?\d)"):
            target = ">=", int(found[1])
        else:
            return
        if isinstance(formula, DicePool) and formula.digits == 1:
            formula.target = target
            if len({formula.succeeds(face) for face in range(1, formula.sides + 1)}) > 1:
                return
        raise IllegalMoveError(
            f"“{found[0]}” would count the dice that succeed, each by itself, as in /roll 3d6 >= 5."
            " To test a total, roll without it."
        )

    def note(self) -> str:
        rest = self._line[self._at :]
        marked = self._take("[:#]")
        if not marked:
            self._take(",(?= )")
        note = self._line[self._at :].strip()
        if _NEVER_IN_A_NOTE.search(note) or (not marked and rest[:1] not in ("", " ", ",")):
            self._refuse_rest()
        if not marked and (_ONLY_AFTER_A_COLON.search(note) or any(map(str.isnumeric, note))):
            self._refuse_rest("If it is only a note, put a colon before it.")
        return self._typed[self._at :].strip()

    def _product(self, depth: int) -> Formula:
        factors = [self._factor(depth)]
        # `6x4d6` means six rolls to many players, so only a plain number may follow an x.
        while self._take(rf"\*|x(?= ?{_NUMBER}(?!{_DIE}))"):
            factors.append(self._factor(depth))
        if len(factors) == 1:
            return factors[0]
        if all(isinstance(factor, Number) for factor in factors):
            raise IllegalMoveError("Show what is multiplied with brackets: /roll (2d6+1) x10.")
        return Product(factors)

    def _factor(self, depth: int) -> Formula:
        factor: Formula
        # After the first dice, `5 d1` is a 5 and then a die to drop.
        if found := self._take(_DICE) or (not self.pools and self._take(_SPACED_DICE)):
            factor = _pool(int(found[1] or 1), found[2])
            self.pools.append(factor)
        elif found := self._take(_NUMBER):
            factor = Number(int(found[0]))
        elif depth < _DEEPEST_BRACKETS and self._take(r"\("):
            factor = self.sum(depth + 1)
            if not self._take(r"\)"):
                self._refuse_rest()
        else:
            self._refuse_rest()
        while self.pools and self._modifier(factor):
            pass
        return factor

    def _modifier(self, factor: Formula) -> bool:
        """Applies one modifier, if there is one, to the dice that it follows."""
        start = self._at
        pools = [factor] if isinstance(factor, DicePool) else self.pools
        # Roll20 reads `!>5` as the faces that explode, and others as the faces that succeed.
        if self._take(r"!(?![!<>=≥≤\d])|explod(?:e|ing)\b"):
            self._only(pools, start).explodes = True
        elif found := self._take(_EDGE):
            twenties = [pool for pool in self.pools if pool.sides == 20]
            _roll_twice(self._only(twenties or self.pools, start), better=bool(found[1]))
        elif (found := self._take(_SELECTION)) and any(found.groups()[1:]):
            keeps = found[1].lower().startswith("k")
            highest = found[3].lower().startswith("h") if found[3] else keeps
            if found[2] and found[4]:
                self._refuse_rest(start=start)
            _select(self._only(pools, start), int(found[2] or found[4] or 1), keeps, highest)
        else:
            self._at = start
        return self._at > start

    def _only(self, pools: list[DicePool], start: int) -> DicePool:
        if len(pools) > 1:
            self._refuse_rest("It could be meant for more than one of the dice.", start)
        return pools[0]

    def _take(self, pattern: str) -> re.Match[str] | None:
        start = self._at + self._line.startswith(" ", self._at)
        if found := re.compile(pattern, re.IGNORECASE).match(self._line, start):
            self._at = found.end()
        return found

    def _refuse_rest(self, advice: str = _EXAMPLES, start: int | None = None) -> NoReturn:
        rest = self._typed[self._at if start is None else start :].strip()
        problem = f"“{rest}” can't be applied to a roll." if rest else "That roll is unfinished."
        raise IllegalMoveError(f"{problem} {advice}")


def _pool(count: int, size: str) -> DicePool:
    sides = 100 if size in ("%", "00") else int(size)
    if count < 1 or not 1 < sides <= MOST_SIDES:
        _refuse_size()
    return (
        DicePool(count, 6, digits=len(str(sides))) if sides in (66, 666) else DicePool(count, sides)
    )


def _roll_twice(pool: DicePool, better: bool) -> None:
    if pool.count > 1 and (pool.count, pool.sides) != (2, 20):
        raise IllegalMoveError("Advantage is for one die. Say which to keep: /roll 3d6kh2.")
    pool.count = 2
    _select(pool, 1, keeps=True, highest=better)


def _select(pool: DicePool, number: int, keeps: bool, highest: bool) -> None:
    if pool.selection:
        raise IllegalMoveError("A roll can keep or drop dice only once.")
    if not 0 < number <= pool.count - (not keeps):
        verb, dice = "keep" if keeps else "drop", counted(pool.count, "die", "dice")
        raise IllegalMoveError(f"A roll of {dice} can't {verb} {number}. {_EXAMPLES}")
    pool.selection = Selection(keeps, highest, number)


def _refuse_size() -> NoReturn:
    raise IllegalMoveError(f"A roll takes 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides.")
