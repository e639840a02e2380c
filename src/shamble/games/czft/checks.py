"""Attribute rolls and skill checks as the engine asks for them, and gear that is found."""

from fractions import Fraction

from shamble.games.czft.cast import equip
from shamble.games.czft.chances import total_odds
from shamble.games.czft.dice import D100, Dice, dice
from shamble.games.czft.events import Tested
from shamble.games.czft.rolls import POINTS_A_PIP, attribute_shift, skill_check
from shamble.games.czft.rules import Rules
from shamble.games.czft.setting import skills_of
from shamble.games.czft.state import ATTRIBUTES, Figure
from shamble.games.czft.wording import summed, titled
from shamble.games.czft.world import World
from shamble.kit import Choice, Referee
from shamble.kit.attacks import total
from shamble.kit.engine import Check, Checks, Items, Test
from shamble.kit.reading import plain
from shamble.kit.showing import Point

_LUCK, _SLIMMEST = 50, 5


def check_for(
    rules: Rules, figure: Figure, what: str, difficulty: int, favour: int, hopeless: bool = True
) -> Check:
    """`favour` is in percentage points, and so is the `difficulty` of a skill check."""
    if what.upper() in ATTRIBUTES:
        attribute = ATTRIBUTES.index(what.upper())
        return _attribute_roll(rules, figure, attribute, difficulty, favour, hopeless)
    skill = plain(what)
    value = rating(rules, figure, skill) if skill else _LUCK
    if skill and not hopeless:
        value = max(value, rules.untrained)
    terms = [(skill or "luck", value), ("difficulty", -difficulty), ("GM", favour)]
    if total(terms) < _SLIMMEST and not hopeless:
        terms.append(("an outside chance", _SLIMMEST - total(terms)))

    def roll(referee: Referee) -> bool:
        return skill_check(figure, terms, "skill check", referee) >= 0

    return Check(Fraction(min(D100, max(0, total(terms))), D100), summed(terms), roll)


def rating(rules: Rules, figure: Figure, skill: str) -> int:
    return max(figure.profile.skills.get(skill, 0), rules.listed_skill * (skill in figure.skills))


def _attribute_roll(
    rules: Rules, figure: Figure, attribute: int, difficulty: int, favour: int, hopeless: bool
) -> Check:
    score, formula = figure.scores[attribute], dice(rules.attribute_roll)
    shift = attribute_shift(rules, score, difficulty, favour)
    if not hopeless:
        shift = min(shift, score - formula.least)

    def roll(referee: Referee) -> bool:
        rolled = formula.roll(referee, "attribute roll", figure.id)
        referee.tell(Tested(figure, attribute, shift, rolled))
        return rolled + shift <= score

    passes = (odds for rolled, odds in total_odds(formula).items() if rolled + shift <= score)
    working = f"{formula + Dice((), shift)}, to be {score} or less"
    return Check(sum(passes, Fraction(0)), working, roll)


class CzftChecks(Checks[World, Figure]):
    hit = "wound", "wounds"

    def check(self, figure: Figure, test: Test) -> Check:
        """For an attribute, the GM's modifier is the difficulty, with its sign turned."""
        rules = self.world.rules
        ease = test.ease * rules.check_level
        if test.name.upper() in ATTRIBUTES:
            ease = round(ease / POINTS_A_PIP)
        difficulty = -ease - test.modifier
        return check_for(rules, figure, test.name, difficulty, 0, test.can_be_hopeless)

    def names(self) -> list[str]:
        return [*map(plain, ATTRIBUTES), *sorted({*skills_of(self.world.rules), *super().names()})]

    def calls(self, figure: Figure) -> list[tuple[Choice, Test]]:
        rules, scores = self.world.rules, zip(ATTRIBUTES, figure.scores, strict=True)
        choices = [Choice(name, name, str(score)) for name, score in scores] + [
            Choice(name, titled(name), f"{rating(rules, figure, name)}%")
            for name in dict.fromkeys([*skills_of(rules), *figure.skills])
        ]
        return [(each, Test(each.value, can_be_hopeless=True)) for each in choices]


class CzftItems(Items[Figure, Point]):
    world: World

    def stow(self, figure: Figure, loot: str, referee: Referee) -> None:
        rules = self.world.rules
        kind = next(each for each in ("weapons", "armour", "gear") if loot in getattr(rules, each))
        equip(self.world, figure, kind, loot)
