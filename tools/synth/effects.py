"""One short sound for each kind of event. Those with a pitch share the music's key, so they never clash with it."""

from collections.abc import Callable

from tools.synth.instruments import flute, harp, horn, lute
from tools.synth.percussion import bell, brush, chime, drum, marimba, metal, tabor, wood
from tools.synth.studio import levelled, reverberated, trimmed
from tools.synth.waves import Wave, hertz, mix, run

_DECIBELS = -21
# These are heard so often that at the usual level they would tire.
_QUIETER = {"click": -26, "step": -24, "marker": -23, "undo": -23, "turn": -23}


def _notes(instrument: Callable[[float, float], Wave], notes: str, gap: float, ring: float) -> Wave:
    return run([instrument(hertz(note), ring) for note in notes.split()], gap)


def click() -> Wave:
    """A fingernail on a wooden tile."""
    return mix((0, 1, wood(980, 0.07)), (0, 0.4, wood(410, 0.09)))


def refuse() -> Wave:
    """Two dull knocks, the second lower: a door that stays shut."""
    return mix((0, 1, marimba(hertz("A3"), 0.22)), (0.12, 1, marimba(hertz("F3"), 0.3)), (0.12, 0.3, wood(175)))


def marker() -> Wave:
    """A wooden shield set down on a card, with one small bounce."""
    return mix((0, 1, wood(520, 0.18)), (0, 0.6, drum(150, 0.16)), (0.055, 0.3, wood(590, 0.1)))


def clear() -> Wave:
    """Five markers swept off the card."""
    clatter = run([wood(pitch, 0.1) for pitch in (760, 610, 830, 560, 680)], 0.052)
    return mix((0, 0.5, brush(0.4, 1800, 600)), (0.1, 0.8, clatter))


def step() -> Wave:
    """A meeple's hop and landing."""
    return mix((0, 0.55, wood(380, 0.1)), (0.11, 1, wood(300, 0.16)))


def quest() -> Wave:
    """Wind in a sail, and a whistled farewell."""
    return mix((0, 0.6, brush(0.6, 350, 1500)), (0.12, 0.5, _notes(flute, "D5 G5", 0.16, 0.3)))


def collect() -> Wave:
    """Goods tumbling into a basket."""
    return mix((0, 0.25, brush(0.25, 1200, 2400)), (0.01, 1, _notes(marimba, "G4 D5 F5 G5", 0.06, 0.35)))


def build() -> Wave:
    """Two taps of a mason's hammer, and the stone settles."""
    tap = mix((0, 0.7, wood(680, 0.12)), (0, 0.4, metal(1250, 0.2)))
    return mix((0, 0.9, tap), (0.15, 1, tap), (0.33, 1, drum(110, 0.4)), (0.33, 0.6, wood(240, 0.25)))


def research() -> Wave:
    """A page turns, and the harp runs up to a chime."""
    rise = _notes(harp, "G4 A4 C5 D5 F5 A5", 0.055, 0.8)
    return mix((0, 0.3, brush(0.2, 1500, 3200)), (0.08, 0.6, rise), (0.42, 0.5, chime(hertz("D6"), 0.9)))


def expand() -> Wave:
    """A new meeple is stood up, to a rising fifth."""
    return mix((0, 0.8, wood(340, 0.14)), (0.04, 0.8, _notes(lute, "F4 C5", 0.11, 0.6)))


def trade() -> Wave:
    """Coins counted onto a table."""
    coins = ((0, 0.8, 1850), (0.08, 0.6, 2240), (0.13, 0.5, 1990), (0.24, 0.9, 1660), (0.29, 0.35, 2100))
    return mix((0.24, 0.6, wood(420)), *((start, gain, metal(pitch, 0.3)) for start, gain, pitch in coins))


def ability() -> Wave:
    """A glint of magic."""
    return mix((0, 0.2, brush(0.35, 1500, 4000)), (0.01, 0.6, _notes(chime, "C6 G6 F6", 0.06, 0.7)))


def war() -> Wave:
    """War drums under a low horn call."""
    drums = run([drum(pitch, 0.6) for pitch in (98, 98, 82)], 0.2)
    call = mix((0, 1, horn(hertz("G3"), 0.22)), (0.2, 1, horn(hertz("D4"), 0.7)), (0.2, 0.7, horn(hertz("G3"), 0.7)))
    return mix((0, 1, drums), (0.2, 0.5, call))


def seal() -> Wave:
    """Paper is folded, and a stamp comes down on the wax."""
    return mix((0, 0.4, brush(0.2, 2600, 1200)), (0.18, 1, drum(130, 0.25)), (0.18, 0.6, wood(270, 0.12)))


def drumroll() -> Wave:
    """A roll that swells until the bids are shown."""
    count = 26
    strokes = []
    for index in range(count):
        swell = 0.25 + 0.75 * (index / count) ** 1.5
        hand = 1 if index % 2 == 0 else 0.8
        strokes.append((index * 0.042, swell * hand, tabor(index)))
    return mix(*strokes)


def reveal() -> Wave:
    """Swords meet."""
    blades = mix((0, 1, metal(880, 0.9)), (0.012, 0.7, metal(1310, 0.7)))
    return mix((0, 1, drum(92, 0.7)), (0, 0.6, tabor(0)), (0.005, 0.7, blades))


def death() -> Wave:
    """A meeple topples and rattles to rest, over a low string."""
    falls = ((0, 1), (0.13, 0.6), (0.22, 0.4), (0.28, 0.25), (0.32, 0.15))
    rattle = mix(*((start, gain, wood(330 + 200 * start)) for start, gain in falls))
    return mix((0, 0.8, rattle), (0.02, 0.7, _notes(lute, "D3 G2", 0.2, 1.1)))


def retreat() -> Wave:
    """Quick steps that fade away."""
    steps = enumerate(("F5", "D5", "C5", "A4", "G4", "F4"))
    return mix(*((index * 0.085, 0.8**index, wood(hertz(note), 0.14)) for index, note in steps))


def call() -> Wave:
    """A herald's pipe asks a question."""
    return mix((0, 0.8, _notes(flute, "C5 A4", 0.14, 0.18)), (0.28, 1, flute(hertz("F5"), 0.42)))


def alliance() -> Wave:
    """A warm major chord, and two flutes in agreement."""
    flutes = _notes(flute, "F4 D5", 0.03, 0.8)
    return mix((0, 0.6, _notes(harp, "Bb2 F3 Bb3 D4 F4 Bb4", 0.05, 1.6)), (0.25, 0.25, flutes))


def betrayal() -> Wave:
    """A dagger is drawn, to a sour chord."""
    sour = _notes(lute, "G3 C#4 G4 Ab4", 0.015, 1.1)
    return mix((0, 0.6, brush(0.22, 1500, 5000)), (0.16, 0.4, metal(2300, 0.4)), (0.2, 0.6, sour), (0.2, 0.8, drum(87)))


def ending() -> Wave:
    """The tower's bell tolls twice."""
    return _notes(bell, "G4 G4", 0.7, 2.4)


def turn() -> Wave:
    """A soft nudge: it is your move."""
    return mix((0, 1, _notes(harp, "A4 D5", 0.1, 0.8)), (0.1, 0.3, marimba(hertz("D4"))))


def undo() -> Wave:
    """A piece slides back to where it stood."""
    return mix((0, 0.7, brush(0.2, 1600, 450)), (0.02, 0.6, _notes(marimba, "C5 F4", 0.09, 0.22)))


def hint() -> Wave:
    """One small bell: an idea."""
    return mix((0, 0.5, harp(hertz("F5"), 0.3)), (0.07, 1, chime(hertz("A5"), 1.1)))


def victory() -> Wave:
    """A fanfare that ends in the major."""
    pickup = mix((0, 1, _notes(horn, "D4 D4 D4", 0.14, 0.14)), (0.42, 1, _notes(horn, "G4 A4", 0.36, 0.38)))
    chord = mix(*((0, 0.5, horn(hertz(note), 1.3)) for note in ("G3", "D4", "G4", "B4")))
    sweep = _notes(harp, "G3 B3 D4 G4 B4 D5 G5", 0.05, 1.6)
    drums = run([drum(pitch, 0.7) for pitch in (98, 147, 98)], 0.36)
    return mix((0, 0.8, pickup), (1.14, 0.8, chord), (1.14, 0.3, sweep), (0.42, 0.7, drums))


def defeat() -> Wave:
    """A short lament."""
    tune = mix((0, 1, _notes(flute, "D5 C5 Bb4 A4", 0.33, 0.4)), (1.32, 1, flute(hertz("G4"), 1.1)))
    chords = run([_notes(lute, notes, 0.04, 1.6) for notes in ("G3 Bb3 D4", "Eb3 G3 C4", "G2 D3 Bb3")], 0.66)
    return mix((0, 0.5, tune), (0, 0.45, chords))


_RECIPES = (
    *(click, refuse, marker, clear, turn, undo, hint),
    *(step, quest, collect, build, research, expand, trade, ability),
    *(war, call, seal, drumroll, reveal, death, retreat, alliance, betrayal),
    *(ending, victory, defeat),
)
EFFECTS: dict[str, Callable[[], Wave]] = {recipe.__name__: recipe for recipe in _RECIPES}


def render_effect(name: str) -> Wave:
    in_the_hall = reverberated(EFFECTS[name](), ring=0.7, wet=0.2)
    return levelled(trimmed(in_the_hall), _QUIETER.get(name, _DECIBELS))
