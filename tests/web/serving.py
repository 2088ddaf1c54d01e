"""The real server on loopback, in a thread of its own, so that a test can drive a browser against it."""

import threading
from concurrent.futures import Future

from tek.content.record import colours_of
from tek.net import tables
from tek.net.network import Network
from tek.profile.record import Record
from tek.ui.page_art import make_site
from tek.workers.worker import Worker


class Serving:
    def __init__(self):
        self._is_running = True
        started = Future()
        self._thread = threading.Thread(target=self._run, args=(started,), daemon=True)
        self._thread.start()
        self.network = started.result(30)

    def _run(self, started):
        worker = Worker(seconds=0.01, processes=1)
        network = Network(Record(), worker, make_site, address="127.0.0.1", port=0)
        network._listen()
        started.set_result(network)
        while self._is_running:
            network.run(0.1)
        network.close()
        worker.close()

    def close(self):
        self._is_running = False
        self._thread.join()

    def call(self, work, *arguments):
        """In the server's thread."""
        result = Future()

        def do():
            try:
                result.set_result(work(*arguments))
            except Exception as error:
                result.set_exception(error)

        self.network.loop.call_soon_threadsafe(do)
        return result.result(30)

    def table_for(self, game):
        return Served(self, self.call(tables.open_for_file, self.network.server.venue, game))


class Served:
    """A table, as seen from the test's thread."""

    def __init__(self, serving, table):
        self._call = serving.call
        self.table = table

    @property
    def game(self):
        return self._call(lambda: self.table.host.game.copy())

    @property
    def asked(self):
        """The seats that have a question, with the game."""
        host = self.table.host
        return self._call(lambda: (host.status.waiting, host.game.copy()))

    def invite(self, seat):
        """With 0, the watchers'."""
        return str(self._call(self.table.invite, colours_of(self.game.players)[seat - 1] if seat else None))
