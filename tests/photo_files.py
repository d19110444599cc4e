"""Photo files as cameras, phones and editors save them."""

import io
import struct
import zlib

import numpy as np
import pillow_heif
from PIL import Image, ImageCms

SECRET = "Holiday with Aunt Bea"
_UNDO = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def image_of(bgr):
    return Image.fromarray(bgr[..., ::-1])


def saved(image, kind, **options):
    file = io.BytesIO()
    if kind == "HEIF":
        pillow_heif.from_pillow(image).save(file, enc_params={"preset": "ultrafast"}, **options)
    else:
        image.save(file, kind, **options)
    return file.getvalue()


def turned(image, kind, orientation):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = orientation, SECRET
    return saved(image.transpose(_UNDO[orientation]), kind, exif=exif.tobytes())


def deep_heic(image):
    file, pixels = io.BytesIO(), np.asarray(image).astype(np.uint16) * 257
    heif = pillow_heif.from_bytes("RGB;16", image.size, pixels.tobytes())
    heif.save(file, enc_params={"preset": "ultrafast"})
    return file.getvalue()


def png(width, height, depth, colour_type, rows):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + zlib.crc32(name + data).to_bytes(4)

    header = struct.pack(">IIBBBBB", width, height, depth, colour_type, 0, 0, 0)
    data = zlib.compress(b"".join(b"\0" + row for row in rows))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", data) + chunk(b"IEND", b"")
    )


def variants(image):
    deep = (np.asarray(image).astype(np.uint16) * 257).astype(">u2")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return {
        **{f"JPEG turned {way}": turned(image, "JPEG", way) for way in _UNDO},
        **{f"{kind} turned": turned(image, kind, 6) for kind in ("PNG", "WEBP", "HEIF")},
        **{f"JPEG {mode}": saved(image.convert(mode), "JPEG") for mode in ("L", "CMYK")},
        **{f"PNG {mode}": saved(image.convert(mode), "PNG") for mode in ("P", "LA", "RGBA")},
        "PNG 16-bit grey": saved(Image.fromarray(deep[..., 1].astype(np.uint16)), "PNG"),
        "PNG 16-bit colour": png(*image.size, 16, 2, [row.tobytes() for row in deep]),
        "HEIF 10-bit": deep_heic(image),
        "JPEG progressive": saved(image, "JPEG", progressive=True, comment=SECRET),
        "JPEG with a profile": saved(image, "JPEG", icc_profile=profile),
        "JPEG with a damaged profile": saved(image, "JPEG", icc_profile=profile[:150]),
        "JPEG with a depth map": saved(
            image, "MPO", save_all=True, append_images=[image.reduce(4)]
        ),
        "JPEG of 12 megapixels": turned(image.resize((4032, 3024)), "JPEG", 6),
    }


def group(*pictures):
    return image_of(np.hstack(pictures))
