"""The campaign's map, and the way from it into a battle and back."""

from contextlib import suppress
from functools import partial

from tek.content.campaign import Campaign, Site
from tek.content.record import Battle
from tek.files.errors import BadFile
from tek.game import Game, resume
from tek.modes.campaigns import CampaignProgress, catalogue
from tek.modes.curriculum import shipped_game
from tek.seating.line_up import seated
from tek.ui.context import AppContext
from tek.ui.kit import measures, ornaments, styles, widgets
from tek.ui.kit.canvas import Canvas
from tek.ui.kit.geometry import Box
from tek.ui.kit.spots import Spot
from tek.ui.kit.theme import BRASS, CREAM, DARK, GOLD, GREEN, RED
from tek.ui.scenes.app_scene import AppScene
from tek.ui.scenes.game.under_way import resume_or_begin
from tek.ui.scenes.message import Message
from tek.ui.scenes.modes import battle_sheet, campaign_map
from tek.ui.table.prompt.bar import Button
from tek.words.narration import plain

MARGIN = 16
SHEET_PADDING = 22
BEGIN = styles.BUTTON.sized(30)

HEADER_MARGIN = 26
HEADER_HEIGHT = 58
ICON_BUTTON_WIDTH = 62
NAME_WIDTH = 460
NAME_GAP = 50  # for the ribbon's tails
NAME = styles.LARGE_HEADING.coloured(CREAM).centred()
TOTAL_WIDTH = 170
TOTAL_STAR_SIZE = 42
TOTAL = styles.LABEL.coloured(GOLD).centred()
OTHER_WIDTH = 380
BOAT_SIZE = 46


class CampaignScene(AppScene):
    """A map of battles, and beside it the one that is chosen."""

    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.campaigns, self._errors = catalogue(app.library)
        self._earned = app.history.stars()
        self.show(self.campaigns[0])
        if found := find_site(app, _last_played(app)):
            self.show(*found)

    def show(self, campaign: Campaign, site: Site | None = None) -> None:
        self.progress = CampaignProgress(campaign, self._earned)
        self.site = site or self.progress.front()
        self._is_under_way = self.app.games.earlier_try(self.site.record.about) is not None

    def update(self, seconds: float) -> bool:
        if self._errors:
            words = "\n".join(map(str, self._errors))
            self._errors = []
            self.app.stage.push(Message(self.app, self.say("campaign.faulty"), words))
        return False

    def back(self) -> None:
        self.close()

    def draw(self, ui: Canvas) -> None:
        ornaments.wood(ui)
        map_box, sheet = ui.stage.inset(MARGIN).split_left(campaign_map.WIDTH, MARGIN)
        campaign = self.progress.campaign
        campaign_map.draw(ui, self.app, self.progress, map_box, self.site, partial(self.show, campaign))
        self._draw_header(ui, map_box.inset(HEADER_MARGIN).take_top(HEADER_HEIGHT))
        ornaments.card(ui, sheet)
        button_box, room = sheet.inset(SHEET_PADDING).split_bottom(measures.LARGE_BUTTON_HEIGHT, measures.GAP)
        battle_sheet.draw(ui, self.app, self.site, self.progress.stars(self.site), self._story(), room)
        self._draw_begin(ui, button_box)

    def _draw_header(self, ui: Canvas, box: Box) -> None:
        back_box, box = box.split_left(ICON_BUTTON_WIDTH, NAME_GAP)
        widgets.button(ui, Spot("close", back_box, self.back, tip=self.say("pause.home")), icon="glyph-left")
        name_box = box.take_left(NAME_WIDTH)
        ornaments.ribbon(ui, name_box, RED)
        name = plain(self.app.language.pick(self.progress.campaign.name))
        ui.text(name, name_box.inset(measures.PADDING, 0), NAME, may_cut=True)

        total_box, box = box.split_right(TOTAL_WIDTH, measures.GAP)
        ui.panel(total_box, measures.RADIUS, DARK, BRASS)
        star_box, number_box = total_box.inset(measures.SMALL_PADDING, 0).split_left(TOTAL_STAR_SIZE)
        ui.icon("star", star_box.centre, TOTAL_STAR_SIZE)
        ui.text(f"{self.progress.total} / {self.progress.most}", number_box, TOTAL)
        if len(self.campaigns) > 1:
            self._draw_way_to_next_campaign(ui, box.take_right(OTHER_WIDTH))

    def _draw_way_to_next_campaign(self, ui: Canvas, box: Box) -> None:
        index = self.campaigns.index(self.progress.campaign) + 1
        other = self.campaigns[index % len(self.campaigns)]
        spot = Spot("other", box, partial(self.show, other), tip=self.say("campaign.other"), repeats=True)
        icon_box, name_box = widgets.button(ui, spot).inset(measures.SMALL_PADDING, 0).split_left(BOAT_SIZE)
        ui.icon("boat", icon_box.centre, BOAT_SIZE)
        ui.text(plain(self.app.language.pick(other.name)), name_box, styles.BUTTON.coloured(CREAM), may_cut=True)

    def _story(self) -> str:
        """It is not given away before its time."""
        return self._why_closed() or self.app.language.pick(self.site.battle.story)

    def _why_closed(self) -> str:
        if self.progress.is_open(self.site) or self._is_under_way:
            return ""
        ways_in = self.progress.campaign.ways_into(self.site)
        titles = [plain(self.app.language.pick(site.battle.title)) for site in ways_in]
        return self.say("campaign.closed", titles=self.say("campaign.or").join(titles))

    def _draw_begin(self, ui: Canvas, box: Box) -> None:
        if self._is_under_way:
            label = "under_way.resume"
        else:
            label = "campaign.again" if self.progress.is_won(self.site) else "campaign.begin"
        spot = Spot("begin", box, self._begin, refusal=self._why_closed(), first=True)
        widgets.button(ui, spot, self.say(label), fill=GREEN, style=BEGIN)

    def _begin(self) -> None:
        about = self.site.record.about
        resume_or_begin(self.app, about, self._offer_lesson_or_play)

    def _offer_lesson_or_play(self) -> None:
        play = partial(self.app.play, seated(resume(self.site.record), self.app.own_name))
        lesson = self._lesson_to_offer()
        if lesson is None or lesson.about.lesson is None:
            play()
            return
        answers = [
            Button("lesson", self.say("title.offer_yes"), partial(self.app.play, lesson), GREEN, first=True),
            Button("fight", self.say("campaign.begin"), play),
        ]
        pick = self.app.language.pick
        words = self.say("campaign.lesson", title=pick(lesson.about.lesson.title))
        self.app.stage.push(Message(self.app, self.say("title.lessons"), words, answers))

    def _lesson_to_offer(self) -> Game | None:
        name = self.site.placing.lesson
        bookmark = self.app.bookmarks().get(name)
        if not name or self.progress.is_won(self.site) or (bookmark and bookmark.done):
            return None
        return shipped_game("lessons", name)


def _last_played(app: AppContext) -> Battle | None:
    """Of the battles that are under way."""
    with suppress(BadFile):
        if row := app.games.row(app.games.under_way("battle") or ""):
            return row.record().about.battle
    return None


def find_site(app: AppContext, battle: Battle | None) -> tuple[Campaign, Site] | None:
    """None for a battle whose mod has gone."""
    if battle is None:
        return None
    for campaign in catalogue(app.library).campaigns:
        for site in campaign.sites.values():
            if site.battle.id == battle.id:
                return campaign, site
    return None


def return_to_map(app: AppContext, campaign: Campaign, site: Site, is_won: bool) -> None:
    """From the end of a battle. A win in the finale is followed by the epilogue."""
    app.go_home()
    scene = CampaignScene(app)
    scene.show(campaign, CampaignProgress(campaign, app.history.stars()).after(site))
    app.stage.push(scene)
    if is_won and site is campaign.finale and campaign.epilogue:
        app.stage.push(Message(app, plain(app.language.pick(campaign.name)), app.language.pick(campaign.epilogue)))
