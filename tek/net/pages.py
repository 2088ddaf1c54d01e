"""What a server asks of whoever shows a table in a browser. Nothing here may block."""

from collections.abc import Callable, Mapping
from typing import Protocol

from tek.net.messages import FromVisitor, ToVisitor


class Page(Protocol):
    """One browser's side of a table. It is a visitor that runs inside the server."""

    def tell(self, message: ToVisitor) -> None: ...

    def receive(self, text: str) -> None:
        """A frame from the browser. Raises `ValueError` if it is bad."""

    def close(self) -> None: ...


class Pages(Protocol):
    async def get(self, name: str, gzip: bool) -> tuple[int, Mapping[str, str], bytes]:
        """The status, headers and body of a file under `page/`, or with no name of the page itself."""

    def open(self, send: Callable[[str], None], ask: Callable[[FromVisitor], None]) -> Page:
        """`send` writes a frame to the browser, and `ask` passes a command to the table."""

    def close(self) -> None: ...
