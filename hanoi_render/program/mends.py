"""Finding the change that puts a function right, by trying the usual ones on its text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise, permutations, product
from typing import NamedTuple

from ..puzzle.board import Mend
from .reading import Reading
from .source import MAX_WORK
from .syntax import Node, Tag, one_line


class _Edit(NamedTuple):
    """New text for some spans of the file, and how it is told to the user."""

    mend: Mend
    changes: list[tuple[slice, bytes]]


@lru_cache(maxsize=6)  # for each order of three pegs
def find_mends(reading: Reading) -> list[Mend]:
    """One change that makes the function right, or one for each of two calls or moves, or none."""
    source = reading.source
    for together in _Edits(reading).likeliest_first():
        if source.work > MAX_WORK // 2:
            break  # the rest is kept for the verdict
        changes = [change for edit in together for change in edit.changes]
        text = _changed(source.data, reading.function.span, changes)
        function = source.rewritten(reading.function, text)
        if function and replace(reading, function=function).is_always_right():
            return [edit.mend for edit in together]
    return []


def _changed(data: bytes, within: slice, changes: list[tuple[slice, bytes]]) -> bytes:
    """A span of the file, with some changes made in it."""
    pieces = []
    at = within.start
    for span, text in sorted(changes, key=lambda change: change[0].start):
        pieces += [data[at : span.start], text]
        at = span.stop
    return b"".join([*pieces, data[at : within.stop]])


class _Edits:
    """The changes that undo a student's usual slips."""

    def __init__(self, reading: Reading) -> None:
        self._source = source = reading.source
        self._reading = reading
        self._body = reading.function.body
        self._calls = reading.function.own_calls
        self._is_python = source.language == "python"
        self._pegs = self._peg_texts()
        statements = self._body.walk(Tag.STATEMENT, Tag.RETURN)
        self._moves = [each for each in statements if len(self._pegs_named(each)) == 2]
        tests = self._body.walk(Tag.IF)
        self._tests = [test for test in tests if reading.disks in test.children[0].names]
        self._equals = "===" if "===" in self._body.code else "=="

    def likeliest_first(self) -> Iterator[tuple[_Edit, ...]]:
        of_calls = [list(self._of_call(number)) for number in range(len(self._calls))]
        of_moves = [list(self._of_move(statement)) for statement in self._moves]
        of_places = (self._of_order(), self._of_missing_move(), self._of_early_return())
        of_conditions = (self._of_base_case(), self._of_missing_return(), self._of_no_base_case())
        for edits in (*of_conditions, *of_calls, *of_moves, *of_places, self._of_spare_peg()):
            yield from zip(edits)
        for pair in (of_moves, of_calls):
            if len(pair) == 2:
                yield from product(*pair)

    def _edit(self, kind: str, node: Node, parts: Sequence[Node], *texts: str) -> _Edit:
        """New texts for some parts of a node, told as the new text of all of it."""
        changes = [(part.span, text.encode()) for part, text in zip(parts, texts, strict=True)]
        code = one_line(_changed(self._source.data, node.span, changes)).removesuffix(";")
        return _Edit(Mend(kind, node.line, code, node.code.removesuffix(";")), changes)

    def _peg_texts(self) -> list[str]:
        """The ways in which the function writes a peg, such as `via` or `6 - a - b`."""
        pegs = self._reading.pegs
        passed = [written[peg].code for _, written in self._calls for peg in pegs]
        if self._reading.takes_direction:
            passed += [f"not {pegs[0]}" if self._is_python else f"!{pegs[0]}", f"-{pegs[0]}"]
        by_letters = {"".join(text.split()): text for text in (*pegs, *passed)}
        return list(by_letters.values())[:4]

    def _of_call(self, number: int) -> Iterator[_Edit]:
        call, written = self._calls[number]
        kind = "mend_line"
        if len(self._calls) == 2:
            kind = "mend_second_call" if number else "mend_first_call"
        arguments = [written[name] for name in (self._reading.disks, *self._reading.pegs)]
        if not all(map(call.holds, arguments)):
            return  # some argument is left to its default
        counts = dict.fromkeys([arguments[0].code, f"{self._reading.disks} - 1"])
        for count, pegs in product(counts, permutations(self._pegs, len(arguments) - 1)):
            yield self._edit(kind, call, arguments, count, *pegs)

    def _pegs_named(self, statement: Node) -> list[Node]:
        """Those that a statement names outside the function's own calls. A move has two."""
        pegs = (name for name in statement.walk(Tag.NAME) if name.text in self._pegs)
        return [peg for peg in pegs if not any(call.holds(peg) for call, _ in self._calls)]

    def _of_move(self, statement: Node) -> Iterator[_Edit]:
        named = self._pegs_named(statement)
        looks_right = tuple(name.text for name in named) == self._reading.pegs[:2]
        called = statement.called - {self._reading.function.name}
        if looks_right and any(map(self._source.named, called)):
            return  # the slip is in the other function, and turning its call round would hide it
        for pegs in permutations(self._pegs, 2):
            yield self._edit("mend_move", statement, named, *pegs)

    def _of_missing_move(self) -> Iterator[_Edit]:
        """Only the base case has a move, and the second call needs one before it."""
        if len(self._moves) == 1 and len(self._calls) == 2:
            second, _ = self._calls[1]
            mend = Mend("mend_move_place", second.line)
            yield self._insertion(mend, self._moves[0].code, second)

    def _insertion(self, mend: Mend, code: str, before: Node) -> _Edit:
        at, data = before.span.start, self._source.data
        new_line = data[data.rfind(b"\n", 0, at) : at] if self._is_python else b""  # and its indent
        return _Edit(mend, [(slice(at, at), code.encode() + new_line)])

    def _of_order(self) -> Iterator[_Edit]:
        """The move changes places with a statement next to it."""
        for block in self._body.walk(Tag.BLOCK):
            for one, other in pairwise(block.children):
                moves = [each for each in (one, other) if each in self._moves]
                calls = [call for call, _ in self._calls if one.holds(call) or other.holds(call)]
                if len(moves) == len(calls) == 1 and len(self._calls) == 2:
                    changes = [(one.span, other.written), (other.span, one.written)]
                    yield _Edit(Mend("mend_move_place", moves[0].line), changes)

    def _of_early_return(self) -> Iterator[_Edit]:
        """A `return` before a call or a move cuts off what comes after it."""
        for statement in self._body.walk(Tag.RETURN):
            value = statement.children[0]
            if value.tag is Tag.CALL:
                call = statement.code.removeprefix("return").lstrip()
                yield self._edit("mend_line", statement, [statement], call)

    def _of_spare_peg(self) -> Iterator[_Edit]:
        """With two pegs, the third is what they leave of the sum of all three."""
        pegs, codes = self._reading.pegs, self._reading.codes
        if len(pegs) != 2 or isinstance(codes[0], str):
            return
        formula = f"{sum(map(int, codes))} - {pegs[0]} - {pegs[1]}"
        for statement in self._body.walk(Tag.STATEMENT):
            for assignment in statement.walk(Tag.ASSIGNMENT):
                yield self._edit("mend_line", statement, assignment.children[1:], formula)

    def _of_base_case(self) -> Iterator[_Edit]:
        for test in self._tests:
            condition = test.children[0]
            for sign, number in product((self._equals, ">"), (0, 1)):
                text = f"{self._reading.disks} {sign} {number}"
                yield self._edit("mend_base_case", condition, [condition], text)

    def _of_missing_return(self) -> Iterator[_Edit]:
        """A base case that does not return runs on into the calls."""
        for test in self._tests:
            then = test.children[1]
            for last in list(then.walk(Tag.STATEMENT))[-1:]:
                statement = last.code.removesuffix(";")
                if self._is_python:
                    text = f"{statement}; return".removeprefix("pass; ")
                elif then.tag is Tag.BLOCK:
                    text = f"{statement}; return;"
                else:
                    text = f"{{ {statement}; return; }}"
                yield self._edit("mend_line", last, [last], text)

    def _of_no_base_case(self) -> Iterator[_Edit]:
        if self._body.tag is not Tag.BLOCK or not self._body.children:
            return
        test = f"{self._reading.disks} {self._equals} 0"
        code = f"if {test}: return" if self._is_python else f"if ({test}) return;"
        first = next((each for each in self._body.children if each.names), self._body.children[0])
        yield self._insertion(Mend("mend_base_case", first.line, code), code, first)
