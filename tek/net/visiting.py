"""All that a visitor can do at a table: knock, enter, act, give an order and leave."""

from tek.content.record import Colour
from tek.host.messages import Act, Refusal
from tek.net import limits, messages, next_game, protocol
from tek.net.cards import clean_name
from tek.net.invites import new_secret
from tek.net.messages import FromVisitor, Goodbye, Order, Refused, require
from tek.net.table import Knocking, Table, Visit, deal_id, seat_of

# ---- Coming and going


def knock(table: Table, knocking: Knocking) -> int:
    """Returns its number. Raises `Refused`."""
    require(len(table.knocks) < limits.MOST_KNOCKERS, "net.table_full")
    table.last_knock += 1
    table.knocks[table.last_knock] = knocking
    table.refresh()
    return table.last_knock


def stop_knocking(table: Table, number: int) -> None:
    if table.knocks.pop(number, None):
        table.refresh()


def enter(table: Table, visit: Visit, name: str = "", unfinished: str = "") -> None:
    """Raises `Refused`. `unfinished` is a deal whose end the visitor has yet to see."""
    _make_room(table, visit)
    if visit.colour:
        _take_chair(table, visit.colour, name)
    for game_id in table.stored.earlier:
        if deal_id(game_id) == unfinished:
            table.show_earlier_game(visit, game_id)
    table.add(visit)
    next_game.start_if_gathered(table)
    table.refresh()


def _make_room(table: Table, visit: Visit) -> None:
    alike = [each for each in table.visits if (each.colour, each.is_screen) == (visit.colour, visit.is_screen)]
    if visit.colour and len(alike) >= limits.MOST_IN_A_CHAIR:
        table.send_away(alike[:1], "net.elsewhere")
    elif len(alike) >= limits.MOST_WATCHERS:
        raise Refused("net.table_full")


def _take_chair(table: Table, colour: Colour, name: str) -> None:
    if name and not table.chair(colour).name:
        _rename(table, colour, name)
    if table.host:
        table.host.mark_online()
    if colour not in table.stored.taken:
        table.stored.taken += (colour,)
        table.save()


def leave(table: Table, visit: Visit) -> None:
    if visit in table.visits:
        table.remove(visit)
        next_game.start_if_gathered(table)
        table.refresh()


# ---- Commands


def obey(table: Table, visit: Visit, command: FromVisitor) -> None:
    """Whatever is refused is answered."""
    if visit not in table.visits:
        return
    if not isinstance(command, Act):
        try:
            _carry_out(table, visit, command)
        except Refused as refused:
            visit.deliver(Refusal(refused.phrase, 0))
        table.refresh()
    elif table.host and visit.connection:
        table.host.act(visit.connection, command)
        table.advance()
    else:
        visit.deliver(Refusal("net.not_now", command.tag))


def _carry_out(table: Table, visit: Visit, order: Order) -> None:
    match order:
        case messages.Rename(name):
            if visit.colour is None:
                raise Refused("net.no_chair")
            _rename(table, visit.colour, name)
        case messages.Pick(faction):
            next_game.pick(table, visit, faction)
        case messages.Rematch(draft):
            next_game.wish_for_rematch(table, visit, draft)
        case messages.Reissue(colour) if colour and colour == visit.colour and not table.chair(colour).guest:
            _reissue(table, colour, "net.given_back")
        case _:
            require(table.is_owner(visit), "net.only_owner")
            _carry_out_for_owner(table, order)


def _carry_out_for_owner(table: Table, order: Order) -> None:
    stored = table.stored
    match order:
        case messages.Start():
            require(table.stage == "gathering", "net.not_now")
            next_game.start(table)
        case messages.Reissue(colour):
            require(colour is None or (colour in stored.secrets and colour != stored.owner), "net.not_now")
            _reissue(table, colour, "net.reissued")
        case messages.Admit(number, colour):
            require(number in table.knocks and (colour is None or colour in table.free_chairs), "net.not_now")
            _admit(table, table.knocks.pop(number), colour)
        case messages.TurnAway(number) if number in table.knocks:
            table.knocks.pop(number).answer(Goodbye("net.turned_away"))
        case messages.CloseTable():
            table.close()


def _rename(table: Table, colour: Colour, name: str) -> None:
    if table.host:
        table.host.rename(seat_of(table.host.game, colour), clean_name(name))
    else:
        table.chair(colour).name = clean_name(name)
        table.save()


def _reissue(table: Table, colour: Colour | None, phrase: str) -> None:
    stored = table.stored
    if colour:
        stored.secrets[colour] = new_secret()
        stored.taken = tuple(each for each in stored.taken if each != colour)
    else:
        stored.watch_secret = new_secret()
    table.save()
    table.send_away([visit for visit in table.visits if visit.colour == colour and not visit.is_screen], phrase)


def _admit(table: Table, knocking: Knocking, colour: Colour | None) -> None:
    if colour:
        _reissue(table, colour, "net.reissued")  # its invite may have been sent to someone else
        _take_chair(table, colour, knocking.name)
    knocking.answer(protocol.Invited(table.id, table.invite(colour).secret))
