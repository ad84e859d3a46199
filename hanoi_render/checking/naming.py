"""From the names that a list gives its pegs and disks, to their numbers."""

import re
from collections import Counter
from collections.abc import Iterable

from ..puzzle.model import LETTERS, MAX_PEGS
from .listing import Unreadable
from .vocabulary import PLACES


def key(name: str) -> str:
    """The same for 'a' and 'A', and for '1', '01' and '1.0'."""
    number = re.fullmatch(r"(-?\d{1,20})(?:\.0+)?", name)
    return str(int(number[1])) if number else name.casefold()


def peg_names(
    uses: Counter[str], pegs: int | None, from_zero: bool, first: str, last: str
) -> tuple[list[str], bool]:
    """The pegs from left to right, and whether that order is known. Other names are no pegs.

    `first` and `last` are where the disks come from and go, for names with no order of their own.
    """
    names = [name for name, _ in uses.most_common()]
    # A disk that visits a peg names it twice. A fourth name that is used once is a slip.
    if pegs is None and len(names) > 3 and uses[names[2]] > 1:
        names = [name for name in names if uses[name] > 1]
    if len(names) > MAX_PEGS and pegs is None:
        raise Unreadable(f"the moves name {len(names)} pegs, and the limit is {MAX_PEGS}.")
    # 0 to 3 on three pegs: whichever end is used more tells where the count starts.
    core = names[: pegs or MAX_PEGS]
    zero = "0" in core or (from_zero and str(pegs or 3) not in core)
    numbers = [str(peg + (not zero)) for peg in range(MAX_PEGS)]
    placed = {PLACES[name]: name for name in core if name in PLACES}
    by_place = len(placed) == len(core)
    for row in (numbers, [letter.lower() for letter in LETTERS]):
        known = [row.index(name) for name in names if name in row]
        widest = max(known, default=0) + 1
        mostly = len(known) * 2 > len(names) and not by_place and (pegs or widest <= len(known))
        if len(known) == len(names) or mostly:
            return row[: pegs or max(widest, 3)], True
    in_turn = len({name[:-1] for name in core}) == 1 and not _scattered(name[-1:] for name in core)
    if by_place:
        core = [placed.get(peg, "") for peg in range(3)]
    else:
        core.sort(key=None if in_turn else lambda name: (name != first, name == last))
    core += [""] * ((pegs or 3) - len(core))
    spare = (letter.lower() for letter in LETTERS[1:] + LETTERS if letter.lower() not in core)
    return [name or next(spare) for name in core], by_place or in_turn


def _scattered(letters: Iterable[str]) -> bool:
    """X, Y, Z follow each other; S, A, D do not."""
    codes = [ord(letter or " ") for letter in letters]
    return max(codes) - min(codes) > max(len(codes), 3) - 1


def disk_numbers(uses: Counter[str]) -> dict[str, int]:
    """Disks count from 1, or from 0 if disk 0 is as busy as the smallest disk is."""
    numbers = {}
    for name in uses:
        if re.fullmatch(r"-?\d{1,20}|[a-z]", name):
            numbers[name] = ord(name) - ord("a") + 1 if name.isalpha() else int(name)
        else:
            raise Unreadable(
                f"disk {name!a} has no number. Number the disks from 1, smallest first."
            )
    from_zero = uses["0"] and uses["0"] >= uses["1"] / 2
    return {name: number + bool(from_zero) for name, number in numbers.items()}
