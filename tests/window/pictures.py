"""Reads the game from its picture, where there is no accessibility tree."""

import re

from PIL import ImageChops

# A board's frame is the only dark line as long as this.
LEAST_BOARD = 200


def board_in(picture):
    """Its left, top, right and bottom, or None."""
    dark = picture.convert("L").point(lambda value: 1 if 20 < value < 70 else 0).tobytes()
    width = picture.width
    rows = (dark[y * width : (y + 1) * width] for y in range(picture.height))
    lines = [
        (y, line.span())
        for y, row in enumerate(rows)
        if (line := re.search(b"\1{%d,}" % LEAST_BOARD, row))
    ]
    if not lines:
        return None
    (top, _), (bottom, _), (_, (left, right)) = lines[0], lines[-1], lines[len(lines) // 2]
    return (left, top, right, bottom) if abs((right - left) - (bottom - top)) < 8 else None


def is_same(one, other):
    """Apart from the clock, which is less than a five-hundredth of any window."""
    if one.size != other.size:
        return False
    changed = ImageChops.difference(one, other).convert("L").point(lambda value: value > 8)
    return changed.histogram()[1] < one.width * one.height / 500
