"""A move half made. It only ever sifts the legal moves, and plays nothing until one is whole."""

from collections.abc import Callable, Sequence

from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, PASS, Move
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts, only, plus
from tek.rules.model.state import State
from tek.rules.phases import actions, turn
from tek.rules.refusals import Refusal

JOURNEYS = ("patrol", "quest")
_HANDFULS = {"take": "take", "gain": "gain", "conquer": "pay"}  # the verb of each phase that asks for resources


class MoveBuilder:
    def __init__(self, state: State, play: Callable[[Sequence[Move]], None], wanted: Move | None = None) -> None:
        """A lesson allows only its `wanted` move."""
        self.state, self.seat, self.wanted, self._play = state, state.step.seat, wanted, play
        self.origin = ""  # the region of the meeple picked up
        self.cancel()

    def cancel(self) -> None:
        self.passing = False  # the next action is chosen for its marker alone
        self._look(self.state, ())

    def _look(self, trial: State, lead: tuple[Move, ...]) -> None:
        self.roaming = False  # a meeple was picked up before any action, so it may Patrol or Quest
        self.trial, self.lead = trial, lead  # `lead` is the choice that waits to be played with its action
        self.moves = self._allowed(trial)
        self.ways = list(dict.fromkeys(filter(None, map(actions.action_of, self.moves))))
        self.use(trial.step.action if trial.step.action in self.ways else next(iter(self.ways), ""))

    def _allowed(self, state: State) -> list[Move]:
        return [move for move in turn.legal_moves(state) if self.wanted in (None, move)]

    @property
    def action(self) -> str:
        return self.trial.step.action

    def refusal(self, move: Move) -> Refusal | None:
        """Why a move cannot finish this one."""
        if self.roaming and move.region and move.region[0] != move.origin[0]:
            return self._explain(turn.preview(self.state, CHOOSE["quest"]), move._replace(verb="quest"))
        return None if move in self.moves else self._explain(self.trial, move)

    def refusal_to_begin(self, move: Move) -> Refusal | None:
        """Why a move cannot be made in place of this one."""
        return None if move in self._allowed(self.state) else self._explain(self.state, move)

    def _explain(self, state: State, move: Move) -> Refusal:
        return Refusal("lesson") if move in turn.legal_moves(state) else refusals.explain(state, move)

    def finish(self, move: Move) -> None:
        self._play((CHOOSE[move.verb], move) if self.roaming else (*self.lead, move))

    def begin(self, move: Move) -> None:
        self._play((move,))

    # ---- The action

    def choose(self, action: str) -> None:
        """An action with nothing more to decide is performed at once."""
        choice, origin = CHOOSE[action], self.origin
        if self.wanted:
            return self.begin(choice)
        if self.lead == (choice,) and not self.roaming:
            return self.cancel()
        self._look(turn.preview(self.state, choice), (choice,))
        if self.passing and PASS in self.moves:
            self.finish(PASS)
        elif self.ways == [action] and Move(action) in self.moves:
            self.finish(Move(action))
        elif origin in self.sources:
            self.origin = origin
        return None

    def mean_to_pass(self) -> None:
        self.passing = True

    def use(self, way: str) -> None:
        """Perform the action itself, or another that an ability allows instead."""
        self.way, self.origin, self.pair, self.betraying = way, "", False, False
        self.amounts: Amounts = NOTHING
        self.taken = ""
        if len(self.sources) == 1:
            self.origin = self.sources[0]
        if self.handful == "pay":
            self.amounts = self.moves[0].amounts

    def prepare(self, move: Move, then: Move | None) -> None:
        """Set everything up for a hinted move, short of playing it."""
        self.cancel()
        if then:
            self._look(turn.preview(self.state, move), (move,))
        move = then or move
        self.use(actions.action_of(move) or self.way)
        self.origin, self.pair, self.betraying, self.amounts = move.origin, move.pair, move.war, move.amounts
        self.taken = move.word if move.verb == "trade" else ""

    # ---- On the map

    @property
    def _on_map(self) -> list[Move]:
        return [m for m in self.moves if m.region and (self.roaming or actions.action_of(m) in (None, self.way))]

    @property
    def sources(self) -> list[str]:
        """The regions from which a meeple may be picked up."""
        return list(dict.fromkeys(move.origin for move in self._on_map if move.origin))

    @property
    def targets(self) -> dict[str, Move]:
        variant = (self.pair, self.betraying)
        fitting = [move for move in self._on_map if move.origin in ("", self.origin)]
        return {move.region: move for move in fitting if (move.pair, move.war) == variant}

    @property
    def variants(self) -> tuple[bool, bool]:
        """Whether the meeple picked up may go as a pair, and whether it may betray."""
        moves = [move for move in self._on_map if move.origin == self.origin]
        return any(move.pair for move in moves), any(move.war for move in moves)

    def vary(self, pair: bool, betraying: bool) -> None:
        self.pair, self.betraying = pair, betraying

    def journey_from(self, region: str) -> str:
        """The action by which a meeple could be picked up before any is chosen."""
        if self.trial.step.phase != "turn" or self.wanted or self.passing:
            return ""
        seat = self.state.seat(self.seat)
        free = [action for action in JOURNEYS if CHOOSE[action] in self.moves]
        return next((a for a in free if any(move.origin == region for move in actions.WAYS[a](self.state, seat))), "")

    def pick_up(self, region: str) -> None:
        if action := self.journey_from(region):
            self.choose(action)
            self._also_quest()
        self.origin, self.pair, self.betraying = region, False, False

    def _also_quest(self) -> None:
        quest = CHOOSE["quest"]
        if self.way == "patrol" and self.ways == ["patrol"] and quest in self._allowed(self.state):
            self.roaming = True
            quests = [move for move in turn.legal_moves(turn.preview(self.state, quest)) if move.verb == "quest"]
            self.moves = quests + [move for move in self.moves if move.verb == "patrol"]  # the last for a region wins

    def attempt(self, region: str) -> Move | None:
        """The move that a click on an unlit region would mean."""
        phase = self.trial.step.phase
        if self.origin:
            return Move(self.way or phase, region, self.origin, pair=self.pair, war=self.betraying)
        verb = self.way or phase
        return Move(verb, region) if verb in ("expand", "settle", "place") else None

    # ---- A handful of resources

    @property
    def handful(self) -> str:
        """The verb of the move, if it is one that asks for resources."""
        return "trade" if self.way == "trade" else _HANDFULS.get(self.trial.step.phase, "")

    @property
    def offer(self) -> Move:
        return Move(self.handful, amounts=self.amounts, word=self.taken)

    def changed(self, resource: str, change: int) -> Amounts | None:
        """The handful after one more or less, if that could lead to a legal move. A new kind may replace the old."""
        if self.amounts.of(resource) + change < 0:
            return None
        offers = [move.amounts for move in turn.legal_moves(self.trial) if move.verb == self.handful]
        tries = [plus(self.amounts, only(resource, change))]
        if self.handful in ("trade", "pay") and not self.amounts.of(resource):
            tries.append(only(resource, 1))
        return next((t for t in tries if any(all(map(int.__le__, t, offer)) for offer in offers)), None)

    def step(self, resource: str, change: int) -> None:
        self.amounts = self.changed(resource, change) or self.amounts
        if self.taken and self.amounts.of(self.taken):
            self.taken = ""
        left = [name for name, amount in zip(RESOURCES, self.amounts, strict=True) if not amount]
        if self.handful == "trade" and len(left) == 1:
            self.taken = left[0]

    def take(self, resource: str) -> None:
        self.taken = resource
