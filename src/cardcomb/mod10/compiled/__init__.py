"""The plain player again, for Numba. Only ``cardcomb.mod10.engines`` imports this package."""
