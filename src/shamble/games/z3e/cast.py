"""Figures coming into play, from a scenario, a wave or a card, and what follows their deaths."""

from collections.abc import Iterable
from itertools import islice
from typing import get_args

from shamble.games.z3e.characters import (
    LOCKPICKING,
    MEDICINE,
    PICKS,
    TO_HIT,
    TRADES,
    attribute_check,
    create,
    fresh_name,
    gear_from,
    score,
)
from shamble.games.z3e.infection import RISEN
from shamble.games.z3e.rolls import roll_open
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, SURVIVOR, ZOMBIE, Rules, WeaponKind
from shamble.games.z3e.scenario import CURE, DRUG, SUPPLIES, Recruit
from shamble.games.z3e.state import Cache, Figure, Gear
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Referee
from shamble.kit.engine import Appeared, Cast, Did, Kit, Side, Stats, Stranger, name_of
from shamble.kit.grid import nearest_of

_USUAL_GUN, _SPARES = "pistol", 1
_PICKS = {TO_HIT, MEDICINE, LOCKPICKING, *get_args(WeaponKind)} - {"none"}
_HIGHEST_SCORE = 9
# How many hexes round the party are searched for a safe one before any free one will do.
_NEARBY = 60


class Z3eCast(Cast[World, Figure, int]):
    replaces_at_once = True

    def populate(self, referee: Referee) -> None:
        world = self.world
        for number, stash in enumerate(world.scenario.stashes, 1):
            cell, gear = world.locate(stash.at), gear_from(stash, world.rules)
            world.state.caches.append(Cache(number, cell, stash.name, gear, stash))
        super().populate(referee)

    def add_foes(
        self, kind: str, places: Iterable[int], referee: Referee, still: bool = False
    ) -> list[Figure]:
        return [_add_foe(self.world, kind, cell, still, referee) for cell in places]

    def add_starter(self, seat: int, place: int, referee: Referee) -> Figure:
        """A party larger than the scenario lists repeats its gear, under new names."""
        party = self.world.scenario.party
        recruit = party[seat] if seat < len(party) else _armed_like(party[seat % len(party)])
        return _enlist(self.world, "party", place, recruit, referee, seat)

    def add_player(self, seat: int, place: int, referee: Referee) -> Figure:
        recruit = _armed_like(self.world.scenario.party[0])
        return _enlist(self.world, "party", place, recruit, referee, seat)

    def add_other(self, number: int, near: int, referee: Referee) -> Figure | None:
        world, other = self.world, self.world.scenario.others[number]
        if (cell := next(world.room(near), None)) is None:
            return None
        figure = _enlist(world, other.side, cell, other.recruit(), referee)
        figure.role, figure.photo = number, other.photo
        return figure

    def entrance(self, fallen: Figure) -> int | None:
        """A free hex by the nearest comrade, or by the fallen, and if possible by no foe."""
        world, board = self.world, self.world.board
        comrade = nearest_of(world, fallen, world.party()) or fallen
        view = board.view(comrade.cell, world.shut)
        sight = view | world.sight("party")

        def danger(cell: int) -> tuple[bool, bool]:
            beside = (world.at[c] for c in board.links[cell] if c in world.at and sight >> c & 1)
            return not view >> cell & 1, any(each.side not in ALLIES["party"] for each in beside)

        return min(islice(world.room(comrade.cell), _NEARBY), key=danger, default=None)

    def add_successor(self, fallen: Figure, place: int, referee: Referee) -> None:
        recruit = Recruit(name=fresh_name(self.names_used(), referee))
        newcomer = _enlist(self.world, "party", place, recruit, referee, fallen.seat)
        newcomer.asking, newcomer.last_picks = fallen.asking, fallen.picks
        newcomer.gear, fallen.gear = fallen.gear, Gear()
        words = "{who} stumbles on the party, and takes up {other}'s gear."
        referee.tell(Did(newcomer, words, fallen, cue="arrive"))

    def add_stranger(self, stranger: Stranger, place: int, referee: Referee) -> Figure:
        """One with no name, whom the GM has added, gets a name and the party's kind of gear."""
        world = self.world
        name = self.name_for(stranger, self.names_used()) if stranger.name else ""
        if stranger.side == "bystander":
            recruit = Recruit(name=name)
        elif name:
            recruit = Recruit(name=name, weapons=stranger.weapons or (_USUAL_GUN,), spares=_SPARES)
        else:
            recruit = _armed_like(world.scenario.party[0])
        return _enlist(world, stranger.side, place, recruit, referee)

    def fall(self, figure: Figure, killer: Figure, referee: Referee) -> None:
        # The engine gives the victim as the killer when a status or a rule does the harm.
        by_a_rule = killer is figure and not self.world.book.plain
        cause = "" if by_a_rule else f"Killed by {name_of(killer)}"
        self.die(figure, referee, cause)

    def after_death(self, figure: Figure, cause: str, referee: Referee) -> None:
        if cause == RISEN:
            zombie = self.world.add("zombie", ZOMBIE, figure.cell)
            zombie.name = f"What was {figure.name}"
            referee.tell(Appeared(zombie))
        if self.world.rules.sanity and figure.living:
            _shake_witnesses(self.world, figure, referee)

    def drop_gear(self, figure: Figure) -> None:
        world, gear = self.world, figure.gear
        if gear.weapons or gear.spares or gear.items:
            # A count of the caches would tell of those dropped out of sight.
            number, name = len(world.scenario.stashes) + figure.id, f"{figure.name}'s gear"
            cache = Cache(number, figure.cell, name, gear, known=world.seen(figure))
            world.state.caches.append(cache)
            figure.gear = Gear()

    @classmethod
    def menus(cls, rules: Rules) -> dict[str, Iterable[str]]:
        natural = {BARE_HANDS, rules.kinds[ZOMBIE].weapon}
        return {
            "weapons": [name for name in rules.weapons if name not in natural],
            "picks": PICKS,
            "skills": (MEDICINE, *TRADES),
            "items": (SUPPLIES, CURE, DRUG),
        }

    def stats(self) -> Stats:
        return Stats(ATTRIBUTES, _PICKS)

    def train(self, figure: Figure, kit: Kit) -> None:
        figure.picks, figure.points = list(kit.extras), max(0, figure.points - len(kit.extras))
        for name, rating in kit.ratings.items():
            gain = min(rating, _HIGHEST_SCORE) - score(self.world.rules, figure, name)
            figure.rolled[name] = figure.rolled.get(name, 0) + gain


def _add_foe(world: World, name: str, cell: int, still: bool, referee: Referee) -> Figure:
    """Unless a foe lies still, it knows where the nearest of the party was."""
    kind = world.rules.kinds[name]
    figure = world.add("hostile" if kind.living else "zombie", name, cell)
    if kind.living:
        referee = world.watching(figure, referee)
        weapons = () if kind.weapon == BARE_HANDS else (kind.weapon,)
        called = f"{name.capitalize()} {fresh_name(world.cast.names_used(), referee)}"
        recruit = Recruit(name=called, weapons=weapons, spares=kind.spares)
        create(figure, recruit, world.rules, referee)
    if not still:
        figure.lure = world.nearest_of_party(cell)
    return figure


def _enlist(
    world: World,
    side: Side,
    cell: int,
    recruit: Recruit,
    referee: Referee,
    seat: int | None = None,
) -> Figure:
    figure = world.add(side, SURVIVOR, cell, seat)
    referee = world.watching(figure, referee)
    create(figure, recruit, world.rules, referee)
    if not figure.name:
        figure.name = fresh_name(world.cast.names_used(), referee)
    return figure


def _armed_like(model: Recruit) -> Recruit:
    return Recruit(weapons=model.weapons, spares=model.spares)


def _shake_witnesses(world: World, fallen: Figure, referee: Referee) -> None:
    for witness in world.living:
        if fallen.side in ALLIES[witness.side] and world.sees(witness, fallen):
            nerve = attribute_check(world.rules, witness, "wis")
            if not roll_open(world.watching(witness, referee), nerve, witness):
                if witness.down != "injured":
                    witness.down = "shaken"
                referee.tell(Did(witness, "{who} freezes in horror."))
