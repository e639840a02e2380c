"""Twin games differ in one secret. Whoever may not know it must be sent the same bytes."""

import msgspec
import pytest

from shamble.core.actions import Action
from shamble.core.errors import IllegalMoveError
from shamble.core.ruleset import NOBODY
from shamble.table import history
from shamble.table.commands import Act, ChangeDie, Default, Horde, Reveal, Tool, Undo
from shamble.table.people import HOST, SCREEN
from shamble.table.report import battle_report
from shamble.table.table import Table
from shamble.table.tape import GameDice
from shamble.table.updates import UpdateBuilder
from tests.table.playing import (
    ALICE,
    BOB,
    CY,
    assign,
    do,
    edit,
    game_night,
    join,
    texts,
    update,
    welcome,
)
from tests.yard import DEADLY, yard

ANN, ZOE = 1, 2
BITING = {
    "bands": [{"area": [0, 4, 1, 1], "count": 1}],
    "foes": 1,
    "rules": {"kinds.zombie.to_hit": 6, "kinds.zombie.damage": -1},
}


class Tapped:
    """A table, with everything that it has sent to some people."""

    def __init__(self, table, listeners):
        self.table, self.sent = table, {person: [] for person in listeners}

    def do(self, command, *arguments, by=HOST):
        table = self.table
        revision = table.count.seen_by(table.participants.person(by))
        self._send(table.execute(command(revision, *arguments), by))
        while table.due():
            self._send([table.advance()])

    def play(self, rounds):
        for _ in range(2 * rounds):
            while self.table.snapshot.pause:
                self.do(Default)
            self.do(Act, Action(self.table.waiting()[0], "wait"))

    def _send(self, entries):
        for listener, sent in self.sent.items():
            person = self.table.participants.person(listener)
            if any(entry.known_to(person) for entry in entries):
                sent.append(msgspec.json.encode(UpdateBuilder(self.table).update(person, entries)))

    def all_told(self, listener):
        """Live, and then after a restart: the welcome, every frame of the replay and the report."""
        table = Table(self.table.store, self.table.id)
        person = table.participants.person(listener)
        moments = history.timeline(table, person)
        frames = [history.frame(table, person, moment.revision) for moment in moments]
        later = welcome(table, listener), moments, frames, battle_report(table, person)
        return self.sent.get(listener), msgspec.json.encode(later)


def twins(store, scenario=None, listeners=(ALICE, BOB, CY)):
    return [Tapped(game_night(store, scenario or yard()), listeners) for _ in range(2)]


def assert_alike(games, *listeners):
    for listener in listeners:
        assert games[0].all_told(listener) == games[1].all_told(listener)


def test_twin_games_where_one_has_a_secret_infection_differ_only_for_who_looks(store):
    games = sick, _ = twins(store)
    sick.do(Tool, edit(ANN, infected=True))
    assert_alike(games, ALICE, BOB, CY)
    for game in games:
        game.do(Act, Action(ANN, "examine"), by=ALICE)
        game.do(Act, Action(ZOE, "attack", figures=(3,)), by=BOB)
        game.do(Undo)
        game.play(2)
        assert join(game.table, "Latecomer") == CY + 1
    assert_alike(games, BOB, CY, CY + 1)
    assert [any("are infected" in line for line in texts(g.table, ALICE)) for g in games] == [1, 0]


def test_twin_games_where_the_gm_made_and_undid_a_secret_change(store):
    games = twins(store)
    for game in games:
        game.play(1)
    games[0].do(Tool, edit(ZOE, infected=True))
    games[0].do(Undo)
    for game in games:
        game.play(1)
    assert_alike(games, ALICE, BOB, CY)


def test_twin_games_where_the_gm_makes_a_secret_change_while_a_question_is_open(store):
    games = sick, _ = twins(store, yard(**DEADLY))
    for game in games:
        while not game.table.snapshot.pause:
            game.do(Act, wait(game.table))
    sick.do(Tool, edit(ZOE, infected=True))
    assert_alike(games, ALICE, BOB, CY)
    for game in games:
        game.do(Default)
    assert_alike(games, ALICE, BOB, CY)
    assert [g.table.world.state.figures[ZOE].dies_at is not None for g in games] == [True, False]


def test_twin_games_where_a_player_undoes_a_move_from_before_a_secret(store):
    games = sick, _ = twins(store)
    for game in games:
        game.do(Act, Action(ANN, "wait"), by=ALICE)
    sick.do(Tool, edit(ZOE, infected=True))
    for game in games:
        game.do(Undo, by=ALICE)
    assert_alike(games, ALICE, BOB, CY)
    assert sick.table.waiting() == (ANN,)
    assert sick.table.world.state.figures[ZOE].dies_at is not None


def test_twin_games_with_and_without_a_band_in_the_shut_shed(store):
    games = haunted, _ = twins(store)
    figures = len(haunted.table.world.state.figures)
    haunted.do(Tool, Action(NOBODY, "band", "zombie", number=2, spot=(1200, 240)))
    assert len(haunted.table.world.state.figures) == figures + 2
    for game in games:
        game.play(1)
        game.do(Act, Action(game.table.waiting()[0], "attack", figures=(3,)))
    assert_alike(games, ALICE, BOB, CY)


def alone_by_a_shed(game):
    """One survivor with nothing in sight. In the western, a reload is sure to end in URGH."""
    rules = {"reload_race": "untimed", "seconds_per_die": 30} if game == "western" else {}
    return yard(
        game=game,
        party=[{"name": "Ann"}],
        bands=[],
        goal={"kind": "last", "text": "Last", "rounds": 9},
        rules=rules | ({"zombie_move": 0} if rules else {}),
    )


@pytest.mark.parametrize("game", ["z3e", "western"])
@pytest.mark.parametrize("mode", ["auto", "tap", "hand"])
def test_twin_games_where_only_one_has_any_zombies_wait_alike_for_the_horde(store, game, mode):
    games = haunted, _ = twins(store, alone_by_a_shed(game))
    haunted.do(Tool, Action(NOBODY, "band", "zombie", number=1, spot=(1250, 150)))
    for each in games:
        each.do(Horde, mode)
        if game == "western":
            each.do(Tool, edit(ANN, loaded=0))
            each.do(Act, Action(ANN, "reload", number=6))
            assert any(line.startswith("URGH") for line in texts(each.table))
        each.do(Act, Action(ANN, "wait"))
        each.do(Act, Action(ZOE, "wait"))
        assert each.table.horde_waits() == (mode != "auto")
    assert_alike(games, ALICE, BOB, CY)


def bitten(game):
    """Plays until a bite rolls the secret die, and gives where that die is."""
    for _ in range(40):
        if game.table.snapshot.pause:
            game.do(Default)
        else:
            game.do(Act, wait(game.table))
        entry = game.table.store.log(game.table.id)[-1]
        for die in entry.tape:
            if die.purpose == "infection":
                return entry.count.revision, die
    pytest.fail("nobody was bitten")


def wait(table):
    return Action(table.waiting()[0], "wait")


@pytest.mark.parametrize("asking", ["never", "always"])
def test_twin_games_where_the_gm_turns_the_secret_die_of_a_bite(store, asking):
    games = changed, natural = twins(store, yard(**BITING))
    for game in games:
        game.do(Act, Action(ANN, "asking", asking), by=ALICE)
    (entry, die), _ = map(bitten, games)
    changed.do(ChangeDie, entry, die.die, 2 if die.face == 1 else 1)
    infected = [g.table.world.state.figures[die.figure].dies_at is not None for g in games]
    assert infected == [die.face != 1, die.face == 1]
    assert_alike(games, ALICE, BOB, CY)
    assert changed.all_told(HOST) != natural.all_told(HOST)


def test_a_secret_die_that_is_turned_leaves_one_version_of_its_step_in_the_gms_log(store):
    game = Tapped(game_night(store, yard(**BITING)), [HOST])
    game.do(Act, Action(ANN, "asking", "never"), by=ALICE)
    (entry, die), table = bitten(game), game.table
    headings = [line for line in texts(table) if line.startswith("Round")]
    game.do(ChangeDie, entry, die.die, 2 if die.face == 1 else 1)
    assert [line for line in texts(table) if line.startswith("Round")] == headings
    assert msgspec.json.decode(game.sent[HOST][-1])["log"][0]["restores"] < entry
    with pytest.raises(IllegalMoveError, match="no such die"):
        game.do(ChangeDie, entry, die.die, 3)
    game.do(Undo)
    assert entry in [each.count.revision for each in history.story(table, table.participants.gm)]


def ended_twins(store):
    """Ann is infected in the first, and has examined herself in both."""
    games = sick, _ = twins(store)
    sick.do(Tool, edit(ANN, infected=True))
    for game in games:
        game.do(Act, Action(ANN, "examine"), by=ALICE)
        game.do(Tool, Action(NOBODY, "end", "won"))
    return games


def test_twin_endings_keep_a_survivors_infection_from_all_who_have_not_found_it(store):
    games = ended_twins(store)
    assert_alike(games, BOB, CY)
    assert len({msgspec.json.encode(UpdateBuilder(g.table).ending(SCREEN)) for g in games}) == 1
    known = [update(games[0].table, each).ending.secrets[0].known for each in (HOST, ALICE)]
    assert known[0].startswith("Infected all along, with")
    assert known[1] == "Found to be infected"
    for game in games:
        assign(game.table, BOB, seats=frozenset({0}))
    assert_alike(games, BOB)


@pytest.mark.parametrize("by", [HOST, ALICE])
def test_its_player_or_the_gm_reveals_a_survivors_secret_to_everyone(store, by):
    games = ended_twins(store)
    for game in games:
        with pytest.raises(IllegalMoveError, match="Only that figure's player or the GM"):
            game.do(Reveal, ANN, by=BOB)
        game.do(Reveal, ANN, by=by)
    sick, well = (update(each.table, CY).ending.epilogue.roll[0].secret for each in games)
    assert (sick.startswith("Infected all along"), well) == (True, "Nothing to hide")


def test_a_report_covers_private_news_and_leaves_it_out_on_a_shared_device(store):
    own = ended_twins(store)[0].table
    covered = "<summary>For Ann only</summary>You are infected."
    assert covered in battle_report(own, own.participants.person(ALICE))
    shared = Table.start(store, yard())
    do(shared, Act, Action(ANN, "examine"))
    report = battle_report(shared, shared.participants.chair)
    assert ("For Ann only" in report, "infected" in report) == (True, False)


def test_twin_games_with_no_gm_keep_a_players_infection_from_the_host(store):
    games = []
    for dies_at in (None, 500):
        state = Table.start(store, yard(), seed="night").world.state
        state.figures[ANN].dies_at = dies_at
        table = Table.start(store, yard(), seed="night", state=state)
        games.append(Tapped(table, [HOST]))
        games[-1].do(Act, Action(ANN, "examine"), by=join(table, "Alice", 0))
        games[-1].do(Act, Action(ZOE, "wait"))
        games[-1].do(Undo)
        # A seat that falls back to the host doesn't bring what its player had learnt.
        assign(table, ALICE, seats=frozenset())
    assert_alike(games, HOST)


def test_a_secret_roll_shifts_no_other_run_of_dice():
    plain, secretive = GameDice("seed"), GameDice("seed")
    for _ in range(20):
        secretive.roll(6, "infection/1")
        assert plain.roll(6, "to hit/1") == secretive.roll(6, "to hit/1")


def test_whoever_plays_the_zombies_sees_them_all_but_no_infection(store):
    table = game_night(store, yard())
    assign(table, CY, role="zombies")
    before = msgspec.json.encode(welcome(table, CY))
    do(table, Tool, edit(ANN, infected=True))
    assert msgspec.json.encode(welcome(table, CY)) == before
    do(table, Tool, Action(NOBODY, "band", "zombie", number=2, spot=(1200, 240)))
    assert len(update(table, CY).view.figures) == len(update(table, BOB).view.figures) + 2


def test_a_question_goes_to_its_player_and_the_gm_alone(store):
    table = game_night(store, yard(**BITING | {"rules": {"kinds.zombie.damage": 4}}))
    while not table.snapshot.pause:
        do(table, Act, wait(table))
    assert [bool(update(table, each).question) for each in (HOST, ALICE, BOB)] == [1, 1, 0]
    assert update(table, BOB).awaited.person == ALICE
    table.present = frozenset({ALICE, BOB})
    with pytest.raises(IllegalMoveError, match="Alice is here"):
        do(table, Default, by=BOB)
    table.present = frozenset({BOB})
    do(table, Default, by=BOB)
    assert "Bob answers for Alice." in texts(table, CY)
