"""The parts of the engine that a kit game needn't write: its cast, its display, doors and GM."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from shamble.core.actions import Choice
from shamble.core.inventions.house import FoeRow
from shamble.core.names import capital
from shamble.core.options import options_of, written
from shamble.core.referee import Referee
from shamble.core.views import Counter, Sheet
from shamble.encounters.arms import Armoury
from shamble.engine.care import Care
from shamble.engine.cast import Cast
from shamble.engine.checks.locks import is_plain
from shamble.engine.display import Display
from shamble.engine.doors import Doors
from shamble.engine.gm.levers import Levers
from shamble.engine.others import LOOKS, Stranger
from shamble.kit._rules import Force, Kind, alike_kinds, own_kinds
from shamble.kit._spaces import KitWorld
from shamble.kit._state import Figure

_HOSTILE = "Attacks the party and its friends"


class KitCast(Cast[KitWorld[Any], Figure, Any]):
    def add_foes(
        self, kind: str, places: Iterable[Any], referee: Referee, still: bool = False
    ) -> list[Figure]:
        world = self.world
        foes = [world.add(kind if kind in world.kinds else self._usual(), at) for at in places]
        for foe in foes:
            foe.still = still and world.has_fog
        return foes

    def add_player(self, seat: int, place: Any, referee: Referee) -> Figure:
        party, member = self.world.design.party, self.world.scenario.member_in(seat)
        own = member.name if member else ""
        name = self.unused_name(own, chain(party.names[seat:], party.names), capital(party.one))
        return self.world.add(party.one, place, "party", name, seat)

    def add_stranger(self, stranger: Stranger, place: Any, referee: Referee) -> Figure:
        side = stranger.side
        kind = {"hostile": self._usual(), "friend": self.world.design.party.one}.get(side, side)
        return self.world.add(kind, place, side, self.name_for(stranger))

    def fall(self, figure: Figure, killer: Figure, referee: Referee) -> None:
        self.world.kill(figure, referee)

    @classmethod
    def menus(cls, rules: Any) -> dict[str, Iterable[str]]:
        return {}

    def armoury(self) -> Armoury:
        return {}

    def _usual(self) -> str:
        return next(iter(self.world.kinds))


class KitDisplay(Display[KitWorld[Any], Figure]):
    def __init__(self, world: KitWorld[Any]) -> None:
        super().__init__(world)
        self.party, self.enemy = world.design.party, world.design.enemy
        self.killed = capital(self.party.killed)

    def counter(self, figure: Figure) -> Counter:
        counter = super().counter(figure)
        if not figure.living:
            counter.side = self.world.game.words.side
        return counter

    def look(self, figure: Figure) -> str:
        if figure.side in LOOKS and (self.world.game.words.undead or not figure.is_foe):
            return LOOKS[figure.side]
        if figure.is_foe:
            return self.world.kind_of(figure).look or self.enemy.look
        return self.party.look

    def marks(self, figure: Figure) -> list[str]:
        return ["injured"] * min(figure.wounds, 3)

    def sheet(self, figure: Figure, for_gm: bool) -> Sheet:
        shown = sheet(figure, self.world.force_of(figure))
        if figure.is_foe and (kind := own_kinds(self.world.rules).get(figure.kind)):
            shown.facts += _facts(kind)
        if figure.side == "hostile":
            shown.note = f"{_HOSTILE}."
        return shown

    def clock(self) -> str:
        contacts = self.world.state.contacts
        if not contacts or self.world.game.words.undead:
            return super().clock()
        setting = contacts.pile.deck.setting
        return f"Day {setting.day}, {setting.area} {setting.time}"

    def fight_so_far(self) -> str:
        return f"{self.world.party_kills()} {self.enemy.killed}"

    def score(self, figure: Figure) -> str:
        """Only `World.resolve` counts a figure's kills, and a game with `counts` has its own."""
        return super().score(figure) if self.world.kills_by(figure) and not figure.counts else ""

    def tallies(self) -> dict[str, int]:
        return {f"{capital(self.enemy.many)} {self.enemy.killed}": self.world.party_kills()}

    def measures(self) -> dict[str, tuple[int, int]]:
        return {label: (tally, 1) for label, tally in self.tallies().items()}


def _facts(kind: Kind) -> list[tuple[str, str]]:
    """Its move and its range come first. The engine lists the traits that any foe can have."""
    traits = {*FoeRow.__struct_fields__, "look"} - kind.enforces
    own = [each for each in options_of(kind) if each.key not in traits]
    own.sort(key=lambda each: each.key not in ("speed", "reach"))
    return [(each.label, written(each.default)) for each in own]


def sheet(figure: Figure, force: Force) -> Sheet:
    counts = {"Wounds": figure.wounds, **figure.counts}
    facts = [(label, str(count)) for label, count in counts.items()]
    facts += [("Busy", str(figure.task))] if figure.task else []
    return Sheet(figure.label, capital(force.hurt) if figure.wounds else "Unhurt", facts)


class KitDoors(Doors[KitWorld[Any], Figure]):
    def batter(self, foe: Figure, door: int, referee: Referee) -> None:
        """Only the dead can't work a latch."""
        is_stopped = self.world.game.words.undead or self.is_stuck(foe, door)
        (super().batter if is_stopped else self.open)(foe, door, referee)

    def can_be_locked(self) -> Sequence[int]:
        """In a game whose doors stand open, only a lock with a key or a check holds."""
        doors = enumerate(self.world.scenario.map.doors)
        return [number for number, door in doors if self.world.design.doors or not is_plain(door)]


class KitCare(Care[KitWorld[Any], Figure]):
    tallies = ("wounds",)

    def injuries(self, figure: Figure) -> int:
        return figure.wounds

    def wound(self, figure: Figure, referee: Referee) -> None:
        figure.wounds += 1

    def mend(self, figure: Figure) -> None:
        figure.wounds -= 1


class KitLevers(Levers[KitWorld[Any], Figure, Any]):
    def zombie_kinds(self) -> Sequence[str]:
        rules = self.world.rules
        return list(alike if len(alike := alike_kinds(rules)) > 1 else own_kinds(rules))

    def foe_kinds(self) -> Sequence[Choice]:
        return self.choices(self.world.kinds)

    def people(self) -> Sequence[Choice]:
        usual = super().people()
        return [replace(each, hint=_HOSTILE) if each.value == "hostile" else each for each in usual]

    def foes_due(self) -> list[Figure]:
        return [] if self.world.game.may_act(self.world) else self.world.game.next_foes(self.world)

    def has_more(self, foe: Figure) -> bool:
        """`begin_action` has ended its turn, unless it has moved and may still act."""
        return True
