"""Requests made up from our own OpenAPI description. None may be answered with a 500."""

import pytest
import schemathesis
from hypothesis import Phase, given
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.robustness.fuzzing import EFFORT, trying
from tests.web.visiting import refusal

DESCRIPTION = "/api/schema/openapi.json"
OPENS_THE_NETWORK = ("/invitation", "/people/{person}/link", "/api/devices")
PLAYS_FOR_SECONDS = ("/surprise", "/difficulty", "/forecast", "/api/lab/runs")


def test_the_description_is_json_and_the_hosts_alone(server):
    assert "/api/tables" in server.fetch("GET", DESCRIPTION)["paths"]
    assert refusal(server, "GET", DESCRIPTION, key="")[0] == 401
    for page in ("swagger", "redoc", "elements", "rapidoc"):
        assert refusal(server, "GET", f"/api/schema/{page}")[0] == 404


def test_no_request_breaks_the_server(server):
    schema = schemathesis.openapi.from_dict(server.fetch("GET", DESCRIPTION))
    faults = {}
    for result in schema.get_all_operations():
        operation = result.ok()
        left_out = OPENS_THE_NETWORK + (() if EFFORT else PLAYS_FOR_SECONDS)
        if not (operation.method == "post" and operation.path.endswith(left_out)):
            faults |= _faults(server, operation)
    assert faults == {}
    assert server.fetch("GET", "/api/network")["addresses"] == []


def _faults(server, operation):
    # Made-up names are seldom found, so most requests are given real ones.
    real = {"game": "z3e", "shelf": "mine", "scenario": "mine/yard"}
    if "{table_id}" in operation.path:
        real["table_id"] = server.new_table("mine/yard")
    faults = {}

    @trying(2, phases=[Phase.generate])
    @given(st.one_of(operation.as_strategy(mode) for mode in GenerationMode), st.integers(0, 3))
    def ask(case, luck):
        for part in (case.path_parameters, case.query, case.body):
            if luck < 3 and isinstance(part, dict):
                part.update({key: real[key] for key in real if key in part})
        if isinstance(case.body, dict) and operation.path == "/api/lab/runs":
            case.body["games"] = 1
        headers = {"Authorization": f"Bearer {server.key}"}
        response = case.call(server.url, headers=headers, proxies={"http": ""})
        if response.status_code >= 500:
            faults[operation.label] = (response.request.url, response.request.body)

    ask()
    return faults


@pytest.mark.parametrize("depth", [300, 900, 5000])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/tables", '{"scenario": "mine/yard", "rules": {"foes": %s}}'),
        ("/api/house/z3e/sets", '{"name": "Deep", "changes": {"weapons": %s}}'),
        ("/api/maps/drafts", '{"game": "z3e", "title": %s}'),
    ],
)
def test_deep_nesting_is_refused(server, path, body, depth):
    with pytest.raises(OSError, match="400"):
        server.open("POST", path, (body % ("[" * depth + "]" * depth)).encode())
