"""Writing down a game as it goes: its autosave, its result, whether it is still rated, and a lesson's bookmark."""

from dataclasses import replace
from functools import partial

from tek.content.record import Lesson
from tek.game import Game
from tek.profile.bookmarks import NOT_BEGUN, Bookmark, Bookmarks
from tek.profile.saves import Autosave
from tek.ui.context import AppContext


def keep_game(app: AppContext, autosave: Autosave | None, game: Game) -> bool:
    """Autosave the game, and record it if it is finished. Returns whether it is safe on disk."""
    _check_rating(app, game)
    saved = False
    if autosave:
        saved = app.store(autosave, partial(autosave.write, game), "warning.autosave")
    if game.is_finished:
        save = autosave.path if autosave else None
        app.store(("result", game.about.id), partial(app.history.add, game.copy(), save), "warning.progress")
    if game.about.rated and saved:  # the list must not get ahead of the save, or that would seem an earlier one
        app.store(("rated", game.about.id), partial(app.rated.follow, game.copy()), "warning.progress")
    return saved


def _check_rating(app: AppContext, game: Game) -> None:
    """A copy of the game may have been made unrated or played on, here or in another window."""
    if not game.about.rated or app.rated.is_latest(game):
        return
    has_just_counted = game.is_finished and app.history.rating_change(game.about.id)
    if not has_just_counted:
        app.store(("rated", game.about.id), partial(app.rated.remove, game.about), "warning.progress")
        game.about = replace(game.about, rated=False)
        app.stage.warn(app.say("rated.no_longer"))


def bookmark(app: AppContext, lesson: Lesson) -> Bookmark:
    return app.bookmarks().get(lesson.id, NOT_BEGUN)


def keep_bookmark(app: AppContext, lesson: Lesson, beat: int, done: bool) -> None:
    latest = Bookmark(beat, done or bookmark(app, lesson).done)

    def write() -> None:
        with app.progress.changing(Bookmarks) as bookmarks:
            bookmarks.lessons[lesson.id] = latest

    app.store(("lesson", lesson.id), write, "warning.progress")
