"""Dice landing on figures, and bullets blowing through them."""

from collections.abc import Sequence

from shamble.games.western.rules import D6, MOST_DICE, Rules
from shamble.games.western.state import Figure, blows_through, hit, legless
from shamble.games.western.words import Blow, Landed, Struck, condition
from shamble.games.western.world import World
from shamble.kit import Choice, Outcome, Referee
from shamble.kit.attacks import Attacked, Attempt, Engagement, deflected, total
from shamble.kit.engine import UNSEEN, tell_if_seen
from shamble.kit.showing import Cue, Question, Report, counted


def extra_dice(attack: Attempt[Figure]) -> int:
    """Each step of the GM's modifier, or of an invention's damage, is a die."""
    return total(attack.modifiers + attack.house.damage)


def shot_dice(rules: Rules, shot: Engagement[Figure], bullets: int) -> int:
    """More attacks are as many dice again, which land together."""
    dice = bullets + extra_dice(shot) - rules.arm_penalty * shot.attacker.body.arms
    return min(max(1, dice) * shot.times, MOST_DICE)


def strike(
    world: World,
    engagement: Engagement[Figure],
    blow: Blow,
    sides: int | None,
    faces: Sequence[int],
    referee: Referee,
) -> Outcome:
    """Land dice that have been rolled on one target, all together.

    With no `sides` they aren't shown, since they only stand for a result that was told.
    """
    target = engagement.target
    before = victim = target.as_victim(world.rules)
    for face in faces:
        if sides:
            referee.tell(Landed(engagement, blow, sides, face))
        victim = hit(world.rules, victim, face)
    target.body = victim.body
    for _ in range(before.spare_lives - victim.spare_lives):
        world.endures(target)
    if not target.living and world.seen(target):
        target.marked = legless(world.rules, target.body)
    survived = Outcome.HIT if victim == before else Outcome.WOUND
    outcome = Outcome.KILL if victim.body.dead else survived
    # The engine tells of an invention's harm, and concludes it.
    if blow != "harm":
        referee.tell(Struck(engagement, blow, faces, before))
        world.conclude(engagement, outcome, referee)
    return outcome


def harm(world: World, engagement: Engagement[Figure], referee: Referee) -> Outcome:
    """An invention's hit is one of the gun's dice, or a d6."""
    sides = gun.sides if (gun := world.rules.weapons.get(engagement.weapon)) else D6
    dice = range(max(1, min(1 + extra_dice(engagement), MOST_DICE)))
    faces = [referee.roll(sides, "harm", engagement.attacker.id) for _ in dice]
    return strike(world, engagement, "harm", sides, faces, referee)


def attack(
    world: World,
    engagement: Engagement[Figure],
    blow: Blow,
    dice: int,
    sides: int,
    referee: Referee,
) -> list[int]:
    """Roll so many dice and land them. They are secret if the target is out of sight."""
    if deflected(world, engagement, referee):
        return []
    referee.tell(Attacked(engagement))
    purpose = blow if world.seen(engagement.target) else UNSEEN
    faces = [referee.roll(sides, purpose, engagement.attacker.id) for _ in range(dice)]
    strike(world, engagement, blow, sides, faces, referee)
    return faces


def fire(world: World, shot: Engagement[Figure], bullets: int, referee: Referee) -> None:
    shot = world.begin(shot, referee)
    shooter, gun = shot.attacker, shot.attacker.guns[0]
    gun.loaded = max(0, gun.loaded - bullets)
    if shooter.side == "party":
        world.state.ammunition += bullets
    if not shot.house.silent:
        world.make_a_din(shooter.cell)
    sides, dice = world.gun(gun).sides, shot_dice(world.rules, shot, bullets)
    for face in attack(world, shot, "shot", dice, sides, referee):
        _blow_through(world, shot, sides, face, referee)


def _blow_through(
    world: World, shot: Engagement[Figure], sides: int, face: int, referee: Referee
) -> None:
    """Roll one die again on whoever is behind, for as long as it hits torsos."""
    shooter, last = shot.attacker, shot
    while blows_through(world.rules, face, last.house.headshots):
        victim = last.target
        squares, figures = world.behind(shooter, victim)
        if not (seen := [each for each in figures if world.seen(each)]):
            # A bullet that flies out of sight is rolled for whether or not anyone is there.
            if any(map(world.hides, squares)):
                faces = [referee.roll(sides, UNSEEN, shooter.id)]
                for last in [world.catching(shot, hidden) for hidden in figures[:1]]:
                    strike(world, last, "blow-through", sides, faces, referee)
            return
        last = world.catching(shot, _choose_behind(world, shooter, victim, seen, referee))
        line = [world.point(victim.cell), world.point(last.target.cell)]
        tell_if_seen(referee, Report(cue=Cue("shot", line)), world.seen(victim))
        face = referee.roll(sides, "blow-through", shooter.id)
        strike(world, last, "blow-through", sides, [face], referee)


def in_line(world: World, shooter: Figure, target: Figure) -> list[Figure]:
    """Everyone in sight whom a bullet could reach by blowing through, however many times."""
    line = [target]
    for victim in line:
        _, beyond = world.behind(shooter, victim)
        line += [each for each in beyond if world.seen(each) and each not in line]
    return line[1:]


def _choose_behind(
    world: World, shooter: Figure, victim: Figure, seen: Sequence[Figure], referee: Referee
) -> Figure:
    """The shooter chooses only among those that the party can see."""
    if world.rules.friendly_fire or len(seen) == 1:
        return seen[0]
    choices = tuple(
        Choice(
            str(each.id),
            f"{counted(world.grid.distance(victim.cell, each.cell), 'square')} behind",
            condition(world.rules, each),
        )
        for each in seen
    )
    text = "The bullet blows through. Which one behind does it hit?"
    question = Question("blow-through", shooter.id, text, choices, choices[0].value)
    return world.figures[int(referee.ask(question))]
