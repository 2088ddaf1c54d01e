"""Every kind of effect that a file can name: each class in the two modules of effects that has no subclass."""

from collections.abc import Iterable
from inspect import isabstract

from tek.rules.abilities import standing_effects, triggered_effects
from tek.rules.model.effect import Effect


def by_key(kinds: Iterable[type[Effect]]) -> dict[str, type[Effect]]:
    found: dict[str, type[Effect]] = {}
    for kind in kinds:
        if "key" not in vars(kind) or kind.key in found:
            raise TypeError(f"the effect {kind.__name__} needs a `key` of its own")
        if isabstract(kind):
            raise TypeError(f"the effect {kind.__name__} needs a `happen`")
        found[kind.key] = kind
    return found


EFFECTS = by_key(
    kind
    for module in (standing_effects, triggered_effects)
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Effect) and not kind.__subclasses__()
)
