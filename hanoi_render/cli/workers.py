"""Worker processes, each of which writes one output at a time."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, MutableSequence, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, ProcessPoolExecutor, wait
from typing import cast

from ..saving.output import Output
from ..saving.staging import Drafts
from .terminal import REDRAW_SECONDS

# In a worker: how many pictures of each task are done. The parent reads the same memory.
_pictures_done: MutableSequence[int] = []


def write_in_workers(
    tasks: Sequence[tuple[Output, Drafts]],
    workers: int,
    advance: Callable[[int], None],
    finish: Callable[[Output, list[str]], None],
) -> None:
    """Fill each output's drafts, and call `finish` with its notes. No worker outlives this."""
    pictures_done = cast(MutableSequence[int], multiprocessing.RawArray("q", len(tasks)))
    counted = 0
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(pictures_done,))
    try:
        running = {
            pool.submit(_work, index, output, drafts): output
            for index, (output, drafts) in enumerate(tasks)
        }
        while running:
            for future in wait(running, REDRAW_SECONDS, FIRST_COMPLETED).done:
                finish(running.pop(future), future.result())
            newly_done = sum(pictures_done) - counted
            advance(newly_done)
            counted += newly_done
    except BaseException as error:
        for worker in multiprocessing.active_children():
            worker.kill()
        if isinstance(error, BrokenExecutor):
            raise OSError("A worker process was stopped. Try --jobs 1") from None
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(pictures_done: MutableSequence[int]) -> None:
    global _pictures_done
    _pictures_done = pictures_done
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and ends us
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed outright cannot end its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(index: int, output: Output, drafts: Drafts) -> list[str]:
    def advance() -> None:
        _pictures_done[index] += 1

    return output.write(drafts, advance)
