"""What a player is told of an attack before committing to it."""

from collections import Counter
from functools import lru_cache

from shamble.core.names import counted, listed
from shamble.core.odds import percent
from shamble.core.plans import Preview
from shamble.games.z3e.attacks import Attack
from shamble.games.z3e.combat import aim
from shamble.games.z3e.odds import chances, working
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World

_HEADLINES = {"wound": "kill", "stagger": "stagger", "burn": "burn"}


def headline_odds(world: World, figure: Figure, weapon: str, target: Figure) -> str:
    """The chance that matters most, with all of the weapon's attacks on this target."""
    attack = aim(world, figure, weapon, target)
    return _headline(attack, attack.weapon.attacks)


def attack_label(
    world: World, figure: Figure, weapon: str, targets: list[Figure], modifier: int
) -> str:
    """The same for the last of these targets, with only the attacks that it is given."""
    last = targets[-1]
    return _headline(aim(world, figure, weapon, last, modifier), targets.count(last))


@lru_cache(1024)
def _headline(attack: Attack, times: int) -> str:
    odds = chances(attack, times)
    return percent(odds.get(_HEADLINES[attack.weapon.effect], 0))


def attack_preview(
    world: World, figure: Figure, weapon: str, targets: list[Figure], modifier: int = 0
) -> Preview:
    centres = world.board.grid.centres
    shares = Counter(targets)
    titles, lines = [], []
    for target, times in shares.items():
        attack = aim(world, figure, weapon, target, modifier)
        odds = chances(attack, times)
        headline = _HEADLINES[attack.weapon.effect]
        results = [headline, "injure"] if headline == "kill" else [headline]
        chance = ", ".join(f"{each} {percent(odds.get(each, 0))}" for each in results).capitalize()
        hexes = counted(world.distance(figure, target), "hex", "hexes")
        who = f"{counted(times, 'attack')} on {target.name or 'a ' + target.kind} at {hexes}"
        titles.append(chance)
        if len(shares) == 1:
            lines += [f"{weapon.capitalize()}: {who}", *working(attack)]
        else:
            lines.append(f"{who}. {attack.to_hit.working()}. {chance}")

    radius = world.rules.weapons[weapon].blast
    cells = [cell for target in shares for cell in world.blast_cells(target.cell, radius)]
    known = world.at if figure.side == "zombie" else world.known_to(figure.side)
    caught = [known[cell] for cell in cells if cell in known]
    if others := len(caught) - len(shares):
        lines.append(f"The blast also catches {counted(others, 'other')}, on the same to-hit roll")
    friends = [each.name for each in caught if each.side in ALLIES[figure.side]]
    return Preview(
        titles[0] if len(shares) == 1 else f"{weapon.capitalize()}: {len(shares)} targets",
        lines,
        warning=f"This can hit {listed(friends)}!" if friends else "",
        blast=[centres[cell] for cell in cells] if radius else (),
    )
