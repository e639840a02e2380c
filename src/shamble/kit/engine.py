"""The parts of the engine that a game with a turn of its own extends, and what they are told.

`Game` is the place to start. docs/developers/engine.md says what each part is for.
"""

from shamble.core.plans import do_nothing, refused
from shamble.core.referee import Event, one_of
from shamble.core.ruleset import Over
from shamble.encounters.arms import Armoury, Kit, Stats
from shamble.engine import encounters
from shamble.engine.annotations import CARRIED, DEAD, KEPT, LIVING, Editable
from shamble.engine.care import Care
from shamble.engine.cast import Cast
from shamble.engine.checks.deeds import checks_at_hand
from shamble.engine.checks.groups import group_check, group_form
from shamble.engine.checks.items import Items
from shamble.engine.checks.locks import way_through
from shamble.engine.checks.rolls import Check, Checks, Test
from shamble.engine.checks.things import at_hand
from shamble.engine.display import Display
from shamble.engine.doors import Doors
from shamble.engine.endings import RESCUED, rescues
from shamble.engine.events import Appeared, Did, Moved, tell_all, tell_if_seen
from shamble.engine.free_movement import (
    Clock,
    FreeMovement,
    Interrupting,
    Order,
    is_outdated,
    strangers_in_sight,
)
from shamble.engine.game import Game
from shamble.engine.gm.forms import Field, changes, commas, with_values
from shamble.engine.gm.levers import Levers
from shamble.engine.goals import detour, errands, gather_and_judge, judge, objective
from shamble.engine.hidden_state import HiddenState
from shamble.engine.menu import Menu, renaming
from shamble.engine.naming import name_of
from shamble.engine.narrator import Narrator
from shamble.engine.others import ENEMIES, Names, Other, Person, Photo, Side, Stranger
from shamble.engine.prizes import Prize
from shamble.engine.rounds import end_round, put_to_work, turn_order
from shamble.engine.state import Door, DoorPosition, Exit, GameState
from shamble.engine.tasks import Task, work_on
from shamble.engine.unseen import UNSEEN
from shamble.engine.verbs import Verb, number, objections
from shamble.engine.zombies import ZombieVerbs
