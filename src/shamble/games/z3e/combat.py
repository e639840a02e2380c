"""Attacks as they play out on the board: noise, blasts, wounds and infection."""

from msgspec.structs import replace

from shamble.board.board import UNREACHABLE
from shamble.board.geometry import CELL
from shamble.core.referee import Referee
from shamble.engine.unseen import Unseen
from shamble.games.z3e.attacks import HOURS_TO_LIVE, Attack, infects, wound
from shamble.games.z3e.deaths import die
from shamble.games.z3e.events import Attacked, Bitten, Exploded, Struck
from shamble.games.z3e.rolls import D6, Wound, roll_open
from shamble.games.z3e.rules import SURVIVOR, Rules
from shamble.games.z3e.state import Figure, Noise
from shamble.games.z3e.world import ALLIES, World


def aim(world: World, attacker: Figure, weapon: str, target: Figure, modifier: int = 0) -> Attack:
    pressing = (
        attacker.side == "zombie"
        and world.state.pressed.get(target.id, 0) + 1 >= world.rules.pressing_from
    )
    attack = world.attacks(
        attacker.kind,
        (*attacker.picks, *attacker.granted),
        attacker.injuries,
        weapon,
        target.kind,
        target.armour,
        world.board.grid.distance(attacker.cell, target.cell),
        pressing,
    )
    return replace(attack, to_hit=attack.to_hit.eased(modifier)) if modifier else attack


def blast_cells(world: World, cell: int, radius: int) -> list[int]:
    """The cells that a blast reaches, its centre first. Walls and shut doors shield."""
    grid, view = world.board.grid, world.board.view(cell, world.shut)
    centre = grid.centres[cell]
    around = grid.around(centre, centre, radius * CELL)
    return [cell] + [c for c in around if 0 < grid.distance(cell, c) <= radius and view >> c & 1]


def strike(
    world: World, attacker: Figure, weapon: str, target: Figure, referee: Referee, modifier: int = 0
) -> None:
    """One attack, from the to-hit roll to its last consequence."""
    attack = aim(world, attacker, weapon, target, modifier)
    referee.tell(Attacked(attacker, target, weapon))
    if not roll_open(world.watching(target, referee), attack.to_hit, attacker, target):
        referee.tell(Struck(attacker, target, weapon, Wound.MISSED))
    elif not attack.weapon.blast:
        _harm(world, attacker, weapon, attack, target, referee)
    else:
        cells = blast_cells(world, target.cell, attack.weapon.blast)
        referee.tell(Exploded(cells))
        caught = [world.at[cell] for cell in cells if cell in world.at]
        # The thrower comes last, so as to make every roll unhurt by it, and alive.
        for victim in sorted(caught, key=lambda each: each is attacker):
            _harm(world, attacker, weapon, aim(world, attacker, weapon, victim), victim, referee)


def _harm(
    world: World, attacker: Figure, weapon: str, attack: Attack, target: Figure, referee: Referee
) -> None:
    # Harm done out of sight shows in no die, question or tally.
    seen = world.seen(target)
    result = wound(attack, attacker, target, referee if seen else Unseen(referee))
    referee.tell(Struck(attacker, target, weapon, result))
    if seen and result >= Wound.INJURED:
        world.note_progress()
    if result is Wound.KILLED:
        if target.side not in ALLIES[attacker.side]:
            attacker.kills += seen
            attacker.unseen_kills += not seen
        die(world, target, f"Killed by {attacker.name or 'a ' + attacker.kind}", referee)
    elif result is Wound.INJURED:
        target.injuries += 1
        target.down = "injured"
        if (infected := infects(attack, result, target, referee)) is not None:
            _bitten(world, target, infected, referee)
    elif result is Wound.STAGGERED:
        target.down = target.down or "staggered"
    elif result is Wound.ALIGHT:
        target.burning = True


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
