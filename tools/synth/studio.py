"""Finishing: the room that everything is played in, and one loudness for all."""

import numpy as np

from tools.synth.waves import RATE, Wave, clock, faded, filtered, mix, noise, samples

_EAR_SECONDS = 0.2  # about how long the ear sums a sound when it judges loudness
_SILENCE = 10 ** (-50 / 20)


def _room(ring: float, seed: int) -> Wave:
    """A wooden hall's answer to a clap, in which the highs die first."""
    decay = np.exp(-7 * clock(ring) / ring)
    tail = noise(ring, 150, 1500, seed) * decay + 0.5 * noise(ring, 1500, 5000, seed + 1) * decay**2
    tail = mix((0.012, 1, faded(tail, 0.01, 0.05)))
    return tail / np.linalg.norm(tail)


def reverberated(wave: Wave, ring: float, wet: float, seed: int = 0) -> Wave:
    room = _room(ring, seed)
    length = len(wave) + len(room)
    size = 1 << length.bit_length()
    echo = np.fft.irfft(np.fft.rfft(wave, size) * np.fft.rfft(room, size))[:length]
    return mix((0, 1, wave), (0, wet, echo))


def trimmed(wave: Wave) -> Wave:
    """Without its inaudible tail, and with a moment of silence in front for the codec's pre-echo."""
    last = np.flatnonzero(np.abs(wave) > _SILENCE * np.abs(wave).max())[-1]
    return mix((0.006, 1, faded(wave[:last], 0.0005, 0.04)))


def looped(wave: Wave, seconds: float) -> Wave:
    """Cut to length, with what rings past the end laid over the beginning."""
    length = samples(seconds)
    return mix((0, 1, wave[:length]), (0, 1, wave[length:]))


def levelled(wave: Wave, decibels: float) -> Wave:
    """Scaled so that its loudest moment, less the bass that the ear discounts, is at this level."""
    mono = wave.mean(axis=1) if wave.ndim == 2 else wave
    window = samples(_EAR_SECONDS)
    energy = np.cumsum(filtered(np.pad(mono, window), 80, RATE) ** 2)
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return wave * 10 ** (decibels / 20) / loudest
