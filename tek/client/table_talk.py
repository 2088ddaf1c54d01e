"""What the rivals say to the people at the table. It follows from events alone, so it gives no sealed bid away."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tek.content.record import Translated
from tek.content.rival import Memory, Occasion, Rival
from tek.game import Game, Played
from tek.host.controllers import Recall
from tek.rules.model import events
from tek.seats import is_person, people

PERSONAL_WEIGHT = 2  # a line that draws on its memory is so many times as likely as one that anybody might hear


class Remark(NamedTuple):
    """Something that a rival says."""

    seat: int
    words: Translated


class _Opening(NamedTuple):
    """A moment at which one seat might speak to another."""

    occasion: Occasion
    speaker: int
    listener: int


class _Said(NamedTuple):
    """A remark, and the index of the move that drew it."""

    move_index: int
    remark: Remark
    tells_of_bids: bool


class TableTalk:
    """The remarks of one game, as it stands. No line is said twice in it, so the rivals soon fall quiet.

    The same game always brings the same remarks, whether it is played straight through, undone or loaded.
    """

    def __init__(self, view: Game, rivals: Mapping[str, Rival], recall: Recall, audience: Sequence[int] = ()) -> None:
        """Only the `audience` is spoken to, since a line says "you". With none, every person is."""
        self.view = view
        self._audience = audience or people(view)
        self._rivals = rivals
        self._recall = recall
        self._history = view.history()
        self._said: list[_Said] = []
        for index, opening, tells_of_bids in _openings(self._history):
            if remark := self._remark(opening):
                self._unsay(index, remark.seat)
                self._said.append(_Said(index, remark, tells_of_bids))

    def _unsay(self, move_index: int, seat: int) -> None:
        """A line that another replaces at once was never read, so it is kept for a later war."""
        self._said = [said for said in self._said if (said.move_index, said.remark.seat) != (move_index, seat)]

    def in_war(self, *, bids_shown: bool) -> Remark | None:
        """The last remark of the latest war."""
        began = max((index for index, played in enumerate(self._history) if _begins_war(played)), default=0)
        heard = [said for said in self._said if said.move_index >= began and (bids_shown or not said.tells_of_bids)]
        return heard[-1].remark if heard else None

    def at_table(self) -> Remark | None:
        """The remark on a betrayal that led to no war, until a person moves again."""
        for said in reversed(self._said):
            cause, *since = self._history[said.move_index :]
            if any(is_person(self.view, played.seat) for played in since):
                return None
            if not said.tells_of_bids and not _begins_war(cause):
                return said.remark
        return None

    def at_end(self) -> Remark | None:
        """From the best placed rival to the best placed person, if just one of the two has won."""
        view = self.view
        places = view.places()
        ranking = sorted(places, key=lambda seat: places[seat])
        speaker = next((seat for seat in ranking if self._rival_in(seat)), None)
        listener = next((seat for seat in ranking if seat in self._audience), None)
        if speaker is None or listener is None or (places[speaker] == 1) == (places[listener] == 1):
            return None
        return self._remark(_Opening("win" if places[speaker] == 1 else "lose", speaker, listener))

    def _rival_in(self, seat: int) -> Rival | None:
        return self._rivals.get(self.view.players[seat - 1].bot or "")

    def _remark(self, opening: _Opening) -> Remark | None:
        occasion, speaker, listener = opening
        rival = self._rival_in(speaker)
        if rival is None or listener not in self._audience:
            return None
        memory = self._recall(self.view, rival.id).get(listener, Memory())
        used = [said.remark for said in self._said]
        fresh = [line for line in rival.lines_for(occasion, memory) if Remark(speaker, line) not in used]
        if not fresh:
            return None
        to_anybody = rival.lines_for(occasion, Memory())
        weights = [1 if line in to_anybody else PERSONAL_WEIGHT for line in fresh]
        chance = random.Random(f"{self.view.about.id} {occasion} {len(used)}")
        return Remark(speaker, chance.choices(fresh, weights)[0])


def _begins_war(played: Played) -> bool:
    return any(isinstance(event, events.WarBegan) for event in played.events)


def _openings(history: Sequence[Played]) -> Iterator[tuple[int, _Opening, bool]]:
    """Each comes with the index of its move, and whether it turns on what was bid."""
    enemies: dict[int, int] = {}
    callers: set[int] = set()
    for index, played in enumerate(history):
        for event in played.events:
            match event:
                case events.Betrayed():
                    yield from ((index, opening, False) for opening in _treachery(event.seat, event.ally))
                case events.WarBegan():
                    enemies = {event.seat: event.defender, event.defender: event.seat}
                    callers = set()
                    if event.cause != "betrayal":
                        yield index, _Opening("attack", event.seat, event.defender), False
                        yield index, _Opening("defend", event.defender, event.seat), False
                case events.CalledForPeace():
                    callers.add(event.seat)
                    yield index, _Opening("peace", event.seat, enemies[event.seat]), False
                case events.WarWon() if _won_by_a_lie(event, callers):
                    yield from ((index, opening, True) for opening in _treachery(event.seat, event.loser))


def _won_by_a_lie(victory: events.WarWon, callers: set[int]) -> bool:
    """Whether the winner called for peace and then fought a loser who had offered it, or called for it too."""
    if victory.seat not in callers or victory.why == "truce":
        return False
    return victory.why == "peace" or victory.loser in callers


def _treachery(traitor: int, victim: int) -> list[_Opening]:
    return [_Opening("betray", traitor, victim), _Opening("betrayed", victim, traitor)]
