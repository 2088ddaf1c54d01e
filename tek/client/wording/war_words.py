"""What is said of a war. Its state is the one before the bids were paid."""

from tek.client.war_hand import Hand
from tek.client.war_report import Report
from tek.rules.abilities.context import Context
from tek.rules.model.state import State, War
from tek.rules.phases import costs, strength
from tek.rules.phases.war import can_ally, shared_regions
from tek.words.narration import Narrator


def title(narrator: Narrator, state: State, war: War) -> str:
    say = narrator.language.say
    region = war.regions[0]
    return say(f"war.title.{war.kind}", region=region, terrain=say(f"terrain.{state.board.regions[region].terrain}"))


def stakes(narrator: Narrator, state: State, war: War) -> str:
    language = narrator.language
    sentences = [language.say(f"war.stakes.{war.kind}", regions=language.join(war.regions))]
    if state.rules.retreat:
        key = "war.stakes.retreat_each" if state.rules.retreating == "each" else "war.stakes.retreat"
        sentences.append(language.say(key))
    return language.sentences(sentences)


def use_of(narrator: Narrator, state: State, side: Context, resource: str) -> str:
    """A resource's strength, and what a retreat would cost of it."""
    say = narrator.language.say
    worth = strength.worths(side).of(resource)
    if state.rules.retreat:
        retreat = costs.bill(state, side.me, "retreat")
        if retreat.resource == resource:
            return say("war.worth_and_retreat" if worth else "war.for_retreat", number=worth, price=retreat.price)
    return say("war.worth" if worth else "war.worthless", number=worth)


def strength_label(narrator: Narrator, state: State, hand: Hand) -> str:
    say = narrator.language.say
    if hand.peace:
        return say("war.peace")
    limit = state.rules.hand_limit
    if limit and max(hand.ladder) >= limit:
        return say("war.strength_limited", number=limit)
    return say("war.strength")


def picking(narrator: Narrator, state: State, war: War, hand: Hand) -> str:
    say = narrator.language.say
    if hand.peace:
        return say("war.peace_note" if can_ally(state) else "war.truce_note")
    return say("war.pick_or_peace" if war.peace else "war.pick")


def aftermath(narrator: Narrator, report: Report) -> str:
    """What follows from the verdict."""
    language = narrator.language
    consequences = language.sentences(map(narrator.event, report.outcome[1:]))
    return consequences or language.say("war.allied" if report.allied else "war.may_retreat")


def betrayal(narrator: Narrator, state: State, seat: int, ally: int) -> str:
    """What it would lead to."""
    regions = shared_regions(state.seat(seat), state.seat(ally))
    key = "betray.war" if regions else "betray.no_war"
    return narrator.language.say(key, name=narrator.name(ally), regions=narrator.language.join(regions))
