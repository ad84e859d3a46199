"""Finding the change that puts a function right, by trying the usual ones on its text."""

from collections.abc import Iterator
from itertools import combinations, islice, permutations, product
from typing import NamedTuple

from ..puzzle.mistakes import Mend, MendKind
from ..puzzle.model import Puzzle
from .plans import Planner, Reading
from .source import Source
from .syntax import Form, Node, Unclear
from .trial import is_always_right

MAX_TRIES = 400


class _Edit(NamedTuple):
    """New text for some spans of the file, and how it is told to the user."""

    mend: Mend
    changes: list[tuple[slice, str]]


def find_mends(source: Source, reading: Reading, puzzle: Puzzle) -> list[Mend]:
    """One change that makes the function right, or one for each of two calls or moves, or none."""
    edits = _Edits(source, reading)
    for together in islice(edits.likeliest_first(), MAX_TRIES):
        changes = [change for edit in together for change in edit.changes]
        text = _changed(source.data, reading.function.span, changes)
        try:
            function = source.rewritten(reading.function, text)
        except Unclear:
            continue
        if is_always_right(Planner(reading._replace(function=function)), puzzle):
            return [edit.mend for edit in together]
    return []


def _changed(data: bytes, within: slice, changes: list[tuple[slice, str]]) -> bytes:
    """A span of the file, with some changes made in it."""
    pieces = []
    at = within.start
    for span, text in sorted(changes, key=lambda change: change[0].start):
        pieces += [data[at : span.start], text.encode()]
        at = span.stop
    return b"".join([*pieces, data[at : within.stop]])


class _Edits:
    """The changes that undo a student's usual slips."""

    def __init__(self, source: Source, reading: Reading) -> None:
        self._source = source
        self._reading = reading
        self._body = reading.function.body
        self._calls = reading.function.own_calls()
        self._is_python = reading.function.is_python
        self._equals = "===" if b"===" in source.data[self._body.span] else "=="

    def likeliest_first(self) -> Iterator[tuple[_Edit, ...]]:
        of_calls = [list(self._of_call(number)) for number in range(len(self._calls))]
        of_moves = [list(self._of_move(statement)) for statement in self._move_statements()]
        of_places = (self._of_order(), self._of_missing_move(), self._of_early_return())
        of_conditions = (self._of_base_case(), self._of_missing_return(), self._of_no_base_case())
        for edits in (*of_conditions, *of_calls, *of_moves, *of_places, self._of_spare_peg()):
            yield from zip(edits)
        for pair in (of_moves, of_calls):
            if len(pair) == 2:
                yield from product(*pair)

    def _edit(self, kind: MendKind, node: Node, changes: list[tuple[slice, str]]) -> _Edit:
        """Changes within a node, told as its new text."""
        lines = _changed(self._source.data, node.span, changes).decode().splitlines()
        code = " ".join(line.strip() for line in lines).removesuffix(";")
        was = self._source.text(node.span).removesuffix(";")
        return _Edit(Mend(kind, node.lines.start, code, was), changes)

    def _peg_texts(self) -> list[str]:
        """The ways in which the function writes a peg, such as `via` or `6 - a - b`."""
        pegs = self._reading.pegs
        passed = [
            self._source.text(written[peg].span) for _, written in self._calls for peg in pegs
        ]
        by_letters = {"".join(text.split()): text for text in (*pegs, *passed)}
        return list(by_letters.values())[:4]

    def _of_call(self, number: int) -> Iterator[_Edit]:
        call, written = self._calls[number]
        kind: MendKind = "mend_line"
        if len(self._calls) == 2:
            kind = "mend_second_call" if number else "mend_first_call"
        arguments = [written[name] for name in (self._reading.disks, *self._reading.pegs)]
        if not all(map(call.holds, arguments)):
            return  # some argument is left to its default
        slots = [argument.span for argument in arguments]
        counts = dict.fromkeys([self._source.text(slots[0]), f"{self._reading.disks} - 1"])
        for count, pegs in product(counts, permutations(self._peg_texts(), len(slots) - 1)):
            yield self._edit(kind, call, list(zip(slots, (count, *pegs), strict=True)))

    def _move_statements(self) -> list[Node]:
        """Statements that name two pegs, and are not just calls of the function."""
        statements = self._body.walk(Form.STATEMENT, Form.RETURN)
        return [statement for statement in statements if len(self._pegs_named(statement)) == 2]

    def _pegs_named(self, statement: Node) -> list[Node]:
        pegs = self._peg_texts()
        in_calls = [name for call, _ in self._calls for name in call.walk(Form.NAME)]
        names = statement.walk(Form.NAME)
        return [name for name in names if name.text in pegs and name not in in_calls]

    def _of_move(self, statement: Node) -> Iterator[_Edit]:
        named = self._pegs_named(statement)
        looks_right = tuple(name.text for name in named) == self._reading.pegs[:2]
        called = {call.text for call in statement.walk(Form.CALL)} - {self._reading.function.name}
        if looks_right and any(map(self._source.named, called)):
            return  # the slip is in the other function, and turning its call round would hide it
        slots = [name.span for name in named]
        for pegs in permutations(self._peg_texts(), 2):
            yield self._edit("mend_move", statement, list(zip(slots, pegs, strict=True)))

    def _of_missing_move(self) -> Iterator[_Edit]:
        """Only the base case has a move, and the second call needs one before it."""
        moves = self._move_statements()
        if len(moves) == 1 and len(self._calls) == 2:
            second, _ = self._calls[1]
            mend = Mend("mend_move_place", second.lines.start)
            yield self._insertion(mend, self._source.text(moves[0].span), second)

    def _insertion(self, mend: Mend, code: str, before: Node) -> _Edit:
        at = before.span.start
        indent = self._source.data[self._source.data.rfind(b"\n", 0, at) + 1 : at].decode()
        return _Edit(mend, [(slice(at, at), f"{code}\n{indent}" if self._is_python else code)])

    def _of_order(self) -> Iterator[_Edit]:
        """The move changes places with a statement next to it."""
        if len(self._calls) != 2:
            return
        statements = self._move_statements()
        for block in self._body.walk(Form.BLOCK):
            for one, other in combinations(block.children, 2):
                moves = [each for each in (one, other) if each in statements]
                calls = [call for call, _ in self._calls if one.holds(call) or other.holds(call)]
                if len(moves) == 1 and len(calls) == 1:
                    texts = (self._source.data[each.span].decode() for each in (other, one))
                    changes = list(zip((one.span, other.span), texts, strict=True))
                    yield _Edit(Mend("mend_move_place", moves[0].lines.start), changes)

    def _of_early_return(self) -> Iterator[_Edit]:
        """A `return` before a call or a move cuts off what comes after it."""
        for statement in self._body.walk(Form.RETURN):
            value = statement.children[0]
            if value.form is Form.CALL:
                keyword = slice(statement.span.start, value.span.start)
                yield self._edit("mend_line", statement, [(keyword, "")])

    def _of_spare_peg(self) -> Iterator[_Edit]:
        """With two pegs, the third is what they leave of the sum of all three."""
        (first, second, *spare), codes = self._reading.pegs, self._reading.codes
        if spare or isinstance(codes[0], str):
            return
        formula = f"{sum(map(int, codes))} - {first} - {second}"
        for statement in self._body.walk(Form.STATEMENT):
            for assignment in statement.walk(Form.ASSIGNMENT):
                yield self._edit("mend_line", statement, [(assignment.children[1].span, formula)])

    def _tests_of_the_count(self) -> list[Node]:
        tests = self._body.walk(Form.IF)
        return [test for test in tests if self._reading.disks in test.children[0].names]

    def _of_base_case(self) -> Iterator[_Edit]:
        for test in self._tests_of_the_count():
            condition = test.children[0]
            for sign, number in product((self._equals, ">"), (0, 1)):
                text = f"{self._reading.disks} {sign} {number}"
                yield self._edit("mend_base_case", condition, [(condition.span, text)])

    def _of_missing_return(self) -> Iterator[_Edit]:
        """A base case that does not return runs on into the calls."""
        for test in self._tests_of_the_count():
            then = test.children[1]
            for last in list(then.walk(Form.STATEMENT))[-1:]:
                statement = self._source.text(last.span).removesuffix(";")
                if self._is_python:
                    text = f"{statement}; return".removeprefix("pass; ")
                elif then.form is Form.BLOCK:
                    text = f"{statement}; return;"
                else:
                    text = f"{{ {statement}; return; }}"
                mend = Mend("mend_line", last.lines.start, text, statement)
                yield _Edit(mend, [(last.span, text)])

    def _of_no_base_case(self) -> Iterator[_Edit]:
        if self._body.form is not Form.BLOCK or not self._body.children:
            return
        test = f"{self._reading.disks} {self._equals} 0"
        code = f"if {test}: return" if self._is_python else f"if ({test}) return;"
        first = next((each for each in self._body.children if each.names), self._body.children[0])
        yield self._insertion(Mend("mend_base_case", first.lines.start, code), code, first)
