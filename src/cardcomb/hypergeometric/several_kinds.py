"""The multivariate law: several kinds of special card, with no card in two of them.

With K_i cards of kind i, and the cards of no kind as a last kind,

    P(k_1, ..., k_m) = Π C(K_i, k_i) / C(N, n).
"""

from collections.abc import Iterable, Mapping
from typing import Any

from cardcomb.arguments import integer, listed, shown, size
from cardcomb.counting.binomials import choose, choose_each
from cardcomb.hypergeometric.checks import check_listing, part
from cardcomb.results.ratios import Ratio, ratio
from cardcomb.results.tables import Table

Counts = Iterable[int] | Mapping[str, int]


def joint_pmf(k: Counts, *, total: int, special: Counts, draws: int) -> Ratio:
    """The chance of exactly ``k[i]`` cards of each kind ``special[i]``.

    Both are lists in the same order, or dicts with the same names.

    >>> joint_pmf([1, 1], total=52, special=[4, 4], draws=2)  # an ace and a king
    8/663 (~0.0120664)
    >>> joint_pmf({"A": 2, "K": 0}, total=52, special={"K": 4, "A": 4}, draws=2)
    1/221 (~0.00452489)
    """
    total, kinds, draws = _checked(total, special, draws)
    hits = {kind: integer(f"k[{kind!r}]", cards) for kind, cards in _by_kind("k", k).items()}
    if hits.keys() != kinds.keys():
        raise ValueError(
            f"k and special must list the same kinds, not {shown(hits)} and {shown(kinds)}"
        )
    return _chance([hits[kind] for kind in kinds], total, list(kinds.values()), draws)


def joint_table(*, total: int, special: Counts, draws: int) -> Table:
    """The whole joint law, keyed by a tuple with the count of each kind.

    >>> joint_table(total=5, special={"aces": 1, "kings": 2}, draws=1)
    aces, kings  probability
    -----------  -----------
    (0, 0)               0.4
    (0, 1)               0.4
    (1, 0)               0.2
    """
    total, kinds, draws = _checked(total, special, draws)
    outcomes: list[tuple[int, ...]] = [()]
    later = total
    for cards in kinds.values():
        later -= cards
        spans = [(max(0, draws - sum(o) - later), min(cards, draws - sum(o))) for o in outcomes]
        cells = len(kinds) * sum(most - least + 1 for least, most in spans)
        check_listing(cells, total, draws, "joint_pmf")
        outcomes = [
            (*outcome, hits)
            for outcome, (least, most) in zip(outcomes, spans, strict=True)
            for hits in range(least, most + 1)
        ]
    heading = ", ".join(map(str, kinds)) if isinstance(special, Mapping) else "counts"
    rows = [(o, _chance(list(o), total, list(kinds.values()), draws)) for o in outcomes]
    return Table([heading, "probability"], rows)


def _chance(hits: list[int], total: int, kinds: list[int], draws: int) -> Ratio:
    choices = list(zip([*kinds, total - sum(kinds)], [*hits, draws - sum(hits)], strict=True))
    if not all(0 <= drawn <= cards for cards, drawn in choices):
        return ratio(0, 1)
    special, drawn = sum(kinds), sum(hits)
    if special < min(draws, total - draws):
        # Placing the few special cards takes far smaller numbers than choosing the hand.
        sizes = choose(total, special) * choose(special, drawn)
        placings = choose(draws, drawn) * choose(total - draws, special - drawn)
        return ratio(placings * choose_each(choices[:-1], "the count of hands"), sizes)
    hands = choose(total, draws)
    return ratio(choose_each(choices, "the count of hands"), hands)


def _checked(total: int, special: Counts, draws: int) -> tuple[int, dict[Any, int], int]:
    total = size("total", total)
    kinds = {
        kind: size(f"special[{kind!r}]", n) for kind, n in _by_kind("special", special).items()
    }
    part("sum(special)", sum(kinds.values()), total)
    return total, kinds, part("draws", draws, total)


def _by_kind(name: str, counts: Counts) -> Mapping[Any, int]:
    return counts if isinstance(counts, Mapping) else dict(enumerate(listed(name, counts)))
