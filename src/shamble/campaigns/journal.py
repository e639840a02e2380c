"""The journal's entries. Their lines are made only from what the whole party knows."""

from collections.abc import Iterator, Sequence

from shamble.campaigns.camp import camp
from shamble.campaigns.choices import row_of
from shamble.campaigns.days import Days
from shamble.campaigns.outings import outing_of
from shamble.campaigns.phrases import Writer, in_words, paragraphs
from shamble.campaigns.results import Meeting, Result
from shamble.campaigns.roads import days_to_go, spare_days
from shamble.campaigns.state import Campaign, Choice, Entry, Grave, Survivor
from shamble.core.names import listed

_WHEN = {"day": "by daylight", "evening": "at dusk", "night": "after dark"}
_STAGES = ("early", "middle", "late")
_FEW_DAYS = 3
_MANY_KILLS = 4


def setting_out(campaign: Campaign) -> Entry:
    say, names = Writer(campaign).say, _names(campaign.party)
    road = in_words(days_to_go(campaign), "day")
    who = say("start.party" if len(names) > 1 else "start.alone", who=listed(names))
    plan = say("start.plan", road=road, food=in_words(campaign.rules.supplies, "day"))
    return Entry(
        day=1,
        place=campaign.here.name,
        kind="start",
        title="Setting out",
        lines=paragraphs([say("start.opening"), who], [say("start.safety"), plan]),
        joined=tuple(names),
    )


def days_passed(before: Campaign, after: Campaign, choice: Choice, days: Days) -> Entry:
    writer, place = Writer(before), before.places[choice.place]
    say, blanks = writer.say, {"place": place.name, "days": in_words(choice.days, "day")}
    key: str = choice.kind
    if key == "push":
        key = "again" if place.id == before.turned_back else "drive" if before.vehicle else "walk"
    vehicle = before.vehicle.kind if before.vehicle else choice.vehicle
    opening = [say(f"days.{key}", **blanks, vehicle=vehicle, card=choice.card)]
    if key in ("walk", "drive", "rest"):
        stage = _STAGES[min(2, len(_STAGES) * (choice.day - 1) // before.rules.last_day)]
        opening.append(say(f"sights.{stage}"))
    deaths = [
        say("days.risen" if victim else "days.risen alone", who=grave.name, other=victim)
        for grave, victim in days.risen
    ]
    deaths += [say("days.starved", who=each.name, day=each.day) for each in days.starved]
    state = []
    if days.hungry:
        state.append(say("days.hungry", days=in_words(days.hungry, "day")))
    if days.healed:
        state.append(say("days.healed", who=listed(days.healed)))
    if days.hurt:
        state.append(say("days.hurt", who=listed(days.hurt)))
    title = "Resting" if choice.kind == "rest" else f"In {place.name}"
    return Entry(
        day=after.day,
        place=before.here.name,
        kind="rest" if choice.kind == "rest" else "days",
        title=f"The road to {place.name}" if choice.is_a_road else title,
        lines=paragraphs(opening, deaths, state if after.party else ()),
        died=tuple(_names(after.dead[len(before.dead) :])),
        secrets=days.secrets,
    )


def outing_ended(before: Campaign, after: Campaign, result: Result) -> Entry:
    outing, writer = outing_of(before), Writer(before)
    say = writer.say
    place, gain = before.places[outing.place], after.supplies - before.supplies
    kind = "garage" if outing.vehicle else "safety" if place.safe else row_of(outing.kind)
    blanks = {"place": place.name, "when": _WHEN[outing.time], "card": outing.card}
    is_won = result.verdict == "won"
    end = f"{kind} won" if is_won else result.verdict
    story = [say(f"outings.{kind}", **blanks, vehicle=outing.vehicle), *_fight(writer, result)]
    people = [line for each in result.meetings for line in _meeting(writer, each, outing, after)]
    people += _civilians(writer, result)
    losses = list(_losses(writer, before, result))
    verdict = say(f"outings.{end}", **blanks, vehicle=outing.vehicle)
    costs = [*losses, verdict] if is_won else [verdict, *losses]
    if not is_won and outing.kind == "rescue":
        costs.append(say("outings.abandoned"))
    if not is_won and gain < 0:
        costs.append(say("outings.dropped"))
    lines = paragraphs([*story, *people], costs, _outlook(writer, after))
    if not result.party:
        lines = (say("outings.wiped out", **blanks, who=listed(_names(result.graves))),)
    tallies = {
        "Rounds": result.rounds,
        "Kills": sum(result.kills.values()),
        "Rescued": result.rescued or None,
        "Supplies": f"{gain:+}" if gain and result.party else None,
    }
    return Entry(
        day=outing.day,
        place=place.name,
        kind=outing.kind,
        title=outing.title,
        result=result.verdict,
        lines=lines,
        tallies=tuple((label, str(each)) for label, each in tallies.items() if each is not None),
        died=tuple(_names(result.graves)),
        secrets=result.secrets,
    )


def joining(campaign: Campaign, newcomer: Survivor) -> Entry:
    line = Writer(campaign).say("party.joined", who=newcomer.name, card=newcomer.card)
    return _of_the_party(campaign, f"{newcomer.name} joins", line, joined=(newcomer.name,))


def parting(campaign: Campaign, leaver: Survivor) -> Entry:
    world = camp(campaign, [leaver])
    key = "party.bitten" if world.care.is_bitten(world.party()[0]) else "party.parted"
    line = Writer(campaign).say(key, who=leaver.name)
    return _of_the_party(campaign, f"{leaver.name} leaves", line)


def ending(campaign: Campaign) -> Entry:
    say, names = Writer(campaign).say, _names(campaign.party)
    key = "won" if campaign.here.safe else "late" if names else "nobody"
    words = "end.won alone" if key == "won" and len(names) == 1 else f"end.{key}"
    lines = [say(words, who=listed(names or ["nobody"]), day=campaign.day)]
    founders = [each.name for each in campaign.party if each.since == 1]
    if key == "won" and not campaign.dead:
        lines.append(say("end.whole"))
    elif key == "won" and not founders:
        lines.append(say("end.no founders"))
    roll = [say("end.roll", who=listed(_names(campaign.dead)))] if campaign.dead else []
    everyone: list[Survivor | Grave] = [*campaign.party, *campaign.dead]
    games = sum(bool(each.result) for each in campaign.journal)
    return Entry(
        day=campaign.day,
        place=campaign.here.name,
        kind="end",
        title={"won": "Safe", "late": "Too late", "nobody": "The last page"}[key],
        result="won" if key == "won" else "lost",
        lines=paragraphs(lines, roll),
        tallies=(
            ("Outings", str(games)),
            ("Kills", str(sum(each.kills for each in everyone))),
            ("Survivors", str(len(names))),
            ("Dead", str(len(campaign.dead))),
        ),
    )


def _names(people: Sequence[Survivor | Grave]) -> list[str]:
    return [each.name for each in people]


def _of_the_party(campaign: Campaign, title: str, line: str, joined: tuple[str, ...] = ()) -> Entry:
    day, place = campaign.day, campaign.here.name
    return Entry(day=day, place=place, kind="party", title=title, lines=(line,), joined=joined)


def _fight(writer: Writer, result: Result) -> Iterator[str]:
    say, total = writer.say, sum(result.kills.values())
    best = max(result.kills, key=result.kills.__getitem__)
    if not total and result.verdict == "won" and not (result.graves or result.hurt):
        yield say("fights.none")
    elif result.kills[best] >= _MANY_KILLS and 2 * result.kills[best] > total > result.kills[best]:
        yield say(
            "fights.best", who=best, kills=in_words(result.kills[best]), total=in_words(total)
        )
    elif total >= _MANY_KILLS:
        yield say(
            "fights.many" if total >= 3 * len(result.kills) else "fights.some",
            total=in_words(total),
        )


def _meeting(writer: Writer, meeting: Meeting, outing: Choice, after: Campaign) -> Iterator[str]:
    say, card = writer.say, meeting.card
    side, is_expected = card.side or "friendly", card.name == outing.card
    is_new = not writer.has_mentioned(card.name)
    if not is_expected and (is_new or meeting.dead or meeting.joined or side == "hostile"):
        yield say(f"meetings.{side if is_new else 'again'}", card=card.name)
        if is_new and card.notes:
            yield f"({card.notes})"
    if meeting.dead:
        yield say(f"meetings.{side} {'losses' if meeting.living else 'dead'}", card=card.name)
    for each in () if after.here.safe else meeting.joined:
        yield say("meetings.asks", who=each.name, card=card.name)


def _civilians(writer: Writer, result: Result) -> Iterator[str]:
    say = writer.say
    if result.rescued:
        yield say("meetings.rescued", people=in_words(result.rescued, "civilian"))
    if result.civilians_lost:
        yield say("meetings.not rescued", people=in_words(result.civilians_lost, "civilian"))


def _losses(writer: Writer, campaign: Campaign, result: Result) -> Iterator[str]:
    say = writer.say
    for cause in dict.fromkeys(each.fate for each in result.graves):
        fate = cause[:1].lower() + cause[1:]
        names = [each.name for each in result.graves if each.fate == cause]
        if writer.knows(f"deaths.{fate}"):
            yield from (say(f"deaths.{fate}", who=name) for name in names)
        else:
            yield say("deaths.other", who=listed(names), fate=fate)
    if len(result.graves) == 1 and result.party:
        [grave] = result.graves
        days = in_words(grave.day - grave.since, "day")
        key = "founder" if grave.since == 1 else "new"
        yield say(f"deaths.{key}", who=grave.name, days=days)
    if hurt := [each for each in result.hurt if each not in result.bitten]:
        yield say("fights.hurt", who=listed(hurt))
    if result.bitten:
        yield say("fights.bitten", who=listed(result.bitten))
    has_moved = result.verdict == "won" and outing_of(campaign).is_a_road
    if campaign.vehicle and not result.vehicle:
        yield say("fights.wrecked", vehicle=campaign.vehicle.kind)
    elif campaign.vehicle and campaign.vehicle.fuel == 1 and has_moved:
        yield say("fights.no fuel", vehicle=campaign.vehicle.kind)


def _outlook(writer: Writer, after: Campaign) -> Iterator[str]:
    if not after.party or after.here.safe:
        return
    say, fed = writer.say, after.supplies // len(after.party)
    if fed <= _FEW_DAYS:
        yield say("outlook.little" if fed else "outlook.nothing", days=in_words(fed, "day"))
    if spare_days(after) < 0:
        yield say("outlook.late")
