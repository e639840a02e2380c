"""Making survivors and zombies, and burying them."""

import tomllib
from collections.abc import Container, Iterable
from importlib.resources import files
from typing import Any

from shamble.games.western.rules import DYNAMITE, Rules
from shamble.games.western.scenario import Survivor, arms_of
from shamble.games.western.state import Carried, Figure
from shamble.games.western.world import World
from shamble.kit import Referee
from shamble.kit.engine import Cast, Side, Stranger, one_of

_FOLK = tomllib.loads((files(__package__) / "folk.toml").read_text("utf-8"))
_NAMES, _TRADES = _FOLK["names"], _FOLK["backgrounds"]


def roll_survivor(names_used: Container[str], referee: Referee) -> Survivor:
    """Somebody new, with a loaded pistol."""
    names = [name for name in _NAMES if name not in names_used] or _NAMES
    name, background = (one_of(words, referee, "name") for words in (names, _TRADES))
    return Survivor(name=name, background=background)


def outfit(figure: Figure, survivor: Survivor, rules: Rules) -> Figure:
    guns = [name for name in survivor.weapons if name != DYNAMITE][: rules.guns_carried]
    figure.name, figure.background = survivor.name, survivor.background
    figure.guns = [Carried(name, rules.weapons[name].holds) for name in guns]
    figure.dynamite = survivor.weapons.count(DYNAMITE)
    return figure


class WesternCast(Cast[World, Figure, int]):
    replaces_at_once = True
    joining = "{who} comes out of hiding, pistol in hand."

    def populate(self, referee: Referee) -> None:
        for find in self.world.scenario.loot:
            self.world.lay_down(find.weapon, self.world.locate(find.at))
        super().populate(referee)

    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [self._add(cell, "zombie", kind=kind, still=still) for cell in places]

    def add_starter(self, seat: int, place: int, referee: Referee) -> Figure:
        party = self.world.scenario.party
        return self._enlist(seat, place, party[seat] if seat < len(party) else Survivor(), referee)

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        return self._enlist(seat, place, Survivor(), referee)

    def _enlist(self, seat: int, cell: int, survivor: Survivor, referee: Referee) -> Figure:
        figure = outfit(self._add(cell, "party", seat=seat), survivor, self.world.rules)
        if not figure.name:
            rolled = roll_survivor(self.names_used(), referee)
            figure.name, figure.background = rolled.name, figure.background or rolled.background
        return figure

    def add_stranger(self, stranger: Stranger, place: int, referee: Referee) -> Figure:
        rules, side = self.world.rules, stranger.side
        survivor = Survivor(name=self.name_for(stranger), weapons=arms_of(stranger, rules, ()))
        return outfit(self._add(place, side, still=side == "hostile"), survivor, rules)

    def _add(self, cell: int, side: Side, kind: str = "survivor", **sheet: Any) -> Figure:
        number = self.world.new_id(cell, side)
        return self.world.enter(Figure(id=number, side=side, kind=kind, cell=cell, **sheet))

    def entrance(self, fallen: Figure) -> int:
        """A replacement turns up beside the others, and acts from the next round."""
        world = self.world
        around = world.board.outward(*(each.cell for each in world.party() or [fallen]))
        return next(filter(world.is_free, around), fallen.cell)

    @classmethod
    def menus(cls, rules: Rules) -> dict[str, Iterable[str]]:
        return {"weapons": [*rules.weapons, DYNAMITE]}

    def drop_gear(self, figure: Figure) -> None:
        """Weapons stay where they fell, if the party saw where."""
        if self.world.seen(figure):
            sticks = [Carried(DYNAMITE)] * figure.dynamite
            for weapon in (*figure.guns, *sticks):
                self.world.drop(Carried(weapon.name, weapon.loaded), figure.cell)
