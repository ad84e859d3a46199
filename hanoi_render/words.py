"""Every built-in word that is drawn or printed, in each language."""

import re
from collections.abc import Mapping

ENGLISH = {
    "printed move": "Move disk {disk} from {source} to {target}",
    "step of total": "Step {step} / {total}",
    "step": "Step {step}",
    "move": "Move disk {disk} from {source} to {target}",
    "block": "Move disks {disk} from {source} to {target} as one block",
    "start": "Start",
    "goal": "Goal",
    "description": "Tower of Hanoi (disks: {n}, pegs: {pegs}, moves: {total})",
    "wasted": "{caption}: the first wasted move",
    "unfinished": "{caption}: the goal is not reached",
    "illegal": "Step {step} is illegal",
    "on line": "{reason} (line {line})",
    "no peg": "There is no peg {name}",
    "same peg": "The move starts and ends on peg {source}",
    "empty": "There is no disk on peg {source}",
    "not on top": "Disk {disk} is not the top disk of peg {source}: disk {other} is",
    "forbidden": "The rules allow no move from {source} to {target}",
    "too large": "Disk {disk} cannot go on the smaller disk {other}",
    "not resting": "Disk {disk} does not rest on {name}",
    "covered": "Disk {disk} cannot go on {name}, which is not clear",
    "stack": "Call stack",
    "code": "Code",
    "tree": "Recursion tree",
    "binary": "Step number in binary",
    "ternary": "Step number in ternary",
    "graph": "State graph",
    "more calls": "… {count} more",
    "callers": "{count} more above",
    "digit": "Digit {disk} goes up: disk {disk} moves",
    "digits": "Digits {disk} run through",
    "play": "Play",
    "pause": "Pause",
    "previous": "Previous step",
    "next": "Next step",
    "speed": "Speed",
    "slider": "Step:",
}

JAPANESE = {
    "printed move": "{disk}を{source}から{target}に移動",
    "step of total": "ステップ {step} / {total}",
    "step": "ステップ {step}",
    "move": "円盤 {disk} を {source} から {target} に移動",
    "block": "円盤 {disk} をまとめて {source} から {target} に移動",
    "start": "開始",
    "goal": "目標",
    "description": "ハノイの塔（円盤 {n} 枚、杭 {pegs} 本）：{total} 手",
    "wasted": "{caption}：最初の無駄な手",
    "unfinished": "{caption}：目標に届いていません",
    "illegal": "ステップ {step} は反則です",
    "on line": "{reason}（{line} 行目）",
    "no peg": "杭 {name} はありません",
    "same peg": "移動元と移動先が同じ杭 {source} です",
    "empty": "杭 {source} に円盤がありません",
    "not on top": "杭 {source} の一番上は円盤 {disk} ではなく円盤 {other} です",
    "forbidden": "{source} から {target} への移動は禁止されています",
    "too large": "円盤 {disk} は小さい円盤 {other} の上に置けません",
    "not resting": "円盤 {disk} は {name} の上にありません",
    "covered": "{name} の上は空いていないため円盤 {disk} を置けません",
    "stack": "呼び出しスタック",
    "code": "コード",
    "tree": "再帰の木",
    "binary": "ステップ数の2進表記",
    "ternary": "ステップ数の3進表記",
    "graph": "状態グラフ",
    "more calls": "… ほか {count} 件",
    "callers": "上にあと {count} 段",
    "digit": "{disk} 桁目が増える：円盤 {disk} が動く",
    "digits": "{disk} 桁目が一巡する",
    "play": "再生",
    "pause": "一時停止",
    "previous": "前のステップ",
    "next": "次のステップ",
    "speed": "速さ",
    "slider": "ステップ:",
}

LANGUAGES = {"en": ENGLISH, "ja": JAPANESE}
_FIELD = re.compile(r"\{(\w+)\}")


def fill(template: str, fields: Mapping[str, object]) -> str:
    """Put values in for the known {names}; all other braces stay as typed."""
    return _FIELD.sub(lambda match: str(fields.get(match[1], match[0])), template)
