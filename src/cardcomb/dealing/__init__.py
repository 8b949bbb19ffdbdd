"""Ask any question about a deal, and get the exact answer."""

from cardcomb.dealing.combinations import all_of, any_of, how_many, largest, smallest
from cardcomb.dealing.decks import Deck
from cardcomb.dealing.expressions import Event, Quantity
from cardcomb.dealing.hands import Hand
from cardcomb.dealing.questions import distribution, mulligans, probability, ways
from cardcomb.dealing.sampling import estimate

__all__ = [
    "Deck",
    "Event",
    "Hand",
    "Quantity",
    "all_of",
    "any_of",
    "distribution",
    "estimate",
    "how_many",
    "largest",
    "mulligans",
    "probability",
    "smallest",
    "ways",
]
