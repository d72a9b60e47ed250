"""A GM's picture file as a small JPEG, upright and with no metadata, which any page or PDF can carry."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from zonekit.files import limits

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_PRINTED = 1100  # pixels across half a page
_TOO_MANY_PIXELS = f"is over the limit of {limits.IMAGE_PIXELS // 10**6} million pixels. Scale it down."


class BadImage(ValueError):
    """Its message follows the file's name."""


class Jpeg(NamedTuple):
    content: bytes
    width: int
    height: int


def read_image(path: Path, longest: int, *, square: bool) -> Jpeg:
    """At most `longest` pixels on a side. Raises BadImage."""
    try:
        status = path.stat()
        if status.st_size > limits.IMAGE_BYTES:
            raise BadImage(f"is over the limit of {limits.IMAGE_BYTES // 10**6} MB. Scale it down, or save it as JPEG.")
        found = _converted(path, (status.st_mtime_ns, status.st_size), longest, square)
    except OSError as failure:
        raise BadImage(f"cannot be read: {failure.strerror}.") from None
    if isinstance(found, str):
        raise BadImage(found)
    return found


def checked(content: bytes, longest: int) -> Jpeg:
    """What `read_image` once gave, coming back from a file that may be anybody's. Raises BadImage."""
    with _opened(content, "JPEG") as image:
        if max(image.size) > longest:
            raise BadImage(f"is over {longest} pixels on a side.")
        image.load()
        return Jpeg(content, *image.size)


def cropped(content: bytes, corners: tuple[float, float, float, float]) -> Jpeg:
    """A part of a JPEG, by its left, top, right and bottom, scaled smoothly to a size for print."""
    from PIL import Image

    left, top, right, bottom = corners
    size = _PRINTED, round(_PRINTED * (bottom - top) / (right - left))
    with _opened(content, "JPEG") as image:
        inside = left, top, min(right, image.width), min(bottom, image.height)
        return _jpeg(image.resize(size, Image.Resampling.BICUBIC, inside))


def _jpeg(image: Image) -> Jpeg:
    image.save(out := io.BytesIO(), "JPEG", quality=86, optimize=True)
    return Jpeg(out.getvalue(), *image.size)


@lru_cache(maxsize=256)
def _converted(path: Path, version: object, longest: int, square: bool) -> Jpeg | str:
    """A failure is remembered too, since every edit asks again."""
    from PIL import Image, ImageOps

    content = path.read_bytes()
    try:
        with _opened(content, "PNG", "JPEG", "WEBP") as opened:
            opened.draft(None, (longest, longest))
            image = _in_srgb(ImageOps.exif_transpose(opened) or opened)
    except BadImage as bad:
        return str(bad)
    if square:
        side = min(longest, *image.size)
        image = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.15))  # a face is high up
    image.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    plain = Image.new("RGB", image.size, "white")  # a new image has none of the old one's metadata
    plain.paste(image, mask=image)
    return _jpeg(plain)


@contextmanager
def _opened(content: bytes, *formats: str) -> Iterator[Image]:
    from PIL import Image, UnidentifiedImageError

    try:
        # Pillow warns of sizes that are refused here, and of metadata that is dropped.
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content), formats=formats) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise BadImage(_TOO_MANY_PIXELS)
            if max(image.size) > limits.IMAGE_ASPECT * min(image.size):
                raise BadImage(f"is over {limits.IMAGE_ASPECT} times as long as it is wide. Crop it.")
            yield image
    except BadImage:
        raise
    except Image.DecompressionBombError:
        raise BadImage(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise BadImage("is not a PNG, JPEG or WebP picture. Save it as one.") from None
    except Exception:  # a decoder may raise anything at damage
        raise BadImage("is damaged or cut short. Save it again.") from None


def _in_srgb(image: Image) -> Image:
    """With transparency. Its colour profile is dropped with the other metadata, so it is applied first."""
    from PIL import ImageCms

    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.point(lambda level: level / 256)
    if (profile := image.info.get("icc_profile")) and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode=mode) or image
    return image.convert("RGBA")
