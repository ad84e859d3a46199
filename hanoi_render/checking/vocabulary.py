"""Words that hint at what a value means. Lists in other words are read by their shape alone."""

import re


def _any(words: str, unspaced: str = "") -> re.Pattern[str]:
    """Whole words, or pieces of text in scripts without spaces."""
    whole = rf"(?<![^\W\d_])(?:{'|'.join(words.split())})(?![^\W\d_])"
    return re.compile("|".join([whole, *unspaced.split()]), re.IGNORECASE)


# Before a value.
FROM = _any(
    r"was\son was\sat "
    "from source src origin von vom de du del desde da dal van fra från с со из z od",
    "从 從 移動元",
)
TO = _any(
    "to onto on into target dest dst destination nach zu zum auf à vers al hacia para naar til "
    "till на в na do",
    "到 至 移動先",
)
DISK = _any(
    r"dis[ck] disco disque ring plate piece size scheibe schijf диск кольцо d(?=\d)",
    "円盤 円板 ディスク 盘 盤 원판 원반",
)
# After a value.
FROM_AFTER = re.compile(r"\s*\w{0,3}?(?:から|より|에서)")
TO_AFTER = re.compile(r"\s*\w{0,3}?(?:に|へ|로)")
COUNTED = re.compile(rf"\s*(?:{DISK.pattern}|枚|个)", re.IGNORECASE)
# Between two values.
ARROW = re.compile(r"[-=]>|^\s*>+\s*$|[→⇒⟶➔➜➡↦]|\\(?:to|rightarrow)")
BACK_ARROW = re.compile(r"<[-=]|[←⇐⟵]")

ELLIPSIS = re.compile(r"\.\.\.|⋯|⋮|\betc\b|\bso on\b|\bomitted\b|\btruncated\b", re.IGNORECASE)
# A line about the whole puzzle, or about a part of the plan, and not about one move.
SUMMARY = _any(
    "dis[ck]s rings discos disques scheiben tower hanoi goal solving solve solved moves total all",
    r"枚 ハノイ 汉诺",
)
# A prompt or a label with no line end, so that the first move follows it.
PROMPT = re.compile(
    r"(?:(?:.*(?:enter|input|入力).*[:>=]|.*\?)"
    r"|\D*(?:dis[ck]|number|solution|answer|output|moves|steps|枚|\bn\b)\D*[:>=])\W*",
    re.IGNORECASE,
)
HEADING = re.compile(r"^#+ |^\*\*.*\*\*$|:\W*$")
CODE = re.compile(r"\b(?:print\w*|log|puts|WriteLine)\s*\(|\bcout\s*<<")
FILLER = {
    *("move", "step", "the", "top", "disk", "disc", "peg", "rod", "from", "to"),
    *("put", "place", "take", "onto", "smallest", "largest", "last"),
    *("first", "then", "next", "now", "and", "finally"),
}

# Names that tell where a peg stands.
PLACES = {
    name: place
    for place, names in enumerate(
        (
            "left l first one i source src s start begin beg origin from links quelle gauche "
            "origen origem 左 甲",
            "middle mid center centre m c second two ii auxiliary aux a spare helper h temp tmp "
            "via using buffer mitte hilf milieu auxiliar 中 中央 中间 乙",
            "right r third three iii destination dest dst d target t goal end to rechts ziel "
            "droite destino 右 丙",
        )
    )
    for name in names.split()
}
