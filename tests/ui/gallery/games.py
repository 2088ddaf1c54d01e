"""Games that fill the screen, for the gallery and for other tests of the window."""

import random
from dataclasses import replace
from itertools import combinations

import tek
from tek.content.record import Player
from tek.game import Game
from tek.rules.model.notation import parse
from tek.rules.model.setup import SeatStart, Start

LONG_NAME = "王小明 {name} %s ../🐉 " + "Wolfeschlegel" * 14
FACTIONS = ["orcs", "shapeshifters", "dark-elves", "elves", "humans"]
CARDS = ["amber-vale", "greenmarch", "iron-coast", "twin-bays", "raven-tor"]


def position(seats, bots=(), rules="original", factions=FACTIONS, names=(), lost_kingdom=False, **start):
    """A game on fixed cards, from a start whose `seats` are as in a game file."""
    count = len(seats)
    setup = tek.new_game(factions[:count], rules, 0, lost_kingdom and "gull-point", CARDS[:count]).setup
    start = Start(seats=tuple(SeatStart(**seat) for seat in seats), **start)
    name_of = dict(enumerate(names, 1))
    players = [Player(name_of.get(n, ""), "normal" if n in bots else None) for n in range(1, count + 1)]
    return Game(replace(setup, start=start), players)


def crowded(count, bots=(), **start):
    """Long names, full towns, every ability, alliances and the end all at once."""
    seats = [
        {"food": 9, "ore": 8, "mana": 7, "tower": n, "magic": 4, "tokens": 3, "meeples": (f"{n}A", f"{n}C", f"{n}D")}
        for n in range(1, count + 1)
    ]
    alliances = tuple(pair for pair in combinations(range(1, count + 1), 2) if pair != (1, 2))
    start = {"alliances": alliances, "ending": True, "markers": ("build", "trade"), **start}
    return position(seats, bots, _rules_for(count), names=[LONG_NAME, "W" * 30], lost_kingdom=count == 2, **start)


def finished(count, seed=1):
    game = tek.new_game(FACTIONS[:count], _rules_for(count), seed)
    game.players = (Player(LONG_NAME), Player("W" * 30), *[Player(bot="normal")] * (count - 2))
    rng = random.Random(seed)
    while game.to_move:
        game.play(rng.choice(game.legal_moves()))
    return game


def _rules_for(count):
    return "rulebook" if count == 5 else "original"


def moves(*texts):
    return [parse(text) for text in texts]
