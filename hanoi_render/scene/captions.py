"""What is said of each beat: its title, its caption, and notes on mistakes."""

from typing import NamedTuple

from ..beats.story import Beat, Focus, Kind, recursion_of
from ..options import Style
from ..puzzle.board import Move
from ..puzzle.model import is_tower
from ..puzzle.recursion import Call, OpenCall
from ..style.words import FIELD, Field, Phrase, Piece, Stress
from .look import Look
from .subject import Subject, written

NOTHING = Phrase()
MOVE_FIELDS = {"disk", "source", "target"}


class Said(NamedTuple):
    title: Phrase
    caption: Phrase = NOTHING
    remark: Phrase = NOTHING  # what is wrong with the beat
    mend: Phrase = NOTHING  # what would put the user's function right


class Captions:
    """The words for one story. A title or a caption that the user typed replaces ours."""

    def __init__(self, look: Look, subject: Subject, style: Style) -> None:
        self._look = look
        self._words = look.words
        self._subject = subject
        self._story = subject.story
        self._typed_title = (style.step_title or "") if style.bare else style.step_title
        self._typed_caption = (style.caption or "") if style.bare else style.caption

    def said(self, beat: Beat) -> Said:
        if self._typed_caption == "":
            return Said(self._title(beat))
        story, caption, mend = self._story, self._caption(beat), NOTHING
        is_solved = story.is_solution and story.is_over(beat)
        if is_solved and self._typed_caption is None and caption.pieces:
            caption = self._words.phrase("done", caption=caption)
        if told := story.mend_at(beat):
            mend = self._words.phrase(told.kind, line=told.line, code=told.code).stressed("strong")
        return Said(self._title(beat), caption, self._remark(beat), mend)

    def wordiest(self) -> list[Said]:
        """The words of some beats, partly made up, among which each row finds its longest."""
        story, peg = self._story, self._look.widest_peg
        last = story.beat(story.last_beat)
        beats = [story.beat(0), last, story.beat(story.beat_of_move(story.mistakes.wasted or 0))]
        if story.last_step:
            move = Move(story.puzzle.disks, peg, peg)
            widest = Beat(last.number, Kind.MOVE, last.step, last.stacks, move, landed=False)
            beats += [widest, widest._replace(carried=min(story.tallest_block, 2))]
        if story.shows_calls:
            # A base case comes right before the first move, if there is one.
            base_case = story.beat_of_move(1) - 1 if story.last_step else 1
            beats += [story.beat(1), story.beat(base_case)]
            route = recursion_of(story.route)
            parts = len(route.parts(route.root))
            callers = (OpenCall(route.root, parts - 1, 0),) if parts else ()
            focus = Focus(callers, ended=route.root, number=story.call_count)
            beats.append(last._replace(kind=Kind.RETURN, move=None, landed=False, focus=focus))
        return [self.said(beat) for beat in beats]

    def _title(self, beat: Beat) -> Phrase:
        if beat.kind is Kind.ILLEGAL and self._typed_title != "":
            return self._words.phrase("illegal", step=beat.step)
        if self._typed_title is not None:
            return self._typed(self._typed_title, "strong", beat)
        # The number of moves in a failed attempt would be taken for that of the task.
        key = "step_of_total" if self._look.theme.total and self._story.is_solution else "step"
        title = self._words.phrase(key, step=beat.step, total=self._story.mistakes.total)
        if not beat.focus.number:
            return title
        key = "return_title" if beat.focus.ended else "call_title"
        return self._words.phrase(key, title=title, number=beat.focus.number)

    def _caption(self, beat: Beat) -> Phrase:
        if beat.move and beat.kind is Kind.ILLEGAL:
            return self._move(beat.move, 1)
        if self._typed_caption is None and not self._look.theme.caption:
            return NOTHING
        if beat.kind is Kind.CALL:
            return self._call(beat.focus)
        if beat.focus.ended:
            return self._return(beat.focus.ended, beat.focus)
        if self._typed_caption is not None:
            return self._typed(self._typed_caption, "plain", beat)
        if beat.move:
            return self._move(beat.move, beat.carried)
        puzzle = self._story.puzzle
        source, target = (end[0] if is_tower(end) else None for end in (puzzle.start, puzzle.goal))
        return self._task("task", puzzle.disks, source, target)

    def _remark(self, beat: Beat) -> Phrase:
        mistakes, words = self._story.mistakes, self._words
        if beat.kind is Kind.ILLEGAL and (fault := mistakes.fault):
            fields = self._move_fields(fault.move, 1)
            reason = words.phrase(fault.kind, **fields, other=fault.other, name=fault.name)
            if mistakes.line and not mistakes.mend:
                return words.phrase("on_line", reason=reason, line=mistakes.line)
            return reason
        remarks = []
        if beat.move and beat.step == mistakes.wasted:
            remarks.append(words.say("wasted"))
        if mistakes.unfinished and self._story.is_over(beat):
            remarks.append(words.say("unfinished"))
        return words.filled(" · ".join(remarks), "plain")

    def _typed(self, text: str, stress: Stress, beat: Beat) -> Phrase:
        fields = {**self._subject.fields, "step": beat.step, "beat": beat.number}
        if beat.move:
            fields |= self._move_fields(beat.move, beat.carried)
        elif MOVE_FIELDS.intersection(FIELD.findall(text)):
            return NOTHING  # there is no move to speak of
        return self._words.filled(text, stress, **fields)

    def _move_fields(self, move: Move, carried: int) -> dict[str, Field]:
        disks = f"{move.disk - carried + 1}–{move.disk}" if carried > 1 else move.disk
        return {"disk": disks, "source": self._name(move.source), "target": self._name(move.target)}

    def _name(self, peg: int | None) -> str:
        """A peg's name. An illegal move may name a peg that is not there."""
        if peg is not None and 0 <= peg < len(self._look.peg_names):
            return self._look.peg_names[peg]
        fault = self._story.mistakes.fault
        return fault.name if fault else ""

    def _move(self, move: Move, carried: int) -> Phrase:
        key = "block" if carried > 1 else "move"
        if not move.disk:  # its peg is empty
            key = "attempt"
        return self._words.phrase(key, **self._move_fields(move, carried))

    def _task(self, key: str, count: int, source: int | None, target: int | None) -> Phrase:
        """A source of None is wherever the disks are, and a target of None is the goal."""
        if target is None:
            key += "_goal"
        elif source is None:
            key += "_gather"
        disks = self._words.phrase("disks", count=count)
        names = {"source": self._name(source), "target": self._name(target)}
        return self._words.phrase(key, disks=disks, **names)

    def _call(self, focus: Focus) -> Phrase:
        call = focus.calls[-1].call
        if base_case := focus.base_case(self._subject.function()):
            condition = Phrase((Piece(base_case.text, "code"),))
            if not base_case.holds:
                condition = self._words.phrase("fails", code=base_case.text)
            moves = recursion_of(self._story.route).size(call)
            key = "base_case" if moves else "base_case_return"
            return self._words.phrase(key, condition=condition)
        if call.disks <= 0:
            return self._words.phrase("call_nothing")
        return self._task("call", call.disks, call.source, call.target)

    def _return(self, ended: Call, focus: Focus) -> Phrase:
        """An inner call is named, with the line that goes on. The first call says what it did."""
        if focus.calls:
            function = self._subject.function()
            call = written(function, ended, self._look.peg_names)
            if line := focus.lines(function)[-1]:
                return self._words.phrase("return_to_line", call=call, line=line)
            return self._words.phrase("return_from", call=call)
        route = recursion_of(self._story.route)
        if not route.size(ended):
            return self._words.phrase("return_nothing")
        has_gathered = ended.source is None and ended.target is not None
        if not has_gathered and not route.moves_tower(ended):
            return self._words.phrase("return_other")
        disks = self._words.phrase("disks", count=ended.disks)
        return self._words.phrase("return", disks=disks, target=self._name(ended.target))
