"""This game's dice for a named check, and its pockets."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from shamble.games.z3e import rolls
from shamble.games.z3e.characters import attribute_check, skill_check
from shamble.games.z3e.rules import ATTRIBUTES
from shamble.games.z3e.state import Figure
from shamble.games.z3e.world import World
from shamble.kit import Action, Choice, Referee
from shamble.kit.engine import Check, Checks, Items, Test
from shamble.kit.reading import plain

DIFFICULT = "difficult task"
KEPT_FOR_DEAR_LIFE = 1
"""A bot spends its last point only on something vital, since one re-rolls a killing blow."""

_AUTOMATIC = Check(Fraction(1), "No roll is needed, with the skill", lambda _: True)


class Z3eChecks(Checks[World, Figure]):
    has_own_skills = True
    hit = "damage roll", "damage rolls"

    def check(self, figure: Figure, test: Test) -> Check:
        """A specialist rolls only for a task that is hard, which is the author's "difficult"."""
        rules, name, ease = self.world.rules, plain(test.name), test.ease
        if name in ATTRIBUTES:
            roll = attribute_check(rules, figure, name)
        else:
            roll = skill_check(rules, figure, name or "task", rules.difficult_task)
            if name and not figure.skilled(name):
                roll = roll.given((("no skill", -self.skill_levels),))
            elif name and (ease := ease + 1) > 0:
                return _AUTOMATIC
        roll = roll.given(((test.level, ease),) if ease else ()).eased(test.modifier)
        if roll.target < 1 and not test.can_be_hopeless:
            roll = replace(roll, one_succeeds=True)

        def make(referee: Referee) -> bool:
            return bool(rolls.roll_open(self.world.watching(figure, referee), roll, figure))

        faces = sum(map(roll.read, range(1, rolls.D6 + 1)))
        return Check(Fraction(faces, rolls.D6), roll.working(), make)

    def names(self) -> list[str]:
        return [*ATTRIBUTES, *super().names()]

    def calls(self, figure: Figure) -> list[tuple[Choice, Test]]:
        calls = [(Choice(each, each.upper()), each) for each in ATTRIBUTES]
        calls.append((Choice(DIFFICULT, "A difficult task"), ""))
        return [(choice, Test(name, can_be_hopeless=True)) for choice, name in calls]

    def lacking(self, skill: str) -> str:
        return f"It takes {skill}, which a skill point buys."

    def lesson(self, figure: Figure, skill: str, vital: bool) -> Action | None:
        if figure.points <= (0 if vital else KEPT_FOR_DEAR_LIFE) or figure.has_skill(skill):
            return None
        action = Action(figure.id, "buy", skill)
        return None if self.world.game.plan_for(self.world, figure, action).objections else action


class Z3eItems(Items[Figure, int]):
    world: World

    def held(self) -> Iterator[str]:
        """What is in the pockets of the party counts, and of those who have gone with it."""
        world = self.world
        yield from super().held()
        followers = (each for each in world.others() if each.following)
        for figure in (*world.party(), *followers, *world.state.gone("rescued", "bystander")):
            yield from figure.gear.items

    def in_pockets(self, figure: Figure) -> list[str]:
        return figure.gear.items

    def find(self, figure: Figure, item: str) -> None:
        if self.is_prize(item):
            figure.gear.items.append(self.world.prize.name)
        else:
            self.gain(item)

    def lying_about(self) -> Iterator[tuple[int, Sequence[str]]]:
        yield from ((each.cell, each.gear.items) for each in self.world.state.caches if each.known)
        yield from ((each.cell, each.gear.items) for each in key_bearers(self.world))


def key_bearers(world: World) -> list[Figure]:
    """The friends and bystanders who have the key to a lock or a thing, and have yet to follow."""
    people = [each for each in world.others() if each.gear.items and not each.following]
    if not people:
        return []
    keys = {plain(door.key) for door in world.scenario.map.doors}
    keys.update(plain(key) for each in world.scenario.things for key in (each.key, each.needs))
    allies = (each for each in people if each.side != "hostile")
    return [each for each in allies if not keys.isdisjoint(map(plain, each.gear.items))]
