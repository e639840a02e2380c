"""Throwing dynamite, and dealing out its dice."""

from collections.abc import Sequence

from shamble.core.questions import Deal, Question
from shamble.core.referee import Referee
from shamble.engine.attacks import Attempt, Engagement, total
from shamble.engine.unseen import UNSEEN
from shamble.games.western.combat import extra_dice, make_a_din, strike
from shamble.games.western.deals import best_deal
from shamble.games.western.events import Exploded, Threw
from shamble.games.western.phrases import loose_die
from shamble.games.western.rules import D6, MOST_BLAST_DICE, MOST_DICE, Rules
from shamble.games.western.state import Figure
from shamble.games.western.world import World


def blast_dice(rules: Rules, throw: Attempt[Figure]) -> int:
    return max(1, min(rules.dynamite_dice + extra_dice(throw), MOST_BLAST_DICE))


def share_dice(throw: Attempt[Figure], caught: Engagement[Figure], dealt: int) -> int:
    """An invention about the figure that is caught, such as its armour, changes its own share."""
    own = extra_dice(caught) - extra_dice(throw) + total(throw.modifiers)
    return max(1, min(dealt + own, MOST_DICE))


def explode(world: World, throw: Attempt[Figure], centre: int, referee: Referee) -> None:
    throw, thrower = world.begin(throw, referee), throw.attacker
    thrower.dynamite = max(0, thrower.dynamite - 1)
    if not throw.house.silent:
        make_a_din(world, centre)
    for _ in range(throw.times):
        if thrower.id in world.figures:
            _blast(world, throw, centre, referee)


def _blast(world: World, throw: Attempt[Figure], centre: int, referee: Referee) -> None:
    thrower = throw.attacker
    cells = world.blast_cells(centre, world.rules.dynamite_blast)
    caught = [world.at[cell] for cell in cells if cell in world.at]
    seen = [each for each in caught if world.seen(each)]
    referee.tell(Threw(thrower, centre))
    referee.tell(Exploded(cells))
    dice = range(blast_dice(world.rules, throw))
    rolled = [referee.roll(D6, "dynamite" if seen else UNSEEN, thrower.id) for _ in dice]
    shares = _deal(world, thrower, seen, rolled, referee) if seen else {}
    # A share of the deal, or one more die, would give away anyone out of sight. So they get copies.
    for number, hidden in enumerate(each for each in caught if each not in seen):
        shares[hidden] = rolled[number :: len(caught)]
    # Survivors last, so that whoever replaces one isn't in the blast.
    for target, faces in sorted(shares.items(), key=lambda share: share[0].living):
        if faces:
            hit, roller = world.catching(throw, target), world.watching(target, referee)
            share = share_dice(throw, hit, len(faces))
            more = [roller.roll(D6, "dynamite", thrower.id) for _ in range(share - len(faces))]
            strike(world, hit, "dynamite", D6, faces[:share] + more, referee)


def _deal(
    world: World, thrower: Figure, figures: Sequence[Figure], faces: list[int], referee: Referee
) -> dict[Figure, list[int]]:
    if len(figures) == 1:
        return {figures[0]: faces}
    best = ",".join(str(each.id) for each in best_deal(world.rules, figures, faces))
    dice = tuple(loose_die(world.rules, "Dynamite", D6, face) for face in faces)
    deal = Deal(dice, tuple(each.id for each in figures))
    text = "Deal the dice out to everyone in the blast, as evenly as they go."
    answer = referee.ask(Question("deal", thrower.id, text, (), best, deal=deal))
    dealt = list(zip(map(int, answer.split(",")), faces, strict=True))
    return {each: [face for to, face in dealt if to == each.id] for each in figures}
