"""Undo, redo and saving."""

from dataclasses import replace

import pytest
from small_games import INVASION, moves, played, two_seats

from tek.client.session import Session
from tek.content.record import Player
from tek.game import IllegalMove, load
from tek.rules.model.moves import COLLECT, PEACE


def test_every_change_is_handed_on_to_be_saved():
    kept = []
    session = Session(two_seats(*INVASION, practice=True), lambda game: kept.append((game.length, len(game.calls))))
    session.call_for_peace(1)
    session.play(PEACE)
    session.undo()
    session.redo()
    assert kept == [(2, 1), (3, 1), (2, 1), (3, 1)]


def test_a_game_gets_an_id_once_and_loses_the_name_of_its_save():
    game = two_seats()
    game.about = replace(game.about, name="evening")
    first = Session(game).game.about
    assert first.id
    assert first.name == ""
    assert Session(game).game.about.id == first.id


def test_undo_takes_back_a_choice_with_its_action_and_the_bots_replies():
    session = Session(two_seats("collect", "collect", "choose build", "build", "collect", bots=[2]))
    session.undo()
    assert played(session.game) == ["collect", "collect"]
    assert session.why_no_undo() == ""
    session.undo()
    assert played(session.game) == []
    assert session.why_no_undo() == "undo.nothing"


def test_redo_restores_the_moves_and_what_can_be_undone():
    session = Session(two_seats("collect", "collect", bots=[2]))
    assert not session.can_redo
    session.undo()
    assert session.can_redo
    session.redo()
    assert played(session.game) == ["collect", "collect"]
    assert not session.can_redo
    assert session.why_no_undo() == ""


def test_a_new_move_ends_redo():
    session = Session(two_seats("choose build", "build"))
    session.undo()
    session.play(COLLECT)
    assert not session.can_redo


def test_a_refused_move_leaves_nothing_to_undo():
    session = Session(two_seats())
    with pytest.raises(IllegalMove):
        session.play(PEACE)
    assert session.why_no_undo() == "undo.nothing"


def test_a_forced_move_is_no_decision_to_undo():
    """Seat 1 cannot pay to follow, so it can only collect."""
    game = two_seats("choose build", "build", "collect", rules="rulebook", first={"ore": 0}, to_move=2, bots=[2])
    assert Session(game).why_no_undo() == "undo.nothing"


@pytest.mark.parametrize(
    ("after", "reason"),
    [
        ((), ""),
        (("bid mana=1",), "undo.sealed"),
        (("bid mana=1", "bid nothing"), "undo.revealed"),
        (("bid mana=1", "bid nothing", "collect"), ""),
    ],
)
@pytest.mark.parametrize("practice", [False, True])
def test_only_practice_undoes_a_bid(after, reason, practice):
    session = Session(two_seats(*INVASION, *after, practice=practice))
    assert session.why_no_undo() == ("" if practice else reason)


def test_undoing_the_defenders_bid_takes_back_the_attackers_too():
    session = Session(two_seats(*INVASION, "bid mana=1", "bid nothing", practice=True))
    session.undo()
    assert played(session.game) == list(INVASION)
    session.undo()
    assert played(session.game) == []


def test_undo_stops_at_another_persons_move():
    session = Session(two_seats("collect", "collect", "collect"))
    session.undo()
    assert session.why_no_undo() == "undo.other_person"


def continued(session, folder):
    session.game.save(folder / "game.tek")
    return Session(load(folder / "game.tek"))


def test_undo_still_stops_there_after_the_game_is_continued(tmp_path):
    session = continued(Session(two_seats("collect", "collect", "collect")), tmp_path)
    assert session.why_no_undo() == ""
    session.undo()
    session = continued(session, tmp_path)
    assert session.why_no_undo() == "undo.other_person"
    session.play(COLLECT)
    assert session.why_no_undo() == ""


def test_undo_does_not_cross_the_moves_of_a_person_whose_seat_a_bot_has_taken(tmp_path):
    session = Session(two_seats("collect", "collect"))
    session.set_bot(2, "easy")
    assert session.why_no_undo() == continued(session, tmp_path).why_no_undo() == "undo.other_person"
    session.play(COLLECT)
    session.play(COLLECT)
    session.undo()
    assert session.game.length == 2


def test_a_seat_that_a_bot_has_taken_is_saved_with_its_name_and_colour(tmp_path):
    game = two_seats()
    game.players = (Player("Ann", colour="orange"), Player("Bo", colour="white"))
    session = Session(game)
    session.set_bot(1, "hard")
    session = continued(session, tmp_path)
    assert session.game.players[0] == Player("Ann", "hard", "orange")
    session.set_bot(1, None)
    assert session.game.players == (Player("Ann", colour="orange"), Player("Bo", colour="white"))


def test_the_end_of_a_game_with_one_try_cannot_be_undone():
    for daily, reason in (("", ""), ("2027-01-01", "undo.final")):
        game = two_seats(bots=[2], ending=True, markers=("patrol", "quest", "trade", "expand"))
        game.about = replace(game.about, daily=daily)
        session = Session(game)
        for move in moves("choose build", "build"):
            session.play(move)
        assert (session.game.is_finished, session.why_no_undo()) == (True, reason)
