"""Reading files as people save them, and writing files without losing the old ones."""

import codecs
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO


def unicode_encoding(head: bytes) -> str:
    """The Unicode encoding that a file's first bytes show; UTF-8 if they show none."""
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no mark, UTF-16 shows in the zero halves of its digits, spaces and Latin letters.
    even, odd = head[:256:2].count(0), head[1:256:2].count(0)
    if 8 * max(even, odd) > len(head[:256]):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only if the block succeeds."""
    if os.path.exists(path) and not os.path.isfile(path):
        # A pipe or device has no contents to protect, and must not be renamed over.
        with open(path, "wb") as stream:
            yield stream
        return
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".cardcomb-{os.urandom(6).hex()}.tmp")
    try:
        if os.path.exists(target):
            open(target, "ab").close()  # a rename would ignore that the file is read-only
        file = open(draft, "xb")  # noqa: SIM115
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        with file:
            yield file
        with suppress(FileNotFoundError):
            os.chmod(draft, stat.S_IMODE(os.stat(target).st_mode))
        os.replace(draft, target)
    finally:
        with suppress(FileNotFoundError):
            os.unlink(draft)
