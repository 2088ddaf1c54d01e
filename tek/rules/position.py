"""A state as plain data: all that an onlooker may know, so never a sealed bid."""

from typing import Any

from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import Seat, State
from tek.rules.phases import scoring


def position(state: State) -> dict[str, Any]:
    step = state.step
    war = state.war
    return {
        "phase": step.phase,
        "to_move": step.seat or None,
        "active": state.active,
        "action": step.action or None,
        "markers": list(state.markers),
        "ending": state.ending,
        "alliances": [[seat.number, ally] for seat in state.seats for ally in seat.allies if ally > seat.number],
        "neutrals": state.neutrals(),
        "winners": list(scoring.result(state).winners) if step.phase == "over" else [],
        "war": war and {"attacker": war.attacker, "defender": war.defender, "regions": sorted(war.regions)},
        "regions": {
            name: {"terrain": region.terrain, "adjacent": list(region.adjacent), "coast": region.coast}
            for name, region in sorted(state.board.regions.items())
        },
        "seats": [_seat(state, seat) for seat in state.seats],
    }


def _seat(state: State, seat: Seat) -> dict[str, Any]:
    return {
        "faction": seat.faction.id,
        **dict(zip(RESOURCES, seat.town, strict=True)),
        "tower": seat.tower,
        "magic": seat.magic,
        "meeples": list(seat.meeples),
        "lying": list(seat.lying),
        "tokens": seat.stats.tokens,
        "neutrals_beaten": seat.stats.neutrals_beaten,
        "score": scoring.score(state, seat),
    }
