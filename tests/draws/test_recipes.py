"""The figures on the recipes page, counted again with nothing but binomials.

The page's own examples run elsewhere, which ties these figures to the library.
"""

from fractions import Fraction
from itertools import product
from math import comb, prod
from pathlib import Path

from cardcomb import decklist, probability

PAGE = (Path(__file__).parents[2] / "docs" / "recipes.md").read_text(encoding="utf-8")


def hands(copies, drawn, total=60):
    """Each way to split a hand among some kinds of card and the rest, with its chance."""
    for held in product(*(range(min(n, drawn) + 1) for n in copies)):
        if sum(held) <= drawn:
            ways = prod(map(comb, copies, held)) * comb(total - sum(copies), drawn - sum(held))
            yield held, Fraction(ways, comb(total, drawn))


def chance(copies, drawn, wanted, total=60):
    return sum(p for held, p in hands(copies, drawn, total) if wanted(*held))


def percent(p):
    return f"{float(p):.2%}"


def test_mulligans():
    def kept_and_won(low, high):
        kept = [(n, p) for (n,), p in hands([24], 7) if low <= n <= high]
        won = (p * chance([24 - n], 2, lambda more, n=n: n + more >= 3, 53) for n, p in kept)
        return sum(p for _, p in kept), sum(won)

    (keep, first), (looser, second), (_, last) = map(kept_and_won, (2, 2, 0), (4, 5, 7))
    assert f"{percent(keep)} at once, {percent(1 - (1 - keep) ** 3)} within" in PAGE
    assert f"\n{percent(first + (1 - keep) * (second + (1 - looser) * last))}\n" in PAGE
    assert f"{percent(last)} if you never" in PAGE


def pays(black, green):
    return lambda duals, swamps, forests: max(black - swamps, 0) + max(green - forests, 0) <= duals


def test_two_colours():
    lands = [4, 10, 10]
    assert f"\n{percent(chance(lands, 9, pays(1, 1)))}\n" in PAGE
    assert f"\n{percent(chance(lands, 9, lambda d, s, f: d + s and d + f))}\n" in PAGE
    cast, enough = chance(lands, 9, pays(2, 1)), chance([24], 9, lambda n: n >= 3)
    assert f"\n{percent(cast)}, or {percent(cast / enough)}\n" in PAGE


def test_copies_for_ninety_percent():
    for wanted, call in [(1, "draws=10)"), (2, "at_least=2)")]:
        copies = 0
        while chance([copies], 10, wanted.__le__) < Fraction(9, 10):
            copies += 1
        assert f"{call}\n{copies}\n" in PAGE
    for pairs in range(4):
        both = chance([4 + 2 * pairs, 10 - pairs, 10 - pairs], 10, pays(1, 1))
        assert f"{4 + 2 * pairs:5}{percent(both):>14}\n" in PAGE


def prized(copies, count):
    """Deal the prizes first, and then ask for a basic in a hand from the other 54."""
    both = sum(
        p * chance([12 - basics], 7, bool, 54)
        for (held, basics), p in hands([copies, 12], 6)
        if held == count
    )
    return both / chance([12], 7, bool)


def test_prizes():
    assert f"{float(prized(1, 1)):.15f}" == "0.100777773799176"
    assert "\n0.100777773799176\n" in PAGE
    assert str([percent(prized(3, count)) for count in range(4)]) in PAGE


def test_prizes_exactly_from_a_list():
    text = "Pokémon: 2\n12 Ralts SVI 84\n1 Kirlia SIT 68\nEnergy: 1\n47 Psychic Energy SVE 5"
    hand, prizes = decklist.parse(text).main.with_tags({"basic": ["Ralts"]}).deal(7, 6)
    assert probability(prizes.count("Kirlia") == 1, given=hand.count("basic") >= 1) == prized(1, 1)
