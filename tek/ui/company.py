"""The window's way to other machines. The network is loaded, and opens a socket, only when it is first needed."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from tek.client.client import Client
from tek.client.link import LocalLink
from tek.game import Game
from tek.net.messages import Lobby
from tek.profile.record import Record
from tek.profile.settings import Settings
from tek.seating.standings import Standing
from tek.seats import people
from tek.workers.worker import Worker

if TYPE_CHECKING:
    from tek.net.guest import Guest
    from tek.net.network import Network
    from tek.net.place import Place

SHORTEST_WAIT = 0.002  # seconds that the network has, however long a frame took


class Company:
    """The network, and this window's place at a table that others reach through it."""

    def __init__(self, record: Record, settings: Settings, worker: Callable[[], Worker]) -> None:
        self.place: Place | None = None
        self._record = record
        self._settings = settings
        self._worker = worker
        self._network: Network | None = None

    @property
    def network(self) -> Network:
        if self._network is None:
            from tek.net.network import Network
            from tek.ui.page_art import make_site

            self._network = Network(self._record, self._worker(), make_site, self._settings.public_url)
        return self._network

    @property
    def is_serving(self) -> bool:
        """Its tables go on even while the window shows none of them."""
        return self._network is not None and self._network.server is not None

    def wait(self, seconds: float) -> None:
        """Between two frames."""
        if self._network:
            self._network.run(max(seconds, SHORTEST_WAIT))
        else:
            time.sleep(seconds)

    def share(self, client: Client, standings: tuple[Standing, ...]) -> None:
        """Serve a game that has been played at this screen alone. Raises `Refused`."""
        link = client.link
        if not isinstance(link, LocalLink):
            return
        self.place = self.network.adopt(link.host, standings)
        link.host.leave(link.connection)
        assert self.place.link, "its game is under way"
        client.link = self.place.link
        client.catch_up()

    def leave(self) -> None:
        if self.place:
            self.place.close()
        self.place = None

    def close(self) -> None:
        self.leave()
        if self._network:
            self._network.close()
        self._network = None

    # ---- The table

    @property
    def lobby(self) -> Lobby | None:
        return self.place.lobby if self.place else None

    @property
    def guest(self) -> Guest | None:
        """The place, if it is at another program's table."""
        if self.place is None:
            return None
        from tek.net.guest import Guest

        return self.place if isinstance(self.place, Guest) else None

    @property
    def is_cut_off(self) -> bool:
        return self.place is not None and not self.place.is_connected and bool(self.place.trouble)

    @property
    def is_sending(self) -> bool:
        link = self.place.link if self.place else None
        return link is not None and link.is_pending

    def in_the_room(self, game: Game) -> list[int]:
        """The people who see this screen, whether they play on it or on a phone beside it. A watcher's has none."""
        if game.about.own_seat:
            return [game.about.own_seat]
        if self.guest:
            return []
        guests = game.about.guests if self.place or game.is_finished else ()
        return [seat for seat in people(game) if seat not in guests]
