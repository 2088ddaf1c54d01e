import tek
from tek.bots import par
from tek.bots.arena.table import play_one
from tek.content.record import Player


def near_its_end():
    game = tek.new_game(["orcs", "elves"], seed=1)
    bot = tek.bot("easy", seed=1)
    while game.to_move:
        game.play(bot.choose(game))
    game.players = (Player(bot="normal"), Player("Ada"))
    return game.at(game.length - 12)


def test_par_is_the_same_every_time_and_leaves_the_game_as_it_was():
    game = near_its_end()
    before = game.position()
    progress = []
    assert par.par(game, progress.append) == par.par(game)
    assert game.position() == before
    assert 0 <= progress[0] < progress[-1] <= 1
    assert progress == sorted(progress)


def test_par_is_the_middle_score_of_the_persons_seat(monkeypatch):
    final_scores = []

    def play_and_watch(game, bots):
        play_one(game, bots)
        if not game.to_move:
            final_scores.append(game.position()["seats"][1]["score"])

    monkeypatch.setattr("tek.bots.arena.table.play_one", play_and_watch)
    assert par.par(near_its_end()) == sorted(final_scores)[1]
