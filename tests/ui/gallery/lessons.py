"""Every spoken beat of every lesson."""

from gallery.registry import tour
from tek.modes.curriculum import shipped_games

LESSONS = {game.about.lesson.id: game for game in shipped_games("lessons")}


@tour(*LESSONS)
def lesson(hands, name):
    hands.open(LESSONS[name].copy())
    for number in follow_lesson(hands):
        yield f"beat {number}"
    yield "done"


def follow_lesson(hands):
    """Do as the teacher says. Yields the index of each spoken beat, before acting on it."""
    match = hands.app.match

    def speaks():
        hands.click(*["continue"] * hands.can("continue"))
        beat = match.guide.beat
        seat = match.guide.caller
        ready = hands.can("next") or hands.can(f"call.{seat}") or (match.question and hands.decider())
        return match.guide.done or (beat.say and ready)

    for _ in match.guide.lesson.beats:
        hands.wait_until(speaks, frames=100)
        if match.guide.done:
            break
        yield match.guide.index
        if match.guide.move:
            hands.make(match.guide.move)
        else:
            hands.click(f"call.{match.guide.caller}" if match.guide.caller else "next")
    hands.decider()
