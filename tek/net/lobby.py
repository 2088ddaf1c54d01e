"""What each visitor may know of the table round the game."""

from typing import TYPE_CHECKING

from tek.net.messages import ChairView, Knocker, Lobby
from tek.seating.group import Chair
from tek.seating.standings import with_result

if TYPE_CHECKING:
    from tek.net.table import Table, Visit


def lobby_for(table: "Table", visit: "Visit") -> Lobby:
    stored = table.stored
    is_owner = table.is_owner(visit)
    standings = stored.standings
    if table.host and table.stage == "finished":
        standings = with_result(standings, table.host.game)
    knockers = tuple(Knocker(number, knocking.name) for number, knocking in table.knocks.items())
    present = table.present()
    return Lobby(
        stage=table.stage,
        chairs=tuple(_view_of(table, chair, chair.colour in present, is_owner) for chair in table.chairs),
        rules=stored.line_up.rules,
        rules_name=table.rules_name,
        own=table.chairs_of(visit),
        is_owner=is_owner,
        beside_screen=visit.colour is not None and not table.chair(visit.colour).guest,
        offered=stored.offered,
        picker=table.picker,
        may_pick=table.may_pick(visit),
        standings=standings,
        hints=not stored.line_up.no_hints,
        watchers=len([each for each in table.visits if not each.colour and not each.is_screen]),
        watch_invite=str(table.invite(None)),
        knockers=knockers if is_owner else (),
    )


def _view_of(table: "Table", chair: Chair, is_present: bool, is_for_owner: bool) -> ChairView:
    is_taken = chair.colour in table.stored.taken
    return ChairView(
        colour=chair.colour,
        name=chair.name,
        bot=chair.bot,
        faction=chair.faction,
        guest=chair.guest and not chair.bot,
        taken=is_taken,
        present=is_present,
        wants_rematch=chair.colour in table.rematch_wishes,
        invite=str(table.invite(chair.colour)) if is_for_owner and not chair.bot and not is_taken else "",
    )
