"""Binomials and semi-deals on GMP, within its limits."""
