"""The page in Chromium, by touch, against the real server. See docs/phones.md for what these tests need."""

import os
import random
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from net.processes import Programs, kill
from phones import AXE, CHROMIUM, Phone, launch
from playing import hasty_decision, newly_played, prepare, shape, varied_decisions
from playwright.sync_api import expect, sync_playwright
from serving import Served, Serving
from small_games import INVASION, SlowWorker, played, two_seats

import tek
from tek.content.record import Player
from tek.files.library import installed
from tek.host.host import Host
from tek.host.messages import Act, SetTimer
from tek.net.messages import Start
from tek.seating.group import Chair
from tek.seating.line_up import LineUp

MOST_BYTES = 500_000
EXAMPLE_MOD = Path(__file__).parents[2] / "docs" / "example-mod"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM or not AXE.is_file():
        reason = "the page's tests need chromium on PATH, and `npm ci` in tools/web"
        if os.environ.get("TEK_REQUIRE_BROWSER"):
            pytest.fail(reason)
        pytest.skip(reason)
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def serving(browser):
    server = Serving()
    yield server
    server.close()


@pytest.fixture
def phones(browser):
    """Makes a phone. None of them may have logged an error by the end, such as a breach of the security policy."""
    made = []

    def make(*arguments, **options):
        made.append(Phone(browser, *arguments, **options))
        return made[-1]

    yield make
    for phone in made:
        phone.context.close()
    assert [error for phone in made for error in phone.errors] == []


def make_move(phone, decision):
    if phone.has("[data-do=read-war]"):
        phone.do("read-war")
    last = prepare(phone, decision)
    assert phone.faults() == []
    phone.press(last)


def check(phone):
    assert phone.faults() == []
    assert phone.violations() == []


# ---- Games


@pytest.mark.parametrize(("rules", "locale", "wins"), [("original", "en-GB", "win"), ("rulebook", "zh-TW", "勝")])
def test_a_whole_game_against_a_bot(serving, phones, rules, locale, wins):
    game = tek.new_game(["dwarves", "elves"], rules, seed=4, lost_kingdom=False)
    game.players = (Player("Ann"), Player(bot="easy"))
    table = serving.table_for(game)
    phone = phones(locale).open(table.invite(1))
    chance = random.Random(1)
    while True:
        phone.wait_for(".dock.asks, [data-do=read-war], #result")
        if phone.has("[data-do=read-war]"):
            phone.do("read-war")
        elif phone.has("#result"):
            break
        elif 1 in (asked := table.asked)[0]:
            phone.page.evaluate("new Promise(requestAnimationFrame)")
            make_move(phone, hasty_decision(chance, asked[1], 1))
    assert table.game.is_finished
    assert wins in phone.text("#result h2").lower()
    check(phone)


def test_every_kind_of_legal_move_can_be_made_by_touch_and_is_the_one_shown(serving, phones, tmp_path):
    pair = (phones("en-GB"), phones("zh-TW"))
    tried = set()
    for number, (game, seat, decision) in enumerate(varied_decisions(tmp_path, each=1)):
        kind = shape(game, decision)
        if kind[1:] in tried and kind.phase in ("follow", "bonus"):
            continue
        tried.add(kind[1:])
        game.players = tuple(Player(f"Player {each + 1}") for each in range(len(game.players)))
        table = serving.table_for(game.copy())
        phone = pair[number % 2].open(table.invite(seat))
        if phone.has("[data-do=read-war]"):
            phone.do("read-war")
        last = prepare(phone, decision)
        assert phone.faults() == []
        if region := decision[-1].region:
            assert region in phone.text(".dock h2")
            phone.wait_for(f'.light.chosen[data-key="{region}"]')
        assert table.game.length == game.length
        phone.press(last)
        if kind.phase == "bid":
            assert serving.call(lambda host=table.table.host: host._position._bids[seat][0]) == decision[0]  # noqa: B023
        else:
            assert newly_played(table.game, game.length)[: len(decision)] == decision


def test_a_war_is_bid_at_once_in_two_languages_and_revealed_to_a_watcher(serving, phones):
    table = serving.table_for(two_seats(*INVASION, rules="rulebook", factions=("orcs", "elves"), first={"magic": 3}))
    attacker = phones(motion=True).open(table.invite(1))
    defender = phones("zh-TW").open(table.invite(2))
    watcher = phones(size=(1280, 800)).open(table.invite(0))
    for phone in (attacker, defender):
        if phone.has("dialog[open]"):
            phone.do("sheet", "")
    defender.press("call", "all_in")
    attacker.press("more.strength")
    check(defender)
    defender.press(defender.answers()[-1])
    defender.page.evaluate("document.getElementById('table').scrollBy(0, 600)")
    attacker.wait_for(".side .envelope")
    attacker.press(attacker.answers()[-1])
    attacker.wait_for(".side.won")
    expect(defender.page.locator(".side.won")).to_be_in_viewport()
    expect(watcher.page.locator(".side.won .total b")).to_have_text("10")
    expect(attacker.page.locator("#spoken")).to_contain_text("Blue beats White in 1B, 10 to")
    check(watcher)
    attacker.do("read-war")
    assert "to.1A" in attacker.answers()


def test_an_evening_from_the_lobby_through_a_draft_to_a_rematch(serving, phones):
    chairs = [Chair("white", guest=True), Chair("blue", guest=True), Chair("violet", "easy")]
    line_up = LineUp("original", chairs, draft=True, drawn_starter=False, founding_only=True)
    place = serving.call(serving.network.host, line_up)
    white, blue = (phones().open(serving.call(place.table.invite, colour)) for colour in ("white", "blue"))
    for phone, name in ((white, "<b>Ann</b>"), (blue, "Bo")):
        phone.page.get_by_label("Your name").fill(name)
        phone.page.keyboard.press("Enter")
    expect(blue.page.locator(".chair.white b")).to_have_text("<b>Ann</b>")
    check(white)

    serving.call(place.order, Start())
    for phone in (blue, white):
        phone.wait_for(".dock [data-do=consider]")
        phone.tap(".dock [data-do=consider]")
        check(phone)
        phone.tap('.dock [data-press^="pick."]')
    white.wait_for(".kingdom")
    white.do("sheet", "menu")
    check(white)
    white.press("stop")
    blue.wait_for('[data-press^="agree"]')
    blue.press("agree.stop.1")

    white.wait_for("#standings")
    white.context.grant_permissions(["clipboard-read"])
    white.do("copy")
    assert "<b>Ann</b> (" in white.page.evaluate("navigator.clipboard.readText()")
    white.press("rematch_draft")
    expect(blue.page.locator(".dock")).to_contain_text("Ready for a rematch: <b>Ann</b>.")
    expect(white.page.locator(".dock")).to_contain_text("The rematch waits for Bo.")
    blue.press("rematch_draft")
    for phone in (white, blue):
        phone.wait_for(".draft")
        assert phone.has("#standings")
        assert not phone.has('.dock [data-press^="pick."]'), "the last draft's choice is forgotten"


def test_beside_the_big_screen_the_hand_comes_first_and_the_seat_can_be_given_back(serving, phones):
    game = two_seats()
    game.players = (Player("Ann"), Player("Bo"))
    place = serving.call(lambda: serving.network.adopt(Host(game, SlowWorker())))
    table = Served(serving, place.table)
    phone = phones().open(table.invite(1))
    assert phone.has(".hand.card")
    assert not phone.has(".land")
    serving.call(place.link.send, Act(2, 0, SetTimer(600)))
    expect(phone.page.get_by_role("timer")).to_contain_text("9:5")
    check(phone)
    phone.press("action.patrol")
    assert phone.has(".land")
    phone.press("from.1A", "to.1D", "play.choose patrol, patrol 1A 1D")
    assert not phone.has(".land")
    phone.do("fold")
    assert phone.has(".land")
    phone.do("sheet", "menu")
    phone.press("give_back")
    assert place.lobby.own == ("blue",)
    phone.press("give_back")
    phone.wait_for(".door.ended")
    assert serving.call(lambda: place.lobby.own) == ("white", "blue")


def test_beside_the_big_screen_a_phone_lets_it_tell_the_outcome_of_a_war_first(serving, phones):
    game = two_seats(*INVASION)
    game.players = (Player("Ann"), Player("Bo"))
    table = Served(serving, serving.call(lambda: serving.network.adopt(Host(game, SlowWorker()))).table)
    attacker, defender = (phones().open(table.invite(seat)) for seat in (1, 2))
    attacker.press("all_in")
    attacker.press(attacker.answers()[-1])
    defender.press(defender.answers()[-1])
    defender.wait_for(".side.won")
    spoken = defender.text("#spoken")
    assert spoken.index("Look at the big screen!") < spoken.index("Ann beats Bo")


def test_a_mod_is_shown_with_its_own_crest_map_and_words(serving, phones, home):
    shutil.copytree(EXAMPLE_MOD, home / "mods" / "example")
    game = tek.new_game(["reefkin", "cinderborn"], "underdog", seed=1, territories=["atoll", "amber-vale"])
    game.players = (Player("Ann"), Player("Bo"))
    table = serving.table_for(game)
    phone = phones("zh-TW").open(table.invite(1))
    assert "礁民" in phone.text("#card-1 .header")
    assert "小艇" in phone.text(".abilities")
    crest = phone.page.locator('#card-1 img[src*="/pictures/"]')
    assert crest.evaluate("image => image.decode().then(() => image.naturalWidth)") > 0
    expect(phone.page.locator("#card-1 .ground")).to_have_count(len(installed().territories["atoll"].terrains))
    decision = hasty_decision(random.Random(1), table.game, 1)
    make_move(phone, decision)
    assert newly_played(table.game, 0)[: len(decision)] == decision


# ---- Fingers and keys


@pytest.fixture
def table(serving):
    game = two_seats()
    game.players = tuple(replace(player, name=name) for player, name in zip(game.players, ("Ann", "Bo"), strict=True))
    return serving.table_for(game)


def test_a_touch_on_the_map_waits_to_be_confirmed_and_a_double_tap_acts_once(table, phones):
    phone = phones().open(table.invite(1))
    phone.wait_for(".land svg")
    phone.tap('.pieces[data-press="region.1A"]')
    phone.tap('.tag[data-press="region.1D"]')
    assert phone.text(".dock h2").lower() == "patrol from 1a to 1d"
    phone.press("back", "cancel")

    point = phone.aim('[data-press="collect"]')
    phone.touch(point)
    phone.settle()
    assert (
        phone.page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('button').dataset.press", point)
        == "play.collect"
    )
    phone.touch(point, after=0.2)
    phone.settle()
    assert played(table.game) == []

    phone.press("back", "action.trade")
    point = phone.aim('[data-press="more.ore"]')
    for _ in range(3):
        phone.touch(point, after=0.1)
    expect(phone.page.locator(".stepper output").nth(1)).to_have_text("3")


def test_a_screen_reader_can_press_a_control_after_a_finger_has_been_on_another(table, phones):
    phone = phones().open(table.invite(1))
    phone.press("collect")
    phone.page.locator('[data-press="play.collect"]').dispatch_event("click", {"detail": 1})
    phone.settle()
    assert played(table.game) == ["collect"]


def test_a_refused_control_says_why(table, phones):
    phone = phones().open(table.invite(1))
    phone.press("action.trade", "less.food")
    assert phone.text("#notice") == "None is picked."


def test_the_keyboard_alone_makes_a_move_and_reads_every_sheet(table, phones):
    phone = phones(size=(1440, 900)).open(table.invite(1))
    keyboard = phone.page.keyboard

    def enter(selector):
        for _ in range(60):
            keyboard.press("Tab")
            if phone.has(f"{selector}:focus"):
                keyboard.press("Enter")
                phone.settle()
                return
        pytest.fail(f"{selector} cannot be reached")

    for name in ("action.patrol", "from.1A", "to.1D", "play.choose patrol, patrol 1A 1D"):
        enter(f'[data-press="{name}"]')
    assert played(table.game) == ["choose patrol", "patrol 1A 1D"]
    expect(phone.page.locator("#spoken")).to_contain_text("Ann patrols from 1A to 1D.")
    check(phone)
    for path in (["2"], ["chronicle"], ["menu", "rules"]):
        for name in path:
            enter(f'button[data-what="{name}"]')
        phone.wait_for("dialog[open] :is(li, summary)")
        check(phone)
        keyboard.press("Escape")


def test_the_chronicle_reads_downwards_and_opens_at_its_end(serving, phones):
    game = two_seats()
    while game.length < 40:
        game.play(game.legal_moves()[0])
    phone = phones().open(serving.table_for(game).invite(0))
    latest = phone.text(".news .line:last-child")
    phone.do("sheet", "chronicle")
    lines = phone.page.locator("dialog[open] li")
    expect(lines.last).to_contain_text(latest)
    expect(lines.last).to_be_in_viewport()
    expect(lines.first).not_to_be_in_viewport()


def test_the_language_follows_the_browser_and_a_switch_is_remembered(table, phones):
    phone = phones("zh-HK").open(table.invite(1))
    assert phone.page.evaluate("document.documentElement.lang") == "zh-TW"
    check(phone)
    phone.do("sheet", "menu")
    phone.do("speak", "en")
    phone.page.reload()
    assert phone.settle().text(".dock h2").lower() == "ann: your turn"


# ---- The connection


class Wire:
    """Lies between a page and the server, and can lose what passes."""

    def __init__(self, phone):
        self.loses_presses = False
        self.sockets = []
        phone.page.route_web_socket("**/page-socket", self._splice)

    def _splice(self, socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: self.loses_presses or server.send(text))
        self.sockets.append(socket)


def test_a_reload_comes_back_to_the_same_half_made_move(table, phones):
    phone = phones().open(table.invite(1))
    phone.press("action.trade", "more.ore", "more.ore", "for.mana")
    phone.page.reload()
    assert "play.choose trade, trade ore=2 for mana" in phone.settle().answers()


def test_a_move_that_never_arrives_shows_as_pending_and_is_sent_again_and_played_once(table, phones):
    phone = phones()
    wire = Wire(phone)
    phone.open(table.invite(1)).press("collect")
    wire.loses_presses = True
    phone.touch(phone.aim('[data-press="play.collect"]'))
    expect(phone.page.locator(".status")).to_have_text("Sending…")
    assert played(table.game) == []
    wire.loses_presses = False
    expect(phone.page.locator(".dock")).to_contain_text("Waiting for Bo")
    assert played(table.game) == ["collect"]
    assert len(wire.sockets) == 2


def test_a_page_finds_its_half_made_move_again_after_its_server_is_killed(phones, tmp_path):
    game = two_seats()
    game.players = (Player("Ann"), Player("Bo"))
    with closing(Programs(tmp_path)) as programs:
        server = programs.serve(game)
        phone = phones()
        phone.page.route("**/*.jpg", lambda route: route.abort())
        phone.open(server.tables[0]["seats"]["1"]).press("action.patrol", "from.1A")
        phone.wait_for(".land svg")
        kill(server)
        expect(phone.page.locator(".status")).to_have_text("No connection. Trying again…")
        phone.touch(phone.aim('[data-press="to.1D"]'))
        expect(phone.page.locator("#notice")).to_have_text("No connection. Trying again…")

        phone.page.unroute("**/*.jpg")
        with phone.page.expect_response(lambda reply: reply.url.endswith(".jpg") and reply.ok):
            programs.serve(arguments=("--port", server.port))
        phone.settle().press("to.1D", "play.choose patrol, patrol 1A 1D")
        assert "Ann patrols from 1A to 1D." in phone.text(".news")
        phone.page.close()
    phone.errors[:] = [error for error in phone.errors if "net::ERR_" not in error and "404" not in error]


def test_the_page_works_under_the_prefix_of_a_public_address(serving, table, phones):
    serving.call(serving.network.set_public_url, f"http://127.0.0.1:{serving.network.server.port}/club/tek")
    invite = table.invite(1)
    try:
        assert "/club/tek" in invite
        phone = phones()
        asked = []
        phone.page.on("request", lambda request: asked.append(request.url))
        phone.page.on("websocket", lambda socket: asked.append(socket.url))
        phone.open(invite).press("collect", "play.collect")
        assert [address for address in asked if "/club/tek" not in address] == []
        phone.page.close()
    finally:
        serving.call(serving.network.set_public_url, "")
    assert played(table.game) == ["collect"]


def test_a_bad_invite_is_told_so(table, phones):
    phone = phones("zh-TW").open(table.invite(1)[:-2] + "xx")
    assert not phone.text(".door.ended p").isascii()
    check(phone)


def test_a_table_of_five_is_small_fetches_nothing_from_elsewhere_and_is_cached(serving, phones):
    game = tek.new_game(["orcs", "elves", "dwarves", "humans", "goblins"], "rulebook", seed=1)
    game.players = tuple(Player(name) for name in "ABCDE")
    invite = serving.table_for(game).invite(1)
    phone = phones()
    fetched = """async () => {
      const addresses = [...document.querySelectorAll("image")].map((image) => image.href.baseVal);
      while (!addresses.every((each) => performance.getEntriesByName(new URL(each, location).href).length)) {
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      return performance.getEntries().filter((each) => "transferSize" in each).map((each) => each.toJSON());
    }"""
    phone.open(invite)
    expect(phone.page.locator(".land svg")).to_have_count(5)
    entries = phone.page.evaluate(fetched)
    assert {entry["name"].split("/")[2] for entry in entries} == {invite.split("/")[2]}
    paintings = [entry["transferSize"] for entry in entries if entry["name"].endswith(".jpg")]
    until_usable = sum(entry["transferSize"] for entry in entries) - sum(paintings) + max(paintings)
    assert 0 < until_usable < MOST_BYTES
    print(f"Bytes until usable: {until_usable}. With every map: {until_usable - max(paintings) + sum(paintings)}.")
    phone.page.goto("about:blank")
    phone.open(invite)
    expect(phone.page.locator(".land svg")).to_have_count(5)
    assert [
        entry["name"]
        for entry in phone.page.evaluate(fetched)
        if entry["transferSize"] and "/pictures/" in entry["name"]
    ] == []
