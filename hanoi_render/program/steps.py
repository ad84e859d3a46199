"""What one call of a user's function does: its own calls, and the moves in its messages."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..judging.vocabulary import DISK, PEG_NOUN, Role, leaves_first, role_between
from ..puzzle.recursion import Call
from .symbols import Atom, Code, Count, Peg, Result, Top, Value, atoms, pegs_in
from .syntax import Arguments, Broken, CannotFollow, Node

_DISK_NUMBER = re.compile(rf"(?:{DISK.pattern})\s*(?:#|no\.?|number)?\s*(\d{{1,3}}\b)?", re.I)
_FIXED_MOVE = re.compile(rf"\b[A-C1-3]\s*(to|-+>|→)\s*{PEG_NOUN}?\s*[A-C1-3]\b")
_TURNS = {"right": 1, "clockwise": 1, "left": -1, "counterclockwise": -1, "anticlockwise": -1}


class Inner(NamedTuple):
    """A call of the function by itself."""

    statement: Node
    call: Call
    written: Arguments


class Moved(NamedTuple):
    """A move as a message gives it. Without a disk, it takes whichever is on top."""

    statement: Node
    channels: set[str]  # what it is handed to, such as `print` and `log.append`
    words: str
    disk: int | None
    source: int
    target: int
    is_turn: bool = False  # then the disk goes this far round, from wherever it is
    has_direction: bool = True  # False if only the order of the pegs tells

    @property
    def wording(self) -> tuple[str, ...]:
        """What the moves that are told alike have in common."""
        return self.words, *sorted(self.channels)


Step = Inner | Moved


class NoSuchPeg(Broken):
    """Arithmetic on the pegs gives none of the three."""


@dataclass
class Steps:
    """The steps of one call so far, and what else was seen on the way."""

    call: Call
    codes: tuple[Code, ...]  # the program's names for the pegs, or for right and left
    is_verbose: bool  # whether code behind a flag runs
    call_for: Callable[["Steps", dict[str, Value], int], Call]  # some arguments, at a line
    made: list[Step] = field(default_factory=list)
    returned: list[Step] | None = None  # in the order of the returned list, if it has all
    collects: bool = False  # whether a move is put into the value that is returned
    last_line: int = 0
    stopper: tuple[Node, bool] | None = None  # the condition that keeps it from a call
    flag: Node | None = None  # a condition such as `verbose`
    doubt: CannotFollow | None = None  # the first thing that we may have misread
    pegs_are_lists: bool = False
    peeked: set[Peg] = field(default_factory=set)  # pegs whose top disk is read
    taken: set[Peg] = field(default_factory=set)  # and those from which it is removed
    _begun: tuple[Atom, ...] = ()  # a program may write one move with several statements
    _begun_at: int = 0

    @property
    def takes_direction(self) -> bool:
        return len(self.codes) == 2

    @property
    def inner_calls(self) -> list[Inner]:
        return [step for step in self.made if isinstance(step, Inner)]

    def peg(self, code: Code, line: int) -> int:
        if code not in self.codes:
            raise NoSuchPeg(line, "gives a peg that is none of the three")
        return self.codes.index(code)

    def add_call(self, statement: Node, arguments: dict[str, Value], written: Arguments) -> Result:
        self.end_message()
        self.made.append(Inner(statement, self.call_for(self, arguments, statement.line), written))
        return Result(len(self.made) - 1)

    def send(self, value: Value, channel: str, statement: Node) -> tuple[Result, ...]:
        """Note the moves in a value that is printed or stored. Gives the results within it."""
        results: list[Result] = []
        message: list[Atom] = []
        for atom in atoms(value):
            if isinstance(atom, Result):
                results += [*self._say(message, channel, statement), atom]
                message = []
            else:
                message.append(atom)
        return (*results, *self._say(message, channel, statement))

    def end(self, returned: Value, statement: Node) -> None:
        """The call ends at a statement."""
        before = len(self.made)
        order = [result.step for result in self.send(returned, "return", statement)]
        self.collects = self.collects or bool(pegs_in(returned)) or len(self.made) > before
        self.last_line = statement.line
        self.end_message()
        if self.peeked - self.taken:
            reason = "ends a call that reads the top disk of a peg, and never takes it off"
            raise CannotFollow(statement.line, reason)
        calls = [step for step in order if isinstance(self.made[step], Inner)]
        if sorted(order) == list(range(len(self.made))) and calls == sorted(calls):
            self.returned = [self.made[step] for step in order]

    def end_message(self) -> None:
        """Give up on a message that has named only one peg."""
        if pegs_in(self._begun):
            self.note_doubt(self._begun_at, "names one peg, and may be part of a move")
        self._begun = ()

    def note_doubt(self, line: int, reason: str) -> None:
        """A doubt matters only if the function then seems wrong."""
        self.doubt = self.doubt or CannotFollow(line, reason)

    def _say(self, message: list[Atom], channel: str, statement: Node) -> list[Result]:
        if not message or message == [None]:
            return []
        line, pegs, earlier = statement.line, pegs_in(*message), pegs_in(self._begun)
        if not pegs and any(_FIXED_MOVE.search(text) for text in _texts(message)):
            raise CannotFollow(line, "writes a move between fixed pegs")
        read = self._turn_in if self.takes_direction else self._move_in
        if len(pegs) > 1 or (pegs and (pegs == earlier or read(message, channel, statement))):
            self.end_message()
        elif pegs and earlier:
            self.note_doubt(line, "may end a move that an earlier statement began")
        if not pegs_in(self._begun):
            self._begun_at = line
        whole, self._begun = (*self._begun, *message), ()
        if moved := read(whole, channel, statement):
            return [self._add_move(moved)]
        if len(pegs_in(whole)) > 1:
            self.note_doubt(line, "names more than two pegs, and may be a move")
        elif any(isinstance(atom, Peg | Top) for atom in whole):
            self._begun = whole
        elif self.takes_direction and _texts(message):
            self.note_doubt(line, "may be part of a move")
        else:
            self._begun = tuple(_texts(message[-1:]))
        return []

    def _add_move(self, moved: Moved) -> Result:
        """A move that is made, printed and logged is made once."""
        last = self.made[-1] if self.made else None
        if isinstance(last, Moved) and last.channels.isdisjoint(moved.channels):
            disks = {last.disk, moved.disk} - {None}
            if (last.source, last.target) == (moved.source, moved.target) and len(disks) < 2:
                kept = moved if last.disk is None and moved.disk is not None else last
                self.made[-1] = kept._replace(channels=last.channels | moved.channels)
                return Result(len(self.made) - 1)
            self.note_doubt(moved.statement.line, "gives another move than the line before")
        self.made.append(moved)
        return Result(len(self.made) - 1)

    def _move_in(self, message: Sequence[Atom], channel: str, statement: Node) -> Moved | None:
        pegs = pegs_in(*message)
        if not pegs:
            return None
        roles, words = _roles(message), _words(message)
        tops = {atom.peg for atom in message if isinstance(atom, Top)}
        if len(pegs) == 1 and len(tops) == 1:
            pegs, roles = [*tops, *pegs], [Role.SOURCE, Role.TARGET]
        if len(pegs) == 3 and roles.count(Role.SPARE) == 1 and Role.TARGET in roles:
            if any(word.endswith("s") for word in DISK.findall(words)):
                return None  # "moving 3 disks from A to C using B" announces a call
            spare = roles.index(Role.SPARE)
            del pegs[spare], roles[spare]
        if len(pegs) != 2:
            return None
        if roles == [Role.TARGET, None]:
            raise CannotFollow(statement.line, "does not say which way its move goes")
        in_order = leaves_first(*roles)
        source, target = reversed(pegs) if in_order is False else pegs
        if source.added != target.added:
            raise CannotFollow(statement.line, "numbers its two pegs in different ways")
        is_told = in_order is not None or not words
        ends = self.peg(source.code, statement.line), self.peg(target.code, statement.line)
        return Moved(statement, {channel}, words, _disk(message), *ends, has_direction=is_told)

    def _turn_in(self, message: Sequence[Atom], channel: str, statement: Node) -> Moved | None:
        """The move in a message such as '2 left'."""
        words, disk = _words(message), _disk(message)
        spelt = re.sub("(counter|anti) ", r"\1", words.lower())
        turns = [_TURNS[word] for word in spelt.split() if word in _TURNS]
        if len(turns) != 1 or disk is None:
            return None
        peg = self.call.pegs[0]
        return Moved(statement, {channel}, words, disk, peg, (peg + turns[0]) % 3, is_turn=True)


def _texts(message: Sequence[Atom]) -> list[str]:
    return [atom for atom in message if isinstance(atom, str)]


def _words(message: Sequence[Atom]) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", " ".join(_texts(message))))


def _roles(message: Sequence[Atom]) -> list[Role | None]:
    """For each peg, the role that the words around it state."""
    between = [""]
    for atom in message:
        if isinstance(atom, str):
            between[-1] += f" {atom}"
        elif isinstance(atom, Peg):
            between.append("")
    return list(map(role_between, between, between[1:]))


def _disk(message: Sequence[Atom]) -> int | None:
    """The number after the word 'disk', or else one that comes from the number of disks."""
    counts = []
    for atom, following in zip(message, [*message[1:], None], strict=False):
        if isinstance(atom, str) and (found := _DISK_NUMBER.search(atom)):
            if found[1]:
                return int(found[1])
            if found.end() == len(atom) and isinstance(following, int | Count):
                return following.number if isinstance(following, Count) else following
        is_before_noun = isinstance(following, str) and DISK.match(following.lstrip())
        if isinstance(atom, Count) and not (is_before_noun and atom.number == 1):  # "move 1 disk"
            counts.append(atom.number)
    return counts[0] if len(counts) == 1 else None
