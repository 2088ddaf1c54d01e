"""A move half made. It only ever sifts the legal moves, and plays nothing until one is whole."""

from collections.abc import Callable, Iterable, Sequence

from tek.client.previews import Outlook
from tek.rules import refusals
from tek.rules.model.moves import CHOOSE, PASS, Move
from tek.rules.model.resources import NOTHING, RESOURCES, Amounts, least, only, plus
from tek.rules.model.state import State
from tek.rules.phases import actions, turn
from tek.rules.refusals import Refusal

JOURNEYS = ("patrol", "quest")
# The verb of each phase that asks for resources.
_HANDFULS = {"take": "take", "gain": "gain", "discard": "discard", "conquer": "pay"}
_ONE_KIND = ("trade", "pay")  # the handfuls in which a new kind of resource may replace the old
_PLACINGS = ("expand", "settle", "place")  # the verbs that need a region and no origin


class MoveBuilder:
    """The clicks made so far towards one decision, and what may be clicked next.

    Choosing an action and performing it are two moves but one decision. So the choice is only tried on a copy of
    the state, and can be cancelled, until the move that performs it is known.
    """

    def __init__(self, state: State, play: Callable[[Sequence[Move]], None], wanted: Move | None = None) -> None:
        """`play` is given the finished decision. If a move is `wanted`, no other is allowed."""
        self.state = state
        self.seat = state.step.seat
        self.wanted = wanted
        self.outlook = Outlook(state)
        self.names_winner = True  # whether the table may say who would win after a move
        self._play = play

        self.lead: tuple[Move, ...] = ()  # the choice of action that waits to be played, if there is one
        self.trial = state  # the state after the lead
        self.moves: list[Move] = []  # those that may finish the decision
        self.ways: list[str] = []  # the actions that they perform
        self.way = ""  # the one of those that is being set up
        self.passing = False  # the next action is chosen for its marker alone
        self.deed = 0  # the number of the deed that waits for the meeple that it costs
        self.roaming = False  # a meeple was picked up before any action, so it may Patrol or Quest

        self.origin = ""  # the region of the meeple picked up
        self.pair = False
        self.betraying = False
        self.amounts = NOTHING
        self.taken = ""  # the resource that a Trade is for
        self.cancel()

    def cancel(self) -> None:
        self.passing = False
        self._lead_with(None)

    def _lead_with(self, choice: Move | None) -> None:
        if choice:
            self.lead = (choice,)
            self.trial = turn.preview(self.state, choice)
        else:
            self.lead = ()
            self.trial = self.state
        self.roaming = False
        self.deed = 0
        self.moves = self._allowed(self.trial)
        self.ways = _distinct(actions.action_of(move) for move in self.moves)
        if self.action in self.ways:
            self.use(self.action)
        else:
            self.use(self.ways[0] if self.ways else "")

    def _allowed(self, state: State) -> list[Move]:
        return [move for move in turn.legal_moves(state) if self.wanted in (None, move)]

    @property
    def action(self) -> str:
        """The action that has been chosen, if one has."""
        return self.trial.step.action

    @property
    def is_begun(self) -> bool:
        """Whether there is anything to cancel."""
        return bool(self.lead or self.passing or self.deed)

    # ---- Playing, and why not

    def decision(self, move: Move) -> tuple[Move, ...]:
        """A move, after the choice of action that leads to it."""
        lead = (CHOOSE[move.verb],) if self.roaming else self.lead
        return (*lead, move)

    def finish(self, move: Move) -> None:
        self._play(self.decision(move))

    def begin(self, move: Move) -> None:
        """Play a move in place of whatever was being set up."""
        self._play((move,))

    def refusal(self, move: Move) -> Refusal | None:
        """Why `finish` cannot take a move."""
        if self._is_far(move):
            return _explain(turn.preview(self.state, CHOOSE["quest"]), move._replace(verb="quest"))
        if move in self.moves:
            return None
        return _explain(self.trial, move)

    def refusal_to_begin(self, move: Move) -> Refusal | None:
        """Why `begin` cannot take a move."""
        if move in self._allowed(self.state):
            return None
        return _explain(self.state, move)

    def _is_far(self, move: Move) -> bool:
        """Whether a roaming meeple is sent to another card, which only a Quest could do."""
        return self.roaming and bool(move.region) and move.region[0] != move.origin[0]

    # ---- The action

    def choose(self, action: str) -> None:
        """Choose an action, or cancel it if it is chosen already. One with nothing more to decide is played at once."""
        choice = CHOOSE[action]
        if self.wanted:
            self.begin(choice)
            return
        if self.lead == (choice,) and not self.roaming:
            self.cancel()
            return
        held = self.origin
        self._lead_with(choice)
        if self.passing and PASS in self.moves:
            self.finish(PASS)
        elif self.ways == [action] and Move(action) in self.moves:
            self.finish(Move(action))
        elif held in self.sources:
            self.origin = held

    def mean_to_pass(self) -> None:
        self.cancel()
        self.passing = True

    def use(self, way: str) -> None:
        """Set up the action itself, or another that an ability allows instead."""
        self.way = way
        sources = self.sources
        may_stand = any(move.verb == "stand" for move in self._map_moves)
        self._hold(sources[0] if len(sources) == 1 and not may_stand else "")
        self.amounts = self.moves[0].amounts if self.handful == "pay" else NOTHING
        self.taken = ""

    def prepare(self, move: Move, then: Move | None) -> None:
        """Set everything up for a hinted move, short of playing it. With `then`, `move` is the choice before it."""
        self.cancel()
        if then:
            self._lead_with(move)
        final = then or move
        self.use(actions.action_of(final) or self.way)
        self.origin = final.origin
        self.deed = final.deed if final.region else 0
        self.vary(final.pair, final.war)
        self.amounts = final.amounts
        self.taken = final.word if final.verb == "trade" else ""

    def carry_on_from(self, earlier: "MoveBuilder") -> None:
        """Set up again as much as is still allowed of what was half made before the position changed."""
        if earlier.way not in self.ways:
            return
        self.use(earlier.way)
        if earlier.origin in self.sources:
            self._hold(earlier.origin)
            may_pair, may_betray = self.variants
            self.vary(earlier.pair and may_pair, earlier.betraying and may_betray)
        if any(least(earlier.amounts, move.amounts) == earlier.amounts for move in self.moves):
            self.amounts = earlier.amounts
            self.taken = earlier.taken

    # ---- Deeds

    def deed_moves(self, number: int) -> list[Move]:
        return [move for move in self._allowed(self.state) if move.deed == number]

    def refusal_of_deed(self, number: int) -> Refusal | None:
        if self.deed_moves(number):
            return None
        legal = [move for move in turn.legal_moves(self.state) if move.deed == number]
        return _explain(self.state, legal[0] if legal else Move("deed", deed=number))

    def choose_deed(self, number: int) -> None:
        """Do a deed at once, unless it costs a meeple. Then it waits for a region, and a second click cancels it."""
        move = self.deed_moves(number)[0]
        was_chosen = self.deed == number
        self.cancel()
        if not move.region:
            self.begin(move)
        elif not was_chosen:
            self.deed = number

    # ---- On the map

    @property
    def _map_moves(self) -> list[Move]:
        moves = [move for move in self.moves if move.region and move.deed == self.deed]
        if self.roaming:
            return moves
        return [move for move in moves if actions.action_of(move) in (None, self.way)]

    @property
    def sources(self) -> list[str]:
        """The regions from which a meeple may be picked up."""
        return _distinct(move.origin for move in self._map_moves)

    @property
    def targets(self) -> dict[str, Move]:
        """The move that a click on each lit region would finish."""
        return {
            move.region: move
            for move in self._map_moves
            if move.origin == self.origin and move.pair == self.pair and move.war == self.betraying
        }

    @property
    def target_verbs(self) -> set[str]:
        """The kinds of move that the lit regions offer."""
        return {move.verb for move in self.targets.values()}

    @property
    def variants(self) -> tuple[bool, bool]:
        """Whether the meeple picked up may go as a pair, and whether it may betray."""
        moves = [move for move in self._map_moves if move.origin == self.origin]
        return any(move.pair for move in moves), any(move.war for move in moves)

    def vary(self, pair: bool, betraying: bool) -> None:
        self.pair = pair
        self.betraying = betraying

    def journey_from(self, region: str) -> str:
        """The action by which a meeple could be picked up before any is chosen."""
        if self.trial.step.phase != "turn" or self.wanted or self.is_begun:
            return ""
        seat = self.state.seat(self.seat)
        for action in JOURNEYS:
            journeys = actions.WAYS[action](self.state, seat)
            if CHOOSE[action] in self.moves and any(move.origin == region for move in journeys):
                return action
        return ""

    def pick_up(self, region: str) -> None:
        if action := self.journey_from(region):
            self.choose(action)
            if self.ways == ["patrol"] and CHOOSE["quest"] in self._allowed(self.state):
                self._roam()
        self._hold(region)

    def can_stand(self, region: str) -> bool:
        """Whether a meeple that lies in the region could be stood up, now or by choosing Patrol."""
        stand = Move("stand", region)
        if self.roaming or (self.trial.step.phase == "turn" and not self.wanted and not self.is_begun):
            patrols = actions.WAYS["patrol"](self.state, self.state.seat(self.seat))
            return CHOOSE["patrol"] in self._allowed(self.state) and stand in patrols
        return stand in self._map_moves

    def stand(self, region: str) -> None:
        """Stand a meeple up if its region is lit for that. If not, light it: choose Patrol, with no meeple in hand."""
        stand = Move("stand", region)
        if self.targets.get(region) == stand:
            self.finish(stand)
            return
        if self.roaming or self.trial.step.phase == "turn":
            self._lead_with(CHOOSE["patrol"])
        self._hold("")

    def _hold(self, region: str) -> None:
        self.origin = region
        self.vary(pair=False, betraying=False)

    def _roam(self) -> None:
        """Offer Quests beside the Patrols. Where both reach a region, the Patrol comes last and so is its target."""
        self.roaming = True
        questing = turn.preview(self.state, CHOOSE["quest"])
        quests = [move for move in turn.legal_moves(questing) if move.verb == "quest"]
        patrols = [move for move in self.moves if move.verb == "patrol"]
        self.moves = quests + patrols

    def attempt(self, region: str) -> Move | None:
        """The move that a click on an unlit region would mean."""
        verb = self.way or self.trial.step.phase
        if self.origin:
            return Move(verb, region, self.origin, pair=self.pair, war=self.betraying)
        return Move(verb, region) if verb in _PLACINGS else None

    # ---- A handful of resources

    @property
    def handful(self) -> str:
        """The verb of the move, if it is one that asks for resources."""
        if self.way == "trade":
            return "trade"
        return _HANDFULS.get(self.trial.step.phase, "")

    @property
    def offer(self) -> Move:
        return Move(self.handful, amounts=self.amounts, word=self.taken)

    def changed(self, resource: str, change: int) -> Amounts | None:
        """The handful after one more or less, if that could lead to a legal move."""
        held = self.amounts.of(resource)
        if held + change < 0:
            return None
        candidates = [plus(self.amounts, only(resource, change))]
        if self.handful in _ONE_KIND and not held:
            candidates.append(only(resource, 1))
        offers = [move.amounts for move in turn.legal_moves(self.trial) if move.verb == self.handful]
        for candidate in candidates:
            if any(least(candidate, offer) == candidate for offer in offers):
                return candidate
        return None

    def step(self, resource: str, change: int) -> None:
        self.amounts = self.changed(resource, change) or self.amounts
        not_given = [name for name in RESOURCES if not self.amounts.of(name)]
        if self.handful == "trade" and len(not_given) == 1:
            self.taken = not_given[0]
        elif self.taken not in not_given:
            self.taken = ""

    def take(self, resource: str) -> None:
        self.taken = resource


def _explain(state: State, move: Move) -> Refusal:
    """A legal move is refused only when another is wanted."""
    if move in turn.legal_moves(state):
        return Refusal("lesson")
    return refusals.explain(state, move)


def _distinct(names: Iterable[str | None]) -> list[str]:
    """Each name once, in order, leaving out the blanks."""
    return list(dict.fromkeys(name for name in names if name))
