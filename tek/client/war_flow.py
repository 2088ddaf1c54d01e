"""The stages that a war goes through on the screen, from the first word to the verdict."""

from collections.abc import Callable, Collection
from enum import Enum, auto

from tek.bots.coach import Hint
from tek.client.client import Client
from tek.client.war_hand import Hand
from tek.client.war_report import Report
from tek.rules.model.events import WarBegan
from tek.rules.phases import strength
from tek.rules.phases.war import current

SUSPENSE_SECONDS = 1.3  # at the normal pace
LINGER_SECONDS = 3.0  # how long the outcome stays if neither side is played here, at the normal pace
LONGEST_LINGER = 6.0  # and for a side, if the game goes on without it


class WarStage(Enum):
    """Where a war stands. Each comment ends with the stages that usually come next."""

    PARLEY = auto()  # two people may call for peace: WAITING
    WAITING = auto()  # for a side that nobody at the screen is asked about: HANDING_OVER, PICKING, SUSPENSE
    HANDING_OVER = auto()  # a curtain hides the screen until the next bidder has it: PICKING
    PICKING = auto()  # someone puts a hand together: WAITING, GATHERING
    GATHERING = auto()  # a curtain hides the screen until both people look again: WAITING
    SUSPENSE = auto()  # the bids are about to be shown: BOOSTING, OUTCOME
    BOOSTING = auto()  # the losing side may pay to win after all: OUTCOME
    OUTCOME = auto()  # the verdict is shown: CLOSED
    CLOSED = auto()


CURTAINED = (WarStage.HANDING_OVER, WarStage.GATHERING)
REVEALED = (WarStage.SUSPENSE, WarStage.BOOSTING, WarStage.OUTCOME, WarStage.CLOSED)


def sides_to_stage(client: Client) -> list[int]:
    """The people in a war, those at this screen first. A war between bots has no screen, and is shown on the table."""
    if not client.in_battle:
        return []
    sides = [seat for seat in current(client.view.state).sides if not client.view.players[seat - 1].playing_bot]
    return sorted(sides, key=lambda seat: seat not in client.at_screen)


class WarFlow:
    """One war, as a state machine. A scene draws its stage, and calls its commands."""

    def __init__(self, client: Client, in_the_room: Callable[[], Collection[int]] = tuple) -> None:
        """`in_the_room` gives the seats that can see this screen, even if they play on a phone."""
        view = client.view
        self.before = view.state.copy()  # the towns as they were before the bids were paid
        self.war = current(view.state)
        self.sides = (self.war.attacker, self.war.defender)
        self.promises = {seat: view.promises(seat) for seat in self.sides}
        self.utmost = {seat: strength.utmost(strength.side(self.before, self.war, seat)) for seat in self.sides}
        self.report = _report(client)
        self.hand: Hand | None = None  # while PICKING
        self.hint: Hint | None = None
        self.clock = 0.0  # seconds in this stage
        self.stage = WarStage.WAITING
        self._client = client
        self._in_the_room = in_the_room
        self._number = _count_wars(client)
        self._seen = client.changes
        self._jumps = client.jumps
        self._hidden_hand: Hand | None = None  # behind the curtain
        if self.report.reveals:
            self.stage = WarStage.BOOSTING
        elif self._shared_screen and self.war.peace and not client.status.sealed:
            self.stage = WarStage.PARLEY

    @property
    def people(self) -> list[int]:
        """The sides that are played at this screen."""
        return [seat for seat in self.sides if seat in self._client.at_screen]

    @property
    def _shared_screen(self) -> bool:
        return len(self.people) == len(self.sides)

    def _is_overlooked(self, seat: int) -> bool:
        """Whether the other side could see the seat's hand, and bid after it."""
        (other,) = (side for side in self.sides if side != seat)
        has_yet_to_bid = other in self._client.status.waiting and not self._client.view.players[other - 1].playing_bot
        return self._shared_screen or (has_yet_to_bid and other in self._in_the_room())

    @property
    def needs_curtain(self) -> bool:
        """It falls by itself if a side moves to a phone, or there is no longer a bid to hide."""
        hand = self._hidden_hand
        if hand is None or self._jumps != self._client.jumps or self._number != _count_wars(self._client):
            return False
        if self._client.question_for(hand.seat) is None:
            return False
        return self._shared_screen if self.stage is WarStage.GATHERING else self._is_overlooked(hand.seat)

    @property
    def next_bidder(self) -> int | None:
        """Whom the curtain waits for. With both bids sealed, it is nobody."""
        if self.stage is WarStage.HANDING_OVER and self._hidden_hand:
            return self._hidden_hand.seat
        return None

    def may_call(self, seat: int) -> bool:
        """Two people talk before either bids. One person alone may talk until their bid is sealed."""
        if self._shared_screen and self.stage not in (WarStage.PARLEY, WarStage.WAITING):
            return False
        return seat in self._client.own.callers

    # ---- Commands

    def end_parley(self) -> None:
        self._enter(WarStage.WAITING)

    def lift_curtain(self) -> None:
        hand = self._hidden_hand
        assert hand, "only a curtained stage has a curtain to lift"
        if self.stage is WarStage.HANDING_OVER:
            self._pick(hand)
        else:
            self._enter(WarStage.WAITING)
            self._client.answer(hand.seat, [hand.move])

    def seal(self) -> None:
        hand = self.hand
        assert hand, "only a hand that is being picked can be sealed"
        if self._shared_screen and self._client.status.sealed:
            self._client.sound("seal")
            self._enter(WarStage.GATHERING)
            self._hidden_hand = hand
        else:
            self._enter(WarStage.WAITING)
            self._client.answer(hand.seat, [hand.move])

    def reveal(self) -> None:
        """End the suspense."""
        self._client.sound("reveal")
        self._enter(WarStage.OUTCOME if self.report.outcome else WarStage.BOOSTING)

    # ---- Time

    def update(self, seconds: float, pace: float) -> None:
        self.clock += seconds
        self._catch_up(pace)
        if self.stage is not WarStage.SUSPENSE:
            # This screen shows the battle by itself, so the table beneath need not act it out.
            self._client.event_player.skip_battle()
        if self.stage not in REVEALED:
            self._client.event_player.skip()
            self._client.advance(seconds, pace)
            self._catch_up(pace)
        elif self._client.view.about.online:
            self._client.listen()
        self._run_stage(seconds, pace)
        self._take_hint()
        self._catch_up(pace)

    def _run_stage(self, seconds: float, pace: float) -> None:
        match self.stage:
            case WarStage.PARLEY | WarStage.WAITING | WarStage.PICKING | WarStage.BOOSTING if self._client.finished:
                self._enter(WarStage.CLOSED)  # a puzzle can be failed, or a game resigned, in the middle of a war
            case WarStage.HANDING_OVER | WarStage.GATHERING if not self.needs_curtain:
                self._drop_curtain()
            case WarStage.PARLEY if not self._shared_screen:
                self.end_parley()
            case WarStage.WAITING:
                self._find_bidder()
            case WarStage.PICKING if self.hand and not self._client.question_for(self.hand.seat):
                self._enter(WarStage.WAITING)  # a bot has taken the seat, or bid for it
            case WarStage.BOOSTING:
                self._client.advance(seconds, pace)
            case WarStage.SUSPENSE if self.clock >= SUSPENSE_SECONDS * pace:
                self.reveal()
            case WarStage.OUTCOME if self._has_lingered(pace):
                self._enter(WarStage.CLOSED)

    def _has_lingered(self, pace: float) -> bool:
        if not self.people:
            return self.clock >= LINGER_SECONDS * pace
        goes_on = self._client.has_unseen_moves or self._client.seconds_left is not None
        return goes_on and self.clock >= LONGEST_LINGER

    def _drop_curtain(self) -> None:
        if self._hidden_hand and self._client.question_for(self._hidden_hand.seat):
            self.lift_curtain()
        else:
            self._enter(WarStage.WAITING)

    def _find_bidder(self) -> None:
        questions = (self._client.question_for(seat) for seat in self.sides)
        question = next(filter(None, questions), None)
        if question is None:
            return
        hand = Hand(self._client.view.state, question.seat, question.wanted_move)
        if self._is_overlooked(hand.seat):
            self._enter(WarStage.HANDING_OVER)
            self._hidden_hand = hand
        else:
            self._pick(hand)

    def _take_hint(self) -> None:
        hint = self._client.hint
        if hint and self.hand and not self.hint:
            self.hand.become(hint.move)
            self._client.sound("hint")
        self.hint = hint

    def _catch_up(self, pace: float) -> None:
        """Follow whatever has been played since the last look."""
        client = self._client
        if self._seen == client.changes:
            return
        self._seen = client.changes
        if self._jumps != client.jumps or self._number != _count_wars(client):
            self._enter(WarStage.CLOSED)
            return
        earlier = self.report
        self.report = _report(client)
        if self.report.reveals and not earlier.reveals:
            self._enter(WarStage.SUSPENSE)
            if pace:
                client.sound("drumroll")
        elif self.report.boosts != earlier.boosts:
            client.sound("reveal")
        elif self.report.sealed != earlier.sealed:
            client.sound("seal")
        if self.hand and self.hand.seat not in earlier.callers:
            self._ready_peace_if_called(self.hand)
        if self.stage is WarStage.BOOSTING and self.report.outcome:
            self._enter(WarStage.OUTCOME)

    def _pick(self, hand: Hand) -> None:
        self._enter(WarStage.PICKING)
        self.hand = hand
        self._ready_peace_if_called(hand)

    def _ready_peace_if_called(self, hand: Hand) -> None:
        """Whoever has called for peace most likely means it."""
        if hand.seat in self.report.callers:
            hand.offer_peace()

    def _enter(self, stage: WarStage) -> None:
        self.stage = stage
        self.clock = 0
        self.hand = None
        self._hidden_hand = None


def _count_wars(client: Client) -> int:
    return sum(isinstance(event, WarBegan) for played in client.view.history() for event in played.events)


def _report(client: Client) -> Report:
    """Until the reveal no bid is among the events, so only the host can say who has sealed one."""
    report = Report.of(client.view)
    if not report.reveals:
        report.sealed = list(client.status.sealed)
    return report
