"""The one exception of our own, and the wording for a missing extra."""


class TooLargeError(ValueError):
    """The work asked for is past a stated limit. The message says how to make it smaller.

    >>> from cardcomb import binomial
    >>> binomial(10**12, 5 * 10**11)
    Traceback (most recent call last):
    cardcomb.errors.TooLargeError: the binomial would have about 3.0e+11 digits, ...
    """


def missing_extra(extra: str, purpose: str) -> str:
    """Say how to install the extra that `purpose` needs."""
    return (
        f"{purpose} needs the '{extra}' extra: "
        f'run pip install ".[{extra}]" in your clone of cardcomb'
    )
