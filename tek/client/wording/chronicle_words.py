"""What an entry of the chronicle says, and which parts of the table it is about."""

from collections.abc import Iterator
from functools import partial

from tek.client.story import Entry, Role
from tek.client.war_report import Report
from tek.rules.model import events
from tek.rules.model.events import Event
from tek.rules.model.resources import plus
from tek.rules.model.state import NEUTRAL
from tek.words.icons import icons
from tek.words.narration import Narrator


def words(narrator: Narrator, entry: Entry) -> str:
    say = narrator.language.say
    if entry.role is Role.ROUND:
        return say("log.round", number=entry.round)
    if entry.role is Role.WAR:
        return _war_in_short(narrator, entry)
    if entry.role is Role.FOLLOW:
        return narrator.following(entry.events[0], icons)
    match entry.events:
        case [events.AbilityUsed() as ability, brought]:
            return say("table.by_ability", thing=narrator.ability(ability.source), deed=narrator.event(brought, icons))
        case [events.Collected() as harvest, events.Gained() as choice]:
            return narrator.event(events.Collected(harvest.seat, plus(harvest.gained, choice.gained), 0), icons)
    return narrator.event(entry.events[-1], icons)


def when(narrator: Narrator, entry: Entry) -> str:
    say = narrator.language.say
    if entry.role is Role.ROUND:
        return say("log.round", number=entry.round)
    if not entry.turn:
        return say("log.set_up")
    return say("log.when", round=entry.round, turn=entry.turn)


def tip(narrator: Narrator, entry: Entry) -> str:
    """When it happened, and a war blow by blow."""
    lines = [when(narrator, entry)]
    if entry.role is Role.WAR:
        lines += [narrator.event(event, icons) for event in entry.events if not isinstance(event, events.BidSealed)]
    return "\n".join(lines)


def _war_in_short(narrator: Narrator, entry: Entry) -> str:
    say = narrator.language.say
    report = Report.of_log(entry.events)
    match report.outcome:
        case [events.Allied() as pact, *_]:
            return say(
                "log.war.allied", name=narrator.name(pact.seat), other=narrator.name(pact.ally), region=pact.region
            )
        case [events.WarWon() as victory, *_]:
            verdict = say(
                f"log.war.{victory.why}",
                name=narrator.name(victory.seat),
                other=narrator.name(victory.loser),
                region=victory.region,
                mine=report.strength(victory.seat),
                theirs=report.strength(victory.loser),
            )
            return narrator.language.sentences([verdict, *_losses(narrator, entry, victory.loser)])
    return narrator.event(entry.events[0])


def _losses(narrator: Narrator, war: Entry, loser: int) -> Iterator[str]:
    say = partial(narrator.language.say, name=narrator.name(loser))
    refuges = [event.region for event in war.events if isinstance(event, events.Retreated)]
    if refuges:
        yield say("log.war.fled", number=len(refuges), regions=narrator.language.join(dict.fromkeys(refuges)))
    deaths = [event for event in war.events if isinstance(event, events.Died)]
    if deaths and deaths[0].seat == NEUTRAL:
        yield narrator.event(deaths[0])
    elif deaths:
        yield say("log.war.died", number=sum(death.meeples for death in deaths))


def spots(entry: Entry) -> set[str]:
    """Those of the table that an entry is about. Of a war, it is the ground that was fought or fled over."""
    found = {spot for event in entry.events for spot in _spots_of(event)}
    if entry.role is Role.WAR:
        return {spot for spot in found if spot.startswith("region.")}
    return found


def _spots_of(event: Event) -> list[str]:
    match event:
        case events.Journey() | events.Retreated():
            return [f"region.{event.origin}", f"region.{event.region}"]
        case events.Settled() | events.StoodUp() | events.Expanded() | events.Placed() | events.Conquered():
            return [f"region.{event.region}"]
        case events.WarBegan() | events.Died() | events.MeepleGivenUp():
            return [f"region.{event.region}"]
        case events.Chose():
            return [f"action.{event.action}"]
        case events.Built() | events.LevelLost(track="tower"):
            return ["tower", f"seat.{event.seat}"]
        case events.Stole():
            return [f"town.{event.seat}", f"town.{event.victim}"]
        case events.Betrayed():
            return [f"seat.{event.seat}", f"seat.{event.ally}"]
        case events.Income() | events.Payment() | events.Lost() | events.LevelLost():
            return [f"town.{event.seat}"]
        case events.SeatEvent():
            return [f"seat.{event.seat}"]
    return []
