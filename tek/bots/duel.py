"""What `hard` has learnt from its own searches. Those were all in one kind of game, so it is used in no other."""

from tek.assets import DATA
from tek.bots.evaluation import network as networks
from tek.bots.evaluation.network import Network
from tek.bots.prior import Prior
from tek.rules.model.state import State

_LEAST_LIKELIHOOD = 0.03  # of a reply that is judged, against that of the likeliest


def network_for(state: State) -> Network | None:
    return networks.read(DATA / "bots" / "duel.json") if _is_plain_duel(state) else None


def prior_for(state: State) -> Prior | None:
    return Prior(networks.read(DATA / "bots" / "replies.json"), _LEAST_LIKELIHOOD) if _is_plain_duel(state) else None


def _is_plain_duel(state: State) -> bool:
    return len(state.seats) == 2 and not state.rules.following and not state.rules.forbid_standoff
