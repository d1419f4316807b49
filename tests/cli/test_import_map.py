"""Other programs' maps, through `import-map`. Prints TAP; the argument is the program."""

import csv
import io
import itertools
import json
import math
import os
import re
import shutil
import xml.etree.ElementTree as ElementTree
from pathlib import Path
from typing import Any, Callable

from test_cli import DATA, ask, main, run

MAPS = DATA / "maps"
ISLES = ["Côte d’Or", "Fen & Fell", "Holm (North)", "The Sound", "Far Rock"]
GAME = Path("isles/games/isles.xml")


class Imported:
    """A map's notes, and its scenario as written."""

    def __init__(self, path: object) -> None:
        self.notes = "\n".join(ask(f"import-map '{path}' --output out.xml")["notes"])
        self.text = Path("out.xml").read_text()
        self.root = ElementTree.fromstring(self.text)
        self.areas = {area.get("id"): area for area in self.root.iter("area")}

    def each(self, element: str, *attributes: str) -> list[Any]:
        rows = [tuple(map(found.get, attributes)) for found in self.root.iter(element)]
        return rows if len(attributes) > 1 else [value for (value,) in rows]

    def routes(self) -> set[str]:
        return {" ".join(sorted(ends)) for ends in self.each("route", "from", "to")}

    def point(self, area: str) -> tuple[int, int]:
        return int(self.areas[area].get("x")), int(self.areas[area].get("y"))


def play_a_turn() -> None:
    Path("g.warmoot").unlink(missing_ok=True)
    run("new g.warmoot --scenario out.xml --seed 1")
    state = ask("show g.warmoot")
    first, second = state["forces"][:2]
    assert first["side"] != second["side"] and first["area"] != second["area"]
    assert {force["side"] for force in state["forces"]} == {each["side"] for each in state["players"]}
    steps = ["draw-objectives"] * bool(state["towns"]) + [
        f"argue player={state['players'][0]['id']} template=drill force={first['id']}",
        "roll",
        f"battle attacker={first['id']} defender={second['id']}",
        "quick-resolve player=greedy",
        "accept-result",
        "end-turn",
    ]
    run("do g.warmoot", stdin="\n".join(steps).encode())
    assert ask("show g.warmoot")["turn"] == 2


def refusal(path: object) -> str:
    Path("out.xml").write_text("precious")
    before = set(os.listdir())
    message = run(f"import-map '{path}' --output out.xml", status=1)
    assert Path("out.xml").read_text() == "precious" and set(os.listdir()) == before
    return message


def write(name: object, text: str) -> object:
    Path(name).write_text(text)
    return name


def copy_maps() -> None:
    shutil.copytree(MAPS, ".", dirs_exist_ok=True)


def change(path: Path, old: str, new: str) -> Path:
    text = (MAPS / path).read_text()
    assert old in text
    path.write_text(text.replace(old, new))
    return path


def box(west: float, south: float, east: float, north: float) -> list[list[float]]:
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def feature(name: str, kind: str, coordinates: object) -> dict[str, Any]:
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "properties": {"name": name}, "geometry": geometry}


def collection(*features: object) -> object:
    return write("map.json", json.dumps({"type": "FeatureCollection", "features": features}))


def polygons(**rings: list[list[float]]) -> Imported:
    return Imported(collection(*(feature(name, "Polygon", [rings[name]]) for name in rings)))


def test_triplea_keeps_every_territory():
    isles = Imported(MAPS / "isles")
    assert isles.root.get("name") == "The Isles" and isles.each("area", "name") == ISLES
    assert isles.each("route", "from", "to", "kind") == [
        ("cote-d-or", "fen-fell", None),
        ("fen-fell", "the-sound", "sea"),
        ("holm-north", "the-sound", "sea"),
    ]
    assert isles.each("area", "terrain") == [None, "marsh", None, "sea", None]
    assert isles.each("town", "name", "owner") == [("Côte d’Or", "dukes"), ("Holm (North)", "jarls")]
    assert isles.each("side", "name", "colour") == [("Dukes", "#2b5fa8"), ("Jarls", "#b3282d")]
    assert isles.each("force", "area") == ["cote-d-or", "holm-north"]
    assert "not made a side: Pirates." in isles.notes and "this area: Far Rock." in isles.notes
    play_a_turn()


def test_triplea_is_found_wherever_it_lies():
    expected = Imported(MAPS / "isles").text
    shutil.copytree(MAPS / "isles", "unpacked/isles-master/map")
    folder = Path("unpacked/isles-master/map")
    for path in ("unpacked", folder.parent, folder, folder / "games", folder / "polygons.txt"):
        assert Imported(path).text == expected, path
    (folder / "polygons.txt").rename(folder / "Polygons.TXT")
    (folder / "games/isles.xml").rename("game")
    assert Imported(shutil.copy("game", folder / "games/no-suffix")).text == expected
    assert "no TripleA game" in refusal(folder)

    shutil.copy("game", folder / "games/Isles.XML")
    write(folder / "games/another.xml", "<game><territory name='Elsewhere'/></game>")
    chosen = Imported(folder.parent)
    assert chosen.text == expected and "another.xml" in chosen.notes


def test_a_game_alone_is_laid_out_by_its_connections():
    squares = list(itertools.product(range(8), range(5)))
    territories = "".join(f'<territory name="t{x}{y}"/>' for x, y in squares + [(9, 9)])
    connections = "".join(
        f'<connection t1="t{x}{y}" t2="t{a}{b}"/>'
        for x, y in squares
        for a, b in ((x + 1, y), (x, y + 1))
        if (a, b) in squares
    )
    grid = Imported(write("game.xml", f"<game><map>{territories}{connections}</map></game>"))
    assert "laid out from their connections" in grid.notes and len(grid.routes()) == 67
    longest = max(math.dist(*map(grid.point, route.split())) for route in grid.routes())
    nearest = min(math.dist(*map(grid.point, pair)) for pair in itertools.combinations(grid.areas, 2))
    assert longest < 2.5 * nearest and math.dist(grid.point("t00"), grid.point("t74")) > 5 * longest
    play_a_turn()


def test_triplea_says_what_its_files_lack():
    copy_maps()
    change(Path("isles/polygons.txt"), "\nHolm (North)  <", " Lyonesse  <")
    isles = Imported("isles")
    assert isles.point("holm-north") == (300, 100)
    assert "left out: Lyonesse." in isles.notes and "polygons.txt: Holm (North)." in isles.notes
    Path("isles/centers.txt").unlink()
    assert "placed by its connections: Holm (North)." in Imported("isles").notes

    change(Path("isles/polygons.txt"), "(199,0)", "(199,O)")
    assert "polygons.txt:2: “(199,O)” is not a point" in refusal("isles")
    change(Path("isles/polygons.txt"), "(101,200) >", "(101,200)")
    assert "polygons.txt:2: This outline is cut short" in refusal("isles")
    change(GAME, 't2="The Sound"', 't2="The Noise"')
    assert "isles.xml:13: This connection leads to “The Noise”" in refusal("isles")


def test_a_dtd_is_never_read():
    copy_maps()
    write("isles/games/game.dtd", '<!ATTLIST territory water CDATA "true">')
    assert Imported("isles").each("area", "terrain").count("sea") == 1
    change(GAME, '"game.dtd">', '"game.dtd" [<!ENTITY inside SYSTEM "game.dtd">]>')
    assert "isles.xml:2: Entities" in refusal("isles")


def test_azgaar_gives_provinces_wilds_and_scenery():
    realm = Imported(MAPS / "realm.json")
    assert realm.each("area", "name", "terrain") == [
        ("Great Wood", "forest"),
        ("Höhe", "mountains"),
        ("Fens", "marsh"),
        ("Ford", "coast"),
        ("Wilds 1", "coast"),
    ]
    assert realm.each("route", "from", "to", "kind") == [
        ("great-wood", "hohe", "pass"),
        ("hohe", "ford", "pass"),
        ("ford", "wilds-1", None),
        ("hohe", "wilds-1", "pass"),
        ("fens", "ford", "sea"),
    ]
    assert realm.each("town", "name", "area", "owner") == [
        ("Åby", "great-wood", "nordmark"),
        ("Ford", "ford", None),
        ("Ford", "fens", "sudland"),
    ]
    assert realm.each("lake", "name") == ["Mere"] and realm.each("river", "name") == ["Teme"]
    assert all(realm.each(kind, "name") for kind in ("sea", "forest", "marsh", "mountains"))
    assert "Old Sarum" in realm.notes
    play_a_turn()


def test_azgaar_exports_of_other_kinds():
    expected, export = Imported(MAPS / "realm.json"), json.loads((MAPS / "realm.json").read_text())
    pack = export["pack"]
    early = {"info": export["info"], "vertices": pack.pop("vertices"), "cells": pack}
    assert Imported(write("early.json", json.dumps(early))).text == expected.text

    pack["burgs"][1]["cell"] = -1
    bare = Imported(write("bare.json", json.dumps(export)))
    assert bare.routes() == expected.routes() and "no vertices" in bare.notes
    assert bare.each("town", "area") == expected.each("town", "area")
    pack["burgs"][1]["cell"] = 0

    # Roads join towns in the order in which they pass them, however near others are.
    del pack["cells"]
    pack["routes"] = [{"group": "roads", "points": [[5, 5, 0], [9, 9, 8], [60, 25, 20], [49, 5, 4]]}]
    minimal = Imported(write("minimal.json", json.dumps(export)))
    assert minimal.routes() == {"aby ford-1", "ford ford-1"} and "no land" in minimal.notes
    del pack["routes"]
    assert Imported(write("minimal.json", json.dumps(export))).routes() == {"aby ford", "ford ford-1"}

    broken = change(Path("realm.json"), '"v":[1,2,10,9]', '"v":[1,2,10,99]')
    assert "realm.json:4:12: Cell 1 has a vertex that is not in the file" in refusal(broken)


def test_a_table_of_towns_is_read_by_heading():
    towns = Imported(MAPS / "burgs.csv")
    assert towns.each("town", "name") == ["Åby", "Ford", "Mill, Upper", "Ford", "Côte Rôtie"]
    assert towns.each("town", "owner") == ["nordmark", "nordmark", None, "sudland", "sudland"]
    assert towns.routes() == {"aby ford", "ford mill-upper", "ford-1 mill-upper", "cote-rotie ford-1"}
    assert towns.each("force", "area") == ["aby", "cote-rotie"]
    west, south_east = towns.point("aby"), towns.point("cote-rotie")
    assert west[0] < south_east[0] and west[1] < south_east[1]
    play_a_turn()

    rows = list(csv.reader((MAPS / "burgs.csv").open()))
    for order in ([0, 1, 2, 3, 4, 6, 5, 7], [7, 6, 3, 5, 1]):
        with open("burgs.csv", "w", newline="") as file:
            csv.writer(file).writerows([row[column] for column in order] for row in rows)
        assert Imported("burgs.csv").text == towns.text

    latest = Imported(
        write(
            "burgs.csv",
            "Id,Burg,X,Y,Latitude,Longitude,Emblem\n"
            '1,Top,0,0,5,5,{"t1":"or";"shield":"heater"}\n2,Foot,0,90,5,5,\n3,Same,0,90,5,5,\n',
        )
    )
    assert latest.point("top")[1] < latest.point("foot")[1] and len(latest.routes()) == 2
    assert latest.point("same") != latest.point("foot") and "moved a little: Same." in latest.notes


def test_a_doubtful_table_is_refused_with_its_line():
    for old, new, message in (
        ("50.75", "north", ":3: Latitude must be a number, not “north”"),
        ("50.75", "95", ":3: Latitude must be from -90 to 90"),
        ("50.75,11.5", "50,75,11,5", ":3: This row has more cells"),
        ('"Mill, Upper",Mid,Neutrals,150,50.5', "Mill, Upper,Mid,Neutrals,15,50.5", ":4: “12.75” is under"),
        ("4,Ford", "2,Ford", ":5: The town on line 3 already has the id 2"),
        ("Latitude", "Height", ":1: A table of towns needs the headings"),
    ):
        assert "burgs.csv" + message in refusal(change(Path("burgs.csv"), old, new)), message


def test_geojson_areas_are_joined_at_borders_and_not_corners():
    shires = Imported(MAPS / "shires.geojson")
    assert shires.each("area", "name") == ["Großmark", "Free City", *["East Riding"] * 2, "Area 5"]
    assert shires.routes() == {
        "free-city grossmark",
        "east-riding grossmark",
        "east-riding-1 grossmark",
        "east-riding east-riding-1",
    }
    assert shires.each("town", "name", "area") == [("Château Vert", "east-riding"), ("Harbour", "grossmark")]
    assert shires.each("side", "name") == ["Greens", "Blues"]
    for note in ("left out: Atlantis.", "nearest: Harbour.", "number: Area 5.", "made up: Blues."):
        assert note in shires.notes, note
    play_a_turn()


def test_geojson_borders_need_not_match():
    slope = [[1 + step / 7, round(step / 7 * 3, 6)] for step in range(7, -1, -1)]
    found = polygons(
        west=[[0, 0], [1, 0], [2, 3], [0, 3]],
        rounded=[*slope, [4, 0], [4, 3]],
        overlapping=box(3.9, 1, 5, 2),
        inside=box(0.2, 1, 0.6, 2),
        apart=box(0, 3.01, 2, 4),
        wedge=[[0, 0], [1, -0.01], [1, -1]],
    )
    assert found.routes() == {"rounded west", "overlapping rounded", "inside west"}


def test_geojson_across_the_antimeridian():
    split = feature("isle", "MultiPolygon", [[box(175, 0, 180, 5)], [box(-180, 0, -175, 5)]])
    leaping = feature("isle", "Polygon", [box(175, 0, -175, 5)])
    shores = feature("west", "Polygon", [box(170, 0, 175, 5)]), feature("east", "Polygon", [box(-175, 0, -170, 5)])
    for isle in (split, leaping):
        pacific = Imported(collection(isle, *shores))
        assert pacific.routes() == {"east isle", "isle west"} and ";" not in pacific.areas["isle"].text
        assert pacific.point("west")[0] < pacific.point("isle")[0] < pacific.point("east")[0]
    world = polygons(
        a=box(-180, 0, -60, 9), b=box(-60, 0, 60, 9), c=box(60, 0, 180, 9), ice=box(-180, -90, 180, 0)
    )
    assert len(world.routes()) == 6


def test_geojson_in_other_shapes():
    metres = polygons(south=box(4e5, 5e6, 5e5, 5.1e6), north=box(4e5, 5.1e6, 5e5, 5.2e6))
    assert metres.routes() == {"north south"} and "not longitude and latitude" in metres.notes
    assert metres.point("north")[1] < metres.point("south")[1]
    play_a_turn()

    names = ["東京", "Київ", "Київ", "<&\"'>", "umpire"]
    points = [feature(name, "Point", [x, x % 2, 99]) for x, name in enumerate(names)]
    towns = Imported(collection(*points, feature("Via", "LineString", [[0, 0], [1, 1]])))
    assert towns.each("town", "name") == names and len(towns.routes()) == 4 and "Via" in towns.notes
    play_a_turn()
    assert Imported(write("map.json", "\n".join(map(json.dumps, points)))).text == towns.text

    lone = {"type": "GeometryCollection", "geometries": [{"type": "Polygon", "coordinates": [box(0, 0, 1, 1)]}]}
    assert list(Imported(write("map.json", json.dumps(lone))).areas) == ["area-1"]
    run("new lone.warmoot --scenario out.xml")


def semicolons(text: str) -> str:
    out = io.StringIO()
    rows = csv.reader(io.StringIO(text))
    csv.writer(out, delimiter=";").writerows([cell.replace(".", ",") for cell in row] for row in rows)
    return out.getvalue()


def shout(pattern: str) -> Callable[[str], str]:
    return lambda text: re.sub(pattern, lambda found: found[0].upper(), text)


ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
REWRITES: dict[str, Callable[[str], str]] = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n"),
}
TITLE = {"a title": lambda text: "My map\n" + text}
JSON_CASE = {"upper case": shout(r'"\w+":|"(Feature\w*|Polygon|Point|lake|searoutes)"')}
POINTS = {
    "decimal commas": lambda text: re.sub(r"\((\d+),(\d+)\)", r"(\1,0;\2,0)", text),
    "upper case": str.upper,
}
FORMS = {
    GAME: {"upper case": shout(r'</?\w+|(?<= )(name|t\d|water|value|type)=|"(true|capital)"')},
    Path("isles/polygons.txt"): TITLE | POINTS,
    Path("isles/centers.txt"): TITLE | POINTS,
    Path("realm.json"): TITLE | JSON_CASE,
    Path("shires.geojson"): TITLE | JSON_CASE,
    Path("burgs.csv"): TITLE | {"semicolons": semicolons, "upper case": shout(r"^.*|capital")},
}


def test_files_as_people_save_them():
    for path, own in FORMS.items():
        copy_maps()
        clean, expected = path.read_text(), Imported(path.parts[0]).text
        forms = {encoding: clean.encode(encoding) for encoding in ENCODINGS}
        forms |= {name: rewrite(clean).encode() for name, rewrite in (REWRITES | own).items()}
        for form, saved in forms.items():
            assert saved != clean.encode(), (path, form)
            path.write_bytes(saved)
            assert Imported(path.parts[0]).text == expected, (path, form)


def test_a_declared_encoding_is_believed():
    game = '<?xml version="1.0" encoding="ISO-8859-2"?><game><territory name="Łódź"/></game>'
    for encoding in ("iso-8859-2", "utf-8"):
        Path("game.xml").write_bytes(game.encode(encoding))
        assert Imported("game.xml").each("area", "name") == ["Łódź"]


def test_what_is_no_map_is_named():
    for content, message in (
        (b"", "not a map"),
        (b"PK\3\4\0\0", "zip archive"),
        (b"\x89PNG\r\n\x1a\n\0", "picture"),
        (b"1.97.05|File can be loaded in azgaar.github.io", "export it as full JSON"),
        (b"<scenario/>", ":1: This is not a TripleA game"),
        (b'{"type": "Topology"}', "TopoJSON"),
        (b'{"dog": 1}', "neither GeoJSON"),
        (b'{"type": "FeatureCollection", "features": []}', "no polygons and no points"),
        (b'{"features": [\n{"geometry": {"type": "Circle", "coordinates": [1, 2]}}]}', ":2:23: The geometry"),
        (b'{"type": "Polygon",\n"coordinates": [[[0, 0], [1, "x"]]]}', ":2:26: Feature 1 has a position"),
        (b'{"features": [\n1 2]}', ":2:3: The JSON is broken: “2”"),
        ((MAPS / "realm.json").read_bytes()[:900], "cut short"),
    ):
        Path("file").write_bytes(content)
        assert message in refusal("file"), message
    assert "no file" in refusal("absent")
    run("import-map file", status=2)
    copy_maps()
    assert "itself" in run("import-map burgs.csv --output ./burgs.csv", status=1)
    assert Path("burgs.csv").read_bytes() == (MAPS / "burgs.csv").read_bytes()


def test_limits():
    assert "depth of more than 64" in refusal(write("deep.json", "[" * 100000))
    assert "depth of more than 256" in refusal(write("deep.xml", "<game>" * 100000))
    for start, size, message in (("{", 251, "limit is 250"), ("<", 31, "limit is 30")):
        os.truncate(write("large", start), size * 1000 * 1000)
        assert message in refusal("large")
    territories = "".join(f'<territory name="{number}"/>' for number in range(20001))
    assert "at most 20000 areas" in refusal(write("wide.xml", f"<game>{territories}</game>"))
    assert "at most 20000 towns" in refusal(write("towns.csv", "Burg,X,Y\n" + "Ford,1,1\n" * 20001))
    ring = "[0,0]," * 5000000 + "[0,0]"
    assert "at most 5000000 points" in refusal(write("fine.json", f'{{"type":"Polygon","coordinates":[[{ring}]]}}'))
    heap = [feature("Heap", "Polygon", [box(0, 0, 1, 1)])] * 15000
    assert "on top of each other" in refusal(collection(*heap))


if __name__ == "__main__":
    main(globals())
