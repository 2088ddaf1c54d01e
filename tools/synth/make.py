"""Synthesise everything in sounds/. From the top folder: python -m tools.synth.make [NAME ...]"""

import argparse
import io
from pathlib import Path

import numpy as np
import soundfile

from tools.synth.effects import EFFECTS, render_effect
from tools.synth.music import render_music
from tools.synth.waves import RATE, Wave

SOUNDS = Path(__file__).resolve().parents[2] / "sounds"
NAMES = (*EFFECTS, "music")


def encode(wave: Wave) -> bytes:
    buffer = io.BytesIO()
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(buffer, "w", RATE, channels, format="OGG", compression_level=0.6) as file:
        # libsndfile's Vorbis encoder overflows the stack when it is given a long sound in one piece.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return buffer.getvalue()


def save(wave: Wave, path: Path) -> bool:
    """Write the sound unless the file already holds it, and say whether it was written."""
    encoded = encode(wave)
    # Every Ogg stream gets a random serial number, so equal sounds are never equal bytes.
    if path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(encoded))[0]):
        return False
    path.write_bytes(encoded)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the sounds to make (default: all)")
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no sound called {unknown[0]}; choose from {', '.join(NAMES)}")
    for name in names:
        wave = render_music() if name == "music" else render_effect(name)
        written = save(wave, SOUNDS / f"{name}.ogg")
        print(f"{name:10}{len(wave) / RATE:6.2f} s  {'written' if written else 'unchanged'}")


if __name__ == "__main__":
    main()
