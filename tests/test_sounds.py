"""The shipped sounds, judged as they are heard: after decoding."""

from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tools.synth import instruments, music
from tools.synth.effects import EFFECTS, render_effect
from tools.synth.make import NAMES, SOUNDS, save
from tools.synth.waves import RATE, Wave, hertz

# The two stages of the K-weighting filter of ITU-R BS.1770, as numerator and denominator at 48 kHz.
K_WEIGHTING = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


@cache
def decoded(name: str) -> Wave:
    wave, rate = soundfile.read(SOUNDS / f"{name}.ogg")
    assert rate == RATE
    return wave


def loudness(wave: Wave, seconds: float) -> Wave:
    """The K-weighted level in decibels of every stretch of this length."""
    delay = np.exp(-2j * np.pi * np.fft.rfftfreq(len(wave), 1 / RATE) / 48_000)
    spectrum = np.fft.rfft(wave)
    for numerator, denominator in K_WEIGHTING:
        spectrum *= np.polyval(numerator[::-1], delay) / np.polyval(denominator[::-1], delay)
    energy = np.cumsum(np.fft.irfft(spectrum) ** 2)
    window = round(seconds * RATE)
    return 10 * np.log10((energy[window:] - energy[:-window]) / window + 1e-12)


def loudest(name: str) -> float:
    return loudness(np.pad(decoded(name), RATE // 2), 0.2).max()


def fingerprint(wave: Wave) -> Wave:
    """A coarse spectrogram of the first second and a half, as a unit vector."""
    frames = np.pad(wave, (0, 32 * 2048))[: 32 * 2048].reshape(32, 2048)
    power = np.abs(np.fft.rfft(frames * np.hanning(2048))) ** 2
    bands = np.sqrt(np.add.reduceat(power, np.unique(np.geomspace(3, 500, 32).astype(int)), axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def test_the_folder_holds_exactly_what_the_script_makes() -> None:
    assert {path.name for path in SOUNDS.iterdir()} == {f"{name}.ogg" for name in NAMES}


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_what_its_recipe_gives(name: str) -> None:
    fresh = render_effect(name)
    assert len(fresh) == len(decoded(name))
    assert np.linalg.norm(fresh - decoded(name)) < 0.2 * np.linalg.norm(fresh)


def test_the_music_is_what_its_score_gives() -> None:
    fresh = music.render_music()
    assert np.linalg.norm(fresh - decoded("music")) < 0.1 * np.linalg.norm(fresh)


@pytest.mark.parametrize("name", NAMES)
def test_nothing_clips(name: str) -> None:
    assert np.abs(decoded(name)).max() < 0.9


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_in_silence(name: str) -> None:
    wave = np.abs(decoded(name))
    assert wave[:16].max() < 0.005
    assert wave[-16:].max() < 0.001


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_heard_at_once(name: str) -> None:
    wave = np.abs(decoded(name))
    assert wave[: RATE // 10].max() > 0.05 * wave.max()


def test_the_effects_are_evenly_loud() -> None:
    levels = {name: loudest(name) for name in EFFECTS}
    usual = np.median(list(levels.values()))
    assert -23 < usual < -18
    assert {name: level for name, level in levels.items() if not -5 < level - usual < 4} == {}


def test_no_two_effects_are_alike() -> None:
    prints = {name: fingerprint(decoded(name)) for name in EFFECTS}
    assert [pair for pair in combinations(EFFECTS, 2) if prints[pair[0]] @ prints[pair[1]] > 0.75] == []


def test_the_music_is_steady_and_stays_under_the_effects() -> None:
    levels = loudness(decoded("music").mean(axis=1), 3)
    assert levels.max() - levels.min() < 9
    assert levels.max() < min(loudest(name) for name in EFFECTS)


def test_the_music_is_long_but_small() -> None:
    assert 60 <= len(decoded("music")) / RATE <= 90
    assert (SOUNDS / "music.ogg").stat().st_size < 1_000_000


def test_the_music_loops_without_a_click_or_a_gap() -> None:
    wave = decoded("music")
    before = wave[-1024:]
    after = wave[:1024]
    assert np.abs(after[0] - before[-1]).max() < 0.002
    assert 0.5 < after.std() / before.std() < 2


@pytest.mark.parametrize("tune", [music.QUESTION.tune, music.ANSWER.tune, music.BRIDGE.tune, music.DESCANT])
def test_a_tune_is_eight_full_bars(tune: str) -> None:
    assert [sum(int(word.split(":")[1]) for word in bar.split()) for bar in tune.split("|")] == [6] * 8


@pytest.mark.parametrize("instrument", ["harp", "lute", "flute", "horn"])
@pytest.mark.parametrize(("note", "pitch"), [("A4", 440), ("Bb3", 233.08), ("F#5", 739.99)])
def test_an_instrument_is_in_tune(instrument: str, note: str, pitch: float) -> None:
    spectrum = np.abs(np.fft.rfft(getattr(instruments, instrument)(hertz(note), 1.0), 4 * RATE))
    fundamental = spectrum[: round(4 * 1.5 * pitch)].argmax() / 4
    assert fundamental == pytest.approx(pitch, rel=0.005)


def test_only_a_changed_sound_is_written_again(tmp_path: Path) -> None:
    path = tmp_path / "sound.ogg"
    assert [save(render_effect(name), path) for name in ("click", "click", "step")] == [True, False, True]
