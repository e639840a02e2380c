"""Bringing figures on to the table, and taking the fallen off."""

from collections.abc import Iterable, Iterator

from shamble.games.skirmish.noise import join_the_horde, walk_in
from shamble.games.skirmish.scenario import weapon_of
from shamble.games.skirmish.state import Figure
from shamble.games.skirmish.world import World
from shamble.kit import Referee
from shamble.kit.engine import Appeared, Cast, Did, HiddenState, Stranger
from shamble.kit.reading import Band
from shamble.kit.showing import Point

NAMES = ("Ace", "Blaze", "Chip", "Dash", "Echo", "Flint", "Gizmo", "Hawk", "Indy", "Jet")


class SkirmishCast(Cast[World, Figure, Point]):
    joining = "{who} runs up to join the squad."

    def add_foes(
        self, kind: str, places: Iterable[Point], referee: Referee, still: bool = False
    ) -> list[Figure]:
        zombies = [self.world.add(at, "zombie") for at in places]
        for zombie in zombies:
            zombie.kind = kind
        return zombies

    def add_player(self, seat: int, place: Point, referee: Referee) -> Figure:
        """A replacement, or one more than the scenario lists, takes a new name."""
        party = self.world.scenario.party
        model = party[seat % len(party)]
        name = self.unused_name(model.name, NAMES, "Recruit")
        return self.world.add(place, "party", name, model.weapon, seat)

    def add_stranger(self, stranger: Stranger, place: Point, referee: Referee) -> Figure:
        weapon = weapon_of(stranger, self.world.rules, ())
        return self.world.add(place, stranger.side, self.name_for(stranger), weapon)

    def after_death(self, figure: Figure, cause: str, referee: Referee) -> None:
        """Whoever is touching the prize that a soldier drops takes it."""
        world = self.world
        if figure.side == "party" and world.state.prize == figure.at:
            words = "The {thing} falls to the ground. Touch it to pick it up."
            referee.tell(Did(figure, words, thing=world.prize.name, tone="news"))
            for soldier in world.party():
                world.prize.pick_up(soldier, referee)

    def arrive(self, figure: Figure, marker: Point | None, referee: Referee) -> None:
        if marker is None:
            walk_in([figure], self.world.board.surface.middle, referee)
        elif figure.living:
            referee.tell(Appeared(figure, figure.at))
        else:
            referee.tell(Appeared(figure, marker))
            join_the_horde(self.world, [figure])


class SkirmishHiddenState(HiddenState[World, Figure, Point]):
    def sent(self) -> Iterator[tuple[Band, int, int]]:
        """Those that the squad's noise has drawn could be anywhere."""
        yield from super().sent()
        anywhere = Band(area=(0, 0, *self.world.scenario.map.size), count=1)
        yield anywhere, self.world.state.drawn_count, 1
