"""Decks, hands and events, which users write; and in ``engine``, how they are counted."""
