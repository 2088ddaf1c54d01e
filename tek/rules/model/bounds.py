"""Ranges for the numbers in data files. The reader enforces them, so the rules never meet an absurd value."""

from typing import Annotated, NamedTuple


class Range(NamedTuple):
    low: int
    high: int


Small = Annotated[int, Range(0, 20)]
Positive = Annotated[int, Range(1, 20)]
Signed = Annotated[int, Range(-20, 20)]
Large = Annotated[int, Range(0, 99)]
SeatNumber = Annotated[int, Range(1, 5)]
