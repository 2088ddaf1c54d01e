"""The question and its answers, while a seat makes a move."""

from functools import partial

from tek.client.move_builder import MoveBuilder
from tek.client.wording import (
    action_words,
    move_preview,
    prompts,
    region_words,
    seat_words,
    tray_words,
    war_words,
)
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.model.board import LOST, card_of
from tek.rules.model.moves import COLLECT, PASS, Move
from tek.rules.model.resources import RESOURCES
from tek.rules.model.state import NEUTRAL
from tek.rules.phases.deeds import deeds
from tek.web.controls import Json, filled
from tek.web.sitting import Sitting
from tek.web.views import actions
from tek.web.views.occasion import Occasion, colour_of
from tek.words.icons import icons

_GIVING_UP = ("cancel", "move.pass")


class MoveDock:
    """Every answer is a control in the dock, so the map is only a quicker way for a finger."""

    def __init__(self, occasion: Occasion, sitting: Sitting, view: Viewpoint, builder: MoveBuilder) -> None:
        self._occasion = occasion
        self._controls = occasion.answers
        self._sitting = sitting
        self._view = view
        self._builder = builder

    @property
    def is_choosing(self) -> bool:
        """Whether the question is which action to take."""
        builder = self._builder
        is_busy = builder.deed or self._sitting.staged or self._sitting.is_betraying
        return builder.trial.step.phase == "turn" and not is_busy

    def show(self) -> Json:
        if self._sitting.staged:
            return self._confirmation(self._sitting.staged)
        if self._sitting.is_betraying:
            return self._betrayal()
        view = self._view
        builder = self._builder
        dock: Json = {
            "title": prompts.brief_title(view, builder) or prompts.title(view, builder),
            "words": self._words(),
            "buttons": self._buttons(),
        }
        if self.is_choosing:
            dock["choosing"] = True
        elif builder.handful:
            self._add_tray(dock)
        else:
            dock["regions"] = self._region_buttons()
            dock["buttons"] += self._targets()
            if way_back := self._way_back():  # and those that give the action up lie one step back
                dock["buttons"] = way_back + [each for each in dock["buttons"] if each["id"] not in _GIVING_UP]
        return dock

    def _words(self) -> str:
        view = self._view
        words = prompts.with_swap(view, self._builder, prompts.words(view, self._builder))
        question = self._sitting.client.question_for(self._builder.seat)
        if question and question.again:
            return view.narrator.language.sentences([view.say("ahead.changed"), words])
        return words

    # ---- Buttons

    def _buttons(self) -> list[Json]:
        view = self._view
        builder = self._builder
        buttons = [self._button(offer) for offer in prompts.buttons(view, builder, self._sitting.begin_betrayal)]
        if self.is_choosing and not builder.passing:
            if not view.state.rules.following:
                buttons.append(actions.collect(self._controls, view, builder))
            buttons = actions.deed_buttons(self._controls, view, builder) + buttons
        return buttons

    def _button(self, offer: prompts.Offer) -> Json:
        """A follower's plain answers say on their faces what they bring, so they need no confirming."""
        move = Move(offer.id.removeprefix("move."))
        if self._sitting.task == "follow" and move in self._builder.moves:
            preview = move_preview.of_move(self._view.narrator, self._builder, move)
            return self._play_button(offer.label, (move,), note=preview, icon=move.verb)
        return self._controls.add(offer.id, offer.label, offer.click, offer.refusal, tone=offer.tone)

    def _play_button(
        self, label: str, moves: tuple[Move, ...], why: str = "", tone: str = "go", **looks: object
    ) -> Json:
        name = "play." + ", ".join(map(str, moves))
        return self._controls.add(name, label, partial(self._sitting.play, *moves), why, tone=tone, **looks)

    def _back_button(self) -> Json:
        return self._controls.add("back", self._view.say("phone.back"), self._sitting.unstage)

    def _targets(self) -> list[Json]:
        """The rivals that an ability may strike."""
        view = self._view
        builder = self._builder
        return [
            self._controls.add(
                f"target.{move.seat}",
                view.narrator.move(move),
                partial(builder.finish, move),
                icon="dagger",
                tone="danger",
            )
            for move in builder.moves
            if move.verb == "target"
        ]

    def _betrayal(self) -> Json:
        view = self._view
        builder = self._builder
        moves = [move for move in builder.moves if move.verb == "betray"]
        lines = [war_words.betrayal(view.narrator, builder.state, builder.seat, move.seat) for move in moves]
        buttons = [self._play_button(view.narrator.move(move), (move,), tone="danger") for move in moves]
        return {
            "title": view.say("betray.title"),
            "words": "\n".join(lines),
            "buttons": [self._back_button(), *buttons],
        }

    # ---- Confirming

    def _confirmation(self, moves: tuple[Move, ...]) -> Json:
        view = self._view
        builder = self._builder
        move = moves[-1]
        title = view.narrator.move(move, builder.state)
        lines = [line for line in self._preview(moves).splitlines() if line != title]
        if move == PASS and len(moves) > 1:
            title = view.say("coach.move.pass_on", action=view.say(f"action.{moves[0].word}"))
        elif move == PASS and builder.state.step.phase == "retreat":
            title = view.say("button.stay")
        if moves[0].verb == "choose" and builder.outlook.asks_for_a_lead:
            followers = builder.outlook.followers(moves[0].word)
            key = "outlook.followers" if followers else "outlook.no_followers"
            lines.append(view.say(key, name=view.narrator.names(followers)))
        is_warlike = self._is_warlike(move)
        tone = "danger" if is_warlike else "go"
        confirm = self._play_button(
            view.say("phone.confirm"), moves, tone=tone, icon="swords" if is_warlike else "glyph-check"
        )
        return {"title": title, "words": "\n".join(lines), "buttons": [self._back_button(), confirm]}

    def _preview(self, moves: tuple[Move, ...]) -> str:
        view = self._view
        builder = self._builder
        move = moves[-1]
        if move == COLLECT:
            return action_words.collect_tip(view)
        if move.verb == "target":
            return seat_words.losses(view, builder, move)
        preview = move_preview.of_decision(view.narrator, builder, moves)
        if move.deed:
            power = deeds(builder.state.seat(builder.seat))[move.deed]
            return f"{view.narrator.ability_text(power.source)}\n{preview}"
        return preview

    def _is_warlike(self, move: Move) -> bool:
        return bool(move.origin) and move_preview.is_warlike(self._builder.state, move)

    # ---- On the map

    def _region_buttons(self) -> list[Json]:
        builder = self._builder
        say = self._view.say
        buttons = []
        for region in [] if builder.origin else builder.sources:
            label = say("phone.move_from", region=region)
            icon = f"meeple-{colour_of(self._sitting, builder.seat)}"
            buttons.append(self._region_button(f"from.{region}", label, partial(builder.pick_up, region), region, icon))
        for region, move in sorted(builder.targets.items()):
            label = self._view.narrator.move(move, builder.state)
            icon = "swords" if self._is_warlike(move) else "glyph-up" if move.verb == "stand" else self._icon_of(region)
            buttons.append(self._region_button(f"to.{region}", label, partial(builder.finish, move), region, icon))
        return buttons

    def _region_button(self, name: str, label: str, command: partial[None], region: str, icon: str) -> Json:
        card = card_of(region)
        colour = colour_of(self._sitting, NEUTRAL if card == LOST else int(card))
        return self._controls.add(name, label, command, region=region, icon=icon, colour=colour)

    def _icon_of(self, region: str) -> str:
        return region_words.icon(self._view.state.board.regions[region], crags_open=True) or ""

    def _way_back(self) -> list[Json]:
        """To put a meeple down again, if there is anything else to pick."""
        builder = self._builder
        has_others = len(builder.sources) > 1 or any(move.verb == "stand" for move in builder.moves)
        if not builder.origin or not has_others or builder.roaming:
            return []
        return [self._controls.add("put_down", self._view.say("phone.back"), partial(builder.use, builder.way))]

    def lights(self) -> Json:
        """How each region is lit that a touch would do something in."""
        builder = self._builder
        lights = {}
        if not builder.origin:
            lights = dict.fromkeys(builder.sources, "source")
        for region, move in builder.targets.items():
            lights[region] = (
                "war" if self._is_warlike(move) else "target" if move.verb not in ("stand", "deed") else "here"
            )
        staged = self._sitting.staged
        is_choosing_a_region = bool(staged) and bool(staged[-1].region)
        return filled(
            regions=lights if is_choosing_a_region or not staged else {},
            origin=builder.origin,
            chosen=is_choosing_a_region and staged[-1].region,
        )

    def touch(self, region: str) -> bool:
        """Returns whether a touch on the map meant anything. If it cannot be done, it says why."""
        builder = self._builder
        if move := builder.targets.get(region):
            builder.finish(move)
        elif region != builder.origin and (
            region in builder.sources or (self.is_choosing and builder.journey_from(region))
        ):
            self._sitting.staged = ()
            builder.pick_up(region)
        elif region != builder.origin and (attempt := builder.attempt(region)):
            self._occasion.tell(self._view.why(builder.refusal(attempt)))
        else:
            return False
        return True

    # ---- Resources

    def _add_tray(self, dock: Json) -> None:
        view = self._view
        builder = self._builder
        dock["steppers"] = [self._stepper(resource) for resource in RESOURCES]
        if builder.handful == "trade":
            dock["tiles"] = [self._tile(resource) for resource in RESOURCES]
        why = tray_words.why_not_ready(view, builder)
        moves = builder.decision(builder.offer)
        if not why:
            is_last = builder.outlook.forecast(moves).result
            summary = (
                move_preview.of_move(view.narrator, builder, builder.offer)
                if is_last
                else tray_words.summary(view, builder)
            )
            dock["words"] = summary.replace("\n", "   ")
        suggestion = builder.outlook.suggested_start
        if suggestion and suggestion in builder.moves and not any(builder.amounts):
            label = view.say("tray.suggested", amounts=icons(suggestion.amounts))
            dock["buttons"].append(self._play_button(label, (suggestion,), tone="chosen"))
        else:
            dock["buttons"].append(
                self._play_button(view.say(f"tray.{builder.handful}.confirm"), moves, why, icon="glyph-check")
            )

    def _stepper(self, resource: str) -> Json:
        view = self._view
        builder = self._builder
        name = view.say(f"counter.{resource}")
        no_fewer = tray_words.why_no_fewer(view, builder, resource)
        no_more = tray_words.why_no_more(view, builder, resource)
        return filled(
            icon=resource,
            label=view.say("phone.give", resource=name) if builder.handful == "trade" else name,
            note=builder.handful in ("take", "gain") and view.say(f"tray.use.{resource}"),
            value=str(builder.amounts.of(resource)),
            less=self._controls.add(
                f"less.{resource}", view.say("phone.fewer", thing=name), partial(builder.step, resource, -1), no_fewer
            ),
            more=self._controls.add(
                f"more.{resource}", view.say("phone.more", thing=name), partial(builder.step, resource, 1), no_more
            ),
        )

    def _tile(self, resource: str) -> Json:
        view = self._view
        builder = self._builder
        why = view.say("refusal.trade_for_other") if builder.amounts.of(resource) else ""
        label = view.say("phone.take_for", thing=view.say(f"counter.{resource}"))
        take = partial(builder.take, resource)
        return self._controls.add(f"for.{resource}", label, take, why, icon=resource, on=resource == builder.taken)
