"""The Debian package and the portable archive."""

import gzip
import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from tools.package import icon, product
from tools.package.product import APP_ID, DISTRIBUTION, MIME_TYPE, PACKAGES, TEMPLATES, VERSION, bytes_in, package_path

_ICON_SIZES = (32, 48, 64, 128, 256)
_PROGRAM_FOLDER = f"usr/lib/{DISTRIBUTION}"

# Each template, and where it goes in the package.
_PLACES = {
    "control": "DEBIAN/control",
    "tek.desktop": f"usr/share/applications/{APP_ID}.desktop",
    "metainfo.xml": f"usr/share/metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"usr/share/mime/packages/{APP_ID}.xml",
    "copyright": f"usr/share/doc/{DISTRIBUTION}/copyright",
    "changelog": f"usr/share/doc/{DISTRIBUTION}/changelog.gz",
    "tek.6": "usr/share/man/man6/tek.6.gz",
    "lintian-overrides": f"usr/share/lintian/overrides/{DISTRIBUTION}",
}


def strip_debug_symbols(program: Path) -> None:
    """Not from pygame's libraries. Its wheel has patched them, and strip can break a patched file."""
    inside = program / "_internal"
    libraries = [
        path
        for path in inside.rglob("*.so*")
        if not path.is_symlink() and not path.relative_to(inside).parts[0].startswith("pygame")
    ]
    subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def make_archive(program: Path) -> Path:
    path = package_path(f"linux-{platform.machine()}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(program, program.name, filter=_without_owner)
    return path


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def make_deb(program: Path) -> Path:
    if shutil.which("dpkg-deb") is None:
        sys.exit("The .deb was not made: that needs dpkg-deb, which Debian and Ubuntu have.")
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    PACKAGES.mkdir(parents=True, exist_ok=True)
    path = PACKAGES / f"{DISTRIBUTION}_{VERSION}_{architecture}.deb"
    with tempfile.TemporaryDirectory() as work:
        tree = Path(work)
        _add_program(tree, program)
        add_desktop_files(tree, architecture)
        _add_checksums(tree)
        _set_modes(tree)
        # xz, because Debian 11 cannot read the zstd that Ubuntu would choose. Its higher levels gain little here.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z1", "--build", tree, path]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return path


def _add_program(tree: Path, program: Path) -> None:
    shutil.copytree(program, tree / _PROGRAM_FOLDER, symlinks=True)
    (tree / "usr/games").mkdir()
    (tree / "usr/games/tek").symlink_to(f"../lib/{DISTRIBUTION}/tek")


def add_desktop_files(tree: Path, architecture: str) -> None:
    """All that describes the program: to dpkg, the launcher, the software centre and the file manager."""
    for size in _ICON_SIZES:
        _write(tree / f"usr/share/icons/hicolor/{size}x{size}/apps/{APP_ID}.png", icon.png(size))
    now = datetime.now(UTC)
    values = {
        "app_id": APP_ID,
        "architecture": architecture,
        "author": product.AUTHOR,
        "day": now.date().isoformat(),
        "extension": product.EXTENSION,
        "glibc": platform.libc_ver()[1],
        "home_page": product.HOME_PAGE,
        "kilobytes": bytes_in(tree) // 1024,
        "licence": (product.ROOT / "LICENSE").read_text(encoding="utf-8"),
        "maintainer": product.MAINTAINER,
        "mime_type": MIME_TYPE,
        "moment": format_datetime(now),
        "package": DISTRIBUTION,
        "program_folder": _PROGRAM_FOLDER,
        "version": VERSION,
    }
    for template, place in _PLACES.items():
        content = Template((TEMPLATES / template).read_text(encoding="utf-8")).substitute(values).encode()
        if place.endswith(".gz"):
            content = gzip.compress(content, mtime=0)
        _write(tree / place, content)


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _add_checksums(tree: Path) -> None:
    """For `dpkg --verify`."""
    files = sorted(path for path in (tree / "usr").rglob("*") if path.is_file() and not path.is_symlink())
    lines = [f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n" for path in files]
    _write(tree / "DEBIAN/md5sums", "".join(lines).encode())


def _set_modes(tree: Path) -> None:
    """Readable by every user, whatever the builder's umask."""
    for path in [tree, *tree.rglob("*")]:
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() else 0o644)
    (tree / _PROGRAM_FOLDER / "tek").chmod(0o755)
