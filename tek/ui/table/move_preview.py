"""What a move would bring, in words, before it is made. It is found by trying the move on a copy."""

from collections.abc import Sequence
from itertools import takewhile

from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, Amounts, minus, plus
from tek.rules.model.state import State
from tek.rules.phases import scoring, strength, town, turn
from tek.ui.table.pieces import icons
from tek.words.narration import Narrator


def after(state: State, moves: Sequence[Move]) -> State:
    trial = state.copy()
    for move in moves:
        turn.apply(trial, move)
    return trial


def gains(state: State, move: Move) -> tuple[Amounts, int]:
    """What the mover would receive, and how many more resources it could choose."""
    trial, seat, total = turn.preview(state, move), state.step.seat, NOTHING
    for event in takewhile(lambda event: event.kind != "clear", trial.events):
        if event.seat == seat and event.kind in ("collect", "gain"):
            total = plus(total, event.amounts)
    return total, trial.step.amount if trial.step.asks("gain", seat) else 0


def consequences(narrator: Narrator, state: State, moves: Sequence[Move]) -> str:
    say, number, trial = narrator.language.say, state.step.seat, after(state, moves)
    old, new, kinds = state.seat(number), trial.seat(number), {event.kind for event in trial.events}
    change = [icons(minus(new.town, old.town), signed=True)]
    if points := scoring.score(trial, new) - scoring.score(state, old):
        change.append(say("outlook.points" if points > 0 else "outlook.points_lost", number=abs(points)))
    lines = [narrator.move(moves[-1]) if moves[-1].region else "", "   ".join(filter(None, change))]
    lines += [narrator.event(event) for event in trial.events if event.kind == "ability" and "over" not in kinds]
    if not trial.war and (harvest := town.harvest(trial, new)) != town.harvest(state, old):
        lines.append(say("outlook.harvest", amounts=icons(harvest[0], chosen=harvest[1]) or say("amount.nothing")))
    if "war" in kinds and (war := trial.war):
        most = [strength.utmost(strength.side(trial, war, seat)) for seat in (war.attacker, war.defender)]
        lines.append(say("outlook.war", name=narrator.name(war.defender), mine=most[0], theirs=most[1]))
    if trial.step.phase == "conquer":
        lines.append(say("outlook.conquer", number=len(state.neutrals())))
    if "over" in kinds or "ending" in kinds:
        lines.append(say("outlook.over" if "over" in kinds else "outlook.ending"))
    return "\n".join(filter(None, lines))
