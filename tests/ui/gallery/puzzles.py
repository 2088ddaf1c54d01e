"""The puzzles: their list, the table, and both endings."""

from gallery.registry import tour
from tek.client.exercises import exercise_of
from tek.puzzles.files import shipped_puzzles
from tek.puzzles.finding import prover_for
from tek.puzzles.refereeing import POSITIONS
from tek.rules.model.notation import parse
from tek.ui.scenes.modes.puzzle import PuzzleScene
from tek.ui.scenes.modes.puzzle_endings import RefutationScene, SolvedScene


def begin(hands, theme):
    puzzle = next(puzzle for puzzle in shipped_puzzles() if puzzle.theme == theme)
    hands.app.play_puzzle(exercise_of(puzzle, "Ada"))
    hands.wait()
    return puzzle


def right_move(puzzle):
    size = 2 if puzzle.line[0].startswith("choose") else 1
    return tuple(map(parse, puzzle.line[:size]))


def wrong_move(puzzle):
    """The shortest to click."""
    state = exercise_of(puzzle, "").game.state
    decisions = prover_for(state, POSITIONS).decisions(state)
    return min((each for each in decisions if each != right_move(puzzle)), key=lambda each: len(str(each[-1])))


def go_wrong(hands, puzzle):
    hands.make(*wrong_move(puzzle))
    hands.wait_until(lambda: isinstance(hands.scene, RefutationScene))


def is_asked(hands):
    return hands.scene.builder if isinstance(hands.scene, PuzzleScene) else hands.can("seal") or hands.can("boost")


def finish(hands, puzzle):
    """The rivals answer as they do in the stored line."""
    while True:
        hands.wait_until(lambda: isinstance(hands.scene, SolvedScene) or is_asked(hands) or hands.can("continue"))
        if isinstance(hands.scene, SolvedScene):
            return
        if hands.can("continue"):
            hands.click("continue")
            continue
        first, *later = map(parse, puzzle.line[hands.game.length :])
        if hands.game.to_move != exercise_of(puzzle, "").seat:  # a defender may be asked before the attacker has bid
            first, *later = later
        hands.make(first, *later[: 1 if first.verb == "choose" else 0])


@tour()
def puzzle(hands):
    hands.click("puzzles")
    yield "list"
    chosen = begin(hands, "block")
    yield "aim"
    hands.click("hint")
    yield "theme"
    go_wrong(hands, chosen)
    hands.wait_until(lambda: hands.scene.game.is_finished and not hands.scene.replay.event_player.busy)
    yield "refuted"
    hands.click("line.right")
    yield "solution"
    finish(hands, begin(hands, "tie_break"))
    yield "solved"
