"""The scenarios on the front page: those that ship, and the user's own."""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import count
from pathlib import Path
from threading import Lock
from typing import Any

import tomlkit
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.bundles import SUFFIX
from shamble.core.disk import write_whole
from shamble.core.documents import legible, read_bytes, read_text
from shamble.core.errors import InputError
from shamble.core.names import look_up, plain, shown
from shamble.core.scenario import Scenario
from shamble.maps.files import bundled, opened_scenario, written
from shamble.pictures import Pictures

MINE = "mine"

# Windows keeps these names for devices, whatever the suffix.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class Library:
    """The user's scenarios are files in one folder, and each one's id is `mine/` and its stem.

    Of two with one stem, the first goes by its whole name.
    """

    def __init__(self, data: Path, notices: Sequence[str] = ()) -> None:
        """`notices` are shown with the problems of the files."""
        self._notices = notices
        self._folder = data / "scenarios"
        self._pictures = Pictures(data)
        self._writing = Lock()
        self._read = lru_cache(256)(self._read_afresh)

    def shelf(self) -> tuple[dict[str, Scenario[Any]], list[str]]:
        """Scenarios by id, and what is wrong with each file that can't be read."""
        scenarios, problems = dict(catalogue.shelf()), list(self._notices)
        for scenario_id, file in self._files().items():
            try:
                scenarios[scenario_id] = self._scenario_in(file)
            except InputError as error:
                problems.append(str(error))
        return scenarios, problems

    def find(self, scenario_id: str) -> Scenario[Any]:
        files = self._files()
        known = [*catalogue.shelf(), *files]
        found = scenario_id if scenario_id in known else look_up(scenario_id, known, "scenario")
        return self._scenario_in(files[found]) if found in files else catalogue.shipped(found)

    def save(self, scenario: Scenario[Any], replacing: str | None = None) -> str:
        """Keep a scenario beside the others, or in the place of one, and give its id."""
        picture = self.picture_of(scenario)
        with self._writing:
            file = self._own(replacing) if replacing else self._unused(scenario.title)
            if replacing:
                self._refuse_if_newer(file)
            is_bundle = file.suffix.lower() == SUFFIX
            write_whole(file, bundled(scenario, picture) if is_bundle else written(scenario))
        return replacing or f"{MINE}/{file.stem}"

    def rename(self, scenario_id: str, title: str) -> None:
        """Change a scenario's title. Its id stays, and so do any comments in its file."""
        file = self._own(scenario_id)
        if file.suffix.lower() == SUFFIX:
            self.save(replace(self._scenario_in(file), title=title), scenario_id)
            return
        with self._writing:
            self._scenario_in(file)
            text = tomlkit.parse(read_text(file))
            text[next(key for key in text if plain(key) == "title")] = title
            write_whole(file, text.as_string().encode())

    def delete(self, scenario_id: str) -> None:
        with self._writing:
            self._own(scenario_id).unlink(missing_ok=True)

    def picture_of(self, scenario: Scenario[Any]) -> bytes | None:
        return self._pictures.read(scenario.map.picture.name) if scenario.map.picture else None

    def _files(self) -> dict[str, Path]:
        files = [f for f in sorted(self._folder.glob("*")) if f.suffix.lower() in (".toml", SUFFIX)]
        # macOS leaves a hidden twin of each file on a memory stick or a shared drive.
        files = [file for file in files if not file.name.startswith(".")]
        last = {file.stem: file for file in files}
        return {
            f"{MINE}/{legible(file.stem if last[file.stem] is file else file.name)}": file
            for file in files
        }

    def _own(self, scenario_id: str) -> Path:
        if scenario_id not in (files := self._files()):
            raise InputError(f"You have no scenario called {shown(scenario_id)}.")
        return files[scenario_id]

    def _refuse_if_newer(self, file: Path) -> None:
        try:
            self._scenario_in(file)
        except InputError as error:
            if error.keys == ("format",):
                raise

    def _unused(self, title: str) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", plain(title)))[:50] or "scenario"
        taken = {plain(file.stem) for file in self._files().values()}
        stems = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        free = next(
            each for each in stems if plain(each) not in taken and not _DEVICE.fullmatch(each)
        )
        return self._folder / f"{free}.toml"

    def _scenario_in(self, file: Path) -> Scenario[Any]:
        return self._read(file, blake2b(read_bytes(file)).digest())

    def _read_afresh(self, file: Path, _version: bytes) -> Scenario[Any]:
        if file.suffix.lower() != SUFFIX:
            return catalogue.read_scenario(file)
        opened = opened_scenario(read_bytes(file), str(file))
        if opened.picture:
            self._pictures.add(opened.picture)
        return opened.scenario
