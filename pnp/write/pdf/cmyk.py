"""Colours and pictures as the four inks of a press, through an ICC profile."""

import io
import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageCms, ImageMath

from pnp.scene.colours import Colour
from pnp.write.pdf.inks import Ink

_BLACK, _TINTED = 64, 28  # of 255: the lightest that passes for black, and how far from grey it may be
_GREY = 6
_BAND = 256  # rows of pixels
_MUCH = 20  # a difference in CIELAB


class Cmyk(Ink):
    space, is_for_a_press = "DeviceCMYK", True
    _OPERATOR = "k"

    def __init__(self, profile: bytes, condition: str | None, most_ink: int) -> None:
        """`condition` is its registered name, if any. `most_ink` is in per cent, of the four together."""
        super().__init__()
        try:
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            how = {
                "renderingIntent": ImageCms.Intent.RELATIVE_COLORIMETRIC,
                "flags": ImageCms.Flags.BLACKPOINTCOMPENSATION,
            }
            self._to_press = ImageCms.buildTransform(screen, press, "RGB", "CMYK", **how)  # type: ignore[arg-type]
            self._to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", **how)  # type: ignore[arg-type]
        except (OSError, ImageCms.PyCMSError):
            raise ValueError("not the ICC profile of a CMYK press") from None
        self._to_lab = ImageCms.buildTransform(screen, ImageCms.createProfile("LAB"), "RGB", "LAB")
        self.profile, self.condition, self._most = profile, condition, int(most_ink * 2.55)
        self.description = ImageCms.getProfileDescription(press).strip()

    def separated(self, picture: Image.Image) -> Image.Image:
        """A band at a time, since a board has some 40 million pixels."""
        whole = Image.new("CMYK", picture.size)
        for top in range(0, picture.height, _BAND):
            band = picture.crop((0, top, picture.width, min(picture.height, top + _BAND))).convert("RGB")
            whole.paste(self._limited(self._to_press.apply(band)), (0, top))
        return whole

    def _limited(self, inks: Image.Image) -> Image.Image:
        """Where there would be too much ink, the three colours give way."""
        *colours, black = inks.split()
        bands = dict(zip("cmyk", (*colours, black), strict=True))
        excess = ImageMath.lambda_eval(
            lambda of: of["convert"]((of["c"] + of["m"] + of["y"] + of["k"] - self._most + 2) / 3, "L"),
            **bands,
        )
        if not excess.getbbox():
            return inks
        return Image.merge("CMYK", [*(ImageChops.subtract(band, excess) for band in colours), black])

    def channels(self, colour: Colour, is_fine: bool = False) -> Sequence[float]:
        """Fine black or grey is black ink alone, since four plates never line up exactly."""
        least, most = min(colour[:3]), max(colour[:3])
        if is_fine and most <= _BLACK and most - least <= _TINTED:
            return 0, 0, 0, 1
        if (is_fine or least == 255) and most - least <= _GREY:
            return 0, 0, 0, round(1 - (least + most) / 510, 3)
        return [round(level / 255, 3) for level in self.separated(_dot(colour)).tobytes()]

    def changed(self, colour: Colour) -> Colour | None:
        """What it will look like on paper, if that is clearly another colour."""
        printed = Colour(*self._to_screen.apply(self.separated(_dot(colour))).tobytes())
        return printed if math.dist(self._lab(colour), self._lab(printed)) > _MUCH else None

    def _lab(self, colour: Colour) -> tuple[float, ...]:
        lightness, a, b = (band.tobytes()[0] for band in self._to_lab.apply(_dot(colour)).split())
        return lightness / 2.55, a, b


def _dot(colour: Colour) -> Image.Image:
    return Image.new("RGB", (1, 1), (colour.red, colour.green, colour.blue))
