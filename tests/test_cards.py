import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb.cards import DECK, parse_cards, parse_ranks


@pytest.mark.parametrize(
    "cards",
    ["Th As", "10h,AS", "thas", "T♥A♠", " 10♥\ufe0f ,\ta♤\n", ["Th", "As"], ("10HAs",), "Th\xa0As"],
)
def test_cards_as_people_type_them(cards):
    assert list(map(str, parse_cards(cards))) == ["Th", "As"]


def test_every_suit_sign():
    assert parse_cards("2♣3♦4♥5♠6♧7♢8♡9♤") == parse_cards("2c 3d 4h 5s 6c 7d 8h 9s")


@given(st.lists(st.sampled_from(DECK), unique=True), st.sampled_from(["", " ", ",", ", "]))
def test_cards_read_back(cards, gap):
    assert parse_cards(gap.join(map(str, cards))) == parse_cards(cards) == tuple(cards)


@given(st.text() | st.text("10TtAa2hHs♥ ,\n"))
def test_any_text_is_read_whole_or_refused(text):
    try:
        cards = parse_cards(text)
    except ValueError as error:
        assert "card" in str(error)
    else:
        assert len(cards) == sum(sign in "cdhsCDHS♣♦♥♠♧♢♡♤" for sign in text)


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("As Kd as", "card As is repeated"),
        ("As 1h", "unknown card '1h'"),
        ("AsKx", "unknown card 'Kx' in 'AsKx'"),
        ("As K", "unknown card 'K'"),
    ],
)
def test_the_bad_card_is_named(cards, message):
    with pytest.raises(ValueError, match=message):
        parse_cards(cards)


@pytest.mark.parametrize("cards", [None, 7, b"As", [7]])
def test_cards_are_text(cards):
    with pytest.raises(TypeError, match="As"):
        parse_cards(cards)


def test_ranks():
    assert parse_ranks("aaa 10 T") == (12, 12, 12, 8, 8)
    with pytest.raises(ValueError, match="unknown rank '1'"):
        parse_ranks("A1")
