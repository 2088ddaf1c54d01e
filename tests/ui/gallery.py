"""Every scene, in its fullest state. Each function leads the window there and yields a name at each stop."""

import random
from dataclasses import replace

import pygame

import tek
from tek.game import Game
from tek.home import progress, saves
from tek.play.curriculum import shipped_games
from tek.rules.model.moves import parse
from tek.rules.model.record import Player
from tek.rules.model.setup import SeatStart, Start

LONG_NAME = "王小明 {name} %s ../🐉 " + "Wolfeschlegel" * 14
FACTIONS = ["orcs", "shapeshifters", "dark-elves", "elves", "humans"]
CARDS = ["amber-vale", "greenmarch", "iron-coast", "twin-bays", "raven-tor"]


def position(seats, bots=(), rules="original", factions=FACTIONS, names=(), lost_kingdom=False, **start):
    """A game on fixed cards, from a start whose `seats` are as in a game file."""
    count = len(seats)
    setup = tek.new_game(factions[:count], rules, 0, lost_kingdom and "gull-point", CARDS[:count]).setup
    start = Start(seats=tuple(SeatStart(**seat) for seat in seats), **start)
    players = [
        Player(dict(enumerate(names, 1)).get(n, ""), "normal" if n in bots else None) for n in range(1, count + 1)
    ]
    return Game(replace(setup, start=start), players)


def crowded(count, bots=(), **start):
    """Long names, full towns, every ability, alliances and the end all at once."""
    seats = [
        {"food": 9, "ore": 8, "mana": 7, "tower": n, "magic": 4, "tokens": 3, "meeples": (f"{n}A", f"{n}C", f"{n}D")}
        for n in range(1, count + 1)
    ]
    alliances = tuple((a, b) for a in range(1, count) for b in range(a + 1, count + 1) if (a, b) != (1, 2))
    rules, names = "rulebook" if count == 5 else "original", [LONG_NAME, "W" * 30]
    start = {"alliances": alliances, "ending": True, "markers": ("build", "trade"), **start}
    return position(seats, bots, rules, names=names, lost_kingdom=count == 2, **start)


def finished(count, seed=1):
    game, rng = tek.new_game(FACTIONS[:count], "rulebook" if count == 5 else "original", seed), random.Random(seed)
    game.players = (Player(LONG_NAME), Player("W" * 30), *[Player(bot="normal")] * (count - 2))
    while game.to_move:
        game.play(rng.choice(game.legal_moves()))
    return game


def moves(*texts):
    return [parse(text) for text in texts]


def menus(hands):
    for count in (2, 5):
        saves.save_named(crowded(count), LONG_NAME)
        saves.Autosave(game := finished(count)).write(game)
        progress.count_game(game)
    saves.Autosave(game := crowded(5)).write(game)
    hands.app.go_home()
    yield "title"
    hands.click("new", "rules.rulebook", "add", "add", "kind.1.person", "name.0")
    hands.type(LONG_NAME)
    hands.click("faction.0", "pick.shapeshifters")
    yield "new game"
    hands.click("faction.1")
    for faction in hands.app.library.factions:
        hands.hover(f"pick.{faction}")
        yield f"faction {faction}"
    hands.click("close", "close")
    for name in ("lessons", "challenges", "statistics", "settings"):
        hands.click(name)
        yield name
        hands.click("close")
    hands.click("saves")
    for kind in ("unfinished", "named", "finished"):
        hands.click(f"kind.{kind}")
        yield f"saves {kind}"
    hands.click("delete.0")
    yield "question"
    hands.click("cancel", "close", "manual")
    for chapter in range(1, hands.scene.pages + 1):
        hands.click(f"chapter.{chapter}")
        yield f"manual {chapter}"


def table(hands, count):
    hands.open(crowded(count))
    yield "table"
    hands.click("action.quest", "meeple.1A.0")
    yield "quest"
    hands.click("cancel", "hint")
    yield "hint"
    hands.open(crowded(count, markers=(), to_move=2))
    hands.click("action.trade", "food.plus", "for.mana")
    yield "trade"
    hands.click("confirm")
    yield "after a move"
    hands.open(tek.new_game(FACTIONS[:count], "rulebook", 1))
    yield "set-up"
    hands.open(finished(count))
    yield "result"
    if count in (2, 5):
        hands.click("review")
        yield "review"
        hands.click("graph")
        yield "replay"
        hands.click("log")
        yield "chronicle"


def war(hands):
    hands.open(crowded(3, factions=["orcs", "humans", "shapeshifters"]))
    hands.click("betray")
    yield "betray"
    hands.click("cancel", "menu")
    yield "pause"
    hands.click("save")
    yield "save as"
    hands.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    hands.make(*moves("choose quest", "quest 1A 2A"))
    hands.click("call.2")
    yield "parley"
    hands.click("begin")
    yield "curtain"
    hands.click("lift", "food.plus", "ore.plus", "mana.plus", "hint")
    yield "bid"
    hands.make(*moves("bid food=1 ore=1 mana=1"))
    hands.click("lift", "peace")
    yield "peace"
    hands.click(*["ore.plus"] * 4, "seal")
    yield "curtain for both"
    hands.click("lift")
    hands.wait_until(lambda: hands.can("boost"))
    yield "boost"
    hands.click("boost")
    yield "reveal"


def lessons(hands):
    for game in shipped_games("lessons"):
        hands.open(game)
        for number in follow_lesson(hands):
            yield f"{game.about.lesson.id} {number}"
        yield f"{game.about.lesson.id} done"


def follow_lesson(hands):
    """Do as the teacher says. Yields the index of each spoken beat, before acting on it."""
    match = hands.app.match

    def speaks():
        hands.click(*["continue"] * hands.can("continue"))
        beat, seat = match.teacher.beat, match.teacher.caller
        ready = hands.can("next") or hands.can(f"call.{seat}") or (match.decider and hands.decider())
        return match.teacher.done or (beat.say and ready)

    for _ in match.teacher.lesson.beats:
        hands.wait_until(speaks, frames=100)
        if match.teacher.done:
            break
        yield match.teacher.index
        if match.teacher.move:
            hands.make(match.teacher.move)
        else:
            hands.click(f"call.{match.teacher.caller}" if match.teacher.caller else "next")
    hands.decider()
