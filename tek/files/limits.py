"""How much a file may ask of the reader. Each limit is far above real use."""

FORMAT = 2  # the newest file format that this version reads, and the one that it writes

MOST_BYTES = 2_000_000  # also the most text that aliases may expand to
MOST_VALUES = 100_000  # an alias counts as all that it stands for
MOST_NESTING = 20
MOST_MOVES = 50_000
MOST_HISTORY_BYTES = 100_000_000  # the list of finished games
MOST_FAULTS = 100  # reported for one file

MAP_SIDE = 24
LONGEST_ID = 40
MOST_EFFECTS = 20  # of one ability
MOST_CONDITIONS = 20  # of one effect
MOST_CARD_BYTES = 30_000  # as a save holds it; so that the cards of any game leave room for its moves

MOST_MOD_FILES = 500
MOST_MOD_BYTES = 5_000_000
MOST_ZIP_BYTES = 2 * MOST_MOD_BYTES  # a zip also holds its index, and perhaps hidden files
MOST_CREST_BYTES = 500_000
CREST_SIDE = 2048
MOST_CREST_SECONDS = 1  # of processor time, to draw one
MOST_CREST_MEMORY = 100_000_000
