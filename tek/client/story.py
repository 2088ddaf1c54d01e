"""A game's events, gathered into the rounds, turns and entries of its chronicle."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from tek.rules.model import events
from tek.rules.model.events import Event, seat_of
from tek.rules.model.rule_set import RuleSet

_BROUGHT_BY_ABILITIES = (events.Gained, events.Lost, events.Stole, events.TokensChanged, events.DeedPaid)


class Role(Enum):
    """What an entry is."""

    ROUND = auto()  # the heading of one, which has no events
    PLAIN = auto()
    FOLLOW = auto()  # a rival performs the action that was chosen
    WAR = auto()  # all of one, from the attack to the last death


@dataclass
class Entry:
    """One thing that happened. In set-up, its round and its turn are 0."""

    role: Role
    round: int
    turn: int
    events: list[Event] = field(default_factory=list)
    opens_turn: bool = False


class Story:
    """The entries of a log. It reads each event once, however often it is asked to catch up."""

    def __init__(self, rules: RuleSet, log: Sequence[Event]) -> None:
        self.log = log
        self.entries: list[Entry] = []
        self._rules = rules
        self._read = 0  # how many of the log's events
        self._round = 0
        self._turn = 0
        self._turn_is_taken = True  # by a choice or a Collect, so that the next one belongs to another turn
        self._choice: events.Chose | None = None
        self._war: Entry | None = None
        self.catch_up()

    def catch_up(self) -> None:
        """Read whatever has been added to the log."""
        for event in self.log[self._read :]:
            self._add(event)
        self._read = len(self.log)

    def _add(self, event: Event) -> None:
        if isinstance(event, events.Cleared):
            self._begin_round()
            return
        opens_turn = self._turn_is_taken and (self._takes_turn(event) or self._leads_up_to_turn(event))
        if opens_turn:
            self._begin_turn()
        if self._takes_turn(event):
            self._turn_is_taken = True
        if isinstance(event, events.Chose):
            self._choice = event
        entry = self._entry_for(event)
        entry.events.append(event)
        if opens_turn:
            entry.turn = self._turn
            entry.opens_turn = True

    # ---- Rounds and turns

    def _begin_round(self) -> None:
        self._round += 1
        self._new_entry(Role.ROUND)

    def _begin_turn(self) -> None:
        if not self._round:
            self._begin_round()
        self._turn += 1
        self._turn_is_taken = False
        self._choice = None
        self._war = None

    def _takes_turn(self, event: Event) -> bool:
        if isinstance(event, events.Collected):
            return not self._rules.following
        return isinstance(event, events.Chose)

    def _leads_up_to_turn(self, event: Event) -> bool:
        """Whether it is done before choosing, by the seat whose turn it is."""
        if isinstance(event, events.Betrayed):
            return self._rules.betrayal == "declared"
        return isinstance(event, events.DeedPaid | events.MeepleGivenUp)

    # ---- Entries

    def _entry_for(self, event: Event) -> Entry:
        if isinstance(event, events.WarBegan):
            self._war = self._new_entry(Role.WAR)
            return self._war
        if self._war and _belongs_to_war(event, self._war):
            if isinstance(event, events.Retreated):
                self._war.events += self._withdraw_abilities(event.seat)
            return self._war
        if self.entries and self._completes(event, self.entries[-1]):
            return self.entries[-1]
        if isinstance(event, events.Conquered):  # its neutral dies in no war
            self._war = None
        return self._new_entry(Role.FOLLOW if self._follows(event) else Role.PLAIN)

    def _new_entry(self, role: Role) -> Entry:
        entry = Entry(role, self._round, self._turn)
        self.entries.append(entry)
        return entry

    def _withdraw_abilities(self, seat: int) -> list[Event]:
        """Take back the latest entries that only name an ability of the seat's, as they belong to what comes now."""
        named: list[Event] = []
        while _only_names_an_ability(self.entries[-1], seat):
            named = self.entries.pop().events + named
        return named

    def _completes(self, event: Event, entry: Entry) -> bool:
        """Whether an event only finishes what the entry began. Where nobody follows, a choice goes without saying."""
        if len(entry.events) != 1 or seat_of(entry.events[0]) != seat_of(event):
            return False
        match entry.events[0]:
            case events.Chose() as choice:
                return not self._rules.following and _performs(event, choice)
            case events.AbilityUsed():
                return isinstance(event, _BROUGHT_BY_ABILITIES)
            case events.Collected() as harvest:
                return harvest.chosen > 0 and isinstance(event, events.Gained)
        return False

    def _follows(self, event: Event) -> bool:
        choice = self._choice
        if choice is None or not self._rules.following:
            return False
        return seat_of(event) != choice.seat and _performs(event, choice)


def _performs(event: Event, choice: events.Chose) -> bool:
    action = "patrol" if isinstance(event, events.StoodUp) else event.kind
    return action == choice.action


def _only_names_an_ability(entry: Entry, seat: int) -> bool:
    match entry.events:
        case [events.AbilityUsed() as ability]:
            return ability.seat == seat
    return False


def _belongs_to_war(event: Event, war: Entry) -> bool:
    """Everything does until the verdict. After it, only the fate of the loser's meeples."""
    if any(isinstance(earlier, events.WarWon | events.Allied) for earlier in war.events):
        return isinstance(event, events.Died | events.Retreated)
    return True
