"""How many bullets to reload in the western, at each speed of hand. It prints JSON.

python examples/studies/reloading.py
"""

import json
from pathlib import Path

import msgspec
from msgspec.structs import replace

from shamble import lab
from shamble.kit import Action

CORRAL = Path(__file__).with_name("corral.toml")
# By seconds a die. A slower hand faces fewer, or it would lose whatever it loaded.
ZOMBIES = {0.5: 8, 1.0: 6, 1.5: 4, 2.0: 3}
BULLETS = range(1, 7)
GAMES = 300


class Loader:
    """The careful bot, but every reload is for so many bullets, or for as many as will fit."""

    bullets = 1

    def decide(self, position: lab.Position) -> Action:
        advice = position.advice
        if advice.verb != "reload":
            return advice
        loads = (replace(advice, number=number) for number in range(self.bullets, 0, -1))
        return next(load for load in loads if not position.objections(load))


def main() -> None:
    bots = {str(n): type(f"Loader{n}", (Loader,), {"bullets": n}) for n in BULLETS}
    found = {}
    for seconds, foes in ZOMBIES.items():
        corral = lab.scenario(CORRAL, {"seconds_per_die": seconds, "foes": foes})
        found[f"{seconds:g} s a die, {foes} zombies"] = {
            name: lab.sim(corral, games=GAMES, seed=1, bot=bot).win_rate
            for name, bot in (bots | {"Its own choice": None}).items()
        }
    print(json.dumps(msgspec.to_builtins(found), indent=2))


if __name__ == "__main__":
    main()
