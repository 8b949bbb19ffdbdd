import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import TooLargeError, completions, hand_partitions, semi_deals
from cardcomb.counting.deals import _log_partitions


def tables(cards, players, hole_cards):
    """Every set of disjoint hands."""
    hands = list(map(frozenset, combinations(cards, hole_cards)))
    return [
        table
        for table in combinations(hands, players)
        if len(frozenset().union(*table)) == players * hole_cards
    ]


@st.composite
def games(draw):
    hole_cards = draw(st.integers(1, 3))
    players = draw(st.integers(0, 6 // hole_cards))
    board_cards = draw(st.integers(0, 2))
    deck_size = players * hole_cards + board_cards + draw(st.integers(0, 1))
    return dict(
        players=players, hole_cards=hole_cards, board_cards=board_cards, deck_size=deck_size
    )


@given(games())
def test_semi_deals_by_enumeration(game):
    deck, hands = set(range(game["deck_size"])), (game["players"], game["hole_cards"])
    boards = combinations(deck, game["board_cards"])
    assert semi_deals(**game) == sum(len(tables(deck - set(board), *hands)) for board in boards)
    assert hand_partitions(*hands) == len(tables(range(hands[0] * hands[1]), *hands))


@given(games(), st.lists(st.integers(1, 3), max_size=3))
def test_completions_by_enumeration(game, held):
    starts = [sum(held[:i]) for i in range(len(held))]
    groups = [set(range(start, start + n)) for start, n in zip(starts, held, strict=True)]
    unseen = range(game["deck_size"] - game["board_cards"])
    expected = sum(
        len({hand for hand in table for group in groups if group <= hand}) == len(groups)
        for table in tables(unseen, game["players"], game["hole_cards"])
    )
    assert completions(held, **game) == expected


def test_alspachs_counts():
    """(2) to (5) of his note on Omaha bad-beat jackpots."""
    assert hand_partitions(players=10, hole_cards=4) == 3546252199463894358484921875
    assert semi_deals(players=10, hole_cards=4) == 579643753025138828150090204093424318750000
    assert hand_partitions(players=9, hole_cards=4) == 388035036597427985390625
    assert hand_partitions(players=8, hole_cards=4) == 59287247761257140625
    assert type(completions([2, 2], players=10, hole_cards=4)) is int


def test_huge_arguments_with_small_answers():
    assert hand_partitions(players=10**30, hole_cards=1) == 1
    assert hand_partitions(players=1, hole_cards=10**30) == 1
    assert semi_deals(1, 1, board_cards=0, deck_size=10**30) == 10**30


@pytest.mark.parametrize(
    "call",
    [
        lambda: hand_partitions(10**11, 4),
        lambda: hand_partitions(10**7, 2),
        lambda: hand_partitions(2, 10**500),
        lambda: semi_deals(10**6, 2, deck_size=10**30),
        lambda: completions([1], 10**9, 2, deck_size=10**10),
    ],
)
def test_too_many_deals(call):
    with pytest.raises(TooLargeError):
        call()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: semi_deals(12, 4), ValueError, "take 53 cards, but deck_size is 52"),
        (lambda: semi_deals(2.0, 4), TypeError, "players"),
        (lambda: semi_deals(2, 4, board_cards=-1), ValueError, "board_cards"),
        (lambda: hand_partitions(2, 0), ValueError, "hole_cards must be 1 or more"),
        (lambda: completions(2, 10, 4), TypeError, "held must be a list"),
        (lambda: completions([2, 0], 10, 4), ValueError, r"held\[1\]"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


@pytest.mark.parametrize(("players", "hole_cards"), [(10, 4), (300, 2), (2, 300)])
def test_the_size_estimate_is_close(players, hole_cards):
    assert _log_partitions(players, hole_cards) == pytest.approx(
        math.log(hand_partitions(players, hole_cards))
    )
