"""Days between games. An injury is a location that is short of hit points."""

from shamble.games.czft import first_aid, rolls
from shamble.games.czft.state import LOCATIONS, Arm, Figure, Part
from shamble.games.czft.world import World
from shamble.kit import Referee
from shamble.kit.engine import Care, one_of


class CzftCare(Care[World, Figure]):
    tallies = ("wounds", "reloads")
    ammunition = "ammunition"

    def injuries(self, figure: Figure) -> int:
        return len(_hurt(figure))

    def wound(self, figure: Figure, referee: Referee) -> None:
        """One location, unhurt if any is, loses half of what it has left."""
        parts = [figure.body[name] for name in LOCATIONS]
        parts = [part for part in parts if part.left == part.full] or parts
        part = one_of(parts, referee, "location", figure.id)
        part.left, part.wounds = min(part.left, max(1, part.left // 2)), part.wounds + 1

    def mend(self, figure: Figure) -> None:
        if hurt := _hurt(figure):
            worst = min(hurt, key=lambda part: part.left / part.full)
            worst.left, worst.wounds = worst.full, 0

    def treat(self, referee: Referee) -> None:
        """The best at healing tries each untreated location once."""
        party = self.world.party()
        skills = [
            (each, rolls.skill_term(each, s)) for each in party for s in first_aid.HEALING_SKILLS
        ]
        medic, term = max(skills, key=lambda pair: pair[1][1])
        for patient in party:
            for location in first_aid.treatable(patient):
                first_aid.treat(self.world.rules, medic, patient, location, [term], referee)

    def reloads(self, figure: Figure) -> int | None:
        gun = self._main_gun(figure)
        return gun.spare // self.world.weapons[gun.name].magazine if gun else None

    def spend(self, figure: Figure, reloads: int) -> None:
        if gun := self._main_gun(figure):
            rounds = reloads * self.world.weapons[gun.name].magazine
            gun.loaded = max(0, gun.loaded - max(0, rounds - gun.spare))
            gun.spare = max(0, gun.spare - rounds)

    def _main_gun(self, figure: Figure) -> Arm | None:
        """The first that it was issued, whichever is in hand."""
        guns = {arm.name: arm for arm in figure.arms if arm.calibre}
        return next((guns[name] for name in figure.profile.weapons if name in guns), None)

    def restock(self, figure: Figure) -> None:
        """Each weapon is brought up to what its role is issued."""
        issued = {arm.name: arm for arm in self.world.armoury.issue(figure.profile)}
        for arm in figure.arms:
            if full := issued.get(arm.name):
                arm.spare = max(arm.spare, full.loaded + full.spare - arm.loaded)

    def load(self, figure: Figure) -> None:
        for arm in figure.arms:
            arm.top_up(self.world.weapons[arm.name])


def _hurt(figure: Figure) -> list[Part]:
    return [part for part in figure.body.values() if part.left < part.full]
