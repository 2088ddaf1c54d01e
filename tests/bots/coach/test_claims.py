"""Whatever the coach would say of any move, in games of every faction, is checked by brute force."""

import random
from collections import Counter
from itertools import permutations, product
from types import SimpleNamespace

from bots.coach import brute_force as truth
from bots.coach.claims import CHECKS, OPINIONS, PROVED, values
from bots.tables import last_marker, position

import tek
from tek.bots.coach import criticism, fights, prospects
from tek.bots.coach.bids import BidOdds, WarAdviser
from tek.bots.coach.change import Change
from tek.bots.coach.reasons import every_reason
from tek.bots.evaluation.evaluator import Evaluator
from tek.bots.levels import HardBot
from tek.bots.planner import Planner
from tek.bots.war.bidding import unsealed
from tek.files.library import shipped
from tek.rules.model.state import SET_UP

FACTIONS = sorted(shipped().factions)
ORDINARY_DECISIONS = 0.035  # the share of them that is looked at
RARE_PHASES = ("boost", "retreat", "conquer")
PLANS = 3  # for each decision, besides any of a rare kind
CHECKS_OF_A_KIND = 3  # in each game
UNMET_KINDS = 4  # at most, since the games change whenever the bots or the cards do

# Phrases that only fill a slot of another, or only report what was played or what the graph shows.
PARTS = ("you", "move.", "points", "step.", "levels.", "margin", "story.", "habit.")
REPORTS = {"only_move", "pact_risk", "war.none", "war.ledger", "war.worth_losing"}


def games(seed):
    """Each faction leads one, and the tables vary. Half the moves are random, so that there are many wars."""
    rng = random.Random(seed)
    for number, faction in enumerate(FACTIONS):
        rules = ("original", "rulebook")[(number + seed) % 2]
        others = rng.sample(FACTIONS, rng.choice([1, 1, 2, 4 if rules == "rulebook" else 3]))
        game = tek.new_game([faction, *others], rules, rng.randrange(1000))
        bot = tek.bot("normal", seed)
        while game.to_move and game.length < 400:
            is_random = game.state.step.phase == "bid" or rng.random() < 0.3
            moves = game.legal_moves()
            game.play(rng.choice([rng.choice(moves), moves[-1]]) if is_random else bot.choose(game))
        yield game, rng


def rare_positions():
    """For the claims that few games give a chance to make."""
    home = {"meeples": ("1C", "1E"), "ore": 1}
    away = {"meeples": ("2C", "2E")}
    third = {"meeples": ("3C", "3E")}
    for onlooker, ore in product(([], [third]), (0, 1)):
        yield position(home, {**away, "ore": ore}, *onlooker, rules="rulebook")
    yield position({**home, "mana": 1}, {**away, "ore": 2, "tower": 1})
    yield position({**home, "meeples": ("1C", "2C")}, away, third, alliances=((1, 2),))
    yield position({**home, "tower": 5, "ore": 6}, away)
    yield position({**home, "tower": 6}, away, ending=True)
    yield position(home, away, markers=("patrol", "quest", "trade", "expand"), ending=True)
    yield last_marker()
    for defender in ("humans", "orcs"):
        armed = {"magic": 4, "mana": 1}
        game = position({**home, **armed}, {**away, **armed, "ore": 1}, factions=("orcs", defender))
        for move in ("choose quest", "quest 1C 2C", "bid nothing", "bid ore=1"):
            game.play(move)
        assert game.state.step.phase == "boost"
        yield game


def claims_about_moves(state, plans):
    changes = [Change(state, plan) for plan in plans]
    for change in changes:
        plan = prospects.plan(change)
        found = [*every_reason(change), plan, prospects.preparation(change, plan)]
        if change.after.step.phase not in (*SET_UP, "over"):
            found.append(prospects.race(change.after, change.seat))
        yield from ((reason, change) for reason in found if reason)
    for played, better in permutations(changes[-PLANS:], 2):
        yield from ((reason, played, better) for reason in criticism.faults(played, better))


def claims_about_bids(view, rng):
    adviser = WarAdviser(view, HardBot(1, 0.001))
    bid = rng.choice([*view.legal_moves()[-2:], view.legal_moves()[0]])
    odds = BidOdds(bid, 1, adviser.chance_of(bid))
    state = unsealed(view.state)
    war = SimpleNamespace(state=state, after=state, seat=view.to_move, bid=bid)
    assert (odds.wins == 1) == truth.always_wins(state, war.seat, bid)
    yield from ((reason, war) for reason in adviser.reasons(odds, (odds,)))


def claims_in(whole, rng):
    game = whole.at(0)
    planner = Planner(Evaluator(game.state))
    for played in whole.history():
        state = game.state
        is_rare = state.step.phase in RARE_PHASES or (state.step.phase == "turn" and state.markers_left == 1)
        is_looked_at = rng.random() < ORDINARY_DECISIONS * (4 if is_rare or state.ending else 1)
        if is_looked_at and state.step.phase == "bid":
            yield from claims_about_bids(game.view(played.seat), rng)
        elif is_looked_at and state.step.phase != "action":
            plans = planner.plans(state)
            rare = [plan for plan in plans if plan.moves[-1].verb in ("collect", "betray", "stand")]
            yield from claims_about_moves(state.copy(), [*rare, *rng.sample(plans, min(PLANS, len(plans)))])
        game.play(played.move)
    for fight in fights.fights(whole, 1):
        yield fights.waste(fight) or fights.remark(fight), fight


def check(claims, checked):
    """Returns those that are false, and counts each kind."""
    here = Counter()
    false = []
    for reason, *about in claims:
        claim = values(reason)
        if claim.key in CHECKS and here[claim.key] < CHECKS_OF_A_KIND:
            here[claim.key] += 1
            if not CHECKS[claim.key](claim, *about):
                false.append((reason, about))
    checked.update(here)
    return false


def check_games(seed, checked):
    return [false for game, rng in games(seed) for false in check(claims_in(game, rng), checked)]


def test_every_claim_is_true():
    checked = Counter()
    false = check_games(1, checked)
    for game in rare_positions():
        plans = Planner(Evaluator(game.state)).plans(game.state)
        false += check(claims_about_moves(game.state, plans), checked)
    assert [reason for reason, _ in false] == []
    assert len(set(CHECKS) - set(checked)) <= UNMET_KINDS


def test_every_kind_of_claim_has_its_check():
    keys = {
        key.removeprefix("coach.").removesuffix(".one") for key in shipped().phrases("en") if key.startswith("coach.")
    }
    assert {key for key in keys if not key.startswith(PARTS)} == {*CHECKS, *PROVED, *OPINIONS, *REPORTS}
