"""Before a game: who has come, and the draft."""

from functools import partial

from tek.content.record import LEVELS, Colour, Player
from tek.files.library import installed
from tek.net import limits
from tek.net.messages import ChairView, Pick, Start
from tek.web.controls import Json, filled
from tek.web.views import factions
from tek.web.views.occasion import LONGEST_NAME, Occasion
from tek.words.narration import plain, seat_names


def chair_names(occasion: Occasion) -> dict[Colour, str]:
    chairs = occasion.lobby.chairs
    players = [Player(chair.name, chair.bot, chair.colour) for chair in chairs]
    names = seat_names(occasion.language, players, LONGEST_NAME)
    return {chair.colour: name for chair, name in zip(chairs, names, strict=True)}


def me(occasion: Occasion) -> Json | None:
    chair = occasion.chair
    if chair is None:
        return None
    return {
        "colour": chair.colour,
        "name": chair.name,
        "longestName": limits.LONGEST_NAME,
        "besideScreen": occasion.lobby.beside_screen,
    }


def show(occasion: Occasion) -> Json:
    names = chair_names(occasion)
    chairs = [_chair(occasion, chair, names[chair.colour]) for chair in occasion.lobby.chairs]
    if occasion.lobby.stage == "draft":
        return {"chairs": chairs, **_draft(occasion, names)}
    return {"chairs": chairs, "dock": _gathering(occasion)}


def _chair(occasion: Occasion, chair: ChairView, name: str) -> Json:
    if chair is occasion.chair:
        words = occasion.say("phone.you")
    elif chair.bot:
        words = occasion.say(f"level.{chair.bot}" if chair.bot in LEVELS else "new.bot")
    elif chair.guest or chair.taken:
        words = occasion.say("phone.here" if chair.present else "phone.expected")
    else:
        words = occasion.say("phone.at_screen")
    faction = occasion.offered.get(chair.faction)
    return filled(
        colour=chair.colour,
        name=name,
        words=words,
        picture=occasion.portrait(chair.bot) or (faction and occasion.crest(faction.id)),
        faction=faction and plain(occasion.language.faction(faction)),
        absent=chair.guest and not chair.present,
    )


def _gathering(occasion: Occasion) -> Json:
    lobby = occasion.lobby
    rules = installed().rules.get(lobby.rules)
    rules_name = plain(occasion.language.rules(rules) if rules else lobby.rules_name)
    buttons = []
    if lobby.is_owner:
        buttons.append(
            occasion.orders.add("start", occasion.say("new.start"), partial(occasion.order, Start()), tone="go")
        )
    words = occasion.say("phone.gathering_words", rules=rules_name)
    return {"title": occasion.say("phone.gathering"), "words": words, "icon": "hourglass", "buttons": buttons}


def _draft(occasion: Occasion, names: dict[Colour, str]) -> Json:
    lobby = occasion.lobby
    holders = {chair.faction: chair.colour for chair in lobby.chairs}
    cards = []
    for faction in [occasion.offered[name] for name in lobby.offered]:
        card = factions.card(occasion, faction, magic=len(faction.levels), borrowed={})
        if holder := holders.get(faction.id):
            card["taken"] = occasion.say("draft.taken", name=names[holder])
        elif lobby.may_pick:
            label = occasion.say("phone.pick", faction=card["name"])
            card["pick"] = occasion.orders.add(
                f"pick.{faction.id}", label, partial(occasion.order, Pick(faction.id)), tone="go"
            )
        cards.append(card)
    picker = names[lobby.picker] if lobby.picker else ""
    title = occasion.say("draft.picker", name=picker) if lobby.may_pick else occasion.say("phone.waiting", names=picker)
    words = occasion.say("draft.order", name=names[lobby.chairs[0].colour])
    return {"draft": cards, "dock": filled(title=title, words=words, icon="scroll", asks=lobby.may_pick)}
