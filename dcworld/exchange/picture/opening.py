"""Opening a stranger's picture."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps, UnidentifiedImageError

from dcformats import FormatError
from dcformats.files import open_file

MOST_PIXELS = 36_000_000
# Named, because some of Pillow's other readers start outside programs.
_FORMATS = ("PNG", "BMP", "GIF", "JPEG", "WEBP")


def open_picture(path: Path) -> Image.Image:
    """The picture, upright and in RGBA. Its size is judged before any of it is unpacked."""
    too_large = FormatError(f"{path} is too large: a picture may have {MOST_PIXELS:,} pixels")
    with open_file(path) as file, warnings.catch_warnings(action="ignore"):
        try:
            image: Image.Image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):
                image = image.point(lambda grey: grey / 256)
            return image.convert("RGBA")
        except Image.DecompressionBombError as error:
            raise too_large from error
        except UnidentifiedImageError as error:
            raise FormatError(f"{path} is not a picture in PNG, BMP, GIF, JPEG or WebP") from error
        except FormatError:
            raise
        except Exception as error:  # Pillow's readers fail in many ways, IndexError among them.
            raise FormatError(f"{path} is a damaged picture: {error}") from error
