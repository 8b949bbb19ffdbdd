"""Bad-beat jackpots and hand counts in hold'em, short deck and Omaha."""

from cardcomb.poker.census import hand_counts
from cardcomb.poker.jackpots import Jackpot

__all__ = ["Jackpot", "hand_counts"]
