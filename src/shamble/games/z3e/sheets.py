"""Character sheets, and what can be told of a stranger by looking."""

from functools import lru_cache

from shamble.games.z3e.characters import PICKS, TO_HIT, create, fresh_name, pick_name, score
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, SURVIVOR, WEAPON_KINDS, Kind, Rules
from shamble.games.z3e.scenario import Recruit
from shamble.games.z3e.state import Figure, Gear
from shamble.kit import Referee
from shamble.kit.engine import Task, one_of
from shamble.kit.showing import Gauge, Sheet, counted


def character_sheet(rules: Rules, figure: Figure) -> Sheet:
    kind, gear = rules.kinds[figure.kind], figure.gear
    skills = [pick_name(pick) for pick in figure.specialisations]
    skills += [f"a free {each} skill" for each in figure.owed]
    attributes = [f"{each.upper()} {score(rules, figure, each)}" for each in ATTRIBUTES]
    facts = [
        ("Attributes", ", ".join(attributes)),
        ("To-hit", str(kind.to_hit + (TO_HIT in figure.picks))),
        ("Skills", ", ".join(skills) or "None yet"),
        ("Points", str(figure.points)),
        ("Carrying", ", ".join(inventory(gear)) or "Nothing"),
    ]
    if figure.injuries:
        penalty = rules.penalty(figure.injuries)
        facts.append(("Injuries", f"{figure.injuries}: -{penalty} to every roll and to movement"))
    gauges = []
    if gear.weapons and (rounds := rules.weapons[gear.weapons[0].name].rounds):
        gauges.append(Gauge("Ammo", gear.weapons[0].loaded, rounds))
    if kind.points:
        gauges.append(Gauge("Points", figure.points, max(kind.points, figure.points)))
    return Sheet(figure.name, condition(figure), facts, figure.background, gauges)


def stranger_sheet(rules: Rules, figure: Figure) -> Sheet:
    facts = _traits(rules.kinds[figure.kind])
    return Sheet(figure.name or figure.kind.capitalize(), condition(figure), facts)


@lru_cache(256)
def _traits(kind: Kind) -> list[tuple[str, str]]:
    facts = [("Moves", f"{kind.move}, or {kind.run} at full speed")]
    if not kind.living:
        facts.append(("To-hit", str(kind.to_hit)))
    if kind.damage:
        facts.append(("Damage", f"{kind.damage:+}"))
    if kind.ignores_stagger:
        facts.append(("Tough", "Can't be staggered"))
    return facts


def condition(figure: Figure) -> str:
    in_hand = ""
    if figure.side != "zombie":
        in_hand = figure.gear.weapons[0].name if figure.gear.weapons else BARE_HANDS
    return _condition(
        in_hand, figure.injuries, figure.down, figure.winded, figure.burning, figure.task
    )


@lru_cache(256)
def _condition(
    in_hand: str, injuries: int, down: str, winded: bool, burning: bool, task: Task | None
) -> str:
    notes = (
        in_hand,
        counted(injuries, "injury") if injuries else "",
        "loses a turn" if down else "",
        "must get ready" if winded else "",
        "burning" if burning else "",
        f"busy: {task}" if task else "",
    )
    return ", ".join(filter(None, notes)).capitalize() or "Unhurt"


def inventory(gear: Gear) -> list[str]:
    things = [each.name for each in gear.weapons] + gear.items
    lines = [multiple(name, things.count(name)) for name in dict.fromkeys(things)]
    if gear.spares:
        lines.append(counted(gear.spares, "spare reload"))
    return lines


def roll_up(rules: Rules, referee: Referee) -> Sheet:
    """A random character with a weapon and its specialisation, one more pick, and the rest kept."""
    weapon = one_of(rules.arms(), referee, "weapon")
    figure = Figure(id=0, side="party", kind=SURVIVOR, cell=0)
    spares = 2 if rules.weapons[weapon].rounds else 0
    character = Recruit(name=fresh_name(set(), referee), weapons=(weapon,), spares=spares)
    create(figure, character, rules, referee)
    others = [pick for pick in PICKS if pick not in WEAPON_KINDS and not figure.skilled(pick)]
    picks = [str(rules.weapons[weapon].kind), one_of(others, referee, "pick")]
    figure.picks = [pick for pick in picks if pick in PICKS][: figure.points]
    figure.points -= len(figure.picks)
    return character_sheet(rules, figure)


def multiple(name: str, count: int) -> str:
    return f"{name} \N{MULTIPLICATION SIGN}{count}" if count > 1 else name
