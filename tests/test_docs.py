import json
import re

import pytest

from scripts.option_tables import DOCS, PAGE, page

PAGES = [DOCS.parent / "README.md", DOCS.parent / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def blocks(language):
    pattern = re.compile(rf"^```{language}\n(.*?)^```", re.DOTALL | re.MULTILINE)
    return [block for file in PAGES for block in pattern.findall(file.read_text("utf-8"))]


def path_of(file):
    return file.relative_to(DOCS.parent).as_posix()


def anchors(file):
    """The names that GitHub gives to a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", file.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_tables_of_options_are_up_to_date():
    assert PAGE.read_text("utf-8") == page(), "run scripts.option_tables"


@pytest.mark.parametrize("example", [each for each in blocks("toml") if each.startswith("format")])
def test_whole_example_files_are_sound(example, shamble, tmp_path):
    (tmp_path / "example.toml").write_text(example, "utf-8")
    assert "is sound" in shamble("check example.toml")


@pytest.mark.parametrize("example", blocks("console"))
def test_example_commands_print_what_the_manual_shows(example, shamble, monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    command, _, shown = example.partition("\n")
    printed = shamble(command.partition("shamble ")[2])
    if "--json" in command:
        assert printed == json.loads(shown)
    else:
        assert printed.split() == shown.split()


@pytest.mark.parametrize("file", PAGES, ids=path_of)
def test_links_lead_somewhere(file):
    links = re.findall(r"\]\(([^)#:]+)[)#]", file.read_text("utf-8"))
    assert [link for link in links if not (file.parent / link).exists()] == []


@pytest.mark.parametrize("file", PAGES, ids=path_of)
def test_links_to_headings_find_them(file):
    links = re.findall(r"\]\(([^)#:]*)#([^)]+)\)", file.read_text("utf-8"))
    lost = [link for link in links if link[1] not in anchors(file.parent / (link[0] or file.name))]
    assert lost == []
