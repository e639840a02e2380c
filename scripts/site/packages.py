"""What the site takes from Pyodide and from each dependency."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

ROOT = Path(__file__).parents[2]

PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

_NEVER_RUN = ("*.pyi", "*.pxd", "*.c", "*.h", "*.a", "*/py.typed", "*/tests/*", "*-linux-gnu.so")


@dataclass(frozen=True)
class Package:
    name: str
    version: str = ""
    """Given only if the version that the installed Shamble uses has no wheel for the browser."""
    platform: str = PLATFORM
    left_out: tuple[str, ...] = ()
    """Patterns for the files that Shamble never uses."""

    @property
    def requirement(self) -> str:
        pins = (ROOT / ".ci" / "requirements.txt").read_text()
        version = self.version or re.findall(rf"(?m)^{self.name}==(\S+)", pins)[0]
        return f"{self.name}=={version}"

    def needs(self, path: str) -> bool:
        return not matches(path, (*_NEVER_RUN, *self.left_out))


def matches(path: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(path, pattern) for pattern in patterns)


def _under(folder: str, names: str) -> tuple[str, ...]:
    return tuple(f"{folder}{name}{end}" for name in names.split() for end in (".py", "/*"))


# These have no wheel for the browser, but work without their compiled part, which is left out.
_ANY_PLATFORM = "manylinux2014_x86_64"

AT_START = (
    Package("anyio", left_out=("anyio/_backends/_trio.py", "anyio/pytest_plugin.py")),
    Package("litestar", left_out=_under("litestar/", "channels cli contrib repository testing")),
    Package("markupsafe", platform=_ANY_PLATFORM),
    Package("msgspec"),
    Package("multidict"),
    Package("multipart"),
    Package("pyyaml", platform=_ANY_PLATFORM),
    Package("sniffio"),
    Package("tomlkit"),
    Package("typing-extensions"),
)

ON_DEMAND = {
    "chardet": Package("chardet"),
    "jinja2": Package("jinja2"),
    "numpy": Package(
        "numpy",
        "2.6.0",
        left_out=(
            *_under("numpy/", "_pyinstaller distutils f2py fft ma polynomial random testing"),
            "numpy/conftest.py",
            "*_tests.*.so",
            "*/_simd.*.so",
        ),
    ),
    "python_calamine": Package("python-calamine", "0.12.0"),
    "typst": Package("typst"),
    "uharfbuzz": Package("uharfbuzz"),
}
"""By the name of the module whose first import unpacks it."""

FOR_A_FIRST_GAME = ("numpy",)
"""Those of them that a game on an open table needs, as the tutorial is."""

FONTS = {
    "@expo-google-fonts/inter@0.4.3": (
        "Inter_400Regular.ttf",
        "Inter_400Regular_Italic.ttf",
        "Inter_700Bold.ttf",
    ),
    "@expo-google-fonts/noto-emoji@0.4.7": ("NotoEmoji_400Regular.ttf",),
    "@expo-google-fonts/roboto-slab@0.4.2": ("RobotoSlab_400Regular.ttf", "RobotoSlab_700Bold.ttf"),
}
"""By npm package. A browser lends typst none of the device's fonts, so these come with it."""

UNUSED_LIBRARY = _under(
    "",
    """_aix_support _android_support _apple_support _ios_support _osx_support _pydatetime _pyio
    antigravity cProfile compileall dbm doctest ftplib imaplib mailbox modulefinder multiprocessing
    optparse pickletools plistlib poplib profile pstats pyclbr pydoc shelve smtplib tabnanny
    trace unittest wave xmlrpc zipapp""",
)
"""Patterns for the parts of Python's standard library that nothing here imports."""
