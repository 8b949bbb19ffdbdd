"""What a run found: how many games ended in each way, at each turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import sqrt
from typing import TYPE_CHECKING, Any

from cardcomb.arguments import choice, flag, rational, shown, size
from cardcomb.mod10 import reports
from cardcomb.mod10.intervals import EstimateTable, interval_note, wins_per_cost
from cardcomb.mod10.outcomes import OUTCOMES, Outcome, Result, outcome_named
from cardcomb.results import estimates
from cardcomb.results.estimates import Estimate
from cardcomb.results.tables import Table

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_FINISHED = (Outcome.WIN, Outcome.LOSS)


class Summary:
    """Exact counts of games by outcome and length. Summaries add, with ``+`` or ``sum``.

    Args:
        results: Some :class:`Result` objects, or a mapping from each to its number of games.

    >>> from cardcomb import mod10
    >>> summary = mod10.simulate(games=300, seed=1)
    >>> summary.wins, summary.losses, summary.timeouts, summary.dropped
    (4, 291, 5, 0)
    >>> summary == mod10.simulate(games=100, seed=1) + mod10.simulate(games=200, seed=1, start=100)
    True
    """

    def __init__(self, results: Iterable[Result] | Mapping[Result, int] = ()) -> None:
        if not isinstance(results, Iterable):
            raise TypeError(f"results must be a list of mod10.Result, not {shown(results)}")
        pairs = results.items() if isinstance(results, Mapping) else ((r, 1) for r in results)
        counts: Counter[Result] = Counter()
        for result, games in pairs:
            if not isinstance(result, Result):
                raise TypeError(
                    f"results must be mod10.Result objects, not {shown(result)}; "
                    "mod10.analyze reads result lines"
                )
            counts[result] += size("a number of games", games)
        order = sorted(+counts, key=lambda r: (OUTCOMES.index(r.outcome), r.turns))
        self._counts = {result: counts[result] for result in order}

    @property
    def counts(self) -> dict[Result, int]:
        """The number of games with each result."""
        return dict(self._counts)

    @property
    def games(self) -> int:
        """The games dealt."""
        return sum(self._counts.values())

    @property
    def wins(self) -> int:
        """The games won."""
        return self._count(Outcome.WIN)

    @property
    def losses(self) -> int:
        """The games lost."""
        return self._count(Outcome.LOSS)

    @property
    def unfinished(self) -> int:
        """The games that timed out or were dropped: those written as ``Timeout``."""
        return self.games - self.wins - self.losses

    @property
    def timeouts(self) -> int | None:
        """The games that reached the turn limit; ``None`` if some were read from a file."""
        return None if self._count(Outcome.UNFINISHED) else self._count(Outcome.TIMEOUT)

    @property
    def dropped(self) -> int | None:
        """The games that a filter gave up; ``None`` if some ``Timeout`` came from a file."""
        return None if self._count(Outcome.UNFINISHED) else self._count(Outcome.DROPPED)

    def lengths(self, outcome: str) -> dict[int, int]:
        """Return the number of games of one outcome at each length, in turns.

        >>> from cardcomb import mod10
        >>> mod10.analyze(["Win 244", "Loss 136", "Win 67", "Win 244"]).lengths("win")
        {67: 1, 244: 2}
        """
        wanted = self._outcomes(outcome)
        if Outcome.WIN not in wanted and Outcome.LOSS not in wanted:
            self._require_played(f"the lengths of {outcome} games")
        found: Counter[int] = Counter()
        for result, games in self._counts.items():
            if result.outcome in wanted and result.turns is not None:
                found[result.turns] += games
        return dict(sorted(found.items()))

    def rate(
        self, outcome: str = "win", *, among: str = "dealt", confidence: float = 0.95
    ) -> Estimate:
        """Estimate the share of games with an outcome, with Wilson's interval.

        Args:
            outcome: ``"win"``, ``"loss"``, ``"timeout"``, ``"dropped"``, or ``"unfinished"`` for
                the last two together.
            among: ``"dealt"`` for all games, ``"kept"`` for those not dropped, or ``"finished"``
                for wins and losses alone, as in the original's report.
            confidence: The interval's level.

        >>> from cardcomb import mod10
        >>> mod10.simulate(games=300, seed=1).rate("win")
        about 0.013 (95% interval 0.005 to 0.034; 300 samples)
        """
        wanted = self._outcomes(outcome)
        among = choice("among", among, ["dealt", "kept", "finished"])
        pool = {"dealt": OUTCOMES, "kept": (*_FINISHED, Outcome.TIMEOUT), "finished": _FINISHED}
        if among == "kept" or wanted in ([Outcome.TIMEOUT], [Outcome.DROPPED]):
            self._require_played("this rate")
        if not (trials := self._count(*pool[among])):
            raise ValueError(f"no game was {among}, so there is no rate")
        hits = self._count(*(each for each in wanted if each in pool[among]))
        return estimates.rate(hits, trials, confidence)

    def mean_turns(self, outcome: str = "win", *, confidence: float = 0.95) -> Estimate:
        """Estimate the mean length of games with an outcome. The interval needs dozens of them.

        >>> from cardcomb import mod10
        >>> mod10.simulate(games=300, seed=1).mean_turns("loss")
        about 137.3 (95% interval 129.2 to 145.5; 291 samples)
        """
        games, mean, variance = reports.moments(self.lengths(outcome))
        if mean is None or variance is None:
            raise ValueError(f"a mean's interval needs two {outcome} games or more, not {games}")
        return estimates.normal(float(mean), sqrt(variance / games), games, confidence)

    def wins_per_turn(self, *, deal_cost: float = 0, confidence: float = 0.95) -> Estimate:
        """Estimate the wins per turn played, counting the turns of every game, dropped or not.

        Args:
            deal_cost: What it costs to shuffle and lay out a game, in turns.
            confidence: The interval's level.

        >>> from cardcomb import mod10
        >>> mod10.simulate(games=300, seed=1).wins_per_turn(deal_cost=15)
        about 0.000072 (95% interval 0.000027 to 0.000192; 300 samples)
        """
        cost = checked_cost(deal_cost)
        self._require_played("wins per turn")
        kinds = [
            (result.outcome is Outcome.WIN, cost + (result.turns or 0), games)
            for result, games in self._counts.items()
        ]
        return wins_per_cost(kinds, confidence)

    def table(self, *, confidence: float = 0.95) -> Table:
        """Return each outcome's games, share and mean length. A summary displays as this."""
        estimates.z_score(confidence)
        others = ["unfinished"] if self.timeouts is None else ["timeout", "dropped"]
        rows = []
        for name in ["win", "loss", *others]:
            games = self._count(*self._outcomes(name))
            share = self.rate(name, confidence=confidence) if self.games else None
            timed = name in _FINISHED and games > 1
            rows.append(
                (
                    name,
                    games,
                    share,
                    self.mean_turns(name, confidence=confidence) if timed else None,
                )
            )
        return EstimateTable(
            ["outcome", "games", "share of games", "mean turns"],
            rows,
            title=f"Mod10: {self.games:,} game{'s' * (self.games != 1)}",
            notes=[interval_note(confidence)],
            formats={"share of games": ".3%", "mean turns": ".1f"},
        )

    def report(self, *, intervals: bool = False, confidence: float = 0.95) -> str:
        """Return the original's report. A figure that needs more games than there are is ``n/a``.

        Args:
            intervals: Add a line with the interval of each fraction.
            confidence: The intervals' level.

        >>> from cardcomb import mod10
        >>> print(mod10.analyze(["Win 244", "Loss 136", "Loss 163", "Timeout"]).report())
        # games played: 4
        winning ...
          (# games, frac. of non-timeouts): (1,0.3333333333333333)
          (min # rounds, max # rounds): (244,244)
          (mean # rounds, stDev # rounds): (244.0,n/a)
        losing ...
          (# games, frac. of non-timeouts): (2,0.6666666666666666)
          (min # rounds, max # rounds): (136,163)
          (mean # rounds, stDev # rounds): (149.5,19.091883092036785)
        timeout ...
          (# games, frac. of total): (1,0.25)
        """
        estimates.z_score(confidence)
        level = confidence if flag("intervals", intervals) else None
        return reports.report(self.lengths("win"), self.lengths("loss"), self.unfinished, level)

    def plot(self, ax: Axes | None = None) -> Axes:
        """Plot wins and losses by length of game, on a logarithmic scale. Needs Matplotlib."""
        return reports.plot(self.lengths("win"), self.lengths("loss"), self.games, ax)

    def _count(self, *outcomes: Outcome) -> int:
        return sum(games for result, games in self._counts.items() if result.outcome in outcomes)

    @staticmethod
    def _outcomes(name: str) -> list[Outcome]:
        outcome = outcome_named(name)
        if outcome is Outcome.UNFINISHED:
            return [each for each in OUTCOMES if each not in _FINISHED]
        return [outcome]

    def _require_played(self, what: str) -> None:
        if self._count(Outcome.UNFINISHED):
            raise ValueError(
                f"{what} cannot be had from result lines, where 'Timeout' stands for both a "
                "dropped game and one at the turn limit; use the summary from mod10.simulate"
            )

    def __add__(self, other: Summary) -> Summary:
        if not isinstance(other, Summary):
            return NotImplemented
        return Summary(Counter(self._counts) + Counter(other._counts))

    def __radd__(self, other: int) -> Summary:
        return self if type(other) is int and other == 0 else NotImplemented  # sum() starts at 0

    def __eq__(self, other: object) -> bool:
        return self._counts == other._counts if isinstance(other, Summary) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._counts.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Summary, (self.counts,)

    def __repr__(self) -> str:
        return repr(self.table())

    def _repr_html_(self) -> str:
        return self.table().to_html()


def checked_cost(deal_cost: float) -> Fraction:
    """Return the cost of a deal that a user gave."""
    cost = rational("deal_cost", deal_cost)
    if not 0 <= cost <= 10**9:
        raise ValueError(f"deal_cost must be from 0 to 10**9 turns, not {shown(deal_cost)}")
    return cost
