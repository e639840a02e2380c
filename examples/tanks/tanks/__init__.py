"""Tanks: two troops take turns, a tank at a time, to move and fire across an open table."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Annotated, Literal

from msgspec import field

from shamble import kit
from shamble.kit import Action, Engagement, Figure, Outcome, Referee, option

Look = Literal["armoured car", "medium tank", "heavy tank"]


class Shell(kit.Weapon, frozen=True):
    punch: Annotated[int, option("Punch", "author", -3, 3)]
    cover: Annotated[int, option("To hit a target in cover", "author", -5, 0)]


class Vehicle(kit.Kind, frozen=True, kw_only=True):
    armour: Annotated[int, option("Armour", "author", 1, 8)]
    gun: Annotated[int, option("Gun", "author", -3, 3)]
    look: Annotated[Look, option("Drawn as", "author")] = "medium tank"


class Rules(kit.BaseRules, frozen=True):
    speed: Annotated[int, option("Your tanks' move, in inches", "author", 1, 20, "Your tanks")] = 6
    reach: Annotated[int, option("Their range", "author", 1, 60, "Your tanks")] = 24
    armour: Annotated[int, option("Their armour", "author", 1, 8, "Your tanks")] = 5
    gun: Annotated[int, option("Their gun", "author", -3, 3, "Your tanks")] = 0
    hits_on: Annotated[int, option("A shot hits on", "author", 2, 6, "Firing")] = 3
    long_range: Annotated[int, option("Long range is over", "author", 1, 60, "Firing")] = 12
    stamina: Annotated[int, option("Wounds that knock a tank out", "author", 1, 6, "Firing")] = 2
    shells: Annotated[dict[str, Shell], option("Shells", "author")] = field(
        default_factory=lambda: {"solid shot": Shell(1, -2), "high explosive": Shell(-1, 0)}
    )
    kinds: Annotated[dict[str, Vehicle], option("The enemy", "author")] = field(
        default_factory=lambda: {
            "medium tank": Vehicle(speed=5, reach=18, armour=4, gun=0),
            "scout car": Vehicle(speed=9, reach=10, armour=2, gun=-1, look="armoured car"),
            "heavy tank": Vehicle(speed=3, reach=24, armour=5, gun=1, look="heavy tank"),
        }
    )


class Query(kit.AttackQuery, kw_only=True):
    weapon: Annotated[str, option("The shell.", "author")]
    range: Annotated[int, option("Inches to the target.", "author", 1, 60)] = 10
    moved: Annotated[bool, option("The firer has moved.", "author")] = False


World = kit.World[Rules]

BREWS_UP = 3
"""A shell that beats the armour by so much knocks a tank out at once."""
WORTH_A_HALT = Fraction(1, 4)
RESULTS = {
    Outcome.MISS: "and misses.",
    Outcome.HIT: "but the shell glances off.",
    Outcome.WOUND: "and holes it.",
    Outcome.KILL: "and knocks it out!",
}


def model(rules: Rules, tank: Figure) -> Vehicle | Rules:
    """Where its numbers are: in the row of its kind or, for the party's, among the rules."""
    return rules.kinds[tank.kind] if tank.is_foe else rules


def modifiers(rules: Rules, shot: Engagement) -> list[kit.Modifier]:
    return [
        ("long range", -(shot.range > rules.long_range)),
        ("on the move", -shot.moved),
        ("cover", rules.shells[shot.weapon].cover if shot.cover else 0),
    ]


def bands(rules: Rules, tank: Figure, action: Action) -> tuple[int, int]:
    reach = model(rules, tank).reach
    return min(rules.long_range, reach), reach


def to_hit(rules: Rules, shot: Engagement) -> int:
    """A 1 always misses, and a 6 always hits."""
    bonus = sum(steps for _, steps in (*modifiers(rules, shot), *shot.modifiers))
    return min(6, max(2, rules.hits_on - bonus))


def to_pierce(rules: Rules, shot: Engagement) -> int:
    punch = rules.shells[shot.weapon].punch + model(rules, shot.attacker).gun
    return model(rules, shot.target).armour - punch - sum(steps for _, steps in shot.damage)


def fire(rules: Rules, shot: Engagement, referee: Referee) -> Outcome:
    """The one rule for every shot. It changes nothing, so it serves both play and odds."""
    if not kit.passes(referee, shot.attacker, "to hit", to_hit(rules, shot)):
        return Outcome.MISS
    need = to_pierce(rules, shot)
    if (face := kit.roll(referee, shot.attacker, "to pierce", need)) < need:
        return Outcome.HIT
    last_wound = shot.target.wounds + 1 >= rules.stamina
    return Outcome.KILL if last_wound or face >= need + BREWS_UP else Outcome.WOUND


def odds(rules: Rules, shot: Engagement) -> kit.AttackOdds:
    return kit.attack_odds(shot, partial(fire, rules))


def explained(rules: Rules, shot: Engagement, title: str) -> kit.AttackOdds:
    named = ", ".join(f"{name} {steps:+}" for name, steps in modifiers(rules, shot) if steps)
    need, answer = to_pierce(rules, shot), odds(rules, shot)
    working = [
        f"Hits on {to_hit(rules, shot)} or more" + (f" ({named})" if named else ""),
        f"Pierces on {max(1, need)} or more" if need <= 6 else "Can't pierce this armour",
    ]
    return kit.AttackOdds(title, [*working, *answer.working], answer.chances)


def shots(world: World, tank: Figure) -> Iterator[Engagement]:
    """Each shell, at each enemy that is in sight and in range."""
    for target in world.enemies(tank):
        if world.distance(tank, target) <= model(world.rules, tank).reach:
            yield from (world.engage(tank, target, shell) for shell in world.rules.shells)


def worth(rules: Rules, shot: Engagement) -> Fraction:
    """An empty gun is worth less than one that can't pierce."""
    chances = odds(rules, shot).chances
    return (chances["kill"] + chances["damage"]) / 2 - bool(shot.bar)


def label(rules: Rules, shot: Engagement) -> str:
    return kit.percent(odds(rules, shot).chances["damage"])


def take(world: World, shot: Engagement, referee: Referee) -> None:
    outcome = world.resolve(shot, partial(fire, world.rules), referee)
    harm: kit.Tone = "bad" if shot.attacker.is_foe else "good"
    text = f"{shot.attacker.label} fires {shot.weapon} at {shot.target.label}, {RESULTS[outcome]}"
    kit.say(referee, text, harm if outcome >= Outcome.WOUND else "plain")


class Tanks(kit.Game[Rules]):
    id = "tanks"
    title = "Tanks"
    credit = "An example of a game from outside Shamble"
    palette = "toybox"
    rules = Rules
    odds_query = Query

    def deeds(self, world: World, figure: Figure) -> Iterator[kit.Offer]:
        rules, possible = world.rules, list(shots(world, figure))
        for name, shell in rules.shells.items() if possible else ():
            aims = [each for each in possible if each.weapon == name]
            marks = [kit.Candidate(each.target.id, label(rules, each)) for each in aims]
            action, hint = Action(figure.id, "fire", name), f"Punch {shell.punch:+}"
            yield kit.Offer(action, name.capitalize(), "aim", hint, (kit.FiguresSlot(marks),))

    def work_out(self, world: World, figure: Figure, action: Action) -> kit.Plan:
        rules = world.rules
        if action.verb != "fire" or action.choice not in rules.shells or len(action.figures) != 1:
            raise kit.IllegalMoveError("Choose a shell, and one target to fire it at.")
        target = world.target(figure, action.figures[0])
        shot = world.engage(figure, target, action.choice)
        objections = [] if target in world.enemies(figure) else ["Fire at an enemy in plain sight."]
        if shot.range > (reach := model(rules, figure).reach):
            objections.append(f"The gun reaches only {reach} inches.")

        def preview() -> kit.Preview:
            answer = explained(rules, shot, f"Fire {shot.weapon} at {target.label}")
            kill = f"{kit.percent(answer.chances['kill'])} to knock it out"
            need = f"{to_hit(rules, shot)} or more"
            return kit.Preview(answer.title, [*answer.working, kill], need=need)

        resolve = partial(take, world, shot)
        return kit.Plan(resolve, objections, preview, label=partial(label, rules, shot))

    def attack(self, world: World, foe: Figure, prey: Figure, referee: Referee) -> None:
        loads = (world.engage(foe, prey, shell) for shell in world.rules.shells)
        if not (best := max(loads, key=partial(worth, world.rules))).bar:
            take(world, best, referee)

    def decide(self, world: World, figure: Figure) -> Action:
        """Halts for a good shot. Otherwise it drives on, and takes what shot it then has."""
        value = partial(worth, world.rules)
        best = max(shots(world, figure), key=value, default=None)
        if (best is None or value(best) < WORTH_A_HALT) and (move := world.approach(figure)):
            return move
        if best is None:
            return Action(figure.id, "wait")
        return Action(figure.id, "fire", best.weapon, (best.target.id,))

    def odds(self, rules: Rules, query: Query) -> kit.AttackOdds:
        shot = query.engage(rules, moved=query.moved)
        title = f'{shot.weapon.capitalize()} at {query.range}": {shot.target.kind}'
        if query.range > rules.reach:
            return kit.AttackOdds(title, ["Out of range"], {"kill": Fraction(0)})
        return explained(rules, shot, title)


CALL_SIGNS = ("Badger", "Ferret", "Otter", "Stoat", "Marten", "Weasel")
GAME = Tanks(
    space="inches",
    doors=True,
    alternate=True,
    move_and_act=True,
    manners=("shot",),
    bands=bands,
    party=kit.Force("tank", "tanks", "medium tank", CALL_SIGNS, "damaged", "knocked out"),
    enemy=kit.Force("enemy tank", "enemy tanks", "medium tank", (), "damaged", "knocked out"),
)
