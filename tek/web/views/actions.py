"""The action card, with Collect and the deeds."""

from dataclasses import replace
from functools import partial

from tek.client.move_builder import MoveBuilder
from tek.client.wording import action_words, deed_words
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.abilities.powers import is_spent
from tek.rules.model.moves import CHOOSE, COLLECT
from tek.rules.model.rule_set import ACTIONS
from tek.rules.phases import town
from tek.rules.phases.deeds import deeds
from tek.web.controls import Controls, Json, filled
from tek.web.sitting import Sitting
from tek.web.views.occasion import colour_of
from tek.words.icons import icons


def card(controls: Controls, sitting: Sitting, view: Viewpoint, chooser: MoveBuilder | None) -> Json:
    """With a `chooser`, an action can be pressed. Otherwise a press says what it does."""
    state = view.state
    count = view.say("table.markers", number=len(state.markers), most=state.rules.markers)
    heir = chooser.outlook.gets_clear_card if chooser else None
    if heir:
        count = view.say("table.clear_card", name=view.narrator.name(heir))
    rows = [_row(controls, sitting, view, chooser, action) for action in ACTIONS]
    return {"rows": rows, "count": count, "urgent": bool(heir)}


def _row(controls: Controls, sitting: Sitting, view: Viewpoint, chooser: MoveBuilder | None, action: str) -> Json:
    is_marked = action in view.state.markers
    name = f"action.{action}"
    if chooser is None:
        row = filled(id=name, label=view.say(name), why=action_words.tip(replace(view, builder=None), action))
    else:
        why = view.why(chooser.refusal_to_begin(CHOOSE[action]))
        row = controls.add(name, view.say(name), partial(chooser.choose, action), why)
    if chooser and chooser.outlook.asks_for_a_lead and not is_marked:
        followers = chooser.outlook.followers(action)
        key = "outlook.followers" if followers else "outlook.no_followers"
        row["followers"] = [colour_of(sitting, seat) for seat in followers]
        row["followersWords"] = view.say(key, name=view.narrator.names(followers))
    hindrance = action_words.hindrance(view, action)
    return row | filled(icon=action, note=action_words.gist(view, action), hindrance=hindrance, marked=is_marked)


def collect(controls: Controls, view: Viewpoint, builder: MoveBuilder) -> Json:
    why = view.why(builder.refusal_to_begin(COLLECT))
    if why:
        crops, chosen = town.harvest(view.state, view.state.seat(builder.seat))
    else:
        crops, chosen = builder.outlook.forecast([COLLECT]).income
    label = f"{view.say('action.collect')}  {icons(crops, chosen=chosen)}".strip()
    return controls.add("collect", label, partial(builder.begin, COLLECT), why, icon="collect", tone="go")


def deed_buttons(controls: Controls, view: Viewpoint, builder: MoveBuilder) -> list[Json]:
    seat = view.state.seat(builder.seat)
    buttons = []
    for number, power in deeds(seat).items():
        why = view.why(builder.refusal_of_deed(number))
        price = deed_words.price(view, power.effect.price)
        if is_spent(seat, power):
            why = view.say(f"deeds.spent.{power.effect.spent_for}")
            price = view.say("deeds.spent")
        why = why and f"{deed_words.text(view, power)}\n{why}"
        choose = partial(builder.choose_deed, number)
        buttons.append(
            controls.add(f"deed.{number}", view.narrator.ability(power.source), choose, why, note=price, tone="magic")
        )
    return buttons
