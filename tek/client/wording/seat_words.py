"""What is written on the kingdoms' cards, and between them."""

from tek.client.move_builder import MoveBuilder
from tek.client.wording.viewpoint import Viewpoint
from tek.content.record import LEVELS
from tek.rules.model import events
from tek.rules.model.events import Event, LevelLost, Lost
from tek.rules.model.moves import Move
from tek.rules.model.state import Seat
from tek.rules.phases import turn
from tek.words.icons import icons


def name_and_level(view: Viewpoint, seat: Seat) -> str:
    name = view.narrator.name(seat.number)
    level = view.players[seat.number - 1].playing_bot
    if level in LEVELS:
        return view.say("table.bot", name=name, level=view.say(f"level.{level}"))
    return view.say("table.rival", name=name) if level else name


def action_done(view: Viewpoint, action: Event) -> str:
    key = f"deed.{action.kind}"
    match action:
        case events.Collected():
            harvest = icons(action.gained, chosen=action.chosen)
            return view.say(key, amounts=harvest) if harvest else view.say("deed.collect.nothing")
        case events.Traded():
            return view.say(key, amounts=icons(action.paid), thing=icons(action.taken))
        case events.Built() | events.Researched():
            return view.say(key, thing=action.level)
        case events.Journey() | events.Retreated():
            return view.say(key, origin=action.origin, region=action.region)
        case events.StoodUp() | events.Expanded() | events.Settled():
            return view.say(key, region=action.region)
    return view.say(key)


def losses(view: Viewpoint, builder: MoveBuilder, move: Move) -> str:
    events = turn.preview(builder.trial, move).events
    losses = [event for event in events if isinstance(event, Lost | LevelLost) and event.seat == move.seat]
    lines = [view.narrator.event(event) for event in losses] or [view.say("table.nothing_to_lose")]
    return "\n".join([view.narrator.move(move), *lines])


def lost_kingdom_terms(view: Viewpoint) -> str:
    neutrals = len(view.state.neutrals())
    return view.say(f"lost.{view.state.rules.neutrals}", number=neutrals) if neutrals else view.say("lost.no_neutrals")


def lost_kingdom_points(view: Viewpoint) -> str:
    rules = view.state.rules
    key = "lost.points_neutrals" if rules.points_per_neutral else "lost.points"
    return view.say(key, region=rules.points_per_lost_region, number=rules.points_per_neutral)


def ending(view: Viewpoint) -> str:
    """Once the end has been triggered."""
    state = view.state
    if state.step.phase == "over":
        return view.say("event.over")
    return view.say("table.ending" if state.markers_left else "table.last_turn", number=state.markers_left)
