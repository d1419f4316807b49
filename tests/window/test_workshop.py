"""The map's tools, in the editor and in a running campaign."""

import json
import subprocess
from pathlib import Path

import harness
from harness import App, containing
from steps import BUTTON, choose, choose_file, mark, open_campaign
from table import BOTH, Projector
from workshop import Workshop

CONTROLS = {BUTTON, "toggle button", "check box", "text", "entry", "spin button", "combo box"}
NAMES = "SELECT group_concat(name, ' ') FROM (SELECT name FROM {} ORDER BY position)"
ROUTES = """SELECT group_concat(from_area || ' ' || to_area || ' ' || kind, ', ')
            FROM (SELECT * FROM route ORDER BY position)"""


def open_blank_map(app: App) -> tuple[Workshop, Path]:
    """Returns the workshop of a new scenario, and the file of its draft."""
    app.start()
    app.click("Make a Scenario", "list item")
    app.click(app.find("Make a Scenario", "frame").find("A Blank Map", "list item"))
    app.find("Click to Place the First Area")
    (draft,) = (app.home / "data/warmoot/drafts").glob("*.draft")
    return Workshop(app), draft


def test_a_map_is_placed_named_joined_and_drawn_on_with_the_pointer(app):
    shop, draft = open_blank_map(app)

    def expect(query, value):
        app.expect(query, value, draft)

    before = app.gestures
    shop.place_areas({"West": (0.3, 0.3), "East": (0.7, 0.3), "South & <Co>": (0.5, 0.75)})
    assert app.gestures - before == 5  # the tool, a click for each, and one Enter
    expect(NAMES.format("area"), "West East South & <Co>")
    app.gone("Click to Place the First Area")

    # Placing and naming are one step, and Escape places nothing.
    app.click(shop.at((0.5, 0.5)))
    shop.name("Name of the area", "Nowhere")
    app.key("Escape", "ctrl+z")
    expect(NAMES.format("area"), "West East")
    app.key("ctrl+shift+z")
    app.drag(shop.area("West"), shop.area("East"))
    expect(ROUTES, "west east road")
    app.key("j", "2")
    shop.has_in_hand("Join")
    app.drag(shop.at((0.7, 0.4)), shop.at((0.5, 0.65)))
    app.drag(shop.at((0.72, 0.2)), shop.at((0.28, 0.2)))
    expect(ROUTES, "west east pass, east south-co pass")
    shop.join_all()
    expect("SELECT count(*) FROM route", 3)

    # A town that is given no name takes its area's.
    shop.take("Town")
    app.click(shop.at((0.68, 0.2)))
    shop.name("Name of the town", "")
    app.key("Return")
    expect("SELECT name || ' in ' || area FROM town", "East in east")
    choose(app, "Held by", "Blues")
    expect("SELECT side.name FROM town, side WHERE owner = side.id", "Blues")
    shop.take("Select")
    app.drag(shop.town("East"), shop.at((0.3, 0.2)))
    expect("SELECT area FROM town", "west")

    app.key("b", "3")
    shop.stroke((0.3, 0.4), (0.7, 0.35))
    expect(NAMES.format("area WHERE terrain = 'hills'"), "West East")

    shop.take("Outline")
    for corner in ((0.4, 0.65), (0.6, 0.65), (0.6, 0.85), (0.4, 0.85), (0.4, 0.65)):
        app.click(shop.at(corner))
    expect(NAMES.format("area WHERE shape IS NOT NULL"), "South & <Co>")
    app.click("Use an Automatic Border")
    expect("SELECT count(shape) FROM area", 0)

    shop.take("Scenery")
    shop.stroke((0.26, 0.6), (0.28, 0.7), (0.26, 0.8))
    app.click(app.find("Kind of scenery").find("Region"))
    shop.stroke((0.62, 0.62), (0.76, 0.62))
    shop.name("Name of the region", "Moors")
    app.key("Return")
    expect("SELECT group_concat(kind || ' ' || ifnull(name, '-')) FROM feature", "river -,region Moors")
    shop.take("Select")
    app.click(shop.at((0.275, 0.7)))
    app.find("Selection").find("River")
    app.key("Delete")
    expect("SELECT group_concat(kind) FROM feature", "region")
    app.click("Undo", BUTTON)
    expect("SELECT count(*) FROM feature", 2)


def test_a_map_is_made_with_the_keys_alone_and_given_a_picture(app):
    picture = app.home / "scan.jpg"
    subprocess.run(["convert", "-size", "600x400", "xc:black", picture], check=True)
    (app.home / "torn.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    app.excuse_file_chooser()
    shop, draft = open_blank_map(app)

    for name, keys in (("Here", ["Left"] * 6), ("There", ["Right"] * 12)):
        app.key(*keys, "space")
        shop.name("Name of the area", name)
        app.key("Return")
        shop.area(name)
    app.key("2", "j", "space", *["Left"] * 12, "space")
    app.expect(ROUTES, "there here road", draft)
    app.expect(NAMES.format("area WHERE terrain = 'forest'"), "There", draft)

    ((y,),) = app.sql("SELECT y FROM area WHERE id = 'there'", file=draft)
    app.key("ctrl+f")
    app.type("THE")
    app.find("There, Area", BUTTON)
    app.key("Return", "shift+Down", "F2")
    shop.name("New name", "Yonder")
    app.key("Return")
    app.expect(NAMES.format(f"area WHERE y > {y}"), "Yonder", draft)
    app.key("ctrl+a", "m")
    app.expect(NAMES.format("area"), "Here", draft)

    light = app.brightness()
    app.key("p")
    choose_file(app, "Choose a Picture", app.home / "torn.png")
    app.find("Could Not Use That Picture")
    app.key("Return")
    app.gone("Could Not Use That Picture")
    app.key("p")
    choose_file(app, "Choose a Picture", picture)
    app.wait(lambda: app.brightness() < light - 0.1, "the picture to be shown")
    app.click("Picture")
    app.click(app.find(role="menu").find("Remove the Picture"))
    app.expect("SELECT picture FROM campaign", None, draft)
    app.wait(lambda: app.brightness() > light - 0.05, "the picture to go")


def import_chequerboard(app: App) -> None:
    """Opens a campaign on a GeoJSON map of six squares by four, A1 to F4, each with a town."""
    features = []
    for column, letter in enumerate("ABCDEF"):
        for row in range(4):
            x, y, name = column, -row, f"{letter}{row + 1}"
            ring = [[x, y], [x + 1, y], [x + 1, y - 1], [x, y - 1], [x, y]]
            shapes = {
                name: {"type": "Polygon", "coordinates": [ring]},
                f"Fort {name}": {"type": "Point", "coordinates": [x + 0.5, y - 0.5]},
            }
            features += [
                {"type": "Feature", "properties": {"name": title}, "geometry": shape}
                for title, shape in shapes.items()
            ]
    collection = {"type": "FeatureCollection", "features": features}
    (app.home / "board.geojson").write_text(json.dumps(collection))
    (app.home / "data").mkdir()
    app.cli("import-map", "board.geojson", "--output", "board.xml")
    app.cli("new", "data/board.warmoot", "--scenario", "board.xml")
    app.start("data/board.warmoot")


def test_an_imported_map_is_cropped_and_merged_and_its_objectives_picked(app):
    import_chequerboard(app)
    app.click("Edit Map")
    shop = Workshop(app)
    app.find(containing("24 areas"))
    a1, f4 = (app.point(shop.town(f"Fort {name}")) for name in ("A1", "F4"))

    def square(column, row):
        """A point of the board, on which the middle of A1 is 0,0."""
        return (
            round(a1[0] + (f4[0] - a1[0]) * column / 5),
            round(a1[1] + (f4[1] - a1[1]) * row / 3),
        )

    # An edge is dragged again, and nothing changes until the crop is confirmed.
    shop.take("Crop")
    app.drag(square(0.5, -0.45), square(2.45, 2.5))
    app.find(containing("6 areas of 24 will stay"))
    app.drag(square(2.45, 1), square(3.45, 1))
    app.find(containing("9 areas of 24 will stay"))
    assert app.sql("SELECT count(*) FROM area") == [(24,)]
    app.click("Crop to the Rectangle")
    app.expect(NAMES.format("area"), "B1 B2 B3 C1 C2 C3 D1 D2 D3")
    app.expect("SELECT count(*) FROM route", 12)

    shop.has_in_hand("Select")
    app.click(shop.area("B1"))
    app.click(shop.area("C1"), holding="shift")
    app.click(shop.area("D1"), holding="ctrl")
    app.find("3 areas selected")
    app.click("Merge into B1")
    app.expect(NAMES.format("town WHERE area = 'b1'"), "Fort B1 Fort C1 Fort D1")
    app.expect("SELECT count(*) FROM route", 10)

    (left, top), (_, bottom) = (app.point(shop.town(f"Fort {name}")) for name in ("D2", "D3"))
    reach = (bottom - top) // 3
    app.drag((left - reach, top - reach), (left + reach, bottom + reach))
    app.find("2 areas selected")
    app.key("Delete")
    app.expect(NAMES.format("area"), "B1 B2 B3 C2 C3")

    shop.take("Objectives")
    app.click(shop.town("Fort C2"))
    app.click("Fort B3", "check box")
    app.key("ctrl+f")
    app.type("d1")
    app.key("Return")
    app.find("3 towns of 7 picked")
    assert app.find("Fort C2", "check box").has("checked")
    assert not app.windows()[0].unnamed(CONTROLS)
    app.click("Keep Only These Towns")
    app.expect(NAMES.format("town"), "Fort B3 Fort C2 Fort D1")

    shop.take("Crop")
    app.fill("Areas to leave", "3", "spin button")
    app.click("Merge", BUTTON)
    app.expect("SELECT count(*) FROM area", 3)


def test_a_running_campaign_is_edited_in_front_of_the_projector(app):
    open_campaign(app, 'argue player=baidar text="We ride" ruling=pass', screen=BOTH)
    projector = Projector(app)
    projector.find(containing("We ride"))
    untouched = projector.pixels()
    app.key("ctrl+shift+m")
    shop = Workshop(app)

    app.click(shop.area("Chmielnik"))
    app.find("Use an Automatic Border")
    whole = app.point(shop.area("Masovia"))[0] - app.point(shop.area("Kuyavia"))[0]
    app.key("plus")
    app.wait(
        lambda: app.point(shop.area("Masovia"))[0] - app.point(shop.area("Kuyavia"))[0] > whole * 1.2,
        "the map to grow",
    )
    opole = app.point(shop.town("Opole"))

    # A name that is still being typed, and the selection, are the GM's alone.
    shop.take("Town")
    app.click(shop.area("Masovia"))
    shop.name("Name of the town", "Plock")
    assert projector.pixels() == untouched
    app.key("Return")
    app.expect("SELECT area FROM town WHERE name = 'Plock'", "masovia")
    shop.town("Plock")
    app.wait(lambda: projector.pixels() != untouched, "the projector to follow")
    assert app.point(shop.town("Opole")) == opole
    app.key("ctrl+z")
    app.wait(lambda: projector.pixels() == untouched, "the projector to follow the undo")

    shop.take("Select")
    app.drag(shop.map.find(mark("Baidar’s Tumen")), shop.area("Masovia"))
    app.expect("SELECT area FROM force WHERE id = 'baidar'", "masovia")
    app.click(shop.area("Masovia"))
    app.key("Delete")
    app.find(containing("is in Masovia. Move it first"))
    app.click(shop.area("Kuyavia"))
    app.key("Delete")
    app.expect(NAMES.format("area WHERE id IN ('masovia', 'kuyavia')"), "Masovia")
    app.click("Undo", BUTTON)
    shop.area("Kuyavia")

    app.click("Done")
    app.wait(lambda: app.find("Argument", "text").has("focused"), "the argument to have the focus")
    assert app.find(mark("Baidar’s Tumen")).name.endswith("at Masovia")


harness.main()
