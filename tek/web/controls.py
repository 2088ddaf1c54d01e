"""What can be pressed on a page. The browser is sent a control's id and looks, and its command stays here."""

from collections.abc import Callable
from typing import Any

Json = dict[str, Any]
Command = Callable[[], object]


class Controls:
    """Those of one showing. An id says what its control does, so a late press cannot do anything else."""

    def __init__(self) -> None:
        self.commands: dict[str, Command] = {}

    def add(self, name: str, label: str, command: Command, why: str = "", **looks: object) -> Json:
        """With a reason `why` not, the control is shown but does nothing."""
        if not why:
            self.commands[name] = command
        return filled(id=name, label=label, why=why, **looks)


def filled(**fields: object) -> Json:
    """Without the fields that are empty or false."""
    return {name: value for name, value in fields.items() if value}
