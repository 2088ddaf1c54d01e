"""What the rivals say, and when."""

from dataclasses import replace

import pytest

import tek
from tek.client.table_talk import TableTalk
from tek.content.record import About, Player
from tek.content.rival import Line, Memory
from tek.game import Game
from tek.host.controllers import remember_nothing
from tek.rules.model.setup import SeatStart, Start

OCCASIONS = ("attack", "defend", "peace", "betray", "betrayed", "win", "lose")
PARROT = replace(tek.rivals()[0], id="parrot", lines={name: (Line(say={"en": name}),) for name in OCCASIONS})
ATTACK = ("choose patrol", "patrol 1A 1B")


def game(*steps, rival_seat=2, **start):
    """Seat 1 can attack seat 2 in 1B, and then in 1D. A number among the steps is a seat's call for peace."""
    setup = tek.new_game(["humans", "elves"], "original", 0, False, ["amber-vale", "greenmarch"]).setup
    seats = (SeatStart(ore=5, meeples=("1A", "1C")), SeatStart(ore=2, meeples=("1B", "1D", "2A")))
    players = [Player(bot="parrot" if seat == rival_seat else None) for seat in (1, 2)]
    played = Game(replace(setup, start=Start(seats=seats, **start)), players, About(id="talk"))
    for step in steps:
        if isinstance(step, int):
            played.call_for_peace(step)
        else:
            played.play(step)
    return played


def talk(played, rival=PARROT, recall=remember_nothing):
    return TableTalk(played.unsealed(), {"parrot": rival}, recall)


def words(remark):
    return remark.words["en"] if remark else None


@pytest.mark.parametrize(
    ("rival_seat", "steps", "said"),
    [
        (1, (), "attack"),
        (2, (), "defend"),
        (2, (2,), "peace"),
        (2, (1,), "defend"),
        (2, (2, 1, "bid ore=1", "peace"), "betrayed"),
        (2, (2, 1, "peace", "bid ore=1"), "betray"),
        (2, (2, 1, "bid ore=2", "bid ore=1"), "betrayed"),
        (2, (2, "bid ore=1", "peace"), "peace"),
        (None, (), None),
    ],
)
def test_a_rival_speaks_to_the_occasion(rival_seat, steps, said):
    assert words(talk(game(*ATTACK, *steps, rival_seat=rival_seat)).in_war(bids_shown=True)) == said


def test_nothing_said_before_the_reveal_depends_on_a_bid():
    for bids in (["peace"], ["bid ore=1"], ["peace", "peace"], ["bid ore=1", "peace"], ["peace", "bid ore=1"]):
        assert words(talk(game(*ATTACK, 1, 2, *bids, rival_seat=1)).in_war(bids_shown=False)) == "peace"


def test_no_line_is_said_twice_in_a_game():
    second_war = game(*ATTACK, "bid ore=1", "peace", "collect", "choose quest", "quest 1C 1D")
    assert second_war.state.war
    assert talk(second_war).in_war(bids_shown=True) is None


def test_a_line_that_a_call_cut_short_is_kept_for_the_next_war():
    second_war = game(*ATTACK, 2, "bid ore=1", "peace", "collect", "choose quest", "quest 1C 1D")
    assert words(talk(second_war).in_war(bids_shown=False)) == "defend"


def test_rivals_do_not_speak_to_bots():
    played = game(*ATTACK)
    played.players = (Player(bot="easy"), Player(bot="parrot"))
    assert talk(played).in_war(bids_shown=True) is None


def test_a_betrayal_with_no_war_is_answered_at_the_table_until_the_person_moves():
    assert words(talk(game("betray 2", alliances=((1, 2),))).at_table()) == "betrayed"
    assert talk(game("betray 2", "collect", alliances=((1, 2),))).at_table() is None


def test_a_line_for_a_liar_is_said_only_to_one():
    wary = replace(PARROT, lines={"defend": (Line(say={"en": "You again"}, to="liar"),)})
    assert talk(game(*ATTACK), wary).in_war(bids_shown=False) is None
    remark = talk(game(*ATTACK), wary, lambda *_: {1: Memory(broken=1)}).in_war(bids_shown=False)
    assert words(remark) == "You again"


@pytest.mark.parametrize(("resigned", "said"), [(1, "win"), (2, "lose")])
def test_the_last_word_follows_the_places(resigned, said):
    played = game()
    played.about = replace(played.about, resigned=resigned)
    assert words(talk(played).at_end()) == said
