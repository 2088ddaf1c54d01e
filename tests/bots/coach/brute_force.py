"""The truth about a position, found by playing every legal move. Nothing here asks the coach."""

from tek.rules.abilities.standing_effects import Boost
from tek.rules.model.events import Collected, HandRevealed, WarWon
from tek.rules.model.moves import CHOOSE, COLLECT, PASS
from tek.rules.model.resources import NOTHING
from tek.rules.model.rule_set import ACTIONS, GROWTH
from tek.rules.model.state import Step
from tek.rules.phases import scoring, turn


def score(state, seat):
    return scoring.score(state, state.seat(seat))


def sequels(state):
    return [(move, turn.preview(state, move)) for move in turn.legal_moves(state)]


def asked(state, seat, phase, action=""):
    """The same table with a seat asked to decide, and another decision to come so that the turn does not end."""
    table = state.copy()
    table.step = Step(phase, seat, action)
    table.agenda = (Step("turn", seat),)
    table.active = seat
    table.war = None
    return table


def acts(state, seat, actions):
    """Each move by which a seat could perform one of some actions, and where it leads."""
    return [each for action in actions for each in sequels(asked(state, seat, "action", action)) if each[0] != PASS]


def unmarked(state, seat):
    """The actions that a seat is about to follow, or that will have no marker when a turn next begins."""
    followed = [step.action for step in (state.step, *state.agenda) if step.asks("follow", seat)]
    is_full = len(state.markers) == state.rules.markers
    if state.step.phase == "over" or (is_full and state.ending):
        return followed
    return [action for action in ACTIONS if is_full or action not in state.markers or action in followed]


def purchases(state, seat, actions):
    """Each purchase that would score, with its points."""
    before = score(state, seat)
    found = {
        (move.verb, score(after, seat) - before) for move, after in acts(state, seat, actions) if move.verb in GROWTH
    }
    return {(verb, points) for verb, points in found if points > 0}


def purchases_on_turn(state, seat):
    """For a position in which that seat really is to choose."""
    assert state.step.asks("turn", seat)
    return purchases(state, seat, [action for action in ACTIONS if CHOOSE[action] in turn.legal_moves(state)])


def harvest(state, seat):
    table = asked(state, seat, "follow", "build")
    table.seat(seat).town = NOTHING
    return next(event for event in turn.preview(table, COLLECT).events if isinstance(event, Collected))


# ---- Wars


def wins_from_reveal(state, seat):
    """Each side boosts, or does not, as suits it."""
    if state.step.phase != "boost":
        return any(isinstance(event, WarWon) and event.seat == seat for event in state.events)
    outcomes = [wins_from_reveal(after, seat) for _, after in sequels(state)]
    return any(outcomes) if state.step.seat == seat else all(outcomes)


def legal_bids(state, seat):
    """The largest first, since those settle most questions."""
    if seat != state.war.attacker:
        state = turn.preview(state, turn.legal_moves(state)[0])
    return sorted(turn.legal_moves(state), key=lambda move: -sum(move.amounts) - move.amounts.mana)


def revealed(state, seat, bid, other):
    attack, defence = (bid, other) if seat == state.war.attacker else (other, bid)
    return turn.preview(turn.preview(state, attack), defence)


def beats(state, seat, bid, other):
    return wins_from_reveal(revealed(state, seat, bid, other), seat)


def always_wins(state, seat, bid, others=None):
    return all(beats(state, seat, bid, other) for other in others or legal_bids(state, state.war.enemy(seat)))


def has_sure_win(state, seat):
    if state.step.phase != "bid":
        outcomes = [has_sure_win(after, seat) for _, after in sequels(state)]
        return any(outcomes) if state.step.seat == seat else all(outcomes)
    others = legal_bids(state, state.war.enemy(seat))
    return any(always_wins(state, seat, bid, others) for bid in legal_bids(state, seat))


def could_field(state, seat, said):
    """Whether a strength is the most that a side can reveal. One that may add to its hand can reach 2 more."""
    other = legal_bids(state, state.war.enemy(seat))[0]
    events = [event for bid in legal_bids(state, seat) for event in revealed(state, seat, bid, other).events]
    most = max((each.strength for each in events if isinstance(each, HandRevealed) and each.seat == seat), default=0)
    return said - most in ((0, 1, 2) if state.seat(seat).powers.of(Boost) else (0,))


def invasions(state, seat, region, actions):
    found = [after for move, after in acts(state, seat, actions) if move.region == region and after.war]
    return [after for after in found if after.war.kind == "invasion"]


def can_overpower(state, seat, region, actions):
    return any(has_sure_win(war, seat) for war in invasions(state, seat, region, actions))
