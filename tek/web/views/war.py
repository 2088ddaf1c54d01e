"""The viewer's latest war, and a line about anybody else's. All of it comes from events, so nothing is sealed."""

from tek.client.story import Entry, Role
from tek.client.war_report import Report
from tek.client.wording import war_words
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.abilities.powers import war_abilities
from tek.rules.model.events import HandRevealed, Part, PeaceRevealed, WarBegan
from tek.rules.model.state import War
from tek.rules.phases import strength
from tek.web.controls import Json, filled
from tek.web.sitting import Sitting
from tek.web.views.occasion import Occasion, colour_of
from tek.words.icons import icons
from tek.words.narration import plain
from tek.words.third_person import third_person


def show(occasion: Occasion, sitting: Sitting) -> Json:
    """A war is shown for a round of turns after its end, since bots may play on before anyone has read it."""
    view = occasion.viewpoint(sitting)
    entries = sitting.story.entries
    is_fought = view.state.step.phase in ("bid", "boost") and not sitting.client.finished
    shown: Json = {}
    is_latest = True
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if entry.turn < entries[-1].turn - len(view.state.seats):
            break
        if entry.role is not Role.WAR or not isinstance(began := entry.events[0], WarBegan):
            continue
        war = view.state.war if is_latest and is_fought else None
        is_latest = False
        if sitting.seat in (0, began.seat, began.defender):
            if war or Report.of_log(entry.events).outcome:
                shown["war"] = {"id": f"{sitting.deal} {index}", **_war(occasion, sitting, view, entry, began, war)}
            break
        if war:
            shown["skirmish"] = view.narrator.event(began)
    return shown


def _war(
    occasion: Occasion, sitting: Sitting, view: Viewpoint, entry: Entry, began: WarBegan, fought: War | None
) -> Json:
    narrator = view.narrator
    war = fought or War(began.seat, began.defender, (began.region,), began.cause, peace=False)
    report = Report.of_log(entry.events)
    shown = {
        "title": war_words.title(narrator, view.state, war),
        "sides": [_side(occasion, sitting, view, war, report, seat) for seat in war.sides],
    }
    if report.outcome:
        return {
            **shown,
            "verdict": narrator.event(report.outcome[0]),
            "aftermath": war_words.aftermath(narrator, report),
            "allied": report.allied,
        }
    ties = view.say("war.ties", name=narrator.name(strength.tie_winner(view.state, war)))
    terms = [war_words.stakes(narrator, view.state, war), ties, view.say("war.both_pay")]
    return {**shown, "terms": narrator.language.sentences(terms)}


def _side(occasion: Occasion, sitting: Sitting, view: Viewpoint, war: War, report: Report, seat: int) -> Json:
    faction = view.state.seat(seat).faction
    role = "war.attacker" if seat == war.attacker else "war.defender"
    side = filled(
        name=view.narrator.name(seat),
        role=view.say(role, faction=plain(view.narrator.language.faction(faction))),
        colour=colour_of(sitting, seat),
        crest=occasion.crest(faction.id),
        won=report.winner == seat,
    )
    match report.reveals.get(seat):
        case HandRevealed() as reveal:
            return side | _revealed(view, report, reveal)
        case PeaceRevealed():
            return side | {"revealed": True, "icon": "peace", "label": view.say("war.offers_peace"), "lines": []}
    return side | _unrevealed(sitting, view, war, report, seat)


def _revealed(view: Viewpoint, report: Report, reveal: HandRevealed) -> Json:
    parts = list(reveal.parts)
    if boost := report.boosts.get(reveal.seat):
        parts.append(Part("boost", boost.strength - reveal.strength))
    return {
        "revealed": True,
        "hand": icons(reveal.paid) or view.say("war.empty_hand"),
        "lines": [(view.narrator.part(part), f"{part.value:+}") for part in parts],
        "label": view.say("war.strength"),
        "total": str(report.strength(reveal.seat)),
    }


def _unrevealed(sitting: Sitting, view: Viewpoint, war: War, report: Report, seat: int) -> Json:
    narrator = view.narrator
    side = strength.side(view.state, war, seat)
    texts = [narrator.ability_text(source) for source in sorted(war_abilities(view.state, side.me))]
    if seat != sitting.seat:
        texts = [third_person(narrator.language, text) for text in texts]
    promises = sitting.game.promises(seat) if war.peace else []
    talk = [view.say("war.calls")] if seat in report.callers else []
    if promises:
        talk.append(view.say("war.record", kept=promises.count(True), number=len(promises)))
    return {
        "hand": icons(side.me.town) or view.say("amount.nothing"),
        "lines": [(text, "") for text in texts],
        "label": view.say("war.utmost"),
        "total": str(strength.utmost(side)),
        **filled(
            talk=" ".join(talk),
            calls=seat in report.callers,
            sealed=seat in sitting.client.status.sealed and view.say("event.seal", name=narrator.name(seat)),
        ),
    }
