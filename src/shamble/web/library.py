"""The scenarios on the front page: those that ship, and the user's own."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import tomlkit
from msgspec.structs import replace

from shamble.core import catalogue
from shamble.core.bundles import SUFFIX
from shamble.core.disk import write_whole
from shamble.core.documents import document, legible, read_bytes, read_text
from shamble.core.errors import ConflictError, InputError
from shamble.core.names import look_up, numbered, plain, shown
from shamble.core.scenario import Scenario
from shamble.maps.files import bundled, opened_scenario, written
from shamble.maps.photos import photos_of
from shamble.pictures import Pictures

MINE = "mine"

# Windows keeps these names for devices, whatever the suffix.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class SavedScenario(NamedTuple):
    id: str
    revision: str


class Library:
    """The user's scenarios are files in one folder, and each one's id is `mine/` and its stem.

    Of two with one stem, the first goes by its whole name. A file's revision is a digest of its
    bytes, so that an edit in any other program changes it too.
    """

    def __init__(self, data: Path, notices: Sequence[str] = ()) -> None:
        """`notices` are shown with the problems of the files."""
        self._notices = notices
        self._folder = data / "scenarios"
        self._pictures = Pictures(data)
        self._writing = Lock()
        self._read = lru_cache(256)(self._read_afresh)

    def scenarios(self) -> tuple[dict[str, Scenario[Any]], list[str]]:
        """Scenarios by id, and what is wrong with each file that can't be read."""
        scenarios, problems = _newcomers_first(), list(self._notices)
        for scenario_id, file in self._files().items():
            try:
                scenarios[scenario_id] = self._scenario_in(file)
            except InputError as error:
                problems.append(str(error))
        return scenarios, problems

    def revisions(self) -> dict[str, str]:
        revisions = {}
        for scenario_id, file in self._files().items():
            with suppress(InputError):
                revisions[scenario_id] = _revision(read_bytes(file))
        return revisions

    def find(self, scenario_id: str) -> Scenario[Any]:
        return self.find_with_revision(scenario_id)[0]

    def find_with_revision(self, scenario_id: str) -> tuple[Scenario[Any], str]:
        """One that comes with a game has no revision."""
        files = self._files()
        known = [*catalogue.shelf(), *files]
        found = scenario_id if scenario_id in known else look_up(scenario_id, known, "scenario")
        if found not in files:
            return catalogue.shipped(found), ""
        revision = _revision(read_bytes(files[found]))
        return self._read(files[found], revision), revision

    def save(self, scenario: Scenario[Any]) -> SavedScenario:
        """Keep a scenario beside the others."""
        with self._writing:
            file = self._unused(scenario.title)
            return _write(f"{MINE}/{file.stem}", file, self._content(file, scenario))

    def replace(self, scenario_id: str, scenario: Scenario[Any], revision: str) -> SavedScenario:
        with self._writing:
            file = self._own(scenario_id, revision)
            self._refuse_if_newer(file)
            return _write(scenario_id, file, self._content(file, scenario))

    def rename(self, scenario_id: str, title: str, revision: str | None = None) -> SavedScenario:
        """Change a scenario's title. Its id stays, and so do any comments in its file."""
        with self._writing:
            file = self._own(scenario_id, revision)
            renamed = replace(self._scenario_in(file), title=title)
            if file.suffix.lower() == SUFFIX:
                return _write(scenario_id, file, self._content(file, renamed))
            text = tomlkit.parse(read_text(file))
            text[next(key for key in text if plain(key) == "title")] = title
            return _write(scenario_id, file, text.as_string().encode())

    def delete(self, scenario_id: str, revision: str | None = None) -> None:
        with self._writing:
            self._own(scenario_id, revision).unlink(missing_ok=True)
            # If a deleted bundle is put back, it must be read afresh so that its pictures are
            # stored again.
            self._read.cache_clear()

    def lacks_picture(self, scenario: Scenario[Any]) -> bool:
        picture = scenario.map.picture
        return picture is not None and not self._pictures.has(picture.name)

    def pictures_of(self, scenario: Scenario[Any]) -> list[bytes]:
        """Its map's picture, which must be there, and those of its people's photos that are."""
        names = [scenario.map.picture.name] if scenario.map.picture else []
        names += filter(self._pictures.has, photos_of(scenario))
        return [self._pictures.read(name) for name in names]

    def _files(self) -> dict[str, Path]:
        files = [f for f in sorted(self._folder.glob("*")) if f.suffix.lower() in (".toml", SUFFIX)]
        # macOS leaves a hidden twin of each file on a memory stick or a shared drive.
        files = [file for file in files if not file.name.startswith(".")]
        last = {file.stem: file for file in files}
        return {
            f"{MINE}/{legible(file.stem if last[file.stem] is file else file.name)}": file
            for file in files
        }

    def _own(self, scenario_id: str, revision: str | None) -> Path:
        """The file of one of the user's own, which must be at this revision if one is given."""
        if (file := self._files().get(scenario_id)) is None:
            refusal = InputError if revision is None else ConflictError
            raise refusal(f"You have no scenario called {shown(scenario_id)}.")
        if revision is not None and revision != _revision(read_bytes(file)):
            raise ConflictError("This scenario has been changed elsewhere, so it is left as it is.")
        return file

    def _content(self, file: Path, scenario: Scenario[Any]) -> bytes:
        old = ""
        # A file that is new, or is no longer TOML, has no comments to keep.
        with suppress(InputError), document(file):
            old = read_text(file)
        if file.suffix.lower() != SUFFIX:
            # Such a file only names its pictures, so it can be saved while one is missing.
            return written(scenario, old)
        return bundled(scenario, *self.pictures_of(scenario), replacing=old)

    def _refuse_if_newer(self, file: Path) -> None:
        try:
            self._scenario_in(file)
        except InputError as error:
            if error.keys == ("format",):
                raise

    def found_or_drafted(self, given: str | Mapping[str, Any]) -> Scenario[Any]:
        """A scenario by its id, or from the editor's draft."""
        return self.find(given) if isinstance(given, str) else catalogue.scenario_from(given)

    def _unused(self, title: str) -> Path:
        stem = "-".join(re.findall(r"[^\W_]+", plain(title)))[:50] or "scenario"
        taken = {plain(file.stem) for file in self._files().values()}
        stems = numbered(stem, "-")
        free = next(
            each for each in stems if plain(each) not in taken and not _DEVICE.fullmatch(each)
        )
        return self._folder / f"{free}.toml"

    def _scenario_in(self, file: Path) -> Scenario[Any]:
        return self._read(file, _revision(read_bytes(file)))

    def _read_afresh(self, file: Path, _version: str) -> Scenario[Any]:
        if file.suffix.lower() != SUFFIX:
            return catalogue.read_scenario(file)
        opened = opened_scenario(read_bytes(file), str(file))
        for picture in opened.pictures:
            self._pictures.add(picture)
        return opened.scenario


def _newcomers_first() -> dict[str, Scenario[Any]]:
    """The scenarios that ship, game by game."""
    shelf = catalogue.shelf()
    ordered: list[str] = []
    for game, ruleset in catalogue.games().items():
        ordered += (f"{game}/{stem}" for stem in ruleset.info.first_scenarios)
        ordered += (key for key in shelf if key.startswith(f"{game}/"))
    return {key: shelf[key] for key in ordered if key in shelf}


def _write(scenario_id: str, file: Path, content: bytes) -> SavedScenario:
    write_whole(file, content)
    return SavedScenario(scenario_id, _revision(content))


def _revision(content: bytes) -> str:
    return blake2b(content, digest_size=12).hexdigest()
