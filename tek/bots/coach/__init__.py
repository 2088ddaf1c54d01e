"""The coach: a hint during a game, and a review after it."""

from tek.bots.coach.bids import BidOdds
from tek.bots.coach.certainty import percent
from tek.bots.coach.hints import Hint, hint
from tek.bots.coach.mistakes import BestMove, Mistake
from tek.bots.coach.reviews import Point, Report, Review, WarNote, review
from tek.bots.coach.wording import Reason, say_plan, say_reason, say_reasons

__all__ = [
    "BestMove",
    "BidOdds",
    "Hint",
    "Mistake",
    "Point",
    "Reason",
    "Report",
    "Review",
    "WarNote",
    "hint",
    "percent",
    "review",
    "say_plan",
    "say_reason",
    "say_reasons",
]
