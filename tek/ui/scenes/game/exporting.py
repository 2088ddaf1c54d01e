"""Exporting a game for a friend."""

from functools import partial

from tek.game import Game
from tek.profile import saves
from tek.ui.context import AppContext
from tek.ui.kit.theme import GREEN
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button


def export(app: AppContext, game: Game) -> None:
    """Write the game to a new file, and say where that is."""
    app.attempt(partial(_write_and_tell, app, game), "warning.export")


def _write_and_tell(app: AppContext, game: Game) -> None:
    path = saves.export(game)
    answers = [
        Button("folder", app.say("button.folder"), partial(app.show_folder, path.parent), GREEN, first=True),
        Button("ok", app.say("button.ok"), lambda: None),
    ]
    words = app.say("export.done_words", name=path.name, path=path.parent)
    app.stage.push(Message(app, app.say("export.done"), words, answers))
