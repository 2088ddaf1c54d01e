"""The stages of a war, with no window."""

import pytest
from small_games import INVASION, WatchedClient, played, two_seats

from tek.bots.coach import Hint
from tek.client.war_flow import LINGER_SECONDS, SUSPENSE_SECONDS, WarFlow, WarStage, sides_to_stage
from tek.client.war_report import Report, boost_on_offer
from tek.rules.model.moves import BOOST, PASS, PEACE
from tek.rules.model.notation import parse

ORCS = {"factions": ("orcs", "humans"), "first": {"magic": 4}}  # they may boost
NARROW_LOSS = ("bid nothing", "bid ore=2")


def war(*bids, **details):
    client = WatchedClient(two_seats(*INVASION, *bids, **details))
    flow = WarFlow(client)
    flow.update(0, pace=1)
    return client, flow


def seal(flow, bid):
    flow.hand.become(parse(bid))
    flow.seal()
    flow.update(0, pace=1)


def reply(client, flow, answer):
    client.worker.reply(answer)
    flow.update(1, pace=1)


def test_two_people_talk_and_then_bid_behind_curtains():
    client, flow = war()
    assert flow.stage is WarStage.PARLEY
    client.call_for_peace(2)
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
    assert client.status.sealed == (1,)
    flow.lift_curtain()
    flow.update(0, pace=1)
    assert flow.stage is WarStage.SUSPENSE
    flow.update(SUSPENSE_SECONDS * 1.9, pace=2)
    assert flow.stage is WarStage.SUSPENSE
    flow.update(SUSPENSE_SECONDS * 0.2, pace=2)
    flow.update(LINGER_SECONDS * 10, pace=1)
    assert flow.stage is WarStage.OUTCOME
    assert played(client.view)[2:] == ["bid mana=2", "bid ore=1"]
    assert client.sounds == ["call", "seal", "seal", "drumroll", "reveal"]
    assert flow.before.seat(1).town != client.view.state.seat(1).town


def test_a_war_resumed_between_two_bids_opens_at_the_defenders_curtain():
    _, flow = war("bid mana=2")
    assert (flow.stage, flow.next_bidder) == (WarStage.HANDING_OVER, 2)


def test_there_is_no_parley_where_peace_cannot_be_offered():
    game = two_seats(*INVASION)
    game.state.war = game.state.war._replace(peace=False)
    assert WarFlow(WatchedClient(game)).stage is WarStage.WAITING


def test_a_person_who_attacks_a_bot_needs_no_curtain():
    client, flow = war(bots=[2])
    assert (flow.stage, flow.people) == (WarStage.PICKING, [1])
    assert [flow.may_call(1), flow.may_call(2)] == [True, False]
    assert client.status.listening
    reply(client, flow, False)
    assert client.why_not.undo == ""
    seal(flow, "peace")
    assert (flow.stage, flow.hand) == (WarStage.WAITING, None)
    reply(client, flow, "peace")
    assert flow.stage is WarStage.SUSPENSE
    assert flow.report.allied


def test_a_person_who_defends_seals_first_and_can_then_neither_call_nor_undo():
    client, flow = war(bots=[1])
    reply(client, flow, False)
    assert (flow.hand.seat, client.view.length) == (2, 2)
    assert flow.may_call(2)
    seal(flow, "bid mana=1")
    assert flow.stage is WarStage.WAITING
    assert client.sounds == ["seal"]
    assert not flow.may_call(2)
    assert client.why_not.undo == "undo.sealed"
    reply(client, flow, "bid nothing")
    flow.update(0, pace=1)
    assert flow.stage is WarStage.SUSPENSE
    assert played(client.view)[2:] == ["bid nothing", "bid mana=1"]


def test_a_war_between_bots_closes_by_itself():
    client, flow = war("bid mana=1", bots=[1, 2])
    reply(client, flow, "bid nothing")
    flow.reveal()
    flow.update(LINGER_SECONDS * 1.9, pace=2)
    assert flow.stage is WarStage.OUTCOME
    flow.update(LINGER_SECONDS * 0.2, pace=2)
    assert flow.stage is WarStage.CLOSED


@pytest.mark.parametrize(("answer", "winner", "strength"), [(BOOST, 1, 3), (PASS, 2, 1)])
def test_a_boost_comes_between_the_reveal_and_the_outcome(answer, winner, strength):
    client, flow = war(NARROW_LOSS[0], bots=[2], **ORCS)
    reply(client, flow, NARROW_LOSS[1])
    flow.reveal()
    flow.update(10, pace=1)
    assert flow.stage is WarStage.BOOSTING
    assert flow.report.winner is None
    assert boost_on_offer(client.view.state).kind == "boost"
    client.sounds.clear()
    client.answer(1, [answer])
    flow.update(0, pace=1)
    assert flow.stage is WarStage.OUTCOME
    assert (flow.report.winner, flow.report.strength(1)) == (winner, strength)
    assert client.sounds == (["reveal"] if answer == BOOST else [])


def test_a_war_resumed_at_a_bots_boost_goes_on_without_suspense():
    client, flow = war(*NARROW_LOSS, bots=[1], **ORCS)
    assert flow.stage is WarStage.BOOSTING
    reply(client, flow, "boost")
    assert flow.stage is WarStage.OUTCOME


def test_a_hint_sets_the_hand_once():
    client, flow = war("bid nothing", bots=[1])
    client.ask_for_hint(2)
    hint = Hint(PEACE, then=None, reasons=())
    reply(client, flow, hint)
    assert flow.hand.move == PEACE
    flow.hand.step("ore", 1)
    flow.update(0, pace=1)
    assert str(flow.hand.move) == "bid ore=1"
    assert client.sounds == ["hint"]


def test_a_seat_handed_to_a_bot_while_it_picks_is_played_by_the_bot():
    client, flow = war("bid nothing", bots=[1])
    client.hand_over(2, "easy")
    flow.update(0, pace=1)
    flow.update(0, pace=1)
    reply(client, flow, "bid ore=1")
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
    assert bool(sides_to_stage(WatchedClient(two_seats(*after, bots=bots, **ORCS)))) == shown


def test_the_table_does_not_act_out_again_what_the_war_has_shown():
    client, flow = war(bots=[2])
    reply(client, flow, False)
    seal(flow, "bid mana=1")
    reply(client, flow, "bid nothing")
    assert client.event_player.log[-1].kind == "war", "nothing is given away during the suspense"
    flow.reveal()
    flow.update(0, pace=1)
    assert client.event_player.log[-1].kind == "victory"
    client.event_player.update(0, pace=1)
    assert client.event_player.event.kind == "death"


def test_a_call_for_peace_makes_peace_ready_to_seal_once():
    client, flow = war(bots=[2])
    flow.hand.step("ore", 1)
    client.call_for_peace(1)
    flow.update(0, pace=1)
    assert flow.hand.move == PEACE
    flow.hand.step("ore", 1)
    reply(client, flow, True)
    assert flow.report.callers == [1, 2]
    assert str(flow.hand.move) == "bid ore=1"


def test_a_call_in_the_parley_makes_peace_ready_behind_the_curtain():
    client, flow = war()
    client.call_for_peace(1)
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
