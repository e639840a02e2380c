"""The invention in hand: its menus, its name, what it does, and the edits that would add it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shamble.core.conform import one_line
from shamble.core.inventions.amending import key_for
from shamble.core.inventions.drafting import Draft, drafted
from shamble.core.inventions.model import ATTACK_TRIGGERS, Effects, Rule, Status, Trigger
from shamble.core.inventions.sentences import consequence, sentence
from shamble.core.names import capital
from shamble.web.house.inventing import naming
from shamble.web.house.inventing.listing import ready_statuses
from shamble.web.house.inventing.pending import STATUS_BLANKS, Edits, Pending
from shamble.web.house.inventing.samples import Sample, Sampler, is_for_the_party
from shamble.web.house.inventing.status_menus import StatusMenu, status_menus

_SAME_ODDS = "It changes no odds of the party's attacks."
_LAB = "The lab can say what it does to the game."
_FOR_OTHERS = "Sample odds are only for the party's own attacks"


class _Proposal(Struct, tag_field="kind", kw_only=True, forbid_unknown_fields=True):
    name: str = ""
    """As it was typed. With none, one is suggested."""
    replacing: str = ""
    """The key of the invention that is being edited."""


class RuleProposal(_Proposal, tag="rule", kw_only=True):
    rule: Rule | None = None
    """Its own name is ignored. With none, a rule is begun."""


class StatusProposal(_Proposal, tag="status", kw_only=True):
    status: Status = Status()


class WrittenProposal(_Proposal, tag="written", kw_only=True):
    text: str = ""


class RowProposal(_Proposal, tag="row", kw_only=True):
    table: str
    like: str
    traits: dict[str, Any] = {}
    """Those that differ from its model's or, if it is being edited, from its own."""


Proposal: TypeAlias = RuleProposal | StatusProposal | WrittenProposal | RowProposal


class Verdict(Struct, kw_only=True):
    key: str
    name: str
    edits: Edits
    refusal: str = ""
    sample: Sample | None = None
    notes: list[str] = []
    """What it does, besides what the sample shows."""
    draft: Draft | None = None
    status_blanks: tuple[str, ...] = STATUS_BLANKS
    """The keys of the draft's menus that a new status could fill."""
    menus: list[StatusMenu] = []


def judged(pending: Pending, proposal: Proposal) -> Verdict:
    match proposal:
        case RuleProposal():
            return _rule(pending, proposal)
        case StatusProposal():
            return _status(pending, proposal)
        case RowProposal():
            return _row(pending, proposal)
    verdict = _begun(pending, proposal, "written", "Table rule")
    verdict.edits[verdict.key] = {"name": verdict.name, "text": proposal.text}
    if not proposal.text.strip():
        verdict.refusal = "Write what the rule says."
    if _tried(pending, verdict):
        verdict.notes = ["It is shown and printed, and the players keep to it themselves."]
    return verdict


def _begun(pending: Pending, proposal: _Proposal, table: str, suggestion: str) -> Verdict:
    """With its name settled, and with the edits that take away whatever it replaces."""

    def is_taken(name: str) -> bool:
        key = f"{table}.{key_for(name)}"
        built_in = table == "statuses" and key_for(name) in pending.rules.all_statuses()
        return key != proposal.replacing and (pending.has(key) or built_in)

    name = one_line(proposal.name) or naming.unused(suggestion, is_taken)
    key = f"{table}.{key_for(name)}"
    is_renamed = proposal.replacing not in ("", key)
    edits = pending.removal([proposal.replacing]) if is_renamed else {}
    refusal = "There is one of that name already." if is_taken(name) else ""
    refusal = refusal if key_for(name) else "A name needs a letter or a number in it."
    return Verdict(key=key, name=name, edits=edits, refusal=refusal)


def _tried(pending: Pending, verdict: Verdict) -> Pending | None:
    """The rules with it in them. If they are unsound, the verdict is given the reason."""
    if verdict.refusal:
        return None
    after = pending.edited(verdict.edits)
    if error := after.problem:
        is_own = ".".join(map(str, error.keys[:2])) == verdict.key and "name" not in error.keys
        in_words = is_own and verdict.key.startswith("when.")
        verdict.refusal = f"{capital(error.problem).rstrip('.')}." if in_words else str(error)
    return None if error else after


def _stocked(pending: Pending, names: Iterable[object]) -> Edits:
    """The edits that add any of the shelf's statuses among these."""
    ready, wanted = ready_statuses(pending).items(), list(names)
    return {f"statuses.{name}": msgspec.to_builtins(each) for name, each in ready if name in wanted}


def _rule(pending: Pending, proposal: RuleProposal) -> Verdict:
    rules = pending.rules
    triggers = (on for on in get_args(Trigger) if on not in rules.vocabulary.lacks)
    rule = proposal.rule or Rule(name="New rule", on=next(triggers), then=Effects())
    verdict = _begun(pending, proposal, "when", naming.for_rule(rules, rule))
    offered = rules.statuses | ready_statuses(pending)
    verdict.draft = drafted(replace(rules, statuses=offered), rule)
    given = rule.conditions.given() | rule.then.given()
    statuses = list(dict.fromkeys(str(given[key]) for key in STATUS_BLANKS if key in given))
    verdict.edits |= _stocked(pending, statuses)
    verdict.edits[verdict.key] = msgspec.to_builtins(replace(rule, name=verdict.name))
    if not verdict.draft.effects:
        verdict.refusal = "Choose what happens then."
    if not (after := _tried(pending, verdict)):
        return verdict
    rules, key = after.rules, key_for(verdict.name)
    verdict.sample = Sampler(pending.ruleset, rules).for_rule(key)
    if not verdict.sample:
        effects = consequence(rules, rules.when[key])
        verdict.notes = [f"{_SAME_ODDS} Instead, {effects}."]
        if rule.shapes_the_dice and rule.on in ATTACK_TRIGGERS and rule.then.noise is not False:
            why = "No sample attack shows it" if is_for_the_party(rule) else _FOR_OTHERS
            verdict.notes = [f"{why}, but where it applies, {effects}. {_LAB}"]
    named = filter(None, map(rules.all_statuses().get, statuses))
    verdict.notes += [f"{capital(each.name)}: {sentence(rules, each)}" for each in named]
    return verdict


def _status(pending: Pending, proposal: StatusProposal) -> Verdict:
    verdict = _begun(pending, proposal, "statuses", naming.for_status(proposal.status))
    status, key = replace(proposal.status, name=verdict.name), key_for(verdict.name)
    verdict.menus = status_menus(pending.rules, proposal.status)
    if proposal.replacing not in ("", verdict.key):
        verdict.edits |= _renaming(pending, proposal.replacing, key)
    verdict.edits[verdict.key] = msgspec.to_builtins(status)
    if after := _tried(pending, verdict):
        verdict.sample = Sampler(pending.ruleset, after.rules).for_status(key, status)
        verdict.notes = [sentence(after.rules, status)]
    return verdict


def _renaming(pending: Pending, status: str, name: str) -> Edits:
    """The edits that have every rule and weapon follow a status to its new name."""
    old = status.partition(".")[2]

    def renamed(part: Mapping[str, Any]) -> dict[str, Any]:
        return {k: name if k in STATUS_BLANKS and v == old else v for k, v in part.items()}

    edits: Edits = {f"{weapon}.status": name for weapon in pending.weapons_giving(status)}
    for key, rule in pending.rules_naming(status).items():
        entry = msgspec.to_builtins(rule)
        edits[key] = entry | {part: renamed(entry[part]) for part in ("if", "then")}
    return edits


def _row(pending: Pending, proposal: RowProposal) -> Verdict:
    table, like, traits = proposal.table, proposal.like, proposal.traits
    is_foe = table == pending.foe_table
    verdict = _begun(pending, proposal, table, naming.for_row(is_foe, like, traits))
    fields = traits if proposal.replacing else {"like": like, **traits}
    verdict.edits |= _stocked(pending, [traits.get("status")])
    verdict.edits |= {f"{verdict.key}.{field}": each for field, each in fields.items()}
    if not (after := _tried(pending, verdict)) or not (is_foe or table == pending.weapon_table):
        return verdict
    sampler, name = Sampler(pending.ruleset, after.rules), key_for(verdict.name)
    verdict.sample = sampler.for_row("target" if is_foe else "weapon", like, name)
    if not verdict.sample:
        same = "against it are the same as against" if is_foe else "are the same as with"
        verdict.notes = [f"The odds of a sample attack {same} the {pending.title_of(table, like)}."]
    if status := after.rules.all_statuses().get(str(traits.get("status"))):
        verdict.notes += [f"{capital(status.name)}: {sentence(after.rules, status)}"]
    return verdict
