"""A line on a part of the game, the first time that it bears on a player's decision."""

from collections.abc import Iterator

from tek.client.first_times import Topic
from tek.client.move_builder import MoveBuilder
from tek.rules.model.board import LOST, card_of
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt.bar import Prompt

POINTED: dict[Topic, str] = {"lost_kingdom": f"card.{LOST}", "last_round": "actions", "following": "actions"}


def topics(builder: MoveBuilder) -> Iterator[Topic]:
    """Those that matter now, the most pressing first."""
    state = builder.state
    if state.step.phase not in ("turn", "follow"):
        return
    if state.rules.following:
        yield "following"
    if state.ending:
        yield "last_round"
    held = [region for seat in state.seats for region in seat.meeples]
    if any(card_of(region) == LOST for region in (*builder.targets, *held)):
        yield "lost_kingdom"


def explained(context: DrawContext, topic: Topic, usual: Prompt) -> Prompt:
    """The line comes before what to do, in place of the title. A follower keeps the title, which names the action."""
    line = context.say(f"explain.{topic}", number=context.state.rules.points_per_lost_region)
    words = context.narrator.language.sentences([line, usual.words])
    if context.state.step.phase == "follow":
        return usual._replace(words=words, brief=line)
    return Prompt(words, icon="scroll", buttons=usual.buttons, brief=line)
