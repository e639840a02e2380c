"""What a figure is offered. The verbs' own plans decide what is allowed."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from shamble.core.actions import (
    Action,
    Candidate,
    Choice,
    ChoiceSlot,
    FiguresSlot,
    Offer,
    PlaceSlot,
    TextSlot,
)
from shamble.core.errors import IllegalMoveError
from shamble.core.names import counted
from shamble.games.z3e import verbs
from shamble.games.z3e.characters import MEDICINE, PICKS, TO_HIT, attribute_check, pick_name
from shamble.games.z3e.previews import headline_odds
from shamble.games.z3e.rules import ATTRIBUTES, BARE_HANDS, WEAPON_KINDS
from shamble.games.z3e.scenario import CURE, DRUG
from shamble.games.z3e.state import Carried, Figure
from shamble.games.z3e.verbs import doors, fight, kit, moves, sheet
from shamble.games.z3e.world import ALLIES, World


def offers(world: World, figure_id: int) -> Iterator[Offer]:
    if world.state.over:
        return
    figure = world.state.figures[figure_id]
    if figure_id in verbs.may_act(world):
        yield from _Offers(world, figure).actions()
    yield from _Offers(world, figure).sheet()


class _Offers:
    def __init__(self, world: World, figure: Figure) -> None:
        self.world = world
        self.figure = figure

    def actions(self) -> Iterator[Offer]:
        yield from self._fighting()
        yield self._move()
        yield from self._doors()
        yield from self._kit()
        yield from self._care()
        if self.figure.winded:
            yield self._plain("wait", "Get ready", "ready", "To attack next round")
        else:
            yield self._plain("wait", "Wait", "wait", "End the turn")

    def _fighting(self) -> Iterator[Offer]:
        world, figure = self.world, self.figure
        in_hand = world.in_hand(figure)
        neighbours = world.neighbours(figure)
        yield from self._on(neighbours, "finish", "Finish off", "finish", "A helpless zombie")
        yield (armed := self._attack(in_hand))
        if in_hand.name != BARE_HANDS and any(self._is_foe(each) for each in neighbours):
            yield replace(self._attack(Carried(BARE_HANDS)), minor=not armed.objection)

    def _attack(self, carried: Carried) -> Offer:
        world, figure, weapon = self.world, self.figure, self.world.rules.weapons[carried.name]
        action = Action(figure.id, "attack", carried.name)
        candidates = [
            Candidate(each.id, headline_odds(world, figure, carried.name, each), self._is_foe(each))
            for each in self._allowed_on(action, world.known_to(figure.side).values())
        ]
        nobody = "Nothing is in reach." if weapon.reach else "Nothing is in sight."
        reasons = fight.unready(figure, carried, weapon) or [nobody] * (not candidates)
        label = "Strike" if weapon.reach == 1 else "Throw" if weapon.used_up else "Shoot"
        hint = carried.name.capitalize() + f" \N{MULTIPLICATION SIGN}{weapon.attacks}" * (
            weapon.attacks > 1
        )
        slot = FiguresSlot(candidates, weapon.attacks)
        return Offer(action, label, weapon.icon, hint, (slot,), next(iter(reasons), ""))

    def _move(self) -> Offer:
        move, run = self.world.speeds(self.figure)
        paths = self.world.paths(self.figure)
        slot = PlaceSlot(
            near=[cell for cell, path in paths.items() if len(path) <= move],
            far=[cell for cell, path in paths.items() if len(path) > move],
        )
        objection = "" if paths else "Every way is blocked." if run else moves.immobile(self.figure)
        action = Action(self.figure.id, "move")
        return Offer(action, "Move", "move", f"{move}, or run {run}", (slot,), objection)

    def _doors(self) -> Iterator[Offer]:
        world, figure = self.world, self.figure
        for index in world.board.doors_at(figure.cell):
            state, door = world.state.doors[index].state, str(index)
            if doors.stuck(world, figure, index):
                if state == "locked":
                    yield self._plain("pick lock", "Pick lock", "key", "Lockpicking", door)
                strength = attribute_check(world.rules, figure, "str").target
                yield self._plain("force", "Force door", "force", f"STR: {strength} or less", door)
            elif state == "open":
                yield self._plain("shut", "Shut door", "door", "", door)
            elif state != "broken":
                yield self._plain(
                    "open", "Open door", "door", "Lifts the bar" * (state == "barred"), door
                )
                if state == "shut":
                    yield self._plain("bar", "Bar door", "bar", "Slows them down", door)

    def _kit(self) -> Iterator[Offer]:
        world, figure = self.world, self.figure
        for cache in kit.caches_at(world, figure):
            label = "Search" if cache.stash else "Pick up"
            rolls = [f"{each.target} or less" for each in kit.checks(world, figure, cache)]
            hint = ", ".join([cache.name[:1].upper() + cache.name[1:], *rolls])
            yield self._plain("search", label, "search", hint, str(cache.id))
        gun = world.in_hand(figure)
        if (weapon := world.rules.weapons[gun.name]).rounds:
            hint = counted(figure.gear.spares, "spare")
            if weapon.reload_rounds > 1:
                done = figure.progress * (figure.task == "reload")
                hint = f"Round {done + 1} of {weapon.reload_rounds}"
            yield replace(
                self._plain("reload", "Reload", "reload", hint), minor=gun.loaded == weapon.rounds
            )
        if put_away := dict.fromkeys(each.name for each in figure.gear.weapons[1:]):
            weapons = ChoiceSlot([Choice(name, name.capitalize()) for name in put_away])
            yield Offer(Action(figure.id, "draw"), "Get out", "swap", "Another weapon", (weapons,))
        if things := kit.belongings(figure.gear):
            slot = ChoiceSlot([Choice(thing, thing.capitalize()) for thing in things])
            for offer in self._on(world.neighbours(figure), "give", "Give", "give", "", things[0]):
                yield replace(offer, slots=(slot, *offer.slots), minor=True)

    def _care(self) -> Iterator[Offer]:
        world, figure = self.world, self.figure
        near = [figure, *world.neighbours(figure)]
        patients = [each for each in near[1:] if each.injuries and not self._is_foe(each)]
        if healing := list(self._on(patients, "heal", "Heal", "heal", "Once a day")):
            yield from healing
        elif patients:
            action = Action(figure.id, "heal", figures=(patients[0].id,))
            yield Offer(action, "Heal", "heal", objection=self._objection(action), minor=True)
        yield from self._on(near, "put out", "Put out", "extinguish", "The fire")
        yield from self._on(near, "help up", "Help up", "help", "Saves their turn")
        for medicine in (CURE, DRUG):
            if medicine in figure.gear.items:
                hint = "Ends an infection" if medicine == CURE else "Slows an infection"
                for offer in self._on(near, "dose", f"Use {medicine}", "pill", hint, medicine):
                    yield replace(offer, minor=True)
        offer = self._plain("examine", "Check for bites", "examine", "In private")
        yield replace(offer, minor=not figure.injuries)

    def sheet(self) -> Iterator[Offer]:
        figure = self.figure
        typed = TextSlot("Skill", sheet.LONGEST_NAME)
        if grant := sheet.next_grant(figure):
            slot = typed if grant == "unusual" else self._picks("claim", sheet.GRANTED[grant])
            yield self._free("claim", "Background skill", "point", "Free: choose it", slot)
        if figure.points:
            points = f"{counted(figure.points, 'point')} to spend"
            if (picks := self._picks("buy", PICKS)).choices:
                yield self._free("buy", "Buy a skill", "point", points, picks)
            yield replace(self._free("buy", "Invent a skill", "wrench", points, typed), minor=True)
            asking = ChoiceSlot([Choice(*each) for each in sheet.ASKING.items()])
            hint = sheet.ASKING[figure.asking]
            yield replace(
                self._free("asking", "Ask about re-rolls", "reload", hint, asking), minor=True
            )
        for verb, label, longest, value in (
            ("rename", "Name", sheet.LONGEST_NAME, figure.name),
            ("describe", "Background", sheet.LONGEST_BACKGROUND, figure.background),
        ):
            offer = self._free(verb, label, "pencil", value, TextSlot(label, longest, value))
            yield replace(offer, minor=True)

    def _picks(self, verb: str, picks: Iterable[str]) -> ChoiceSlot:
        """The picks that are allowed, led by those that would help here and now."""
        world, figure = self.world, self.figure
        carried = [world.rules.weapons[each.name].kind for each in figure.gear.weapons]
        needed = [each.stash.skill for each in kit.caches_at(world, figure) if each.stash]
        useful = [*filter(None, needed), *(pick for pick in picks if pick in (TO_HIT, *carried))]
        return ChoiceSlot(
            [
                Choice(pick, pick_name(pick)[:1].upper() + pick_name(pick)[1:], self._benefit(pick))
                for pick in dict.fromkeys([*useful, *picks])
                if not self._objection(Action(figure.id, verb, pick))
            ]
        )

    def _benefit(self, pick: str) -> str:
        rules = self.world.rules
        if pick in WEAPON_KINDS:
            names = ", ".join(name for name, each in rules.weapons.items() if each.kind == pick)
            return (
                f"To-hit +{rules.specialised_to_hit}, damage +{rules.specialised_damage}: {names}"
            )
        if pick in ATTRIBUTES:
            return "Forces doors" if pick == "str" else f"{pick.upper()} checks"
        return {TO_HIT: "With every weapon", MEDICINE: "Heal others"}.get(pick, "A trade")

    def _plain(self, verb: str, label: str, icon: str, hint: str, choice: str = "") -> Offer:
        action = Action(self.figure.id, verb, choice)
        return Offer(action, label, icon, hint, objection=self._objection(action))

    def _free(
        self, verb: str, label: str, icon: str, hint: str, slot: ChoiceSlot | TextSlot
    ) -> Offer:
        return Offer(Action(self.figure.id, verb), label, icon, hint, (slot,), free=True)

    def _on(
        self,
        figures: Iterable[Figure],
        verb: str,
        label: str,
        icon: str,
        hint: str,
        choice: str = "",
    ) -> Iterator[Offer]:
        """An offer to do something to one of these figures, if it can be done to any."""
        action = Action(self.figure.id, verb, choice)
        if allowed := self._allowed_on(action, figures):
            slot = FiguresSlot([Candidate(each.id, label) for each in allowed])
            yield Offer(action, label, icon, hint, (slot,))

    def _allowed_on(self, action: Action, figures: Iterable[Figure]) -> list[Figure]:
        return [
            each for each in figures if not self._objection(replace(action, figures=(each.id,)))
        ]

    def _objection(self, action: Action) -> str:
        try:
            return next(iter(verbs.plan(self.world, action).objections), "")
        except IllegalMoveError as refusal:
            return str(refusal)

    def _is_foe(self, other: Figure) -> bool:
        return other.side not in ALLIES[self.figure.side]
