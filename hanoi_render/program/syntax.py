"""A user's program in terms that are the same for every language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple


class Tag(Enum):
    """What a node is. The remarks say what its `text` and `children` hold."""

    CONSTANT = auto()  # `value` has a number or a text, or None for any other
    NAME = auto()  # the name
    MEMBER = auto()  # the name after the dot; the object
    INDEX = auto()  # the collection and the index
    OPERATION = auto()  # the operator; one or two operands
    GROUP = auto()  # '[]' for a list; its items, or those of an object or a text with values in it
    LABELLED = auto()  # the keyword or key; the value
    CALL = auto()  # the name; the receiver, then the arguments
    ASSIGNMENT = auto()  # the operator, or '' for a plain one; the target and the value
    YIELD = auto()  # the value
    CHOICE = auto()  # the condition, and the values if it is true and false
    BLOCK = auto()  # statements
    STATEMENT = auto()  # 'own' or 'shared' if it declares variables; expressions
    IF = auto()  # the condition, and the blocks if it is true and false
    RETURN = auto()  # the value
    RAISE = auto()
    OTHER = auto()  # what a user would call it, as in 'a loop'; all that is within it


class Effect(Enum):
    """What a call does, going by its name. The first pattern that matches counts."""

    EXITS = "exit|quit|abort"
    REORDERS = "insert|(un)?shift|(append|pop)left|(push|pop)_front|addFirst|reversed?|sort(ed)?"
    TAKES = r"pop([_A-Z]\w*)?|remove(Last)?|poll(Last)?"
    PEEKS = "top|peek|back|getLast"
    ADDS = r"append|push([_A-Z]\w*)?|emplace_back|add(Last|All)?|extend"
    SHOWS = r"(?i:log|(f?print|puts|write|mov|show|display|alert)\w*)"
    UNKNOWN = ".*"


@lru_cache(maxsize=1024)
def effect_of(name: str) -> Effect:
    return next(each for each in Effect if re.fullmatch(each.value, name, re.DOTALL))


class Node(NamedTuple):
    """A statement or an expression. `span` counts the bytes of the file, `lines` from 1."""

    tag: Tag
    span: slice
    lines: range
    written: bytes = b""
    children: tuple["Node", ...] = ()
    text: str = ""
    value: int | str | None = None

    def walk(self, *tags: Tag) -> Iterator["Node"]:
        """The nodes with some tags, among this one and all within it, in the order of the text."""
        waiting = [self]
        while waiting:
            node = waiting.pop()
            if node.tag in tags:
                yield node
            waiting += node.children[::-1]

    def holds(self, other: "Node") -> bool:
        """Whether another node starts within this one."""
        return other.span.start in range(self.span.start, self.span.stop)

    @property
    def line(self) -> int:
        return self.lines.start

    @property
    def code(self) -> str:
        """As it is written, on one line."""
        return one_line(self.written)

    @property
    def names(self) -> set[str]:
        """The variables that are mentioned."""
        return {node.text for node in self.walk(Tag.NAME)}

    @property
    def called(self) -> set[str]:
        return {node.text for node in self.walk(Tag.CALL)}

    @property
    def assigned(self) -> set[str]:
        targets = (assignment.children[0] for assignment in self.walk(Tag.ASSIGNMENT))
        whole = (target for target in targets if target.tag in (Tag.NAME, Tag.GROUP))
        return {name for target in whole for name in target.names}


def one_line(code: bytes) -> str:
    return " ".join(line.strip() for line in code.decode().splitlines())


NOTHING = Node(Tag.CONSTANT, slice(0, 0), range(0))
LOGICAL = ("and", "or")
Arguments = dict[str, Node]  # by parameter


@dataclass(frozen=True)
class Definition:
    """A function. `variables` are those that each call has to itself."""

    name: str
    parameters: tuple[str, ...]
    defaults: Arguments
    variables: set[str]
    copies: set[str]  # parameters that may not hold the caller's own list
    body: Node
    span: slice
    lines: range
    head: range  # the lines of the name and the parameters

    def bind(self, call: Node) -> Arguments | None:
        """The argument for each parameter, or None if this is no call of the function."""
        if call.tag is not Tag.CALL or call.text != self.name:
            return None
        _, *arguments = call.children
        in_order = [each for each in arguments if each.tag is not Tag.LABELLED]
        by_name = {each.text: each.children[0] for each in arguments if each.tag is Tag.LABELLED}
        given = dict(zip(self.parameters, in_order, strict=False)) | by_name
        bound = self.defaults | given
        if len(given) != len(arguments) or set(bound) != set(self.parameters):
            return None
        return bound

    @cached_property
    def own_calls(self) -> list[tuple[Node, Arguments]]:
        calls = self.body.walk(Tag.CALL)
        return [(call, bound) for call in calls if (bound := self.bind(call)) is not None]

    @cached_property
    def uses_results(self) -> bool:
        """Whether it does something with what its own calls return."""
        if any(self.body.walk(Tag.YIELD)):
            return False
        users = self.body.walk(Tag.OPERATION, Tag.GROUP, Tag.ASSIGNMENT, Tag.CALL)
        operands = (each for user in users if user.text not in LOGICAL for each in user.children)
        return any(self.bind(operand) is not None for operand in operands)

    def hands_on(self, parameter: str) -> bool:
        """Whether each of its own calls is given a parameter as it is."""
        handed = (written.get(parameter, NOTHING) for _, written in self.own_calls)
        return all(each.tag is Tag.NAME and each.text == parameter for each in handed)


class CannotFollow(Exception):
    """Something at a line cannot be followed for certain. The reason starts with a verb."""

    advice = (
        "Have the program print each move, run it, and give hanoi-check or --replay the output."
    )

    def __init__(self, line: int, reason: str, advice: str = "") -> None:
        super().__init__(line, reason)
        self.line = line
        self.advice = advice or self.advice

    def __str__(self) -> str:
        return f"Line {self.line} {self.args[1]}."


class NotHanoi(CannotFollow):
    """A recursive function has no disks, no pegs or no moves that we can make out."""


class Broken(CannotFollow):
    """The program surely does something that cannot be drawn, such as never ending."""

    advice = "Put that right, and try again."


class PastLimit(Exception):
    """A file is too large or too tangled. The reason starts with a verb, and names the limit."""
