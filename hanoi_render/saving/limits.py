"""What a format cannot hold, found before anything is drawn."""

from math import ceil

from ..animation.animation import Animation, nearest_frame
from ..errors import InputError, either
from .formats import FORMATS, Format

MAX_FRAMES = 200_000
MAX_PAGES = 5_000  # or stills, or slides of one chapter
MAX_SVG_BEATS = 5_000  # about the most that Chromium plays at 30 fps

# H.264 level 5.1, the most that Windows plays, is counted in square blocks of pixels.
BLOCK_SIDE = 16
MAX_BLOCKS = 36_864
MAX_BLOCKS_A_SECOND = 983_040

SHORTEN = "Show a part with --steps 0:100, or all of it as a time-lapse with --duration 30."


def check(animation: Animation, suffix: str) -> None:
    """Refuse an animation that the format cannot hold."""
    form = FORMATS[suffix]
    if form.opaque:
        _check_opaque(animation, suffix)
    if not animation.shots.count:
        _check_stills(animation, form)
    elif form.module == "video":
        _check_frames(nearest_frame(animation.ticks))  # it stores every frame, changed or not
        _check_video(animation)
    elif suffix == ".svg":
        _check_svg(animation)
        _check_frames(animation.shots.count)
    else:
        _check_rate(animation, suffix)
        _check_frames(animation.shots.count)


def _check_opaque(animation: Animation, suffix: str) -> None:
    if any(chapter.backdrop.see_through for chapter in animation.chapters):
        see_through = FORMATS[suffix]._replace(opaque=False)
        able = [other for other, form in FORMATS.items() if form == see_through]
        raise InputError(
            f"a {suffix} file cannot be see-through. "
            f"Write {either(able)}, or give --background a colour."
        )


def _check_stills(animation: Animation, form: Format) -> None:
    if animation.stills.count > MAX_PAGES:
        raise InputError(
            f"{animation.stills.count:,} {form.still_noun}s are too many; "
            f"the limit is {MAX_PAGES:,}. Choose some with --steps, as in --steps 0:100."
        )


def _check_rate(animation: Animation, suffix: str) -> None:
    most_fps = FORMATS[suffix].most_fps
    if animation.fps > most_fps:
        raise InputError(
            f"a {suffix} file plays at most {most_fps} frames a second. "
            "Lower --fps, or write video."
        )


def _check_frames(frames: int) -> None:
    if frames > MAX_FRAMES:
        raise InputError(
            f"this clip has {frames:,} frames, and the limit is {MAX_FRAMES:,}. {SHORTEN}"
        )


def _check_svg(animation: Animation) -> None:
    beats = min(animation.shots.count, animation.stills.count)  # a time-lapse shows only some
    if beats > MAX_SVG_BEATS:
        message = (
            f"this clip shows {beats:,} states, and an SVG plays well only up to "
            f"{MAX_SVG_BEATS:,}. {SHORTEN}"
        )
        if animation.shots.count <= MAX_FRAMES:
            message += " A .html or a .gif holds it whole."
        raise InputError(message)


def _check_video(animation: Animation) -> None:
    width, height = animation.size
    if width % 2 or height % 2:
        even = f"{width + width % 2}x{height + height % 2}"
        raise InputError(f"video needs an even width and height. Use --size {even}.")
    blocks = ceil(width / BLOCK_SIDE) * ceil(height / BLOCK_SIDE)
    if blocks > MAX_BLOCKS:
        raise InputError("many players show no video above 4096x2304. Use a smaller --size.")
    if blocks * animation.fps > MAX_BLOCKS_A_SECOND:
        raise InputError(
            f"many players cannot show {width}x{height} at {animation.fps} fps. Use --fps "
            f"{MAX_BLOCKS_A_SECOND // blocks} or less, or a smaller --size."
        )
