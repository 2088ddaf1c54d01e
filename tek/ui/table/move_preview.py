"""What a move would bring, in words, before it is made. It is found by trying the move on a copy."""

from collections.abc import Iterator, Sequence

from tek.rules.model.events import Cleared, Collected, Gained
from tek.rules.model.moves import Move
from tek.rules.model.resources import NOTHING, Amounts, minus, plus
from tek.rules.model.state import State
from tek.rules.phases import scoring, strength, town, turn
from tek.rules.phases.occupancy import is_hostile
from tek.ui.table.pieces import icons
from tek.words.narration import Narrator


def after(state: State, moves: Sequence[Move]) -> State:
    trial = state.copy()
    for move in moves:
        turn.apply(trial, move)
    return trial


def is_warlike(state: State, move: Move) -> bool:
    """Whether a move into a region would meet an enemy there."""
    return move.war or is_hostile(state, state.seat(state.step.seat), move.region)


def gains(state: State, move: Move) -> tuple[Amounts, int]:
    """What the mover would receive, and how many more resources it could choose."""
    mover = state.step.seat
    trial = turn.preview(state, move)
    total = NOTHING
    for event in trial.events:
        if isinstance(event, Cleared):
            break
        if isinstance(event, Collected | Gained) and event.seat == mover:
            total = plus(total, event.gained)
    chosen = trial.step.amount if trial.step.asks("gain", mover) else 0
    return total, chosen


def consequences(narrator: Narrator, state: State, moves: Sequence[Move]) -> str:
    trial = after(state, moves)
    lines = []
    if moves[-1].region:
        lines.append(narrator.move(moves[-1]))
    lines.append(_change_in_wealth(narrator, state, trial))
    if trial.step.phase != "over":
        lines += [narrator.event(event) for event in trial.events if event.kind == "ability"]
    if not trial.war:
        lines.append(_change_in_harvest(narrator, state, trial))
    lines += _warnings(narrator, state, trial)
    return "\n".join(line for line in lines if line)


def _change_in_wealth(narrator: Narrator, state: State, trial: State) -> str:
    """In the mover's resources and points."""
    old = state.seat(state.step.seat)
    new = trial.seat(state.step.seat)
    changes = [icons(minus(new.town, old.town), signed=True)]
    if points := scoring.score(trial, new) - scoring.score(state, old):
        key = "outlook.points" if points > 0 else "outlook.points_lost"
        changes.append(narrator.language.say(key, number=abs(points)))
    return "   ".join(change for change in changes if change)


def _change_in_harvest(narrator: Narrator, state: State, trial: State) -> str:
    say = narrator.language.say
    mover = state.step.seat
    harvest = town.harvest(trial, trial.seat(mover))
    if harvest == town.harvest(state, state.seat(mover)):
        return ""
    crops, chosen = harvest
    return say("outlook.harvest", amounts=icons(crops, chosen=chosen) or say("amount.nothing"))


def _warnings(narrator: Narrator, state: State, trial: State) -> Iterator[str]:
    """Of a war, a conquest or the end of the game."""
    say = narrator.language.say
    kinds = {event.kind for event in trial.events}
    war = trial.war
    if war and "war" in kinds:
        mine = strength.utmost(strength.side(trial, war, war.attacker))
        theirs = strength.utmost(strength.side(trial, war, war.defender))
        yield say("outlook.war", name=narrator.name(war.defender), mine=mine, theirs=theirs)
    if trial.step.phase == "conquer":
        yield say("outlook.conquer", number=len(state.neutrals()))
    if "over" in kinds:
        yield say("outlook.over")
    elif "ending" in kinds:
        yield say("outlook.ending")
