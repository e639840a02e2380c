"""Attacks as they play out on the board: noise, blasts, wounds and infection."""

from msgspec.structs import replace

from shamble.board.board import UNREACHABLE
from shamble.core.referee import Referee
from shamble.engine.attacks import Attacked, Engagement, Outcome
from shamble.games.z3e.attacks import HOURS_TO_LIVE, Attack, infects, wound
from shamble.games.z3e.events import Bitten, Exploded, Struck
from shamble.games.z3e.rolls import D6, Wound, roll_open
from shamble.games.z3e.rules import SURVIVOR, Rules
from shamble.games.z3e.state import Figure, Noise
from shamble.games.z3e.world import World


def engage(
    world: World, attacker: Figure, weapon: str, target: Figure, ruling: int = 0
) -> Engagement[Figure]:
    return world.engage(attacker, target, weapon, world.rules.weapons[weapon].manner, ruling)


def attack_in(world: World, engagement: Engagement[Figure]) -> Attack:
    attacker, target = engagement.attacker, engagement.target
    pressing = (
        attacker.side == "zombie"
        and world.state.pressed.get(target.id, 0) + 1 >= world.rules.pressing_from
    )
    attack = world.attacks(
        attacker.kind,
        (*attacker.picks, *attacker.granted),
        attacker.injuries,
        engagement.weapon,
        target.kind,
        target.armour,
        engagement.range,
        pressing,
    )
    if engagement.modifiers:
        return replace(attack, to_hit=attack.to_hit.given(engagement.modifiers))
    return attack


def aim(world: World, attacker: Figure, weapon: str, target: Figure, ruling: int = 0) -> Attack:
    return attack_in(world, engage(world, attacker, weapon, target, ruling))


def strike(
    world: World, attacker: Figure, weapon: str, target: Figure, referee: Referee, ruling: int = 0
) -> None:
    """One attack, from the to-hit roll to its last consequence."""
    engagement = engage(world, attacker, weapon, target, ruling)
    attack = attack_in(world, engagement)
    referee.tell(Attacked(engagement))
    if not roll_open(world.watching(target, referee), attack.to_hit, attacker, target):
        referee.tell(Struck(attacker, target, weapon, Wound.MISSED))
        world.conclude(engagement, Outcome.MISS, referee)
    elif not attack.weapon.blast:
        _harm(world, engagement, attack, referee)
    else:
        cells = world.blast_cells(target.cell, attack.weapon.blast)
        referee.tell(Exploded(cells))
        caught = [world.at[cell] for cell in cells if cell in world.at]
        # The thrower comes last, so as to make every roll unhurt by it, and alive.
        for victim in sorted(caught, key=lambda each: each is attacker):
            blast = world.catching(engagement, victim)
            _harm(world, blast, attack_in(world, blast), referee)


def _harm(world: World, engagement: Engagement[Figure], attack: Attack, referee: Referee) -> None:
    attacker, target = engagement.attacker, engagement.target
    result = wound(attack, attacker, target, world.watching(target, referee))
    referee.tell(Struck(attacker, target, engagement.weapon, result))
    if result is Wound.INJURED:
        target.injuries += 1
        target.down = "injured"
        if (infected := infects(attack, result, target, referee)) is not None:
            _bitten(world, target, infected, referee)
    elif result is Wound.STAGGERED:
        target.down = target.down or "staggered"
    elif result is Wound.ALIGHT:
        target.burning = True
    world.conclude(engagement, result.outcome, referee)


def _bitten(world: World, victim: Figure, infected: bool, referee: Referee) -> None:
    # The hours are rolled either way, or the run of later dice would give the secret away.
    state, dice = world.state, range(world.rules.infection_dice)
    hours = sum(referee.roll(D6, HOURS_TO_LIVE, victim.id) for _ in dice)
    victim.bites.append(state.hour)
    if infected and victim.dies_at is None:
        victim.dies_at = state.hour + hours
        state.infections += victim.side == "party"
    referee.tell(Bitten(victim, None if victim.dies_at is None else victim.dies_at - state.hour))


def make_noise(world: World, cell: int, loud: bool, someone: bool = True) -> None:
    if loud:
        world.note_gunfire(cell)
    if (noise := Noise(cell, earshot(world.rules, loud), someone)) not in world.state.noises:
        world.state.noises.append(noise)


def earshot(rules: Rules, loud: bool) -> int:
    """Gunfire carries over the whole map, and anything else as many steps as the living can run."""
    if loud:
        return rules.gunfire_heard or UNREACHABLE - 1
    return rules.kinds[SURVIVOR].run
