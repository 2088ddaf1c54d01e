"""Looking for puzzles in one game of self-play.

Few positions are puzzles, so the game's last rounds are played again many times, carelessly, and every close ending
is looked at. The looks are quick and may be wrong: what they find has yet to be proved.
"""

import random
from collections.abc import Hashable, Iterator, Mapping

from tek.bots import bot
from tek.bots.endgame import is_near_end, position_key
from tek.dealing import deal
from tek.files.library import shipped
from tek.files.values import to_yaml
from tek.game import Game
from tek.puzzles.files import Position
from tek.puzzles.finding import MOST_MARKERS_LEFT, NoPuzzle, horizon, markers_left, solution
from tek.puzzles.proof import Decision, Prover
from tek.rules.model.moves import Move
from tek.rules.model.rule_set import ACTIONS
from tek.rules.model.setup import SeatStart, Setup, Start
from tek.rules.model.state import State
from tek.rules.phases import actions, scoring, town, turn

RULES = ("original", "rulebook")
SEATS = (2, 2, 2, 3, 3)  # by turns
MOST_MOVES = 1000  # of the game
WORK = 30_000  # positions that may be spent on its endings
MOST_PUZZLES = 4  # from one game

FORKS = slice(-18, -4)  # the turns from which the game is played again
NEWEST_FORKS = 40  # of the close positions met on the way, so many serve as forks too
LONGEST_ENDING = 10  # in turns
CLOSE = 2  # points between the mover and the best rival
HOPELESS = 5
LIKING_FOR_THE_REST = 0.1  # see `Endings.LIKING`

GLANCE = {1: 70, 2: 110}  # positions in which to find a win, by how many markers are left
SKETCH = {2: 150, 3: 300}
PROOF = 4000
TRADING_GLANCE = 250


class Hasty(Prover):
    """A prover that lets a few of its own bids stand for the rest."""

    def legal_moves(self, state: State) -> list[Move]:
        return self._ordered(state, self.seat)


class Sketch(Hasty):
    """A prover that knows no wars, and only one way to perform each action."""

    def _moves(self, state: State, seat: int) -> list[Move]:
        moves = super()._moves(state, seat)
        peaceful = [move for move in moves if move.verb != "betray" and not _meets_a_rival(state, move, seat)]
        return list({kind_of(move): move for move in peaceful or moves}.values())


def _meets_a_rival(state: State, move: Move, seat: int) -> bool:
    return any(owner != seat for owner in state.holders.get(move.region, ()))


def kind_of(move: Move) -> str:
    return move.word if move.verb == "choose" else move.verb


def search(seed: int) -> list[str]:
    """The likely puzzles of the game with this seed, each as the YAML of a `Position`."""
    return _search(seed, Endings)


def search_for_trades(seed: int) -> list[str]:
    """Those that turn on a trade are so rare that they need a search of their own."""
    return _search(seed, TradingEndings)


def _search(seed: int, kind: "type[Endings]") -> list[str]:
    chance = random.Random(seed)
    setup, forks = self_play(seed, SEATS[seed % len(SEATS)], chance)
    endings = kind(forks, chance)
    found: dict[Hashable, State] = {}
    for state in endings.close_positions():
        if right := endings.likely_solution(state):
            found.setdefault((state.step.seat, markers_left(state), kind_of(right[0])), state)
        if len(found) == MOST_PUZZLES:
            break
    return [to_yaml(vars(position_of(setup, state))) for state in found.values()]


def self_play(seed: int, seats: int, chance: random.Random) -> tuple[Setup, list[State]]:
    """A game, and the turns from which its ending is to be played again."""
    factions = chance.sample(sorted(shipped().factions), seats)
    setup = deal(shipped(), factions, RULES[seed % len(RULES)], seed)
    return setup, _turns_of(Game(setup), seed)[FORKS]


def _turns_of(game: Game, seed: int) -> list[State]:
    """Play the game out, and return the position at the beginning of each turn."""
    player = bot("normal", seed)
    turns = []
    while (seat := game.to_move) and game.length < MOST_MOVES:
        if game.state.step.phase == "turn":
            turns.append(game.state.copy())
        game.play(player.choose(game.view(seat)))
    return turns


class Endings:
    """The other ways in which one game might have ended."""

    # How often careless play takes each kind of move. It likes Quest, since while that is free a proof has to cover a
    # war in every region.
    LIKING: Mapping[str, float] = {
        "quest": 9,
        "collect": 7,
        "patrol": 4,
        "trade": 4,
        "build": 4,
        "research": 4,
        "expand": 4,
    }

    def __init__(self, forks: list[State], chance: random.Random) -> None:
        self._forks = forks
        self._close_forks: list[State] = []
        self._chance = chance
        self._seen: set[Hashable] = set()
        self._work_left: float = WORK

    def close_positions(self) -> Iterator[State]:
        while self._work_left > 0:
            fork = self._chance.choice(self._forks + self._close_forks[-NEWEST_FORKS:])
            for state in self._play_on(fork.copy()):
                key = position_key(state, state.step.seat)
                if key not in self._seen and state.ending and "quest" in state.markers:
                    self._seen.add(key)
                    yield state.copy()

    def _play_on(self, state: State) -> Iterator[State]:
        """The close positions on the way to one ending."""
        last_turn = state.turns + LONGEST_ENDING
        while state.step.phase != "over" and state.turns < last_turn:
            self._work_left -= 1
            turn.apply(state, self._careless_move(state))
            if state.step.phase != "turn" or not is_near_end(state):
                continue
            gap = abs(_lead(state))
            if gap > HOPELESS:
                return
            if gap <= CLOSE and markers_left(state) >= MOST_MARKERS_LEFT:
                self._close_forks.append(state.copy())
            if gap <= CLOSE:
                yield state

    def _careless_move(self, state: State) -> Move:
        by_kind: dict[str, list[Move]] = {}
        for move in turn.legal_moves(state):
            by_kind.setdefault(kind_of(move), []).append(move)
        likings = [self.LIKING.get(kind, LIKING_FOR_THE_REST) for kind in by_kind]
        (moves,) = self._chance.choices(list(by_kind.values()), likings)
        return self._chance.choice(moves)

    def likely_solution(self, state: State) -> Decision | None:
        """A sketch finds the deeper puzzles, but only a plain look finds those that turn on a trade or a war."""
        left = markers_left(state)
        if left in SKETCH and self._look(state, Sketch, SKETCH[left]):
            return self._look(state, Hasty, PROOF)
        if left == 1 or (left in GLANCE and not state.rules.following and "patrol" in state.markers):
            return self._look(state, Hasty, GLANCE[left])
        return None

    def _look(self, state: State, kind: type[Prover], positions: int) -> Decision | None:
        prover = kind(state.step.seat, positions, horizon(state))
        try:
            return solution(state, prover, more_positions=PROOF)
        except NoPuzzle:
            return None
        finally:
            self._work_left -= prover.positions_used


class TradingEndings(Endings):
    """Endings in which Trade is left free. It looks only where one trade gains more than any other."""

    LIKING: Mapping[str, float] = {**Endings.LIKING, "patrol": 8, "trade": LIKING_FOR_THE_REST}

    def likely_solution(self, state: State) -> Decision | None:
        if "trade" in state.markers or markers_left(state) > MOST_MARKERS_LEFT:
            return None
        trades = list(town.trades(state, state.seat(state.step.seat)))
        self._work_left -= len(trades)
        gains = [_gain_from(state, trade) for trade in trades]
        if len(gains) < 2 or gains.count(max(gains)) > 1:
            return None
        return self._look(state, Hasty, TRADING_GLANCE * markers_left(state))


def _gain_from(state: State, trade: Move) -> tuple[int, int]:
    """The trader's lead, and how many of the free purchases it can then afford."""
    trial = state.copy()
    trader = trial.seat(trial.step.seat)
    town.trade(trial, trader, trade)
    free = [purchase for purchase in ("build", "research", "expand") if purchase not in state.markers]
    return _lead(trial), len([action for action in free if actions.can_perform(trial, trader, action)])


def _lead(state: State) -> int:
    mover = state.seat(state.step.seat)
    return scoring.score(state, mover) - max(scoring.score(state, rival) for rival in state.rivals(mover))


def position_of(setup: Setup, state: State) -> Position:
    seats = [
        SeatStart(
            **seat.town._asdict(),
            tower=seat.tower,
            magic=seat.magic,
            meeples=seat.meeples,
            lying=seat.lying,
            tokens=seat.stats.tokens,
            neutrals_beaten=seat.stats.neutrals_beaten,
        )
        for seat in state.seats
    ]
    start = Start(
        to_move=state.step.seat,
        markers=tuple(action for action in ACTIONS if action in state.markers),
        ending=state.ending,
        alliances=tuple((seat.number, ally) for seat in state.seats for ally in seat.allies if ally > seat.number),
        neutrals=tuple(state.neutrals()) if setup.lost_kingdom else None,
        seats=tuple(seats),
    )
    return Position(
        rules=setup.rules.id,
        factions=tuple(faction.id for faction in setup.factions),
        territories=tuple(territory.id for territory in setup.territories),
        lost_kingdom=setup.lost_kingdom.id if setup.lost_kingdom else None,
        start=start,
    )
