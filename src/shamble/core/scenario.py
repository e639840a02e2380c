"""What every game's scenarios have in common. A game's own type adds its party and its rules."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from shamble.board.layout import Ambience, Area, Layout, Name, Spot, Time
from shamble.core.errors import InputError, Keys
from shamble.core.goals import Goal, Rounds
from shamble.core.limits import (
    LAST_DAY,
    LONGEST_PROSE,
    LONGEST_TITLE,
    MOST_CONTACTS,
    MOST_EVENTS,
    MOST_FOES,
    MOST_LISTED,
    MOST_PLAYERS,
)
from shamble.core.options import Option, options_of
from shamble.core.set_pieces import checking
from shamble.core.set_pieces.model import AnySetPiece, Notes

FORMAT = 1

R = TypeVar("R", bound=Struct)

Players: TypeAlias = Annotated[int, Meta(ge=1, le=MOST_PLAYERS)]
Foes: TypeAlias = Annotated[int, Meta(ge=0, le=MOST_FOES)]
FoesByParty: TypeAlias = Annotated[
    tuple[Foes, ...], Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)
]
Prose: TypeAlias = Annotated[str, Meta(max_length=LONGEST_PROSE)]
Day: TypeAlias = Annotated[int, Meta(ge=1, le=LAST_DAY)]

IdleKey: TypeAlias = tuple[Keys, str]
"""A key that does nothing in its scenario, and why not, as in "without contacts"."""

SETTINGS = {"day": Day, "area": Name, "time": Time}
"""Those of a scenario with contacts. Like `foes`, they are given among the house rules."""


class Band(Struct, frozen=True, kw_only=True):
    """Foes placed at random in an area. A `still` band waits until it sees or hears someone."""

    area: Area
    count: Annotated[int, Meta(ge=1, le=MOST_FOES)]
    kind: Name = "zombie"
    still: bool = False


class Wave(Band, frozen=True, kw_only=True):
    """A band that arrives after `round`, or after so many rounds of `gunfire`."""

    round: Rounds | None = None
    gunfire: Rounds | None = None
    every: Rounds | None = None
    text: Prose = ""
    fixed: bool = False
    """Its count holds, whatever the size of the party and of the opposition."""

    def due(self, round: int, gunfire: int | None) -> bool:
        """`gunfire` counts the rounds of it so far, and is None if this one was quiet."""
        first, now = (self.round, round) if self.round else (self.gunfire, gunfire)
        if first is None or now is None or now < first:
            return False
        return (now - first) % self.every == 0 if self.every else now == first


Waves: TypeAlias = Annotated[tuple[Wave, ...], Meta(max_length=MOST_LISTED)]


class Scenario(Struct, Generic[R], frozen=True, kw_only=True, dict=True):
    format: int = FORMAT
    game: Name
    title: Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
    blurb: Prose = ""
    players: Players = 4
    foes: Foes | FoesByParty | None = None
    replacements: Annotated[int, Meta(ge=0, le=1000)] = 0
    round_limit: Rounds = 200
    fog: bool | None = None
    """Whether the party is shown only the figures that it can see. None leaves it to the game."""
    companion: bool = False
    """It is played with real miniatures. Its map is blank, and players say what they measure."""
    goal: Goal
    start: Area
    map: Layout
    bands: Annotated[tuple[Band, ...], Meta(max_length=MOST_LISTED)] = ()
    waves: Waves = ()
    contacts: Annotated[tuple[Spot, ...], Meta(max_length=MOST_CONTACTS)] = ()
    """Markers that are resolved from the encounter deck when first seen."""
    taken_names: Annotated[tuple[Name, ...], Meta(max_length=MOST_FOES)] = ()
    """No newcomer is given one of these, such as the names of the dead of earlier games."""
    events: Annotated[tuple[AnySetPiece, ...], Meta(max_length=MOST_EVENTS)] = ()
    notes: Notes = ""
    """Like the events, they are for the GM alone."""
    rules: R

    @property
    def written(self) -> Self:
        """A world's scenario is as its events have left it. This is the one that is stored."""
        written: Self = self.__dict__.get("written", self)
        return written

    @property
    def has_deck(self) -> bool:
        return bool(self.contacts) or self.companion

    def goals(self) -> list[Goal]:
        """The first, and those that events can set."""
        return [self.goal, *(each.then.goal for each in self.events if each.then.goal)]

    def everyone_else(self) -> list[Any]:
        """The game's `others`, and then those whom events can bring."""
        brought = (other for each in self.events for other in each.then.others)
        # Those who have been brought already are among the `others` too.
        return list({id(each): each for each in (*getattr(self, "others", ()), *brought)}.values())

    def named_doors(self) -> dict[str, Spot]:
        return {door.name: door.at for door in self.map.doors if door.name}

    def usables(self) -> dict[str, Spot]:
        """Where each thing is whose use can set off an event."""
        return self.named_doors() | {each.name: each.at for each in getattr(self, "things", ())}

    @property
    def original(self) -> Self:
        """The scenario that this one was `derived_from`, or else itself. It is never stored."""
        original: Self = self.__dict__.get("original", self)
        return original

    def derived_from(self, other: Self) -> Self:
        derived = replace(self)
        derived.__dict__["original"] = other.original
        return derived

    def settings(self) -> list[Option]:
        """Those of `SETTINGS` that it has, with their present values as the defaults."""
        return []

    def settings_and_rules(self) -> list[Option]:
        """All that a form of house rules offers. The settings come first, in no group."""
        return [*(replace(each, group="") for each in self.settings()), *options_of(self.rules)]

    def ambience(self) -> Ambience:
        """The time and the period that its settings and house rules imply."""
        return Ambience()

    def with_settings(self, changes: dict[str, Any]) -> Self:
        if changes:
            raise InputError("means nothing in a scenario with no contacts", (next(iter(changes)),))
        return self

    def party_weapons(self) -> list[str]:
        """Those that the party starts with. Empty, in a game where nobody carries any."""
        return []

    def weapons_to_hand_out(self) -> list[str]:
        return []

    def handing_out(self, weapon: str) -> Self:
        """With each of the party given one of the `weapons_to_hand_out`, in place of their own.

        One that is used up, such as a grenade, is given as well as their own.
        """
        raise NotImplementedError

    def settled(self) -> Self:
        """With its deck's names resolved. Raises `InputError` if no deck can be built."""
        return self

    def idle_keys(self) -> Iterator[IdleKey]:
        """`shamble check` and saving refuse these. Loading doesn't, so that stored work opens."""
        goal, layout = self.goal, self.map
        if self.companion:
            yield ("companion",), "in a file, since only the companion's page starts such a game"
        if goal.sweep and not self.contacts:
            yield ("goal", "sweep"), "without contacts"
        if goal.losses is not None and goal.kind != "rescue" and not self.contacts:
            yield ("goal", "losses"), "without contacts"
        if goal.deadline and goal.rounds:
            is_late = goal.deadline > goal.rounds
            yield ("goal", "deadline"), "after the game is won" if is_late else "but lose the game"
        elif (goal.deadline or 0) > self.round_limit:
            yield ("goal", "deadline"), f"after the round_limit of {self.round_limit}"
        for key in ("doors", "windows"):
            for number, opening in enumerate(getattr(layout, key)):
                if opening.to and opening.width != 1:
                    yield ("map", key, number, "width"), "beside 'to', which sets the width"
        if layout.picture and layout.patches:
            yield ("map", "patches"), "under a picture"
        yield from checking.idle_keys(self)

    def bands_and_waves(self) -> Iterator[tuple[Keys, Band]]:
        for key in ("bands", "waves"):
            yield from (((key, number), band) for number, band in enumerate(getattr(self, key)))

    def foes_for(self, players: int) -> int:
        """The size of the opposition at the start. Bands are written for a party of four."""
        if isinstance(self.foes, tuple):
            return self.foes[players - 1]
        if self.foes is not None:
            return self.foes
        return min(MOST_FOES, round(sum(band.count for band in self.bands) * players / 4))

    def band_sizes(self) -> list[int]:
        return _share_out(self.foes_for(self.players), [band.count for band in self.bands])

    def wave_size(self, wave: Wave) -> int:
        """Waves grow and shrink with the bands, so that `foes` alone sets the difficulty."""
        if wave.fixed:
            return wave.count
        written = sum(band.count for band in self.bands)
        scale = self.foes_for(self.players) / written if written else self.players / 4
        return round(wave.count * scale)

    def waves_as_they_come(self) -> tuple[Wave, ...]:
        """Each fixed at the size that it has in this game."""
        sizes = ((wave, min(MOST_FOES, self.wave_size(wave))) for wave in self.waves)
        return tuple(replace(wave, count=size, fixed=True) for wave, size in sizes if size)


def idle_key_errors(
    scenario: Scenario[Any], before: Scenario[Any] | None = None
) -> Iterator[InputError]:
    """A refusal of each key that does nothing, but for any that did nothing `before` a change."""
    excused = {(keys[-1], why) for keys, why in before.idle_keys()} if before else set()
    for keys, why in scenario.idle_keys():
        if (keys[-1], why) not in excused:
            yield InputError(f"does nothing {why}. Remove it.", keys)


def refuse_idle_keys(scenario: Scenario[Any], before: Scenario[Any] | None = None) -> None:
    for error in idle_key_errors(scenario, before):
        raise error


def _share_out(total: int, weights: Sequence[int]) -> list[int]:
    """Whole shares in proportion to the weights, by largest remainder."""
    exact = [divmod(total * weight, sum(weights)) for weight in weights]
    shares = [share for share, _ in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: -exact[index][1])
    for index in by_remainder[: total - sum(shares)]:
        shares[index] += 1
    return shares
