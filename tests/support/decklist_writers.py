"""Decks written out as each program writes them, sharing no code with the reader."""

from pathlib import Path

SAMPLES = Path(__file__).parents[1] / "data" / "decklists"

# Real cards whose names look like counts, sets, tags, comments or headings.
AWKWARD_NAMES = [
    "1996 World Champion",
    "7 Colored Fish",
    "+2 Mace",
    "Borrowing 100,000 Arrows",
    "Guan Yu's 1,000-Li March",
    "X",
    "Xenagos, the Reveler",
    "X-Saber Airbellum",
    "Vorinclex",
    "Mox Opal",
    "B.F.M. (Big Furry Monster)",
    "Erase (Not the Urza's Legacy One)",
    "Hazmat Suit (Used)",
    "Fire // Ice",
    "Who // What // When // Where // Why",
    "SP//dr, Piloted by Peni",
    "Jinzo #7",
    "Circle of Protection: Red",
    "Vault 101: Birthday Party",
    "Overseer of Vault 76",
    "Spider-Man 2099",
    "Pip-Boy 3000",
    "Commander's Sphere",
    "Commander Eesha",
    "Companion of the Trials",
    "Land Tax",
    "Energy Flux",
    "Total War",
    "About Face",
    "Name Sticker Goblin",
    "Deck of Many Things",
    "_____",
    'Kongming, "Sleeping Dragon"',
    "Lim-Dûl's Vault",
    "Æther Vial",
    "A-Luminarch Aspirant",
    "Question Elemental?",
    "稲妻",
]


def _lines(cards, pattern):
    return [pattern.format(copies, name) for name, copies in cards.items()]


def _sections(pattern, first, between):
    def write(main, side):
        sideboard = [*between, *_lines(side, pattern)] if side else []
        return "\n".join([*first, *_lines(main, pattern), *sideboard])

    return write


def _marked(first, pattern, side_pattern):
    def write(main, side):
        return "\n".join([*first, *_lines(main, pattern), *_lines(side, side_pattern)])

    return write


WRITERS = {
    "arena": _sections(
        "{} {} (M21) 42", ["About", "Name 5 Colours", "", "Deck"], ["", "Sideboard"]
    ),
    "old arena": _sections("{} {} (2X2) 7a", [], [""]),
    "mtgo": _sections("{} {}", [], [""]),
    "moxfield": _sections("{} {} (PLST) M3C-12 *F* #!A #b c", [], ["", "SIDEBOARD:"]),
    "moxfield, no sets": _sections("{} {} #!A #b c", [], ["", "SIDEBOARD:"]),
    "archidekt": _marked([], "{}x {} (c21) 3 [Ramp] ^Have,#37d67a^", "{}x {} [Sideboard,Ramp]"),
    "cockatrice": _marked(["// A deck", "", "// Maindeck"], "{} {}", "SB: {} {}"),
    "typed": _sections("{} x {}", [], ["Sideboard"]),
}
