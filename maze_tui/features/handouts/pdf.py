"""A PDF of grey pictures, a page at a time. Pillow's own writer blurs them and holds them all."""

import zlib
from collections.abc import Iterable, Iterator

from PIL import Image

POINTS_AN_INCH = 72
HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"  # the high bytes mark the file as binary
CATALOGUE, PAGE_LIST = 1, 2  # object numbers; three for each page follow


def pdf_of(pages: Iterable[Image.Image], dpi: int) -> Iterator[bytes]:
    yield HEADER
    position, offsets = len(HEADER), {}
    for number, body in objects(pages, dpi):
        offsets[number] = position
        chunk = b"%d 0 obj\n%b\nendobj\n" % (number, body)
        position += len(chunk)
        yield chunk
    yield b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1)
    yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
    yield b"trailer\n<< /Size %d /Root %d 0 R >>\n" % (len(offsets) + 1, CATALOGUE)
    yield b"startxref\n%d\n%%%%EOF\n" % position


def objects(pages: Iterable[Image.Image], dpi: int) -> Iterator[tuple[int, bytes]]:
    yield CATALOGUE, b"<< /Type /Catalog /Pages %d 0 R >>" % PAGE_LIST
    kids: list[bytes] = []
    for image in pages:
        page = PAGE_LIST + 1 + 3 * len(kids)
        contents, picture = page + 1, page + 2
        kids.append(b"%d 0 R" % page)
        width, height = (pixels * POINTS_AN_INCH / dpi for pixels in image.size)
        entries = (
            f"/Type /Page /Parent {PAGE_LIST} 0 R /MediaBox [0 0 {width:.2f} {height:.2f}] "
            f"/Contents {contents} 0 R /Resources << /XObject << /Picture {picture} 0 R >> >>"
        )
        yield page, f"<< {entries} >>".encode()
        yield contents, stream("", b"%.2f 0 0 %.2f 0 0 cm /Picture Do" % (width, height))
        entries = (
            f"/Type /XObject /Subtype /Image /Width {image.width} /Height {image.height} "
            "/ColorSpace /DeviceGray /BitsPerComponent 8 /Filter /FlateDecode"
        )
        yield picture, stream(entries, zlib.compress(image.tobytes(), level=3))
    yield PAGE_LIST, b"<< /Type /Pages /Kids [%b] /Count %d >>" % (b" ".join(kids), len(kids))


def stream(entries: str, data: bytes) -> bytes:
    return b"<< %b /Length %d >>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)
