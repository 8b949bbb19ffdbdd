"""How a kernel is compiled."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Function = TypeVar("Function", bound=Callable[..., Any])

# Numba renews its stored machine code only when a kernel's own file changes, though the code
# holds kernels from other files. So the stored name carries a checksum of them all.
_CHECKSUM = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))


def kernel(function: Function) -> Function:
    """Compile a function to run without the GIL, so that ordinary threads can share the cores.

    Numba's own parallel loops are avoided: by default, they abort when two threads enter them.
    A kernel allocates nothing, so it is spared the counting of references to its arrays.
    """
    options: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
    function.__qualname__ += f"_{_CHECKSUM:08x}"
    try:
        return cast("Function", numba.njit(cache=True, **options)(function))
    except RuntimeError:  # There is no folder in which to keep the machine code.
        return cast("Function", numba.njit(**options)(function))
