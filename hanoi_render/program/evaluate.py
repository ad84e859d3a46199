"""Working out what one call of a user's function does, from its syntax alone.

Its inner calls are noted and not entered. Other functions of the file that are handed pegs are.
"""

from dataclasses import dataclass

from . import symbols
from .source import Source
from .steps import Moved, Steps
from .symbols import Count, Labelled, Peg, Result, Top, Value, atoms, operate, pegs_in, truth
from .syntax import LOGICAL, NOTHING, Broken, CannotFollow, Definition, Effect, Node, Tag, effect_of

MAX_HELPER_DEPTH = 3
_PURE = ("format", "concat")  # calls that only give a value
_YIELDED, _RETURNED = "yield", "return"  # no variable can have these names


@dataclass
class Frame:
    """The variables of a running function, and the statement that it has reached."""

    _source: Source
    _steps: Steps
    _recursive: Definition
    _function: Definition  # that one, or a helper
    _variables: dict[str, Value]
    _callers: tuple[Node, ...] = ()  # the statements that led to a helper
    statement: Node = NOTHING

    def follow(self) -> None:
        """Note the steps of a call of the recursive function."""
        returned = self._run()
        last = self.statement
        given = last.children[0] if last.tag is Tag.RETURN else NOTHING
        if given.tag is Tag.CONSTANT and given.value is None and self._function.uses_results:
            raise Broken(last.line, "returns nothing, and its caller uses the result")
        self._steps.end(returned, last)

    def _run(self) -> Value:
        self._execute(self._function.body)
        return self._variables.get(_YIELDED, self._variables.get(_RETURNED))

    def _refusal(self, reason: str) -> CannotFollow:
        return CannotFollow(self.statement.line, reason)

    def _send(self, value: Value, channel: str) -> tuple[Result, ...]:
        """A move in a helper belongs to the statement that called the helper."""
        return self._steps.send(value, channel, (*self._callers, self.statement)[0])

    def _execute(self, node: Node) -> bool:
        """Run a statement, and tell whether it returned."""
        if node.tag is Tag.BLOCK:
            return any(self._execute(statement) for statement in node.children)
        if node.tag is Tag.IF:
            return self._branch(node)
        self.statement = node
        if node.tag is Tag.RETURN:
            self._variables[_RETURNED] = self._value(node.children[0])
            return True
        for expression in node.children if node.tag is Tag.STATEMENT else (node,):
            value = self._value(expression)
            is_sent = expression.text == "<<" or any(expression.walk(Tag.CALL))
            if is_sent and expression.tag is not Tag.ASSIGNMENT and expression.text not in _PURE:
                self._send(value, _channel(expression))
        return False

    def _branch(self, node: Node) -> bool:
        condition, then, otherwise = node.children
        self.statement = condition
        value = self._value(condition)
        if (holds := truth(value)) is not None:
            return self._execute(self._taken(node, holds))
        checks_arguments = bool(condition.names & self._function.variables)
        if checks_arguments and _stops(then):
            return self._execute(otherwise)
        if checks_arguments and _stops(otherwise):
            return self._execute(then)
        if self._pass_over(node._replace(children=(then, otherwise))):
            return False
        if value is None and self._is_behind_a_flag(node):
            self._steps.flag = condition
            verbose, quiet = (otherwise, then) if any(then.walk(Tag.RETURN)) else (then, otherwise)
            return self._execute(verbose if self._steps.is_verbose else quiet)
        refusal = self._refusal("has a condition on something other than the disks and pegs")
        if otherwise.children or len(atoms(value)) != 1 or not pegs_in(value):
            raise refusal
        # As in `if source: target.append(source.pop())`, which a right function always passes.
        before = len(self._steps.made)
        returned = self._execute(then)
        sources = [step.source if isinstance(step, Moved) else None for step in self._steps.made]
        if returned or sources[before:] != [self._steps.peg(pegs_in(value)[0].code, node.line)]:
            raise refusal
        self._steps.note_doubt(condition.line, "skips the move when its peg is empty")
        return False

    def _taken(self, choice: Node, holds: bool) -> Node:
        """The branch that runs. Notes its condition, if that keeps the function from a call."""
        condition, then, otherwise = choice.children
        taken, left_out = (then, otherwise) if holds else (otherwise, then)
        last_statements = taken.children[-1:] if taken.tag is Tag.BLOCK else (taken,)
        returns = any(statement.tag is Tag.RETURN for statement in last_statements)
        skips_a_call = any(left_out.holds(call) for call, _ in self._function.own_calls)
        if not self._callers and (returns or skips_a_call):
            self._steps.stopper = self._steps.stopper or (condition, holds)
        return taken

    def _is_behind_a_flag(self, choice: Node) -> bool:
        """Whether a condition is a name such as `verbose`, which is the same in all calls."""
        flag, *branches = choice.children
        if flag.tag is Tag.OPERATION and flag.text == "not":
            flag = flag.children[0]
        if flag.tag not in (Tag.NAME, Tag.MEMBER) or any(map(_stops, branches)):
            return False
        if flag.text in self._function.parameters and not self._recursive.hands_on(flag.text):
            return False
        bodies = (each.body for each in self._source.reached(self._recursive))
        targets = [each.children[0] for body in bodies for each in body.walk(Tag.ASSIGNMENT)]
        others = (each for node in targets + branches for each in node.walk(Tag.NAME, Tag.MEMBER))
        self._source.spend(len(targets))
        return all(other.text != flag.text for other in others)

    def _pass_over(self, code: Node) -> bool:
        """Skip code that cannot bear on the moves, and forget what it may change."""
        self._source.spend(len(code.written))
        telling = Count if self._steps.takes_direction else Peg | Top | Result
        if any(isinstance(atom, telling) for atom in atoms(*map(self._variables.get, code.names))):
            return False
        if self._recursive.name in code.called or Effect.EXITS in map(effect_of, code.called):
            return False
        if any(code.walk(Tag.RETURN, Tag.YIELD, Tag.RAISE)):
            return False
        self._variables |= dict.fromkeys(code.assigned)
        return True

    def _value(self, node: Node) -> Value:
        value = self._work_out(node)
        self._source.spend(1 + len(value) if isinstance(value, tuple) else 1)
        return value

    def _work_out(self, node: Node) -> Value:
        match node.tag:
            case Tag.CONSTANT:
                return node.value
            case Tag.NAME:
                return self._variables.get(node.text)
            case Tag.MEMBER | Tag.INDEX:
                return self._part_of(node)
            case Tag.OPERATION:
                return self._operation(node)
            case Tag.GROUP:
                items = [self._value(item) for item in node.children]
                return self._as_items(items) if node.text == "[]" else atoms(*items)
            case Tag.LABELLED:
                return Labelled(node.text, self._value(node.children[0]))
            case Tag.CALL:
                return self._call(node)
            case Tag.ASSIGNMENT:
                return self._assignment(node)
            case Tag.RAISE:
                raise Broken(node.line, "raises an error")
            case Tag.YIELD:
                self._collect(_YIELDED, self._value(node.children[0]))
                return None
            case Tag.CHOICE if (holds := truth(self._value(node.children[0]))) is not None:
                return self._value(self._taken(node, holds))
        if self._pass_over(node):
            return None
        kind = "a condition on something unknown" if node.tag is Tag.CHOICE else node.text
        raise CannotFollow(node.line, f"has {kind}")

    def _as_items(self, values: list[Value]) -> Value:
        if any(isinstance(value, Result) for value in values):
            raise self._refusal("puts all that a call returns into a list as one item")
        return atoms(*values)

    def _part_of(self, node: Node) -> Value:
        """`names[peg]` and `peg.name` still stand for the peg."""
        values = atoms(*map(self._value, node.children))
        mentioned = tuple(dict.fromkeys(atom for atom in values if isinstance(atom, Peg | Top)))
        if len(mentioned) == 1 and isinstance(mentioned[0], Peg) and values[-1] == -1:
            self._steps.peeked.add(mentioned[0])
            return Top(mentioned[0])
        is_list = isinstance(self._variables.get(node.children[0].text), tuple)
        if is_list and len(mentioned) > 1:
            raise self._refusal("picks a peg out of a list")
        return mentioned or None

    def _operation(self, node: Node) -> Value:
        left = self._value(node.children[0])
        holds = truth(left)
        if len(node.children) == 1:
            if node.text == "not":
                return None if holds is None else not holds
            return operate(node.text, 0, left) if node.text in ("+", "-") else None
        if node.text == "modulo" and isinstance(left, str):
            given = node.children[1]
            items = given.children if given.tag is Tag.GROUP else (given,)
            return symbols.filled(left, node, list(map(self._value, items)), "python")
        if node.text == ">>" and "cout" in node.code:
            raise Broken(node.line, "has `>>` where `cout` takes `<<`")
        if node.text not in LOGICAL:
            right = self._value(node.children[1])
            if node.text == "+" and self._source.language == "python":
                symbols.require_addable(node, left, right)
            return operate(node.text, left, right)
        if holds is not None:
            is_settled = holds == (node.text == "or")
            return left if is_settled else self._value(node.children[1])
        if not self._pass_over(node.children[1]) and any(node.children[1].walk(Tag.CALL)):
            raise self._refusal("has a condition on something unknown")
        return None

    def _assignment(self, node: Node) -> Value:
        target, given = node.children
        if target.tag is Tag.GROUP:
            values = [self._value(item) for item in given.children]
            if given.tag is not Tag.GROUP or len(values) != len(target.children):
                raise self._refusal("unpacks a value")
            for item, value in zip(target.children, values, strict=True):
                self._store(item, value)
            return None
        earlier = self._value(target) if node.text else None
        value = self._value(given)
        if node.text == "+" and self._is_own_list(target):
            self._collect(target.text, value)
            return None
        if node.text and target.tag is Tag.NAME:
            value = operate(node.text, earlier, value)
        elif node.text and not pegs_in(value):
            return None  # a tally, such as the height of a peg
        return self._store(target, value)

    def _store(self, target: Node, value: Value) -> Value:
        if target.tag is Tag.NAME and target.text in self._function.variables:
            self._variables[target.text] = value
            return value
        place = self._value(target)
        if pegs_in(place):
            self._steps.note_doubt(self.statement.line, "changes a peg in an unknown way")
        if len(pegs_in(place)) == 1 and isinstance(value, tuple) and len(pegs_in(value)) == 1:
            value = Top(*pegs_in(value))  # as in `pegs[target][high] = pegs[source][low]`
        self._send(atoms(place, value), "=")
        return None

    def _is_own_list(self, node: Node) -> bool:
        held = self._variables.get(node.text) if node.tag is Tag.NAME else None
        is_own = node.text not in self._function.parameters
        return is_own and isinstance(held, tuple | str | Result) and len(pegs_in(held)) != 1

    def _is_callers_list(self, name: str) -> bool:
        """False for a parameter whose changes the caller may never see."""
        if name in self._function.copies:
            return False
        is_peg = bool(pegs_in(self._variables.get(name)))
        return is_peg or name not in self._function.parameters or self._function.hands_on(name)

    def _collect(self, name: str, value: Value) -> None:
        """Add to a list or a text that the function is building."""
        whole = atoms(self._variables.get(name), value)
        if len(pegs_in(whole)) > 1:
            self._steps.collects = True
            whole = self._send(whole, "return")
        self._variables[name] = whole

    def _call(self, node: Node) -> Value:
        name, function = node.text, self._recursive
        receiver = self._value(node.children[0])
        if (written := function.bind(node)) is not None:
            if self._callers or pegs_in(receiver):
                raise self._refusal(f"calls {name} by way of another function or object")
            arguments = {parameter: self._value(each) for parameter, each in written.items()}
            return self._steps.add_call(self.statement, arguments, written)
        namesakes = self._source.named(name)
        helper = next((each for each in namesakes if each.bind(node) is not None), None)
        values = [self._value(argument) for argument in node.children[1:]]
        if namesakes and helper is None and node.children[0] is NOTHING and pegs_in(*values):
            raise self._refusal(f"calls {name} with other arguments than it takes")
        effect = effect_of(node.text)
        if effect is Effect.EXITS:
            raise Broken(node.line, "ends the program")
        if effect not in (Effect.SHOWS, Effect.UNKNOWN):
            return self._list_call(node, receiver, values)
        may_turn = self._steps.takes_direction and any(isinstance(v, Count) for v in values)
        if helper and (may_turn or len(pegs_in(receiver, *values)) > 1):
            return self._enter(helper, node, receiver, values)
        if helper and pegs_in(receiver, *values):
            self._steps.note_doubt(node.line, f"hands a peg to {name}, which may move it")
        message = symbols.message_of(node, receiver, values, self._source.language)
        if effect is not Effect.SHOWS:
            return message
        self._send(message, _channel(node))
        return None

    def _list_call(self, node: Node, receiver: Value, values: list[Value]) -> Value:
        """A call that takes a disk from a peg's list, or adds to a list."""
        effect, owner = effect_of(node.text), node.children[0]
        everything = atoms(receiver, *values)
        pegs = pegs_in(everything)
        if effect is Effect.REORDERS and any(isinstance(each, Peg | Result) for each in everything):
            raise self._refusal(f"uses {node.text}, which changes the order of a list")
        if pegs and owner.tag is Tag.NAME and not self._is_callers_list(owner.text):
            raise self._refusal(f"changes {owner.text}, which is not the same list in every call")
        if effect is not Effect.ADDS:
            if not pegs:
                return None
            if 0 in values:
                raise self._refusal("takes from the front of a list")
            holder = next(owner.walk(Tag.NAME), NOTHING)  # the `peg` of `peg.disks.pop()`
            if isinstance(self._variables.get(holder.text), Peg):
                self._steps.pegs_are_lists = True
            noted = self._steps.taken if effect is Effect.TAKES else self._steps.peeked
            noted.add(pegs[0])
            return Top(pegs[0])
        if self._is_own_list(owner):
            is_item = node.text in ("append", "push", "add") and self._source.language != "java"
            self._collect(owner.text, self._as_items(values) if is_item else atoms(*values))
            return None
        is_chained = owner.tag is Tag.CALL and owner.text == node.text  # `.append(a).append(b)`
        if pegs_in(receiver) and len(pegs) == 2 and not is_chained:
            self._steps.peeked.add(pegs[1])
            return pegs[0], Top(pegs[1])
        return everything

    def _enter(self, helper: Definition, call: Node, receiver: Value, values: list[Value]) -> Value:
        if self._recursive.name in helper.body.called:
            raise self._refusal(f"calls {helper.name}, which calls back")
        if len(self._callers) == MAX_HELPER_DEPTH:
            raise self._refusal("goes through too many other functions")
        given = dict(zip(helper.parameters, values, strict=False)) | symbols.by_keyword(values)
        given |= {"self": receiver, "this": receiver}
        callers = (*self._callers, self.statement)
        frame = Frame(self._source, self._steps, self._recursive, helper, given, callers)
        made = list(self._steps.made)
        try:
            returned = frame._run()
        except CannotFollow:
            takes_a_disk = Effect.TAKES in map(effect_of, helper.body.called)
            only_shows_the_board = len(pegs_in(*values)) == 3 and not takes_a_disk
            if not only_shows_the_board or self._steps.made != made:
                raise
            self._steps.note_doubt(call.line, f"calls {helper.name}, which may move a disk")
            return None
        self._steps.end_message()
        is_dropped = self.statement.tag is Tag.STATEMENT and call in self.statement.children
        if is_dropped and Effect.ADDS not in map(effect_of, frame.statement.called):
            return None  # a move that is only returned goes nowhere
        return returned


def _stops(branch: Node) -> bool:
    """Whether a branch ends in an error, as a check of the input does."""
    while branch.tag in (Tag.BLOCK, Tag.STATEMENT) and branch.children:
        branch = branch.children[-1]
    return branch.tag is Tag.RAISE or effect_of(branch.text) is Effect.EXITS


def _channel(expression: Node) -> str:
    """What a statement hands its value to, as in 'log.append'."""
    receiver = expression.children[0] if expression.children else NOTHING
    return f"{receiver.text}.{expression.text}"
