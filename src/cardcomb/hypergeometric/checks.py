"""The checks that the hypergeometric questions share."""

from cardcomb.arguments import shown, size
from cardcomb.counting.limits import LOG_10, log_binomial
from cardcomb.errors import TooLargeError

MAX_OUTCOMES = 1_000_000
MAX_DIGITS_IN_ALL = 500_000_000


def part(name: str, value: object, total: int) -> int:
    """A number of cards that the deck must hold."""
    cards = size(name, value)
    if cards > total:
        raise ValueError(
            f"{name}={shown(cards)} is more than the deck holds (total={shown(total)}); "
            f"lower {name} or raise total"
        )
    return cards


def law(total: int, special: int, draws: int) -> tuple[int, int, int]:
    """The three numbers of a law, as plain ints."""
    # Small laws take microseconds, so good arguments skip the calls.
    if type(total) is type(special) is type(draws) is int and 0 <= special <= total >= draws >= 0:
        return total, special, draws
    total = size("total", total)
    return total, part("special", special, total), part("draws", draws, total)


def check_listing(outcomes: int, total: int, chosen: int, instead: str) -> None:
    """Refuse to list so many outcomes, each a count out of C(total, chosen)."""
    if (
        outcomes > MAX_OUTCOMES
        or outcomes * log_binomial(total, chosen) > MAX_DIGITS_IN_ALL * LOG_10
    ):
        raise TooLargeError(
            f"the law is too large to list: the limits are {MAX_OUTCOMES:,} outcomes and "
            f"{MAX_DIGITS_IN_ALL:,} digits in all; ask for single values with {instead}"
        )
