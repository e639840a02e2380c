"""The order of play: in a fight, one activation each, from the highest initiative down."""

from shamble.games.czft import conditions, opponents, roaming, senses
from shamble.games.czft.bot import Shot, respond
from shamble.games.czft.cast import set_hit_points
from shamble.games.czft.initiative import in_combat, note_sightings, roll_initiative
from shamble.games.czft.world import World
from shamble.kit import Action, Plan, Referee
from shamble.kit.engine import encounters, end_round, judge, work_on


def refit(world: World) -> None:
    """The house rule for hit points may have changed since the last step."""
    if world.state.ruled_hit_points != (setting := world.rules.hit_points):
        world.state.ruled_hit_points = setting
        set_hit_points(world, setting)
    # So may a kind's `headshots`, and that kills nobody either.
    for figure in () if world.book.plain else world.figures.values():
        if figure.undead and not world.only_head_kills(figure):
            figure.body["torso"].left = max(1, figure.body["torso"].left)


def may_act(world: World) -> tuple[int, ...]:
    if free := world.roaming():
        return roaming.may_act(world, free)
    agenda = world.state.agenda
    if agenda and (up := world.figures[agenda[0]]).side == "party" and not up.task:
        return (up.id,) if not world.has_fog or world.is_up(up) else ()
    return ()


def begin_action(world: World, action: Action, plan: Plan) -> None:
    if not plan.free:
        world.figures[action.figure].fresh = False
        note_sightings(world)


def after_action(world: World, action: Action, referee: Referee) -> None:
    """The party needn't wait out the round in which a fight ends."""
    state = world.state
    if not (action.figure in state.agenda or state.over or state.free or in_combat(world)):
        roaming.begin(world, referee)


def advance(world: World, referee: Referee) -> bool:
    state = world.state
    if free := world.roaming():
        roaming.advance(world, free, referee)
        return False
    if not state.agenda:
        end_round(world, referee)
        return False
    figure = state.figures[state.agenda[0]]
    if figure.task:
        figure.task = work_on(figure.task, figure.name, world.seen(figure), referee)
        world.next_up()
        return True
    if figure.side == "party":
        state.now.looked = True
        return False
    if state.now.looked:
        enemy = world.nearest_enemy(figure) if figure.alert else None
    else:
        state.now.looked, enemy = True, senses.look_out(world, figure, referee)
    if figure.side in ("zombie", "bystander") or not figure.alert:
        acted = opponents.activate(world, figure, enemy, referee)
        world.excuse(figure)
    elif isinstance(action := respond(world, figure, enemy), Shot):
        action.fire(world, referee)
        acted = True
    else:
        plan = world.game.plan_for(world, figure, action)
        assert not plan.objections, plan.objections
        plan.resolve(referee)
        acted = action.verb != "wait"
    judge(world)
    return acted


def open_round(world: World, referee: Referee) -> None:
    encounters.open_round(world, referee)
    note_sightings(world)
    if not in_combat(world):
        roaming.open_round(world, referee)
        return
    if world.state.free:
        roaming.end(world, referee)
    world.state.moved_early = []
    roll_initiative(world, world.rolling_initiative(), referee)
    world.begin_round()


def upkeep(world: World, referee: Referee) -> None:
    if world.state.free:
        senses.keep_watch(world, world.state.round, referee)
    for figure in world.figures.values():
        if figure.conditions:
            conditions.recover(figure, world.state.round, referee)
