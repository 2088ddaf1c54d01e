"""What a match says and allows beyond the rules."""

from typing import NamedTuple

from tek.content.record import Translated
from tek.game import Game


class Note(NamedTuple):
    """Words that take the place of the usual prompt."""

    title: Translated
    words: Translated
    number: int  # which note this is, from 1
    total: int
    pointed: tuple[str, ...]  # the parts of the table to light up
    caller: int | None  # the seat that is told to call for peace
    only_read: bool  # it asks for no move or call, so the player says when to go on


class Guide:
    """The guide of an ordinary game, which says nothing and forbids nothing. A lesson has a `Teacher` instead.

    Each attribute that ends in `_phrase` is the key of a phrase.
    """

    speaks = False  # whether the prompt needs room for notes
    names_winner = True  # whether the table says beforehand who would win after a move
    no_help_phrase = ""  # why there is no undo, hint, named save or replay, if there is none
    kept_phrase = "pause.kept"  # what is kept if the player leaves now
    finished_phrase = ""  # what the prompt says once the match is finished, if the game is not over

    @property
    def note(self) -> Note | None:
        """What there is to read now."""
        return None

    def idle_phrase(self, view: Game) -> str:
        """Why nothing on the table can be clicked."""
        return "event.over" if view.is_finished else "table.wait"

    def is_finished(self, view: Game) -> bool:
        return view.is_finished

    def go_on(self) -> None:
        """A decision has been played, a call has been made, or a note has been read."""
