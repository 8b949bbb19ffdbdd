"""From bytes to numbered lines, with every accident of saving or pasting taken out."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from cardcomb.files import unicode_encoding

_LINE_END = re.compile("[\r\x85\u2028\u2029]")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a"
_APOSTROPHES = "\u2018\u2019\u02bc\u00b4\u2032`"
_PLAIN = str.maketrans(_APOSTROPHES + "\u201c\u201d", "'" * len(_APOSTROPHES) + '""', _INVISIBLE)
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_LONGEST_LINE = 1000
_LONGEST_QUOTE = 120


class DecklistError(ValueError):
    """A decklist that cannot be read, or that can be read in two ways.

    Attributes:
        line: The number of the line at fault, from 1, or ``None`` if no one line is.
        text: That line's text, or ``""``.
    """

    def __init__(self, message: str, line: int | None = None, text: str = "") -> None:
        super().__init__(message)
        self.line = line
        self.text = text


class Line(NamedTuple):
    """A line of a list, trimmed and with single spaces."""

    number: int
    text: str

    def error(self, reason: str) -> DecklistError:
        """Return the error that blames this line."""
        quote = repr(self.text[:_LONGEST_QUOTE]) + "..." * (len(self.text) > _LONGEST_QUOTE)
        return DecklistError(f"line {self.number}, {quote}: {reason}", self.number, self.text)

    @property
    def is_comment(self) -> bool:
        """Whether the line starts with ``//`` or ``#``."""
        return self.text.startswith(("//", "#"))


def decode(data: bytes) -> str:
    """Return the text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252."""
    encoding = unicode_encoding(data)
    if encoding != "utf-8-sig":
        return data.decode(encoding, errors="replace")
    # Line by line, because a list edited in two programs can hold both encodings.
    pieces = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(_decode_line(piece) for piece in pieces)


def _decode_line(data: bytes) -> str:
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def split(text: str) -> list[Line]:
    """Return the lines of a list, blank ones too."""
    # CRLF that has been through Windows twice is CR CR LF, and still ends one line.
    pieces = [part for piece in text.split("\n") for part in _LINE_END.split(piece.rstrip("\r"))]
    return [_cleaned(number, piece) for number, piece in enumerate(pieces, start=1)]


def _cleaned(number: int, text: str) -> Line:
    if not text.isascii():
        text = _undoubled(text)
    line = Line(number, " ".join(text.translate(_PLAIN).split()))
    if not line.is_comment:
        if _NOT_TEXT.search(line.text):
            raise line.error("it holds bytes that are not text; save the list as plain UTF-8")
        if len(line.text) > _LONGEST_LINE:
            raise line.error(f"it is over {_LONGEST_LINE:,} characters long; write one card a line")
    # Only a short line is safe to normalise: a run of accents takes quadratic time.
    return Line(number, unicodedata.normalize("NFC", line.text[:_LONGEST_LINE]))


def _undoubled(text: str) -> str:
    """Undo UTF-8 that was read as Windows-1252, which turns Pokémon into PokÃ©mon."""
    try:
        return text.encode("cp1252").decode("utf-8")
    except UnicodeError:
        return text
