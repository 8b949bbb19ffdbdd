"""Ask any question about a deal, and get the exact answer."""

from cardcomb.dealing.decks import Deck

__all__ = ["Deck"]
