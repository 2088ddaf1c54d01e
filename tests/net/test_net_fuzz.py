"""Whatever arrives is understood or refused. Each case is a real message with one part of it changed."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from parties import MEMBERS_SECRET, line_up, reports
from small_games import INVASION, played, two_seats
from websockets.asyncio.client import connect

from tek.host import messages
from tek.host.messages import Act, Update
from tek.net import messages as orders
from tek.net import protocol, wire
from tek.net.guest import Guest
from tek.net.messages import Refused
from tek.profile.record import Record

ODD = [
    *[None, True, False, 0, 1, 2, 3, -1, 99, 2**31, 2**70, 0.5, float("nan"), float("inf")],
    *["", "white", "orange", "orcs", "hard", "bid nothing", "{0}", "../x", "\0", "\ud800", "x" * 3000],
    *[[], [[]], [1], [1, 1], ["follow"], {}, {"type": "Act"}, {"type": []}],
]
COMMANDS = [
    *[messages.Play(INVASION), messages.Play(("bid mana=2",)), messages.SayAhead("follow"), messages.CallForPeace()],
    *[messages.TakeHint(), messages.ReadNote(), messages.Propose("undo"), messages.Vote(True), messages.Redo()],
    *[messages.HandOver(2, None), messages.Unrate(), messages.SetTimer(600)],
]
ORDERS = [
    *[orders.Rename("Kit"), orders.Start(), orders.Pick("orcs"), orders.Rematch(), orders.Reissue(None)],
    *[orders.Admit(1, "blue"), orders.TurnAway(1)],
]


def mutated(value, rng):
    if not isinstance(value, (dict, list)) or not value or rng.random() < 0.05:
        alike = [each for each in ODD if type(each) is type(value)]
        return rng.choice(alike if rng.random() < 0.7 else ODD)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.1:
        del copy[key]
    else:
        copy[key] = mutated(copy[key], rng)
    return copy


def mutant_of(message, rng):
    return json.dumps(mutated(json.loads(wire.to_json(message)), rng))


@given(st.binary() | st.text() | st.sampled_from(["[" * 100_000, "1" * 5_000, '{"type": "Act", "seat": 1e999}']))
def test_any_frame_is_read_or_refused(frame):
    for hint in (protocol.Opening, protocol.FromGuest, protocol.FromHost, protocol.Answer, Update):
        with pytest.raises(wire.BadMessage):
            wire.read(hint, wire.parse(frame))


@pytest.mark.parametrize("message", [*[Act(1, 2, command, 3) for command in COMMANDS], *ORDERS], ids=repr)
def test_a_message_is_read_as_it_was_written(message):
    assert wire.read(protocol.FromGuest, wire.parse(wire.encode(message))) == message


@pytest.mark.parametrize("start", [(), INVASION], ids=["turn", "war"])
def test_no_message_from_a_seat_breaks_its_table(room, start):
    at = room.table(two_seats(*start, rules="rulebook"))
    at.stored.owner = "white"
    room.seated(at, "white")
    line = at.visits[0].deliver.__self__
    line.write = lambda text: None
    rng = random.Random(len(start))
    understood = 0
    for _ in range(1500):
        question = at.host.update_for(at.visits[0].connection).question
        message = rng.choice([*[Act(1, question, command, 1) for command in COMMANDS], *ORDERS])
        with suppress(wire.BadMessage):
            line._receive(mutant_of(message, rng))
            understood += 1
    assert reports() == []
    assert understood > 100
    assert played(at.venue.record.games.load(at.stored.game).game) == played(at.host.game)


def test_no_first_message_breaks_a_server(room):
    club = room.club()
    at = room.table(two_seats(), club)
    openings = [
        protocol.Hello(at.id, at.invite("white").secret, "Kit", "a deal"),
        protocol.Peek(at.id, protocol.peek_token(at.invite("white").secret)),
        protocol.Probe(club.server.key),
        protocol.Knock(club.server.key, at.id, "Kit"),
        protocol.Challenge(at.id, "a nonce"),
        *[protocol.Open(MEMBERS_SECRET, line_up("here", "guest", "easy", draft=True))] * 3,
    ]
    rng = random.Random(0)

    async def first_answers():
        answers = []
        for _ in range(150):
            opening = rng.choice(openings)
            frame = mutant_of({"protocol": protocol.PROTOCOL, **wire.fields_of(opening)}, rng)
            async with connect(f"ws://127.0.0.1:{club.server.port}{protocol.SOCKET_PATH}", proxy=None) as socket:
                await socket.send(frame)
                answers.append(json.loads(await socket.recv()))
        return answers

    answers = room.wait(first_answers())
    assert reports() == []
    assert {"Goodbye", "Invited", "CardTexts"} <= {answer["type"] for answer in answers}


def test_no_message_from_a_host_breaks_a_guest(room):
    at = room.table(two_seats(INVASION[0], rules="rulebook"))
    meddler = room.meddler(at.venue.base)
    (first,) = room.seated(at, "white", through=meddler)
    (second,) = room.seated(at, "blue")
    for player, move in ((first, INVASION[1]), (second, "bid ore=1"), (first, "bid mana=2")):
        player.play(move)
        room.until(lambda player=player: not player.link.is_pending)
        room.settle()
    real = [json.loads(frame) for frame in meddler.sent_down]
    rng = random.Random(0)
    outcomes = set()
    for _ in range(40):
        guest = Guest(first.network.loop, Record(), first.place.invite)
        guest.close()
        for fields in real:
            for frame in [*[mutated(fields, rng) for _ in range(2)], fields]:
                if isinstance(frame, dict):
                    outcomes.add(heard(guest, frame))
    assert {"", "net.bad_host", "net.bad_cards", "net.disagree"} <= outcomes


def heard(guest, fields):
    """Why it was refused, if it was."""
    try:
        guest._hear({**fields, "count": guest._count + 1})
    except Refused as refused:
        return refused.phrase
    except wire.BadMessage:
        return "net.bad_host"
    return ""
