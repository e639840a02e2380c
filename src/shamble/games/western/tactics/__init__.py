"""The careful bot. It weighs every way to spend the rest of a turn, and starts on the best.

It reads only what the party can see. It keeps no memory and rolls no dice, so the same position
always gets the same action.
"""

from shamble.core.actions import Action
from shamble.games.western.tactics.choices import Choices, Idea
from shamble.games.western.tactics.outlook import Outlook
from shamble.games.western.world import World

# What a step costs, so that it stays put when there is nothing to gain.
_EFFORT = 0.01


def careful(world: World, figure_id: int) -> Action:
    figure = world.state.figures[figure_id]
    if figure.prone and not figure.moved:
        return Action(figure_id, "stand")
    if figure.acted and not figure.free_shot and not world.allowance(figure):
        return Action(figure_id, "wait")
    outlook = Outlook(world, figure)
    choices, here, walk = Choices(outlook), figure.cell, world.speeds(figure)[0]
    lengths = {cell: world.grid.length(here, way) for cell, way in world.paths(figure).items()}
    worth = outlook.worths({cell: _EFFORT * length for cell, length in lengths.items()} | {here: 0})

    ideas = [Idea(worth[here], Action(figure_id, "wait"))]
    retreat = max((cell for cell in worth if lengths.get(cell, 0) <= walk), key=worth.__getitem__)
    if act_first := choices.best(here, retreat):
        ideas.append(act_first._replace(value=act_first.value + worth[retreat]))
    if lengths:
        to_beat = max(idea.value for idea in ideas)
        totals = _move_values(choices, lengths, worth, walk, to_beat)
        cell = max(totals, key=totals.__getitem__)
        ideas.append(Idea(totals[cell], Action(figure_id, "move", place=cell)))

    best = max(ideas, key=lambda idea: idea.value)
    if best.gun is not None and best.gun is not figure.guns[0]:
        return Action(figure_id, "swap")
    return best.action


def _move_values(
    choices: Choices, lengths: dict[int, int], worth: dict[int, float], walk: int, to_beat: float
) -> dict[int, float]:
    """The worth of each move, plus the action after it wherever that could make it the best."""
    totals, ceiling = {cell: worth[cell] for cell in lengths}, choices.ceiling(walk)
    for cell in sorted(lengths, key=worth.__getitem__, reverse=True):
        if worth[cell] + ceiling < to_beat:
            break
        if lengths[cell] <= walk and (then := choices.best(cell, cell)):
            totals[cell] += then.value
        to_beat = max(to_beat, totals[cell])
    return totals
