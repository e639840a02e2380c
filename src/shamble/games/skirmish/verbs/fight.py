"""Firing, one shot at a time, and striking in melee."""

from shamble.games.skirmish import combat
from shamble.games.skirmish.attacks import attack_in, headline, label, or_less
from shamble.games.skirmish.noise import listen
from shamble.games.skirmish.odds import working
from shamble.games.skirmish.rules import HANDS
from shamble.games.skirmish.state import Figure, Phase
from shamble.games.skirmish.turns import bar_to_firing, finish
from shamble.games.skirmish.world import World
from shamble.kit import Action, IllegalMoveError, Plan, Preview, Referee
from shamble.kit.attacks import Engagement, notes
from shamble.kit.engine import ENEMIES, objections
from shamble.kit.showing import capital
from shamble.kit.tabletop import gap, inches


def target_of(world: World, action: Action) -> Figure:
    soldier = world.figures[action.figure]
    if (target := world.only_target(soldier, action, "Pick one zombie at a time.")) is soldier:
        raise IllegalMoveError("There is no such zombie.")
    return target


def fire(world: World, soldier: Figure, action: Action) -> Plan:
    zombie, bar = target_of(world, action), bar_to_firing(world, soldier)
    if not soldier.weapon:
        raise IllegalMoveError(bar)

    def resolve(referee: Referee) -> None:
        out_of_turn = soldier.seat is not None and soldier.id not in world.state.agenda
        combat.shoot(world, soldier, zombie, referee, action.modifier)
        if out_of_turn and not world.rules.noise_per_shot:
            listen(world, soldier, referee)

    def preview() -> Preview:
        shot = world.engage(soldier, zombie, soldier.weapon, "shot", action.modifier)
        measured = [f"Range {inches(gap(soldier.at, zombie.at))}"] if world.has_map else []
        return _preview(world, shot, *measured)

    return Plan(
        resolve,
        objections(
            (zombie.side not in ENEMIES[soldier.side], f"{zombie.name} isn't an enemy."),
            (bar, bar),
            (not world.sees(soldier, zombie), f"{soldier.name} can't see that zombie."),
        ),
        preview,
        early=world.rules.fire_first,
        waivable=True,
        label=lambda: label(combat.aim(world, soldier, zombie, action.modifier)),
    )


def strike(world: World, soldier: Figure, action: Action) -> Plan:
    zombie = target_of(world, action)
    blow = world.engage(soldier, zombie, HANDS, "strike", action.modifier)
    bar = world.book.bar_to_attacking(soldier)

    def resolve(referee: Referee) -> None:
        combat.strike(world, soldier, zombie, referee, action.modifier)
        finish(world, soldier, referee)

    def preview() -> Preview:
        push = f"Any hit pushes back every zombie that touches {soldier.name}"
        return _preview(world, blow, push)

    return Plan(
        resolve,
        objections(
            (bar, bar),
            (zombie.side != "zombie", "Only zombies are fought hand to hand."),
            (world.state.phase is not Phase.MELEE, "Melee comes after everyone has moved."),
            (
                not world.touching(soldier.at, [zombie]),
                f"That zombie isn't touching {soldier.name}.",
            ),
        ),
        preview,
        waivable=True,
        label=lambda: label(attack_in(world.rules, blow)),
    )


def _preview(world: World, engagement: Engagement[Figure], *last: str) -> Preview:
    """The title gives the number to hit, so the working leaves that out."""
    attack = attack_in(world.rules, engagement)
    sums, (result, chance) = [capital(attack.sums)] if attack.sums else [], headline(attack)
    title = f"{or_less(attack.need)} to hit. {capital(result)} {chance}"
    lines = [*sums, *working(attack)[1:], *notes(engagement), *last]
    return Preview(title, lines, need=or_less(attack.need))
