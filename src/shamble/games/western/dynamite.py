"""Throwing dynamite, and dealing out its dice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from shamble.games.western.attacks import extra_dice, strike
from shamble.games.western.rules import D6, MOST_BLAST_DICE, MOST_DICE, HitRules, Rules
from shamble.games.western.state import Body, Figure, Victim, by_points, hit, locate, stamina
from shamble.games.western.words import hit_table, loose_die, working_of
from shamble.games.western.world import World
from shamble.kit import Preview, Referee
from shamble.kit.attacks import Attempt, Engagement, total
from shamble.kit.engine import ENEMIES, UNSEEN, Side, tell_all, tell_if_seen
from shamble.kit.showing import Cue, Deal, Question, Report, counted, listed

_FACES = range(D6, 0, -1)

# How many dice show each of `_FACES`. Dice that would do the same all count as the highest of them.
_Hand: TypeAlias = tuple[int, ...]
_Taker: TypeAlias = tuple[Side, Victim]


def blast_dice(rules: Rules, throw: Attempt[Figure]) -> int:
    return max(1, min(rules.dynamite_dice + extra_dice(throw), MOST_BLAST_DICE))


def blasts(throw: Attempt[Figure]) -> int:
    """Each attack that an invention adds is another blast."""
    return min(throw.times, MOST_DICE // MOST_BLAST_DICE)


def share_dice(throw: Attempt[Figure], caught: Engagement[Figure], dealt: int) -> int:
    """An invention about the figure that is caught, such as its armour, changes its own share."""
    own = extra_dice(caught) - extra_dice(throw) + total(throw.modifiers)
    return max(1, min(dealt + own, MOST_DICE // blasts(throw)))


def explode(world: World, throw: Attempt[Figure], centre: int, referee: Referee) -> None:
    throw, thrower = world.begin(throw, referee), throw.attacker
    thrower.dynamite = max(0, thrower.dynamite - 1)
    if not throw.house.silent:
        world.make_a_din(centre)
    for _ in range(blasts(throw)):
        if thrower.id in world.figures:
            _blast(world, throw, centre, referee)


def _blast(world: World, throw: Attempt[Figure], centre: int, referee: Referee) -> None:
    thrower = throw.attacker
    cells = world.blast_cells(centre, world.rules.dynamite_blast)
    caught = [world.at[cell] for cell in cells if cell in world.at]
    seen = [each for each in caught if world.seen(each)]
    arc = Cue("throw", [world.point(thrower.cell), world.point(centre)])
    lit = Report(f"{thrower.name} lights a stick of dynamite, and throws it.", cue=arc)
    tell_if_seen(referee, lit, world.seen(thrower))
    tell_all(referee, Report(cue=Cue("blast", list(map(world.point, cells)))))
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


def preview(world: World, throw: Attempt[Figure], centre: int) -> Preview:
    figure, known = throw.attacker, world.known_to("party")
    cells = world.blast_cells(centre, world.rules.dynamite_blast)
    caught = [known[cell] for cell in cells if cell in known]
    friends = [each.name for each in caught if each.side not in ENEMIES[figure.side]]
    foes, dice = len(caught) - len(friends), blast_dice(world.rules, throw)
    noun = "foe" if any(each.side == "hostile" for each in caught) else "zombie"
    lines = [f"{dice}d6, for {figure.name} to deal out evenly", hit_table(world.rules, D6)]
    own = (line for each in caught for line in working_of(world.catching(throw, each)))
    return Preview(
        f"Dynamite: {counted(foes, noun)} in the blast",
        list(dict.fromkeys([*lines, *working_of(throw), *own])),
        f"This will hit {listed(friends)}!" if friends else "",
        blast=[world.grid.centres[cell] for cell in cells],
    )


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


def best_deal(rules: Rules, figures: Sequence[Figure], faces: Sequence[int]) -> list[Figure]:
    """Who gets each die. Every even deal is weighed, but each pool of dice left over only once."""
    summed = any(by_points(rules, each.living) for each in figures)
    effects = [face if summed else locate(rules, face) for face in _FACES]
    piles: list[list[int]] = [[] for _ in _FACES]
    for index, face in enumerate(faces):
        piles[effects.index(effects[_FACES.index(face)])].append(index)

    takers = tuple((each.side, each.as_victim(rules)) for each in figures)
    _, hands = _best(rules.hits(), takers, tuple(map(len, piles)))
    dealt = {
        pile.pop(): figure
        for figure, hand in zip(figures, hands, strict=True)
        for pile, count in zip(piles, hand, strict=True)
        for _ in range(count)
    }
    return [dealt[index] for index in range(len(faces))]


@lru_cache(10_000)
def _best(
    rules: HitRules, takers: tuple[_Taker, ...], pool: _Hand
) -> tuple[int, tuple[_Hand, ...]]:
    """The worth of the best even deal of a pool, and its hands."""
    first, others = takers[0], takers[1:]
    if not others:
        return _worth(rules, first, pool), (pool,)
    share, spare = divmod(sum(pool), len(takers))
    deals = []
    for size in (share, share + 1) if spare else (share,):
        for hand, left in _hands(pool, size):
            worth, hands = _best(rules, others, left)
            deals.append((worth + _worth(rules, first, hand), (hand, *hands)))
    return max(deals)


@lru_cache(10_000)
def _worth(rules: HitRules, taker: _Taker, hand: _Hand) -> int:
    """Of dealing a hand to one figure."""
    side, victim = taker
    for face, count in zip(_FACES, hand, strict=True):
        for _ in range(count):
            victim = hit(rules, victim, face)
    if side == "hostile":
        return _harm_to_living(rules, victim.body) // 5_000
    return (
        _harm_to_dead(rules, victim) if side == "zombie" else -_harm_to_living(rules, victim.body)
    )


@lru_cache(2000)
def _hands(pool: _Hand, size: int) -> list[tuple[_Hand, _Hand]]:
    """Each hand of a size that can be taken from a pool, with what it leaves."""
    if not pool:
        return [((), ())]
    return [
        ((count, *hand), (pool[0] - count, *left))
        for count in range(max(0, size - sum(pool[1:])), min(size, pool[0]) + 1)
        for hand, left in _hands(pool[1:], size - count)
    ]


def _harm_to_living(rules: HitRules, body: Body) -> int:
    if body.dead:
        return 1_000_000
    return 40_000 * body.damage // stamina(rules) + 6_000 * body.legs + 3_000 * body.arms


def _harm_to_dead(rules: HitRules, zombie: Victim) -> int:
    body = zombie.body
    worn = 40 * body.damage // rules.fatal_wounds - 40 * zombie.spare_lives
    return 100 if body.dead else worn + 3 * body.legs + 2 * body.arms
