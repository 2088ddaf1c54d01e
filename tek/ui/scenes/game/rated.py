"""The questions that guard a rated game: before help is given, and before the game is given up."""

from dataclasses import replace
from functools import partial

from tek.client.match import Match
from tek.content.record import About
from tek.game import Game
from tek.profile import saves
from tek.ui.context import AppContext
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.game.under_way import discard_and_begin, resume_or_begin
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button


def begin_rated(app: AppContext, game: Game) -> None:
    """Play a new game for the rating. Only one is under way at a time, so none that goes badly can be left lying."""
    resume_or_begin(app, app.rated.holds, partial(_play_rated, app, game))


def forfeit_and_begin_rated(app: AppContext, game: Game) -> None:
    """The same, for a player who has already agreed to lose the one under way."""
    discard_and_begin(app, saves.under_way(app.rated.holds), partial(_play_rated, app, game))


def _play_rated(app: AppContext, game: Game) -> None:
    game.about = replace(game.about, rated=True)
    app.attempt(partial(app.rated.add, game), "warning.progress")
    app.play(game)


def unless_rated(app: AppContext, about: About, why_phrase: str, command: Command) -> None:
    """Run a command that a rated game does not allow. The player must first agree to make the game unrated."""
    if not app.rated.holds(about):
        command()
        return

    def agree() -> None:
        app.make_unrated(about)
        command()

    answers = [
        Button("keep_rated", app.say("rated.keep"), lambda: None, GREEN, first=True),
        Button("unrate", app.say("rated.unrate"), agree),
    ]
    words = f"{app.say(why_phrase)}\n{app.say('rated.offer')}"
    app.stage.push(Message(app, app.say("rated.title"), words, answers))


def ask_to_undo(app: AppContext, match: Match, undo: Command) -> None:
    if match.undo_is_answered:
        unless_rated(app, match.view.about, "rated.no_undo", undo)
    else:
        undo()


def ask_to_resign(app: AppContext, match: Match) -> None:
    words = app.say("resign.rated" if match.view.about.rated else "resign.words")
    answers = [
        Button("cancel", app.say("resign.play_on"), lambda: None, GREEN, first=True),
        Button("resign", app.say("pause.resign"), app.resign, RED),
    ]
    app.stage.push(Message(app, app.say("resign.title"), words, answers))
