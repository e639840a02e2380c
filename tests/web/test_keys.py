import json
import re
import socket
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from shamble.core.errors import InputError
from shamble.pictures import Pictures
from shamble.web import static_files
from shamble.web.network import public_origin
from tests.serving import STAND_IN
from tests.web.visiting import Player, invitation, join, refusal, serve_yard


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serve_yard(tmp_path_factory.mktemp("data")) as server:
        yield server


def get(server, path, address="127.0.0.1", **headers):
    """A request with no key of its own, and no following of redirects."""
    with closing(HTTPConnection(address, server.port, timeout=10)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read().decode()


def listening(server):
    with socket.socket() as probe:
        return probe.connect_ex((STAND_IN, server.port)) == 0


@pytest.mark.parametrize(
    "path", ["/api/tables", "/api/scenarios", "/tables/1", "/pictures/a.png", "/no/such/route"]
)
@pytest.mark.parametrize("key", ["", "wrong"])
def test_without_a_good_key_everything_is_refused(server, path, key):
    assert refusal(server, "GET", path, key=key)[0] == 401


def test_a_browser_with_no_key_is_told_what_to_do_and_can_load_the_styles_for_it(server):
    status, headers, page = get(server, "/")
    assert (status, "Ask the host" in page) == (401, True)
    assert "default-src 'self'" in headers["content-security-policy"]
    for path in re.findall(r'"(/static/.*?)"', page):
        # A script is redirected to its stamped name.
        path = get(server, path)[1].get("location", path)
        assert get(server, path)[0] == 200


def test_only_the_pages_own_files_are_served_without_a_key(server):
    status, headers, _ = get(server, get(server, "/static/table/main.js")[1]["location"])
    assert (status, headers.get_content_type()) == (200, "text/javascript")
    with server.open("HEAD", "/static/table/main.js", key="") as response:
        assert response.headers["content-length"] == headers["content-length"]
    for name in ("table", "table/none.js", "../app.py", "%2e%2e/app.py", "@1/../app.py"):
        assert get(server, f"/static/{name}")[0] in (401, 404)


def test_a_browser_may_keep_a_script_only_under_a_stamp(server):
    status, headers, _ = get(server, "/static/table/main.js")
    assert (status, headers["cache-control"]) == (307, "no-cache")
    imported = headers["location"].replace("table/main.js", "common/dom.js")
    assert "immutable" in get(server, imported)[1]["cache-control"]
    assert get(server, "/static/styles/base.css")[1]["cache-control"] == "no-cache"


def test_each_font_that_the_styles_name_comes_with_shamble_and_is_fetched_once(server):
    fonts = re.findall(r"fonts/[\w.-]+", server.fetch("GET", "/static/styles/base.css"))
    assert len(fonts) == 2
    for font in fonts:
        with server.open("GET", f"/static/{font}", key="") as response:
            assert response.read(4) == b"\0\1\0\0"  # The mark of a TrueType file
            assert "immutable" in response.headers["cache-control"]


def test_the_stamp_changes_with_any_file(tmp_path, monkeypatch):
    (other := tmp_path / "other.js").write_text("old", "utf-8")
    monkeypatch.setattr(static_files, "_files", lambda: {"other.js": other})
    before = static_files.stamped("main.js")
    assert static_files.stamped("main.js") == before
    other.write_text("newer", "utf-8")
    assert static_files.stamped("main.js") != before


def test_the_hosts_link_moves_its_key_into_a_cookie(server):
    status, headers, _ = get(server, f"/?key={server.key}")
    assert (status, headers["location"]) == (303, "/")
    cookie, *attributes = headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax"} <= set(attributes)
    assert get(server, "/api/tables", cookie=f'odd="; {cookie}')[0] == 200


def test_a_seats_key_opens_only_its_own_table_and_none_of_the_hosts_routes(server):
    table, other = server.new_table("mine/yard"), server.new_table("mine/yard")
    key = join(server, table, "Alice", 0)
    for path in ("timeline", "timeline/0", "report", "rules"):
        assert server.fetch("GET", f"/api/tables/{table}/{path}", key=key)
        assert refusal(server, "GET", f"/api/tables/{other}/{path}", key=key)[0] == 403
    for request in (
        ("GET", "/api/tables"),
        ("GET", f"/api/tables/{table}/export"),
        ("POST", f"/api/tables/{table}/invitation"),
        ("DELETE", f"/api/tables/{table}"),
        ("POST", "/api/devices"),
    ):
        assert refusal(server, *request, key=key)[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        Player(server, other, key)


def test_one_browser_holds_seats_at_two_tables(server):
    tables = [server.new_table("mine/yard") for _ in range(2)]
    cookies = []
    for table in tables:
        body = json.dumps({"name": "Alice"}).encode()
        with server.open("POST", "/api" + invitation(server, table), body, key="") as response:
            cookies.append(response.headers["set-cookie"].partition(";")[0])
    jar = "; ".join(map("=".join, dict(each.split("=") for each in cookies).items()))
    assert [get(server, f"/tables/{table}", cookie=jar)[0] for table in tables] == [200, 200]


def test_a_seat_sees_only_the_pictures_of_its_table(server):
    ours, theirs = (Pictures(server.data).add(content) for content in (b"ours", b"theirs"))
    table = server.new_table("mine/yard")
    key = join(server, table, "Alice", 0)
    with Player(server, table) as host:
        drawn = {"size": [14, 9], "picture": {"name": ours, "area": [0, 0, 14, 9]}}
        assert host.send("remap", map=drawn) is None
    assert server.fetch("GET", f"/pictures/{ours}", key=key) == "ours"
    assert refusal(server, "GET", f"/pictures/{theirs}", key=key)[0] == 403


def test_a_revoked_seat_is_shut_out_at_once_and_a_renewed_invitation_voids_the_old(server):
    table = server.new_table("mine/yard")
    key, old = join(server, table, "Alice", 0), invitation(server, table)
    with Player(server, table) as host, Player(server, table, key) as alice:
        assert alice.ask("revoke", person=0) == "Only the host can do that."
        assert host.ask("revoke", person=1) is None
        with pytest.raises(ConnectionClosed, match="4403"):
            alice.hear("nothing")
        assert list(host.update["offers"]) == ["1", "2"]
    assert refusal(server, "GET", f"/api/tables/{table}/report", key=key)[0] == 401
    assert server.fetch("GET", "/api" + invitation(server, table, renew=True), key="")["places"]
    assert refusal(server, "GET", "/api" + old, key="")[0] == 404


def test_a_paired_device_opens_everything_until_it_is_unpaired(server):
    [link] = server.fetch("POST", "/api/devices", {"name": "Tablet"})["links"]
    key, table = link["url"].partition("?key=")[2], server.new_table("mine/yard")
    assert link["qr"].startswith("data:image/svg+xml")
    [device] = server.fetch("GET", "/api/devices", key=key)
    with Player(server, table, key) as tablet:
        assert tablet.welcome["you"] == 0
        server.fetch("DELETE", f"/api/devices/{device['id']}")
        with pytest.raises(ConnectionClosed, match="4403"):
            tablet.hear("nothing")
    assert refusal(server, "GET", "/api/tables", key=key)[0] == 401


def test_the_network_opens_with_an_invitation_and_all_keys_outlive_a_restart(tmp_path, capfd):
    with serve_yard(tmp_path) as server:
        table, host_key = server.new_table("mine/yard"), server.key
        assert not listening(server)
        [link] = server.fetch("POST", f"/api/tables/{table}/invitation")["links"]
        assert link["url"].startswith(f"{server.lan_url}/join/")
        key = join(server, table, "Alice", 0)
        get(server, f"/tables/{table}?key={key}", STAND_IN)
        server.kill()
        server.start()
        assert "also listening" in "".join(server.process.stdout.readline() for _ in range(3))
        assert get(server, f"/tables/{table}", STAND_IN, authorization=f"Bearer {key}")[0] == 200
        assert server.key == host_key
        with socket.create_connection((STAND_IN, server.port), timeout=3) as phone:
            server.fetch("GET", "/healthz")
            server.fetch("DELETE", "/api/network")
            assert phone.recv(1) == b""
        assert not listening(server)
    logged = "".join(capfd.readouterr())
    assert key not in logged
    assert host_key not in logged


def test_a_public_address_is_offered_and_accepted(tmp_path):
    public = "https://games.example.org"
    with serve_yard(tmp_path, flags=["--public-url", f"{public}/"], addresses=[]) as server:
        table = server.new_table("mine/yard")
        [link] = server.fetch("POST", f"/api/tables/{table}/invitation")["links"]
        assert link["url"].startswith(f"{public}/join/")
        headers = get(server, f"/?key={server.key}", host="games.example.org")[1]
        assert "Secure" in headers["set-cookie"]
        assert get(server, "/healthz", origin=public)[0] == 200
        assert get(server, "/healthz", host="games.example.org", origin=server.url)[0] == 403


@pytest.mark.parametrize(
    "url", ["games.example.org", "ftp://a.test", "http://a.test/x", "http://["]
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(InputError, match="should look like"):
        public_origin(url)
