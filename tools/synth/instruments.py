"""Things that are plucked, blown or bowed."""

import numpy as np

from tools.synth.waves import RATE, Wave, clock, faded, filtered, noise, phase, unit


def _string(pitch: float, ring: float, *, brightness: float, place: float) -> Wave:
    """Karplus and Strong's string: a pluck goes round a delay line, and is smoothed a little on each lap."""
    period = round(RATE / pitch)
    harmonic = np.arange(1, period // 2 + 1)
    strength = np.sin(np.pi * harmonic * place) / harmonic / (1 + (harmonic * pitch / brightness) ** 2)
    lap = np.fft.irfft(np.concatenate(([0], 1j * strength)), period)
    loss = np.exp(-6 / (ring * pitch))
    laps = []
    for _ in range(int(ring * pitch) + 2):
        laps.append(lap)
        lap = loss * (0.5 * lap + 0.25 * (np.roll(lap, 1) + np.roll(lap, -1)))
    line = np.concatenate(laps)
    # A delay line is a whole number of samples long, so it is read back at the speed that puts it in tune.
    tuned = np.interp(clock(ring) * pitch * period, np.arange(len(line)), line)
    return unit(faded(tuned, 0.003, 0.05))


def harp(pitch: float, ring: float = 1.2) -> Wave:
    return _string(pitch, ring, brightness=1500, place=0.37)


def lute(pitch: float, ring: float = 0.9) -> Wave:
    """A course of two strings, never quite in unison, plucked near the bridge."""
    first = _string(pitch * 0.999, ring, brightness=2400, place=0.17)
    second = _string(pitch * 1.001, ring, brightness=2000, place=0.21)
    return unit(first + 0.6 * second)


def flute(pitch: float, seconds: float) -> Wave:
    """A wooden flute: few harmonics, some breath, and a vibrato that only long notes reach."""
    time = clock(seconds)
    vibrato = np.sin(2 * np.pi * 4.8 * time) * np.clip((time - 0.25) / 0.5, 0, 1)
    waver = noise(seconds, 1, 12, seed=round(pitch))
    angle = phase(pitch * (1 + 0.004 * vibrato + 0.0008 * waver - 0.01 * np.exp(-time / 0.03)))
    tone = sum(gain * np.sin(number * angle) for number, gain in enumerate((1, 0.2, 0.14, 0.03, 0.015), start=1))
    breath = noise(seconds, pitch, 4 * pitch) * (0.015 + 0.06 * np.exp(-time / 0.05))
    return unit(faded(tone * (1 + 0.08 * vibrato + 0.02 * waver) + breath, 0.06, min(0.2, seconds / 2)))


def horn(pitch: float, seconds: float) -> Wave:
    """A natural horn: the lips scoop up to the note, and the tone brightens as it grows louder."""
    time = clock(seconds)
    effort = faded(0.8 + 0.2 * np.exp(-time / 0.15), 0.045, min(0.2, seconds / 2))
    waver = noise(seconds, 2, 25, seed=round(pitch))
    angle = phase(pitch * (1 + 0.0015 * waver - 0.04 * np.exp(-time / 0.025)))
    tone = sum(np.sin(number * angle) * effort ** (0.6 + 0.4 * number) / number for number in range(1, 15))
    return unit(filtered(tone + 0.02 * effort * noise(seconds, 400, 2000), 200, 1500))


def drone(pitch: float, seconds: float) -> Wave:
    """A softly bowed string. Everything in it fits a whole number of times, so it loops without a join."""
    turn = 2 * np.pi * clock(seconds) / seconds
    cycles = round(pitch * seconds)
    harmonics = (
        np.sin(number * cycles * turn + number) * (1 + 0.35 * np.sin((3 + 2 * number) * turn)) / number**1.6
        for number in range(1, 8)
    )
    return unit(sum(harmonics))
