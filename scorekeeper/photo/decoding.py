"""Decodes an uploaded photo to an upright RGB image of a workable size, or refuses it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import islice

from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from scorekeeper.golf.errors import GolfError
from scorekeeper.photo.extra import MAX_BYTES, TOO_LARGE
from scorekeeper.text.language import _, lazy

MAX_PIXELS = 50_000_000
# In pixels along the longer side. The networks would see no more detail in a larger picture.
WORKING_SIZE = 2000

# The C library keeps freed blocks of up to 32 MB for each thread, and gives larger ones back.
Image.core.set_block_size(256 * 2**20)  # type: ignore[attr-defined]

# Decoding a WebP takes four copies of the picture. The other formats take less.
_BYTES_PER_PIXEL = 16
_TOO_MANY_PIXELS = lazy(
    "A photo can be at most {most} megapixels. Send a smaller copy.", most=MAX_PIXELS // 10**6
)
# Not `Image.open`, which would try other formats and has a size limit and message of its own.
_FORMATS: dict[bytes, type[ImageFile.ImageFile]] = {
    rb"\xff\xd8\xff": JpegImagePlugin.JpegImageFile,
    rb"\x89PNG": PngImagePlugin.PngImageFile,
    rb"RIFF....WEBP": WebPImagePlugin.WebPImageFile,
}
# A camera writes about ten scans at most, and each one is a pass over the whole picture.
_SCAN = re.compile(rb"\xff\xda\x00[\x08-\x0e][\x01-\x04]")
_MAX_SCANS = 40
_DAMAGED = lazy("The photo is cut short or damaged. Send it again.")


class _LimitedReads(BytesIO):
    """Acts as if at its end after too many reads, since Pillow skips junk a byte at a time."""

    reads_left = 50_000

    def read(self, size: int | None = -1) -> bytes:
        self.reads_left -= 1
        return super().read(size) if self.reads_left > 0 else b""


def decode(data: bytes) -> tuple[Image.Image, float]:
    """The picture, and how many of the photo's own pixels one of its pixels spans."""
    kind = _format(data)
    with _damage_refused(MAX_PIXELS if kind is WebPImagePlugin.WebPImageFile else 0):
        image = kind(_LimitedReads(data))
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise GolfError(_TOO_MANY_PIXELS)
    if image.format == "JPEG" and any(islice(_SCAN.finditer(data), _MAX_SCANS, None)):
        raise GolfError(_DAMAGED)
    if (shrinkage := max(width, height) // WORKING_SIZE) > 1:
        # A JPEG is then decoded small, in a fraction of the time and memory.
        image.draft("RGB", (max(1, width // shrinkage), max(1, height // shrinkage)))
    with _damage_refused(width * height):
        image.load()
    picture = _colours(image)
    if (shrinkage := max(picture.size) // WORKING_SIZE) > 1:
        picture = picture.reduce(shrinkage)
    with suppress(Exception):  # Damaged EXIF is no reason to refuse.
        ImageOps.exif_transpose(picture, in_place=True)
    return picture, max(width, height) / max(picture.size)


def _format(data: bytes) -> type[ImageFile.ImageFile]:
    if len(data) > MAX_BYTES:
        raise GolfError(TOO_LARGE)
    if not data:
        raise GolfError(_("The photo is empty. Send it again."))
    for start, kind in _FORMATS.items():
        if re.match(start, data, re.DOTALL):
            return kind
    if data[4:8] == b"ftyp":
        raise GolfError(_("That is a HEIC or AVIF picture, or a video. Send a JPEG, PNG or WebP."))
    raise GolfError(_("That is not a JPEG, PNG or WebP image."))


@contextmanager
def _damage_refused(pixels: int) -> Iterator[None]:
    """Turn a decoder's error into a refusal. `pixels` is the most that the step may allocate."""
    try:
        yield
    except Image.DecompressionBombError:
        raise GolfError(_TOO_MANY_PIXELS) from None
    except MemoryError:
        raise
    except Exception:  # Pillow meets damage with errors of every kind.
        # The WebP and JPEG decoders report a lack of memory as damage. If that was the cause,
        # this raises MemoryError. Otherwise it costs nothing, as the bytes are never touched.
        bytes(pixels * _BYTES_PER_PIXEL)
        raise GolfError(_DAMAGED) from None


def _colours(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip sixteen bits to eight, which leaves a white picture.
        image = image.point(lambda shade: shade / 256)
    image.info.pop("transparency", None)
    return image if image.mode == "RGB" else image.convert("RGB")
