"""What a decision would bring, in words, before it is made."""

from collections.abc import Iterator, Sequence

from tek.client.move_builder import MoveBuilder
from tek.client.previews import Forecast
from tek.rules.model.events import AbilityUsed, EndTriggered, GameOver
from tek.rules.model.moves import Move
from tek.rules.model.state import State
from tek.rules.phases import scoring
from tek.rules.phases.occupancy import is_hostile
from tek.words.icons import icons
from tek.words.narration import Narrator


def is_warlike(state: State, move: Move) -> bool:
    """Whether a move into a region would meet an enemy there."""
    return move.war or is_hostile(state, state.seat(state.step.seat), move.region)


def of_move(narrator: Narrator, builder: MoveBuilder, move: Move) -> str:
    """For a move that would finish what the builder has begun."""
    return of_decision(narrator, builder, builder.decision(move))


def of_decision(narrator: Narrator, builder: MoveBuilder, moves: Sequence[Move]) -> str:
    forecast = builder.outlook.forecast(moves)
    lines = []
    if moves[-1].region:
        lines.append(narrator.move(moves[-1], builder.state))
    if forecast.lies_down:
        lines.append(narrator.language.say("region.lies_down"))
    lines.append(_change_in_wealth(narrator, forecast))
    if not forecast.causes(GameOver):
        lines += [narrator.event(event) for event in forecast.after.events if isinstance(event, AbilityUsed)]
        lines.append(_change_in_harvest(narrator, forecast))
    lines += _fighting(narrator, forecast)
    lines += _ending(narrator, forecast)
    if builder.names_winner:
        lines += verdict(narrator, forecast)
    heir = builder.outlook.gets_clear_card
    if heir and moves[0].verb == "choose" and not forecast.result:
        lines.append(narrator.language.say("outlook.clear_card", name=narrator.name(heir)))
    return "\n".join(line for line in lines if line)


def _change_in_wealth(narrator: Narrator, forecast: Forecast) -> str:
    """In the mover's resources and points. Points that a war has yet to decide are not promised."""
    changes = [icons(forecast.change_in_town, signed=True)]
    points = forecast.change_in_score
    if points and not forecast.after.war:
        key = "outlook.points" if points > 0 else "outlook.points_lost"
        changes.append(narrator.language.say(key, number=abs(points)))
    return "   ".join(change for change in changes if change)


def _change_in_harvest(narrator: Narrator, forecast: Forecast) -> str:
    """While a war hangs over it, there is no telling."""
    harvest = forecast.new_harvest
    if harvest is None or forecast.after.war:
        return ""
    say = narrator.language.say
    if amounts := icons(harvest.crops, chosen=harvest.chosen):
        return say("outlook.harvest", amounts=amounts)
    return say("outlook.no_harvest")


def _fighting(narrator: Narrator, forecast: Forecast) -> Iterator[str]:
    say = narrator.language.say
    war = forecast.after.war
    if war and forecast.utmost_strengths:
        mine, theirs = forecast.utmost_strengths
        yield say("outlook.war", name=narrator.name(war.defender), mine=mine, theirs=theirs)
    if forecast.after.step.phase == "conquer":
        yield say("outlook.conquer", number=len(forecast.before.neutrals()))


def _ending(narrator: Narrator, forecast: Forecast) -> Iterator[str]:
    say = narrator.language.say
    if forecast.result:
        yield say("outlook.over" if forecast.causes(GameOver) else "outlook.last_marker")
    elif forecast.causes(EndTriggered):
        yield say("outlook.ending")


def verdict(narrator: Narrator, forecast: Forecast) -> Iterator[str]:
    """Who would win, and on which tie-break, if the game would be over or in its last turn."""
    result = forecast.result
    if result is None:
        return
    final = forecast.after
    points = scoring.score(final, final.seat(result.winners[0]))
    key = "outlook.shared" if len(result.winners) > 1 else "outlook.wins"
    yield narrator.language.say(key, name=narrator.names(result.winners), number=points)
    if result.tie_break:
        yield narrator.tie_break(final)
