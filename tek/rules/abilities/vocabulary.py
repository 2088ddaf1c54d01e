"""Every kind of effect that a file can name: each class in the two modules of effects that has no subclass."""

from inspect import isabstract

from tek.rules.abilities import standing_effects, triggered_effects
from tek.rules.model.effect import Effect


def _kinds() -> dict[str, type[Effect]]:
    kinds: dict[str, type[Effect]] = {}
    for module in (standing_effects, triggered_effects):
        for kind in vars(module).values():
            if not (isinstance(kind, type) and issubclass(kind, Effect)) or kind.__subclasses__():
                continue
            if "key" not in vars(kind) or kind.key in kinds:
                raise TypeError(f"the effect {kind.__name__} needs a `key` of its own")
            if isabstract(kind):
                raise TypeError(f"the effect {kind.__name__} needs a `happen`")
            kinds[kind.key] = kind
    return kinds


EFFECTS = _kinds()
