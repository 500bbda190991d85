"""A link as a QR code."""

from functools import lru_cache

from htpy import Element, Node, svg
from qrcodegen import QrCode, QrSegment

MOST_BYTES = 1500  # a denser code than this is hard to scan from paper
MARGIN = 4  # the blank modules that a scanner needs on each side
MASK = 2  # any of the eight scans, and choosing the best would take eight times as long


@lru_cache(maxsize=2)
def qr_code(link: str) -> Node:
    """None if the link is too long."""
    if len(link) > MOST_BYTES:
        return None
    code = QrCode.encode_segments(QrSegment.make_segments(link), QrCode.Ecc.LOW, mask=MASK)
    places = range(code.get_size())
    squares = "".join(f"M{x} {y}h1v1h-1z" for y in places for x in places if code.get_module(x, y))
    side = len(places) + 2 * MARGIN
    picture = svg(
        class_=["qr", {"dense": side > 90}],
        viewBox=f"{-MARGIN} {-MARGIN} {side} {side}",
        role="img",
        aria_label="QR code of the pupils' link",
    )
    return picture[Element("path")(d=squares)]
