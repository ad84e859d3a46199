"""Working out what one call of a user's function does, from its syntax alone.

Its inner calls are noted and not entered. Other functions of the file that are handed pegs are.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from .library import Effect, by_keyword, effect_of, effects_in, hands_on, message_of, stops
from .steps import Inner, Moved, Step, Steps
from .symbols import (
    Peg,
    Result,
    Top,
    Value,
    atoms,
    is_text_and_count,
    operate,
    pegs_in,
    plain,
    truth,
)
from .syntax import LOGICAL, NOTHING, Broken, Definition, Form, Node, Unclear

MAX_WORK = 20_000  # nodes and atoms in one call
MAX_HELPER_DEPTH = 3
_YIELDED = "yield"  # no variable can have this name

Helpers = Callable[[str], Sequence[Definition]]


class Outcome(NamedTuple):
    """What a call does. `returned` is its steps as its returned value lists them, if it does."""

    steps: list[Step]
    returned: list[Step] | None
    collects: bool
    last_lines: range
    stopper: tuple[Node, bool] | None  # the first condition that steers it past a call of itself
    doubt: Unclear | None


def evaluate(function: Definition, arguments: dict[str, Value], helpers: Helpers) -> Outcome:
    """Follow one call."""
    steps = Steps()
    frame = _Frame(function, arguments, _Context(function, helpers, steps, iter(range(MAX_WORK))))
    returned = frame.run()
    if not frame.returns_a_value() and function.uses_results():
        raise Broken(frame.statement.lines.start, "returns nothing, and its caller uses the result")
    if pegs_in(returned):
        steps.collects = True
    results = steps.send(returned, "return", frame.statement)
    steps.end_message()
    if steps.peeked - steps.taken:
        raise Unclear(function.lines.start, "reads the top disk of a peg, and never takes it off")
    listed = steps.in_order_of(results)
    last_lines = frame.statement.lines
    return Outcome(steps.made, listed, steps.collects, last_lines, frame.stopper, steps.doubt)


class _Context(NamedTuple):
    """What a call shares with the helpers that it enters."""

    function: Definition
    helpers: Helpers
    steps: Steps
    work: Iterator[int]
    depth: int = 0


class _Frame:
    """The variables of a running function, and the statement that it has reached."""

    def __init__(
        self,
        function: Definition,
        arguments: dict[str, Value],
        context: _Context,
        caller: Node | None = None,
    ) -> None:
        self._function = function
        self._variables = dict(arguments)
        self._context = context
        self._steps = context.steps
        self._caller = caller
        self._returned: Value = None
        self.statement = function.body
        self.stopper: tuple[Node, bool] | None = None

    def run(self) -> Value:
        """The value that the function returns or yields."""
        self._execute(self._function.body)
        return self._variables.get(_YIELDED, self._returned)

    def returns_a_value(self) -> bool:
        """Whether the function ended at a `return` of something other than None."""
        if self.statement.form is not Form.RETURN:
            return False
        returned = self.statement.children[0]
        return returned.form is not Form.CONSTANT or returned.value is not None

    def _unclear(self, reason: str) -> Unclear:
        return Unclear(self.statement.lines.start, reason)

    def _send(self, value: Value, channel: str) -> tuple[Result, ...]:
        """A move in a helper belongs to the statement that called the helper."""
        return self._steps.send(value, channel, self._caller or self.statement)

    def _execute(self, node: Node) -> bool:
        """Run a statement, and tell whether it returned."""
        if node.form is Form.BLOCK:
            return any(self._execute(statement) for statement in node.children)
        if node.form is Form.IF:
            return self._branch(node)
        self.statement = node
        if node.form is Form.RAISE:
            raise Broken(node.lines.start, "raises an error")
        if node.form is Form.RETURN:
            self._returned = self._value(node.children[0])
            return True
        if node.form is not Form.STATEMENT:
            self._value(node)
            return False
        for expression in node.children:
            value = self._value(expression)
            if hands_on(expression):
                self._send(value, expression.text)
        return False

    def _branch(self, node: Node) -> bool:
        condition, then, otherwise = node.children
        self.statement = condition
        value = self._value(condition)
        if (holds := truth(value)) is not None:
            return self._execute(self._taken(node, holds))
        checks_arguments = bool(condition.names & self._function.variables)
        if checks_arguments and stops(then):
            return self._execute(otherwise)
        if checks_arguments and stops(otherwise):
            return self._execute(then)
        if self._pass_over(then, otherwise):
            return False
        unclear = self._unclear("has a condition on something other than the disks and pegs")
        if otherwise.children or len(atoms(value)) != 1 or not pegs_in(value):
            raise unclear
        # As in `if source: target.append(source.pop())`, which a right function always passes.
        before = len(self._steps.made)
        returned = self._execute(then)
        sources = [s.said.source if isinstance(s, Moved) else None for s in self._steps.made]
        if returned or sources[before:] != pegs_in(value):
            raise unclear
        self._steps.note_doubt(condition.lines.start, "skips the move when its peg is empty")
        return False

    def _taken(self, choice: Node, holds: bool) -> Node:
        """The branch that runs. Notes its condition, if that keeps the function from a call."""
        condition, then, otherwise = choice.children
        taken, left_out = (then, otherwise) if holds else (otherwise, then)
        last_statements = taken.children[-1:] if taken.form is Form.BLOCK else (taken,)
        returns = any(statement.form is Form.RETURN for statement in last_statements)
        if returns or any(left_out.holds(call) for call, _ in self._function.own_calls()):
            self.stopper = self.stopper or (condition, holds)
        return taken

    def _pass_over(self, *nodes: Node) -> bool:
        """Skip code that cannot bear on the moves, and forget what it may change."""
        for node in nodes:
            values = atoms(*map(self._variables.get, node.names))
            if any(isinstance(atom, Peg | Top | Result) for atom in values):
                return False
            calls = {call.text for call in node.walk(Form.CALL)}
            if self._context.function.name in calls or Effect.EXITS in effects_in(node):
                return False
            if any(node.walk(Form.RETURN, Form.YIELD, Form.RAISE)):
                return False
        for node in nodes:
            for assignment in node.walk(Form.ASSIGNMENT):
                if assignment.children[0].form in (Form.NAME, Form.GROUP):
                    self._variables |= dict.fromkeys(assignment.children[0].names)
        return True

    def _value(self, node: Node) -> Value:
        value = self._work_out(node)
        for _ in atoms(value) or (None,):
            if next(self._context.work, None) is None:
                raise self._unclear("is too much work to follow")
        return value

    def _work_out(self, node: Node) -> Value:
        match node.form:
            case Form.CONSTANT:
                return node.value
            case Form.NAME:
                return self._variables.get(node.text)
            case Form.MEMBER | Form.INDEX:
                return self._part_of(node)
            case Form.OPERATION:
                return self._operation(node)
            case Form.GROUP:
                return atoms(*map(self._value, node.children))
            case Form.LABELLED:
                return atoms(node.text, self._value(node.children[0]))
            case Form.CALL:
                return self._call(node)
            case Form.ASSIGNMENT:
                return self._assignment(node)
            case Form.YIELD:
                self._collect(_YIELDED, self._value(node.children[0]))
                return None
            case Form.CHOICE if (holds := truth(self._value(node.children[0]))) is not None:
                return self._value(self._taken(node, holds))
        if self._pass_over(node):
            return None
        kind = "a condition on something unknown" if node.form is Form.CHOICE else node.text
        raise Unclear(node.lines.start, f"has {kind}")

    def _part_of(self, node: Node) -> Value:
        """`names[peg]` and `peg.name` still stand for the peg."""
        values = atoms(*map(self._value, node.children))
        mentioned = tuple(dict.fromkeys(atom for atom in values if isinstance(atom, Peg | Top)))
        if len(mentioned) == 1 and isinstance(mentioned[0], Peg) and values[-1] == -1:
            self._steps.peeked.add(mentioned[0])
            return Top(mentioned[0])
        is_list = isinstance(self._variables.get(node.children[0].text), tuple)
        if is_list and len(mentioned) > 1:
            raise self._unclear("picks a peg out of a list")
        return mentioned or None

    def _operation(self, node: Node) -> Value:
        left = self._value(node.children[0])
        holds = truth(left)
        if len(node.children) == 1:
            if node.text == "not":
                return None if holds is None else not holds
            return operate(node.text, 0, left) if node.text in ("+", "-") else None
        if node.text not in LOGICAL:
            right = self._value(node.children[1])
            is_strict_sum = node.text == "+" and self._function.is_python
            is_known = all(operand.form is not Form.CALL for operand in node.children)
            if is_strict_sum and is_known and is_text_and_count(left, right):
                raise Broken(node.lines.start, "adds a number to a text, which raises an error")
            return operate(node.text, left, right)
        if holds is not None:
            is_settled = holds == (node.text == "or")
            return left if is_settled else self._value(node.children[1])
        if not self._pass_over(node.children[1]) and any(node.children[1].walk(Form.CALL)):
            raise self._unclear("has a condition on something unknown")
        return None

    def _assignment(self, node: Node) -> Value:
        target, given = node.children
        if target.form is Form.GROUP:
            values = [self._value(item) for item in given.children]
            if given.form is not Form.GROUP or len(values) != len(target.children):
                raise self._unclear("unpacks a value")
            for item, value in zip(target.children, values, strict=True):
                self._store(item, value)
            return None
        earlier = self._value(target) if node.text else None
        value = self._value(given)
        if node.text == "+" and self._is_own_list(target):
            self._collect(target.text, value)
            return None
        if node.text and target.form is Form.NAME:
            value = operate(node.text, earlier, value)
        elif node.text and not pegs_in(value):
            return None  # a tally, such as the height of a peg
        return self._store(target, value)

    def _store(self, target: Node, value: Value) -> Value:
        if target.form is Form.NAME and target.text in self._function.variables:
            self._variables[target.text] = value
            return value
        place = self._value(target)
        if pegs_in(place):
            self._steps.note_doubt(self.statement.lines.start, "changes a peg in an unknown way")
        if len(pegs_in(place)) == 1 and isinstance(value, tuple) and len(pegs_in(value)) == 1:
            # As in `pegs[target][high] = pegs[source][low]`.
            self._send(atoms(Top(*pegs_in(value)), place), "=")
        else:
            self._send(atoms(place, value), "=")
        return None

    def _is_own_list(self, node: Node) -> bool:
        held = self._variables.get(node.text) if node.form is Form.NAME else None
        is_own = node.text not in self._function.parameters
        return is_own and isinstance(held, tuple | str | Result) and len(pegs_in(held)) != 1

    def _is_callers_list(self, name: str) -> bool:
        """False for a parameter whose changes the caller may never see."""
        if pegs_in(self._variables.get(name)):
            return name not in self._function.copies
        return name not in self._function.parameters or self._function.shares(name)

    def _collect(self, name: str, value: Value) -> None:
        """Add to a list or a text that the function is building."""
        whole = atoms(self._variables.get(name), value)
        if len(pegs_in(whole)) > 1:
            self._steps.collects = True
            self._variables[name] = self._send(whole, "return")
        else:
            self._variables[name] = whole

    def _call(self, node: Node) -> Value:
        name, function = node.text, self._context.function
        receiver = self._value(node.children[0])
        if (written := function.bind(node)) is not None:
            if self._caller or pegs_in(receiver):
                raise self._unclear(f"calls {name} by way of another function or object")
            arguments = {parameter: self._value(each) for parameter, each in written.items()}
            return self._steps.add_call(Inner(self.statement, arguments, written))
        namesakes = self._context.helpers(name)
        helper = next((each for each in namesakes if each.bind(node) is not None), None)
        values = [self._value(argument) for argument in node.children[1:]]
        if namesakes and helper is None and node.children[0] is NOTHING and pegs_in(*values):
            raise self._unclear(f"calls {name} with other arguments than it takes")
        effect = effect_of(node)
        if effect is Effect.EXITS:
            raise Broken(node.lines.start, "ends the program")
        if effect not in (Effect.SHOWS, Effect.UNKNOWN):
            return self._list_call(node, receiver, values)
        if name == "abs" and len(values) == 1:
            number = plain(values[0])
            return abs(number) if isinstance(number, int) else None
        if helper and len(pegs_in(receiver, *values)) > 1:
            return self._enter(helper, node, receiver, values)
        if helper and pegs_in(receiver, *values):
            self._steps.note_doubt(node.lines.start, f"hands a peg to {name}, which may move it")
        if effect is Effect.SHOWS:
            self._send(message_of(node, receiver, values), name)
            return None
        return message_of(node, receiver, values)

    def _list_call(self, node: Node, receiver: Value, values: list[Value]) -> Value:
        """A call that takes a disk from a peg's list, or adds to a list."""
        effect, owner = effect_of(node), node.children[0]
        everything = atoms(receiver, *values)
        pegs = pegs_in(everything)
        if effect is Effect.REORDERS:
            if any(isinstance(atom, Peg | Result) for atom in everything):
                raise self._unclear(f"uses {node.text}, which changes the order of a list")
            return None
        if pegs and owner.form is Form.NAME and not self._is_callers_list(owner.text):
            raise self._unclear(f"changes {owner.text}, which is not the same list in every call")
        if effect is not Effect.ADDS:
            if not pegs:
                return None
            if 0 in values:
                raise self._unclear("takes from the front of a list")
            noted = self._steps.taken if effect is Effect.TAKES else self._steps.peeked
            noted.add(pegs[0])
            return Top(pegs[0])
        if self._is_own_list(owner):
            self._collect(owner.text, atoms(*values))
            return None
        is_chained = effect_of(owner) is Effect.ADDS  # as in `text.append(a).append(b)`
        if pegs_in(receiver) and len(pegs) == 2 and not is_chained:
            self._steps.peeked.add(pegs[1])
            return pegs[0], Top(pegs[1])
        return everything

    def _enter(self, helper: Definition, call: Node, receiver: Value, values: list[Value]) -> Value:
        """Follow another function of the file."""
        if any(each.text == self._context.function.name for each in helper.body.walk(Form.CALL)):
            raise self._unclear(f"calls {helper.name}, which calls back")
        if self._context.depth == MAX_HELPER_DEPTH:
            raise self._unclear("goes through too many other functions")
        given = dict(zip(helper.parameters, values, strict=False)) | by_keyword(call, values)
        given |= {"self": receiver, "this": receiver}
        context = self._context._replace(depth=self._context.depth + 1)
        frame = _Frame(helper, given, context, self._caller or self.statement)
        made = list(self._steps.made)
        try:
            returned = frame.run()
        except Unclear:
            takes_a_disk = Effect.TAKES in effects_in(helper.body)
            only_shows_the_board = len(pegs_in(*values)) == 3 and not takes_a_disk
            if not only_shows_the_board or self._steps.made != made:
                raise
            self._steps.note_doubt(call.lines.start, f"calls {helper.name}, which may move a disk")
            return None
        self._steps.end_message()
        is_dropped = self.statement.form is Form.STATEMENT and call in self.statement.children
        if is_dropped and Effect.ADDS not in effects_in(frame.statement):
            return None  # a move that is only returned goes nowhere
        return returned
