import datetime
from functools import cache
from pathlib import Path

import pytest
from bots.tables import last_marker, played, war

import tek
from tek.bots import coach
from tek.bots.coach import fights, story
from tek.bots.endgame import Solver
from tek.client.retrospect import Retrospect, verdict
from tek.content.record import Player
from tek.seating.daily import daily
from tek.words.language import english
from tek.words.narration import Narrator

ENDINGS = Path(__file__).parents[1] / "endings"
GAMES = Path(__file__).parent / "games"
AMPLE_SECONDS = 60  # for what is proved in a moment


def narrator(game):
    return Narrator(english(), game.setup, game.players)


def said(game, reasons):
    return coach.say_reasons(narrator(game), reasons)


@cache
def reviewed(name):
    game = tek.load(GAMES / f"{name}.tek")
    return game, coach.review(game, seconds=0.7)


def test_a_review_finds_the_win_that_was_thrown_away():
    game = last_marker()
    game.players = (Player("Ada"), Player(bot="normal"))
    for move in ("collect", "choose build", "build"):
        game.play(move)
    progress = []
    review = coach.review(game, progress.append, AMPLE_SECONDS)
    (mistake,) = review.reports[1].mistakes
    assert list(review.reports) == [1]
    assert (mistake.length, *map(str, mistake.played + mistake.better)) == (0, "collect", "choose build", "build")
    assert (mistake.cost, mistake.fault.key, mistake.kind) == (1, "coach.fault.threw_win", "ending")
    assert mistake.line == mistake.better
    assert [point.chances for point in review.points] == [(1, 0), (0, 1), (0, 1)]
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize("rules", ["original", "rulebook"])
def test_every_cost_is_a_fall_on_the_graph_and_every_line_can_be_played(rules):
    game = played(["humans", "goblins"], "easy", rules)
    review = coach.review(game, seconds=0.1)
    indexes = {point.length: index for index, point in enumerate(review.points)}
    assert {point.turns for point in review.points} == set(range(game.state.turns + 1))
    assert all(sum(point.chances) == pytest.approx(1) for point in review.points)
    assert all(0 < chance < 1 for point in review.points[:5] for chance in point.chances)
    for seat, report in review.reports.items():
        costs = [mistake.cost for mistake in report.mistakes]
        assert 0 < len(costs) < report.choices
        assert costs == sorted(costs, reverse=True)
        for mistake in report.mistakes:
            assert review.swing(indexes[mistake.length], seat) == pytest.approx(-mistake.cost)
            moment = game.at(mistake.length)
            assert moment.to_move == seat
            assert mistake.line[: len(mistake.better)] == mistake.better
            for move in mistake.line:
                moment.play(move)


def test_a_better_player_is_more_accurate():
    def accuracy(level):
        games = [played(["humans", "elves"], level, seed=seed).at(60) for seed in (1, 2, 3)]
        reports = [report for game in games for report in coach.review(game, seconds=0.1).reports.values()]
        return sum(report.sound for report in reports) / sum(report.choices for report in reports)

    assert accuracy("random") + 0.1 < accuracy("normal")


@pytest.mark.parametrize("length", [0, 1, 5, 27])
def test_an_unfinished_game_can_be_reviewed_but_for_a_sealed_bid(length):
    game = tek.load(GAMES / "nine-wars.tek").at(length)
    review = coach.review(game, seconds=0.01)
    assert review.points[-1].length == game.unsealed().length
    assert review.reports[1].wars == ()
    assert list(story.headline(game, review, 1)) == []


def test_a_review_of_a_lost_ending_blames_no_move_and_says_when_it_was_decided():
    game = tek.load(ENDINGS / "lost-ending.yaml")
    game.play("collect")
    solver = Solver(20_000)
    solver.verdict(game.state, 3)
    for move in solver.line(game.state):
        game.play(move)
    review = coach.review(game, seconds=AMPLE_SECONDS)
    assert review.decided_at()[:2] == (0, (0, 0, 1))
    assert [report.mistakes for report in review.reports.values()] == [()]


def test_the_set_up_is_never_faulted():
    game, review = reviewed("first-game")
    assert review.points[0].state.step.phase == "turn"
    assert [verdict(narrator(game), review, length) for length in range(5)] == [""] * 5


def test_a_daily_game_is_not_called_won_before_it_has_begun():
    game = daily(datetime.date(2027, 1, 3), "Ann")
    bot = tek.bot("normal", 1)
    while game.state.turns < 2:
        game.play(bot.choose(game))
    assert max(coach.review(game, seconds=0.05).chances_at(0)) < 0.9


# ---- The story


def test_a_comeback_is_told_as_one():
    game, review = reviewed("nine-wars")
    told = Retrospect(narrator(game), game, review, 1)
    assert told.headline.startswith("A comeback for you, from")
    assert "The wars did most to turn it." in told.headline
    assert len(told.story_cards) == 4
    assert any("at too high a price" in card.lines[0].words for card in told.story_cards)
    assert any(card.title.endswith("your best move") for card in told.move_cards)
    for card in told.story_cards:
        before, after = (coach.percent(review.points[index].chances[0]) for index in (card.at, review.after(card.at)))
        assert card.title.endswith(f"from {before}% to {after}%")


def test_a_retreat_is_told_as_part_of_its_war():
    game, review = reviewed("nine-wars")
    retreat = next(index for index, point in enumerate(review.points) if point.length == 102)
    assert review.after(retreat - 1) == retreat + 1
    for turning_point in story.turning_points(game, review, 1):
        point = review.points[turning_point.at]
        assert point.fault or point.state.step.phase == "bid"


@pytest.mark.parametrize("name", ["nine-wars", "first-game"])
def test_the_story_calls_its_reader_you_and_ends_in_a_lesson(name):
    game, review = reviewed(name)
    told = Retrospect(narrator(game), game, review, 1)
    lines = [line.words for card in told.story_cards + told.move_cards for line in card.lines]
    assert all(words and "Player" not in words and words[0] != "y" for words in [told.headline, *lines])
    lesson = {"nine-wars": "Pay in a war now and then", "first-game": "Before you move or bid"}[name]
    assert f"For your next game: {lesson}" in told.headline


def test_a_rivals_slip_is_explained():
    game, review = reviewed("first-game")
    cards = Retrospect(narrator(game), game, review, 1).story_cards
    slip = next(card for card in cards if card.lines[0].words.startswith("A slip by Pip"))
    assert slip.lines[1].words == "It gave you an easy war: strength 5 against at most 0."


def test_each_step_of_a_replay_has_its_chances_and_its_better_move():
    game, review = reviewed("nine-wars")
    index, point = next((index, point) for index, point in enumerate(review.points) if len(point.better) == 2)
    assert review.chances_at(point.length) == point.chances
    assert review.chances_at(point.end) == review.points[index + 1].chances
    assert review.chances_at(game.length) == (1, 0)
    assert verdict(narrator(game), review, point.end).startswith("Better: ")
    assert review.chances_at(27) == review.chances_at(26), "a sealed bid changes nothing"


# ---- Wars


def test_ten_against_at_most_three_is_named():
    game, review = reviewed("first-game")
    (wasteful,) = [note for note in review.reports[1].wars if note.wasteful]
    assert said(game, [wasteful.remark]) == "You bid 10 against at most 3. “Bid 1 mana” was just as sure."


def test_the_habit_of_giving_up_is_named():
    game, review = reviewed("nine-wars")
    report = review.reports[1]
    assert len(report.wars) == 9
    assert "3 by you, 32 against you" in said(game, report.war_summary)
    assert "you paid nothing in 8 of the 9 wars" in said(game, report.war_summary)


def fought(bid, theirs="bid mana=5"):
    game = war({"mana": 4}, {"mana": 5})
    game.play(bid)
    game.play(theirs)
    return game, *fights.fights(game, 1)


@pytest.mark.parametrize(
    ("bids", "habit"),
    [
        ((0, 0, 0, 2), "nothing"),
        ((2, 2, 1, 2), "same"),
        ((0, 1, 2, 3), "none"),
        ((2, 2), None),
    ],
)
def test_a_habit_takes_three_wars_and_most_of_them(bids, habit):
    wars = [fought(f"bid mana={mana}" if mana else "bid nothing")[1] for mana in bids]
    habits = [reason.key for reason in fights.summary(wars) if "habit" in reason.key]
    assert habits == ([f"coach.habit.{habit}"] if habit else [])


def test_paying_to_be_sure_every_time_is_a_habit():
    wars = []
    for mana in (2, 3, 4):
        game = war({"mana": 9}, {"mana": mana})
        game.play(f"bid mana={mana + 1}")
        game.play("bid nothing")
        wars += fights.fights(game, 1)
    assert list(fights.summary(wars))[-1].key == "coach.habit.high"


def test_a_part_of_a_hand_that_could_beat_nothing_more_is_waste():
    game = war({"mana": 1, "ore": 2}, {"mana": 5})
    game.play("bid ore=2 mana=1")
    game.play("bid nothing")
    (fight,) = fights.fights(game, 1)
    assert said(game, [fights.waste(fight)]).endswith("“Bid 1 ore and 1 mana” wins whenever it does.")
