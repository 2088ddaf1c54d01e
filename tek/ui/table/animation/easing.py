"""How animations move. Each function takes the share of the animation that is done, from 0 to 1."""

import math

LANDS_AT = 0.7
BOUNCE_HEIGHT = 0.12
FADE_IN_SPEED = 3
ANNOUNCEMENT_FADE_SPEED = 7


def ease(share: float) -> float:
    """Slow at the start and at the end."""
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def arc(share: float) -> float:
    """Up from 0 to 1, and down again."""
    return math.sin(math.pi * share)


def fall(share: float) -> float:
    """The height of something dropped from 1, which bounces once."""
    if share < LANDS_AT:
        return 1 - (share / LANDS_AT) ** 2
    return BOUNCE_HEIGHT * arc(during(share, LANDS_AT, 1))


def fade_in(share: float) -> float:
    return min(1, share * FADE_IN_SPEED)


def fade_in_and_out(share: float) -> float:
    return max(0, min(1, share * ANNOUNCEMENT_FADE_SPEED, (1 - share) * ANNOUNCEMENT_FADE_SPEED))


def during(share: float, start: float, end: float) -> float:
    """The share that is done of a part of the animation. It is below 0 before that part, and above 1 after it."""
    return (share - start) / (end - start)
