"""What a faction card says in the rows whose abilities it borrows from its rivals."""

from collections.abc import Sequence
from typing import NamedTuple

from tek.rules.abilities.powers import borrowed_now
from tek.rules.abilities.standing_effects import Borrow
from tek.rules.model.faction import Source
from tek.rules.model.state import Seat, State
from tek.words.narration import Narrator


class Wording(NamedTuple):
    """The words of one ability's row."""

    name: str
    text: str
    tip: str


def by_level(narrator: Narrator, state: State, seat: Seat) -> dict[int, Wording]:
    """For each level that borrows anything as things stand."""
    wordings = {}
    for level, ability in enumerate(seat.faction.levels, 1):
        borrows = [isinstance(effect, Borrow) for effect in ability.effects]
        if any(borrows) and (sources := borrowed_now(state, seat, level)):
            wordings[level] = _wording(narrator, Source(seat.faction.id, level), sources, does_more=not all(borrows))
    return wordings


def _wording(narrator: Narrator, own: Source, borrowed: Sequence[Source], does_more: bool) -> Wording:
    """A row that is nothing but one borrowed ability shows that ability. The tip always has everything."""
    language = narrator.language
    name = narrator.ability(own)
    text = narrator.ability_text(own)
    labels = [
        language.say("faction.lent", thing=narrator.ability(each), faction=narrator.card(each)) for each in borrowed
    ]
    in_full = [
        language.say("table.by_ability", thing=label, deed=narrator.ability_text(source))
        for label, source in zip(labels, borrowed, strict=True)
    ]
    tip = "\n".join([name, text, *in_full])
    if len(borrowed) == 1 and not does_more:
        return Wording(labels[0], narrator.ability_text(borrowed[0]), tip)
    names = language.say("faction.borrows", thing=language.join(map(narrator.ability, borrowed)))
    return Wording(name, language.sentences([names, text]) if does_more else names, tip)
