"""How a table comes by its next game: the start, the draft and a rematch. Each raises `Refused`."""

from dataclasses import replace

from tek.files.library import installed
from tek.host.host import Host
from tek.net import limits
from tek.net.messages import Refused, require
from tek.net.table import Table, Visit
from tek.seating.line_up import rematch
from tek.seating.standings import with_result


def start_if_gathered(table: Table) -> None:
    """An owner who is there gives the word."""
    has_owner = table.stored.on_screen or any(table.is_owner(visit) for visit in table.visits)
    if table.stage == "gathering" and not table.free_chairs and not has_owner:
        start(table)


def start(table: Table) -> None:
    stored = table.stored
    stored.line_up = stored.line_up.in_turn_order(table.venue.rng)
    if stored.line_up.draft:
        stored.offered = tuple(table.draft().offered)
    if table.picker:
        table.save()
        table.show_everyone()
    else:
        _deal(table)


def pick(table: Table, visit: Visit, faction: str) -> None:
    require(table.may_pick(visit) and faction in table.draft().left, "net.not_now")
    table.draft().pick(faction)
    if table.picker:
        table.save()
    else:
        _deal(table)


def _deal(table: Table) -> None:
    try:
        game = table.stored.line_up.deal(installed(), table.venue.rng)
    except (ValueError, KeyError):  # a mod has gone since the table was opened
        raise Refused("net.unknown_cards") from None
    table.begin(game)


def wish_for_rematch(table: Table, visit: Visit, draft: bool) -> None:
    require(table.is_owner(visit) or visit.colour is not None, "net.no_chair")
    if table.host is None or table.stage != "finished":
        raise Refused("net.not_now")
    require(not draft or table.host.game.setup.rules.id in installed().rules, "net.unknown_cards")
    table.rematch_wishes.update(table.chairs_of(visit))
    if table.is_owner(visit) or table.present() <= table.rematch_wishes:
        _rematch(table, table.host, draft)


def _rematch(table: Table, host: Host, draft: bool) -> None:
    stored = table.stored
    chairs = [replace(chair, faction="") for chair in table.chairs]
    stored.line_up = replace(stored.line_up, chairs=chairs, draft=draft, drawn_starter=True)
    stored.standings = with_result(stored.standings, host.game)
    stored.earlier = (*stored.earlier, stored.game)[-limits.MOST_EARLIER_GAMES :]
    stored.timer = host.status.timer
    table.clear()
    if draft:
        start(table)
    else:
        again = rematch(host.game, installed(), table.venue.rng)
        again.players = tuple(replace(player, deputy=None) for player in again.players)
        table.begin(again)
