"""An invite is `BASE/#TABLE.SECRET`. A browser sends no fragment, so no proxy logs it and no preview takes a seat."""

import hmac
import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from tek.net.addresses import is_local

MEMBERS = "members"  # in place of a table, in the link with which tables are opened

_KEY = re.compile(r"([a-z0-9]{1,32})\.([a-z0-9]{1,64})")
_INVITE = re.compile(rf"(https?://[^\s#]+)(?:#|%23){_KEY.pattern}", re.IGNORECASE | re.ASCII)
_LONGEST_PASTE = 2_000


class Invite(NamedTuple):
    base: str  # with no slash at its end
    table: str
    secret: str

    def __str__(self) -> str:
        return f"{self.base}/#{self.table}.{self.secret}"

    def __repr__(self) -> str:
        return f"<invite to {self.table} at {self.base}>"

    @property
    def is_members(self) -> bool:
        return self.table == MEMBERS


def new_table_id() -> str:
    return secrets.token_hex(5)


def new_secret() -> str:
    """Letters and digits only, since a chat program may cut a link short at a dash or an underscore."""
    return secrets.token_hex(16)


def is_same_secret(shown: str, real: str) -> bool:
    return bool(real) and hmac.compare_digest(shown.encode(), real.encode())


def parse(text: str) -> Invite | None:
    """The invite in whatever was pasted, which may have words, quotes or a full stop round it."""
    found = _INVITE.search(text[:_LONGEST_PASTE])
    base = as_base(found[1].partition("?")[0]) if found else None
    return Invite(base, found[2].lower(), found[3].lower()) if found and base else None


def parse_key(text: str) -> tuple[str, str]:
    """The table and the secret in an invite's fragment. They are empty if it is none."""
    found = _KEY.match(text.lower())
    return (found[1], found[2]) if found else ("", "")


def as_base(url: str) -> str | None:
    """A public address as an invite begins, or None if no invite could begin so."""
    try:
        parts = urlsplit(url.strip())
        host = (parts.hostname or "").encode("idna")
        is_usable = parts.scheme in ("http", "https") and bool(host) and parts.port != 0
    except ValueError:
        return None
    has_extras = parts.query or parts.fragment or parts.username is not None
    if not is_usable or has_extras or not re.fullmatch(r"[^\s\x00-\x1f]+", url.strip()):
        return None
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}"


def base_at(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def host_of(base: str) -> str:
    return urlsplit(base).hostname or ""


def may_move(base: str) -> bool:
    """Whether it is a machine on a local network, whose address may be another tomorrow."""
    return base.startswith("http:") and is_local(host_of(base))


def qr_code(url: str) -> list[list[bool]]:
    """Its rows, where true is dark. It needs a light margin of four squares."""
    import segno

    return [[bool(square) for square in row] for row in segno.make_qr(url, error="l").matrix]
