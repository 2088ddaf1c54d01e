"""The stages of a war, with no window."""

import pytest
from small_games import INVASION, WatchedMatch, played, two_seats

from tek.bots.coach import Hint
from tek.client.war_flow import LINGER_SECONDS, SUSPENSE_SECONDS, WarFlow, WarStage, sides_at_screen
from tek.client.war_report import Report, boost_on_offer
from tek.rules.model.moves import BOOST, PASS, PEACE
from tek.rules.model.notation import parse

ORCS = {"factions": ("orcs", "humans"), "first": {"magic": 4}}  # they may boost
NARROW_LOSS = ("bid nothing", "bid ore=2")


def war(*bids, **details):
    match = WatchedMatch(two_seats(*INVASION, *bids, **details))
    flow = WarFlow(match)
    flow.update(0, pace=1)
    return match, flow


def seal(flow, bid):
    flow.hand.become(parse(bid))
    flow.seal()
    flow.update(0, pace=1)


def reply(match, flow, answer):
    match.worker.reply(answer)
    flow.update(1, pace=1)


def test_two_people_talk_and_then_bid_behind_curtains():
    match, flow = war()
    assert flow.stage is WarStage.PARLEY
    match.call_for_peace(2)
    assert [flow.may_call(1), flow.may_call(2)] == [True, False]
    flow.end_parley()
    flow.update(0, pace=1)
    for seat, bid in ((1, "bid mana=2"), (2, "bid ore=1")):
        assert (flow.stage, flow.next_bidder, flow.hand) == (WarStage.HANDING_OVER, seat, None)
        flow.lift_curtain()
        assert (flow.stage, flow.hand.seat) == (WarStage.PICKING, seat)
        assert not flow.may_call(1)
        seal(flow, bid)
    assert (flow.stage, flow.next_bidder, flow.hand) == (WarStage.GATHERING, None, None)
    assert match.game.sealed
    flow.lift_curtain()
    flow.update(0, pace=1)
    assert flow.stage is WarStage.SUSPENSE
    flow.update(SUSPENSE_SECONDS * 1.9, pace=2)
    assert flow.stage is WarStage.SUSPENSE
    flow.update(SUSPENSE_SECONDS * 0.2, pace=2)
    flow.update(LINGER_SECONDS * 10, pace=1)
    assert flow.stage is WarStage.OUTCOME
    assert played(match.game)[2:] == ["bid mana=2", "bid ore=1"]
    assert match.sounds == ["call", "seal", "seal", "drumroll", "reveal"]
    assert flow.before.seat(1).town != match.view.state.seat(1).town


def test_a_war_resumed_between_two_bids_opens_at_the_defenders_curtain():
    _, flow = war("bid mana=2")
    assert (flow.stage, flow.next_bidder) == (WarStage.HANDING_OVER, 2)


def test_there_is_no_parley_where_peace_cannot_be_offered():
    game = two_seats(*INVASION)
    game.state.war = game.state.war._replace(peace=False)
    assert WarFlow(WatchedMatch(game)).stage is WarStage.WAITING


def test_a_person_who_attacks_a_bot_needs_no_curtain():
    match, flow = war(bots=[2])
    assert (flow.stage, flow.people) == (WarStage.PICKING, [1])
    assert [flow.may_call(1), flow.may_call(2)] == [True, False]
    assert match.listening
    reply(match, flow, False)
    assert flow.why_no_undo() == ""
    seal(flow, "peace")
    assert (flow.stage, flow.hand) == (WarStage.WAITING, None)
    reply(match, flow, "peace")
    assert flow.stage is WarStage.SUSPENSE
    assert flow.report.allied


def test_a_person_who_defends_seals_first_and_can_then_neither_call_nor_undo():
    match, flow = war(bots=[1])
    reply(match, flow, False)
    assert (flow.hand.seat, match.game.length) == (2, 2)
    assert flow.may_call(2)
    seal(flow, "bid mana=1")
    assert flow.stage is WarStage.SEALED_EARLY
    assert match.sounds == ["seal"]
    assert not flow.may_call(2)
    assert flow.why_no_undo() == "undo.sealed"
    reply(match, flow, "bid nothing")
    flow.update(0, pace=1)
    assert flow.stage is WarStage.SUSPENSE
    assert played(match.game)[2:] == ["bid nothing", "bid mana=1"]


def test_a_war_between_bots_closes_by_itself():
    match, flow = war("bid mana=1", bots=[1, 2])
    reply(match, flow, "bid nothing")
    flow.reveal()
    flow.update(LINGER_SECONDS * 1.9, pace=2)
    assert flow.stage is WarStage.OUTCOME
    flow.update(LINGER_SECONDS * 0.2, pace=2)
    assert flow.stage is WarStage.CLOSED


@pytest.mark.parametrize(("answer", "winner", "strength"), [(BOOST, 1, 3), (PASS, 2, 1)])
def test_a_boost_comes_between_the_reveal_and_the_outcome(answer, winner, strength):
    match, flow = war(NARROW_LOSS[0], bots=[2], **ORCS)
    reply(match, flow, NARROW_LOSS[1])
    flow.reveal()
    flow.update(10, pace=1)
    assert flow.stage is WarStage.BOOSTING
    assert flow.report.winner is None
    assert boost_on_offer(match.view.state).kind == "boost"
    match.sounds.clear()
    match.answer(1, [answer])
    flow.update(0, pace=1)
    assert flow.stage is WarStage.OUTCOME
    assert (flow.report.winner, flow.report.strength(1)) == (winner, strength)
    assert match.sounds == (["reveal"] if answer == BOOST else [])


def test_a_war_resumed_at_a_bots_boost_goes_on_without_suspense():
    match, flow = war(*NARROW_LOSS, bots=[1], **ORCS)
    assert flow.stage is WarStage.BOOSTING
    reply(match, flow, "boost")
    assert flow.stage is WarStage.OUTCOME


def test_a_hint_sets_the_hand_once():
    match, flow = war("bid nothing", bots=[1])
    match.ask_for_hint(2)
    hint = Hint(PEACE, then=None, reasons=())
    reply(match, flow, hint)
    assert flow.hand.move == PEACE
    flow.hand.step("ore", 1)
    flow.update(0, pace=1)
    assert str(flow.hand.move) == "bid ore=1"
    assert match.sounds == ["hint"]


def test_a_seat_handed_to_a_bot_while_it_picks_is_played_by_the_bot():
    match, flow = war("bid nothing", bots=[1])
    match.hand_over(2, "easy")
    flow.update(0, pace=1)
    flow.update(0, pace=1)
    reply(match, flow, "bid ore=1")
    assert flow.stage is WarStage.SUSPENSE


@pytest.mark.parametrize(
    ("after", "bots", "shown"),
    [
        (INVASION, [1, 2], False),
        (INVASION, [1], True),
        (INVASION, [2], True),
        ((*INVASION, *NARROW_LOSS), [], True),
        ((), [], False),
    ],
)
def test_a_war_gets_its_own_screen_unless_bots_fight_it(after, bots, shown):
    assert bool(sides_at_screen(WatchedMatch(two_seats(*after, bots=bots, **ORCS)))) == shown


def test_the_table_does_not_act_out_again_what_the_war_has_shown():
    match, flow = war(bots=[2])
    reply(match, flow, False)
    seal(flow, "bid mana=1")
    reply(match, flow, "bid nothing")
    assert match.event_player.log[-1].kind == "seal", "nothing is given away during the suspense"
    flow.reveal()
    flow.update(0, pace=1)
    assert match.event_player.log[-1].kind == "victory"
    match.event_player.update(0, pace=1)
    assert match.event_player.event.kind == "death"


def test_a_call_for_peace_makes_peace_ready_to_seal_once():
    match, flow = war(bots=[2])
    flow.hand.step("ore", 1)
    match.call_for_peace(1)
    flow.update(0, pace=1)
    assert flow.hand.move == PEACE
    flow.hand.step("ore", 1)
    reply(match, flow, True)
    assert flow.report.callers == [1, 2]
    assert str(flow.hand.move) == "bid ore=1"


def test_a_call_in_the_parley_makes_peace_ready_behind_the_curtain():
    match, flow = war()
    match.call_for_peace(1)
    flow.end_parley()
    flow.update(0, pace=1)
    flow.lift_curtain()
    assert flow.hand.move == PEACE


# ---- The report


def test_a_report_is_of_the_latest_war_alone():
    game = two_seats(*INVASION, first={"meeples": ("1A", "1C", "1D")})
    game.call_for_peace(2)
    game.play("bid mana=1")
    assert Report.of(game) == Report(callers=[2], sealed=[1])
    game.play("bid mana=2")
    report = Report.of(game)
    assert (report.winner, report.allied, report.strength(1), report.strength(2)) == (2, False, 2, 4)
    assert [event.kind for event in report.outcome] == ["victory", "death"]
    for move in ("choose quest", "quest 2A 1D"):
        game.play(move)
    assert Report.of(game) == Report()
