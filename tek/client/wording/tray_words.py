"""What is said while resources are picked to take, to pay or to trade."""

from tek.client.move_builder import MoveBuilder
from tek.client.wording.viewpoint import Viewpoint
from tek.rules.model.moves import Move
from tek.rules.model.resources import RESOURCES, only, plus
from tek.words.icons import icons


def why_no_fewer(view: Viewpoint, builder: MoveBuilder, resource: str) -> str:
    return "" if builder.changed(resource, -1) else view.say("tray.none")


def why_no_more(view: Viewpoint, builder: MoveBuilder, resource: str) -> str:
    if builder.changed(resource, 1):
        return ""
    taken = ""
    if builder.way == "trade":  # any other resource will do, to ask the rules about the amount
        taken = next(name for name in (builder.taken, *RESOURCES) if name and name != resource)
    one_more = plus(builder.amounts, only(resource, 1))
    return view.why(builder.refusal(Move(builder.handful, amounts=one_more, word=taken)))


def why_not_ready(view: Viewpoint, builder: MoveBuilder) -> str:
    if builder.handful == "trade":
        if not any(builder.amounts):
            return view.say("refusal.give_something")
        if not builder.taken:
            return view.say("tray.pick_taken")
    return view.why(builder.refusal(builder.offer))


def summary(view: Viewpoint, builder: MoveBuilder) -> str:
    forecast = builder.outlook.forecast(builder.decision(builder.offer))
    change = icons(forecast.change_in_town, signed=True)
    town = icons(forecast.town) or view.say("amount.nothing")
    return change + "\n" + view.say("tray.after", amounts=town)
