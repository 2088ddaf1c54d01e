"""What docs/network.md shows: its recipe for nginx with TLS and a path prefix, its messages and its limits."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import urllib.request
from pathlib import Path

import pytest
from parties import line_up
from processes import outcome, wait_for
from small_games import two_seats
from websockets.asyncio.client import connect

from tek.net import dialling, invites, limits
from tek.net.messages import Start

DOC = (Path(__file__).parents[2] / "docs" / "network.md").read_text(encoding="utf-8")

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


def example(language):
    return re.search(f"```{language}\n(.*?)```", DOC, re.DOTALL)[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Proxy:
    def __init__(self, programs):
        self.programs = programs
        self.folder = programs.folder / "nginx"
        self.folder.mkdir()
        self.certificate = self.folder / "certificate.pem"
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -subj /CN=tek"
        names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", self.certificate]
        subprocess.run([*make.split(), *names], cwd=self.folder, check=True, capture_output=True)
        self.port = free_port()
        self.url = f"https://127.0.0.1:{self.port}/tek"

    def start(self, target):
        """`target` is what follows the address in `proxy_pass`."""
        location = example("nginx").replace("7435/", target)
        (self.folder / "nginx.conf").write_text(NGINX.format(port=self.port, location=location), encoding="utf-8")
        self.programs.start("nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "error.log")
        wait_for((self.folder / "nginx.pid").exists)

    def get(self, url):
        trusting = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=self.certificate))
        with urllib.request.build_opener(urllib.request.ProxyHandler({}), trusting).open(url) as response:
            return response.read().decode()


@pytest.fixture
def proxy(programs):
    if not shutil.which("nginx") or not shutil.which("openssl"):
        pytest.skip("it needs nginx and openssl")
    dialling._certificates.cache_clear()
    yield Proxy(programs)
    dialling._certificates.cache_clear()


def test_a_server_works_behind_nginx_which_logs_no_secret(proxy, programs):
    port = free_port()
    (table,) = programs.serve(two_seats(), arguments=("--port", port, "--public-url", proxy.url)).tables
    proxy.start(f"{port}/")
    assert table["watch"].startswith(f"{proxy.url}/#")
    files = re.findall(r'(?:src|href)="(page/[^"]+)"', proxy.get(proxy.url))
    assert files
    assert all(proxy.get(f"{proxy.url}/{file}") for file in files)

    trusting = {"SSL_CERT_FILE": str(proxy.certificate)}
    bots = [programs.tek("join", each, "--bot", "random", **trusting) for each in table["seats"].values()]
    assert [outcome(bot) for bot in bots] == [(0, [])] * 2
    log = proxy.folder / "access.log"
    wait_for(lambda: log.read_text(encoding="utf-8").count("/tek/socket") >= 2)
    secrets = [invites.parse(invite).secret for invite in table["seats"].values()]
    assert [secret for secret in secrets if secret in log.read_text(encoding="utf-8")] == []


def test_a_window_works_behind_a_proxy_that_keeps_the_prefix_once_it_is_trusted(proxy, room, monkeypatch):
    network = room.network(public_url=proxy.url)
    place = network.host(line_up("here", "guest"))
    proxy.start(str(network.server.port))
    player = room.join(place.lobby.chairs[1].invite)
    room.until(lambda: player.place.has_ended)
    assert player.place.trouble == "net.certificate"

    monkeypatch.setenv("SSL_CERT_FILE", str(proxy.certificate))
    player.place.retry()
    place.order(Start())
    room.until(lambda: player.update)
    assert player.update.own.seats == (2,)


def test_the_limits_are_those_in_force():
    section = DOC.split("## Limits")[1].split("##")[0]
    stated = [int(number) for number in re.findall(r"\d+", section.replace(",", ""))]
    assert stated == [
        *(limits.MOST_GUEST_BYTES, limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE, limits.BYTES_A_SECOND),
        *(limits.MOST_CONNECTIONS, limits.MOST_STRANGERS, limits.STRANGER_SECONDS, limits.MOST_TABLES),
        *(limits.MOST_WATCHERS, limits.MOST_KNOCKERS, limits.MOST_IN_A_CHAIR, limits.UNPLAYED_DAYS),
    ]


def test_the_messages_make_a_move(room):
    at = room.table(two_seats())
    hello, act = example("json").replace("TABLE", at.id).replace("SECRET", at.invite("white").secret).splitlines()

    async def acknowledged():
        async with connect(f"ws{at.venue.base.removeprefix('http')}/socket", proxy=None) as seat:
            await seat.send(hello)
            await seat.send(act)
            while (message := json.loads(await seat.recv())).get("tag") != 1:
                pass
            return message

    assert room.wait(acknowledged())["moves"] == ["choose build"]
