"""The words that tell the parts of a move, in a list and in a program's messages alike."""

import re
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    """What a peg is to a move or a call."""

    SOURCE = auto()
    TARGET = auto()
    SPARE = auto()


def any_of(words: str, pieces: str = "") -> re.Pattern[str]:
    """Any of some whole words, or of some pieces that may stand inside a word."""
    whole = rf"(?<![^\W\d_])(?:{'|'.join(words.split())})(?![^\W\d_])"
    return re.compile("|".join([whole, *pieces.split()]), re.IGNORECASE)


DISK = any_of(
    "dis[ck]s? discos? disques? rings? plates? piece size scheiben? schijf диск кольцо",
    "円盤 円板 ディスク 枚 盘 盤 원판 원반",
)
DISKS = any_of(
    r"dis[ck]s dis[ck]\(s\) rings plates discos disques dischi scheiben schijven дис(?:ка|ков)",
    "枚(?!目) (?<!第.)(?<!第..)(?<!第...)个(?:圆)?盘 層 层",
)
# Several disks at once, in the plan or the task: 'n-1 disks' and 'the tower of', not '1 disks'.
SEVERAL = re.compile(
    rf"(?<!(?<!-)\b1\s)(?<!\b1)(?:{DISKS.pattern})(?!\s\d+\sfrom)"
    r"|(?:tower|stack|pile)\s(?:of(?!\shanoi)|from|to)\b",
    re.IGNORECASE,
)
CALLS_A_DISK = re.compile(rf"(?:{DISK.pattern}|\bd)\W*(?:(?:number|no|nr)\W*)?$", re.IGNORECASE)
# With these words, a sentence still tells a move and nothing else.
PLAIN_WORDS = frozenset(
    re.findall(
        r"\w+",
        "move moves moved moving step put place take shift transfer from to onto on the a top "
        "disk disc ring peg rod pole post tower smallest small medium middle largest large "
        "biggest big last first then next now and finally lastly back after that",
    )
)
PEG_NOUN = "(?:peg|rod|pole|post|tower|stack|pin)"

# Words and arrows that stand before a peg. 'do' is left out: it is 'to' in Polish and 'from' in
# Portuguese.
_BEFORE = {
    Role.SOURCE: any_of(
        r"was\s(?:on|at) fro?m off von vom de du del depuis desde da dal van fra från с со из z od",
        "从 從 移動元 <[-=] [←⇐⟵]",
    ),
    Role.TARGET: any_of(
        r"to onto (?<!was\s)on into nach zu zum auf à vers al hacia para naar till? на в na",
        r"到 至 移動先 ^\s(?-i:a)\s [-=]> ^\s*>+\s*$ [→⇒⟶➔➜➡↦] \\rightarrow",
    ),
    Role.SPARE: any_of("via using through"),
}
# Japanese and Korean put them after it.
_AFTER = {
    Role.SOURCE: re.compile(r"\s*\w{0,3}?(?:から|より|에서)"),
    Role.TARGET: re.compile(r"\s*\w{0,3}?(?:に|へ|로)"),
}
_NAMES = {
    Role.SOURCE: r"fro?m|fr|src|sour\w*|start\w*|orig\w*|beg|begin\w*|init\w*|von|quelle|d[eé]part"
    r"|desde",
    Role.TARGET: r"(?:on|in)?to|dst|des|dest\w*|target|tgt|goal|end|final|finish|nach|ziel|vers"
    r"|arriv[eé]e",
    Role.SPARE: r"via|aux\w*|spare|te?mp|tempor\w*|help\w*|buf\w*|using|with|through|inter\w*|other"
    r"|extra|work\w*|hilf\w*",
}
_NAMED = {role: re.compile(f"(?i)(?:{names}){PEG_NOUN}?") for role, names in _NAMES.items()}
# Names that tell where a peg stands. The usual task goes from the first peg to the last.
_PLACES = {
    Role.SOURCE: "left l first one i s links gauche izquierda 左 甲",
    Role.SPARE: "middle mid center centre centro m c second two ii a h mitte milieu "
    "中 中央 中间 乙",
    Role.TARGET: "right r third three iii d t e rechts droite derecha 右 丙",
}
_PART_OF_A_NAME = re.compile(r"[A-Z]?[a-zé]+|[A-Z]+(?![a-z])")


def role_in(name: str) -> Role | None:
    """The role that a name such as `fromPeg` or `Destination` states."""
    words = _PART_OF_A_NAME.findall(name)
    roles = {role for role in Role for word in words if _NAMED[role].fullmatch(word)}
    return roles.pop() if len(roles) == 1 else None


@lru_cache(maxsize=1024)
def place_of(name: str) -> Role | None:
    """The usual role of a peg called 'left' or 'aux2'."""
    stem = name.lower().rstrip("0123456789").removesuffix("peg").removesuffix("_")
    return next((role for role in Role if stem in _PLACES[role].split()), role_in(stem))


@lru_cache(maxsize=4096)
def role_between(before: str, after: str = "") -> Role | None:
    """The role that the text on each side of a peg gives it. Of 'from' and 'to', the nearer counts.

    A name counts only where they are absent, so 'to the source peg' leads to a target.
    """
    for role, cue in _AFTER.items():
        if cue.match(after):
            return role
    ends = {found.end(): role for role, cue in _BEFORE.items() for found in cue.finditer(before)}
    if ends:
        return ends[max(ends)]
    return role_in(" ".join(before.split()[-2:]))


def leaves_first(first: Role | None, second: Role | None) -> bool | None:
    """Whether a move leaves the first of the two pegs that it names. None if no word tells."""
    if second is Role.TARGET or (first, second) == (Role.SOURCE, None):
        return True
    if second is Role.SOURCE and first is not Role.SOURCE:
        return False
    return None
