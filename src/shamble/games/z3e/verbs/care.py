"""Looking after one another: healing, checking for bites, doses, and a helping hand."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from shamble.games.z3e.characters import MEDICINE, skill_check
from shamble.games.z3e.events import Diagnosed
from shamble.games.z3e.infection import cure
from shamble.games.z3e.rolls import Check, roll_open
from shamble.games.z3e.rules import CERTAIN, Rules
from shamble.games.z3e.scenario import CURE, DRUG, SUPPLIES
from shamble.games.z3e.state import Figure
from shamble.games.z3e.verbs.common import Menu, out_of_reach
from shamble.games.z3e.world import ALLIES, World
from shamble.kit import Action, IllegalMoveError, Offer, Plan, Preview, Referee
from shamble.kit.engine import Did, objections
from shamble.kit.showing import counted

_MEDICINES = {CURE: "Ends an infection", DRUG: "Slows an infection"}


def heal(world: World, figure: Figure, action: Action) -> Plan:
    patient = world.only_target(figure, action)
    usual = healing_checks(world.rules, figure, patient)
    checks = [each and each.eased(action.modifier) for each in usual]

    def resolve(referee: Referee) -> None:
        nurse(figure, patient, checks, referee)

    def preview() -> Preview:
        lines = [
            f"Injury {number}: {each.working() if each else 'Heals without a roll'}"
            for number, each in enumerate(checks, 1)
        ]
        return Preview(f"Treat {patient.name}", [*lines, f"{figure.name} will see any infection."])

    reasons = objections(
        (not figure.skilled(MEDICINE), "It takes medicine, which a skill point buys."),
        (patient is figure, "Nobody can heal themselves."),
        _no_ally(figure, patient),
        out_of_reach(world, figure, patient),
        (not patient.injuries, f"{patient.name} isn't injured."),
        (not checks, f"Nothing more can be done for {patient.name} today."),
    )
    return Plan(resolve, reasons, preview, waivable=bool(checks))


def healing_checks(rules: Rules, healer: Figure, patient: Figure) -> list[Check | None]:
    """Today's checks for the injuries that have not had one. None heals without a roll."""
    supplied = SUPPLIES in healer.gear.items or SUPPLIES in patient.gear.items
    ladder = rules.heal_with_supplies if supplied else rules.heal_without_supplies
    targets = ladder[patient.checks_today :][: max(0, patient.injuries - patient.failed_today)]
    return [
        None if target == CERTAIN else skill_check(rules, healer, "healing", target)
        for target in targets
    ]


def nurse(
    healer: Figure, patient: Figure, checks: Sequence[Check | None], referee: Referee
) -> None:
    """Make a patient's checks, and learn of any infection."""
    healed = treat(checks, healer, referee)
    patient.injuries -= healed
    patient.checks_today += len(checks)
    patient.failed_today += len(checks) - healed
    injuries = counted(healed + patient.injuries, "injury")
    words = "{who} treats {other}, and heals {thing}."
    referee.tell(Did(healer, words, patient, f"{healed} of {injuries}"))
    _diagnose(healer, patient, referee)


def treat(checks: Sequence[Check | None], healer: Figure, referee: Referee) -> int:
    """How many injuries heal. A failed check doesn't stop the later ones."""
    return sum(each is None or roll_open(referee, each, healer) for each in checks)


def examine(world: World, figure: Figure, action: Action) -> Plan:
    def resolve(referee: Referee) -> None:
        referee.tell(Did(figure, "{who} checks for bites."))
        _diagnose(figure, figure, referee)

    return Plan(resolve, [])


def _diagnose(examiner: Figure, patient: Figure, referee: Referee) -> None:
    infected = patient.dies_at is not None
    if infected and patient.id not in examiner.knows_infected:
        examiner.knows_infected.append(patient.id)
    referee.tell(Diagnosed(examiner, patient, infected))


def dose(world: World, figure: Figure, action: Action) -> Plan:
    """A dose is used up whether or not it was needed, and so tells nobody anything."""
    patient, medicine = world.only_target(figure, action), action.choice
    if medicine not in (CURE, DRUG) or medicine not in figure.gear.items:
        raise IllegalMoveError(f"{figure.name} has no such medicine.")

    def resolve(referee: Referee) -> None:
        figure.gear.items.remove(medicine)
        if medicine == CURE:
            cure(world, patient)
        else:
            patient.bites = [hour + world.rules.drug_hours for hour in patient.bites]
            if patient.dies_at is not None:
                patient.dies_at += world.rules.drug_hours
        deed = "{who} takes" if patient is figure else "{who} gives {other}"
        referee.tell(Did(figure, deed + " the {thing}.", patient, medicine))

    last = medicine == world.scenario.goal.prize and figure.gear.items.count(medicine) == 1
    reasons = objections(
        _no_ally(figure, patient),
        out_of_reach(world, figure, patient),
        (last, "That one must be brought out."),
    )
    title = f"{patient.name or 'It'} takes the {medicine}"
    preview = partial(Preview, title, [f"{_MEDICINES[medicine]}. The dose is used up either way"])
    return Plan(resolve, reasons, preview, waivable=True)


def help_up(world: World, figure: Figure, action: Action) -> Plan:
    other = world.only_target(figure, action)

    def resolve(referee: Referee) -> None:
        other.down = ""
        referee.tell(Did(figure, "{who} helps {other} up.", other))

    reasons = objections(
        (not world.rules.help_up, "By this table's rules it does no good."),
        _no_ally(figure, other),
        (other.down != "staggered", f"{other.name} isn't staggered."),
        out_of_reach(world, figure, other),
    )
    return Plan(resolve, reasons, waivable=bool(other.down))


def put_out(world: World, figure: Figure, action: Action) -> Plan:
    other = world.only_target(figure, action)

    def resolve(referee: Referee) -> None:
        other.burning = False
        whose = "." if other is figure else " on {other}."
        referee.tell(Did(figure, "{who} beats out the flames" + whose, other))

    reasons = objections(
        (not other.burning, "There is no fire."), out_of_reach(world, figure, other)
    )
    return Plan(resolve, reasons, waivable=other.burning)


def _no_ally(figure: Figure, other: Figure) -> tuple[bool, str]:
    return other.side not in ALLIES[figure.side], "Choose someone on your side."


def offers(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    yield from _healing(menu, neighbours)
    figure = menu.figure
    near = [figure, *neighbours]
    burning, down = [each for each in near if each.burning], [each for each in near if each.down]
    yield from menu.offer_on(burning, menu.action("put out"), "Put out", "extinguish", "The fire")
    yield from menu.offer_on(down, menu.action("help up"), "Help up", "help", "Saves their turn")
    for medicine, hint in _MEDICINES.items():
        if medicine in figure.gear.items:
            dose = menu.action("dose", medicine)
            for offer in menu.offer_on(near, dose, f"Use {medicine}", "pill", hint):
                yield replace(offer, minor=True)
    if figure.side == "party":
        examine = menu.offer("examine", "Check for bites", "examine", "In private")
        yield replace(examine, minor=not figure.injuries)


def _healing(menu: Menu, neighbours: list[Figure]) -> Iterator[Offer]:
    """With a patient at hand who can't be treated, the offer says why."""
    heal = menu.action("heal")
    patients = [each for each in neighbours if each.injuries and not menu.is_foe(each)]
    if healing := list(menu.offer_on(patients, heal, "Heal", "heal", "Once a day")):
        yield from healing
    elif patients:
        action = replace(heal, figures=(patients[0].id,))
        yield Offer(action, "Heal", "heal", objection=menu.objection(action), minor=True)
