"""A test that fails must fail again on the same dice."""

import secrets
import subprocess
import sys

import seeding


def drawn_by_a_new_python():
    command = [sys.executable, "-c", "import secrets; print(secrets.token_hex(), end='')"]
    return subprocess.check_output(command, text=True)


def test_a_tests_seeds_repeat_whichever_of_its_processes_draws_them(monkeypatch, tmp_path_factory):
    def run(test, *draws):
        monkeypatch.setenv(seeding.FOLDER, str(tmp_path_factory.mktemp("seeds")))
        seeding.begin(test)
        return [draw() for draw in draws]

    first = run("one", secrets.token_hex, secrets.token_hex)
    assert first[0] != first[1]
    assert run("one", drawn_by_a_new_python, drawn_by_a_new_python) == first
    assert run("another", secrets.token_hex)[0] not in first
