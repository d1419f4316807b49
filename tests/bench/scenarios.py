"""The scenarios that the benchmark plays on, as XML. Each is the same in every run."""

from __future__ import annotations

import base64
import math
import random
import struct
import zlib

WIDTH, HEIGHT = 8000, 6000
COLUMNS, ROWS = 40, 25
POINTS_A_BORDER = 6
SIDES = (("reds", "#b3282d"), ("blues", "#2b5fa8"))
DOZEN = (("knight", 3), ("light-cavalry", 2), ("blade", 4), ("bow", 3))
SYLLABLES = "al bor cas dun el fen gar hol ith kir lan mor nor os pen ros sal tor ul wen".split()


def _side(side: str, colour: str, areas: list[str]) -> str:
    stands = "".join(f'<stands type="{kind}" count="{count}"/>' for kind, count in DOZEN)
    players = "".join(
        f'<player id="{side}-{n}" name="Lord {n}"><force id="{side}-host-{n}" name="Host {n}"'
        f' area="{area}">{stands}</force></player>'
        for n, area in enumerate(areas, 1)
    )
    return f'<side id="{side}" name="{side.title()}" colour="{colour}">{players}</side>'


def battle() -> str:
    """A quick battle in Ritter, with 12 stands a side."""
    sides = "".join(_side(side, colour, ["field"]) for side, colour in SIDES)
    return (
        f'<scenario name="Twelve a Side" quick-battle="yes">{sides}'
        '<map><area id="field" name="Field" x="500" y="350"/></map></scenario>'
    )


def _picture(chance: random.Random) -> bytes:
    """A PNG of mottled bands, which compresses about as badly as a scanned map."""

    def strip() -> bytes:
        runs = (
            bytes(int(base + 25 * math.sin(x / wave)) + chance.randrange(12) for base, wave in hues)
            for x in range(WIDTH // 4)
        )
        return b"".join(run * 8 for run in runs)

    def chunk(name: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    hues = ((200, 31), (195, 47), (160, 19))
    strips = [strip() for _ in range(7)]
    packer = zlib.compressobj(1)
    pixels = bytearray()
    for y in range(HEIGHT):
        start = 3 * int(WIDTH / 2 + 500 * math.sin(y / 400))
        pixels += packer.compress(b"\0" + strips[y % len(strips)][start : start + 3 * WIDTH])
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", bytes(pixels) + packer.flush())
        + chunk(b"IEND", b"")
    )


def _outline(column: int, row: int) -> str:
    """A cell of a grid, bent so that no border is straight but neighbours still meet."""
    corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]
    points = []
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
        for step in range(POINTS_A_BORDER):
            x, y = x0 + (x1 - x0) * step / POINTS_A_BORDER, y0 + (y1 - y0) * step / POINTS_A_BORDER
            bent_x = x + 0.12 * math.sin(4.1 * y + 1.7 * x) * (0 < x < COLUMNS)
            bent_y = y + 0.12 * math.sin(3.7 * x + 2.3 * y) * (0 < y < ROWS)
            points.append(f"{bent_x * WIDTH / COLUMNS:.0f},{bent_y * HEIGHT / ROWS:.0f}")
    return " ".join(points)


def atlas() -> str:
    """1,000 named areas over an 8000x6000 picture, with 1,935 routes, 40 towns and 12 forces."""
    chance = random.Random(1)
    cells = [(column, row) for row in range(ROWS) for column in range(COLUMNS)]
    ids = {cell: f"area-{number}" for number, cell in enumerate(cells)}
    names = {cell: "".join(chance.sample(SYLLABLES, 2)).title() for cell in cells}
    areas = [f'<area id="{ids[c]}" name="{names[c]}">{_outline(*c)}</area>' for c in cells]
    routes = [
        f'<route from="{ids[column, row]}" to="{ids[beside]}"/>'
        for column, row in cells
        for beside in ((column + 1, row), (column, row + 1))
        if beside in ids
    ]
    towns = [
        f'<town id="town-{n}" name="{names[c]}" area="{ids[c]}" owner="{SIDES[n % 2][0]}"/>'
        for n, c in enumerate(chance.sample(cells, 40))
    ]
    sides = [_side(*side, [ids[c] for c in chance.sample(cells, 6)]) for side in SIDES]
    picture = base64.encodebytes(_picture(chance)).decode()
    return "\n".join(
        ['<scenario name="A Thousand Shires">', *sides, *towns, "<map>", *areas, *routes]
        + [f"<picture>{picture}</picture>", "</map></scenario>"]
    )
