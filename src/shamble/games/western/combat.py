"""Dice landing on figures, and bullets blowing through them."""

from collections.abc import Sequence

from shamble.board.geometry import CELL
from shamble.core.actions import Choice
from shamble.core.names import counted
from shamble.core.questions import Question
from shamble.core.referee import Referee
from shamble.games.western.bodies import blows_through, hit, legless
from shamble.games.western.events import Attacked, Landed, Manner, Struck
from shamble.games.western.phrases import condition
from shamble.games.western.state import Figure
from shamble.games.western.survivors import bury
from shamble.games.western.world import World


def strike(
    world: World,
    attacker: Figure,
    target: Figure,
    manner: Manner,
    sides: int,
    faces: Sequence[int],
    referee: Referee,
) -> None:
    """Land dice that have been rolled on one target, all together."""
    before = target.body
    for face in faces:
        referee.tell(Landed(attacker, target, manner, sides, face))
        target.body = hit(world.rules, target.body, target.living, face)
    referee.tell(Struck(attacker, target, manner, faces, before))
    if target.body != before:
        world.stir()
    if not target.living and world.sight("party") >> target.cell & 1:
        if target.body.dead:
            attacker.kills += 1
            world.state.seen_to_fall += 1
        target.marked = legless(world.rules, target.body)
    if target.body.dead:
        bury(world, target, referee)


def make_a_din(world: World) -> None:
    """Gunfire and dynamite are heard all over the map."""
    world.state.gunfire = True
    for figure in world.state.figures.values():
        figure.still = False


def fire(world: World, shooter: Figure, target: Figure, bullets: int, referee: Referee) -> None:
    gun = shooter.guns[0]
    gun.loaded -= bullets
    world.state.bullets_fired += bullets
    make_a_din(world)
    sides, dice = world.gun(gun).sides, world.shot_dice(shooter, bullets)
    referee.tell(Attacked(shooter, target, "shot"))
    faces = [referee.roll(sides, "shot", shooter.id) for _ in range(dice)]
    strike(world, shooter, target, "shot", sides, faces, referee)
    for face in faces:
        _blow_through(world, shooter, target, sides, face, referee)


def _blow_through(
    world: World, shooter: Figure, victim: Figure, sides: int, face: int, referee: Referee
) -> None:
    """Roll one die again on whoever is behind, for as long as it hits torsos."""
    while blows_through(world.rules, face):
        beyond = _choose_behind(world, shooter, victim, referee)
        if beyond is None:
            return
        referee.tell(Attacked(victim, beyond, "blow-through"))
        victim, face = beyond, referee.roll(sides, "blow-through", shooter.id)
        strike(world, shooter, victim, "blow-through", sides, [face], referee)


def behind(world: World, origin: int, cell: int) -> list[Figure]:
    """Whoever a bullet from `origin` could go on to hit, the nearest first.

    The line through both centres must cross the inside of their square, not just graze a corner.
    """
    grid, carries = world.grid, world.rules.blow_through_range
    dx, dy = grid.offset(origin, cell)
    found = []
    for other in grid.around(grid.centres[cell], grid.centres[cell], carries * CELL):
        if other not in world.at:
            continue
        x, y = grid.offset(cell, other)
        along, crossed = x * dx + y * dy, 2 * abs(x * dy - y * dx) < abs(dx) + abs(dy)
        if along > 0 and crossed and world.in_range(cell, other, carries):
            found.append((along, other))
    figures = [world.at[other] for _, other in sorted(found)]
    return figures if world.rules.friendly_fire else [each for each in figures if not each.living]


def _choose_behind(
    world: World, shooter: Figure, victim: Figure, referee: Referee
) -> Figure | None:
    """The shooter chooses only among those that the party can see."""
    figures = behind(world, shooter.cell, victim.cell)
    sight = world.sight("party")
    seen = [each for each in figures if sight >> each.cell & 1]
    if world.rules.friendly_fire or not seen:
        return figures[0] if figures else None
    if len(seen) == 1:
        return seen[0]
    choices = tuple(
        Choice(
            str(each.id),
            f"{counted(world.grid.distance(victim.cell, each.cell), 'square')} behind",
            condition(world.rules, each),
        )
        for each in seen
    )
    text = "The bullet blows through. Which zombie behind does it hit?"
    question = Question("blow-through", shooter.id, text, choices, choices[0].value)
    return world.state.figures[int(referee.ask(question))]
