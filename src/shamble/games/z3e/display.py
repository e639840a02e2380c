"""How the game looks, and what is counted at its end. Only the GM and a fate learn a secret."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shamble.core.names import capital, counted, listed
from shamble.core.views import Counter, Fate, FigureView, Marker
from shamble.engine.display import Display
from shamble.games.z3e.horde import Senses
from shamble.games.z3e.portraits import appearance, portrait
from shamble.games.z3e.prize import bearer, is_goal
from shamble.games.z3e.scenario import Stash
from shamble.games.z3e.sheets import character_sheet, inventory
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.upkeep import DAY
from shamble.games.z3e.world import World

INFECTED = "Survivors who are infected"


class Z3eDisplay(Display[World, Figure]):
    has_secrets = True

    def counter(self, figure: Figure) -> Counter:
        return self.counter_with(figure, *appearance(self.world, figure))

    def portraits(self, figures: Sequence[Figure], for_gm: bool) -> list[FigureView]:
        world, senses, sight = self.world, Senses(self.world), self._sight(for_gm)
        shown = ((each, portrait(world, each, senses, sight)) for each in figures)
        return [_unmasked(world, each, drawn) if for_gm else drawn for each, drawn in shown]

    def markers(self, for_gm: bool) -> Iterator[Marker]:
        world, sight = self.world, self._sight(for_gm)
        for cache in world.state.caches:
            if cache.known or sight >> cache.cell & 1:
                yield _marker(world, cache, opened=for_gm)
        holder = bearer(world)
        if holder and holder.side == "bystander" and not sight >> holder.cell & 1:
            yield Marker("goal", world.point(holder.cell), f"{holder.name} is here")

    def clock(self) -> str:
        return super().clock() or clock(self.world.state.hour)

    def fate(self, figure: Figure, words: str, alive: bool) -> Fate:
        world, fate = self.world, super().fate(figure, words, alive)
        if figure.dies_at is not None:
            fate.secret = "Infected all along"
            if alive and (hours := figure.dies_at - world.state.hour) > 0:
                fate.secret += f", with {counted(hours, 'hour')} to live"
        # What they found may no longer be true, since a cure can be secret.
        finders = [each for each in world.party() if alive and figure.id in each.knows_infected]
        fate.learnt_by = {each.id: "Found to be infected" for each in finders}
        return fate

    def score(self, figure: Figure) -> str:
        kills = counted(self.world.kills_by(figure), "kill")
        return "" if figure.side == "bystander" else f". {kills}"

    def tallies(self) -> dict[str, object]:
        return {"Foes put down": self.world.party_kills()}

    def measures(self) -> dict[str, tuple[int, int]]:
        state, kills, survivors = self.world.state, self.world.party_kills(), self.world.party()
        return {
            "Foes put down": (kills, 1),
            "Rounds of fire for each kill": (state.ammunition, kills),
            "Infections": (state.infections, 1),
            INFECTED: (sum(each.dies_at is not None for each in survivors), len(survivors)),
        }

    def _sight(self, for_gm: bool) -> int:
        return self.world.sight_shown(for_gm or self.world.state.over is not None)


def clock(hour: int) -> str:
    return f"Day {hour // DAY + 1}, {hour % DAY:02}:00"


def _unmasked(world: World, figure: Figure, shown: FigureView) -> FigureView:
    """With what only the GM knows."""
    if figure.side == "zombie":
        return shown
    hours = None if figure.dies_at is None else figure.dies_at - world.state.hour
    infection = "Infection (secret)", prognosis(hours).capitalize()
    facts = [infection, *character_sheet(world.rules, figure).facts]
    return replace(shown, sheet=replace(shown.sheet, facts=facts))


def prognosis(hours: int | None) -> str:
    return "not infected" if hours is None else f"infected, with {counted(hours, 'hour')} to live"


def _marker(world: World, cache: Cache, opened: bool) -> Marker:
    kind = "cache" if cache.stash else "gear"
    label = capital(cache.name)
    if cache.stash and (needs := list(_needs(cache.stash))):
        kind, label = "task", f"{label}: takes {listed(needs)}"
    if opened:
        label += f". Holds {listed(inventory(cache.gear) or ['nothing'])}"
    at = world.board.grid.centres[cache.cell]
    return Marker("goal" if is_goal(world, cache) else kind, at, label)


def _needs(stash: Stash) -> Iterator[str]:
    if stash.skill:
        yield stash.skill
    if stash.attribute:
        yield f"a {stash.attribute.upper()} check"
    if stash.difficult:
        yield "some luck"
    if stash.rounds > 1:
        yield counted(stash.rounds, "round")
