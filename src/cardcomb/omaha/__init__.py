"""Brian Alspach's analysis of Omaha bad-beat jackpots: as printed, corrected and true."""

from cardcomb.omaha.analysis import ledger, ledger_inputs
from cardcomb.omaha.steps import Ledger, Step
from cardcomb.omaha.thresholds import comparison, threshold_table
from cardcomb.omaha.truth import true_counts

__all__ = [
    "Ledger",
    "Step",
    "comparison",
    "ledger",
    "ledger_inputs",
    "threshold_table",
    "true_counts",
]
