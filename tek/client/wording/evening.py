"""What is said of a finished game, and of a group's games together."""

from tek.game import Game
from tek.rules.phases import scoring
from tek.words.narration import Narrator, plain


def winners(game: Game) -> list[int]:
    return sorted(seat for seat, place in game.places().items() if place == 1)


def how_it_ended(narrator: Narrator, game: Game) -> str:
    say = narrator.language.say
    if seat := game.about.resigned:
        return say("resign.done", name=narrator.name(seat))
    tie_break = narrator.tie_break(game.state)
    if game.about.stopped:
        return narrator.language.sentences([say("stop.done"), tie_break]) if tie_break else say("stop.done")
    return tie_break or say("result.turns", number=game.state.turns)


def result_to_copy(narrator: Narrator, game: Game) -> str:
    """A few lines of plain text, for a chat."""
    language = narrator.language
    places = game.places()
    lines = [language.say("evening.heading", game=language.say("title.name"), verdict=narrator.winners(winners(game)))]
    for seat in sorted(game.state.seats, key=lambda seat: places[seat.number]):
        faction = plain(language.faction(seat.faction))
        points = scoring.score(game.state, seat)
        name = narrator.name(seat.number)
        lines.append(
            language.say("evening.place", place=places[seat.number], name=name, faction=faction, number=points)
        )
    return "\n".join([*lines, how_it_ended(narrator, game)])
