"""A faction's card."""

from collections.abc import Mapping

from tek.client.wording.borrowing import Wording
from tek.rules.model.faction import Faction
from tek.web.controls import Json
from tek.web.files import sprite_or
from tek.web.views.occasion import Occasion
from tek.words.narration import plain


def card(occasion: Occasion, faction: Faction, magic: int, borrowed: Mapping[int, Wording]) -> Json:
    """The levels up to `magic` are learnt. `borrowed` words replace a level's own."""
    language = occasion.language
    abilities = []
    for level in range(1, len(faction.levels) + 1):
        if lent := borrowed.get(level):
            name, _, text = lent.tip.partition("\n")
        else:
            name = plain(language.ability(faction, level, "name"))
            text = plain(language.ability(faction, level))
        abilities.append({"name": name, "text": text, "learnt": level <= magic})
    return {
        "name": plain(language.faction(faction)),
        "advice": plain(language.faction(faction, "advice")),
        "crest": occasion.crest(faction.id),
        "banner": sprite_or(f"banner-{faction.id}", "banner-unknown"),
        "abilities": abilities,
    }
