"""What lies on the table: the kingdoms with their maps, the tower, and the ribbons."""

from tek.client.wording import borrowing, region_words, seat_words
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.model.board import LOST, Region
from tek.rules.model.events import Journey, Retreated
from tek.rules.model.faction import HOUSE_RULE
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import NEUTRAL, SET_UP, Seat
from tek.rules.phases import scoring
from tek.web.controls import Json, filled
from tek.web.files import NEUTRAL_COLOUR
from tek.web.pictures import Land
from tek.web.sitting import Sitting
from tek.web.views import factions
from tek.web.views.occasion import Occasion, colour_of


def show(occasion: Occasion, sitting: Sitting) -> Json:
    """The kingdoms go clockwise from the viewer's. What seldom changes is in parts of its own, to be seldom sent."""
    view = occasion.viewpoint(sitting)
    state = view.state
    nearest = state.seat(sitting.seat or 1)
    seats = [nearest, *state.rivals(nearest)]
    kingdoms = [_kingdom(occasion, sitting, view, seat) for seat in seats]
    if LOST in state.board.cards:
        kingdoms.append(_lost_kingdom(view))
    return {
        "kingdoms": kingdoms,
        "lands": _lands(occasion, sitting, view),
        "meeples": {region: _meeples(sitting, view, region) for region in state.holders},
        "trails": _trails(sitting, view),
        "factions": {seat.card: _faction(occasion, view, seat) for seat in seats},
        "tower": _tower(sitting, view),
        "ribbons": _ribbons(view),
    }


# ---- Kingdoms


def _kingdom(occasion: Occasion, sitting: Sitting, view: Viewpoint, seat: Seat) -> Json:
    state = view.state
    status = sitting.client.status
    player = view.players[seat.number - 1]
    parts = scoring.breakdown(state, seat)
    action = view.last_action(seat.number)
    is_choosing = state.rules.following and seat.number == state.active and state.step.phase not in (*SET_UP, "over")
    return {
        "card": seat.card,
        "colour": colour_of(sitting, seat.number),
        "name": view.narrator.name(seat.number),
        "fullName": seat_words.name_and_level(view, seat),
        "picture": occasion.portrait(player.bot) or occasion.crest(seat.faction.id),
        "footer": seat_words.action_done(view, action) if action else "",
        "seat": {
            "town": {**dict(zip(RESOURCES, seat.town, strict=True)), "magic": seat.magic},
            "score": sum(part.value for part in parts),
            "parts": [(view.narrator.part(part), part.value) for part in parts],
            "supply": f"{len(seat.meeples)}/{state.rules.meeples}",
            "supplyWords": view.say("table.meeples", number=len(seat.meeples), most=state.rules.meeples),
            **filled(
                tokens=seat.stats.tokens,
                bot=player.playing_bot is not None,
                awaited=seat.number in status.waiting,
                away=seat.number in status.away,
                chooser=is_choosing and view.say("table.chooser", name=view.narrator.name(seat.number)),
            ),
        },
    }


def _lost_kingdom(view: Viewpoint) -> Json:
    name = view.narrator.name(NEUTRAL)
    return {
        "card": LOST,
        "colour": NEUTRAL_COLOUR,
        "name": name,
        "fullName": name,
        "picture": "sprites/crest-lost.svg",
        "terms": seat_words.lost_kingdom_terms(view),
        "footer": seat_words.lost_kingdom_points(view),
    }


def _faction(occasion: Occasion, view: Viewpoint, seat: Seat) -> Json:
    return factions.card(occasion, seat.faction, seat.magic, borrowing.by_level(view.narrator, view.state, seat))


# ---- Maps


def _lands(occasion: Occasion, sitting: Sitting, view: Viewpoint) -> Json:
    board = view.state.board
    crags_open = region_words.are_crags_open(sitting.game)
    has_water = any(region.terrain == "water" for region in board.regions.values())
    lands = {}
    for card, territory in board.cards.items():
        rows = territory.rows_with_waters if has_water else territory.rows
        land = Land(rows, territory.terrains, tuple(territory.waters) if has_water else (), crags_open)
        lands[card] = {
            "plan": occasion.pictures.plan(land),
            "painting": occasion.pictures.painting(land),
            "regions": [_region(view, each, crags_open) for each in board.regions.values() if each.card == card],
        }
    return lands


def _region(view: Viewpoint, region: Region, crags_open: bool) -> Json:
    is_border = view.state.rules.quest_between_borders and region.border
    return filled(
        id=region.id,
        about=region_words.describe(view, region, crags_open),
        icon=region_words.icon(region, crags_open),
        border=is_border and not region_words.is_barred(region, crags_open),
    )


def _meeples(sitting: Sitting, view: Viewpoint, region: str) -> Json:
    owners = view.state.holders[region]
    meeples = []
    names = []
    for index, owner in enumerate(owners):
        rank = owners[:index].count(owner)
        is_lying = owner != NEUTRAL and rank < view.state.seat(owner).lying.count(region)
        meeples.append(filled(colour=colour_of(sitting, owner), lying=is_lying))
        name = view.narrator.name(owner)
        names.append(view.say("phone.lying", name=name) if is_lying else name)
    war = view.state.war
    words = view.say("phone.holders", names=view.narrator.language.join(names))
    return filled(meeples=meeples, words=words, war=war is not None and region in war.regions)


def _trails(sitting: Sitting, view: Viewpoint) -> list[Json]:
    """Where each seat has just moved."""
    actions = [view.last_action(seat.number) for seat in view.state.seats]
    journeys = [action for action in actions if isinstance(action, Journey | Retreated)]
    return [{"from": each.origin, "to": each.region, "colour": colour_of(sitting, each.seat)} for each in journeys]


# ---- The tower and the ribbons


def _tower(sitting: Sitting, view: Viewpoint) -> Json:
    rules = view.state.rules
    storeys = []
    for level in range(rules.top_tower + 1):
        seats = [seat.number for seat in view.state.seats if seat.tower == level]
        climbers = [{"colour": colour_of(sitting, seat), "name": view.narrator.name(seat)} for seat in seats]
        storeys.append({"points": rules.tower_points[level], "climbers": climbers})
    return {"about": view.say("table.tower_tip", number=rules.top_tower), "storeys": storeys}


def _ribbons(view: Viewpoint) -> list[Json]:
    state = view.state
    name = view.narrator.name
    ribbons = []
    if state.step.phase == "take":
        ribbons.append({"kind": "rule", "icon": "crown", "words": _goal(view)})
    if state.ending and state.step.phase != "over":
        ribbons.append({"kind": "ending", "icon": "hourglass", "words": seat_words.ending(view)})
    for seat in state.seats:
        for ally in seat.allies:
            if ally > seat.number:
                words = view.say("table.allies", name=name(seat.number), other=name(ally))
                ribbons.append({"kind": "alliance", "icon": "peace", "words": words})
    if view.narrator.twist or state.rules.effects:
        words = view.say("deeds.house_rules", words=view.narrator.ability_text(HOUSE_RULE))
        ribbons.append({"kind": "rule", "icon": "scroll", "words": words})
    return ribbons


def _goal(view: Viewpoint) -> str:
    """A guest may never have played, and has seen nothing but a link."""
    rules = view.state.rules
    language = view.narrator.language
    return language.sentences([view.say("phone.goal", rules=language.rules(rules)), language.ending(rules)])
