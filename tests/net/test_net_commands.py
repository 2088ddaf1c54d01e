"""`tek serve` and `tek join`, as real processes."""

import shutil
import signal
import socket
import sys

import pytest
from processes import kill, outcome
from small_games import INVASION, played, two_seats

import tek
from tek import cli
from tek.content.record import Player
from tek.host import messages
from tek.net import guest, invites, joining
from tek.net.server import bind
from tek.profile.record import Record
from tek.words.language import english


def game_for(*bots, rules="original"):
    game = tek.new_game(["orcs", "elves", "humans", "dwarves"][: len(bots)], rules, seed=1)
    game.players = tuple(Player(bot=bot) for bot in bots)
    return game


def said(phrase):
    return [f"tek: {english().say(phrase)}"]


def holders(folder, text):
    return [file for file in folder.rglob("*") if file.is_file() and text.encode() in file.read_bytes()]


def test_bots_join_and_play_to_the_end_though_one_of_them_and_the_host_are_killed(programs, room, tmp_path):
    server = programs.serve(game_for(None, "random", None))
    (table,) = server.tables
    assert table.keys() == {"table", "seats", "watch"}
    assert table["seats"].keys() == {"1", "3"}
    watcher = room.join(table["watch"])
    saves = [tmp_path / f"{seat}.tek" for seat in table["seats"]]
    commands = [
        ("join", invite, "--bot", bot, "--save", save)
        for invite, bot, save in zip(table["seats"].values(), ("easy", "tests.net.own_bot:Hasty"), saves, strict=True)
    ]
    bots = [programs.tek(*command) for command in commands]
    room.until(lambda: watcher.update and len(watcher.moves) >= 5)
    kill(bots[0])
    bots[0] = programs.tek(*commands[0])
    for length in (20, 40):
        room.until(lambda length=length: watcher.update and len(watcher.moves) >= length)
        kill(server)
        seen = watcher.moves
        server = programs.serve(arguments=("--port", server.port))
    room.until(lambda: watcher.update.status.finished, 300)
    assert [outcome(bot) for bot in bots] == [(0, [])] * 2
    assert [played(tek.load(save)) for save in saves] == [watcher.moves] * 2
    assert watcher.moves[: len(seen)] == seen

    server.terminate()
    assert outcome(server) == (0, []) or sys.platform == "win32"
    programs.tek("export", tmp_path / "export", home="host").wait()
    (exported,) = (tmp_path / "export" / "saves" / "finished").iterdir()
    assert played(tek.load(exported)) == watcher.moves
    secrets = [invites.parse(link).secret for link in (*table["seats"].values(), table["watch"], server.members_link)]
    assert {file.relative_to(tmp_path).parts[0] for secret in secrets for file in holders(tmp_path, secret)} == {"host"}


def test_a_sealed_bid_is_on_no_disk_and_is_sent_again_to_a_host_that_was_killed(programs, room, tmp_path):
    server = programs.serve(two_seats(*INVASION))
    record = Record(tmp_path / "guests")
    attacker, defender = [room.join(invite, record=record) for invite in server.tables[0]["seats"].values()]
    room.until(lambda: attacker.update and defender.update)
    attacker.play("bid mana=2")
    room.until(lambda: defender.update.status.sealed and attacker.update.status.sealed)
    kill(server)
    assert holders(tmp_path / "host", INVASION[1]), "a move can be seen there"
    assert holders(tmp_path, "mana=2") == []
    defender.play("bid ore=1")
    room.until(lambda: not attacker.place.is_connected)
    assert defender.link.is_pending
    programs.serve(arguments=("--port", server.port))
    room.until(lambda: len(attacker.moves) == len(defender.moves) == 4)
    assert attacker.moves[2:] == ["bid mana=2", "bid ore=1"]
    assert attacker.refusals == defender.refusals == []
    record.close()


def test_a_host_that_was_restored_from_a_backup_is_noticed(programs, room, tmp_path):
    server = programs.serve(two_seats())
    invite = server.tables[0]["seats"]["1"]
    kill(server)
    shutil.copytree(tmp_path / "host", tmp_path / "backup")
    server = programs.serve(arguments=("--port", server.port))
    player = room.join(invite)
    room.until(lambda: player.update)
    player.play(*INVASION)
    room.until(lambda: player.moves)
    kill(server)
    programs.serve(arguments=("--port", server.port), home="backup")
    room.until(lambda: player.place.has_ended)
    assert player.place.trouble == "net.rewound"
    assert played(player.network.record.games.load(player.place.game_id).game) == list(INVASION)

    player.place.retry()
    room.until(lambda: player.place.is_connected)
    assert player.moves == played(player.network.record.games.load(player.place.game_id).game) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no signal that stops a process")
def test_a_host_that_sleeps_is_waited_for(programs, room, monkeypatch):
    server = programs.serve(two_seats())
    player = room.join(server.tables[0]["seats"]["1"])
    room.until(lambda: player.update)
    server.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(guest, "DEAD_TICKS", 6)
        player.play(*INVASION)
        room.until(lambda: not player.place.is_connected)
    server.send_signal(signal.SIGCONT)
    room.until(lambda: player.place.is_connected and not player.link.is_pending)
    assert player.moves == list(INVASION)


def test_a_refusal_is_one_line_and_a_failing_status(programs, room, capsys):
    server = programs.serve(two_seats(), two_seats())
    first, second = server.tables
    seat = invites.parse(first["seats"]["1"])
    for invite, phrase in (
        (seat._replace(secret="0" * 32), "net.bad_invite"),
        (seat._replace(table=second["table"]), "net.bad_invite"),
        (first["watch"], "net.no_chair"),
        (server.members_link, "net.members_link"),
    ):
        assert cli.main(["join", str(invite), "--bot", "random"]) == cli.FAILED
        assert capsys.readouterr().err.splitlines() == said(phrase)
    assert cli.main(["join", str(seat._replace(secret="0" * 32))]) == cli.FAILED
    assert capsys.readouterr().err.splitlines() == said("net.bad_invite")

    assert cli.main(["join", str(seat), "--bot", "tests.net.own_bot:Cheat"]) == cli.BAD_INPUT
    (line,) = capsys.readouterr().err.splitlines()
    assert "'tests.net.own_bot:Cheat' made an illegal move" in line

    player = room.join(second["seats"]["2"])
    room.until(lambda: player.update)
    player.send(messages.Resign())
    room.until(lambda: player.update.status.finished)
    assert cli.main(["join", second["seats"]["1"], "--bot", "random"]) == 0


@pytest.mark.parametrize("is_listening", [False, True])
@pytest.mark.parametrize("how", [[], ["--bot", "random"]])
def test_a_host_that_never_answers_is_given_up(is_listening, how, monkeypatch, capsys):
    monkeypatch.setattr(guest, "FIRST_SECONDS", 0.3)
    monkeypatch.setattr(joining, "FIRST_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        if is_listening:
            deaf.listen()
        assert cli.main(["join", f"http://127.0.0.1:{deaf.getsockname()[1]}/#a.b", *how]) == cli.FAILED
    assert capsys.readouterr().err.splitlines() == said("net.unreachable")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["join", "http://127.0.0.1:7435/"], "not a whole invite"),
        (["join", "http://127.0.0.1:7435/#a.b", "--bot", "nobody"], "there is no bot 'nobody'"),
        (["join", "http://127.0.0.1:7435/#a.b", "--save", "no/such/folder.tek"], "cannot be saved there"),
        (["serve", "--port", "70000"], "not a port"),
        (["serve", "--public-url", "example.org"], "--public-url must be"),
        (["serve", "missing.tek"], "missing.tek"),
    ],
)
def test_a_mistake_is_named_before_any_socket_opens(arguments, words, capsys, monkeypatch):
    monkeypatch.delattr(socket, "socket")
    assert cli.main(arguments) == cli.BAD_INPUT
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line


def test_a_port_that_is_taken_is_one_line(capsys):
    with bind("127.0.0.1", 0) as taken:
        assert cli.main(["serve", "--port", str(taken.getsockname()[1])]) == cli.FAILED
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("tek: cannot listen on 127.0.0.1, port")


def test_the_window_starts_without_the_network_s_libraries(programs):
    code = "import sys, tek.cli, tek.ui.window, tek.net.stored; print(*sys.modules)"
    loaded = programs.start(sys.executable, "-c", code).stdout.read().split()
    assert "tek.ui.window" in loaded
    assert {"websockets", "zeroconf", "segno", "ifaddr", "truststore"}.isdisjoint(loaded)
