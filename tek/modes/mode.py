"""The six modes. Each attribute that ends in `_phrase`, and each answer to a `why_no_`, is a phrase's key or empty."""

from typing import Literal

from tek.content.record import About
from tek.rules.model.rule_set import RuleSet
from tek.words.language import Language

Kind = Literal["game", "daily", "battle", "practice"]  # as the record files a result
Sequel = Literal["rematch", "fair_match", "daily", "battle", "lesson", "puzzle"]

LIFTED_BY_UNRATING = ("rated.no_undo", "rated.no_hints", "rated.no_hand_over")


class Mode:
    """An ordinary game. The other modes say only how they differ from it."""

    _kind: Kind = "game"
    sequel: Sequel = "rematch"  # what is offered when it is over
    is_rated = False
    is_stored = True  # whether the record keeps its moves
    names_winner = True  # whether the table says beforehand who would win after a move
    speaks = False  # whether the prompt needs room for notes
    no_help_phrase = ""  # why there is no undo, hint, named save or replay
    kept_phrase = "pause.kept"  # what is kept if the player leaves now
    finished_phrase = ""  # what the prompt says if play is finished before the game is over
    waiting_phrase = "table.wait"  # why nothing on the table can be clicked

    def __init__(self, about: About) -> None:
        self.about = about

    # ---- What it is called

    def title(self, language: Language, rules: RuleSet) -> str:
        return language.rules(rules)

    @property
    def remark_phrase(self) -> str:
        """How it bears on the record, if not in the usual way."""
        if self.about.copy:
            return "mode.copy"
        if self.about.practice:
            return "mode.practice"
        return "mode.rated" if self.is_rated else ""

    # ---- What counts

    @property
    def counts(self) -> bool:
        return self.is_stored and not self.about.practice and not self.about.copy

    @property
    def kind(self) -> Kind:
        return self._kind if self.counts else "practice"

    @property
    def subject(self) -> str:
        """Which day's game or which battle it is a try at."""
        return ""

    @property
    def has_one_try(self) -> bool:
        """Whether its first ending stands, and giving it up is a loss."""
        return False

    # ---- What it allows

    @property
    def undoes_anything(self) -> bool:
        """Whether undo may cross a reveal, or another person's move. Between machines it never may."""
        return self.about.practice and not self.about.online

    def why_no_undo(self, is_answered: bool) -> str:
        """`is_answered` if it would take back something that a rival has answered."""
        return self.no_help_phrase

    def why_no_hint(self) -> str:
        return self.no_help_phrase or ("hint.switched_off" if self.about.no_hints else "")

    def why_no_hand_over(self) -> str:
        return self.no_help_phrase


class RatedMode(Mode):
    """A game that moves the rating. It gives no help until it has been made unrated."""

    sequel = "fair_match"
    is_rated = True

    @property
    def has_one_try(self) -> bool:
        return True

    def why_no_undo(self, is_answered: bool) -> str:
        return "rated.no_undo" if is_answered else ""

    def why_no_hint(self) -> str:
        return super().why_no_hint() or "rated.no_hints"

    def why_no_hand_over(self) -> str:
        return "rated.no_hand_over"


class DailyMode(Mode):
    """The game that everyone is dealt on one day."""

    _kind = "daily"
    sequel = "daily"

    def title(self, language: Language, rules: RuleSet) -> str:
        return language.say("daily.title", date=self.about.daily)

    @property
    def subject(self) -> str:
        return self.about.daily

    @property
    def has_one_try(self) -> bool:
        return self.counts

    def why_no_hand_over(self) -> str:
        return "seats.own_work"


class BattleMode(Mode):
    """One game of a campaign."""

    _kind = "battle"
    sequel = "battle"

    def title(self, language: Language, rules: RuleSet) -> str:
        return language.pick(self.about.battle.title) if self.about.battle else ""

    @property
    def subject(self) -> str:
        return self.about.battle.id if self.about.battle else ""

    def why_no_hand_over(self) -> str:
        return "seats.own_work"


class LessonMode(Mode):
    """A scripted game that teaches."""

    sequel = "lesson"
    is_stored = False
    speaks = True
    no_help_phrase = "table.not_in_lesson"
    kept_phrase = "pause.lesson_kept"
    finished_phrase = "lessons.complete"
    waiting_phrase = "table.read_first"

    def title(self, language: Language, rules: RuleSet) -> str:
        return language.pick(self.about.lesson.title) if self.about.lesson else ""


class PuzzleMode(Mode):
    """A position in which the player has to force a win."""

    sequel = "puzzle"
    is_stored = False
    names_winner = False
    no_help_phrase = "puzzle.no_help"
    kept_phrase = "puzzle.kept"
    finished_phrase = "puzzle.over"


def mode_of(about: About) -> Mode:
    if about.puzzle:
        return PuzzleMode(about)
    if about.lesson:
        return LessonMode(about)
    if about.battle:
        return BattleMode(about)
    if about.daily:
        return DailyMode(about)
    if about.rated and Mode(about).counts:
        return RatedMode(about)
    return Mode(about)
