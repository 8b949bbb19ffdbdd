from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardcomb import mod10
from cardcomb.mod10.odds import emptied


def every_deal(values, hands):
    """Yield the number of hands that sum to tens, for each way to deal them."""
    if not hands:
        yield 0
        return
    for hand in combinations(range(len(values)), 3):
        rest = [value for place, value in enumerate(values) if place not in hand]
        gone = sum(values[place] for place in hand) % 10 == 0
        yield from (gone + others for others in every_deal(rest, hands - 1))


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from([*range(1, 11), 5, 10, 10]), min_size=9, max_size=9), st.integers(1, 3)
)
def test_agrees_with_every_deal_of_a_small_deck(values, hands):
    counts = Counter(every_deal(values, hands))
    expected = {gone: Fraction(deals, counts.total()) for gone, deals in counts.items()}
    assert dict(emptied(bytes(values), hands)) == expected


def test_the_odds_of_the_original_filters():
    # From a separate count of seven three-card hands. Craig's samples kept 54.7% and 16.9%.
    assert mod10.filter_odds() == Fraction(439877051990685725879, 798763942639517855000)
    assert mod10.filter_odds(2) == Fraction(67633437680648078203, 399381971319758927500)
    assert mod10.filter_odds(0) == 1


@pytest.mark.parametrize("threshold", [1, 2, 3, 4])
def test_the_player_keeps_that_share_of_games(threshold):
    keep = mod10.Checkpoint(piles_gone=threshold)
    summary = mod10.simulate(100_000, seed=threshold, keep=keep, turn_limit=8)
    assert 1 - mod10.filter_odds(threshold) in summary.rate("dropped", confidence=0.999)


@pytest.mark.parametrize(
    ("threshold", "error"), [(8, ValueError), (-1, ValueError), (1.0, TypeError)]
)
def test_a_bad_threshold_is_refused(threshold, error):
    with pytest.raises(error, match="threshold"):
        mod10.filter_odds(threshold)
