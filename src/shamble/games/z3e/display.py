"""How the game looks, and what is counted at its end. Only the GM and a fate learn a secret."""

from collections.abc import Iterator
from functools import cached_property

from shamble.games.z3e.horde import Senses
from shamble.games.z3e.prize import bearer, is_goal
from shamble.games.z3e.scenario import Stash
from shamble.games.z3e.sheets import character_sheet, inventory, stranger_sheet
from shamble.games.z3e.state import Cache, Figure
from shamble.games.z3e.world import DAY, World
from shamble.kit.engine import Display
from shamble.kit.showing import Fate, Marker, Point, Sheet, capital, counted, listed

INFECTED = "Survivors who are infected"

_LURES = {"seen": "it last saw someone", "heard": "it heard a noise", "drawn": "the party was"}


class Z3eDisplay(Display[World, Figure]):
    has_secrets = True

    def look(self, figure: Figure) -> str:
        """A survivor's depends on their side."""
        look = self.world.kind(figure).look
        return super().look(figure) if look == "survivor" else look

    def weapon_icon(self, figure: Figure) -> str:
        armed = figure.side not in ("zombie", "bystander")
        return self.world.rules.weapons[self.world.in_hand(figure).name].icon if armed else ""

    def marks(self, figure: Figure) -> list[str]:
        world, marks = self.world, ["injured"] * min(figure.injuries, 3)
        if figure.burning:
            marks.append("burning")
        if figure.injuries and world.helpless(figure):
            marks.append("helpless")
        elif figure.down:
            marks.append("staggered")
        if figure.living:
            held = world.in_hand(figure)
            marks += ["winded"] if figure.winded else []
            marks += ["empty"] if world.rules.weapons[held.name].rounds and not held.loaded else []
        return marks

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        rules, known = self.world.rules, figure.side in ("party", "friend")
        sheet = (character_sheet if known else stranger_sheet)(rules, figure)
        if for_gm and figure.living:
            hours = None if figure.dies_at is None else figure.dies_at - self.world.state.hour
            infection = "Infection (secret)", prognosis(hours).capitalize()
            sheet.facts = [infection, *character_sheet(rules, figure).facts]
        return sheet

    def intent(self, figure: Figure, for_gm: bool) -> tuple[str, Point | None]:
        """Whom a zombie is after and why, and where they are if the party can see that."""
        world = self.world
        if figure.living:
            return super().intent(figure, for_gm)
        if figure.injuries and world.helpless(figure):
            return "Helpless. Anyone next to it can finish it off.", None
        _, lure, prey, *_ = self._senses.lead(figure.cell) or (0, figure.lure, None)
        if lure is None:
            return "It has seen and heard nobody.", None
        if not (for_gm or world.state.over) and world.hides(lure):
            return "It is after something that the party can't see.", None
        at = world.point(lure)
        if prey is not None:
            return f"After {world.figures[prey].name}: the nearest that it sees or hears.", at
        return f"Heading for where {_LURES[figure.sense if lure == figure.lure else 'heard']}.", at

    @cached_property
    def _senses(self) -> Senses:
        """A display lasts for one view."""
        return Senses(self.world)

    def markers(self, for_gm: bool) -> Iterator[Marker]:
        world = self.world
        sight = world.sight_shown(for_gm or world.state.over is not None)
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


def clock(hour: int) -> str:
    return f"Day {hour // DAY + 1}, {hour % DAY:02}:00"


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
