"""Tenpin: the dead have got into the bowling alley, and they stand very close together."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import partial
from typing import Annotated

from msgspec import field

from shamble import kit
from shamble.kit import Action, Engagement, Figure, Outcome, Referee, option

LANE = 30
"""The longest throw, in squares, that can be asked about or measured at a real table."""


class Ball(kit.Weapon, frozen=True):
    hits_on: Annotated[int, option("Hits on", "author", 1, 6)]
    true_for: Annotated[int, option("One harder for each so many squares", "author", 1, 20)]
    topples_on: Annotated[int, option("Topples the first neighbour on", "author", 1, 6)]


class Rules(kit.Rules, frozen=True):
    bites_on: Annotated[int, option("A zombie bites on", "author", 1, 6, "Bites")] = 4
    stamina: Annotated[int, option("Bites that kill", "author", 1, 6, "Bites")] = 2
    balls: Annotated[dict[str, Ball], option("Balls", "author")] = field(
        default_factory=lambda: {"light": Ball(2, 6, 5), "heavy": Ball(3, 3, 2)}
    )


class Query(kit.AttackQuery, kw_only=True):
    weapon: Annotated[str, option("The ball.", "author")]
    range: Annotated[int, option("Squares to the first zombie.", "author", 1, LANE)] = 3
    pins: Annotated[int, option("Zombies in single file.", "author", 1, 5)] = 3


World = kit.World[Rules]


def total(modifiers: Iterable[kit.Modifier]) -> int:
    return sum(steps for _, steps in modifiers)


def need(rules: Rules, throw: Engagement) -> int:
    """A six always hits."""
    ball = rules.balls[throw.weapon]
    return min(6, ball.hits_on + int(throw.range) // ball.true_for - total(throw.modifiers))


def bands(rules: Rules, bowler: Figure, action: Action) -> list[int]:
    """A ball is one harder in each. A bite has none."""
    ball = rules.balls.get(action.choice)
    return [*range(ball.true_for - 1, LANE, ball.true_for), LANE] if ball else []


def is_shrugged_off(attack: Engagement, referee: Referee) -> bool:
    """A hit is enough, unless an invention has weakened it."""
    harms_on = 1 - total(attack.damage)
    return harms_on > 1 and not kit.passes(referee, attack.attacker, "to harm", harms_on)


def bowl(rules: Rules, throw: Engagement, referee: Referee) -> Outcome:
    if not kit.passes(referee, throw.attacker, "to hit", need(rules, throw)):
        return Outcome.MISS
    return Outcome.HIT if is_shrugged_off(throw, referee) else Outcome.KILL


def bite(rules: Rules, lunge: Engagement, referee: Referee) -> Outcome:
    if not kit.passes(referee, lunge.attacker, "bite", rules.bites_on - total(lunge.modifiers)):
        return Outcome.MISS
    if is_shrugged_off(lunge, referee):
        return Outcome.HIT
    wounds = lunge.target.wounds + 1 + max(0, total(lunge.damage))
    return Outcome.KILL if wounds >= rules.stamina else Outcome.WOUND


def topples_on(rules: Rules, throw: Engagement) -> int:
    return rules.balls[throw.weapon].topples_on - total(throw.damage)


def topple(
    rules: Rules, throw: Engagement, beside: Callable[[Figure], Iterable[Figure]], referee: Referee
) -> list[Figure]:
    """All who fall with the first. Each may topple those beside it, which gets harder each time."""
    fallen = [throw.target]
    for pin in fallen:
        for other in beside(pin):
            if (least := topples_on(rules, throw) + len(fallen) - 1) > 6:
                return fallen
            if other not in fallen and kit.passes(referee, throw.attacker, "topple", least):
                fallen.append(other)
    return fallen


def huddle(world: World, pin: Figure) -> list[Figure]:
    """A zombie with lives to spare is too heavy to topple."""
    zombies = (each for each in world.neighbours(pin) if each.side == "zombie")
    return [each for each in zombies if not world.engage(pin, each, "", "strike").spare_lives]


def odds(rules: Rules, throw: Engagement) -> kit.AttackOdds:
    return kit.attack_odds(throw, partial(bowl, rules))


def throws(world: World, bowler: Figure, ball: str) -> list[Engagement]:
    pins = (each for each in world.zombies() if world.sees(bowler, each))
    return [world.engage(bowler, pin, ball, "throw") for pin in pins]


def label(rules: Rules, throw: Engagement) -> str:
    return kit.percent(odds(rules, throw).chances["damage"])


class Tenpin(kit.Game[Rules]):
    id = "tenpin"
    title = "Tenpin"
    credit = "An example of a game from outside Shamble"
    palette = "toybox"
    rules = Rules
    odds_query = Query

    def deeds(self, world: World, figure: Figure) -> Iterator[kit.Offer]:
        rules = world.rules
        for name, ball in rules.balls.items():
            marks = [
                kit.Candidate(t.target.id, label(rules, t)) for t in throws(world, figure, name)
            ]
            action, hint = Action(figure.id, "bowl", name), f"Topples on {ball.topples_on}+"
            if marks:
                yield kit.Offer(action, f"Bowl {name}", "ball", hint, (kit.FiguresSlot(marks),))

    def work_out(self, world: World, figure: Figure, action: Action) -> kit.Plan:
        rules = world.rules
        if action.verb != "bowl" or action.choice not in rules.balls or len(action.figures) != 1:
            raise kit.IllegalMoveError("Choose a ball, and one zombie to bowl it at.")
        first = world.target(figure, action.figures[0])
        throw = world.engage(figure, first, action.choice, "throw")

        def resolve(referee: Referee) -> None:
            outcome, fallen = world.resolve(throw, partial(bowl, rules), referee), []
            if outcome is Outcome.KILL:
                fallen = topple(rules, throw, partial(huddle, world), referee)
            for pin in fallen[1:]:
                world.kill(pin, referee)
            figure.counts["Score"] = figure.counts.get("Score", 0) + len(fallen) ** 2
            none = "Gutter ball." if outcome is Outcome.MISS else "It wobbles, and stays up."
            call = (none, "One down.", "Two down!", f"Strike! {len(fallen)} go down.")
            tone: kit.Tone = "good" if fallen else "plain"
            kit.say(referee, f"{figure.name} bowls. {call[min(3, len(fallen))]}", tone)

        def preview() -> kit.Preview:
            least = topples_on(rules, throw)
            chain = f"Topples a neighbour on {least} or more, then one harder for each"
            faces = f"{need(rules, throw)} or more"
            lines = [f"Hits on {faces}", chain, *odds(rules, throw).working]
            return kit.Preview(f"Bowl the {action.choice} ball", lines, need=faces)

        fair = first.side == "zombie" and world.sees(figure, first)
        return kit.Plan(resolve, [] if fair else ["Bowl at a zombie in plain sight."], preview)

    def attack(self, world: World, zombie: Figure, prey: Figure, referee: Referee) -> None:
        lunge = world.engage(zombie, prey, "teeth", "strike")
        outcome = world.resolve(lunge, partial(bite, world.rules), referee)
        who = f"{'An' if zombie.kind[0] in 'aeiou' else 'A'} {zombie.kind}"
        if outcome < Outcome.WOUND:
            kit.say(referee, f"{who} lunges at {prey.name}, and slips on the wax.")
            return
        kit.say(referee, f"{who} bites {prey.name}.", "bad")
        if outcome is Outcome.KILL:
            kit.say(referee, f"{prey.name} has bowled a last frame.", "bad")

    def decide(self, world: World, figure: Figure) -> Action:
        """Stands still, and takes the throw that should fell the most, looking one topple ahead."""
        # In a crowd many throws are alike, so the worth of each sort is worked out once.
        known: dict[object, Fraction] = {}
        crowds = {pin: len(huddle(world, pin)) for pin in world.zombies()}

        def worth(throw: Engagement) -> tuple[Fraction, str, int]:
            pin, changes = throw.target, (throw.modifiers, throw.damage, throw.spare_lives)
            sort = throw.weapon, throw.range, pin.kind, crowds[pin], changes
            if sort not in known:
                chances = odds(world.rules, throw).chances
                toppled = chances["kill"] * crowds[pin] * (7 - topples_on(world.rules, throw))
                known[sort] = 6 * chances["damage"] + toppled
            return known[sort], throw.weapon, pin.id

        possible = (each for ball in world.rules.balls for each in throws(world, figure, ball))
        if (best := max(possible, key=worth, default=None)) is None:
            return Action(figure.id, "wait")
        return Action(figure.id, "bowl", best.weapon, (best.target.id,))

    def odds(self, rules: Rules, query: Query) -> kit.AttackOdds:
        throw = query.engage(rules, "throw")
        first = odds(rules, throw)
        file = [throw.target, *(Figure(number, "") for number in range(2, query.pins + 1))]

        def next_in_file(pin: Figure) -> list[Figure]:
            return [] if throw.spare_lives else file[file.index(pin) + 1 :][:1]

        felled = kit.odds_of(lambda dice: len(topple(rules, throw, next_in_file, dice)))
        kill, numbers = first.chances["kill"], (need(rules, throw), topples_on(rules, throw))
        return kit.AttackOdds(
            f"The {throw.weapon} ball, at {query.pins} in single file",
            ["Hits on {}+, and topples on {}+".format(*numbers), *first.working],
            {"kill": kill, "strike": kill * felled.get(query.pins, Fraction(0))},
        )


GAME = Tenpin(manners=("throw", "strike"), bands=bands)
