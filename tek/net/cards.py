"""A host's cards on their way to a guest, who need not have its mods and holds them to a mod's limits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tek.content.record import LEVELS, GameRecord, Player, colours_of
from tek.files.cards.crests import checked_crest
from tek.files.cards.factions import read_faction
from tek.files.cards.ids import new_id
from tek.files.cards.packs import Pack
from tek.files.cards.translations import card_keys
from tek.files.disk import check_size, encode
from tek.files.errors import bad_file
from tek.files.game_file import game_text
from tek.files.library import Library, installed, shipped
from tek.files.limits import MOST_CARD_BYTES
from tek.files.values import to_yaml
from tek.files.yaml.documents import parse_document
from tek.files.yaml.writing import keys_of
from tek.net.limits import LONGEST_NAME, MOST_CARDS
from tek.net.messages import Cards
from tek.net.protocol import CardTexts
from tek.rules.model.faction import Faction
from tek.rules.model.setup import Setup
from tek.words.language import english

ORIGIN = "the host's cards"  # what a fault calls them

_UNKNOWN_BOT = "normal"
_CARD_KEY = re.compile(r"(faction|rule_set|territory)\.([\w-]+)")


def clean_name(name: str) -> str:
    """On one line, and with nothing that could drive a terminal or turn the text round. Emoji keep their joiner."""
    letters = [letter for letter in " ".join(name.split()) if letter.isprintable() or letter == "\u200d"]
    return "".join(letters)[:LONGEST_NAME].strip()


def is_shipped_bot(bot: str | None) -> bool:
    return bot is None or bot in LEVELS or bot in shipped().rivals


# ---- The host's side


def draft_cards(library: Library, factions: Iterable[str]) -> Cards:
    pack = Pack(factions={name: library.factions[name] for name in factions if name in library.factions})
    return replace(_with_art(library, pack), factions=tuple(pack.factions.values()))


def game_cards(library: Library, setup: Setup) -> Cards:
    """The cards themselves are in the deal."""
    return _with_art(library, pack_of(setup))


def pack_of(setup: Setup) -> Pack:
    return Pack(
        rules={setup.rules.id: setup.rules},
        factions={faction.id: faction for faction in setup.factions},
        territories={card.id: card for card in setup.cards.values()},
    )


def _with_art(library: Library, pack: Pack) -> Cards:
    crests = {name: library.crests[name] for name in pack.factions if name in library.crests}
    keys = card_keys(pack)
    words = {code: {key: words[key] for key in keys if key in words} for code, words in library.words.items()}
    return Cards(crests=crests, words=words)


def card_texts(cards: Cards) -> CardTexts:
    factions = {faction.id: to_yaml(keys_of(faction, omit=["id"])) for faction in cards.factions}
    return CardTexts(factions, cards.crests, cards.words)


def deal_text(record: GameRecord) -> str:
    """Only the set-up. Who plays comes with each update."""
    players = tuple(Player(colour=colour) for colour in colours_of(record.players))
    return game_text(GameRecord(record.setup, players))


def named_rival(library: Library, name: str, bot: str | None) -> str:
    """A guest does not know a mod's rival by its id, so it is sent the name."""
    if name or is_shipped_bot(bot) or bot not in library.rivals:
        return name
    rival = library.rivals[bot]
    return english().pick(rival.short_name or rival.name)


# ---- The guest's side


def known_bot(bot: str | None) -> str | None:
    return bot if is_shipped_bot(bot) else _UNKNOWN_BOT


def known_players(players: Sequence[Player]) -> tuple[Player, ...]:
    return tuple(
        replace(player, name=clean_name(player.name), bot=known_bot(player.bot), deputy=known_bot(player.deputy))
        for player in players
    )


def read_cards(texts: CardTexts) -> Pack:
    """Raises `BadFile`. Of the words, only those that translate a card are taken."""
    if max(len(texts.factions), len(texts.crests)) > MOST_CARDS:
        raise bad_file(ORIGIN, f"there are more than the limit of {MOST_CARDS}")
    factions = [_read_faction(name, text) for name, text in texts.factions.items()]
    return Pack(
        factions={faction.id: faction for faction in factions},
        crests={name: checked_crest(content, ORIGIN) for name, content in texts.crests.items()},
        words={
            code: {key: text for key, text in words.items() if _CARD_KEY.match(key) and len(text) <= MOST_CARD_BYTES}
            for code, words in texts.words.items()
        },
    )


def _read_faction(name: str, text: str) -> Faction:
    content = encode(text)
    check_size(content, MOST_CARD_BYTES, ORIGIN)
    root = parse_document(content, ORIGIN)
    return read_faction(new_id(name, root), root)


def with_host_cards(*packs: Pack) -> Library:
    """The guest's own library, in which the host's cards take the place of any mod's that have the same id."""
    host = Library()
    for pack in packs:
        host.add(pack)
    own = installed()
    library = Library(language_files=own.language_files, mods=own.mods)
    library.add(own)
    modded = Pack(
        rules={name: card for name, card in host.rules.items() if name not in shipped().rules},
        factions={name: card for name, card in host.factions.items() if name not in shipped().factions},
        territories={name: card for name, card in host.territories.items() if name not in shipped().territories},
    )
    keys = card_keys(modded)
    library.words = {code: {key: words[key] for key in words.keys() - keys} for code, words in library.words.items()}
    library.crests = {name: crest for name, crest in library.crests.items() if name not in modded.factions}
    modded.crests = {name: crest for name, crest in host.crests.items() if name in modded.factions}
    modded.words = {
        code: {key: words[key] for key in words.keys() & keys}
        for code, words in host.words.items()
        if code in own.languages
    }
    library.add(modded)
    return library
