"""The question before a betrayal, which cannot be taken back once the bids are shown."""

from functools import partial

from tek.client.move_builder import MoveBuilder
from tek.client.wording import war_words
from tek.rules.model.moves import Move
from tek.ui.context import AppContext
from tek.ui.kit.theme import RED
from tek.ui.scenes.message import Message
from tek.ui.table.prompt.bar import Button
from tek.words.narration import Narrator


def ask_before_betrayal(app: AppContext, narrator: Narrator, builder: MoveBuilder) -> None:
    """Say what betraying each ally would lead to, with a button for each."""
    seat = builder.state.seat(builder.seat)
    lines = []
    answers = []
    for ally in seat.allies:
        move = Move("betray", seat=ally)
        if move not in builder.moves:
            continue
        lines.append(war_words.betrayal(narrator, builder.state, seat.number, ally))
        answers.append(Button(f"betray.{ally}", narrator.move(move), partial(builder.finish, move), RED))
    answers.append(Button("cancel", app.say("button.cancel"), lambda: None, first=True))
    app.stage.push(Message(app, app.say("betray.title"), "\n".join(lines), answers))
