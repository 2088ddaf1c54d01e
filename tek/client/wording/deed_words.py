"""What is said of the deeds that may be done at will."""

from tek.client.move_builder import MoveBuilder
from tek.client.wording import move_preview
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.abilities.triggered_effects import DeedPrice, Triggered
from tek.rules.model.faction import Power
from tek.words.icons import icons


def price(view: Viewpoint, cost: DeedPrice) -> str:
    parts = [icons(cost.amounts), view.say("deeds.meeple") if cost.meeple else ""]
    return " ".join(part for part in parts if part) or view.say("gist.free")


def text(view: Viewpoint, power: Power[Triggered]) -> str:
    return f"{view.narrator.ability(power.source)}\n{view.narrator.ability_text(power.source)}"


def tip(view: Viewpoint, builder: MoveBuilder, number: int, power: Power[Triggered]) -> str:
    if power.effect.price.meeple:
        return text(view, power)
    outcome = move_preview.of_decision(view.narrator, builder, builder.deed_moves(number))
    return f"{text(view, power)}\n{outcome}".strip()
