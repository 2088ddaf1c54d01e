"""What the prompt says about people elsewhere, and about the way to them."""

from functools import partial

from tek.client.client import Client
from tek.client.wording import request_words
from tek.rules.model.notation import parse
from tek.ui.context import AppContext
from tek.ui.kit.theme import GREEN, RED
from tek.ui.scenes.message import Message
from tek.ui.table.board.ahead_buttons import CHOICES
from tek.ui.table.prompt.bar import Button, Prompt
from tek.workers.worker import STAND_IN


def connection_phrase(app: AppContext) -> str:
    """A guest's. The host's own screen has no connection to lose."""
    company = app.company
    if company.guest is None:
        return ""
    if not company.guest.is_connected:
        return "together.offline"
    return "page.pending" if company.is_sending else "page.connected"


def trouble(app: AppContext) -> Prompt | None:
    """While the table cannot be reached."""
    place = app.company.place
    if place is None or not app.company.is_cut_off:
        return None
    guest = app.company.guest
    is_lost = place.trouble == "net.unreachable" and (place.lobby or (guest and guest.game_id))
    sentences = [app.say("together.lost" if is_lost else place.trouble)]
    buttons = []
    if not place.has_ended:
        sentences.append(app.say("together.trying"))
    elif guest:
        buttons.append(Button("retry", app.say("together.retry"), guest.retry, GREEN))
    elif place.link:
        buttons.append(Button("retry", app.say("together.retry"), partial(app.resume, place.link.game.about.id), GREEN))
    if guest and app.games.is_under_way(guest.game_id):
        buttons.append(Button("play_on", app.say("together.play_on"), partial(_ask_to_play_on, app)))
    return Prompt(app.language.sentences(sentences), icon="warning", buttons=buttons, brief=sentences[0])


def _ask_to_play_on(app: AppContext) -> None:
    answers = [
        Button("wait", app.say("together.wait"), lambda: None, GREEN, first=True),
        Button("play_on", app.say("together.play_on_yes"), partial(_play_on, app), RED),
    ]
    app.stage.push(Message(app, app.say("together.play_on_yes"), app.say("together.play_on_words"), answers))


def _play_on(app: AppContext) -> None:
    guest = app.company.guest
    if guest and (game := app.company.network.play_on(guest)):
        app.play(game)


def waiting(app: AppContext, client: Client) -> Prompt | None:
    """While a move is on its way, or the table waits for people who are not at this screen."""
    if app.company.place is None or client.finished:
        return None
    if client.pending:
        return Prompt(app.say("page.pending"), icon="envelope")
    players = client.view.players
    request = client.status.request
    awaited = [seat for seat in (request or client.status).waiting if seat not in client.at_screen]
    if all(players[seat - 1].playing_bot for seat in awaited):
        return None
    narrator = app.narrator(client.view)
    away = [seat for seat in awaited if seat in client.status.away and not players[seat - 1].playing_bot]
    if request and not away:
        return Prompt(request_words.awaited(narrator, request), seat=awaited[0])
    if not away:
        return Prompt(app.say("phone.waiting", names=app.language.join(map(narrator.name, awaited))), seat=awaited[0])
    stand_in = Button("stand_in", app.say("seats.stand_in"), partial(client.hand_over, away[0], STAND_IN))
    may_hand_over = client.own.seats or not app.company.guest
    words = app.say("together.away", name=narrator.name(away[0]))
    return Prompt(words, seat=away[0], buttons=[stand_in] if may_hand_over else [])


def with_own_part(app: AppContext, client: Client, prompt: Prompt) -> Prompt:
    """Adds what a person who has this screen alone has said ahead, or that a bot is playing for them."""
    if app.company.place is None or len(client.own.seats) != 1 or client.finished:
        return prompt
    (seat,) = client.own.seats
    if not client.at_screen:
        button = Button("take_over", app.say("phone.take_over"), partial(client.hand_over, seat, None), GREEN)
        return prompt._replace(title=app.say("phone.deputy"), buttons=[*prompt.buttons, button])
    if said := client.said_ahead().get(seat):
        words = app.say(f"ahead.{said}") if said in CHOICES else app.narrator(client.view).move(parse(said))
        button = Button("take_back", app.say("phone.take_back"), partial(client.say_ahead, seat, ""))
        return prompt._replace(title=app.say("phone.said", move=words), buttons=[*prompt.buttons, button])
    return prompt
