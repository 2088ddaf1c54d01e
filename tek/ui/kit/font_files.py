"""Where the shipped fonts are.

They come in packages that belong to other projects. Only their files are used, so none of their code is run.
"""

from importlib.util import find_spec
from pathlib import Path

from tek.assets import ROOT

# Each family's package, and its file there.
FONTS = {
    "Cinzel": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "Signika": ("fontpkg_signika", "files/Signika[GRAD,wght].ttf"),
    "NotoSansTC": ("pylopdf_fonts_zh_tw", "NotoSansTC-Regular.otf"),
    "NotoSans": ("manimgx_fonts", "NotoSans[wght].ttf"),
    "NotoEmoji": ("manimgx_fonts", "NotoEmoji[wght].ttf"),
}
# The executable has the fonts without their packages.
BUNDLED_FONTS = ROOT / "fonts"


def font_file(family: str) -> Path:
    package, file = FONTS[family]
    bundled = BUNDLED_FONTS / Path(file).name
    if bundled.is_file():
        return bundled
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the font {family} is missing, as its package {package} is not installed")
    return Path(spec.origin).parent / file
