"""The files that a browser is given."""

import asyncio
import gzip
import json
import re

import pytest

from tek.assets import SPRITES
from tek.files.library import shipped
from tek.ui.page_art import make_site
from tek.web.files import STATIC, edition
from tek.web.pictures import Land, Pictures

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))


def get(name, **options):
    return asyncio.run(make_site().get(name, **options))


def boot():
    return json.loads(re.search(rb'id="boot">(.*?)</script>', get("").body)[1])


def test_the_page_is_asked_for_afresh_and_its_files_are_kept_for_good():
    page = get("")
    assert page.headers["Cache-Control"] == "no-cache"
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert "unsafe" not in page.headers["Content-Security-Policy"]
    addresses = re.findall(r'(?:href|src)="(.*?)"', page.body.decode())
    assert addresses
    for address in addresses:
        reply = get(address.removeprefix("page/"))
        assert reply.status == 200
        assert "immutable" in reply.headers["Cache-Control"]


def test_a_file_is_compressed_only_for_a_browser_that_takes_it():
    name = f"{edition()}/main.js"
    assert gzip.decompress(get(name, gzip=True).body) == get(name).body == (STATIC / "main.js").read_bytes()


@pytest.mark.parametrize(
    "file", ["../site.py", "sprites/../../setup.cfg", "view.d.ts", "pictures/0.jpg", "rules/xx.json", ""]
)
def test_nothing_else_is_served(file):
    assert get(f"{edition()}/{file}").status == 404


def test_every_phrase_and_sprite_that_the_scripts_name_exists():
    phrases = set(re.findall(r'"((?:page|title|table|button|daily|war|settings|language)\.[a-z_]+)"', SCRIPTS))
    phrases -= {"button.go", "button.plain"}  # tags with a class
    assert phrases
    for words in boot()["languages"].values():
        assert phrases <= set(words)
    sprites = re.findall(r'\b(?:icon|sprite)\("([a-z-]+)"', SCRIPTS)
    assert sprites
    assert [name for name in sprites if not (SPRITES / f"{name}.svg").is_file()] == []


def test_a_territory_is_painted_once_in_another_process_while_the_loop_goes_on():
    territory = shipped().territories["amber-vale"]
    land = Land(territory.rows, territory.terrains, (), False)
    pictures = Pictures(make_site()._painter)

    async def fetch():
        painting = asyncio.create_task(pictures.get(pictures.painting(land)))
        await asyncio.sleep(0)
        assert not painting.done()
        again = await pictures.get(pictures.painting(land))
        assert again is await painting
        return again, await pictures.get(pictures.plan(land)), await pictures.get(pictures.from_mod(b"<svg"))

    try:
        jpeg, plan, stand_in = asyncio.run(fetch())
    finally:
        pictures.close()
    assert jpeg.startswith(b"\xff\xd8")
    assert set(json.loads(plan)["regions"]) == set(dict(territory.terrains))
    assert stand_in.startswith(b"\x89PNG")
