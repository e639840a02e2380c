"""An attack as a kit game's rule sees it, and the odds of that rule under any inventions."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from copy import copy
from fractions import Fraction
from functools import partial
from typing import Annotated, TypeAlias

from msgspec.structs import asdict, replace

from shamble.core.inventions.model import Manner
from shamble.core.names import look_up
from shamble.core.odds import AttackOdds, Odds, odds_of
from shamble.core.options import option
from shamble.core.referee import Referee
from shamble.engine import attacks
from shamble.engine.attacks import Modifier, Outcome, working
from shamble.engine.inventions import odds
from shamble.engine.inventions.rulebook import Rulebook, rulebook
from shamble.kit._rules import BaseRules
from shamble.kit._state import Figure

_AT_LEAST = {"kill": Outcome.KILL, "damage": Outcome.WOUND, "hit": Outcome.HIT}
_NEVER = Fraction(0)


class Engagement(attacks.Engagement[Figure], frozen=True, kw_only=True, gc=False):
    bar: str = ""
    """Why an invention forbids it, if one does."""

    @property
    def damage(self) -> tuple[Modifier, ...]:
        """What inventions add to the harm of a hit, as `modifiers` do to its chance."""
        return self.house.damage

    @property
    def spare_lives(self) -> int:
        """How many results that would kill the target can take, and stay up."""
        return self.house.spare_lives


AttackRule: TypeAlias = Callable[[Engagement, Referee], Outcome]


def for_the_game(attack: attacks.Engagement[Figure], book: Rulebook) -> Engagement:
    bar = "" if book.plain else book.bar_to_attacking(attack.attacker, attack.weapon)
    return Engagement(**asdict(attack), bar=bar)


class AttackQuery(odds.AttackQuery, kw_only=True):
    """The `odds_query` of a game whose attacks all go through `World.resolve` extends this."""

    weapon: Annotated[str, option("The weapon.", "author")]
    range: Annotated[int, option("The distance to the target.", "author", 1, 100)] = 3
    cover: Annotated[bool, option("The target is in cover.", "author")] = False

    def engage(self, rules: BaseRules, manner: Manner = "shot", moved: bool = False) -> Engagement:
        """The attack that is asked about, by one of the party on a fresh target."""
        weapon, (side, kind) = self.weapon, self.victim(rules)
        if weapons := rules.weapon_rows():
            noun = rules.aliases.get("weapons", "weapons").removesuffix("s")
            weapon = look_up(weapon, weapons, noun, ("weapon",))
        bare = attacks.Engagement(
            attacker=Figure(0, "", seat=0),
            target=Figure(1, kind or (rules.usual_foe() if side == "hostile" else side), side=side),
            weapon=weapon,
            manner=manner,
            range=self.range,
            cover=self.cover,
            moved=moved,
        )
        return for_the_game(self.posed(rules, bare), rulebook(rules))


def attack_odds(attack: Engagement, rule: AttackRule) -> AttackOdds:
    """The chances that `World.resolve` gives at least a `hit`, at least `damage`, and a `kill`.

    The working names all that comes from outside the game's own rules.
    """
    title = f"{attack.weapon} at {attack.target.label}".strip().capitalize()
    if attack.bar:
        return AttackOdds(title, [attack.bar], dict.fromkeys(_AT_LEAST, _NEVER))
    best = odds.expected(attack, partial(_best_outcome, rule=rule))
    chances = {
        name: sum((chance for outcome, chance in best.items() if outcome >= least), _NEVER)
        for name, least in _AT_LEAST.items()
    }
    return AttackOdds(title, list(_working(attack)), chances)


def _working(attack: Engagement) -> Iterator[str]:
    for what, modifiers in (("To hit", attack.modifiers), ("Damage", attack.damage)):
        if modifiers:
            yield f"{what}: {working(modifiers, based=False)}"
    yield from odds.notes(attack)


def _best_outcome(attack: Engagement, rule: AttackRule) -> Odds[Outcome]:
    """Each attack after the first finds the target with the wounds of those before it."""
    first = _one_attack(attack, rule, 0)
    if attack.times == 1 and not attack.spare_lives:
        return first
    by_wounds = {0: first}
    stages = {(Outcome.MISS, 0, attack.spare_lives): Fraction(1)}
    best: Odds[Outcome] = defaultdict(Fraction)
    for _ in range(attack.times):
        onward: Odds[tuple[Outcome, int, int]] = defaultdict(Fraction)
        for (so_far, wounds, lives), weight in stages.items():
            if wounds not in by_wounds:
                by_wounds[wounds] = _one_attack(attack, rule, wounds)
            for outcome, chance in by_wounds[wounds].items():
                if outcome is not Outcome.KILL:
                    after = max(so_far, outcome), wounds + (outcome is Outcome.WOUND), lives
                    onward[after] += weight * chance
                elif lives:
                    onward[Outcome.WOUND, wounds, lives - 1] += weight * chance
                else:
                    best[outcome] += weight * chance
        stages = onward
    for (so_far, _, _), weight in stages.items():
        best[so_far] += weight
    return best


def _one_attack(attack: Engagement, rule: AttackRule, more_wounds: int) -> Odds[Outcome]:
    if more_wounds:
        attack = replace(attack, target=copy(attack.target))
        attack.target.wounds += more_wounds
    once = odds_of(partial(rule, attack))
    if not attack.house.reroll:
        return once
    miss = once.get(Outcome.MISS, _NEVER)
    return {each: chance * (miss + (each is not Outcome.MISS)) for each, chance in once.items()}
