"""Properties of random games, over both rule sets, every seat count and every faction."""

import pickle
import random
from functools import cache
from itertools import pairwise, product

import pytest

import tek
from tek.files.library import shipped
from tek.game import resume
from tek.rules import refusals
from tek.rules.model.events import Income, Lost, Payment, Stole, Traded
from tek.rules.model.moves import Move
from tek.rules.model.notation import VERBS, parse
from tek.rules.model.resources import RESOURCES, minus, plus
from tek.rules.model.rule_set import ACTIONS
from tek.rules.phases import actions
from tek.words.language import english
from tek.words.narration import Narrator
from tools.measure.invariants import TABLES, check, play_out, random_game

SEEDS = range(len(TABLES) * len(shipped().factions))  # each faction has seat 1 at each table
FEWER_SEEDS = SEEDS[:30]
POSITIONS_A_GAME = 12


@cache
def positions(seed: int) -> list[tek.Game]:
    return [game.copy() for game in play_out(random_game(seed), seed)]


def some_positions(seed: int) -> list[tek.Game]:
    """A few at random, and one of every phase, since some phases are rare."""
    by_phase = {game.state.step.phase: game for game in positions(seed)}
    return [
        game.copy() for game in [*random.Random(seed).sample(positions(seed), POSITIONS_A_GAME), *by_phase.values()]
    ]


def any_move(game: tek.Game, chance: random.Random) -> Move:
    """A move that can be read, and often one that is nearly legal."""
    regions = [*game.state.board.regions, *game.state.seat(game.to_move or 1).meeples * 4, "9Z"]
    verb = chance.choice([*VERBS, *[move.verb for move in game.legal_moves()[:1]] * len(VERBS)])
    amounts = " ".join(f"{name}={chance.choice((0, 0, 1, 2, 3, 9))}" for name in RESOURCES)
    origin, region = chance.choices(regions, k=2)
    forms = {
        **dict.fromkeys(("take", "gain", "discard", "bid", "pay"), amounts),
        **dict.fromkeys(("settle", "expand", "stand", "place"), region),
        **dict.fromkeys(("patrol", "quest"), f"{origin} {region} {chance.choice(('', '', 'pair', 'war', 'pair war'))}"),
        "retreat": f"{origin} {region}",
        "choose": chance.choice(ACTIONS),
        "trade": f"{amounts} for {chance.choice(RESOURCES)}",
        **dict.fromkeys(("betray", "target"), str(chance.randint(1, 6))),
        "deed": f"{chance.randint(1, 3)} {chance.choice(('', region))}",
    }
    return parse(f"{verb} {forms.get(verb, '')}")


def test_the_games_cover_every_table_and_every_phase() -> None:
    setups = [random_game(seed).setup for seed in SEEDS]
    tables = {((setup.rules.id, len(setup.factions)), setup.factions[0].id) for setup in setups}
    assert tables == set(product(TABLES, shipped().factions))
    phases = {game.state.step.phase for seed in SEEDS for game in positions(seed)}
    assert phases >= {"take", "settle", "turn", "action", "follow", "gain", "bid", "retreat", "conquer", "over"}


@pytest.mark.parametrize("seed", SEEDS)
def test_invariants_hold_to_the_end_and_a_replay_agrees(seed: int) -> None:
    for game in positions(seed):
        check(game)
    assert game.position()["winners"]
    assert resume(game.record()).position() == game.position()


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_every_listed_move_plays_from_its_text_in_a_copy_that_is_independent(seed: int) -> None:
    for game in some_positions(seed):
        before = game.position(), game.legal_moves(), game.history()
        for move in game.legal_moves():
            twin = game.copy()
            twin.play(str(move))
            assert twin.length == game.length + 1
            check(twin)
        assert (game.position(), game.legal_moves(), game.history()) == before


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_any_other_move_is_refused_with_its_own_reason_and_changes_nothing(seed: int) -> None:
    chance = random.Random(seed)
    for game in some_positions(seed):
        before = game.position(), game.legal_moves(), game.history()
        for move in {any_move(game, chance) for _ in range(40)} - set(game.legal_moves()):
            assert refusals.explain(game.state, move).key != "not_allowed", move
            with pytest.raises(tek.IllegalMove, match=r"^'[^']+': [^{}]+\.$"):
                game.play(move)
        assert (game.position(), game.legal_moves(), game.history()) == before


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_an_action_can_be_performed_if_there_is_a_way_to(seed: int) -> None:
    for game in positions(seed)[::3]:
        state = game.state
        for seat in state.seats:
            for action in ACTIONS:
                assert actions.can_perform(state, seat, action) == bool(actions.ways(state, seat, action))


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_resources_are_accounted_for_by_the_events(seed: int) -> None:
    """The window animates each town from the events alone. What is stolen may overflow, so a thief is left out."""
    for before, after in pairwise(positions(seed)):
        if any(isinstance(event, Stole) for event in after.last_events):
            continue
        towns = {seat.number: seat.town for seat in before.state.seats}
        for event in after.last_events:
            if isinstance(event, Income):
                towns[event.seat] = plus(towns[event.seat], event.gained)
            if isinstance(event, Payment):
                towns[event.seat] = minus(towns[event.seat], event.paid)
            if isinstance(event, Traded):
                towns[event.seat] = plus(towns[event.seat], event.taken)
            if isinstance(event, Lost):
                towns[event.seat] = minus(towns[event.seat], event.lost)
        assert towns == {seat.number: seat.town for seat in after.state.seats}, after.last_events


def all_that_shows(game: tek.Game, seat: int) -> list[object]:
    view = game.view(seat)
    narrator = Narrator(english(), game.setup, game.players)
    log = [narrator.event(event) for played in game.history() for event in played.events]
    state = view.state
    secrets = [state.war, state.step, state.agenda, state.events, view.history(), view.record()]
    return [game.position(), game.legal_moves(), log, secrets, pickle.loads(pickle.dumps(view)).history()]


@pytest.mark.parametrize("seed", FEWER_SEEDS[:14])
def test_nothing_that_a_rival_can_see_depends_on_a_sealed_bid(seed: int) -> None:
    wars = [game for game in positions(seed) if game.state.step.phase == "bid" and not game.sealed]
    for game in wars[:2]:
        bids = game.legal_moves()
        attacker = game.to_move
        sealed = [game.copy() for _ in range(3)]
        for twin, bid in zip(sealed, (bids[0], bids[len(bids) // 2], bids[-1]), strict=True):
            twin.play(bid)
            assert twin.view(attacker).history()[-1].move == bid
        for rival in {seat.number for seat in game.state.seats} - {attacker}:
            first, *others = (all_that_shows(twin, rival) for twin in sealed)
            assert others == [first, first]
