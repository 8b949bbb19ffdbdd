"""Exact ratios, distributions, tables and estimates, and how they print and plot."""
