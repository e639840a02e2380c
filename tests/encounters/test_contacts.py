"""Contacts in each of the four games, on a strip with a blind room at its far end."""

from copy import deepcopy

import msgspec
import pytest
from msgspec.structs import replace

from shamble.board.layout import Layout
from shamble.core import catalogue
from shamble.core.actions import Action
from shamble.core.conform import conform
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.events import Ruled
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Over, Waiting, play
from shamble.encounters.arms import nearest
from shamble.encounters.collection import Entry
from shamble.encounters.deck_settings import with_collection
from shamble.encounters.drawing import TURNING
from shamble.engine.siting import check_spot
from shamble.lab import settings
from tests.removing import remove

GAMES = ("z3e", "western", "skirmish", "czft")
each_game = pytest.mark.parametrize("game", GAMES)

PHOTO = "0123456789abcdef01234567.jpg"
IN_THE_OPEN, IN_THE_ROOM = [9.5, 4.5], [20.5, 1.5]
# The places in a fresh deck for day 15.
FEW, MANY, CIVILIANS, FIGURE = 1, 7, 13, 24
NO_AREA = {"area": None, "sweep": False}


def strip(game, *contacts, goal=None, **deck):
    reach = {"kind": "reach", "text": "Sweep", "area": [0, 0, 4, 10], "sweep": True}
    return catalogue.scenario_from(
        {
            "game": game,
            "title": "Strip",
            "players": 2,
            "party": [{"name": "Ada"} | ({"weapons": ["rifle"]} if game == "z3e" else {})],
            "start": [1, 3, 2, 3],
            "goal": reach | (goal or {}),
            "contacts": list(contacts),
            "deck": deck,
            "map": {
                "size": [24, 10],
                "buildings": [{"area": [18, 0, 6, 6]}],
                "doors": [{"at": [21.5, 6], "width": 1.6, "state": "open"}],
            },
        }
    )


class Stacked(SeededReferee):
    """Turns these cards and rolls these faces for them, and keeps what is said."""

    def __init__(self, *script):
        super().__init__(1)
        self.script, self.reports = list(script), []

    def roll(self, sides, purpose, figure):
        scripted = self.script and purpose in (TURNING, "zombies", "civilians")
        return self.script.pop(0) if scripted else super().roll(sides, purpose, figure)

    def tell(self, event):
        if isinstance(event, Ruled):
            self.reports.append(event.party)


class Game:
    def __init__(self, scenario, *script):
        self.ruleset, self.referee = catalogue.game(scenario.game), Stacked(*script)
        self.world = self.ruleset.setup(scenario, self.referee)

    @property
    def view(self):
        return self.ruleset.view(self.world)

    @property
    def log(self):
        return [report.text for report in self.referee.reports]

    def side(self, side):
        return [each.counter for each in self.view.figures if each.counter.side == side]

    def contacts(self):
        return [marker.at for marker in self.view.markers if marker.kind == "contact"]

    def rule(self, verb, figure=NOBODY, **slots):
        plan = self.ruleset.info.master.plan(self.world, Action(figure, verb, **slots))
        plan.resolve(self.referee)

    def tools(self):
        return [each.action.verb for each in self.ruleset.info.master.tools(self.world)]

    def play_on(self, rounds=40):
        ruleset, world = self.ruleset, self.world
        bot = next(iter(ruleset.info.bots.values()))
        while not isinstance(turn := ruleset.turn(world), Over) and world.state.round <= rounds:
            if isinstance(turn, Waiting):
                play(ruleset, world, bot(world, turn.figures[0]), self.referee)
            else:
                ruleset.advance(world, self.referee)
        return turn


@each_game
def test_a_contact_in_sight_is_resolved_with_its_discards_in_the_log(game):
    table = Game(strip(game, IN_THE_OPEN, IN_THE_ROOM, area="rural", time="day"), FEW, 2, MANY, 5)
    assert table.log == [
        "Contact!",
        "Zombies: 1d3 rolls 2, -2 makes 0. Discarded.",
        "3 zombies. 1d6 rolls 5, -2 makes 3.",
    ]
    assert [(each.die.sides, each.die.face) for each in table.referee.reports[1:]] == [
        (3, 2),
        (6, 5),
    ]
    assert (len(table.side("zombie")), len(table.contacts())) == (3, 1)
    assert str(table.world.state.contacts.pile.deck.modifiers) == "Z-2, C+2"
    assert table.view.clock.endswith("Day 15")


@each_game
def test_the_deck_asks_for_no_more_zombies_than_are_in_the_box(game):
    box = [{"name": "Dead", "kind": "zombies", "count": 2, "photo": PHOTO}]
    table = Game(strip(game, IN_THE_OPEN, collection=box), MANY, 6)
    assert [each.photo for each in table.side("zombie")] == [PHOTO] * 2


@pytest.mark.parametrize(
    ("game", "icon"),
    [
        ("z3e", "sniper-rifle"),
        ("western", "lever-rifle"),
        ("skirmish", "sniper-rifle"),
        ("czft", "sniper-rifle"),
    ],
)
@pytest.mark.parametrize(("says", "side"), [("hostile", "hostile"), (None, "friend")])
def test_the_owners_figures_come_with_their_name_weapon_and_photo(game, icon, says, side):
    card = {"name": "Vic", "count": 2, "weapons": ["Scoped .308"], "photo": PHOTO, "side": says}
    table = Game(strip(game, IN_THE_OPEN, collection=[card]), FIGURE)
    met = [(each.name, each.weapon, each.photo) for each in table.side(side)]
    assert met == [("Vic #1", icon, PHOTO), ("Vic #2", icon, PHOTO)]


def test_a_column_named_for_a_game_gives_the_weapons_in_it():
    card = {"name": "Vic", "weapons": ["Pistol"], "stats": {"Z3E": "chainsaw"}}
    [vic] = Game(strip("z3e", IN_THE_OPEN, collection=[card]), FIGURE).side("friend")
    assert vic.weapon == "chainsaw"


@each_game
def test_the_log_names_what_a_column_lists_that_the_game_lacks(game):
    card = {"name": "Vic", "count": 2, "stats": {game: "sniper, DXE 16,"}}
    table = Game(strip(game, IN_THE_OPEN, collection=[card]), FIGURE)
    notes = [line for line in table.log if "doesn't have" in line]
    assert notes == ["The card lists 'dxe 16', which this game doesn't have."]


def drawn_with(game, column):
    card = {"name": "Vic", "weapons": ["Pistol"], "stats": {game: column}}
    table = Game(strip(game, IN_THE_OPEN, collection=[card]), FIGURE)
    [vic] = table.side("friend")
    return vic.weapon, table.world.state.figures[vic.id]


def test_a_column_gives_attributes_and_picks_in_zombiepocalypse():
    weapon, vic = drawn_with("z3e", "STR 5; To-hit, rifles, moustache")
    assert (weapon, vic.picks, vic.points) == ("pistol", ["to hit", "rifles"], 1)
    assert vic.rolled == {"str": 5 - 3}


def test_a_column_gives_attributes_skills_and_kit_in_combat_zone():
    _, vic = drawn_with("czft", "Assault rifle 2, Rifle 65%, CON: 17, STR 99, Plate carrier, scope")
    assert (vic.arms[0].name, vic.profile.skills["rifle"]) == ("assault rifle 2", 65)
    assert (vic.scores[:2], vic.profile.gear) == ((40, 17), ("scope",))
    assert (vic.body["torso"].left, vic.body["torso"].armour) == (17 + 20, 10)


@pytest.mark.parametrize(
    ("typed", "found"),
    [("AK-47", "auto"), ("Fire axes", "axe"), ("Machine pistol", "auto"), ("Taxes", None)],
)
def test_the_nearest_weapon_goes_by_whole_words(typed, found):
    assert nearest(typed, {"pistol": "pistol", "auto": "automatic-rifle", "axe": "axe"}) == found


@each_game
def test_the_bot_looks_in_the_room_and_brings_its_civilians_out(game):
    table = Game(strip(game, IN_THE_ROOM), CIVILIANS, 3)
    assert table.log == []
    assert table.play_on().result == "won"
    assert table.log[:2] == ["Contact!", "3 civilians. 1d3 rolls 3."]
    state = table.world.state
    following = [each for each in state.figures.values() if each.following]
    assert len(state.contacts.rescued) + len(following) == 3


@each_game
def test_the_game_is_lost_with_one_civilian_too_many(game):
    table = Game(strip(game, IN_THE_OPEN, goal={"losses": 1}), CIVILIANS, 3)
    first, second, _ = table.side("bystander")
    remove(table.world, first.id)
    assert not isinstance(table.ruleset.turn(table.world), Over)
    assert "2 to fetch" in table.view.progress
    remove(table.world, second.id)
    assert table.ruleset.turn(table.world) == Over("lost", "The party has lost 2 civilians.")


@each_game
def test_the_opposition_is_not_defeated_while_a_contact_is_unseen(game):
    defeat = {"kind": "defeat", "area": None, "sweep": False}
    table = Game(strip(game, IN_THE_ROOM, goal=defeat), CIVILIANS, 1)
    assert not isinstance(table.ruleset.turn(table.world), Over)
    assert (table.play_on().result, table.contacts()) == ("won", [])


@each_game
@pytest.mark.parametrize(("script", "moves"), [((FEW, 3), True), ((CIVILIANS, 1), False)])
def test_contacts_drift_only_after_gunfire(game, script, moves):
    hold = {"kind": "last", "rounds": 9, "area": None, "sweep": False}
    table = Game(strip(game, [6.5, 4.5], IN_THE_ROOM, goal=hold, drift=1), *script)
    before = table.contacts()
    table.play_on(rounds=3)
    assert (table.contacts() != before) is moves


@each_game
def test_a_contact_is_resolved_by_one_who_only_passes_in_sight_of_it(game):
    """A corridor, and a slit of an alley off it with the marker at its far end."""
    walls = [[[0, 8], [3, 8], [3, 0]], [[4, 0], [4, 8], [12, 8]]]
    start, end = (2.5, 8.5) if game == "western" else (1.5, 8.9), (5.5, 8.9)
    scenario = catalogue.scenario_from(
        {
            "game": game,
            "title": "Alley",
            "players": 1,
            "party": [{"name": "Ada"}],
            "start": [0, 8, 2, 2],
            "goal": {"kind": "last", "text": "Last", "rounds": 9},
            "contacts": [[3.5, 2.5]],
            "map": {"size": [12, 12], "walls": [{"line": line} for line in walls]},
        }
    )
    table = Game(scenario, CIVILIANS, 1)
    world, [ada] = table.world, table.side("party")
    if game in ("z3e", "western"):
        start, end = (check_spot(world.board, spot, ()) for spot in (start, end))
        move = Action(ada.id, "move", place=end)
        start, end = (world.board.grid.centres[cell] for cell in (start, end))
    else:
        start, end = (world.board.point(*spot) for spot in (start, end))
        move = Action(ada.id, "move", path=(end,))
    for spot in (end, start):
        table.rule("move", ada.id, spot=spot)
    assert len(table.contacts()) == 1
    play(table.ruleset, world, move, table.referee)
    assert table.contacts() == []


@each_game
def test_the_gm_removes_a_contact_and_places_one_that_is_seen_at_once(game):
    table = Game(strip(game, IN_THE_ROOM, goal={"kind": "last", "rounds": 9, **NO_AREA}), FEW, 2)
    [hidden] = table.contacts()
    table.rule("unmark", spot=hidden)
    assert (table.contacts(), "unmark" in table.tools()) == ([], False)
    table.rule("mark", spot=hidden)
    assert (table.contacts(), table.side("zombie")) == ([hidden], [])
    table.rule("mark", spot=table.side("party")[0].at)
    assert (table.contacts(), len(table.side("zombie"))) == ([hidden], 2)


@each_game
def test_a_scenario_without_contacts_has_no_tools_for_them(game):
    table = Game(strip(game, goal={"kind": "last", "rounds": 9, **NO_AREA}))
    assert "mark" not in table.tools()
    with pytest.raises(IllegalMoveError, match="no contacts"):
        table.rule("mark", spot=table.side("party")[0].at)


@each_game
def test_night_falls_on_the_same_cards_and_a_figure_that_the_gm_moves_looks_round(game):
    table = Game(strip(game, IN_THE_ROOM, area="urban"), FEW, 1)
    cards = table.world.state.contacts.pile.deck.cards
    table.rule("edit", values={"time": "night"})
    assert table.world.state.contacts.pile.deck.cards == cards
    table.rule("move", table.side("party")[0].id, spot=table.contacts()[0])
    assert "3 zombies. 1d3 rolls 1, +2 makes 3." in table.log
    table.ruleset.info.resample_hidden(table.world, SeededReferee(1))
    assert str(table.world.state.contacts.pile.deck.modifiers) == "Z+2, C-2"
    assert "Day 15, night" in table.view.clock


@each_game
def test_a_forecast_learns_nothing_of_the_figure_cards(game):
    scenario = strip(game, IN_THE_ROOM)
    ruleset = catalogue.game(game)
    assert TURNING in ruleset.info.secret_dice
    decks = []
    for seed in (1, 2):
        world = ruleset.setup(scenario, SeededReferee(seed))
        saved = msgspec.json.decode(msgspec.json.encode(world.state), type=type(world.state))
        assert saved.contacts == world.state.contacts
        real = deepcopy(saved.contacts.pile)
        ruleset.info.resample_hidden(ruleset.resume(scenario, saved), SeededReferee(3))
        decks.append((real, saved.contacts.pile))
    (one, one_guessed), (other, other_guessed) = decks
    assert one != other
    assert one_guessed == other_guessed


@each_game
def test_day_area_and_time_are_settings(game):
    scenario = catalogue.shipped(f"{game}/outbreak")
    late = settings.changed(scenario, {"Day": "31", "area": "URBAN", "time": "night"})
    deck = Game(late).world.state.contacts.pile.deck
    assert str(deck.modifiers) == "Z+2, C-2"
    assert [card.dice for card in deck.cards if card.kind != "figures"].count("1d6") == 10
    assert settings.values_of(settings.setting(scenario, "time"), "") == ["day", "evening", "night"]


def test_the_decks_house_rules_can_add_an_area():
    scenario = strip("western", IN_THE_ROOM, rules={"areas.mall": {"like": "urban", "evening": 4}})
    table = Game(catalogue.adjust(scenario, {"area": "Mall"}))
    assert str(table.world.state.contacts.pile.deck.modifiers) == "Z+4, C-4"


@pytest.mark.parametrize(
    ("mistake", "complaint"),
    [
        (lambda: strip("z3e", [90, 90]), r"contacts\[1\]: has nowhere"),
        (lambda: strip("z3e", IN_THE_ROOM, area="urbn"), "deck.area: .*urban"),
        (lambda: strip("z3e", IN_THE_ROOM, rules={"size": 5}), "deck.size: a deck of 5"),
        (lambda: catalogue.adjust(strip("z3e", IN_THE_ROOM), {"day": 0}), "day: must be from 1"),
        (lambda: catalogue.adjust(strip("z3e"), {"day": 3}), "day: .*no contacts"),
        (lambda: strip("z3e", goal={"kind": "last", "rounds": 3, "area": None}), "goal.sweep"),
    ],
)
def test_mistakes_are_named(mistake, complaint):
    with pytest.raises(InputError, match=complaint):
        mistake()


def test_a_game_takes_a_bounded_copy_of_a_huge_collection():
    shelf = [Entry(f"Figure {number}") for number in range(500)]
    shelf += [Entry("Walkers", 9, "zombies"), Entry("Runners", 4, "zombies", photo=PHOTO)]
    copy = with_collection(strip("z3e", IN_THE_ROOM), tuple(shelf), seed=1).deck.collection
    assert copy[0] == Entry("Zombies", 13, "zombies", photo=PHOTO)
    assert len({entry.name for entry in copy[1:]}) == 120


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_an_outbreak_full_of_civilians_is_played_out_after_a_guess_at_its_secrets(game, seed):
    scenario = catalogue.adjust(catalogue.shipped(f"{game}/outbreak"), {"day": 1, "foes": 0})
    # The first card that is turned is a different one of the six of civilians.
    table = Game(scenario, 13 + seed, 3)
    table.play_on(rounds=4)
    table.ruleset.info.resample_hidden(table.world, SeededReferee(seed))
    assert table.play_on().result in ("won", "lost")
    assert table.world.state.contacts.ids("bystander")


@pytest.mark.parametrize(("game", "verb"), [("z3e", "attack"), ("western", "shoot")])
def test_on_a_grid_a_contact_drifts_to_the_shot_and_not_to_the_nearest_of_the_party(game, verb):
    """The marker is in a passage that opens both ways. Ada fires from the west."""
    scenario = strip(game, [13.5, 0.5], goal={"kind": "last", "rounds": 9, **NO_AREA}, drift=1)
    passage = conform({"size": [24, 10], "walls": [{"line": [[4, 2], [20, 2]]}]}, Layout)
    table = Game(replace(scenario, map=passage))
    (ada, other), board = table.side("party"), table.world.board
    table.rule("move", other.id, spot=board.grid.point(16.5, 3.5))
    table.rule("add", choice="zombie", spot=board.grid.point(4.5, 4.5))
    [(before, _)], [zombie] = table.contacts(), table.side("zombie")
    play(
        table.ruleset,
        table.world,
        Action(ada.id, verb, figures=(zombie.id,), number=1),
        table.referee,
    )
    while table.world.state.round == 1:
        if isinstance(turn := table.ruleset.turn(table.world), Waiting):
            play(table.ruleset, table.world, Action(turn.figures[0], "wait"), table.referee)
        else:
            table.ruleset.advance(table.world, table.referee)
    [(after, _)] = table.contacts()
    assert after < before


@each_game
def test_a_contact_is_resolved_as_soon_as_a_zombie_breaks_the_door_that_hid_it(game):
    scenario = strip(game, [12.5, 4.5], goal={"kind": "last", "rounds": 40, **NO_AREA})
    wall, door = {"line": [[8, 0], [8, 10]]}, {"at": [8, 4.5], "width": 3}
    rooms = conform({"size": [24, 10], "walls": [wall], "doors": [door]}, Layout)
    table = Game(replace(scenario, map=rooms), CIVILIANS, 1)
    ruleset, world = table.ruleset, table.world
    table.rule("add", choice="zombie", spot=table.contacts()[0])
    *_, zombie = world.state.figures.values()
    # It has heard the party, in whichever way its game remembers that.
    ada = world.state.figures[table.side("party")[0].id]
    match game:
        case "z3e":
            zombie.lure = ada.cell
        case "western":
            zombie.still = False
        case "skirmish":
            world.note_gunfire(ada.at)
    while table.view.doors != ["broken"]:
        assert table.contacts()
        if isinstance(turn := ruleset.turn(world), Waiting):
            play(ruleset, world, Action(turn.figures[0], "wait"), table.referee)
        else:
            assert not isinstance(turn, Over)
            ruleset.advance(world, table.referee)
    assert table.contacts() == []


@each_game
def test_the_line_under_the_goal_drops_what_no_longer_applies(game):
    scenario = replace(strip(game, IN_THE_ROOM, goal={"deadline": 3}), replacements=2)
    table = Game(scenario)
    assert table.view.progress.endswith(
        "3 rounds left \N{MIDDLE DOT} 1 contact \N{MIDDLE DOT} 2 replacements"
    )
    table.rule("edit", values={"open_ended": True})
    table.rule("end", choice="lost")
    assert table.view.progress == "2 of 2 there \N{MIDDLE DOT} 1 contact"


@pytest.mark.parametrize("sweep", [True, False])
def test_the_party_is_led_to_a_contact_only_if_the_goal_needs_it_seen(sweep):
    table = Game(strip("western", IN_THE_ROOM, goal={"area": [12, 0, 4, 10], "sweep": sweep}))
    assert [each.sought for each in table.view.markers if each.kind == "contact"] == [sweep]
