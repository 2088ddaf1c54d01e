"""The background music: a slow air in 6/8 and the Dorian mode, for harp, lute, flute and a drone."""

import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tools.synth.instruments import drone, flute, harp, lute
from tools.synth.studio import levelled, looped, reverberated
from tools.synth.waves import Cue, Wave, hertz, mix


class Strain(NamedTuple):
    """Eight bars: a chord for each, and a tune of `note:eighths`, in which `-` is a rest."""

    chords: str
    tune: str


_THEME = "D4:2 E4:1 F4:2 A4:1 | G4:2 E4:1 C4:2 E4:1 | D4:2 F4:1 A4:1 G4:1 F4:1 | E4:3 A3:3 | F4:2 G4:1 A4:2 C5:1 |"
QUESTION = Strain("Dm C Dm Am F C G Am", f"{_THEME} G4:2 F4:1 E4:2 C4:1 | D4:2 B3:1 G3:1 B3:1 D4:1 | E4:5 -:1")
ANSWER = Strain("Dm C Dm Am F C Am Dm", f"{_THEME} G4:2 F4:1 E4:2 G4:1 | E4:1 D4:1 C4:1 A3:2 C4:1 | D4:5 -:1")
BRIDGE = Strain(
    "F C G Dm F G C Am",
    "A4:3 C5:2 A4:1 | G4:3 E4:2 G4:1 | B4:2 A4:1 G4:2 B4:1 | A4:4 -:1 F4:1 | "
    "A4:2 G4:1 F4:2 A4:1 | G4:2 D4:1 B3:2 D4:1 | E4:2 F4:1 G4:1 F4:1 E4:1 | E4:5 -:1",
)
# The lute's second voice under the last answer, in thirds and sixths with the flute.
DESCANT = "F3:3 D4:3 | E4:3 G3:3 | F3:3 D4:3 | C4:3 E3:3 | A3:3 F4:3 | E4:3 C4:3 | C4:3 E3:3 | F3:6"

_VOICINGS = {
    "Dm": ("D2", "A2", "D3", "F3"),
    "C": ("C2", "G2", "C3", "E3"),
    "Am": ("A2", "C3", "E3", "A3"),
    "F": ("F2", "C3", "F3", "A3"),
    "G": ("G2", "B2", "D3", "G3"),
}
# Which string of the voicing is plucked on each eighth of a bar.
_SPARSE = (0, None, 1, 3, None, None)
_FLOWING = (0, 1, 2, 3, 2, 1)

_KEY = 5  # written in D, where the mode needs no accidentals, and played in G, where the flute is warmest
_EIGHTH = 0.4
_BAR = 6 * _EIGHTH
_STRAIN = 8 * _BAR
_SECONDS = 4 * _STRAIN
_DECIBELS = -24


def _read(tune: str) -> Iterator[tuple[float, float, float]]:
    """The start, pitch and length of each note."""
    for number, bar in enumerate(tune.split("|")):
        start = number * _BAR
        for word in bar.split():
            note, eighths = word.split(":")
            length = int(eighths) * _EIGHTH
            if note != "-":
                yield start, hertz(note, _KEY), length
            start += length


def _by_hand(cues: list[Cue], seed: int) -> Wave:
    """Mixed with a player's small unevenness of time and touch."""
    chance = random.Random(seed)
    return mix(*((start + chance.uniform(0, 0.02), gain * chance.uniform(0.82, 1), wave) for start, gain, wave in cues))


def _on_flute(tune: str) -> Wave:
    return _by_hand([(start, 1, flute(pitch, length + 0.08)) for start, pitch, length in _read(tune)], seed=1)


def _on_lute(tune: str) -> Wave:
    return _by_hand([(start, 1, lute(pitch, length + 1.4)) for start, pitch, length in _read(tune)], seed=2)


def _on_harp(chords: str, pattern: tuple[int | None, ...]) -> Wave:
    cues: list[Cue] = []
    for bar, chord in enumerate(chords.split()):
        for eighth, string in enumerate(pattern):
            if string is not None:
                accent = 1 if eighth == 0 else 0.6
                pitch = hertz(_VOICINGS[chord][string], _KEY)
                cues.append((bar * _BAR + eighth * _EIGHTH, accent, harp(pitch, ring=3.0)))
    return _by_hand(cues, seed=3)


def render_music() -> Wave:
    """The whole loop, in stereo."""
    form = ((QUESTION, _SPARSE), (ANSWER, _FLOWING), (BRIDGE, _FLOWING), (ANSWER, _SPARSE))
    harp_cues = []
    flute_cues = []
    for index, (strain, pattern) in enumerate(form):
        start = index * _STRAIN
        harp_cues.append((start, 1, _on_harp(strain.chords, pattern)))
        if strain is not QUESTION:  # which the lute plays
            flute_cues.append((start, 1, _on_flute(strain.tune)))
    harps = mix(*harp_cues)
    flutes = mix(*flute_cues)
    lutes = mix((0, 1, _on_lute(QUESTION.tune)), (3 * _STRAIN, 0.55, _on_lute(DESCANT)))
    drones = drone(hertz("D2", _KEY), _SECONDS) + 0.6 * drone(hertz("A2", _KEY), _SECONDS)

    def side(seed: int, harp_gain: float, lute_gain: float, flute_gain: float) -> Wave:
        band = mix((0.04, harp_gain, harps), (0.04, lute_gain, lutes), (0.04, flute_gain, flutes))
        return looped(reverberated(band, ring=2.2, wet=0.4, seed=seed), _SECONDS) + 0.035 * drones

    left = side(seed=10, harp_gain=0.6, lute_gain=0.7, flute_gain=0.26)
    right = side(seed=20, harp_gain=0.42, lute_gain=0.95, flute_gain=0.3)
    return levelled(np.column_stack((left, right)), _DECIBELS)
