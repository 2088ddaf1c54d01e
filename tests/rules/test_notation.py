import pytest
from hypothesis import given
from hypothesis import strategies as st

import tek
from tek.rules.model.notation import VERBS, Unreadable, parse

WRITTEN = [
    "take food=2 ore=1 mana=3",
    "settle 1A",
    "collect",
    "choose patrol",
    "betray 3",
    "patrol 1A 1B",
    "patrol 1A 1B pair",
    "quest 1A LC war",
    "stand 2B",
    "build",
    "research",
    "expand 1A",
    "trade food=1 ore=2 for mana",
    "pass",
    "gain mana=1",
    "bid nothing",
    "peace",
    "boost",
    "retreat 1A 1B",
    "place 5E",
    "pay ore=1 mana=2",
    "deed 2",
    "deed 1 1A",
    "target 3",
    "discard food=1 ore=1",
]
WORDS = st.sampled_from([word for move in WRITTEN for word in move.split()] + ["=", "food=", "ore=-1", "٣", ""])


@pytest.mark.parametrize("text", WRITTEN)
def test_a_move_is_written_as_it_was_read(text: str) -> None:
    assert str(parse(text)) == text


def test_every_verb_has_an_example() -> None:
    assert {text.split()[0] for text in WRITTEN} == set(VERBS)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  PATROL   1a\t1b ", "patrol 1A 1B"),
        ("take mana=3 food = 2, ore=1", "take food=2 ore=1 mana=3"),
        ("bid food=0 mana=02", "bid mana=2"),
        ("bid ore=0", "bid nothing"),
        ("ｑｕｅｓｔ　１Ａ　ｌｃ", "quest 1A LC"),
    ],
)
def test_reading_is_forgiving(typed: str, written: str) -> None:
    assert str(parse(typed)) == written


@pytest.mark.parametrize(
    "text",
    ["", "fly", "bid", "bid ore=1 ore=2", "bid ore=-1", "build 1A", "patrol 1A", "betray 0", "pass" + " x" * 200],
)
def test_what_is_no_move_is_unreadable(text: str) -> None:
    with pytest.raises(Unreadable):
        parse(text)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("biuld", "That is not a move. Did you mean 'build'?"),
        ("Choose Reserch", "That is not a move. Did you mean 'research'?"),
        ("take ore=3 manna=3", "That is not a move. Did you mean 'mana'?"),
        ("patrol 1A", "Write that move like 'patrol 1A 1B'."),
        ("xyzzy", "That is not a move."),
    ],
)
def test_a_misspelt_move_is_answered_with_the_nearest_word(typed: str, why: str) -> None:
    with pytest.raises(tek.IllegalMove) as refused:
        tek.new_game(["orcs", "elves"], seed=1).play(typed)
    assert str(refused.value) == f"'{typed}': {why}"


@given(st.text() | st.lists(WORDS, max_size=6).map(" ".join))
def test_any_text_is_a_move_or_unreadable(text: str) -> None:
    try:
        move = parse(text)
    except Unreadable as error:
        assert error.text == text
    else:
        assert str(move).startswith(move.verb)
