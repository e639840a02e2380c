"""A campaign at a real server: counted once, kept safe, and shown only to its own people."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from urllib.error import HTTPError
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdfium2 import PdfDocument

from shamble import campaigns
from shamble.campaigns import Newcomer
from shamble.core.actions import Action
from shamble.table import campaign_play, campaign_store
from shamble.table.backup import back_up
from shamble.table.commands import Act
from shamble.table.people import Participants
from shamble.table.store import Store
from shamble.table.table import Table
from shamble.web.keys import Keys
from tests.cards import pages
from tests.serving import Server
from tests.table.playing import do
from tests.web.visiting import Player, join, refusal

# With no foes to speak of, the party lives through whatever a test has it do.
QUIET = {"foes": 0, "supplies": 40}
MARKUP = '<script>#panic("x")</script>'


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


class Host:
    def __init__(self, server, campaign=None, game="z3e", names=("Ann", "Bo")):
        new = {"game": game, "party": [{"name": name} for name in names], "rules": QUIET}
        new["house_rules"] = {"foes": 30, "day": 12}
        self.server, self.id = server, campaign or server.fetch("POST", "/api/campaigns", new)["id"]
        self.path = f"/api/campaigns/{self.id}"

    def page(self, key=None):
        return self.server.fetch("GET", self.path, key=key)

    def request(self, action, **fields):
        return "POST", f"{self.path}/{action}", {"step": self.page()["step"], **fields}

    def do(self, action, **fields):
        return self.server.fetch(*self.request(action, **fields))

    def sit_down(self):
        self.do("choice", choice=0)
        return self.do("table")["id"]

    def result(self, table):
        return "POST", f"{self.path}/result", {"table": table}

    def results(self):
        return [each["result"] for each in self.page()["view"]["journal"] if each["result"]]

    def write(self, text, *photos):
        note = {"text": text, "photos": [{"name": name, "caption": text} for name in photos]}
        self.server.fetch("PUT", f"{self.path}/notes/0", {"note": note})

    def file(self, name, key=None):
        with self.server.open("GET", f"{self.path}/{name}".rstrip("/"), key=key) as response:
            return response.read()


def retreat(player):
    action = {"figure": player.catch_up()["waiting"][0], "verb": "call retreat"}
    assert player.send("act", action=action) is None
    wait_for_the_end(player)


def wait_for_the_end(player):
    while not player.update["ending"]:
        assert player.wait() is None


def post(server, path, content):
    with server.open("POST", path, content) as response:
        return json.load(response)


def photo(server, colour):
    Image.new("RGB", (40, 30), colour).save(drawn := BytesIO(), "PNG")
    return post(server, "/api/campaigns/photos", drawn.getvalue())["name"]


def printed(pdf):
    return "".join("".join(map(pages.text, PdfDocument(pdf))).replace("\u200b", "").split())


def at_once(server, request, times=4):
    """The status of each of several copies of a request."""

    def send(_):
        try:
            server.fetch(*request)
        except HTTPError as refused:
            with refused:
                return refused.code
        return 200

    with ThreadPoolExecutor(times) as pool:
        return sorted(pool.map(send, range(times)))


def test_a_step_that_is_sent_from_several_tabs_is_taken_once(server):
    host = Host(server)
    assert at_once(server, host.request("choice", choice=0)) == [200, 412, 412, 412]
    assert at_once(server, host.request("bots")) == [200, 412, 412, 412]
    assert (host.page()["view"]["turn"], len(host.results())) == (1, 1)


def test_a_games_result_counts_once_through_undo_double_taps_playing_again_and_a_kill(server):
    host = Host(server)
    table = host.sit_down()
    assert host.do("table")["id"] == table
    with Player(server, table) as player:
        retreat(player)
        assert player.send("undo") is None
        assert "may have been undone" in refusal(server, *host.result(table))[1]
        wait_for_the_end(player)
        assert at_once(server, host.result(table)) == [200] * 4
        assert "campaign has gone on" in player.send("undo")
    again = server.fetch("POST", f"/api/tables/{table}/again")["id"]
    assert refusal(server, "POST", f"/api/tables/{table}/resume")[0] == 400
    server.kill()
    server.start()
    following = host.sit_down()
    server.fetch(*host.result(table))
    assert refusal(server, *host.result(again))[0] == 400
    assert (host.results(), host.page()["table"]["id"]) == (["retreated"], following)


def test_an_outing_whose_game_was_deleted_is_played_afresh(server):
    host = Host(server)
    table = host.sit_down()
    server.fetch("DELETE", f"/api/tables/{table}")
    assert host.page()["table"] is None
    assert host.do("table")["id"] == host.page()["table"]["id"] != table


def test_a_typed_result_can_be_corrected_until_the_next_step(server):
    host = Host(server)
    table, before = host.sit_down(), host.page()
    host.do("entered", entered={"result": "won", "fates": {"1": {"dead": True}}})
    assert [each["name"] for each in host.page()["view"]["dead"]] == ["Ann"]
    host.do("correction")
    assert (host.page()["view"], host.page()["table"]["id"]) == (before["view"], table)
    host.do("entered", entered={"result": "won"})
    host.do("choice", choice=0)
    assert "just been typed" in refusal(server, *host.request("correction"))[1]


@pytest.mark.parametrize("game", ["western", "skirmish", "czft"])
def test_each_game_has_a_plan_for_miniatures_and_bots_that_take_over_a_table(server, game):
    host = Host(server, game=game)
    host.sit_down()
    plan = server.fetch("GET", f"{host.path}/layout")
    assert [each["name"] for each in plan["counters"][:2]] == ["Ann", "Bo"]
    units = {"czft": "metres", "skirmish": "inches", "western": "squares"}
    assert dict(plan["facts"])["Table"].endswith(units[game])
    host.do("bots")
    assert len(host.page()["games"]) == 1


def test_friends_follow_to_each_outing_and_may_only_read_their_own_campaign(server):
    host, other = Host(server), Host(server)
    first = host.sit_down()
    key = join(server, first, "Alice", 1)
    host.write("Ours", ours := photo(server, "red"))
    other.write("Theirs", theirs := photo(server, "blue"))
    host.do("entered", entered={"result": "won"})
    with Player(server, host.sit_down(), key) as alice:
        assert alice.welcome["members"]["people"][alice.welcome["you"]]["claimed"] == [1]
    for path in ("", "/region.svg", "/journal.html"):
        assert server.fetch("GET", host.path + path, key=key)
        assert refusal(server, "GET", host.path + path, key="")[0] == 401
        unknown = refusal(server, "GET", f"/api/campaigns/none{path}", key=key)
        assert refusal(server, "GET", other.path + path, key=key) == unknown
    server.open("GET", f"/pictures/{ours}", key=key).close()
    for request in (
        ("GET", f"/pictures/{theirs}"),
        ("GET", "/api/campaigns"),
        ("GET", f"{host.path}/export"),
        ("GET", f"{host.path}/layout"),
        ("PUT", f"{host.path}/notes/0", {"note": {}}),
        ("DELETE", host.path),
        host.request("bots"),
    ):
        assert refusal(server, *request, key=key)[0] == 403


def after_an_examination(server, is_infected):
    """Alice's survivor has been examined in private. Gives the host, and the two friends' keys."""
    campaign = campaigns.choose(campaigns.start("z3e", 1, [Newcomer()] * 2, rules=QUIET), 0)
    world = campaigns.stage(campaign)
    patient = world.party()[0]
    patient.dies_at = world.state.hour + 500 if is_infected else None
    people = Participants().with_newcomer("Alice", {0}).with_newcomer("Bob", {1})
    with closing(Store(server.data)) as store:
        table = Table.start(
            store, world.scenario, "", "twin", state=world.state, participants=people
        )
        while patient.id not in table.waiting():
            table.advance() if table.due() else do(
                table, Act, Action(table.waiting()[0], "wait"), by=2
            )
        do(table, Act, Action(patient.id, "examine"), by=1)
        saved = campaign_store.load(store, campaign_store.create(store, "Twins", campaign))
        campaign_play.count_result(store, saved, campaigns.conclude(campaign, table.world), table)
        return Host(server, saved.id), [Keys(store).issue_for(table.id, each) for each in (1, 2)]


def test_twin_campaigns_send_the_same_bytes_to_all_but_whoever_found_the_infection(server):
    def sent(host, key):
        table = host.page()["games"].popitem()[1].encode()
        files = [host.file(name, key) for name in ("", "region.svg", "journal.html")]
        return [each.replace(table, b"") for each in files]

    twins = [after_an_examination(server, is_infected) for is_infected in (False, True)]
    (clean, (_, clean_bob)), (infected, (alice, bob)) = twins
    assert "infected" in str(infected.page(alice)["private"])
    assert sent(clean, clean_bob) == sent(infected, bob)
    assert sent(clean, None)[1:] == sent(infected, alice)[1:]
    assert printed(clean.file("journal.pdf")) == printed(infected.file("journal.pdf", alice))
    for host in (clean, infected):
        host.do("choice", choice=0)
    assert sent(clean, None) == sent(infected, None)
    assert clean.file("layout") == infected.file("layout")


def test_a_note_from_a_stale_screen_overwrites_nothing_and_its_text_stays_text(server):
    host = Host(server, names=[MARKUP])
    host.write(MARKUP, photo(server, "green"))
    stale = {"note": {"text": "From the other tab"}}
    assert refusal(server, "PUT", f"{host.path}/notes/0", stale)[0] == 412
    assert refusal(server, "PUT", f"{host.path}/notes/1", stale)[0] == 400
    page = host.file("journal.html").decode()
    assert "&lt;script&gt;" in page
    assert "<script" not in page
    assert page.count("<img") == page.count('src="data:')
    assert page.count("data:image/jpeg") == 1
    # It is the survivor's name, the note and the caption.
    assert printed(host.file("journal.pdf")).count(MARKUP) >= 3


def test_a_campaign_moves_as_one_file_and_its_deletion_leaves_nothing(server):
    host = Host(server)
    host.sit_down()
    host.do("entered", entered={"result": "won"})
    host.write("Mind the shed.", picture := photo(server, "olive"))
    with Player(server, host.sit_down()) as player:
        player.wait()
        view = player.catch_up()["view"]
    before, exported = host.page(), host.file("export")
    listed = server.fetch("GET", "/api/tables")
    server.fetch("DELETE", host.path)
    assert refusal(server, "GET", host.path)[0] == 404
    assert refusal(server, "GET", f"/api/tables/{before['table']['id']}/ended")[0] == 404
    assert not (server.data / "pictures" / picture).exists()

    copy = Host(server, post(server, "/api/imports", exported)["id"])
    after = copy.page()
    assert [after[key] for key in ("view", "notes")] == [before["view"], before["notes"]]
    assert (server.data / "pictures" / picture).exists()
    assert after["games"].keys() == before["games"].keys()
    assert server.fetch("GET", "/api/tables") == listed
    with Player(server, table := copy.do("table")["id"]) as player:
        assert player.update["view"] == view
        retreat(player)
    server.fetch(*copy.result(table))
    assert copy.results() == ["won", "retreated"]


def rezipped(exported, change):
    with ZipFile(BytesIO(exported)) as old, ZipFile(written := BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return written.getvalue()


def test_a_newer_or_damaged_file_is_refused_and_adds_nothing(server):
    host = Host(server)
    host.sit_down()
    host.do("entered", entered={"result": "won"})
    last, exported = host.sit_down(), host.file("export")
    lists = [server.fetch("GET", f"/api/{name}") for name in ("campaigns", "tables")]
    for change, why in [
        (lambda _, data: data.replace(b'{"version":1,"warning', b'{"version":9,"warning'), "newer"),
        (lambda _, data: data.replace(b'"format":1', b'"format":9'), "newer"),
        (lambda _, data: data.replace(b'"route":[0', b'"route":[99'), "isn't in the region"),
        (lambda name, data: data[:200] if last in name else data, "damaged"),
    ]:
        with pytest.raises(HTTPError) as caught:
            post(server, "/api/imports", rezipped(exported, change))
        with caught.value as response:
            assert (response.code, why in response.read().decode()) == (400, True), why
    assert [server.fetch("GET", f"/api/{name}") for name in ("campaigns", "tables")] == lists


def test_a_backup_has_a_campaign_and_its_photos(server, tmp_path):
    host = Host(server)
    host.write("Kept", picture := photo(server, "navy"))
    back_up(server.data, tmp_path / "backup.zip")
    with ZipFile(tmp_path / "backup.zip") as backup:
        backup.extractall(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert campaign_store.load(store, host.id).notes[0].text == "Kept"
    assert (tmp_path / "pictures" / picture).exists()


def test_a_campaign_that_cant_be_read_says_so_and_can_be_deleted(server):
    sound, record = Host(server), {"name": "Theirs", "game": "z3e", "status": "", "state": {}}
    with closing(Store(server.data)) as store:
        store.keep("campaign", "newer", {"id": "newer", "version": 99} | record)
        store.keep("campaign", "spoilt", {"id": "spoilt"} | record)
    assert {sound.id, "newer"} <= {each["id"] for each in server.fetch("GET", "/api/campaigns")}
    for name, why in {"newer": "newer Shamble", "spoilt": "damaged"}.items():
        assert why in refusal(server, "GET", f"/api/campaigns/{name}")[1]
        server.fetch("DELETE", f"/api/campaigns/{name}")
        assert refusal(server, "GET", f"/api/campaigns/{name}")[0] == 404
