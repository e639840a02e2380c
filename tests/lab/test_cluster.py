"""The manual's commands for a cluster, run as they are typed, on a loopback address."""

import json
import re
import shlex
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from urllib.parse import urlsplit

import psutil
import pytest

from scripts.option_tables import DOCS
from shamble import lab
from tests.serving import STAND_IN
from tests.yard import yard

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="openssl isn't installed")


def typed(start, port=0):
    manual = (DOCS / "reference" / "lab.md").read_text("utf-8")
    [line] = re.findall(rf"^{start}.*cluster\.pem.*", manual, re.M)
    words = shlex.split(re.sub("HOST|THIS", STAND_IN, line).replace("8786", str(port)))
    # One worker shows as much as one for each core.
    words = ["1" if word == "auto" else word for word in words]
    return words if start == "openssl" else [sys.executable, "-m", *words]


def family(process):
    return [process, *process.children(recursive=True)]


def listeners(*processes):
    sockets = (each for process in processes for each in process.net_connections())
    return {tuple(each.laddr) for each in sockets if each.status == psutil.CONN_LISTEN}


def end(process):
    for member in family(process):
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    with socket.create_server((STAND_IN, 0)) as spare:
        port = spare.getsockname()[1]
    subprocess.run(typed("openssl"), cwd=folder, check=True, capture_output=True)
    key, address = str(folder / "cluster.pem"), f"tls://{STAND_IN}:{port}"
    with ExitStack() as stack:
        processes = []
        for command in ("dask scheduler", "dask worker"):
            processes.append(psutil.Popen(typed(command, port), cwd=folder))
            stack.callback(end, processes[-1])
        security = distributed.Security(tls_ca_file=key, tls_client_cert=key)
        options = {"security": security, "timeout": 90, "set_as_default": False}
        client = stack.enter_context(distributed.Client(address, **options))
        client.wait_for_workers(1, timeout=90)
        yield folder, port, processes, client


def test_the_holder_of_the_key_gets_the_same_games_as_alone(cluster):
    folder, port, *_ = cluster
    command = [*typed("shamble sim", port), "--games=3", "--seed=1", "--json"]
    command += ["--rule", "shelf=jams"]
    played = json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)
    alone = lab.sim(lab.scenario("z3e/reference", {"shelf": "jams"}), games=3, seed=1)
    assert played["actions"] == alone.actions
    assert played["fired"]["Jams"]["times"] == alone.fired["Jams"].times > 0


def test_every_port_is_either_on_loopback_or_wants_the_key(cluster):
    _, _, processes, client = cluster
    workers = client.scheduler_info(n_workers=-1)["workers"]
    doors = [client.scheduler.address, *workers, *(each["nanny"] for each in workers.values())]
    assert {urlsplit(each).scheme for each in doors} == {"tls"}
    guarded = {(urlsplit(each).hostname, urlsplit(each).port) for each in doors}
    listening = {each for process in processes for each in listeners(*family(process))}
    assert guarded <= listening
    assert {host for host, _ in listening - guarded} == {"127.0.0.1"}


def test_a_client_with_another_key_or_none_is_refused(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr("shamble.lab.cluster._PATIENCE_SECONDS", 1)
    _, port, *_ = cluster
    subprocess.run(typed("openssl"), cwd=tmp_path, check=True, capture_output=True)
    for scheme, key in (("tcp", None), ("tls", None), ("tls", tmp_path / "cluster.pem")):
        bench = lab.Bench(scheduler=f"{scheme}://{STAND_IN}:{port}", tls=key)
        with pytest.raises(lab.InputError, match="the file that the scheduler was given"), bench:
            lab.sim(yard(), games=1, bench=bench)


def test_shamble_itself_listens_nowhere(cluster):
    folder, port, *_ = cluster
    me = psutil.Process()
    others, before = set(me.children(recursive=True)), listeners(me)
    on_the_cluster = {"scheduler": f"tls://{STAND_IN}:{port}", "tls": folder / "cluster.pem"}
    for options in (on_the_cluster, {"workers": 2}):
        with lab.Bench(**options) as bench:
            lab.sim(yard(), games=1, bench=bench)
            assert listeners(*set(family(me)) - others) <= before
