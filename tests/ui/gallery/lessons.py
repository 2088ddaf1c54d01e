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
    client = hands.app.client
    teacher = client.link.host.guide

    def speaks():
        hands.click(*["continue"] * hands.can("continue"))
        beat = teacher.beat
        seat = teacher.caller
        ready = hands.can("next") or hands.can(f"call.{seat}") or (client.own.questions and hands.decider())
        return teacher.done or (beat.say and ready)

    for _ in teacher.lesson.beats:
        hands.wait_until(speaks, frames=100)
        if teacher.done:
            break
        yield teacher.index
        if teacher.move:
            hands.make(teacher.move)
        else:
            hands.click(f"call.{teacher.caller}" if teacher.caller else "next")
    hands.decider()
