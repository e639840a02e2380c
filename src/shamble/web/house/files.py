"""House rules as the TOML file that `--rules` takes."""

from collections.abc import Mapping
from typing import Any

from shamble.core import catalogue
from shamble.core.documents import parsed, text_of
from shamble.core.errors import InputError
from shamble.core.inventions.differences import changed_inventions
from shamble.core.options import invention_tables, options_of, spelt, under
from shamble.core.ruleset import GameInfo
from shamble.core.scenario import FORMAT


def checked(info: GameInfo, changes: Mapping[str, Any]) -> dict[str, Any]:
    """Changes as they are kept: valid for the game, with dotted keys. They may include settings."""
    changes = dict(changes)
    catalogue.amend_rules(info.rules(), changes)
    foes, settings = catalogue.take_foes(changes), catalogue.take_settings(changes)
    return ({} if foes is None else {"foes": foes}) | settings | spelt(info.rules(), changes)


def read_rules(info: GameInfo, data: bytes, file: str) -> dict[str, Any]:
    with parsed(text_of(data, file), file) as tables:
        if not (changes := catalogue.rule_changes(tables, info.id)):
            raise InputError("has no house rules in it")
        return checked(info, changes)


def write_rules(info: GameInfo, name: str, changes: Mapping[str, Any]) -> bytes:
    """Writes each rule with its meaning beside it, for whoever the file is sent to."""
    import tomlkit

    from shamble.core.inventions.writing import toml_tables

    changes = checked(info, changes)
    rules = catalogue.amend_rules(info.rules(), changes)
    sentences = {each.key: each.sentence for each in changed_inventions(rules)}
    blocks, tables = [], invention_tables(rules)
    for title in tables:
        # A written rule is its own sentence.
        comments = {} if title == "written" else under(title, sentences)
        blocks += toml_tables(title, under(title, changes), comments)
    changes = {key: each for key, each in changes.items() if key.partition(".")[0] not in tables}
    labels = {"foes": "Foes at the start"} | {each.key: each.label for each in options_of(rules)}
    document = tomlkit.document()
    document.add(tomlkit.comment(f"{name or 'House rules'}, for {info.title}"))
    document.update(format=FORMAT, game=info.id)
    document.add(tomlkit.nl())
    # Dotted keys within rows would be as short, but a heading for each is easier to edit.
    for key in sorted(changes, key=lambda key: "." in key):
        *path, field = key.split(".")
        table: Any = document
        for depth, heading in enumerate(path):
            table = table.setdefault(heading, tomlkit.table(is_super_table=depth == 0))
        value = tomlkit.item(changes[key])
        table[field] = value.comment(labels[key]) if key in labels else value
    return "\n\n".join([tomlkit.dumps(document).rstrip(), *blocks]).encode() + b"\n"
