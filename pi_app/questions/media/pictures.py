"""Makes a photo upright, small and free of its camera's notes."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from pi_app.api.words import _
from pi_app.platform.errors import InputError
from pi_app.questions.media.stored import name_of

LARGEST = (1600, 1000)
MOST_MEGAPIXELS = 64
_MOST_JPEG_MEGAPIXELS = 210  # a JPEG is shrunk while it is decoded
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "HEIF", "AVIF")

with suppress(ImportError):  # It has no wheels for 32-bit systems.
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]

    register_heif_opener()
Image.init()
Image.MAX_IMAGE_PIXELS = _MOST_JPEG_MEGAPIXELS * 1_000_000


def shrunk(path: Path) -> tuple[bytes, str]:
    """The bytes and their suffix."""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=[form for form in _FORMATS if form in Image.OPEN]) as picture,
        ):
            if _is_from_a_pack(path, picture):
                picture.load()
                return path.read_bytes(), path.suffix
            return _jpeg(picture), ".jpg"
    except Image.DecompressionBombError:
        raise _too_large() from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        raise InputError(_("is damaged, or is not a JPEG, HEIC, PNG, WebP or GIF picture")) from None


def _is_from_a_pack(path: Path, picture: Image.Image) -> bool:
    """An export is taken as it is, or each round trip would blur it and make its question a new one."""
    is_small = picture.width <= LARGEST[0] and picture.height <= LARGEST[1]
    is_bare = all(str(key).startswith("jfif") for key in picture.info)
    suffix = {"JPEG": ".jpg", "PNG": ".png"}.get(picture.format or "")
    return bool(is_small and is_bare and suffix and path.name == name_of(path.read_bytes(), suffix))


def _jpeg(picture: Image.Image) -> bytes:
    longest = max(LARGEST)
    is_too_large = picture.width * picture.height > _MOST_JPEG_MEGAPIXELS * 1_000_000
    share = min(1, longest / max(picture.size))
    # A progressive JPEG is held whole, however small the result.
    if not picture.info.get("progressive"):
        picture.draft("RGB", (max(1, int(picture.width * share)), max(1, int(picture.height * share))))
    if is_too_large or picture.width * picture.height > MOST_MEGAPIXELS * 1_000_000:
        raise _too_large()
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 256).convert("L")
    elif picture.mode in ("1", "P"):
        picture = picture.convert("RGBA")
    picture.thumbnail((longest, longest))
    upright = ImageOps.exif_transpose(picture).convert("RGBA")
    upright.thumbnail(LARGEST)
    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright)
    bare.save(file := BytesIO(), "JPEG", quality=82)
    return file.getvalue()


def _too_large() -> InputError:
    return InputError(
        _(
            "is over the limit of {most} megapixels ({jpeg} for a camera's JPEG)",
            most=MOST_MEGAPIXELS,
            jpeg=_MOST_JPEG_MEGAPIXELS,
        )
    )
