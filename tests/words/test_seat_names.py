"""What each seat is called, and in which colour it plays."""

import pytest
from files.samples import put

import tek
from tek.content.record import Player, colours_of
from tek.words.language import english
from tek.words.narration import Narrator


def names(*players, longest=14):
    setup = tek.new_game(["orcs", "elves", "humans"], seed=1).setup
    narrator = Narrator(english(), setup, players, longest)
    return [narrator.name(seat) for seat in (1, 2, 3)]


def test_seats_that_picked_no_colour_take_those_that_are_left():
    assert colours_of([Player()] * 5) == ["white", "blue", "violet", "black", "orange"]
    assert names(Player(), Player(colour="white"), Player(colour="orange")) == ["Blue", "White", "Orange"]


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["Ann", " ann\u200b", "Bo"], ["Ann (White)", "ann (Blue)", "Bo"]),
        (["Ann", "Ann", "Ann (Blue)"], ["Ann (White)", "Ann (Blue)", "Ann … (Violet)"]),
        (["Blue", "", ""], ["Blue (White)", "Blue", "Violet"]),
        (["Wolfeschlegelstein", "Wolfeschlegelberg", ""], ["Wolfe… (White)", "Wolfes… (Blue)", "Violet"]),
    ],
)
def test_no_two_seats_show_the_same_name(typed, shown):
    assert names(*map(Player, typed)) == shown


def test_a_file_cannot_give_two_seats_one_colour(tmp_path):
    seat = "  - {faction: orcs, territory: amber-vale, colour: blue}\n"
    with pytest.raises(tek.BadFile, match="seat 1 is already blue"):
        tek.load(put(tmp_path / "game.tek", f"rules: original\nseats:\n{seat}{seat.replace('orcs', 'elves')}"))
