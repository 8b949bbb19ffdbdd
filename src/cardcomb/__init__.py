"""Exact answers to questions about dealt cards.

>>> from cardcomb import binomial, hypergeometric
>>> binomial(52, 5)
2598960
>>> hypergeometric.at_least(1, total=52, special=4, draws=5)
18472/54145 (~0.341158)
"""

from importlib import import_module
from typing import TYPE_CHECKING

from cardcomb.version import __version__

__all__ = [
    "Deck",
    "Distribution",
    "DrawTable",
    "Estimate",
    "Event",
    "Hand",
    "Quantity",
    "Ratio",
    "Table",
    "TooLargeError",
    "__version__",
    "all_of",
    "any_of",
    "binomial",
    "bridge",
    "completions",
    "decklist",
    "distribution",
    "draw_table",
    "estimate",
    "hand_partitions",
    "how_many",
    "hypergeometric",
    "inclusion_exclusion",
    "largest",
    "mod10",
    "mulligans",
    "multinomial",
    "omaha",
    "poker",
    "probability",
    "semi_deals",
    "smallest",
    "ways",
]

if TYPE_CHECKING:
    from cardcomb import bridge, decklist, hypergeometric, inclusion_exclusion, mod10, omaha, poker
    from cardcomb.counting.binomials import binomial, multinomial
    from cardcomb.counting.deals import completions, hand_partitions, semi_deals
    from cardcomb.dealing.combinations import all_of, any_of, how_many, largest, smallest
    from cardcomb.dealing.decks import Deck
    from cardcomb.dealing.expressions import Event, Quantity
    from cardcomb.dealing.hands import Hand
    from cardcomb.dealing.questions import distribution, mulligans, probability, ways
    from cardcomb.dealing.sampling import estimate
    from cardcomb.draws.tables import DrawTable, draw_table
    from cardcomb.errors import TooLargeError
    from cardcomb.results.distributions import Distribution
    from cardcomb.results.estimates import Estimate
    from cardcomb.results.ratios import Ratio
    from cardcomb.results.tables import Table
else:
    # Each name loads on first use, so a script pays only for the games that it asks about.
    _EXPORTS = {
        "counting.binomials": "binomial multinomial",
        "counting.deals": "completions hand_partitions semi_deals",
        "dealing.combinations": "all_of any_of how_many largest smallest",
        "dealing.decks": "Deck",
        "dealing.expressions": "Event Quantity",
        "dealing.hands": "Hand",
        "dealing.questions": "distribution mulligans probability ways",
        "dealing.sampling": "estimate",
        "draws.tables": "DrawTable draw_table",
        "errors": "TooLargeError",
        "results.distributions": "Distribution",
        "results.estimates": "Estimate",
        "results.ratios": "Ratio",
        "results.tables": "Table",
    }
    _HOMES = {name: module for module, names in _EXPORTS.items() for name in names.split()}

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cardcomb' has no attribute {name!r}")
        if name not in _HOMES:
            return import_module(f"cardcomb.{name}")
        globals()[name] = getattr(import_module(f"cardcomb.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return list(__all__)
