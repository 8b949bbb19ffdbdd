"""What a long job may tell its user along the way: a warning, or a progress bar."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def warn(message: str) -> None:
    """Warn from the line of the user's own code that led here."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("cardcomb."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, RuntimeWarning, stacklevel=level)


@contextmanager
def progress_bar(total: int | None, unit: str, wanted: bool) -> Iterator[Callable[[int], object]]:
    """Give a function to call with each step's size. A bar shows on a terminal, after a second."""
    if not (wanted and sys.stderr and (sys.stderr.isatty() or "ipykernel" in sys.modules)):
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(total=total, unit=f" {unit}", unit_scale=True, delay=1, leave=False) as bar:
        yield bar.update
