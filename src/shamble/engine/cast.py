"""How figures come into play, and what follows when one leaves it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import chain, count, islice
from typing import Any, ClassVar, Generic, TypeVar

from shamble.core.limits import MOST_OTHERS
from shamble.core.names import plain
from shamble.core.referee import Referee
from shamble.encounters.arms import Armoury, Kit, Stats
from shamble.engine.events import Appeared, Did
from shamble.engine.others import Stranger
from shamble.engine.state import F, P
from shamble.engine.world import World

W = TypeVar("W", bound=World[Any, Any])


class Cast(ABC, Generic[W, F, P]):
    """A scenario, a wave, a card and the GM all bring figures in through it, to free places."""

    replaces_at_once: ClassVar[bool] = False
    """Whether one of the party who dies is replaced there and then, or as the round ends."""
    joining: ClassVar[str] = "{who} joins the party."
    """The words for a replacement."""

    def __init__(self, world: W) -> None:
        self.world = world

    # What a game must supply

    @abstractmethod
    def add_foes(
        self, kind: str, places: Iterable[P], referee: Referee, still: bool = False
    ) -> list[F]:
        """One on each place, before the next is read. A `still` foe has noticed nobody yet."""

    @abstractmethod
    def add_player(self, seat: int, place: P, referee: Referee) -> F: ...

    def add_stranger(self, stranger: Stranger, place: P, referee: Referee) -> F:
        """Only a game with contacts or other people needs this."""
        raise NotImplementedError

    # Coming into play

    def populate(self, referee: Referee) -> None:
        """Put the scenario's figures on the map. A game with loot adds that."""
        world, scenario = self.world, self.world.scenario
        for seat in range(scenario.players):
            if (place := self.starting_place()) is not None:
                figure = self.add_starter(seat, place, referee)
                figure.photo = member.photo if (member := scenario.member_in(seat)) else ""
                self.teach(figure, scenario.skills_of(seat))
        for number, other in enumerate(scenario.others):
            self.add_other(number, world.locate(other.at), referee)
        for band, size in zip(scenario.bands, scenario.band_sizes(), strict=True):
            places = islice(world.scatter(band.area, referee), size)
            self.add_foes(band.kind, places, referee, band.still)

    def starting_place(self) -> P | None:
        return next(self.world.room_in(self.world.scenario.start), None)

    def add_starter(self, seat: int, place: P, referee: Referee) -> F:
        """One of the party that the game begins with."""
        return self.add_player(seat, place, referee)

    def add_other(self, number: int, near: P, referee: Referee) -> F | None:
        """One of the scenario's `others`."""
        return self.admit(self.world.scenario.others[number], near, referee)

    def admit(self, stranger: Stranger, near: P, referee: Referee) -> F | None:
        """Bring someone into play on the nearest free place, unless there is no room for them."""
        place = next(self.world.room(near), None)
        if place is None or len(self.world.others()) >= MOST_OTHERS:
            return None
        figure = self.add_stranger(stranger, place, referee)
        figure.photo = stranger.photo
        self.teach(figure, stranger.skills)
        self.arrive(figure, near, referee)
        return figure

    def teach(self, figure: F, skills: Iterable[str]) -> None:
        if skills:
            figure.skills = tuple(dict.fromkeys(filter(None, map(plain, skills))))

    def arrive(self, figure: F, marker: P | None, referee: Referee) -> None:
        """A figure has just been added at a contact's marker or, with none, in a wave."""
        referee.tell(Appeared(figure))

    # Replacements

    def replace(self, fallen: F, referee: Referee, free: bool = False) -> None:
        """Fill the seat of one who has died, if there is room and the party has a replacement."""
        state = self.world.state
        free = free or state.open_ended
        if (free or state.replacements) and (place := self.entrance(fallen)) is not None:
            self.add_successor(fallen, place, referee)
            state.replacements -= not free

    def entrance(self, fallen: F) -> P | None:
        """Where the replacement comes in."""
        return self.starting_place()

    def add_successor(self, fallen: F, place: P, referee: Referee) -> None:
        newcomer = self.add_player(fallen.seat or 0, place, referee)
        referee.tell(Did(newcomer, self.joining, tone="news", cue="arrive"))

    # Leaving play

    def fall(self, figure: F, killer: F, referee: Referee) -> None:
        """A death in a fight."""
        self.die(figure, referee)

    def kill(self, figure: F, referee: Referee) -> None:
        """A death by the GM's ruling. A player gets a new figure at once, and at no cost."""
        self.die(figure, referee, free=True)

    def die(self, figure: F, referee: Referee, cause: str = "", free: bool = False) -> None:
        self.world.depart(figure, "killed", cause)
        self.after_death(figure, cause, referee)
        if figure.side == "party" and (free or self.replaces_at_once):
            self.replace(figure, referee, free)
        if figure.living:
            self.drop_gear(figure)

    def dismiss(self, figure: F) -> None:
        """Take a figure off the map, as if it had walked away."""
        self.world.depart(figure, "dismissed")
        self.drop_gear(figure)

    def after_death(self, figure: F, cause: str, referee: Referee) -> None:
        """Called once it is off the map, and before anyone replaces it."""

    def drop_gear(self, figure: F) -> None:
        """Leave what it carried where it stood."""

    # Names. None may hint at a hidden figure's.

    def names_used(self) -> set[str]:
        """Those that the party has met, and those that the scenario keeps for its own people."""
        scenario, dismissed = self.world.scenario, self.world.state.gone("dismissed", "party")
        absent = (*getattr(scenario, "party", ()), *scenario.everyone_else(), *dismissed)
        return self._names_met().union(each.name for each in absent)

    def unused_name(self, own: str, spare: Iterable[str], rank: str) -> str:
        """The scenario's `own` name for a player, or a spare one, or one such as "Recruit 1"."""
        if own and own not in self._names_met():
            return own
        used, numbered = self.names_used(), (f"{rank} {number}" for number in count(1))
        return next(name for name in chain(spare, numbered) if name not in used)

    def name_for(self, stranger: Stranger, reserved: Iterable[str] = ()) -> str:
        """Their own name or their side's, numbered if it is taken, as in "Gang member 2"."""
        world, title = self.world, stranger.title
        taken = {each.name for each in world.living if world.seen(each)}.union(reserved)
        names = chain([title], (f"{title} {number}" for number in count(2)))
        return next(name for name in names if name not in taken)

    def _names_met(self) -> set[str]:
        world = self.world
        met = (*filter(world.seen, world.living), *world.state.gone("killed", "party"))
        return {each.name for each in met}.union(world.scenario.taken_names)

    @classmethod
    def menus(cls, rules: Any) -> dict[str, Iterable[str]]:
        """The names that an editor offers for each key of a scenario's people, such as `role`.

        For a key that holds several numbers, they are what each of those is called.
        """
        return {"weapons": getattr(rules, "weapons", ())}

    # Figure cards

    def armoury(self) -> Armoury:
        """The weapons that a card's people may be given."""
        return {name: weapon.icon for name, weapon in self.world.rules.weapons.items()}

    def stats(self) -> Stats:
        """What else a card can say of them."""
        return Stats()

    def train(self, figure: F, kit: Kit) -> None:
        """Give someone who has just been added their card's `stats`."""
        raise NotImplementedError
