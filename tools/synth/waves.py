"""Raw material: time, pitch, noise, envelopes and mixing."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
Cue = tuple[float, float, Wave]  # when it starts, how loud it is, what it is

RATE = 44_100
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds)) / RATE


def hertz(note: str, semitones: int = 0) -> float:
    """The pitch of a note such as `A4`, `F#5` or `Bb3`, transposed."""
    height = 12 * int(note[-1]) + _SEMITONES[note[0]] + note.count("#") - note.count("b") + semitones
    return 440 * 2 ** ((height - 57) / 12)


def phase(pitch: Wave) -> Wave:
    """The angle of an oscillator whose pitch changes from sample to sample."""
    return 2 * np.pi * np.cumsum(pitch) / RATE


def filtered(wave: Wave, low: float, high: float) -> Wave:
    """What lies between two frequencies, with gentle slopes."""
    frequency = np.fft.rfftfreq(len(wave), 1 / RATE)
    gain = frequency**2 / np.hypot(frequency**2, low**2) / np.hypot(1, (frequency / high) ** 2)
    return np.fft.irfft(np.fft.rfft(wave) * gain, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """A band of noise of unit power."""
    # RandomState, unlike Generator, promises the same numbers in every version of numpy.
    band = filtered(np.random.RandomState(seed).standard_normal(samples(seconds)), low, high)
    return band / band.std()


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """The wave eased in and out, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(time / rise, 1) * np.minimum(time[::-1] / fall, 1)
    return wave * np.sin(ramp * np.pi / 2) ** 2


def mix(*cues: Cue) -> Wave:
    track = np.zeros(max(samples(start) + len(wave) for start, _, wave in cues))
    for start, gain, wave in cues:
        track[samples(start) : samples(start) + len(wave)] += gain * wave
    return track


def run(waves: list[Wave], gap: float) -> Wave:
    """One after another, evenly spaced."""
    return mix(*((index * gap, 1, wave) for index, wave in enumerate(waves)))


def unit(wave: Wave) -> Wave:
    """Scaled to a peak of one, so that gains in a mix mean the same for every instrument."""
    return wave / np.abs(wave).max()
