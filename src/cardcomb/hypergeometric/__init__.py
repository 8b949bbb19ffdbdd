"""The hypergeometric law: how many special cards fall among those drawn.

From `total` cards, of which `special` are special, take `draws` without replacement.
With N, K and n for those three, the number X of special cards drawn has

    P(X = k) = C(K, k) C(N − K, n − k) / C(N, n).

The names `pmf`, `cdf`, `sf`, `ppf` and `isf` mean what they do in SciPy.
"""

from cardcomb.hypergeometric.formulas import formula
from cardcomb.hypergeometric.inverses import copies_needed, draws_needed, isf, ppf
from cardcomb.hypergeometric.one_kind import at_least, cdf, distribution, pmf, sf, wait
from cardcomb.hypergeometric.several_kinds import joint_pmf, joint_table

__all__ = [
    "at_least",
    "cdf",
    "copies_needed",
    "distribution",
    "draws_needed",
    "formula",
    "isf",
    "joint_pmf",
    "joint_table",
    "pmf",
    "ppf",
    "sf",
    "wait",
]
