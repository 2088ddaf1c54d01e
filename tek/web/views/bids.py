"""The question and its answers, in a war."""

from functools import partial

from tek.client.war_hand import Hand
from tek.client.war_report import boost_on_offer
from tek.client.wording import war_words
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.model.moves import BOOST, PASS
from tek.rules.model.resources import RESOURCES
from tek.rules.phases import strength
from tek.rules.phases.war import current
from tek.web.controls import Controls, Json
from tek.web.sitting import Sitting
from tek.words.icons import icons


def picking(controls: Controls, sitting: Sitting, view: Viewpoint, hand: Hand) -> Json:
    war = current(view.state)
    buttons = []
    if hand.seat in sitting.client.own.callers:
        buttons.append(controls.add("call", view.say("war.call"), sitting.call_for_peace, icon="horn", tone="peace"))
    why = view.say("war.listening") if sitting.client.status.listening else view.why(hand.refusal_to_seal())
    label = view.say("war.seal_peace" if hand.peace else "war.seal")
    seal = partial(sitting.play, hand.move)
    buttons.append(controls.add(f"play.{hand.move}", label, seal, why, icon="envelope", tone="go"))
    return {
        "title": view.say("war.your_bid", name=view.narrator.name(hand.seat)),
        "words": war_words.picking(view.narrator, view.state, war, hand),
        "strength": _strength(controls, view, hand),
        "steppers": [_stepper(controls, view, hand, resource) for resource in RESOURCES],
        "tiles": _ready_made(controls, view, hand),
        "buttons": buttons,
    }


def _strength(controls: Controls, view: Viewpoint, hand: Hand) -> Json:
    name = view.say("war.strength")
    no_less = "" if hand.next_rung(-1) is not None else view.say("war.weakest")
    no_more = "" if hand.next_rung(1) is not None else view.say("war.strongest")
    bonuses = [] if hand.peace else [part for part in hand.force.parts if part.name not in RESOURCES]
    return {
        "icon": "peace" if hand.peace else "swords",
        "label": war_words.strength_label(view.narrator, view.state, hand),
        "note": view.narrator.language.join(f"{view.narrator.part(part)} {part.value:+}" for part in bonuses),
        "value": "–" if hand.peace else str(hand.force.strength),
        "less": controls.add(
            "less.strength", view.say("phone.fewer", thing=name), partial(hand.step_strength, -1), no_less
        ),
        "more": controls.add(
            "more.strength", view.say("phone.more", thing=name), partial(hand.step_strength, 1), no_more
        ),
    }


def _stepper(controls: Controls, view: Viewpoint, hand: Hand, resource: str) -> Json:
    name = view.say(f"counter.{resource}")
    side = strength.side(view.state, current(view.state), hand.seat)
    amount = hand.amounts.of(resource)
    no_fewer = "" if amount else view.say("tray.none")
    no_more = view.why(hand.refusal_to_add(resource))
    return {
        "icon": resource,
        "label": war_words.use_of(view.narrator, view.state, side, resource),
        "value": str(amount),
        "less": controls.add(
            f"less.{resource}", view.say("phone.fewer", thing=name), partial(hand.step, resource, -1), no_fewer
        ),
        "more": controls.add(
            f"more.{resource}", view.say("phone.more", thing=name), partial(hand.step, resource, 1), no_more
        ),
    }


def _ready_made(controls: Controls, view: Viewpoint, hand: Hand) -> list[Json]:
    tiles = []
    if current(view.state).peace:
        tiles.append(controls.add("peace", view.say("war.offer_peace"), hand.offer_peace, icon="peace", on=hand.peace))
    for name, amounts in (("sure", hand.sure), ("all_in", hand.all_in)):
        label = view.say(f"war.{name}")
        if amounts is None:
            tiles.append(
                {
                    "id": name,
                    "label": label,
                    "why": view.say(f"war.{name}_refusal"),
                    "note": view.say("war.no_such_hand"),
                }
            )
        else:
            note = icons(amounts) or view.say("war.empty_hand")
            is_held = not hand.peace and hand.amounts == amounts
            tiles.append(controls.add(name, label, partial(hand.hold, amounts), note=note, on=is_held))
    return tiles


def boosting(controls: Controls, sitting: Sitting, view: Viewpoint) -> Json:
    boost = boost_on_offer(view.state)
    label = view.say("war.boost", amounts=icons(boost.paid))
    return {
        "title": view.say("phone.boost", name=view.narrator.name(sitting.seat)),
        "icon": "swords",
        "words": view.say("war.boost_words", amounts=view.narrator.language.amounts(boost.paid), number=boost.strength),
        "buttons": [
            controls.add(f"play.{PASS}", view.say("war.concede"), partial(sitting.play, PASS)),
            controls.add(f"play.{BOOST}", label, partial(sitting.play, BOOST), tone="go"),
        ],
    }
