"""`shamble odds GAME`, with the flags that each game's query names."""

from inspect import Parameter, signature
from typing import Annotated, Any, get_args

import msgspec
import typer

from shamble.cli.flags import Json, Rule, RulesFile, house_rules
from shamble.cli.output import console, print_json, print_table
from shamble.core import catalogue
from shamble.core.conform import conform
from shamble.core.errors import InputError
from shamble.core.odds import answered
from shamble.core.ruleset import Ruleset

odds = typer.Typer(help="The odds of one attack action on one fresh target.", no_args_is_help=True)


def _add_game(ruleset: Ruleset[Any]) -> None:
    info = ruleset.info

    def command(
        *, rule: Rule = None, rules_file: RulesFile = None, as_json: Json = False, **flags: Any
    ) -> None:
        rules = house_rules(info, rules_file, rule)
        try:
            answer = answered(lambda: ruleset.odds(rules, conform(flags, info.odds_query)))
        except InputError as error:
            raise InputError(error.problem, where=f"--{error.keys[0]}".replace("_", "-")) from None
        if as_json:
            chances = {name: str(chance) for name, chance in answer.chances.items()}
            print_json({**chances, "exact": answer.exact, "working": answer.working})
            return
        console.print(answer.title, style="bold")
        console.print("\n".join(answer.working), end="\n\n")
        rows = [(name, f"{float(p):.1%}", str(p)) for name, p in answer.chances.items()]
        if answer.exact:
            print_table(("Result", "Chance", "Exactly"), rows)
        else:
            print_table(("Result", "Estimated chance"), [row[:2] for row in rows])

    flags = [_flag(field) for field in msgspec.structs.fields(info.odds_query)]
    *shared, _ = signature(command).parameters.values()
    # Typer reads a command's flags from its signature.
    command.__signature__ = signature(command).replace(parameters=[*flags, *shared])  # type: ignore[attr-defined]
    odds.command(info.id, help=info.title)(command)


def _flag(field: msgspec.structs.FieldInfo) -> Parameter:
    kind, meta = get_args(field.type)
    option = typer.Option(f"--{field.name.replace('_', '-')}", help=meta.description)
    default = Parameter.empty if field.required else field.default
    return Parameter(
        field.name, Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, option]
    )


for _ruleset in catalogue.games().values():
    _add_game(_ruleset)
