"""What leads a game that is not left to its players: a lesson has a `Teacher`, and a puzzle a `PuzzleJudge`."""

from tek.game import Game
from tek.host.controllers import Controller
from tek.host.messages import Note


class Guide:
    """The guide of any other game, which does nothing."""

    bids_in_order = False  # whether the defender has to wait for the attacker's bid

    def controller(self, seat: int) -> Controller | None:
        """In place of the one that the game's list of players calls for."""
        return None

    @property
    def note(self) -> Note | None:
        """What there is to read now."""
        return None

    def is_finished(self, game: Game) -> bool:
        """The game holds the attacker's bid, once that is sealed."""
        return game.is_finished

    def go_on(self) -> None:
        """A decision has been made, or a call, or a note has been read."""
