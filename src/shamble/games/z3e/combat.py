"""Attacks as they play out on the board: noise, blasts, wounds and infection."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.games.z3e.attacks import Attack, hits, wound
from shamble.games.z3e.events import Exploded, Struck
from shamble.games.z3e.infection import bitten, infects
from shamble.games.z3e.rolls import ALIGHT, INJURED, KILLED, MISSED, STAGGERED, Wound
from shamble.games.z3e.rules import SURVIVOR, Rules
from shamble.games.z3e.state import Figure, Noise
from shamble.games.z3e.world import World
from shamble.kit import Outcome, Referee
from shamble.kit.attacks import Attacked, Engagement, deflected
from shamble.kit.engine import Did
from shamble.kit.grid import UNREACHABLE


def engage(
    world: World, attacker: Figure, weapon: str, target: Figure, ruling: int = 0, first: bool = True
) -> Engagement[Figure]:
    """A blow from further than the next hex, by a kind that has a `range`, is a shot."""
    manner, from_afar = world.rules.weapons[weapon].manner, world.rules.kinds[attacker.kind].range
    if from_afar and manner == "strike" and not world.adjacent(attacker, target):
        manner = "shot"
    return world.engage(attacker, target, weapon, manner, ruling, 0, first)


def is_pressing(world: World, attacker: Figure, target: Figure) -> bool:
    before = world.state.pressed.get(target.id, 0)
    return attacker.side == "zombie" and before + 1 >= world.rules.pressing_from


def fight(
    world: World,
    attacker: Figure,
    name: str,
    targets: Sequence[Figure],
    referee: Referee,
    ruling: int = 0,
) -> None:
    """One action: an attack for each of the targets, among which a figure may come again."""
    first, figures, living = targets[0], world.figures, attacker.side != "zombie"
    opening = world.begin(engage(world, attacker, name, first, ruling), referee)
    declared, silent = {first: opening}, opening.house.silent
    for target in targets:
        if target not in declared:
            later = world.begin(engage(world, attacker, name, target, ruling, False), referee)
            declared[target], silent = later, silent and later.house.silent
    if not silent:
        weapon = world.rules.weapons[name]
        source = attacker if living and not weapon.used_up else first
        make_noise(world, source.cell, living and weapon.loud, source is attacker)
    pressing = not living and is_pressing(world, attacker, first)
    for target in targets:
        if target.id in figures and attacker.id in figures:
            _strike(world, declared[target], pressing, referee)
        elif living:
            referee.tell(Did(attacker, "An attack is lost: its target is already down."))
    for _ in range(opening.times - 1) if opening.house.more else ():
        if first.id in figures and attacker.id in figures:
            _strike(world, opening, pressing, referee)


def _strike(world: World, engagement: Engagement[Figure], pressing: bool, referee: Referee) -> None:
    """One attack, from the to-hit roll to its last consequence."""
    if deflected(world, engagement, referee):
        return
    attacker, target = engagement.attacker, engagement.target
    attack = world.attacks.of(engagement, pressing)
    referee.tell(Attacked(engagement))
    if not hits(attack, attacker, target, dice := world.watching(target, referee)):
        referee.tell(Struck(attacker, target, engagement.weapon, MISSED))
        world.conclude(engagement, Outcome.MISS, referee)
    elif attack.weapon.blast:
        _explode(world, engagement, attack.weapon.blast, referee)
    else:
        land(world, engagement, attack, wound(attack, attacker, target, dice), referee)


def _explode(world: World, engagement: Engagement[Figure], radius: int, referee: Referee) -> None:
    attacker, cells = engagement.attacker, world.blast_cells(engagement.target.cell, radius)
    referee.tell(Exploded(cells))
    caught = [world.at[cell] for cell in cells if cell in world.at]
    # The thrower comes last, so as to make every roll unhurt by it, and alive.
    for victim in sorted(caught, key=lambda each: each is attacker):
        blast = world.catching(engagement, victim)
        if victim is attacker:
            # Being caught by one's own blast sets off no rule.
            blast = replace(blast, house=replace(blast.house, rules=()))
        attack = world.attacks.of(blast)
        rolled = wound(attack, attacker, victim, world.watching(victim, referee))
        land(world, blast, attack, rolled, referee)


def land(
    world: World, hit: Engagement[Figure], attack: Attack, rolled: Wound, referee: Referee
) -> None:
    result = attack.glance if rolled is KILLED and world.endures(hit.target) else rolled
    referee.tell(Struck(hit.attacker, hit.target, hit.weapon, result))
    _suffer(world, attack, hit.target, result, referee)
    world.conclude(hit, result.outcome, referee)


def harm(world: World, hit: Engagement[Figure], referee: Referee) -> Outcome:
    """A hit that an invention has made has only the damage die."""
    roller, target = hit.attacker, hit.target
    attack = (
        world.attacks.of(hit) if hit.weapon else world.attacks.plain_hit(target, hit.house.damage)
    )
    if roller is target:
        # The die is against the figure, who must not be asked to improve it.
        roller = replace(target, points=0, side="zombie" if target.living else "party")
    if (result := wound(attack, roller, target, referee)) is KILLED and world.endures(target):
        result = attack.glance
    _suffer(world, attack, target, result, referee)
    return result.outcome


def _suffer(world: World, attack: Attack, target: Figure, result: Wound, referee: Referee) -> None:
    if result is INJURED:
        target.injuries += 1
        target.down = "injured"
        if (infected := infects(attack, result, target, referee)) is not None:
            bitten(world, target, infected, referee)
    elif result is STAGGERED:
        target.down = target.down or "staggered"
    elif result is ALIGHT:
        target.burning = True


def make_noise(world: World, cell: int, loud: bool, someone: bool = True) -> None:
    if loud:
        world.note_gunfire(cell)
    if (noise := Noise(cell, earshot(world.rules, loud), someone)) not in world.state.noises:
        world.state.noises.append(noise)


def be_heard(world: World, figure: Figure, referee: Referee) -> None:
    """An invention makes a figure as loud as gunfire."""
    make_noise(world, figure.cell, loud=True, someone=figure.living and figure.id in world.figures)


def party_hears(world: World, cell: int, loud: bool) -> bool:
    steps, carries = world.board.field(cell), earshot(world.rules, loud)
    return any(steps[each.cell] <= carries for each in world.party())


def earshot(rules: Rules, loud: bool) -> int:
    """Gunfire carries over the whole map, and anything else as many steps as the living can run."""
    if loud:
        return rules.gunfire_heard or UNREACHABLE - 1
    return rules.kinds[SURVIVOR].run
