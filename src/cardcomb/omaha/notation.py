"""A recipe as text, and as an unevaluated SymPy expression."""

from collections.abc import Iterable
from typing import Any

from cardcomb.counting.deals import completion_recipe
from cardcomb.omaha.recipes import HOLE_CARDS, Term


def recipe_text(terms: Iterable[Term]) -> str:
    """Such as "(17) - 2 (20)" or "960 c(4,2)"."""
    words = []
    for times, of, misprint in terms:
        words.append("-" if times < 0 else "+")
        if misprint != 1:
            words.append(f"{misprint} *")
        if abs(times) != 1:
            words.append(f"{abs(times):,}")
        words.append(f"({of})" if isinstance(of, int) else f"c({','.join(map(str, of))})")
    return " ".join(words).removeprefix("+ ")


def expression(terms: Iterable[Term], earlier: dict[int, int], players: int) -> Any:
    """The recipe with c(...) written out in binomials, and earlier steps by their values."""
    import sympy

    def factors(of: int | tuple[int, ...]) -> list[Any]:
        if isinstance(of, int):
            return [earlier[of]]
        choices, others = completion_recipe(list(of), players, HOLE_CARDS)
        if others < 0:
            return [0]
        seatings = sympy.Mul(
            sympy.factorial(others, evaluate=False),
            sympy.Pow(sympy.factorial(HOLE_CARDS, evaluate=False), others, evaluate=False),
            evaluate=False,
        )
        return [
            *(sympy.binomial(n, k, evaluate=False) for n, k in choices if k),
            sympy.factorial(others * HOLE_CARDS, evaluate=False),
            sympy.Pow(seatings, -1, evaluate=False),
        ]

    added: list[Any] = []
    removed: list[Any] = []
    for times, of, misprint in terms:
        multiples = [factor for factor in (misprint, abs(times)) if factor != 1]
        (removed if times < 0 else added).append(
            sympy.Mul(*multiples, *factors(of), evaluate=False)
        )
    if removed:  # in one bracket, or SymPy would print the corrections before the count
        added.append(sympy.Mul(-1, sympy.Add(*removed, evaluate=False), evaluate=False))
    return sympy.Add(*added, evaluate=False)
