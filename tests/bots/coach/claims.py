"""For each kind of claim that the coach makes, a function that says whether it is true.

`claim` has the reason's values as attributes. `plan` is what the reason is about, and `better` what a fault compares it
with.
"""

from types import SimpleNamespace

from bots.coach import brute_force as truth
from bots.coach.brute_force import score

from tek.rules.model.events import AbilityUsed, Retreated
from tek.rules.model.moves import COLLECT, PEACE
from tek.rules.model.resources import NOTHING, Amounts, only
from tek.rules.model.rule_set import ACTIONS, GROWTH
from tek.rules.phases import growth, scoring, turn

CHECKS = {}

# The solver's claims are checked against brute force in test_bots_endgame.py.
PROVED = {"forces_win", "lost", "hope", "avoids_loss", "fault.threw_win", "fault.missed_win", "fault.lost"}
# Estimates and advice, which are worded as such.
OPINIONS = {"chance", "too_dear", "gamble", "vary", "surprise", "pact", "break_pact", "fault.subtle"}


def checks(*keys):
    def register(check):
        CHECKS.update(dict.fromkeys(keys, check))
        return check

    return register


def values(reason):
    return SimpleNamespace(key=reason.key.removeprefix("coach."), **reason.values)


def rivals(plan):
    return [seat.number for seat in plan.before.seats if seat.number != plan.seat]


# ---- The end


@checks("wins", "triggers_end", "hurries_end")
def _(claim, plan):
    fact = {
        "wins": plan.after.step.phase == "over",
        "triggers_end": plan.after.ending and not plan.before.ending,
        "hurries_end": plan.before.ending and plan.plan.moves[0].verb == "choose",
    }
    return fact[claim.key] and scoring.result(plan.after).winners == (plan.seat,)


def last_markers(plan):
    """Where each way of placing the last marker leads, once its war and its choices are over."""
    found = []
    for move, chosen in truth.sequels(plan.before):
        for _, state in truth.sequels(chosen) if move.verb == "choose" else ():
            while state.step.phase not in ("turn", "over"):
                state = turn.preview(state, turn.legal_moves(state)[0])
            found.append(state)
    return found


@checks("delays_end")
def _(claim, plan):
    return plan.after.step.phase != "over" and all(state.step.phase == "over" for state in last_markers(plan))


@checks("keeps_markers")
def _(claim, plan):
    cleared = [state for state in last_markers(plan) if state.step.phase != "over"]
    return last_markers(plan) and all(not state.markers and state.step.seat == claim.rival for state in cleared)


@checks("withholds_card")
def _(claim, plan):
    purchase = (claim.action, claim.number)
    after_marker = [truth.purchases_on_turn(state, claim.rival) for state in last_markers(plan) if state.step.seat]
    now = truth.purchases(plan.after, claim.rival, truth.unmarked(plan.after, claim.rival))
    return any(purchase in found for found in after_marker) and purchase not in now


@checks("leaves_last")
def _(claim, plan):
    cleared = last_markers(SimpleNamespace(before=plan.after))
    return plan.after.step.seat == claim.rival and all(state.step.seat in (plan.seat, 0) for state in cleared)


# ---- What it does for the seat


@checks("scores", "learns")
def _(claim, plan):
    learns = claim.key == "scores" or claim.ability.level == plan.before.seat(plan.seat).magic + 1
    return learns and score(plan.after, plan.seat) - score(plan.before, plan.seat) == claim.number


@checks("yields")
def _(claim, plan):
    before, after = (truth.harvest(state, plan.seat).gained.of(claim.resource) for state in (plan.before, plan.after))
    return before < after == claim.number


@checks("yields_any")
def _(claim, plan):
    return truth.harvest(plan.after, plan.seat).chosen > 0


@checks("makes_room")
def _(claim, plan):
    def has_room(state):
        rich = state.copy()
        rich.seat(plan.seat).town = Amounts(9, 9, 9)
        return any(move.verb == "expand" for move, _ in truth.acts(rich, plan.seat, ["expand"]))

    return has_room(plan.after) and not has_room(plan.before)


def lacking(state, seat, purchase):
    """How much more of its resource a seat must be given before it can pay."""
    table = state.copy()
    buyer = table.seat(seat)
    for given in range(20):
        if growth.can_buy(table, buyer, purchase):
            return given
        buyer.town = Amounts(*map(sum, zip(buyer.town, only(state.rules.prices[purchase].resource, 1), strict=True)))
    return None


@checks("prepares")
def _(claim, plan):
    return lacking(plan.after, plan.seat, claim.action) < lacking(plan.before, plan.seat, claim.action)


@checks("saves_on")
def _(claim, plan):
    resource = plan.before.rules.prices[claim.action].resource
    before, after = (seat.town.of(resource) for seat in plan.seats)
    return lacking(plan.before, plan.seat, claim.action) == 0 and after > before


@checks("guards")
def _(claim, plan):
    could = truth.can_overpower(plan.before, claim.rival, claim.region, truth.unmarked(plan.before, claim.rival))
    return could and not truth.can_overpower(plan.after, claim.rival, claim.region, ACTIONS)


@checks("shelters")
def _(claim, plan):
    return not any(truth.invasions(plan.after, rival, plan.move.region, ACTIONS) for rival in rivals(plan))


@checks("joins_ally")
def _(claim, plan):
    owners = plan.after.holders[plan.move.region]
    return {plan.seat, claim.rival} <= set(owners) and claim.rival in plan.after.seat(plan.seat).allies


@checks("uses")
def _(claim, plan):
    return AbilityUsed(plan.seat, claim.ability) in plan.moved.events


@checks("stands")
def _(claim, plan):
    before, after = plan.seats
    return len(after.lying) == len(before.lying) - 1


@checks("must_mark")
def _(claim, plan):
    return COLLECT not in turn.legal_moves(plan.before)


# ---- What it means for the rivals


@checks("blocks")
def _(claim, plan):
    could = (claim.action, claim.number) in truth.purchases(plan.after, claim.rival, [plan.marker])
    still = truth.purchases(plan.after, claim.rival, truth.unmarked(plan.after, claim.rival))
    return could and claim.action not in dict(still)


def followers(plan):
    return [rival for rival in rivals(plan) if truth.acts(plan.after, rival, [plan.marker])]


@checks("follows", "only_one_follows", "fault.followed")
def _(claim, plan, better=None):
    if claim.key == "only_one_follows" and (followers(plan) != [claim.rival] or len(rivals(plan)) == 1):
        return False
    is_asked = any(step.asks("follow", claim.rival) for step in (plan.after.step, *plan.after.agenda))
    return is_asked and (claim.action, claim.number) in truth.purchases(plan.after, claim.rival, [plan.marker])


@checks("cannot_follow", "nobody_follows")
def _(claim, plan):
    return not followers(plan) and (len(rivals(plan)) == 1) == (claim.key == "cannot_follow")


@checks("next_buys", "clears_for", "fault.cleared", "fault.unblocked")
def _(claim, plan, better=None):
    if claim.key in ("clears_for", "fault.cleared") and plan.after.markers:
        return False
    if better and any(points >= claim.number for _, points in truth.purchases_on_turn(better.after, claim.rival)):
        return False
    return (claim.action, claim.number) in truth.purchases_on_turn(plan.after, claim.rival)


@checks("clears_safely")
def _(claim, plan):
    return not plan.after.markers and not truth.purchases_on_turn(plan.after, claim.rival)


@checks("exposes", "fault.exposed")
def _(claim, plan, better=None):
    def is_open(state):
        return truth.can_overpower(state, claim.rival, claim.region, truth.unmarked(state, claim.rival))

    other = better.after if better else plan.before
    return is_open(plan.after) and not (claim.region in other.seat(plan.seat).meeples and is_open(other))


@checks("spoils", "spoils_crop")
def _(claim, plan):
    war = plan.after.war
    crop = plan.after.board.regions[claim.region].ground.yields
    return (war.defender, war.regions) == (claim.rival, (claim.region,)) and getattr(claim, "resource", crop) == crop


# ---- Wars


def is_sure_by(margin, state, seat):
    said = values(margin)
    is_tie = said.key == "margin_on_tie"
    are_true = truth.could_field(state, seat, said.number) and truth.could_field(
        state, state.war.enemy(seat), said.theirs
    )
    return are_true and is_tie == (said.number == said.theirs) and truth.has_sure_win(state, seat)


@checks("outmatches")
def _(claim, plan):
    return is_sure_by(claim.margin, plan.after, plan.seat)


@checks("drains")
def _(claim, plan):
    state = plan.after
    free = [bid for bid in truth.legal_bids(state, claim.rival) if bid.amounts == NOTHING]

    def needs_boost(bid, other):
        return truth.revealed(state, claim.rival, bid, other).step.asks("boost", claim.rival)

    mine = truth.legal_bids(state, plan.seat)
    is_safe = any(
        truth.always_wins(state, claim.rival, bid) and not any(needs_boost(bid, other) for other in mine)
        for bid in free
    )
    return not is_safe and not truth.has_sure_win(state, plan.seat)


@checks("may_ally")
def _(claim, plan):
    return claim.rival in truth.revealed(plan.after, plan.seat, PEACE, PEACE).seat(plan.seat).allies


@checks("frees")
def _(claim, plan):
    before, after = plan.seats
    return claim.rival in before.allies and claim.rival not in after.allies


@checks("conquers")
def _(claim, plan):
    taken = set(plan.before.neutrals()) - set(plan.after.neutrals())
    return bool(taken & set(plan.after.seat(plan.seat).meeples))


@checks("boosts")
def _(claim, plan):
    return truth.wins_from_reveal(plan.moved, plan.seat)


@checks("retreats")
def _(claim, plan):
    return any(isinstance(event, Retreated) and event.seat == plan.seat for event in plan.moved.events)


# ---- The plan and the race


def after_steps(state, seat, steps, resource):
    """Every table that a seat can reach by some Collects and Trades, taking that resource where it has the choice."""
    tables = [state]
    for step in steps:
        if step == "trade":
            trades = [each for table in tables for each in truth.acts(table, seat, ["trade"])]
            tables = [after for move, after in trades if move.verb == "trade"]
        else:
            tables = [turn.preview(truth.asked(table, seat, "follow", "build"), COLLECT) for table in tables]
        for table in tables:
            for asked in (table.step, *table.agenda):
                if asked.asks("gain", seat):
                    table.give(table.seat(seat), only(resource, asked.amount))
    return tables


def own_turns_taken(state, seat, steps):
    """Everyone else passes or collects, and the seat takes each step as soon as it may. The purchase is the last."""
    state = state.copy()
    state.ending = False
    turns = 0
    steps = [*steps, "buy"]
    while steps:
        moves = turn.legal_moves(state)
        if state.step.asks("turn", seat):
            turns += 1
            steps = steps[steps[0] != "collect" :]
        elif state.step.asks("follow", seat):
            steps = steps[steps[0] == "collect" :]
        idle = [move for move in moves if move.verb in ("pass", "collect")]
        state = turn.preview(state, (idle or moves)[0])
    return turns


@checks("plan.ready", "plan.later", "plan.steps")
def _(claim, plan):
    steps = []
    for step in map(values, getattr(claim, "steps", ())):
        times = 2 if step.key == "step.collect_twice" else getattr(step, "number", 1)
        steps += ["trade" if step.key == "step.trade" else "collect"] * times
    points = values(claim.points)
    ends = points.key == "points_and_end"
    number = values(points.points).number if ends else points.number
    state = plan.after
    resource = state.rules.prices[claim.action].resource
    bought = [
        (score(after, plan.seat) - score(table, plan.seat), after.ending and not table.ending)
        for table in after_steps(state, plan.seat, steps, resource)
        for move, after in truth.acts(table, plan.seat, [claim.action])
        if move.verb == claim.action
    ]
    if not steps:
        is_timely = (claim.action in truth.unmarked(state, plan.seat)) == (claim.key == "plan.ready")
    elif state.rules.following:
        is_timely = claim.number == own_turns_taken(state, plan.seat, steps)
    else:
        is_timely = claim.number == len(steps) + 1
    return is_timely and (number, ends) in bought


def levels_to_end(state, seat, purchase):
    trial = state.seat(seat).copy()
    for levels in range(10):
        if growth.ends_the_game(state.rules, trial):
            return levels
        trial.tower += purchase == "build"
        trial.magic += purchase == "research"
        trial.meeples += ("",) * (purchase == "expand")
    raise AssertionError("the game cannot end")


@checks("race.ahead", "race.behind", "race.level")
def _(claim, plan):
    def least(seat):
        return min(levels_to_end(plan.after, seat, purchase) for purchase in GROWTH)

    for seat, said in ((plan.seat, values(claim.mine)), (claim.rival, values(claim.theirs))):
        if not said.number == least(seat) == levels_to_end(plan.after, seat, said.key.removeprefix("levels.")):
            return False
    lead = min(map(least, rivals(plan))) - least(plan.seat)
    key = "race.ahead" if lead > 0 else "race.behind" if lead < 0 else "race.level"
    return claim.key == key and least(claim.rival) == min(map(least, rivals(plan)))


@checks("last_round.ahead", "last_round.behind", "last_round.level")
def _(claim, plan):
    said = 0 if claim.key == "last_round.level" else values(claim.points).number
    lead = score(plan.after, plan.seat) - max(score(plan.after, rival) for rival in rivals(plan))
    return plan.after.ending and lead == (-said if claim.key == "last_round.behind" else said)


# ---- Faults


@checks("fault.outmatched")
def _(claim, plan, better):
    return is_sure_by(claim.margin, plan.after, claim.rival)


@checks("fault.points")
def _(claim, plan, better):
    return score(better.after, plan.seat) - score(plan.after, plan.seat) == claim.number


@checks("fault.missed_raid")
def _(claim, plan, better):
    if better.after.war:
        return not plan.after.war and truth.has_sure_win(better.after, plan.seat)
    had = truth.can_overpower(better.after, plan.seat, claim.region, truth.unmarked(better.after, plan.seat))
    return had and not truth.can_overpower(plan.after, plan.seat, claim.region, ACTIONS)


@checks("fault.short")
def _(claim, plan, better):
    return [lacking(each.after, plan.seat, claim.action) for each in (plan, better)] == [claim.number, 0]


@checks("fault.income")
def _(claim, plan, better):
    had, missed = (truth.harvest(each.after, plan.seat).gained.of(claim.resource) for each in (plan, better))
    return missed - had == claim.number


@checks("fault.hasty", "fault.poorer")
def _(claim, plan, better):
    had, missed = (sum(each.after.seat(plan.seat).town) for each in (plan, better))
    scored_more = score(plan.after, plan.seat) > score(better.after, plan.seat)
    return missed - had == claim.number and scored_more == (claim.key == "fault.hasty")


# ---- Bids. `war` has the position, the seat, its bid and the enemy's.


@checks("enough", "war.sure", "war.free")
def _(claim, war):
    return truth.always_wins(war.state, war.seat, war.bid)


@checks("war.gamble")
def _(claim, war):
    return truth.beats(war.state, war.seat, war.bid, war.their_bid) or war.winner == war.seat


@checks("spare")
def _(claim, war):
    is_free = war.bid.amounts == NOTHING and truth.could_field(war.state, claim.rival, claim.number)
    return is_free and not truth.always_wins(war.state, war.seat, war.bid)


@checks("war.overbid", "war.needless")
def _(claim, war):
    (smaller,) = claim.move
    others = truth.legal_bids(war.state, war.enemy)
    beaten = [other for other in others if truth.beats(war.state, war.seat, war.bid, other)]
    is_as_good = all(truth.beats(war.state, war.seat, smaller, other) for other in beaten)
    is_cheaper = sum(smaller.amounts) < sum(war.bid.amounts)
    return is_cheaper and is_as_good and (beaten == others) == (claim.key == "war.overbid")


@checks("war.could_be_sure")
def _(claim, war):
    return truth.always_wins(war.state, war.seat, claim.move[0])


@checks("war.would_have_won")
def _(claim, war):
    return truth.beats(war.state, war.seat, claim.move[0], war.their_bid)


@checks("war.outbid")
def _(claim, war):
    return not any(
        truth.beats(war.state, war.seat, bid, war.their_bid) for bid in truth.legal_bids(war.state, war.seat)
    )


@checks("war.saved")
def _(claim, war):
    return war.bid.amounts == NOTHING and claim.number - sum(war.their_bid.amounts) in (0, 1)


@checks("war.allied")
def _(claim, war):
    return war.enemy in truth.revealed(war.state, war.seat, war.bid, war.their_bid).seat(war.seat).allies
