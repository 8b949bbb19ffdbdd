"""Draw tables: the chance of holding so many special cards, turn by turn."""
