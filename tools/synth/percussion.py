"""Things that are struck or brushed, each modelled as a few decaying modes and the noise of the contact."""

import numpy as np

from tools.synth.waves import Wave, clock, faded, mix, noise, phase, unit

Modes = tuple[tuple[float, float, float], ...]  # each a ratio of pitch, a gain, and a share of the ringing time

_BLOCK: Modes = ((1, 1, 1), (1.58, 0.6, 0.7), (2.31, 0.45, 0.5), (3.42, 0.25, 0.35), (4.9, 0.12, 0.25))
_TUNED_BAR: Modes = ((1, 1, 1), (3.98, 0.3, 0.3), (9.2, 0.06, 0.12))
_FREE_BAR: Modes = ((1, 1, 1), (1.003, 0.4, 0.9), (2.76, 0.25, 0.45), (5.4, 0.07, 0.2))
_PLATE: Modes = ((1, 1, 1), (1.47, 0.7, 0.8), (1.73, 0.6, 0.9), (2.33, 0.5, 0.6), (2.91, 0.35, 0.5), (4.1, 0.2, 0.3))
_SKIN: Modes = ((1, 1, 1), (1.59, 0.7, 0.7), (2.14, 0.55, 0.55), (2.65, 0.4, 0.45), (3.5, 0.3, 0.3), (4.6, 0.2, 0.2))
_BELL: Modes = (
    (0.5, 0.5, 1),
    (1, 0.8, 0.7),
    (1.004, 0.3, 0.7),
    (1.19, 0.6, 0.55),
    (1.5, 0.25, 0.4),
    (2, 1, 0.45),
    (2.52, 0.2, 0.25),
    (3.01, 0.35, 0.2),
    (4.17, 0.2, 0.12),
    (5.43, 0.1, 0.08),
)


def _struck(modes: Modes, pitch: float, ring: float, *, contact: float, slack: float = 0, seed: int = 0) -> Wave:
    """A body that rings for `ring` seconds. A slack one starts sharp and sinks to its pitch."""
    time = clock(ring)
    angle = phase(pitch * (1 + slack * np.exp(-time / 0.03)))
    body = sum(gain * np.sin(ratio * angle) * np.exp(-7 * time / (ring * share)) for ratio, gain, share in modes)
    touch = noise(ring, pitch, min(pitch * 8, 5000), seed) * np.exp(-time / 0.005)
    return unit(faded(body + contact * touch, 0.001, 0.01))


def wood(pitch: float, ring: float = 0.12) -> Wave:
    return _struck(_BLOCK, pitch, ring, contact=0.4)


def marimba(pitch: float, ring: float = 0.5) -> Wave:
    return _struck(_TUNED_BAR, pitch, ring, contact=0.12)


def chime(pitch: float, ring: float = 1.0) -> Wave:
    return _struck(_FREE_BAR, pitch, ring, contact=0.03)


def metal(pitch: float, ring: float = 0.3) -> Wave:
    return _struck(_PLATE, pitch, ring, contact=0.3)


def bell(pitch: float, ring: float = 2.5) -> Wave:
    return _struck(_BELL, pitch, ring, contact=0.15)


def drum(pitch: float, ring: float = 0.5, seed: int = 0) -> Wave:
    return _struck(_SKIN, pitch, ring, contact=0.5, slack=0.35, seed=seed)


def tabor(seed: int) -> Wave:
    """A side drum with a gut snare; no two seeds rattle alike."""
    rattle = noise(0.2, 900, 4000, seed) * np.exp(-clock(0.2) / 0.035)
    return mix((0, 1, drum(185, 0.2, seed)), (0.002, 0.2, faded(rattle, 0.002, 0.02)))


def brush(seconds: float, start: float, end: float) -> Wave:
    """Cloth, paper or air: a swell of noise whose colour slides from one frequency to another."""
    progress = clock(seconds) / seconds
    bands = (
        noise(seconds, 0.8 * centre, 1.2 * centre, seed) * np.exp(-((4 * progress - seed) ** 2))
        for seed, centre in enumerate(np.geomspace(start, end, 5))
    )
    return unit(sum(bands) * np.sin(np.pi * progress) ** 2)
