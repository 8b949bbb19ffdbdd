from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardcomb import TooLargeError
from cardcomb import hypergeometric as h
from cardcomb.hypergeometric import inverses

totals = st.integers(0, 10) | st.integers(129, 200)
nudges = st.sampled_from([0, Fraction(1, 10**80), Fraction(-1, 10**80)])


def chance_of(outcomes, total, special, draws):
    ways = sum(comb(special, j) * comb(total - special, draws - j) for j in outcomes)
    return Fraction(ways, comb(total, draws))


@given(st.data(), totals, nudges)
def test_quantiles_at_ties_and_a_hair_from_them(data, total, nudge):
    special, draws = data.draw(st.integers(0, total)), data.draw(st.integers(0, total))
    law = dict(total=total, special=special, draws=draws)
    cdf, running = {}, 0
    for k in range(draws + 1):
        if mass := chance_of([k], **law):
            cdf[k] = running = running + mass
    q = min(1, max(0, data.draw(st.sampled_from([0, *cdf.values()])) + nudge))
    assert h.ppf(q, **law) == min(k for k in cdf if cdf[k] >= q)
    assert h.isf(1 - q, **law) == min(k for k in cdf if 1 - cdf[k] <= 1 - q)


@given(st.data(), totals.filter(bool), st.fractions(0, 1, max_denominator=20))
def test_needed_is_the_least_that_will_do(data, total, chance):
    given_cards = data.draw(st.integers(1, total))
    hits = data.draw(st.integers(0, given_cards))
    draws = h.draws_needed(chance, total=total, special=given_cards, at_least=hits)
    copies = h.copies_needed(chance, total=total, draws=given_cards, at_least=hits)
    for less in (0, 1):
        if draws >= less:
            got = chance_of(range(hits, draws - less + 1), total, given_cards, draws - less)
            assert (got >= chance) == (not less)
        if copies >= less:
            got = chance_of(range(hits, given_cards + 1), total, copies - less, given_cards)
            assert (got >= chance) == (not less)


def test_a_float_level_is_its_shortest_decimal():
    """The float 0.9 is a little above 9/10, and 0.3 a little below 3/10."""
    assert h.ppf(0.9, total=10, special=1, draws=1) == 0
    assert h.isf(0.3, total=10, special=3, draws=1) == 0
    assert h.draws_needed(0.9, total=10**30, special=1) == 9 * 10**29


@pytest.mark.parametrize("q", [0.5, 0.9, 1e-300, Fraction(1, 10**500), 1 - Fraction(1, 10**500)])
@pytest.mark.parametrize("draws", [2000, 8000])
def test_the_guess_leaves_two_exact_tails_to_sum(q, draws, monkeypatch):
    calls, exact = [], inverses.ways_at_most
    monkeypatch.setattr(inverses, "ways_at_most", lambda *a: calls.append(a) or exact(*a))
    law = dict(total=10**4, special=4000, draws=draws)
    k = h.ppf(q, **law)
    assert h.cdf(k - 1, **law) < q <= h.cdf(k, **law)
    assert len(calls) <= 2


def test_a_goal_out_of_reach():
    with pytest.raises(ValueError, match="at_least=5 cannot happen with special=4"):
        h.draws_needed(0.5, total=60, special=4, at_least=5)
    with pytest.raises(ValueError, match="draws=61"):
        h.copies_needed(0.5, total=60, draws=61)


def test_a_search_among_huge_numbers():
    assert h.draws_needed(0.9, total=10**30, special=10**29) == 22  # 0.9**22 < 0.1 < 0.9**21
    with pytest.raises(TooLargeError, match="the search"):
        h.draws_needed(0.9, total=10**5000, special=4)
