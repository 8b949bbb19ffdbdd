import pickle

import pytest

from cardcomb import mod10
from cardcomb.mod10 import runs
from cardcomb.mod10.intervals import paired_difference
from cardcomb.results.estimates import rate


def test_strategies_are_compared_deck_by_deck(monkeypatch):
    monkeypatch.setattr(runs, "_BATCH_SECONDS", 0.01)
    strategies = {"a": mod10.ORDERS[0], "b": mod10.ORDERS[5], "c": mod10.LookAhead(guesses=0)}
    options = {"seed": 1, "keep": mod10.Checkpoint(piles_gone=1), "turn_limit": 900}
    table = mod10.compare_strategies(strategies, 3000, confidence=0.9, **options)
    won = {
        name: {
            n
            for n, r in enumerate(mod10.results(3000, strategy=s, **options))
            if r.outcome == "win"
        }
        for name, s in strategies.items()
    }
    assert table["a"]["gain"] is None
    for name in "bc":
        assert table[name] == {
            "wins": len(won[name]),
            "win rate": rate(len(won[name]), 3000, 0.9),
            "gain": paired_difference(
                len(won[name] - won["a"]), len(won["a"] - won[name]), 3000, 0.9
            ),
        }
    assert pickle.loads(pickle.dumps(table)) == table


def test_the_decks_are_the_same_even_with_no_seed():
    def first(view, pickups):
        return pickups[0]

    table = mod10.compare_strategies([first, mod10.ORDERS[0], mod10.ORDERS[0]], 300)
    assert list(table) == ["first", "Order(1, 2, 3)", "Order(1, 2, 3) #3"]
    assert table.rows[1][3] == table.rows[2][3] == paired_difference(0, 0, 300, 0.95)


def test_filters_are_compared_per_game_kept_and_per_turn():
    both = [mod10.Checkpoint(piles_gone=1), mod10.Checkpoint(turn=37, stock=30)]
    options = {"seed": 2, "strategy": mod10.ORDERS[3], "turn_limit": 500}
    table = mod10.compare_filters([None, both], 5000, deal_cost=15, **options)
    assert list(table) == [
        "keep all",
        "Checkpoint(turn=7, piles_gone=1) and Checkpoint(turn=37, stock=30)",
    ]
    for row, keep in zip(table.values(), [None, both], strict=True):
        games = list(mod10.results(5000, keep=keep, **options))
        wins = sum(game.outcome == "win" for game in games)
        kept = sum(game.outcome != "dropped" for game in games)
        assert (row["kept"], row["wins"], row["wins per game kept"]) == (
            kept,
            wins,
            rate(wins, kept),
        )
        turns = sum(game.turns + 15 for game in games)
        assert row["wins per 10,000 turns"].value == pytest.approx(10_000 * wins / turns)


def test_a_comparison_of_filters_has_the_intervals_of_their_summaries():
    row = mod10.compare_filters([None], 300, seed=2, confidence=0.5)["keep all"]
    summary = mod10.simulate(300, seed=2)
    per_turn, shown = summary.wins_per_turn(confidence=0.5), row["wins per 10,000 turns"]
    assert row["wins per game kept"] == summary.rate(confidence=0.5)
    assert (shown.low, shown.high) == (10_000 * per_turn.low, 10_000 * per_turn.high)


def test_a_filter_that_keeps_nothing():
    assert mod10.compare_filters([lambda view: False], 5).rows == (("<lambda>", 0, 0, None, None),)


@pytest.mark.parametrize("compare", [mod10.compare_strategies, mod10.compare_filters])
def test_bad_input_is_refused_before_any_game_is_played(compare):
    def never(*_):
        raise AssertionError

    with pytest.raises(ValueError, match="empty"):
        compare([], 10)
    with pytest.raises(TypeError, match="list"):
        compare(never, 10)
    with pytest.raises(ValueError, match="games"):
        compare([never], 0)
    with pytest.raises(ValueError, match="confidence"):
        compare([never], 10, confidence=1)
