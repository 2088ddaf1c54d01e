"""What is said of an undo or an early end that waits for the table's agreement."""

from tek.host.messages import Request
from tek.words.narration import Narrator


def asked(narrator: Narrator, request: Request) -> str:
    return narrator.language.say(f"request.{request.what}", name=narrator.name(request.seat))


def awaited(narrator: Narrator, request: Request) -> str:
    return narrator.language.say("request.waiting", names=narrator.names(request.waiting))


def whole(narrator: Narrator, request: Request) -> str:
    return narrator.language.sentences([asked(narrator, request), awaited(narrator, request)])
