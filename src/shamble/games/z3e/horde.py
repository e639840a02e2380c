"""The zombies, who run themselves unless they are moved by hand."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from shamble.games.z3e.combat import fight
from shamble.games.z3e.previews import attack_label, attack_preview
from shamble.games.z3e.state import Figure, Sense
from shamble.games.z3e.verbs.moving import wait
from shamble.games.z3e.world import World
from shamble.kit import Action, Offer, Plan, Referee
from shamble.kit.engine import Did, judge, objections
from shamble.kit.grid import UNREACHABLE, GridZombieVerbs, approach, door_ahead

# Steps to it, where it is, who it is if they can be seen, and how it was sensed.
Lead: TypeAlias = tuple[int, int, int | None, Sense]


class Senses:
    """What there is for zombies to see and hear at this moment."""

    def __init__(self, world: World) -> None:
        board = world.board
        self._people = [
            (person, steps, board.view(person.cell, world.shut)) for person, steps in world.trails()
        ]
        self._seen_by_any, self._seen_by_all = 0, -1
        for _, _, view in self._people:
            self._seen_by_any |= view
            self._seen_by_all &= view
        self._noises = [(noise, board.field(noise.cell)) for noise in world.state.noises]
        self._voices = [(noise, steps) for noise, steps in self._noises if noise.someone]
        cells = {person.cell for person in world.living}
        self._voices_elsewhere = [each for each in self._voices if each[0].cell not in cells]

    def lead(self, cell: int) -> Lead | None:
        """The nearest of the living seen or heard from here, by the steps that it would take.

        In a tie sight beats sound, and then whoever entered play first is chosen. A mere
        din, such as a blast, draws only a zombie that sees nobody.
        """
        nearest, noises = UNREACHABLE, self._noises
        lead: Lead | None = None
        if (sees_all := self._seen_by_all >> cell & 1) or self._seen_by_any >> cell & 1:
            for person, steps, view in self._people:
                if steps[cell] < nearest and (sees_all or view >> cell & 1):
                    nearest = steps[cell]
                    lead = nearest, person.cell, person.id, "seen"
            if lead:
                # Hearing someone who is in sight adds nothing.
                noises = self._voices_elsewhere if sees_all else self._voices
        for noise, steps in noises:
            if (away := steps[cell]) < nearest and 0 < away <= noise.carries:
                nearest = away
                lead = nearest, noise.cell, None, "heard"
        return lead


def rouse(world: World) -> list[int]:
    """Let the zombies look and listen, and list those that will stir: the nearest first."""
    senses, helpless_at = Senses(world), world.rules.helpless_at
    stirring: dict[int, int] = {}
    for zombie in world.zombies():
        if zombie.injuries >= helpless_at:
            continue
        if lead := senses.lead(zombie.cell):
            steps, zombie.lure, zombie.prey, zombie.sense = lead
        elif zombie.lure is not None:
            steps, zombie.prey = world.board.field(zombie.lure)[zombie.cell], None
        elif zombie.down:
            steps = 0
        else:
            continue
        stirring[zombie.id] = steps
    world.state.noises.clear()
    return sorted(stirring, key=stirring.__getitem__)


def activate(world: World, zombie: Figure, referee: Referee) -> bool:
    """One zombie's activation, and whether it did anything with it."""
    prey = world.figures.get(zombie.prey) if zombie.prey else None
    if zombie.prey and not prey and (lead := Senses(world).lead(zombie.cell)):
        _, zombie.lure, zombie.prey, zombie.sense = lead
        prey = world.figures.get(zombie.prey) if zombie.prey else None
    if zombie.lure is None:
        return False
    field = world.board.field(zombie.lure)
    steps = field[zombie.cell]
    close = steps <= world.rules.shuffle_within
    if steps != 1 or not (prey and world.adjacent(zombie, prey)):
        prey = None if world.book.plain else world.prey_in_range(zombie)
    if zombie.winded and (close or prey):
        zombie.winded = False
        referee.tell(Did(zombie, "{who} gets ready.", crowd=("gets ready", "get ready")))
        return True
    if prey and (not zombie.statuses or world.can_attack(zombie)):
        bite(world, zombie, prey, referee)
        return True

    move, run = world.speeds(zombie)
    pace = move
    if not close:
        gap = steps - world.rules.shuffle_within
        if (to_run := run if run < gap else gap) > move or zombie.winded:
            pace = to_run
    # One too slowed to shuffle can only come on at full speed.
    if path := approach(world.board, field, zombie.cell, pace or min(run, 1), world.at, world.shut):
        world.go(zombie, path, move, referee)
        return True
    if (door := door_ahead(world.board, field, zombie.cell, world.shut)) is not None:
        world.doors.batter(zombie, door, referee)
        return True
    if steps <= 1:
        zombie.lure = None
    return False


def bite(world: World, zombie: Figure, prey: Figure, referee: Referee, modifier: int = 0) -> None:
    weapon = world.kind(zombie).weapon
    fight(world, zombie, weapon, [prey] * world.rules.weapons[weapon].attacks, referee, modifier)
    pressed = world.state.pressed
    pressed[prey.id] = pressed.get(prey.id, 0) + 1
    if prey.id not in world.figures:
        judge(world)


class Z3eZombie(GridZombieVerbs[World, Figure]):
    def speeds(self) -> tuple[int, int]:
        return self.world.speeds(self.zombie)

    def go(self, path: Sequence[int], referee: Referee) -> None:
        self.world.go(self.zombie, path, self.speeds()[0], referee)

    def attack(self, prey: Figure, verb: str, modifier: int) -> Plan:
        world, zombie = self.world, self.zombie
        bar, reach = world.book.bar_to_attacking(zombie), world.kind(zombie).range
        in_range = world.distance(zombie, prey) <= reach and world.sees(zombie, prey)
        limit = f"{world.rules.vocabulary.span(reach)}, in its sight" if reach else "the next hex"
        reasons = objections(
            (bar, bar),
            (zombie.winded, "It ran, and must get ready before attacking."),
            (not (in_range or world.adjacent(zombie, prey)), f"It reaches only {limit}."),
        )
        declared = world, zombie, world.in_hand(zombie).name, [prey], modifier
        preview, label = partial(attack_preview, *declared), partial(attack_label, *declared)
        resolve = partial(bite, world, zombie, prey, modifier=modifier)
        return Plan(resolve, reasons, preview, waivable=True, label=label)

    def offers(self) -> Iterator[Offer]:
        yield from super().offers()
        if self.zombie.winded:
            yield Offer(Action(self.zombie.id, "wait"), "Get ready", "ready")

    def plan(self, action: Action) -> Plan:
        if action.verb == "wait":
            return wait(self.world, self.zombie, action)
        return super().plan(action)
