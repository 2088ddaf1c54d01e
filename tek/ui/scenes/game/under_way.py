"""The way into a game of which an earlier try may be under way."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tek.content.record import About
from tek.files.errors import BadFile
from tek.profile import saves
from tek.ui.context import AppContext
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button


def resume_or_begin(app: AppContext, is_same: Callable[[About], bool], begin: Command) -> None:
    """Begin, unless an unfinished game `is_same`. Then the player may resume that, or discard it and begin."""
    earlier = saves.under_way(is_same)
    if earlier is None:
        begin()
        return
    afresh = partial(discard_and_begin, app, earlier, begin)
    words = app.language.sentences([app.say("under_way.words"), *cost_of_discarding(app, earlier)])
    _ask(app, earlier.path, words, Button("afresh", app.say("under_way.afresh"), afresh, RED))


def discard_and_begin(app: AppContext, earlier: saves.Entry | None, begin: Command) -> None:
    app.go_home()  # the earlier try may be on the table, and would be saved again
    if earlier is None or discard(app, earlier):
        begin()


def resume_or_open(app: AppContext, about: About, open_file: Command) -> None:
    """Open a file, unless it is a copy of a game that is under way. Then the player chooses between them."""
    earlier = saves.under_way(about.is_same_game)
    if earlier is None:
        open_file()
        return
    _ask(app, earlier.path, app.say("under_way.file_words"), Button("file", app.say("under_way.file"), open_file))


def cost_of_discarding(app: AppContext, entry: saves.Entry) -> list[str]:
    """A sentence of warning, if there is a cost."""
    return [app.say("under_way.loss")] if _is_forfeited(app, entry) else []


def discard(app: AppContext, entry: saves.Entry) -> bool:
    """Delete a save, and return whether that worked. An unfinished rated or daily game is recorded as lost first."""

    def record_and_delete() -> None:
        if _is_forfeited(app, entry):
            app.history.add(entry.game)
            app.rated.remove(entry.game.about)
        saves.discard(entry.path)

    return app.attempt(record_and_delete, "warning.delete")


def _is_forfeited(app: AppContext, entry: saves.Entry) -> bool:
    try:
        if entry.kind != "unfinished" or entry.game.is_finished:
            return False
    except BadFile:
        return False
    game = entry.game
    return app.rated.is_latest(game) if game.about.rated else game.about.has_one_try


def _ask(app: AppContext, earlier: Path, words: str, other: Button) -> None:
    answers = [
        Button("resume", app.say("under_way.resume"), partial(app.open, earlier), GREEN, first=True),
        other,
        Button("cancel", app.say("button.cancel"), lambda: None),
    ]
    app.stage.push(Message(app, app.say("under_way.title"), words, answers))
