"""Mod10 by another route, sharing no code with the library: cards are strings, states tuples."""

from pathlib import Path

RECORDED = [
    (deck.split(), result)
    for line in (Path(__file__).parents[1] / "data/mod10/recorded_games.txt")
    .read_text()
    .splitlines()
    if not line.startswith("#")
    for deck, result in [line.split("\t")]
]


def points(card):
    return 1 if card[0] == "A" else 10 if card[0] in "TJQK" else int(card[0])


def opening(cards):
    """The ring of piles, current first and each with its newest card first, and the stock."""
    cards = tuple(map(str, cards))
    return tuple(cards[:15][i::7][::-1] for i in range(7)), cards[15:]


def moves(ring, stock):
    """Each legal triple, by its number of newest cards, and the state that it leads to."""
    pile, found = ring[0], {}
    for newest in (1, 2, 3) if len(pile) >= 3 else ():
        cut = len(pile) - (3 - newest)
        taken, rest = pile[:newest] + pile[cut:], pile[newest:cut]
        if sum(map(points, taken)) % 10 == 0:
            found[newest] = ((rest, *ring[1:]), stock + taken)
    return found


def dealt(ring, stock):
    ring = tuple(pile for pile in ring[1:] + ring[:1] if pile)
    return (((stock[0], *ring[0]), *ring[1:]), stock[1:]) if ring else (ring, stock)


def play(cards, order=(1, 2, 3), checkpoints=(), limit=2000):
    """The outcome and the turns. A checkpoint is (turn, piles gone, cards in the stock)."""
    ring, stock = opening(cards)
    for turn in range(limit + 1):
        if not stock or not ring:
            return "win" if stock else "loss", turn
        if turn == limit:
            break
        for due, gone, cards_left in checkpoints:
            if due == turn and (7 - len(ring) < gone or len(stock) < cards_left):
                return "dropped", turn
        while legal := moves(ring, stock):
            ring, stock = next(legal[newest] for newest in order if newest in legal)
        ring, stock = dealt(ring, stock)
    return "timeout", limit


def earliest_win(state, limit):
    """Follow every line at once, turn by turn. The first turn with a win, or None."""
    states = {state}
    for turn in range(1, limit + 1):
        unsettled, states = list(states), set()
        while unsettled:
            state = unsettled.pop()
            if legal := moves(*state):
                unsettled += legal.values()
            else:
                states.add(dealt(*state))
        states = {(ring, stock) for ring, stock in states if stock}
        if any(not ring for ring, _ in states):
            return turn
    return None
