"""MP4, MOV and WebM, at a constant rate: players lose the last hold of a variable one."""

from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Literal, NamedTuple, cast

import av
import numpy as np
from av.container import OutputContainer
from numpy.typing import NDArray
from PIL import Image

from ..animation.animation import Animation, Backdrop
from ..raster.canvas import Canvas, patch_at
from ..raster.patch import Memo, Patch, paint, weight
from ..scene.shapes import Scene, Size

PixelFormat = Literal["yuv420p", "yuva420p", "yuva444p10le"]
Planes = list[NDArray[np.uint8] | NDArray[np.uint16]]

CHROMA = 2  # in 4:2:0, a square of this many pixels each way shares its colour
NO_COLOUR = np.uint8(128)
# BT.709, limited range.
RGB_TO_YUV = (
    *(0.182586, 0.614231, 0.062007, 16),
    *(-0.100644, -0.338572, 0.439216, 128),
    *(0.439216, -0.398942, -0.040274, 128),
)


class Codec(NamedTuple):
    name: str
    pixel_format: PixelFormat
    options: dict[str, str]


# ultrafast, but for the few tools that pay on flat shapes which move far between frames.
# They move by whole pixels, so no search between pixels is needed.
X264_TOOLS = "cabac=1:keyint=300:me=umh:merange=64:subme=0:8x8dct=1:partitions=i8x8,i4x4"
H264 = Codec("libx264", "yuv420p", {"preset": "ultrafast", "crf": "28", "x264-params": X264_TOOLS})
VP9 = Codec(
    "libvpx-vp9",
    "yuv420p",
    {
        "deadline": "realtime",
        "cpu-used": "8",
        "row-mt": "1",
        "crf": "28",
        "b": "0",
        "g": "300",
        "tune-content": "screen",
        "static-thresh": "1",
        "lag-in-frames": "0",
    },
)
PRORES = Codec("prores_aw", "yuva444p10le", {"profile": "4"})  # profile 4 is 4444

SOLID = {".mp4": H264, ".mov": H264, ".webm": VP9}
SEE_THROUGH = {".mov": PRORES, ".webm": VP9._replace(pixel_format="yuva420p")}

BT709 = 1  # FFmpeg's number for these primaries, this transfer and this matrix
LIMITED_RANGE = 1


class YuvFrame:
    """`frame` has the pixels of the scene that was last shown."""

    def __init__(self, size: Size, backdrop: Backdrop, pixel_format: PixelFormat) -> None:
        self.frame = av.VideoFrame(*size, pixel_format)
        self._canvas = Canvas(size)
        convert = {"yuv420p": _solid, "yuva420p": _with_alpha, "yuva444p10le": _deep}[pixel_format]
        self._converted: Memo[Patch, Planes] = Memo(
            lambda patch: convert(paint(patch, backdrop)), _weigh
        )
        sample = np.uint16 if convert is _deep else np.uint8
        planes = self.frame.planes
        self._planes = [np.frombuffer(cast(bytes, p), sample).reshape(p.height, -1) for p in planes]

    def show(self, scene: Scene) -> None:
        """Repaint what differs from the scene before."""
        for left, top, right, bottom in self._canvas.changes(scene):
            # Whole squares of colour. The sides of a video are even.
            rect = left - left % 2, top - top % 2, right + right % 2, bottom + bottom % 2
            converted = self._converted[patch_at(self._canvas.stamped, rect)]
            for plane, samples in zip(self._planes, converted, strict=True):
                scale = len(self._planes[0]) // len(plane)
                left, top, right, bottom = (edge // scale for edge in rect)
                plane[top:bottom, left:right] = samples


def write(animation: Animation, paths: Sequence[Path], suffix: str) -> list[str]:
    """Write the one file, with its index first, so that it plays while it loads."""
    codec = (SEE_THROUGH if animation.backdrop.see_through else SOLID)[suffix]
    index_first = {"cues_to_front": "1"} if suffix == ".webm" else {"movflags": "+faststart"}
    # FFmpeg would take the start of a relative path such as step:1.mp4 for a protocol.
    path = str(paths[0].absolute())
    with av.open(path, "w", suffix[1:], container_options=index_first) as container:
        stream = container.add_stream(codec.name, rate=animation.fps, options=codec.options)
        assert isinstance(stream, av.VideoStream)
        context = stream.codec_context
        context.width, context.height = animation.size
        context.pix_fmt = codec.pixel_format
        context.colorspace = context.color_primaries = context.color_trc = BT709
        context.color_range = LIMITED_RANGE
        picture = YuvFrame(animation.size, animation.backdrop, codec.pixel_format)
        encode = _encode_each_shot if codec is PRORES else _encode_each_frame
        encode(animation, picture, stream, container)
    return []


def _encode_each_frame(
    animation: Animation, picture: YuvFrame, stream: av.VideoStream, container: OutputContainer
) -> None:
    stream.codec_context.thread_type = "FRAME"
    shown = 0
    for scene, frames in animation.held():
        picture.show(scene)
        for _ in range(frames):
            picture.frame.pts = shown
            container.mux(stream.encode(picture.frame))
            shown += 1
    container.mux(stream.encode())


def _encode_each_shot(
    animation: Animation, picture: YuvFrame, stream: av.VideoStream, container: OutputContainer
) -> None:
    """ProRes is slow, but each of its frames stands alone. So a pause is encoded only once."""
    stream.codec_context.thread_count = 1  # a thread would still read the frame as it is patched
    shown = 0
    for scene, frames in animation.held():
        picture.show(scene)
        picture.frame.pts = shown
        (encoded,) = stream.encode(picture.frame)
        for _ in range(frames):
            packet = av.Packet(bytes(encoded))
            packet.stream = stream
            packet.time_base = Fraction(1, animation.fps)
            packet.pts = packet.dts = shown
            packet.duration = 1
            packet.is_keyframe = True
            container.mux(packet)
            shown += 1


def _solid(image: Image.Image) -> Planes:
    """8 bits, with colour at half the size."""
    luma, *chroma = image.convert("RGB", RGB_TO_YUV).split()
    return [np.asarray(luma), *(np.asarray(plane.reduce(CHROMA)) for plane in chroma)]


def _with_alpha(image: Image.Image) -> Planes:
    """The same, and alpha at full size."""
    alpha = image.getchannel("A")
    yuv = image.convert("RGB").convert("RGB", RGB_TO_YUV)
    luma = yuv.getchannel(0)
    # Pillow weighs pixels by their alpha, so that unseen ones do not tint an edge.
    yuv.putalpha(alpha)
    halved = np.asarray(yuv.reduce(CHROMA))
    is_seen = halved[..., 3] > 0
    chroma = [np.where(is_seen, halved[..., channel], NO_COLOUR) for channel in (1, 2)]
    return [np.asarray(luma), *chroma, np.asarray(alpha)]


def _deep(image: Image.Image) -> Planes:
    """10 bits, with colour and alpha at full size."""
    rgba = np.asarray(image, np.float32)
    matrix = np.array(RGB_TO_YUV, np.float32).reshape(3, 4)
    yuv = (rgba[..., :3] @ matrix[:, :3].T + matrix[:, 3]) * 4
    alpha = rgba[..., 3] * (1023 / 255)
    return [np.rint(plane).astype(np.uint16) for plane in (*yuv.transpose(2, 0, 1), alpha)]


def _weigh(patch: Patch, planes: Planes) -> int:
    return weight(patch) + sum(plane.nbytes for plane in planes)
