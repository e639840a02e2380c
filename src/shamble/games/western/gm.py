"""What is this game's own in the GM's tools, and in a survivor who rides on to the next town."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shamble.games.western.rules import DYNAMITE
from shamble.games.western.state import ARMED, Carried, Figure, State, by_points, stamina
from shamble.games.western.verbs import has_more
from shamble.games.western.words import condition
from shamble.games.western.world import World, carry_over_damage
from shamble.kit import Choice
from shamble.kit.engine import Field, Levers
from shamble.kit.showing import counted


class WesternLevers(Levers[World, Figure, int]):
    def put(self, figure: Figure, place: int) -> None:
        super().put(figure, place)
        figure.marked = figure.marked and self.world.seen(figure)

    def set_kind(self, zombie: Figure, kind: str) -> None:
        zombie.kind, zombie.lives_lost = kind, 0

    def fields(self, figure: Figure) -> Iterator[Field]:
        rules = self.world.rules

        def set_damage(damage: int) -> None:
            figure.body = replace(figure.body, damage=damage)

        def toughen(spare_lives: int) -> None:
            figure.lives_lost = -spare_lives

        def set_gun(name: str) -> None:
            figure.guns[0] = Carried(name, rules.weapons[name].holds)

        if figure.living:
            harm = "Hit points lost" if by_points(rules, living=True) else "Wounds"
            yield Field("damage", harm, figure.body.damage, set_damage, most=stamina(rules) - 1)
        for field in super().fields(figure):
            yield field
            if field.key == "arms" and not (figure.living or self.world.kind(figure).toughness):
                spare, label = figure.as_victim(rules).spare_lives, "Head hits that it shrugs off"
                yield Field("toughness", label, spare, toughen, most=5)
        for gun in figure.guns[:1]:
            yield Field("gun", "Gun in hand", gun.name, set_gun, choices=rules.weapons)
            yield Field.of(gun, "loaded", "Bullets loaded", most=self.world.gun(gun).holds)

    def gear(self, figure: Figure) -> list[Choice]:
        return self.loot() if figure.side in ARMED else []

    def loot(self) -> list[Choice]:
        return self.choices(self.world.scenario.loot_names())

    def leave(self, thing: str, place: int) -> None:
        self.world.lay_down(thing, place)

    def give(self, figure: Figure, thing: str) -> None:
        """A gun comes loaded and in hand, however many the figure already carries."""
        if thing == DYNAMITE:
            figure.dynamite += 1
        else:
            figure.guns.insert(0, Carried(thing, self.world.rules.weapons[thing].holds))

    def foes_due(self) -> Sequence[Figure]:
        """After URGH, only those with the extra turn."""
        world = self.world
        return [world.figures[each] for each in world.state.horde] or super().foes_due()

    def has_more(self, foe: Figure) -> bool:
        return has_more(self.world, foe)

    def summary(self, figure: Figure) -> str:
        notes = [gun.name.capitalize() for gun in figure.guns]
        if figure.dynamite:
            notes.append(f"{counted(figure.dynamite, 'stick')} of dynamite")
        return ", ".join([*notes, condition(self.world.rules, replace(figure, prone=False))])

    def adapt(self, veteran: Figure, seated: Figure, then: State) -> None:
        carry_over_damage(self.world.rules, veteran, then.in_points != self.world.state.in_points)
