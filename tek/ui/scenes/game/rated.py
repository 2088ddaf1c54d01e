"""The questions that guard a rated game: before help is given, and before the game is given up."""

from functools import partial

from tek.client.client import Client
from tek.content.record import About
from tek.seats import is_shared
from tek.ui.context import AppContext
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button


def unless_rated(app: AppContext, about: About, why_phrase: str, command: Command) -> None:
    """Run a command that a rated game does not allow. The player must first agree to make the game unrated."""
    if not app.games.is_rated(about.id):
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


def ask_to_undo(app: AppContext, client: Client, undo: Command) -> None:
    if client.why_not.undo:
        unless_rated(app, client.view.about, "rated.no_undo", undo)
    else:
        undo()


def ask_to_resign(app: AppContext, client: Client) -> None:
    """Where several people share the screen, it asks which."""
    answers = [Button("cancel", app.say("resign.play_on"), lambda: None, GREEN, first=True)]
    seats = client.own.seats
    if len(seats) == 1:
        title = app.say("resign.title")
        answers.append(Button("resign", app.say("pause.resign"), partial(app.resign, seats[0]), RED))
    else:
        title = app.say("resign.who")
        narrator = app.narrator(client.view)
        answers += [Button(f"resign.{seat}", narrator.name(seat), partial(app.resign, seat), RED) for seat in seats]
    phrase = "resign.rated" if client.mode.is_rated else "resign.words"
    app.stage.push(Message(app, title, app.say("resign.others" if is_shared(client.view) else phrase), answers))
