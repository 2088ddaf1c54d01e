"""What can be wrong with a list of effects in a file, whether an ability's or a rule set's."""

from collections.abc import Iterator, Sequence

from tek.files.limits import MOST_CONDITIONS, MOST_EFFECTS
from tek.files.yaml.nodes import Keys
from tek.files.yaml.writing import keys_of
from tek.rules.model.effect import Effect
from tek.rules.validation import Fault


def effect_faults(effects: Sequence[Effect], place: Keys, owner: str) -> Iterator[Fault]:
    if len(effects) > MOST_EFFECTS:
        yield Fault(place, f"{owner} has more than the limit of {MOST_EFFECTS} effects")
    for index, effect in enumerate(effects):
        for cause in _causes(effect):
            yield Fault((*place, index), cause)


def _causes(effect: Effect) -> Iterator[str]:
    if len(effect.conditions) > MOST_CONDITIONS:
        yield f"an effect has more than the limit of {MOST_CONDITIONS} conditions"
    for key, value in keys_of(effect).items():
        if value == ():
            yield f"'{key}' is empty"
    yield from effect.mistakes()
