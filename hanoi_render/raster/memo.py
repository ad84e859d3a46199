"""A cache of bounded size, for things that differ greatly in size."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from .patch import Patch

Key = TypeVar("Key", bound=Hashable)
Made = TypeVar("Made")

PATCH_BYTES = 500
STAMP_BYTES = 130
MOST_BYTES = 8_000_000


class Memo(dict[Key, Made], Generic[Key, Made]):
    """`memo[key]` is `make(key)`, made once. When it has grown too large, it forgets all.

    A disk often takes the same path again, and a caption the same words, so most patches recur.
    `weigh` gives the bytes of a key and its value, roughly.
    """

    def __init__(self, make: Callable[[Key], Made], weigh: Callable[[Key, Made], int]) -> None:
        super().__init__()
        self._make = make
        self._weigh = weigh
        self._bytes = 0

    def __missing__(self, key: Key) -> Made:
        value = self._make(key)
        if self._bytes > MOST_BYTES:
            self.clear()
            self._bytes = 0
        self._bytes += self._weigh(key, value)
        self[key] = value
        return value


def weight(patch: Patch) -> int:
    """About how many bytes a patch takes as a key."""
    return PATCH_BYTES + len(patch[2]) * STAMP_BYTES
