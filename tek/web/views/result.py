"""The end of a game, the evening's standings, and the rematch."""

from functools import partial

from tek.client.wording import evening
from tek.net.messages import Rematch
from tek.web.controls import Json
from tek.web.sitting import Sitting
from tek.web.views.lobby import chair_names
from tek.web.views.occasion import Occasion


def show(occasion: Occasion, sitting: Sitting) -> Json | None:
    """Each seat's score is already in its kingdom."""
    if not sitting.client.finished:
        return None
    game = sitting.game
    narrator = occasion.narrator(sitting)
    places = game.places()
    return {
        "title": narrator.winners(evening.winners(game)),
        "words": evening.how_it_ended(narrator, game),
        "ranking": [
            {"card": str(seat), "place": places[seat]} for seat in sorted(places, key=lambda seat: places[seat])
        ],
        "text": evening.result_to_copy(narrator, game),
    }


def dock(occasion: Occasion, sitting: Sitting) -> Json:
    buttons = []
    if occasion.chair and not occasion.chair.wants_rematch:
        for name, phrase, draft in (
            ("rematch_draft", "evening.rematch_draft", True),
            ("rematch", "result.rematch", False),
        ):
            wish = partial(occasion.order, Rematch(draft))
            buttons.append(occasion.orders.add(name, occasion.say(phrase), wish, tone="plain" if draft else "go"))
    return {
        "title": occasion.narrator(sitting).winners(evening.winners(sitting.game)),
        "words": _rematch_words(occasion) or occasion.say("event.over"),
        "icon": "crown",
        "buttons": buttons,
    }


def _rematch_words(occasion: Occasion) -> str:
    language = occasion.language
    names = chair_names(occasion)
    chairs = occasion.lobby.chairs
    ready = [names[chair.colour] for chair in chairs if chair.wants_rematch]
    awaited = [names[chair.colour] for chair in chairs if chair.present and not chair.wants_rematch]
    if awaited and occasion.chair and occasion.chair.wants_rematch:
        return language.say("phone.rematch_waits", names=language.join(awaited))
    return language.say("evening.wants_rematch", names=language.join(ready)) if ready else ""


def standings(occasion: Occasion) -> Json | None:
    names = chair_names(occasion)
    rows = [
        {
            "colour": each.colour,
            "name": names[each.colour],
            "wins": each.wins,
            "words": occasion.say("evening.standing", wins=each.wins, games=each.games, number=each.points),
        }
        for each in occasion.lobby.standings
        if each.colour in names
    ]
    return {"title": occasion.say("evening.standings"), "rows": rows} if rows else None
