"""Combat Zone Fire Team at a real table."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from shamble.games.czft import combat, movement, opponents, previews
from shamble.games.czft.attacks import Result
from shamble.games.czft.characters import lame
from shamble.games.czft.state import Figure
from shamble.games.czft.state import Gait as Pace
from shamble.games.czft.terrain import METRE
from shamble.games.czft.verbs.common import arm_of
from shamble.games.czft.verbs.moves import bars_to_moving
from shamble.games.czft.world import World
from shamble.kit import Action, Choice, Outcome, Plan, Referee
from shamble.kit.attacks import Engagement
from shamble.kit.companion import BEHIND, EDGE, KILL, MISS, Gait, Guide, RealTable, grouped
from shamble.kit.engine import Did
from shamble.kit.showing import PickSlot, Point

_BLOWS = frozenset({"strike", "grapple"})
_ACT = "Take one action."
_HITS: dict[Result, str] = {"hit": "A hit", "critical": "A critical hit"}
_TARGET = "target"
_PACES: dict[str, Pace] = {"walked": "walked", "still": "", "ran": "ran"}
_TARGET_MOVED = PickSlot(
    _TARGET,
    "A zombie target",
    [Choice("walked", "Walked"), Choice("still", "Stood still"), Choice("ran", "Ran")],
    "walked",
)
_FACING = PickSlot(BEHIND, "From", [Choice("", "In front"), Choice("behind", "Behind")], "")


class CzftGuide(Guide["RealWorld", Figure]):
    attacks = frozenset({"single", "burst", "auto", "lob", *_BLOWS})
    thrown = frozenset({"lob"})
    covers = "No cover", "Light", "Medium", "Heavy"
    phone_dice = frozenset({"attribute"})

    def span(self, distance: float) -> str:
        return f"{round(distance, 1):g} m"

    def order(self) -> Sequence[int]:
        return self.world.state.agenda

    def party_step(self, figures: Sequence[Figure]) -> str:
        if self.world.state.now.shots:
            return "Fire again in the same way, or stop."
        moves = [f"{each.name} {self.span(each.distance)}" for each in self.gaits(figures[0])]
        return f"You may {' or '.join(moves)}, and then take one action." if moves else _ACT

    def gaits(self, figure: Figure) -> list[Gait]:
        world, rules = self.world, self.world.rules
        if bars_to_moving(world, figure):
            return []
        most, paces = movement.furthest(world, figure), world.paces(figure)
        lengths = {"crawl": min(most, paces.crawl)} if figure.stance == "prone" else {}
        if not (lengths and (lame(figure) or most <= paces.crawl)):
            lengths["walk"] = min(most, paces.walk)
        if most > paces.walk:
            lengths["run"] = most
        prices = {
            name: f"{rules.shooter_moved[n]:+} to shoot, and {rules.target_moved[n]:+} to be shot"
            for n, name in enumerate(("walk", "run"))
        }
        return [
            Gait(
                name, length / METRE, partial(self._go, figure, length), prices.get(name, ""), True
            )
            for name, length in lengths.items()
        ]

    def _go(self, figure: Figure, length: int, referee: Referee) -> None:
        x, y = figure.at
        movement.go(self.world, figure, (figure.at, (x + length, y)), referee)

    def bands(self, figure: Figure, action: Action) -> Sequence[float]:
        if action.verb in _BLOWS or not (arm := arm_of(figure, action)).calibre:
            return ()
        return self.world.armoury.gun(arm.name, arm.calibre).ranges(figure)

    def switches(self, figure: Figure, action: Action) -> Iterator[PickSlot]:
        if figure.living and self.world.zombies() and action.verb not in ("lob", "grapple"):
            yield _TARGET_MOVED
        if action.verb == "strike" or not figure.living:
            yield _FACING

    def results(self, figure: Figure, action: Action) -> Sequence[Choice]:
        """After a hit, the phone still rolls the locations and the damage."""
        if action.verb in ("lob", "grapple"):
            return ()
        return MISS, *(Choice(*each) for each in _HITS.items()), KILL

    def needs_record(self, target: Figure, picks: Mapping[str, str]) -> bool:
        """The living are moved through the phone, which so knows their gait already."""
        return not target.living and _TARGET in picks and target.gait != _PACES[picks[_TARGET]]

    def record(self, target: Figure, picks: Mapping[str, str]) -> None:
        if self.needs_record(target, picks):
            target.gait = _PACES[picks[_TARGET]]

    def wounds(self, zombie: Figure) -> Iterator[str]:
        for name, part in zombie.body.items():
            if part.left < part.full:
                yield f"{name} {part.left} of {part.full}"
        if zombie.held_by is not None:
            yield "held"

    def due(self) -> list[Figure]:
        waiting = [self.world.figures[each] for each in self.world.state.agenda]
        if not waiting or waiting[0].side == "party" or waiting[0].task:
            return []
        return waiting[:1] if waiting[0].living else [each for each in waiting if not each.living]

    def horde_step(self, zombies: Sequence[Figure]) -> str:
        world = self.world

        def pace(zombie: Figure) -> str:
            return f"moves {self.span(movement.furthest(world, zombie) / METRE)}"

        return (
            "Move each toward the nearest enemy that it can see, or else toward the last noise: "
            f"{self.paces(zombies, pace)}. "
            f"One that ends within {self.span(world.rules.reach)} of someone strikes."
        )

    def strike(self, zombie: Figure, prey: Figure, verb: str) -> Plan:
        world = self.world
        melee = opponents.close_in(world, zombie, prey)
        attack = combat.blow_in(world, melee)
        resolve = partial(combat.strike, world, melee, attack)
        return Plan(resolve, [], partial(previews.attack, world, melee, attack))


class RealWorld(RealTable[Figure, Point], World):
    guide_type = CzftGuide
    beside = 0

    def may_roam(self) -> bool:
        """Players can move their miniatures freely without asking."""
        return False

    def rolling_initiative(self) -> list[Figure]:
        """The horde is a count, so it has one roll."""
        return [*self.living, *self.zombies()[:1]]

    def begin_round(self) -> None:
        agenda = self.state.agenda
        if horde := [each.id for each in self.zombies()]:
            place = agenda.index(horde[0])
            agenda[place : place + 1] = horde
        super().begin_round()

    def is_behind(self, attacker: Figure, target: Figure) -> bool:
        return self.stated is not None and self.stated.behind

    def in_sight(self, figure: Figure, others: Iterable[Figure]) -> Iterator[Figure]:
        return (group[0] for group in grouped(self, others))

    def in_the_spread(self, figure: Figure, target: Figure, width: int) -> list[Figure]:
        text = f"The shot spreads. Who else is within {self.guide.span(width / 2)} of the target?"
        return self.ask_who(text, self.all_but(figure, target))

    def told_hit(self) -> Result | None:
        return next((each for each in _HITS if self.stated and self.stated.result == each), None)

    def told(self, attack: Engagement[Figure], referee: Referee) -> Outcome | None:
        if not self.told_hit():
            return super().told(attack, referee)
        referee.tell(Did(attack.attacker, "{who} hits {other}.", attack.target))
        return None

    def landing(self, spot: Point, toward: Point) -> Point:
        """It is at nobody's place, so players are asked about everyone."""
        return self.locate(EDGE[:2])

    def in_the_rings(self, at: Point) -> list[tuple[Figure, int]]:
        caught = {target: 0} if (target := self.standing_at(at)) else {}
        for ring, metres in enumerate(self.rules.blast_rings):
            text = f"Who{' else' * bool(caught)} is within {self.guide.span(metres)} of the blast?"
            caught |= dict.fromkeys(self.ask_who(text, self.all_but(*caught)), ring)
        return [(each, caught[each]) for each in self.figures.values() if each in caught]
