"""The way into a game of which an earlier try may be under way. These only ask: the record decides what it costs."""

from dataclasses import replace
from functools import partial

from tek.content.record import About
from tek.game import Game
from tek.ui.context import AppContext
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button


def begin_rated(app: AppContext, game: Game) -> None:
    """Play a new game for the rating. Only one is under way at a time, so none that goes badly can be left lying."""
    game.about = replace(game.about, rated=True)
    resume_or_begin(app, game.about, partial(app.play, game))


def resume_or_begin(app: AppContext, about: About, begin: Command) -> None:
    """Begin, unless an earlier try is under way. Then the player may resume that, or discard it and begin."""
    earlier = app.games.earlier_try(about)
    if earlier is None:
        begin()
        return

    def afresh() -> None:
        app.discard(earlier)
        resume_or_begin(app, about, begin)

    words = app.language.sentences([app.say("under_way.words"), *cost_of_discarding(app, earlier)])
    _ask(app, earlier, words, Button("afresh", app.say("under_way.afresh"), afresh, RED))


def resume_or_copy(app: AppContext, game_id: str, open_copy: Command) -> None:
    """For a file of a game that is under way, and has gone on since."""
    _ask(app, game_id, app.say("under_way.file_words"), Button("file", app.say("under_way.file"), open_copy))


def cost_of_discarding(app: AppContext, game_id: str) -> list[str]:
    """A sentence of warning, if there is a cost."""
    return [app.say("under_way.loss")] if app.games.is_forfeited(game_id) else []


def _ask(app: AppContext, earlier: str, words: str, other: Button) -> None:
    answers = [
        Button("resume", app.say("under_way.resume"), partial(app.resume, earlier), GREEN, first=True),
        other,
        Button("cancel", app.say("button.cancel"), lambda: None),
    ]
    app.stage.push(Message(app, app.say("under_way.title"), words, answers))
