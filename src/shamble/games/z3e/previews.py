"""What a player is told of an attack before committing to it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from shamble.games.z3e.combat import engage, is_pressing
from shamble.games.z3e.odds import chances, working
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Preview, percent
from shamble.kit.attacks import Engagement, notes
from shamble.kit.engine import name_of
from shamble.kit.showing import counted, listed


def prospects(world: World, engagement: Engagement[Figure], times: int) -> Mapping[str, Fraction]:
    """The `chances` of so many attacks, as things stand."""
    pressing = is_pressing(world, engagement.attacker, engagement.target)
    return chances(world.rules, engagement, times, world.moment(), pressing)


def _headline(world: World, weapon: str, odds: Mapping[str, Fraction]) -> str:
    """The result that matters most. A foe with lives to spare may be beyond killing yet."""
    if (effect := world.rules.weapons[weapon].effect) != "wound":
        return effect
    return "wound" if odds.get("wound") and not odds["kill"] else "kill"


def attack_label(
    world: World, figure: Figure, weapon: str, targets: list[Figure], modifier: int = 0
) -> str:
    """The chance that matters most for the last of these targets, with the attacks it is given."""
    last = targets[-1]
    engagement = engage(world, figure, weapon, last, modifier, first=last is targets[0])
    odds = prospects(world, engagement, targets.count(last))
    chance = percent(odds.get(result := _headline(world, weapon, odds), 0))
    return f"wound {chance}" if result == "wound" else chance


def _share(times: int, whom: list[str]) -> str:
    """Targets with the same odds share a line, since a phone has room for few."""
    return f"{counted(times, 'attack')} on each of {len(whom)}" if whom[1:] else whom[0]


def attack_preview(
    world: World, figure: Figure, weapon: str, targets: list[Figure], modifier: int = 0
) -> Preview:
    centres = world.board.grid.centres
    shares = Counter(targets)
    titles, lines = [], []
    alike: dict[tuple[int, str], list[str]] = {}
    for target, times in shares.items():
        engagement = engage(world, figure, weapon, target, modifier, first=target is targets[0])
        attack = world.attacks.of(engagement, is_pressing(world, figure, target))
        odds = prospects(world, engagement, times)
        results = [_headline(world, weapon, odds), *["injure"] * (attack.weapon.effect == "wound")]
        chance = ", ".join(f"{each} {percent(odds.get(each, 0))}" for each in results).capitalize()
        hexes = f" at {world.rules.vocabulary.span(engagement.range)}" if world.has_map else ""
        who = f"{counted(times, 'attack')} on {name_of(target)}{hexes}"
        titles.append(chance)
        if len(shares) == 1:
            lines += [f"{weapon.capitalize()}: {who}"] if hexes or times > 1 else []
            lines += working(attack)
        else:
            alike.setdefault((times, f"{attack.to_hit.working()}. {chance}"), []).append(who)
        lines += [note for note in notes(engagement) if note not in lines]
    lines[:0] = [f"{_share(times, whom)}. {odds}" for (times, odds), whom in alike.items()]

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
        need=attack.to_hit.faces() or "can't hit",
    )
