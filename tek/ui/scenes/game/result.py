"""The end of a game: each score item by item, and what to do next."""

import datetime
from functools import partial

from tek import feats
from tek.client.wording.evening import how_it_ended, winners
from tek.game import Game
from tek.modes.campaigns import earned_stars
from tek.modes.mode import mode_of
from tek.rules.phases import scoring
from tek.seating.daily import date_of_daily
from tek.seating.line_up import rematch, restart
from tek.seats import is_shared, people
from tek.ui.context import AppContext
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Command
from tek.ui.kit.styles import LARGE_BODY
from tek.ui.kit.theme import BLUE, FADED, GOLD, GREEN
from tek.ui.scenes.dialog import Dialog
from tek.ui.scenes.game import rating_change, score_row
from tek.ui.scenes.game.confetti import Confetti
from tek.ui.scenes.game.under_way import begin_rated, resume_or_begin
from tek.ui.scenes.modes.campaign import find_site, return_to_map
from tek.ui.scenes.modes.daily import DailyScene, against_par, par_of
from tek.ui.scenes.record.replay import ReplayScene
from tek.ui.scenes.record.review import ReviewScene
from tek.ui.scenes.setup.duel import DuelScene
from tek.ui.scenes.together.standings import StandingsScene, rematch_button, rematch_wishes
from tek.ui.table.cards import star_cards
from tek.ui.table.prompt.bar import Button
from tek.ui.table.speech import Speakers

WIDTH = 1600
BARE_HEIGHT = 280  # of the sheet without its rows
ROW_GAP = 10
ROWS_DROP = 44
BUTTONS_ROOM = 90
AFTERWORD_HEIGHT = 126
STARS_HEIGHT = 88

SUBTITLE = LARGE_BODY.coloured(FADED).centred()
SUBTITLE_HEIGHT = 34
SUBTITLE_RISE = 12

LAURELS_WIDTH = 800
LAURELS_GAP = 68  # above the rows' room, which puts them on the sheet's top edge
LAUREL_SIZE = 120
LAUREL_SPACING = 130
LAUREL_BLUR = 24


class ResultScene(Dialog):
    """The seats of a finished game, from first to last. A win is celebrated, unless all in the room lost."""

    def __init__(self, app: AppContext, game: Game) -> None:
        super().__init__(app)
        self.game = game
        self.places = game.places()
        self.winners = tuple(winners(game))
        self.rating_change = app.history.rating_change(game.about.id) if game.about.rated else None
        self.mode = mode_of(game.about)
        self.stars = self._star_cards()
        self._honours = self._honours_words()
        self._columns = score_row.columns_for(game)
        self._speakers = Speakers(app)
        in_the_room = app.company.in_the_room(game)
        won = not in_the_room or any(seat in self.winners for seat in in_the_room)
        self._confetti = Confetti(self.winners)
        if not won or app.pace == 0 or app.settings.reduced_motion:
            self._confetti.stop()
        app.audio.play("victory" if won else "defeat")

    def _star_cards(self) -> list[star_cards.StarCard]:
        game = self.game
        language = self.app.language
        par = par_of(self.app, game)
        if par is not None:
            score = scoring.score(game.state, game.state.seat(feats.leader(game)))
            card = star_cards.for_par(language, game, game.state, par)
            return [card._replace(words=against_par(language, score, par, game.about.helped))]
        return star_cards.at_result(language, game) if game.about.battle else []

    def _honours_words(self) -> str:
        """That there was help, or else whose crowns the game has brought."""
        history = self.app.history
        result = history.result(self.game.about.id)
        if result is None or not result.in_statistics:
            return ""
        if result.helped:
            return self.say("result.helped_win" if result.best.won else "result.helped")
        crowns = history.crowns()
        beaten = [seat.bot for seat in result.seats if seat.bot in crowns and seat.place > result.best.place]
        names = [self.app.language.rival(rival) for rival in beaten if history.memory(rival).wins == 1]
        return self.say("result.crown", name=self.app.language.join(names), number=len(names)) if names else ""

    def update(self, seconds: float) -> bool:
        return self._confetti.update(seconds)

    def skip(self) -> bool:
        self._confetti.stop()
        return False

    def draw(self, ui: Canvas) -> None:
        state = self.game.state
        narrator = self.app.narrator(self.game)
        has_afterword = self.rating_change or self._speakers.last_word(self.game)
        afterword_height = AFTERWORD_HEIGHT if has_afterword else 0
        stars_height = STARS_HEIGHT if self.stars else 0
        height = BARE_HEIGHT + len(state.seats) * (score_row.HEIGHT + ROW_GAP) + afterword_height + stars_height
        room = self.sheet(ui, narrator.winners(self.winners), WIDTH, height)
        laurels_box = room.above(LAUREL_SIZE, LAURELS_GAP).centred(width=LAURELS_WIDTH)
        if laurels_box.y >= ui.whole.y:
            self._draw_laurels(ui, laurels_box)
        remark = rematch_wishes(self.app, self.game) or self._honours
        subtitle = self.app.language.sentences(filter(None, [how_it_ended(narrator, self.game), remark]))
        ui.text(subtitle, room.take_top(SUBTITLE_HEIGHT).moved(0, -SUBTITLE_RISE), SUBTITLE, may_cut=True)
        afterword_box, rows_box = room.trimmed(top=ROWS_DROP, bottom=BUTTONS_ROOM).split_bottom(afterword_height)
        stars_box, rows_box = rows_box.split_top(stars_height)
        if self.stars:
            star_cards.draw_row(ui, stars_box.drop_bottom(ROW_GAP), self.stars)
        ranking = sorted(state.seats, key=lambda seat: self.places[seat.number])
        for seat, row in zip(ranking, rows_box.rows(len(ranking), ROW_GAP, score_row.HEIGHT), strict=True):
            score_row.draw(ui, self.app, self.game, seat, row, columns=self._columns, won=seat.number in self.winners)
        if has_afterword:
            self._draw_afterword(ui, afterword_box.drop_top(ROW_GAP))
        self.buttons(ui, room, self._buttons())
        self._confetti.draw(ui)

    def _draw_afterword(self, ui: Canvas, box: Box) -> None:
        """A rival's last word, and what the game did to the rating."""
        if self.rating_change:
            rating_box, box = box.split_right(rating_change.WIDTH, ROW_GAP)
            rating_change.draw(ui, self.app.language, *self.rating_change, rating_box)
        self._speakers.draw_at_end(ui, self.game, box)

    def _draw_laurels(self, ui: Canvas, box: Box) -> None:
        """The winners' likenesses."""
        for seat, cell in zip(self.winners, box.columns(len(self.winners), widest=LAUREL_SPACING), strict=True):
            ui.glow(Box.around(cell.centre, LAUREL_SIZE), GOLD, alpha=1, blur=LAUREL_BLUR, radius=LAUREL_SIZE // 2)
            score_row.draw_likeness(ui, self.app, self.game, seat, cell.centre, LAUREL_SIZE)

    def _buttons(self) -> list[Button]:
        onward = [*self._fair_match_button(), *self._map_button(), self._again_button()]
        if self.game.about.battle and not feats.is_won(self.game):
            onward.reverse()
        main, *others = onward
        # This scene opens by itself, perhaps under an Enter that was hurrying the game along. That must not begin
        # a rated game, which cannot be left without a loss, nor take the result away from people elsewhere.
        takes_enter = self.rating_change is None and not self.game.about.online
        if is_shared(self.game) and self.mode.sequel == "rematch":
            others.append(Button("standings", self.say("result.standings"), self._opener_for_game(StandingsScene)))
        return [
            main._replace(fill=GREEN, first=takes_enter),
            *others,
            Button("review", self.say("result.review"), self._opener_for_game(ReviewScene), BLUE),
            Button("replay", self.say("pause.replay"), self._opener_for_game(ReplayScene)),
            Button("home", self.say("pause.home"), self.app.go_home),
        ]

    def _fair_match_button(self) -> list[Button]:
        """Also after a game alone against bots, until the player has a rating."""
        is_alone = len(people(self.game)) == 1 and not self.game.about.online
        is_unrated_start = self.mode.sequel == "rematch" and is_alone and not self.app.history.is_rated()
        if self.mode.sequel != "fair_match" and not is_unrated_start:
            return []
        return [Button("fair_match", self.say("fair_match.title"), self._fair_match, tip=self.say("fair_match.tip"))]

    def _map_button(self) -> list[Button]:
        found = find_site(self.app, self.game.about.battle)
        if found is None:
            return []
        is_won = bool(earned_stars(self.game))
        return [Button("map", self.say("campaign.map"), partial(return_to_map, self.app, *found, is_won))]

    def _again_button(self) -> Button:
        """It leads to a daily game's par, another try at a battle, or a rematch."""
        if day := date_of_daily(self.game):
            return Button("rematch", self.say("title.daily"), partial(self._show_daily, day))
        if self.mode.sequel == "battle":
            again = restart(self.game)
            begin = partial(resume_or_begin, self.app, again.about, partial(self.app.play, again))
            return Button("rematch", self.say("result.retry"), begin)
        button = rematch_button(self.app, self.game)
        return button._replace(click=self._rated_rematch) if self.rating_change else button

    def _opener_for_game(self, scene: type[ReviewScene | ReplayScene | StandingsScene]) -> Command:
        return lambda: self.app.stage.push(scene(self.app, self.game))

    def _show_daily(self, day: datetime.date) -> None:
        self.app.go_home()
        self.app.stage.push(DailyScene(self.app, day))

    def _rated_rematch(self) -> None:
        begin_rated(self.app, rematch(self.game, self.app.library, self.app.rng))

    def _fair_match(self) -> None:
        self.app.go_home()
        self.app.stage.push(DuelScene(self.app))
