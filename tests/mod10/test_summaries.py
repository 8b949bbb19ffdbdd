import pickle
import random
import statistics
from collections import Counter
from dataclasses import astuple
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.figure import Figure

from cardcomb import mod10
from cardcomb.mod10 import Result, Summary
from cardcomb.mod10.intervals import paired_difference
from cardcomb.mod10.reports import haskell
from cardcomb.results.estimates import rate

MIXED = Summary(
    {
        Result("win", 100): 3,
        Result("win", 40): 1,
        Result("loss", 70): 10,
        Result("timeout", 2000): 2,
        Result("dropped", 7): 4,
    }
)
results = st.builds(
    Result, st.sampled_from(["win", "loss", "timeout", "dropped"]), st.integers(0, 12)
)


@given(st.lists(st.lists(results, max_size=8), min_size=1, max_size=4))
def test_summaries_merge_exactly(parts):
    whole = Summary(result for part in reversed(parts) for result in part)
    assert {sum(map(Summary, parts)), pickle.loads(pickle.dumps(whole))} == {whole}
    assert whole.counts == Counter(result for part in parts for result in part)


def test_counts_and_rates():
    counts = MIXED.games, MIXED.wins, MIXED.losses, MIXED.timeouts, MIXED.dropped, MIXED.unfinished
    assert counts == (20, 4, 10, 2, 4, 6)
    assert MIXED.rate() == rate(4, 20)
    assert MIXED.rate(among="kept", confidence=0.5) == rate(4, 16, 0.5)
    assert MIXED.rate("loss", among="finished") == rate(10, 14)
    assert MIXED.rate("unfinished", among="kept") == rate(2, 16)
    assert MIXED.lengths("unfinished") == {7: 4, 2000: 2}
    assert MIXED.table()["dropped"]["share of games"] == rate(4, 20)


def test_the_mean_length_has_the_usual_interval():
    mean = MIXED.mean_turns("win")  # 85, with a standard error of 30 / 2
    assert (mean.value, mean.high, mean.samples) == (85, pytest.approx(85 + 1.959964 * 15), 4)


def test_wins_per_turn_counts_every_turn_and_deal():
    assert MIXED.wins_per_turn().value == 4 / 5068
    assert MIXED.wins_per_turn(deal_cost=1.5).value == 4 / 5098
    none = Summary({Result("loss", 50): 10}).wins_per_turn()
    assert (none.value, none.low, none.high) == (0, 0, pytest.approx(rate(0, 10).high / 50))


def test_the_interval_for_wins_per_turn_holds_the_truth_as_often_as_it_says():
    kinds = {
        Result("win", 900): 1,
        Result("win", 50): 1,
        Result("loss", 60): 6,
        Result("dropped", 7): 12,
    }
    truth = 2 / (950 + 360 + 84)
    source, places = random.Random(1), range(len(kinds))
    held = 0
    for _ in range(600):
        drawn = Counter(source.choices(places, list(kinds.values()), k=1000))
        sample = Summary({kind: drawn[place] for place, kind in enumerate(kinds)})
        held += truth in sample.wins_per_turn(confidence=0.8)
    assert 0.75 < held / 600 < 0.85


@pytest.mark.parametrize(("up", "down"), [(0.02, 0.02), (0.25, 0.01), (0.005, 0), (0.3, 0.2)])
def test_the_interval_for_a_difference_holds_the_truth(up, down):
    games = 80
    coverage = sum(
        comb(games, a) * comb(games - a, b) * up**a * down**b * (1 - up - down) ** (games - a - b)
        for a in range(games + 1)
        for b in range(games + 1 - a)
        if up - down in paired_difference(a, b, games, 0.95)
    )
    assert 0.94 < coverage < (0.96 if up > 0.2 else 1.001)


def test_intervals_stay_within_what_is_possible():
    assert astuple(paired_difference(3, 0, 3, 0.99))[::2] == (1, 1, 0.99)
    assert astuple(paired_difference(0, 3, 3, 0.99))[:2] == (-1, -1)
    assert paired_difference(5, 2, 20, 0.95).value == 0.15
    one_win = Summary({Result("win", 7): 1, Result("loss", 37): 99}).wins_per_turn()
    assert one_win.low * one_win.high == pytest.approx(one_win.value**2)


def test_a_result_with_no_games_leaves_no_trace():
    assert Summary({Result("win", 7): 0}) == Summary()


def test_a_summary_from_lines_does_not_guess_what_a_timeout_was():
    summary = mod10.analyze(["Win 67", "Timeout"])
    assert (summary.timeouts, summary.dropped, summary.unfinished) == (None, None, 1)
    assert summary.rate("unfinished") == rate(1, 2)
    assert list(summary.table()) == ["win", "loss", "unfinished"]
    for ask in (
        summary.wins_per_turn,
        lambda: summary.rate(among="kept"),
        lambda: summary.rate("dropped"),
        lambda: summary.rate("timeout"),
        lambda: summary.lengths("timeout"),
    ):
        with pytest.raises(ValueError, match="stands for both"):
            ask()


def test_the_fractions_of_craigs_report():
    # The counts and fractions that he published for 100,000 games.
    summary = Summary(
        {Result("win", 28): 2358, Result("loss", 37): 97234, Result("timeout", 2000): 408}
    )
    lines = summary.report().splitlines()
    assert lines[0] == "# games played: 100000"
    assert lines[2] == "  (# games, frac. of non-timeouts): (2358,2.3676600530163065e-2)"
    assert lines[6] == "  (# games, frac. of non-timeouts): (97234,0.9763233994698369)"
    assert lines[10] == "  (# games, frac. of total): (408,4.08e-3)"


@given(st.lists(st.integers(7, 2000), min_size=2))
def test_the_report_has_the_sample_standard_deviation(turns):
    lines = Summary(Result("win", n) for n in turns).report().splitlines()
    extremes, spread = (eval(line.partition(": ")[2]) for line in lines[3:5])
    assert extremes == (min(turns), max(turns))
    assert spread == pytest.approx((statistics.mean(turns), statistics.stdev(turns)), rel=1e-15)


@given(st.floats(0, 1e300))
def test_a_double_reads_back_as_itself(number):
    assert float(haskell(number)) == number
    assert ("e" in haskell(number)) == (0 < number < 0.1 or number >= 1e7)


def test_the_report_of_no_games_has_no_false_figure():
    report = Summary().report(intervals=True)
    assert report.count("(0,n/a)") == 3
    assert report.count("(n/a,n/a)") == 7
    assert "0 games" in repr(Summary())


def test_intervals_only_add_lines_to_the_report():
    lines = MIXED.report(intervals=True, confidence=0.9).splitlines()
    assert [line for line in lines if "90% interval" not in line] == MIXED.report().splitlines()
    ends = [eval(line.rpartition(": ")[2]) for line in lines if "interval" in line]
    shares = [rate(4, 14, 0.9), rate(10, 14, 0.9), rate(6, 20, 0.9)]
    assert ends == [pytest.approx((share.low, share.high), rel=1e-5) for share in shares]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("summary", [MIXED, Summary(), Summary([Result("win", 7)])])
def test_the_plot_shows_wins_and_losses_by_length(summary):
    ax = summary.plot(Figure().add_subplot())
    ax.figure.draw_without_rendering()
    drawn = {line.get_label().split()[0]: dict(line.get_xydata()) for line in ax.lines}
    assert drawn == {"wins": summary.lengths("win"), "losses": summary.lengths("loss")}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Summary(5), TypeError, "results"),
        (lambda: Summary(["Win 7"]), TypeError, "analyze"),
        (lambda: Summary({Result("win", 7): -1}), ValueError, "number of games"),
        (lambda: Summary().rate(), ValueError, "no game was dealt"),
        (lambda: Summary().wins_per_turn(), ValueError, "no turn"),
        (lambda: Summary([Result("win", 7)]).mean_turns(), ValueError, "two win games"),
        (lambda: MIXED.rate(among="all"), ValueError, "among"),
        (lambda: MIXED.rate(confidence=95), ValueError, "confidence"),
        (lambda: MIXED.wins_per_turn(deal_cost=-1), ValueError, "deal_cost"),
        (lambda: 1 + MIXED, TypeError, "unsupported"),
    ],
)
def test_bad_input_is_refused_by_name(call, error, words):
    with pytest.raises(error, match=words):
        call()
