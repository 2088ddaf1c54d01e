"""What came of an arena, as a table or as plain data."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any, Literal, NamedTuple

from tek.bots.arena.rates import Rate, rates
from tek.bots.arena.table import MOST_TURNS
from tek.game import Game
from tek.rules.model.events import Allied, Betrayed, WarBegan
from tek.rules.phases import scoring

Heading = Literal["bot", "faction", "territory", "seat"]
_HEADINGS: dict[Heading, str] = {"bot": "bots", "faction": "factions", "territory": "territories", "seat": "seats"}


class Finish(NamedTuple):
    """How one seat fared."""

    bot: str
    faction: str
    territory: str
    seat: int
    score: int
    share: float  # of the win


class Outcome(NamedTuple):
    """What came of one game."""

    seats: tuple[Finish, ...]
    finished: bool
    turns: int
    wars: int
    alliances: int
    betrayals: int


def outcome(game: Game, bots: Sequence[str]) -> Outcome:
    state = game.state
    winners = () if game.to_move else scoring.result(state).winners
    events = Counter(type(event) for played in game.history() for event in played.events)
    seats = [
        Finish(
            bot,
            seat.faction.id,
            territory.id,
            seat.number,
            scoring.score(state, seat),
            1 / len(winners) if seat.number in winners else 0.0,
        )
        for bot, seat, territory in zip(bots, state.seats, game.setup.territories, strict=True)
    ]
    return Outcome(tuple(seats), bool(winners), state.turns, events[WarBegan], events[Allied], events[Betrayed])


@dataclass(frozen=True)
class Report:
    """What came of all the games."""

    rules: str
    seed: int
    seconds: float
    outcomes: Sequence[Outcome]

    @property
    def unfinished(self) -> int:
        return len([each for each in self.outcomes if not each.finished])

    def rates(self, heading: Heading) -> dict[str, Rate]:
        """Wins for each seat taken, best first but for seats. Nobody wins an unfinished game."""
        found = rates((str(getattr(seat, heading)), seat.share) for each in self.outcomes for seat in each.seats)
        return found if heading == "seat" else dict(sorted(found.items(), key=lambda item: -item[1].share))

    def per_game(self) -> dict[str, float]:
        names = ("turns", "wars", "alliances", "betrayals")
        return {name: round(fmean(getattr(each, name) for each in self.outcomes), 2) for name in names}

    def as_json(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "seed": self.seed,
            "seconds": self.seconds,
            "games": len(self.outcomes),
            "unfinished": self.unfinished,
            "per_game": self.per_game(),
            **{
                key: {name: _plain(rate) for name, rate in self.rates(heading).items()}
                for heading, key in _HEADINGS.items()
            },
        }

    def table(self) -> str:
        lines = [
            f"Games: {len(self.outcomes)}   Rules: {self.rules}   Seed: {self.seed}",
            f"Unfinished after {MOST_TURNS:,} turns: {self.unfinished}",
            "Per game: " + ", ".join(f"{mean:.1f} {name}" for name, mean in self.per_game().items()),
        ]
        found = {heading: self.rates(heading) for heading in _HEADINGS}
        width = max(len(name) for heading, named in found.items() for name in (heading, *named))
        for heading, named in found.items():
            lines += ["", f"{heading.capitalize():{width}}  Played     Won  95% interval"]
            lines += [_row(name, rate, width) for name, rate in named.items()]
        return "\n".join(lines)


def _plain(rate: Rate) -> dict[str, Any]:
    interval = [round(end, 4) for end in rate.interval]
    return {"played": rate.played, "wins": round(rate.wins, 4), "rate": round(rate.share, 4), "interval": interval}


def _row(name: str, rate: Rate, width: int) -> str:
    low, high = rate.interval
    return f"{name:{width}}  {rate.played:6}  {rate.share:6.1%}  {low:.1%} to {high:.1%}"
