"""Probabilities and whole laws for one kind of special card."""

from cardcomb.arguments import integer, shown, size
from cardcomb.counting.binomials import choose
from cardcomb.hypergeometric.checks import check_listing, law, part
from cardcomb.hypergeometric.tails import standard_form, terms, ways_at_most
from cardcomb.results.distributions import Distribution
from cardcomb.results.ratios import Ratio, ratio


def pmf(k: int, *, total: int, special: int, draws: int) -> Ratio:
    """P(X = k): the chance of exactly `k` special cards.

    >>> pmf(2, total=60, special=24, draws=7)
    43792/162545 (~0.269415)
    """
    total, special, draws = law(total, special, draws)
    least, special, draws = standard_form(total, special, draws)
    k = integer("k", k) - least
    if not 0 <= k <= draws:
        return ratio(0, 1)
    hands = choose(total, draws)  # first, since it is the largest and may be refused
    return ratio(choose(special, k) * choose(total - special, draws - k), hands)


def cdf(k: int, *, total: int, special: int, draws: int) -> Ratio:
    """P(X ≤ k): the chance of at most `k` special cards.

    >>> cdf(0, total=52, special=4, draws=2)
    188/221 (~0.850679)
    """
    total, special, draws = law(total, special, draws)
    ways, hands = ways_at_most(integer("k", k), total, special, draws)
    return ratio(ways, hands)


def sf(k: int, *, total: int, special: int, draws: int) -> Ratio:
    """P(X > k): the chance of strictly more than `k` special cards.

    >>> sf(1, total=52, special=4, draws=2)
    1/221 (~0.00452489)
    """
    total, special, draws = law(total, special, draws)
    ways, hands = ways_at_most(integer("k", k), total, special, draws)
    return ratio(hands - ways, hands)


def at_least(k: int, *, total: int, special: int, draws: int) -> Ratio:
    """P(X ≥ k): the chance of `k` special cards or more.

    >>> at_least(1, total=52, special=4, draws=2)
    33/221 (~0.149321)
    """
    return sf(integer("k", k) - 1, total=total, special=special, draws=draws)


def distribution(*, total: int, special: int, draws: int) -> Distribution:
    """The whole law of the number of special cards drawn.

    >>> distribution(total=60, special=24, draws=7).mean
    14/5 (2.8)
    """
    total, special, draws = law(total, special, draws)
    least, special, draws = standard_form(total, special, draws)
    check_listing(draws + 1, total, draws, "pmf, cdf or ppf")
    weights = dict(enumerate(map(int, terms(total, special, draws)), start=least))
    return Distribution(weights, name="special cards")


def wait(k: int = 1, *, total: int, special: int) -> Distribution:
    """The law of the number of cards drawn up to and including the `k`-th special one.

    That card is the t-th in C(t − 1, k − 1) C(N − t, K − k) of the C(N, K) placings of the
    special cards.

    >>> wait(1, total=52, special=4).mean  # to the first ace
    53/5 (10.6)
    """
    total, k = size("total", total), size("k", k, least=1)
    special = part("special", special, total)
    if k > special:
        raise ValueError(
            f"k={shown(k)} is more than special={shown(special)}, so that card never comes"
        )
    last = total - special + k
    check_listing(last - k + 1, total, special, "at_least(k, draws=...) or draws_needed")
    ways = choose(total - k, special - k)
    weights = {k: int(ways)}
    for t in range(k, last):
        ways = ways * (t * (last - t)) // ((t - k + 1) * (total - t))
        weights[t + 1] = int(ways)
    return Distribution(weights, name="cards drawn")
