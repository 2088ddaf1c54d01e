"""The coach: a hint during a game, and a review after it."""

from tek.bots.coach.hints import BidOdds, Hint, hint
from tek.bots.coach.reviews import Mistake, Point, Review, review
from tek.bots.coach.wording import Reason, say_reason

__all__ = ["BidOdds", "Hint", "Mistake", "Point", "Reason", "Review", "hint", "review", "say_reason"]
