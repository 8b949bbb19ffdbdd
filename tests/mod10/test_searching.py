import random
from dataclasses import replace

import pytest

import mod10_reference as reference
from cardcomb import mod10
from cardcomb.cards import DECK, parse_cards
from cardcomb.mod10 import search
from cardcomb.mod10.rules import Game

DECKS = [mod10.deck(seed=3, game=game) for game in range(40)]


@pytest.mark.parametrize("cards", DECKS, ids=range(len(DECKS)))
def test_a_verdict_agrees_with_following_every_line(cards):
    turn = reference.earliest_win(reference.opening(cards), 200)
    assert mod10.solve(cards, turn_limit=turn or 200).winnable is (turn is not None)
    if turn:
        assert mod10.solve(cards, turn_limit=turn - 1).winnable is False


@pytest.mark.parametrize(
    "layout",
    [
        # The quickest win passes a position that the search first meets at a later turn.
        "Tc Td Th Qs / Jd Qc Qh Jh Js 5d Jc / 5c Qd 5s / Ts 5h",
        # Two positions differ only in where one pile ends and the next begins.
        "Jd Th 5d 5c / Jh Qh / Td Jc 5h 5s Tc / Qc Qs Ts",
    ],
)
def test_positions_that_only_look_alike_are_both_searched(layout):
    *piles, stock = (tuple(row.split()) for row in layout.split("/"))
    turn = reference.earliest_win((tuple(pile[::-1] for pile in piles), stock), 40)
    rows = [[DECK.index(card) for card in parse_cards(row)] for row in (*piles, *[()] * 4, stock)]
    assert search.search(Game(rows[:7], rows[7], turn_limit=turn), None, 1000).verdict == search.WON


def test_a_position_is_read_from_the_current_pile():
    game = Game.lay_out(range(52))
    turned = replace(game, piles=game.piles[-2:] + game.piles[:-2], current=2)
    assert search._position(turned) == search._position(game)
    assert search._position(replace(game, current=2)) != search._position(game)


def test_every_winning_line_wins_when_it_is_played():
    solutions = {cards: mod10.solve(cards) for cards in DECKS}
    won = {cards: solution for cards, solution in solutions.items() if solution.winnable}
    assert len(won) > 5
    assert all(mod10.play(c, strategy=s.strategy()).outcome == "win" for c, s in won.items())
    assert mod10.winnable(len(DECKS), seed=3) == mod10.Bounds(len(won), len(DECKS) - len(won), 0)


def test_a_search_that_runs_out_says_so():
    cards = mod10.deck(seed=1, game=7)
    assert mod10.solve(cards, positions=2) == mod10.Solution(None)
    with pytest.raises(ValueError, match="no winning line"):
        mod10.solve(cards, positions=2).strategy()
    strategy = mod10.solve(cards).strategy()
    mod10.play(cards, strategy=strategy)
    with pytest.raises(ValueError, match="serves one game"):
        mod10.play(cards, strategy=strategy)


def test_bounds_close_in_and_no_strategy_beats_them():
    rough, fine = (mod10.winnable(2000, seed=4, positions=n) for n in (20, 2000))
    looking = mod10.simulate(2000, seed=4, strategy=mod10.LookAhead(guesses=1))
    assert rough.at_least().value < fine.at_least().value == fine.at_most().value
    assert fine.at_most().value < rough.at_most().value
    assert 5 * mod10.simulate(2000, seed=4).wins < looking.wins < fine.winnable


def watched(cards, strategy, turns):
    """Everything that a filter and a strategy are shown, and do, before a turn."""
    log = []

    def keep(view):
        log.append((view, view.unseen))
        return view.turn < turns

    def choose(view, pickups):
        log.append((view, pickups, strategy(view, pickups)))
        return log[-1][-1]

    mod10.play(cards, strategy=choose, keep=keep)
    return log


@pytest.mark.parametrize("turns", [0, 12, 24, 33])
def test_changing_the_hidden_cards_changes_nothing_that_is_seen_or_chosen(turns):
    strategy, choices = mod10.LookAhead(positions=4, guesses=2), 0
    for cards in DECKS[:20]:
        face_up, hidden = cards[: 15 + turns], cards[15 + turns :]
        other = (*face_up, *random.Random(turns).sample(hidden, len(hidden)))
        log = watched(cards, strategy, turns)
        assert log == watched(other, strategy, turns)
        assert log[-1][1] == tuple(sorted(hidden))
        choices += sum(len(entry) == 3 for entry in log)
    assert choices or turns < 20


def test_a_view_remembers_the_cards_that_went_under_the_stock():
    view, _ = watched(reference.RECORDED[0][0], mod10.ORDERS[0], 1)[-1]
    assert [card and str(card) for card in view.stock] == [None] * 36 + ["9d", "As", "Kc"]
    assert (view.turn, view.current, view.piles_gone, view.turn_limit) == (1, 1, 1, 2000)
    assert replace(view, piles=((),) * 7).piles_gone == 7


def test_the_pickups_on_offer_are_the_legal_ones():
    log = [entry for cards in DECKS for entry in watched(cards, mod10.ORDERS[0], 80)]
    offers = [entry[:2] for entry in log if len(entry) == 3]
    assert len(offers) > 40
    for view, pickups in offers:
        pile = tuple(map(str, reversed(view.piles[view.current])))
        assert len(pickups) > 1 and len(pile) > 3
        assert reference.moves((pile,), ()) == {
            p.newest: ((tuple(map(str, reversed(p.rest))),), tuple(map(str, p.cards)))
            for p in pickups
        }
