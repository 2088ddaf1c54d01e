"""What the prompt says apart from a person's own choices: what is happening, a hint, or a guide's note."""

from collections.abc import Sequence

from tek.bots.coach import Hint, say_plan, say_reason
from tek.client.walkover import Walkover
from tek.client.wording import prompts
from tek.host.messages import Note
from tek.rules.model.events import seat_of
from tek.ui.kit.spots import Command
from tek.ui.kit.theme import GREEN
from tek.ui.table.draw_context import DrawContext
from tek.ui.table.prompt.bar import Button, Prompt
from tek.words.language import Language
from tek.words.narration import plain


def narration(context: DrawContext, show_result: Command, finished_phrase: str) -> Prompt:
    """For when nobody at the screen is asked anything. `finished_phrase` is set if play has ended early."""
    state = context.state
    narrator = context.narrator
    if event := context.event:
        seat = seat_of(event) or 0
        return Prompt(narrator.event(event), seat=seat, icon="" if seat else "marker")
    if state.step.phase == "over":
        result = Button("result", context.say("button.result"), show_result, GREEN, first=True)
        words = narrator.tie_break(state) or context.say("event.over")
        return Prompt(words, narrator.verdict(state), icon="crown", buttons=[result])
    if finished_phrase:
        return Prompt(context.say(finished_phrase), icon="scroll")
    return Prompt(prompts.waiting(context), seat=state.step.seat)


def up_next(context: DrawContext, seat: int) -> Prompt:
    """For a person who is about to be asked, as while a menu lies over the table."""
    return Prompt(context.say("prompt.up_next", name=context.narrator.name(seat)), seat=seat)


def early_end(context: DrawContext, resigned: int | None, show_result: Command) -> Prompt:
    """For a game that was resigned, or else stopped by agreement."""
    result = Button("result", context.say("button.result"), show_result, GREEN, first=True)
    if resigned:
        return Prompt(context.say("resign.done", name=context.narrator.name(resigned)), seat=resigned, buttons=[result])
    return Prompt(context.say("stop.done"), buttons=[result])


def walkover(context: DrawContext, war: Walkover, take: Command, bid_otherwise: Command) -> Prompt:
    words = context.say("walkover.words", rival=context.narrator.name(war.enemy), region=war.region)
    tip = context.narrator.move(war.bid)
    buttons = [
        Button("other_bids", context.say("walkover.other"), bid_otherwise),
        Button("walkover", context.say("walkover.take"), take, GREEN, tip, first=True),
    ]
    return Prompt(words, icon="swords", buttons=buttons, brief=context.say("walkover.brief", region=war.region))


def advice(context: DrawContext, hint: Hint, buttons: Sequence[Button]) -> Prompt:
    narrator = context.narrator
    language = narrator.language
    move = language.say("hint.move", move=say_plan(narrator, hint.moves, context.state))
    reasons = [say_reason(narrator, reason, context.state) for reason in hint.reasons]
    return Prompt(
        language.sentences([move, *reasons]),
        icon="glyph-hint",
        buttons=buttons,
        brief=language.sentences([move, *reasons[:1]]),
    )


def guide_note(language: Language, note: Note, go_on: Command, buttons: Sequence[Button]) -> Prompt:
    """`buttons` are those of the move that the note asks for."""
    title = language.say("lessons.step", title=plain(language.pick(note.title)), number=note.number, most=note.total)
    if note.only_read:
        buttons = [Button("next", language.say("button.next"), go_on, GREEN, first=True)]
    return Prompt(plain(language.pick(note.words)), title, icon="scroll", buttons=buttons)
