"""Giving the parameters of a user's function their roles: the disks, source, target and spare.

The names decide where they can, first those of the parameters and then those in the first call.
A function that would be right with other roles is not excused by that: it is wrong, or unclear.
"""

from itertools import chain, permutations, product

from ..judging.vocabulary import Role, role_in
from ..puzzle.model import Puzzle, Unreachable
from .mends import find_mends
from .reading import FirstCall, Reading
from .source import Source
from .steps import NoSuchPeg
from .symbols import DIRECTIONS, SPELLINGS
from .syntax import Broken, CannotFollow, Definition, NotHanoi, Tag

TELLING_TOWERS = (2, 3, 4)  # a lower tower may come out right by luck

Roles = tuple[str, ...]  # the parameters that are the source, the target and any spare


def read(source: Source, function: Definition, puzzle: Puzzle) -> Reading:
    """What the parameters of a function mean."""
    count = _count_parameter(function)
    pegs = _peg_parameters(function, count)
    main = _first_call(source, function, pegs)
    readings = [
        Reading(source, function, main, puzzle, count, roles, codes)
        for codes in (SPELLINGS if len(pegs) > 1 else DIRECTIONS)
        if set(main.codes.values()) <= set(codes)
        for roles in permutations(pegs)
    ]
    allowed = _allowed_roles(pegs, main)
    meant = [each for each in readings if each.pegs in allowed]
    readings.sort(key=lambda each: each.pegs not in allowed)
    right = next((each for each in readings if each.first_failure(TELLING_TOWERS) is None), None)
    if right and right.pegs in allowed:
        return right
    if right and (len(allowed) > 1 or _main_speaks_for(right)):
        start, goal = right.pegs[:2]
        reason = f"moves the tower from {start} to {goal}, and it is not clear that this is meant"
        advice = "Name the parameters for their roles, as in src, dst and via."
        raise CannotFollow(function.lines.start, reason, advice)
    codes = min(meant, key=_trouble).codes
    wrong = [each for each in meant if set(each.codes) == set(codes)]
    wrong.sort(key=lambda each: not _main_speaks_for(each))
    return _nearest_to_right(wrong)


def _count_parameter(function: Definition) -> str:
    """The parameter that is counted down, and that the base case tests."""
    operations = function.body.walk(Tag.OPERATION, Tag.ASSIGNMENT)
    differences = (each.children for each in operations if each.text == "-")
    counted_down = {left.text for left, *right in differences if right}
    conditions = (choice.children[0] for choice in function.body.walk(Tag.IF, Tag.CHOICE))
    tested = {name for condition in conditions for name in condition.names}
    for names in (counted_down & tested, counted_down, tested):
        found = names.intersection(function.parameters)
        if len(found) == 1:
            return found.pop()
    raise NotHanoi(function.lines.start, "has no one parameter that counts the disks")


def _peg_parameters(function: Definition, count: str) -> Roles:
    """The two or three that the inner calls hand on in each other's places, or one direction."""
    others = [parameter for parameter in function.parameters if parameter != count]
    exchanged: set[str] = set()
    negated = set()
    computes_a_peg = False
    for (_, written), parameter in product(function.own_calls, others):
        argument = written[parameter]
        names = argument.names & function.variables - {count}
        if names - {parameter}:
            exchanged |= {parameter, *names}.intersection(others)
            computes_a_peg = computes_a_peg or argument.text not in others
        elif argument.tag is Tag.OPERATION and len(argument.children) == 1:
            negated.add(parameter)
    if len(others) == 1 or (len(negated) == 1 and not exchanged):
        return tuple(negated or others)
    if len(exchanged) < 3 and not computes_a_peg:
        # A wrong function may leave a peg in its place in every call.
        exchanged |= set(others) if len(others) <= 3 else set(filter(role_in, others))
    if len(exchanged) not in (2, 3):
        raise NotHanoi(function.lines.start, "does not take two or three pegs as parameters")
    return tuple(parameter for parameter in others if parameter in exchanged)


def _first_call(source: Source, function: Definition, pegs: Roles) -> FirstCall:
    for call in source.calls_from_outside(function.name):
        if written := function.bind(call):
            words = {peg: written[peg].code.strip("'\"") for peg in pegs}
            codes = {peg: value for peg in pegs if (value := written[peg].value) is not None}
            given, known = set(codes.values()), SPELLINGS if len(pegs) > 1 else DIRECTIONS
            is_plain = len(given) == len(pegs) and any(given <= set(each) for each in known)
            return FirstCall(call.line, written, words, codes if is_plain else {})
    return FirstCall(0, {}, {}, {})


def agrees(roles: Roles, names: dict[str, str]) -> bool:
    """Whether no peg has a name that states another role."""
    pairs = zip(roles, Role, strict=False)
    return all(role_in(names.get(peg, "")) in (role, None) for peg, role in pairs)


def _main_speaks_for(reading: Reading) -> bool:
    """Whether its call fits a reading: by its names, or by going from the first peg to the last."""
    if any(map(role_in, reading.main.words.values())):
        return agrees(reading.pegs, reading.main.words)
    return reading.ends_in_main() == (0, 2)


def _allowed_roles(pegs: Roles, main: FirstCall) -> list[Roles]:
    """The roles that agree with the names. An unnamed source comes first, or is the first peg."""
    allowed = list(permutations(pegs))
    for names in ({peg: peg for peg in pegs}, main.words):
        allowed = [roles for roles in allowed if agrees(roles, names)] or allowed
    sources = {min((roles[0] for roles in allowed), key=pegs.index)}
    if main.codes:
        sources.add(min(pegs, key=lambda peg: str(main.codes[peg])))
    return [roles for roles in allowed if roles[0] in sources]


def _trouble(reading: Reading) -> tuple[bool, ...]:
    """How badly a reading goes. Pegs that are spelt in the wrong way upset the arithmetic."""
    try:
        reading.trial(TELLING_TOWERS[1])
    except (CannotFollow, Unreachable) as trouble:
        return not isinstance(trouble, Broken), isinstance(trouble, NoSuchPeg)
    return ()


def _nearest_to_right(readings: list[Reading]) -> Reading:
    """The first that only wastes moves, or else that takes the fewest changes."""
    wasteful = (each for each in readings if not each.first_failure(TELLING_TOWERS, may_waste=True))
    mendable = (each for count in (1, 2) for each in readings if len(find_mends(each)) == count)
    return next(chain(wasteful, mendable, readings))
