"""A chance is exactly 0 or 1 only when it is certain, and only then is it shown as 0% or 100%."""

LEAST_DOUBT = 0.005


def hedged(estimate: float) -> float:
    """An estimate, kept short of certainty."""
    return min(max(estimate, LEAST_DOUBT), 1 - LEAST_DOUBT)


def percent(chance: float) -> int:
    """Rounded, but never up to 100 or down to 0."""
    if chance in (0, 1):
        return round(100 * chance)
    return min(max(round(100 * chance), 1), 99)
