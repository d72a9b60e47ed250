"""Pictures that stand in for a live map: in a notebook that is read without its widgets, and in a list of fights."""

from __future__ import annotations

import base64
import hashlib
import io
from math import sqrt
from typing import NamedTuple

from PIL import Image

from zonekit.draw.overlay import Overlay
from zonekit.draw.picture import compact, picture
from zonekit.draw.styles import Style
from zonekit.model.scene import Scene

_THUMBNAIL = 270, 170


class Fallback(NamedTuple):
    media_type: str
    content: str  # in base64
    mark: str  # a piece of the content that holds a checksum, and so tells this picture from any other


def fallback(scene: Scene, overlay: Overlay, style: Style) -> Fallback:
    drawn = picture(scene, overlay, title=False, key=False, style=style)
    is_large = len(scene.zones) > 12
    if style == "cards":
        content = _base64(compact(drawn.png(width=min(round(drawn.box.width * 0.8), 1400 if is_large else 880))))
        return Fallback("image/png", content, content[-64:-16])
    # A painting's bytes follow its area.
    pixels = 900_000 if is_large else 440_000
    png = drawn.png(width=round(sqrt(pixels * drawn.box.width / drawn.box.height)))
    # It is several times smaller as a JPEG, which has no checksum but the one in its comment.
    with Image.open(io.BytesIO(png)) as image:
        checksum = hashlib.sha256(png).hexdigest()
        image.convert("RGB").save(jpeg := io.BytesIO(), "JPEG", quality=55, progressive=True, comment=checksum)
    content = _base64(jpeg.getvalue())
    return Fallback("image/jpeg", content, content[32:80])


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode("ascii")


def thumbnail(scene: Scene) -> str:
    """A small painted map, as a data URI."""
    png = picture(scene, title=False, key=False, aspect=_THUMBNAIL[0] / _THUMBNAIL[1], style="painted").png(
        width=_THUMBNAIL[0]
    )
    with Image.open(io.BytesIO(png)) as image:
        image.convert("RGB").save(webp := io.BytesIO(), "WEBP", quality=60)
    return f"data:image/webp;base64,{_base64(webp.getvalue())}"
