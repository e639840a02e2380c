"""How many bullets to reload in the western, at each speed of hand. It prints JSON.

python examples/studies/reloading.py
"""

import json
from collections.abc import Mapping
from pathlib import Path

import msgspec
from msgspec.structs import replace

from shamble import lab
from shamble.kit import Action, FiguresSlot, NumberSlot

CORRAL = Path(__file__).with_name("corral.toml")
# By seconds a die. A slower hand faces fewer, or it would lose whatever it loaded.
ZOMBIES = {0.5: 8, 1.0: 6, 1.5: 4, 2.0: 3}
# A bot that never moves would lose to those, too.
FOR_THE_STANDER = {0.5: 4, 1.0: 4, 1.5: 4, 2.0: 3}
BULLETS = range(1, 7)
GAMES = 300


class Loader:
    """The careful bot, but every reload is for so many bullets, or for as many as will fit."""

    bullets = 1

    def choose(self, position: lab.Position) -> Action:
        return position.advice

    def decide(self, position: lab.Position) -> Action:
        advice = self.choose(position)
        if advice.verb != "reload":
            return advice
        loads = (replace(advice, number=number) for number in range(self.bullets, 0, -1))
        return next(load for load in loads if not position.objections(load))


class Stander(Loader):
    """A second opinion. It never moves, empties its gun at the likeliest target, and reloads."""

    def choose(self, position: lab.Position) -> Action:
        offers = {offer.action.verb: offer for offer in position.offers}
        if shoot := offers.get("shoot"):
            match shoot.slots:
                case [FiguresSlot(candidates=marks), NumberSlot(most=loaded)]:
                    mark = max(marks, key=lambda each: int(each.label.rstrip("%")))
                    return replace(shoot.action, figures=(mark.figure,), number=loaded)
        return offers.get("reload", offers["wait"]).action


def loading(kind: type[Loader]) -> dict[str, type[Loader]]:
    return {str(n): type(f"{kind.__name__}{n}", (kind,), {"bullets": n}) for n in BULLETS}


def win_rates(bots: Mapping[str, type[Loader] | None], zombies: dict[float, int]) -> object:
    found = {}
    for seconds, foes in zombies.items():
        corral = lab.scenario(CORRAL, {"seconds_per_die": seconds, "foes": foes})
        found[f"{seconds:g} s a die, {foes} zombies"] = {
            name: lab.sim(corral, games=GAMES, seed=1, bot=bot).win_rate
            for name, bot in bots.items()
        }
    return msgspec.to_builtins(found)


def main() -> None:
    found = {
        "careful": win_rates(loading(Loader) | {"Its own choice": None}, ZOMBIES),
        "standing": win_rates(loading(Stander), FOR_THE_STANDER),
    }
    print(json.dumps(found, indent=2))


if __name__ == "__main__":
    main()
