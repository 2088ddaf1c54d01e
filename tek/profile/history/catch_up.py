"""Recording the finished games that are saved but are not in the history.

That is so after a kill between a game's last save and its entry, after damage, and for games from format 1.
"""

from collections.abc import Iterator
from contextlib import suppress

from tek.files.errors import BadFile
from tek.game import load
from tek.profile import saves
from tek.profile.history.history import History
from tek.profile.recent import recently_played


def catch_up(history: History) -> Iterator[None]:
    """Each step opens one save, oldest first, so that the window can spread thousands over its frames.

    A step may raise `OSError`.
    """
    for entry in reversed(_doubtful_saves(history)):
        with suppress(BadFile):  # Saved games lists it as damaged
            game = load(entry.path)
            if game.is_finished:
                history.add(game, entry.path, entry.when.date())
                saves.file_as_finished(entry.path)
        yield


def _doubtful_saves(history: History) -> list[saves.Entry]:
    """A save that has an entry is taken on trust, except the last played, which may have been finished anew."""
    trusted = {entry.save for entry in history.entries()} - set(recently_played()[:1])
    return [*saves.listing("unfinished"), *saves.listing("finished", leaving_out=trusted)]
