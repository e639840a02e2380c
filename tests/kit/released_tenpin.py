"""Tenpin: the dead have got into the bowling alley, and they stand very close together."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Annotated

from msgspec import Struct, field

from shamble import kit
from shamble.kit import Action, Figure, Referee, option


class Ball(kit.Row, frozen=True):
    hits_on: Annotated[int, option("Hits on", "author", 1, 6)]
    true_for: Annotated[int, option("One harder for each so many squares", "author", 1, 20)]
    topples_on: Annotated[int, option("Topples the first neighbour on", "author", 1, 6)]


class Rules(kit.Rules, frozen=True):
    bites_on: Annotated[int, option("A zombie bites on", "author", 1, 6, "Bites")] = 4
    stamina: Annotated[int, option("Bites that kill", "author", 1, 6, "Bites")] = 2
    balls: Annotated[dict[str, Ball], option("Balls", "author")] = field(
        default_factory=lambda: {"light": Ball(2, 6, 5), "heavy": Ball(3, 3, 2)}
    )


class Query(Struct, kw_only=True):
    weapon: Annotated[str, option("The ball.", "author")]
    range: Annotated[int, option("Squares to the first zombie.", "author", 1, 30)] = 3
    pins: Annotated[int, option("Zombies in single file.", "author", 1, 5)] = 3


World = kit.World[Rules]


def need(ball: Ball, distance: int) -> int:
    """A six always hits."""
    return min(6, ball.hits_on + distance // ball.true_for)


def bowl(
    bowler: Figure,
    ball: Ball,
    distance: int,
    first: int,
    beside: Callable[[int], Iterable[int]],
    referee: Referee,
) -> list[int]:
    """The zombies that fall. Each may topple those beside it, which gets harder with each fall."""
    fallen = [first] if kit.passes(referee, bowler, "to hit", need(ball, distance)) else []
    for pin in fallen:
        for other in beside(pin):
            topples_on = ball.topples_on + len(fallen) - 1
            if topples_on > 6:
                return fallen
            if other not in fallen and kit.passes(referee, bowler, "topple", topples_on):
                fallen.append(other)
    return fallen


def huddle(world: World, pin: int) -> list[int]:
    return [each.id for each in world.neighbours(world.figures[pin]) if each.side == "zombie"]


def to_hit(world: World, bowler: Figure, ball: Ball, zombie: Figure) -> Fraction:
    return Fraction(7 - need(ball, world.distance(bowler, zombie)), 6)


class Tenpin(kit.Game[Rules]):
    id = "tenpin"
    title = "Tenpin"
    credit = "An example of a game from outside Shamble"
    palette = "toybox"
    rules = Rules
    odds_query = Query

    def deeds(self, world: World, figure: Figure) -> Iterator[kit.Offer]:
        if not (pins := [each for each in world.zombies() if world.sees(figure, each)]):
            return
        for name, ball in world.rules.balls.items():
            marks = [kit.Candidate(z.id, kit.percent(to_hit(world, figure, ball, z))) for z in pins]
            action, hint = Action(figure.id, "bowl", name), f"Topples on {ball.topples_on}+"
            yield kit.Offer(action, f"Bowl {name}", "ball", hint, (kit.FiguresSlot(marks),))

    def work_out(self, world: World, figure: Figure, action: Action) -> kit.Plan:
        ball = world.rules.balls.get(action.choice)
        if action.verb != "bowl" or not ball or len(action.figures) != 1:
            raise kit.IllegalMoveError("Choose a ball, and one zombie to bowl it at.")
        first = world.target(figure, action.figures[0])
        distance = world.distance(figure, first)

        def resolve(referee: Referee) -> None:
            world.show("throw", figure, first, referee)
            fallen = bowl(figure, ball, distance, first.id, lambda pin: huddle(world, pin), referee)
            for pin in fallen:
                world.kill(world.figures[pin], referee)
            figure.counts["Score"] = figure.counts.get("Score", 0) + len(fallen) ** 2
            call = ("Gutter ball.", "One down.", "Two down!", f"Strike! {len(fallen)} go down.")
            tone: kit.Tone = "good" if fallen else "plain"
            kit.say(referee, f"{figure.name} bowls. {call[min(3, len(fallen))]}", tone)

        def preview() -> kit.Preview:
            chain = f"Topples a neighbour on {ball.topples_on} or more, then one harder for each"
            hit = f"Hits on {need(ball, distance)} or more"
            return kit.Preview(f"Bowl the {action.choice} ball", [hit, chain])

        fair = first.side == "zombie" and world.sees(figure, first)
        return kit.Plan(resolve, [] if fair else ["Bowl at a zombie in plain sight."], preview)

    def attack(self, world: World, zombie: Figure, prey: Figure, referee: Referee) -> None:
        world.show("strike", zombie, prey, referee)
        if not kit.passes(referee, zombie, "bite", world.rules.bites_on):
            kit.say(referee, f"A zombie lunges at {prey.name}, and slips on the wax.")
            return
        prey.wounds += 1
        kit.say(referee, f"A zombie bites {prey.name}.", "bad")
        if prey.wounds >= world.rules.stamina:
            world.kill(prey, referee)
            kit.say(referee, f"{prey.name} has bowled a last frame.", "bad")

    def decide(self, world: World, figure: Figure) -> Action:
        """Stands still, and takes the throw that should fell the most, looking one topple ahead."""
        throws = [
            (to_hit(world, figure, ball, z) * (6 + crowd * (7 - ball.topples_on)), name, z.id)
            for z in world.zombies()
            if world.sees(figure, z)
            for crowd in [len(huddle(world, z.id))]
            for name, ball in world.rules.balls.items()
        ]
        if not throws:
            return Action(figure.id, "wait")
        _, name, zombie = max(throws)
        return Action(figure.id, "bowl", name, (zombie,))

    def odds(self, rules: Rules, query: Query) -> kit.AttackOdds:
        name = kit.look_up(query.weapon, rules.balls, "ball", ("weapon",))
        ball, bowler = rules.balls[name], Figure(0, "survivor", cell=0, seat=0)

        def next_in_file(pin: int) -> range:
            return range(pin + 1, min(pin + 2, query.pins))

        felled = kit.odds_of(
            lambda dice: len(bowl(bowler, ball, query.range, 0, next_in_file, dice))
        )
        never = Fraction(0)
        return kit.AttackOdds(
            f"The {name} ball, at {query.pins} in single file",
            [f"Hits on {need(ball, query.range)}+, and topples on {ball.topples_on}+"],
            {"kill": 1 - felled.get(0, never), "strike": felled.get(query.pins, never)},
        )


GAME = Tenpin()
