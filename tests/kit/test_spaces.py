"""A kit game has everything, on squares, on hexes and on an open table."""

import pytest

from shamble import kit
from shamble.core.actions import FOE
from shamble.core.errors import IllegalMoveError, InputError
from shamble.core.referee import SeededReferee
from shamble.core.ruleset import NOBODY, Automatic, Waiting
from shamble.kit import Action
from tests.conformance.test_every_game import copy_of
from tests.kit.snowballs import foes, snowballs

WALL = {"walls": [{"line": [[8, 0], [8, 10]]}]}
GATE = WALL | {"doors": [{"at": [8, 4.5], "width": 2}]}
FENCE = {"walls": [{"line": [[8, 0], [8, 10]], "kind": "fence"}]}
FAR_END = [20, 2, 4, 6]
GOALS = {
    "last": {"kind": "last", "rounds": 3},
    "defeat": {"kind": "defeat"},
    "reach": {"kind": "reach", "area": FAR_END},
    "bring": {"kind": "bring", "prize": "sledge", "area": [0, 2, 3, 6]},
}


def other(side, x):
    return {"name": side.capitalize(), "side": side, "at": [x, 4.5]}


def test_distance_is_in_the_chosen_units(start, space):
    # Four columns across and four rows down is a diagonal of 5.66", less an inch of base.
    match = start(**foes((6, 8)))
    assert (
        match.world.public.distance(match.player, *match.world.zombies())
        == ({"squares": 4, "hexes": 6, "inches": 5}[space])
    )


def test_a_move_goes_as_far_as_the_speed_and_no_further(start):
    match = start()
    with pytest.raises(IllegalMoveError, match="Too far"):
        match.act(match.move(match.player, 6.5, 4.5))
    match.act(match.move(match.player, 5.5, 4.5))
    assert match.view.figures[0].counter.at[0] == 550


@pytest.mark.parametrize("features", [GATE, FENCE], ids=["gate", "fence"])
@pytest.mark.parametrize("fog", [False, True])
@pytest.mark.parametrize("kind", GOALS)
def test_a_bot_that_approaches_wins_each_goal(start, kind, fog, features):
    prize = {"prize_at": [21.5, 4.5]} if kind == "bring" else {}
    lurking = foes((21, 8), **({"still": True} if fog else {}))
    assert start(GOALS[kind], features, fog=fog, **lurking, **prize).play().result == "won"


def test_a_shut_door_stops_moves_and_sight_until_it_is_opened(start):
    match = start(features=GATE, fog=True, start=[7, 4, 1, 1], **foes((20, 4), still=True))
    through = match.move(match.player, 9.5, 4.5)
    with pytest.raises(IllegalMoveError, match="an action to open"):
        match.act(through)
    assert match.shown() == ["Ann"]
    offers = match.game.offers(match.world, match.player.id)
    match.act(next(each.action for each in offers if each.label == "Open door"))
    assert match.shown() == ["Ann", "Bully"]
    assert isinstance(match.game.turn(match.world), Automatic)
    match.next_turn()
    match.act(through)


def test_living_foes_open_a_door_and_zombies_break_it(space):
    for enemy, state in ((kit.Force("rival", "rivals", "raider"), "open"), (None, "broken")):
        default = kit.Game.__init__.__kwdefaults__["enemy"]
        with snowballs(space, enemy=enemy or default) as start:
            match = start(features=GATE, **foes((12, 4)))
            match.wait(20)
            assert (match.view.doors, match.player.wounds > 0) == ([state], True)


def test_doors_stand_open_unless_the_game_asks_for_them(space):
    with snowballs(space, doors=False) as start:
        match = start(features=GATE, start=[7, 4, 1, 1])
        labels = [each.label for each in match.game.offers(match.world, match.player.id)]
        assert (match.view.doors, labels) == (["open"], ["Move", "Stunt", "Wait", "Name"])


def test_a_still_foe_waits_unseen_until_another_comes_round_the_corner_and_shoots(start):
    corner = {"walls": [{"line": [[8, 0], [8, 8]]}]}
    bands = [*foes((12, 1), still=True)["bands"], *foes((12, 3))["bands"]]
    match = start(features=corner, fog=True, bands=bands, foes=2)
    waiting, _ = match.world.zombies()
    place = match.world.place_of(waiting)
    assert match.shown() == ["Ann"]
    with pytest.raises(IllegalMoveError, match="no such figure in sight"):
        match.act(Action(match.player.id, "throw", figures=(waiting.id,)))
    while not match.player.wounds:
        assert match.world.place_of(waiting) == place
        match.wait()
    assert match.shown() == ["Ann", "Bully"]
    match.wait()
    assert match.world.place_of(waiting) != place


def test_only_the_gm_hears_of_a_fight_out_of_sight(start):
    match = start(features=WALL, fog=True, others=[other("friend", 12.5)], **foes((15, 4)))
    match.wait()
    assert "Friend hits Bully." in match.gm_log
    assert match.log == ["Ann waits.", "Round 2"]
    assert match.world.party_kills() == 0
    match.rule(Action(NOBODY, "end", "won"))
    assert ("Rivals sent home", "1") in match.game.epilogue(match.world).tallies


def test_a_foe_with_a_range_closes_to_it_and_no_nearer(start):
    match = start(**foes((14, 4, "pitcher")))
    [pitcher] = match.world.zombies()
    match.wait(10)
    assert match.world.distance(pitcher, match.player) == 6
    assert match.log.count("Pitcher hits Ann.") == match.player.wounds > 0


def test_a_wall_stops_a_foes_throw(start):
    match = start(features=WALL, start=[6, 4, 1, 1], **foes((9, 4, "pitcher")))
    match.wait(3)
    assert match.player.wounds == 0


@pytest.mark.parametrize(
    ("features", "cover"),
    [({}, 0), (FENCE, 1), ({"props": [{"kind": "crate", "at": [7.5, 4.5]}]}, 1)],
)
def test_a_fence_or_a_prop_on_the_line_is_cover(start, features, cover):
    match = start(features=features, **foes((12, 4)))
    shot = match.world.public.engage(match.player, *match.world.zombies(), "snowball")
    assert shot.cover == cover


def test_gunfire_draws_a_wave(start):
    wave = {"area": [20, 1, 2, 2], "count": 2, "fixed": True, "gunfire": 1, "kind": "pitcher"}
    match = start(features=FENCE, waves=[wave], **foes((16, 4)))
    match.wait(2)
    assert match.shown() == ["Ann", "Bully"]
    match.play(rounds=8)
    assert match.shown() == ["Ann", "Pitcher", "Pitcher"]


def test_a_friend_fights_a_hostile_attacks_and_a_bystander_follows(start):
    match = start(others=[other("bystander", 3.5), other("hostile", 12.5)])
    match.wait(8)
    bystander, _ = match.world.others()
    assert bystander.following
    assert any(line.startswith("Hostile hits ") for line in match.log)
    match.rule(Action(NOBODY, "add", "friend", spot=match.view.figures[0].counter.at))
    match.wait(4)
    assert "Friend hits Hostile." in match.log


@pytest.mark.parametrize(
    ("day", "entry", "side"),
    [
        (60, {"name": "Rivals", "kind": "zombies", "count": 3}, "zombie"),
        (1, {"name": "Civilians", "kind": "civilians", "count": 3}, "bystander"),
        (1, {"name": "Sam", "side": "friendly"}, "friend"),
        (1, {"name": "Rex", "side": "hostile"}, "hostile"),
    ],
)
def test_a_contact_draws_a_card_when_the_door_opens_on_it(start, day, entry, side):
    empty = [{"name": k, "kind": k, "count": 0} for k in ("zombies", "civilians")]
    deck = {
        "day": day,
        "collection": [entry, *(e for e in empty if e["kind"] != entry.get("kind"))],
    }
    match = start(features=GATE, start=[7, 4, 1, 1], contacts=[[16.5, 4.5]], deck=deck)
    assert match.shown() == ["Ann"]
    match.act(Action(match.player.id, "open", "0"))
    assert {each.side for each in match.world.figures.values()} == {"party", side}
    assert "zombie" not in " ".join([*match.log, *match.shown(), match.view.clock]).lower()
    match.play(rounds=3)


def test_a_kept_character_and_a_friend_go_on_to_the_next_game(start):
    first, second, third = start(others=[other("friend", 4.5)]), start(), start()
    first.wait()
    first.player.name, first.player.wounds, first.player.counts = "Zoë", 2, {"Mittens": 1}
    [kept] = first.master.keep(first.world).values()
    second.master.enlist(second.world, 0, kept)
    third.master.carry_over(third.world, first.world, SeededReferee(0))
    for match in (second, third):
        sheet = match.game.view(copy_of(match.game, match.world)).figures[0].sheet
        assert (sheet.name, sheet.facts) == ("Zoë", [("Wounds", "2"), ("Mittens", "1")])
    assert third.shown() == ["Zoë", "Friend"]


def test_a_kind_that_a_house_rule_adds_has_its_models_look_and_its_own_numbers(start):
    rules = {"kinds.sniper": {"like": "pitcher", "reach": 20}}
    match = start(rules=rules, **foes((20, 4, "Sniper")))
    shown = match.view.figures[1]
    assert (shown.counter.look, shown.sheet.facts[1:]) == (
        "cowboy",
        [("Move", "1"), ("Range", "20")],
    )
    match.wait()
    assert match.player.wounds == 1
    with pytest.raises(InputError, match="no kind called 'sniper'"):
        start(**foes((20, 4, "sniper")))


def test_sides_alternate_and_each_figure_moves_and_then_acts(space):
    with snowballs(space, alternate=True, move_and_act=True) as start:
        rivals = foes((9, 3, "pitcher"), (9, 4, "pitcher"), (9, 5, "pitcher"))
        match = start(players=2, start=[3, 4, 1, 2], **rivals)
        ann, bo = match.world.party()
        assert match.next_turn() == Waiting((ann.id, bo.id))
        match.act(match.move(bo, 4.5, 4.5))
        assert match.next_turn() == Waiting((bo.id,))
        with pytest.raises(IllegalMoveError, match="already moved"):
            match.act(match.move(bo, 4.5, 2.5))
        match.act(Action(bo.id, "wait"))
        match.world = copy_of(match.game, match.world)
        match.wait()
        who = [line.split()[0] for line in match.log]
        assert who == ["Bo", "Pitcher", "Ann", "Pitcher", "Pitcher", "Round"]


@pytest.mark.parametrize(("move_and_act", "wounds"), [(False, 0), (True, 1)])
def test_a_foe_attacks_after_its_move_only_if_the_game_allows(space, move_and_act, wounds):
    with snowballs(space, move_and_act=move_and_act) as start:
        match = start(**foes((5, 4)))
        match.wait()
        assert match.player.wounds == wounds


def test_the_gm_moves_one_foe_by_hand_and_the_turn_goes_back_to_the_party(space):
    with snowballs(space, alternate=True, move_and_act=True) as start:
        match = start(players=2, start=[2, 4, 1, 2], **foes((20, 4), (5, 4)))
        (ann, bo), (_, near) = match.world.party(), match.world.zombies()
        for figure, spot in ((bo, (0.5, 0.5)), (ann, (2.5, 4.5))):
            match.world.move(figure, match.world.locate(spot))
        match.act(Action(bo.id, "wait"))
        move = match.move(near, 3.6, 4.5)
        match.rule(Action(near.id, f"{FOE}move", place=move.place, path=move.path))
        offers = list(match.master.foe_offers(match.world))
        assert [(each.action.figure, each.label) for each in offers] == [
            (near.id, "Attack"),
            (near.id, "Hold back"),
        ]
        match.rule(Action(near.id, f"{FOE}attack", figures=(ann.id,)))
        assert (ann.wounds, match.game.turn(match.world)) == (1, Waiting((ann.id,)))


def test_both_sides_have_their_own_names_and_looks(start):
    match = start({"kind": "defeat"}, players=3, start=[1, 3, 3, 3], **foes((20, 4)))
    counters = [(each.counter.name, each.counter.look) for each in match.view.figures]
    assert counters == [
        ("Ann", "soldier"),
        ("Bo", "soldier"),
        ("Kid 1", "soldier"),
        ("Bully", "raider"),
    ]
    assert match.view.progress == "0 sent home"
    match.rule(Action(NOBODY, "end", "lost"))
    assert match.game.epilogue(match.world).heading == "The enemy wins"
