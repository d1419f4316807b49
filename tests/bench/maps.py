"""Large maps in each format that can be imported: a bent grid, with 300 points to a territory."""

from __future__ import annotations

import json
import math
from pathlib import Path
from typing import Any, Callable, Iterator, NamedTuple

POINTS_A_BORDER = 75
CELLS_ACROSS, CELLS_DOWN = 20, 15  # in one of Azgaar's provinces
PIXELS = 200
POWERS = 6

Point = tuple[float, float]


class Grid(NamedTuple):
    columns: int
    rows: int

    @property
    def areas(self) -> int:
        return self.columns * self.rows

    @property
    def borders(self) -> int:
        return 2 * self.areas - self.columns - self.rows

    def squares(self) -> Iterator[tuple[int, int]]:
        return ((column, row) for row in range(self.rows) for column in range(self.columns))


Writer = Callable[[Path, Grid], Path]


def _bend(x: float, y: float) -> Point:
    """Waves of two sizes, so that simplifying leaves much of each border."""
    return (
        1 + x + 0.08 * math.sin(4.1 * y + 1.7 * x) + 0.015 * math.sin(47 * y),
        1 + y + 0.08 * math.sin(3.7 * x + 2.3 * y) + 0.015 * math.sin(53 * x),
    )


def _outline(column: int, row: int) -> Iterator[Point]:
    corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)]
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1]):
        for step in range(POINTS_A_BORDER):
            share = step / POINTS_A_BORDER
            yield _bend(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)


def triplea(folder: Path, grid: Grid) -> Path:
    def name(column: int, row: int) -> str:
        return f"Shire {column}-{row}"

    def pixel(point: Point) -> str:
        return f"({point[0] * PIXELS:.0f},{point[1] * PIXELS:.0f})"

    game, polygons, centres = ["<game><map>"], [], []
    for column, row in grid.squares():
        here = name(column, row)
        game.append(f'<territory name="{here}" water="{str((column + row) % 5 == 0).lower()}"/>')
        game += [f'<connection t1="{here}" t2="{name(column - 1, row)}"/>'] * (column > 0)
        game += [f'<connection t1="{here}" t2="{name(column, row - 1)}"/>'] * (row > 0)
        polygons.append(f"{here}  <  {' '.join(map(pixel, _outline(column, row)))} >")
        centres.append(f"{here}  {pixel(_bend(column + 0.5, row + 0.5))}")
    game.append("</map><initialize>")
    for column, row in grid.squares():
        game.append(f'<territoryOwner territory="{name(column, row)}" owner="House {row % POWERS}"/>')
    game.append("</initialize><attachmentList>")
    for row in range(POWERS):
        option = f'<option name="capital" value="House {row}"/>'
        game.append(f'<attachment attachTo="{name(1, row)}" type="territory">{option}</attachment>')
    (folder / "games").mkdir()
    (folder / "games" / "game.xml").write_text("\n".join([*game, "</attachmentList></game>"]))
    (folder / "polygons.txt").write_text("\n".join(polygons))
    (folder / "centers.txt").write_text("\n".join(centres))
    return folder


def geojson(folder: Path, grid: Grid) -> Path:
    """Every name is the same, and not in Latin letters, which is the hardest case for ids."""

    def feature(kind: str, coordinates: object) -> dict[str, Any]:
        geometry = {"type": kind, "coordinates": coordinates}
        return {"type": "Feature", "properties": {"name": "Край"}, "geometry": geometry}

    features = []
    for column, row in grid.squares():
        ring = list(_outline(column, row))
        features.append(feature("Polygon", [ring + ring[:1]]))
        features.append(feature("Point", _bend(column + 0.5, row + 0.5)))
    path = folder / "map.geojson"
    path.write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return path


def azgaar(folder: Path, grid: Grid) -> Path:
    across, down = grid.columns * CELLS_ACROSS, grid.rows * CELLS_DOWN

    def place(x: float, y: float) -> list[float]:
        return [round(40 * value, 2) for value in _bend(x / CELLS_ACROSS, y / CELLS_DOWN)]

    def cell(x: int, y: int) -> dict[str, Any]:
        corner = y * (across + 1) + x
        beside = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        return {
            "i": y * across + x,
            "v": [corner, corner + 1, corner + across + 2, corner + across + 1],
            "c": [b * across + a for a, b in beside if 0 <= a < across and 0 <= b < down],
            "p": place(x + 0.5, y + 0.5),
            "h": round(48 + 27 * math.sin(x / 31) * math.sin(y / 23)),
            "f": 1,
            "r": 0,
            "biome": (x // 37 + y // 29) % 12 + 1,
            "state": y // CELLS_DOWN % POWERS + 1,
            "province": y // CELLS_DOWN * grid.columns + x // CELLS_ACROSS + 1,
        }

    def burg(column: int, row: int) -> dict[str, Any]:
        home = cell(column * CELLS_ACROSS + 9, row * CELLS_DOWN + 7)
        x, y = home["p"]
        return {"name": "Ford", "cell": home["i"], "x": x, "y": y, "state": home["state"]}

    def array(items: Iterator[object]) -> str:
        return "[" + ",".join(json.dumps(item, separators=(",", ":")) for item in items) + "]"

    pack = {
        "cells": (cell(x, y) for y in range(down) for x in range(across)),
        "vertices": ({"p": place(x, y)} for y in range(down + 1) for x in range(across + 1)),
        "burgs": iter([{}, *(burg(*square) for square in grid.squares())]),
        "states": ({"i": i, "name": f"Realm {i}"} for i in range(POWERS + 1)),
        "provinces": ({"i": i, "name": f"Shire {i}"} for i in range(grid.areas + 1)),
    }
    path = folder / "map.json"
    path.write_text('{"pack":{' + ",".join(f'"{key}":{array(pack[key])}' for key in pack) + "}}")
    return path


def towns(folder: Path, grid: Grid) -> Path:
    rows = [
        f"{number},Ford,Realm {row % POWERS},{column + row / 100},{row + column / 200}"
        for number, (column, row) in enumerate(grid.squares(), 1)
    ]
    path = folder / "burgs.csv"
    path.write_text("\n".join(["Id,Burg,State,X,Y", *rows]))
    return path


FORMATS: dict[str, Writer] = {
    "TripleA": triplea,
    "GeoJSON": geojson,
    "Azgaar's JSON": azgaar,
    "Azgaar's table": towns,
}
