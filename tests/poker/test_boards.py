"""The classes of boards, against a listing of every board."""

from collections import Counter
from itertools import combinations

import pytest

from cardcomb.poker.boards import board_classes
from cardcomb.poker.games import Game
from poker_brute_force import class_of, deck_of


def role(board):
    """What can matter: without a pair, only the suited ranks."""
    return board if len(set(board.ranks)) < len(board.ranks) else board.suited


@pytest.mark.parametrize(("lowest", "cards"), [(0, 3), (5, 4), (7, 5)])
def test_every_board_that_matters_is_counted_once(lowest, cards):
    game = Game("cut down", 2, range(lowest, 13))
    listed = Counter(role(class_of(game, board)) for board in combinations(deck_of(game), cards))
    del listed[frozenset()]
    classes = board_classes(game.ranks, cards)
    assert {role(board): count for board, count in classes.items()} == listed
    assert len(classes) == len(listed)
