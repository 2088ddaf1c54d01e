"""Little pictures in a line of text."""

from tek.rules.model.resources import RESOURCES, Amounts

# Icons stand in a line as private-use characters, which `narration.plain` removes from players' and mods' text.
_PRIVATE_USE = 0xE000
_ICON_NAMES = ("food", "ore", "mana", "any", "token", "magic", "tower")
ICONS = {name: chr(code) for code, name in enumerate(_ICON_NAMES, _PRIVATE_USE)}


def icons(amounts: Amounts, signed: bool = False, chosen: int = 0) -> str:
    """Amounts as numbers and icons, for a line of text. `chosen` more are of the player's choice."""
    terms = []
    for name, amount in zip((*RESOURCES, "any"), (*amounts, chosen), strict=True):
        if amount:
            number = f"{amount:+}" if signed else str(amount)
            terms.append(number.replace("-", "−") + ICONS[name])
    return " ".join(terms)
