"""One attack: its numbers, and the dice that settle it. Play and exact odds both run this."""

from functools import lru_cache, partial

from msgspec import Struct
from msgspec.structs import replace

from shamble.games.z3e.characters import TO_HIT
from shamble.games.z3e.rolls import (
    ALIGHT,
    D6,
    STAGGERED,
    UNHARMED,
    Check,
    Damage,
    Modifiers,
    Wound,
    roll_open,
)
from shamble.games.z3e.rules import Rules, Weapon
from shamble.games.z3e.state import Figure
from shamble.kit import Referee
from shamble.kit.attacks import UNADJUSTED, Engagement, by_identity, rulebook, total


class Attack(Struct, frozen=True, gc=False, cache_hash=True):
    weapon: Weapon
    to_hit: Check
    damage: Damage
    staggers: bool
    """Whether the target can be staggered."""
    infect_on: int | None = None
    second_try: bool = False
    """By an invented rule, a miss is rolled again."""
    spare_lives: int = 0
    """The target's."""

    @property
    def glance(self) -> Wound:
        """What the least of hits does. So does a kill, to a target with a life to spare."""
        return STAGGERED if self.staggers else UNHARMED


class Attacks:
    """Their numbers under one set of house rules. The same few are made over and over."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._by_the_book = rules, lru_cache(4096)(partial(_by_the_book, rules))

    def usual(
        self, attacker: Figure, weapon: str, target: Figure, distance: float, pressing: bool = False
    ) -> Attack:
        """By the game's own rules alone."""
        skills = attacker.specialisations if attacker.side != "zombie" else ()
        return self._by_the_book(
            attacker.kind,
            skills,
            attacker.injuries,
            weapon,
            target.kind,
            target.armour,
            distance,
            pressing,
        )

    def of(self, engagement: Engagement[Figure], pressing: bool = False) -> Attack:
        """With the GM's modifier, and all that inventions add."""
        attacker, target, house = engagement.attacker, engagement.target, engagement.house
        attack = self.usual(attacker, engagement.weapon, target, engagement.range, pressing)
        if house is UNADJUSTED and not engagement.modifiers:
            return attack
        lives = rulebook(self._rules).spare_lives(target)
        return _adjusted(attack, engagement.modifiers, house.damage, bool(house.reroll), lives)

    def plain_hit(self, target: Figure, force: Modifiers = ()) -> Attack:
        """Harm that no weapon has done is a damage die, with only its `force` added."""
        rules = self._rules
        damage = Damage((), 0, rules.injure_from, rules.kill_from, rules.six_always_kills)
        staggers = not rules.kinds[target.kind].ignores_stagger
        attack = Attack(Weapon(), Check("to hit", (), D6), damage, staggers)
        return _adjusted(attack, (), force, False, rulebook(rules).spare_lives(target))


attacks_under = by_identity(Attacks)


@lru_cache(4096)
def _adjusted(
    attack: Attack, to_hit: Modifiers, harm: Modifiers, second_try: bool, spare_lives: int
) -> Attack:
    damage = replace(attack.damage.given(harm), deadly=not spare_lives)
    deadly = attack.weapon.effect == "wound" and damage.fatal(damage.read(1))
    check = replace(attack.to_hit.given(to_hit), deadly=deadly)
    return replace(
        attack, to_hit=check, damage=damage, second_try=second_try, spare_lives=spare_lives
    )


def _by_the_book(
    rules: Rules,
    attacker: str,
    skills: tuple[str, ...],
    injuries: int,
    name: str,
    target: str,
    armour: int,
    distance: float,
    pressing: bool,
) -> Attack:
    """One kind of figure, with its skills and injuries, uses a weapon on another in its armour."""
    weapon, kind, target_kind = rules.weapons[name], rules.kinds[attacker], rules.kinds[target]
    specialised, trained = weapon.kind != "none" and weapon.kind in skills, TO_HIT in skills
    injuries = -rules.penalty(injuries)
    armour = -(armour or target_kind.armour) if rules.armour else 0
    to_hit = (
        ("base", kind.to_hit + trained),
        (name, weapon.to_hit + weapon.beyond_short * (distance > rules.short_range)),
        ("specialised", rules.specialised_to_hit * specialised),
        ("range", -_range_bands(rules, distance) * rules.range_penalty * weapon.range_penalty),
        ("pressing horde", rules.pressing_bonus * pressing),
        ("injuries", injuries),
    )
    harm = (
        (name, weapon.damage),
        (attacker, kind.damage),
        ("specialised", rules.specialised_damage * specialised),
        ("injuries", injuries),
        ("armour", armour),
    )
    bonus = total(harm)
    damage = Damage(harm, bonus, rules.injure_from, rules.kill_from, rules.six_always_kills)
    check = Check(
        "to hit",
        to_hit,
        total(to_hit),
        one_succeeds=rules.natural_rolls or (rules.zombies_always_hit_on_1 and not kind.living),
        six_fails=rules.natural_rolls,
        deadly=weapon.effect == "wound" and 1 + bonus >= rules.kill_from,
    )
    infect_on = rules.infect_on if weapon.infects and target_kind.living else None
    return Attack(weapon, check, damage, not target_kind.ignores_stagger, infect_on)


def _range_bands(rules: Rules, distance: float) -> int:
    return (
        (distance > rules.short_range)
        + (distance > rules.medium_range)
        + (distance > rules.long_range)
    )


def longest_reach(rules: Rules, weapon: Weapon) -> int | None:
    if weapon.reach and rules.longest_range:
        return min(weapon.reach, rules.longest_range)
    return weapon.reach or rules.longest_range or None


def hits(attack: Attack, attacker: Figure, target: Figure, referee: Referee) -> bool:
    if roll_open(referee, attack.to_hit, attacker, target):
        return True
    return attack.second_try and bool(roll_open(referee, attack.to_hit, attacker, target))


def wound(attack: Attack, attacker: Figure, target: Figure, referee: Referee) -> Wound:
    """What a hit does."""
    if attack.weapon.effect == "burn":
        return ALIGHT
    result = STAGGERED
    if attack.weapon.effect == "wound":
        result = roll_open(referee, attack.damage, attacker, target)
    return attack.glance if result is STAGGERED else result
