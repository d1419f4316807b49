"""The map under the pointer and the keys."""

import base64
import contextlib
import re
import sqlite3
import subprocess

import harness
from harness import containing
from steps import BUTTON, mark, open_campaign
from table import BOTH, Projector

BAIDAR = mark("Baidar’s Tumen")
WHERE = "SELECT area FROM force WHERE id = 'baidar'"


def span(app):
    """How far apart two towns are on the screen, which tells the zoom."""
    return app.point(mark("Sandomierz"))[0] - app.point(mark("Kraków"))[0]


def zoom_in(app, about):
    before = span(app)
    app.click(about, button=4)
    app.wait(lambda: span(app) > before * 1.1, "the map to grow")


def focus(app, name):
    """Tabs to a mark, as someone without a pointer would."""
    control = app.find(name, BUTTON)
    for _ in range(120):
        if control.has("focused"):
            return
        app.key("Tab")
    raise AssertionError(f"Tab never reached {name!r}")


def drag_at_several_zooms(app, scale):
    open_campaign(app, scale=scale)
    for name, area in (("Chmielnik", "chmielnik"), ("Lublin", "lublin")) * 2:
        app.drag(BAIDAR, f"Area: {name}")
        app.expect(WHERE, area)
        app.wait(lambda: app.find(BAIDAR).name.endswith(f"at {name}"), "the banner to move")
        for _ in range(2):
            zoom_in(app, mark("Sandomierz"))

    # A pan moves the map exactly as far as the pointer.
    x, y = app.point(mark("Sandomierz"))
    app.drag((x, y), (x + 60 * scale, y + 30 * scale))
    app.wait(lambda: app.point(mark("Sandomierz")) == (x + 60 * scale, y + 30 * scale), "the pan")


def test_a_force_is_dropped_under_the_pointer_at_every_zoom(app):
    drag_at_several_zooms(app, scale=1)


def test_a_force_is_dropped_under_the_pointer_at_every_zoom_at_scale_2(app):
    drag_at_several_zooms(app, scale=2)


def test_escape_puts_a_carried_force_back(app):
    open_campaign(app)
    start, end = app.point(BAIDAR), app.point("Area: Chmielnik")
    app._xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end)
    app.key("Escape")
    app._xdotool("mouseup", 1)
    app.drag(mark("Silesians"), mark("Wrocław"))
    app.expect("SELECT area FROM force WHERE id = 'silesians'", "wroclaw")
    assert app.sql(WHERE) == [("lublin",)]


def test_the_keys_move_a_force_zoom_and_reach_a_route(app):
    open_campaign(app)
    focus(app, BAIDAR)
    app.key("m")
    app.find("Move to Volhynia")
    app.key("Return")
    app.expect(WHERE, "volhynia")
    app.wait(lambda: app.find(BAIDAR).has("focused"), "the focus to follow the force")

    whole = span(app)
    app.key("plus")
    app.wait(lambda: span(app) > whole * 1.3, "the map to grow")
    x = app.point(mark("Kraków"))[0]
    app.key("Left")
    app.wait(lambda: app.point(mark("Kraków"))[0] > x, "the map to pan")
    app.key("0")
    app.wait(lambda: span(app) == whole, "the whole map")

    app.key("r")
    app.find("River crossing between Volhynia and Lublin")
    app.key("Return")
    app.find("Inspector")


def test_marks_say_what_they_show(app):
    open_campaign(app, "move force=baidar area=opole", "march force=silesians area=opole")
    app.find(
        "Silesians, 10 stands, Movement 3, Killing attacks 2, Break point 3, at Legnica, "
        "marching to Opole"
    )
    app.find("Kraków, 6 cards, held by Poles")
    app.click("Battle offered at Opole")
    app.expect("SELECT area FROM battle", "opole")


def pixels(app, box):
    crop = f"{box.width}x{box.height}+{box.x}+{box.y}"
    command = ["import", "-silent", "-window", "root", "-crop", crop, "-depth", "8", "rgb:-"]
    return subprocess.run(command, env=app.env, capture_output=True, check=True).stdout


def test_the_map_looks_the_same_during_a_pan_as_after_it(app):
    open_campaign(app, "march force=baidar area=opole")
    for _ in range(2):
        zoom_in(app, mark("Sandomierz"))
    whole, town = app.find("Campaign map").box, app.point(mark("Sandomierz"))
    box = whole._replace(height=whole.height - 60)  # above the pointer, and its tooltips
    x, y = whole.x + 300, whole.y + whole.height - 10
    app.drag((x, y), (x + 42, y))
    app.wait(lambda: app.point(mark("Sandomierz")) == (town[0] + 42, town[1]), "the pan")
    app.drag((x + 42, y), (x, y))
    app.wait(lambda: app.point(mark("Sandomierz")) == town, "the pan back")
    seen = [b""]
    app.wait(lambda: seen.append(pixels(app, box)) or seen[-3:] == [seen[-1]] * 3, "a still map")

    def is_as_it_was():
        # Blending in another order may round the other way. Newer Cairo also smooths an edge anew.
        slack = 8 if harness.gtk_version() < (4, 22) else 12
        return all(abs(a - b) <= slack for a, b in zip(pixels(app, box), seen[-1]))

    app._xdotool("mousedown", 1)
    app._xdotool("mousemove", x + 42, y)
    app.wait(lambda: not is_as_it_was(), "the map to move")
    app._xdotool("mousemove", x, y)
    app.wait(is_as_it_was, "the map to look as it did")
    app._xdotool("mouseup", 1)


def pictured_campaign(app):
    """Two areas on a magenta picture, which is a colour that nothing else has."""
    png = subprocess.run(["convert", "-size", "600x400", "xc:magenta", "png:-"], capture_output=True)
    (app.home / "pink.xml").write_text(
        '<scenario name="Pink"><side id="a" name="A" colour="#aa0000"/>'
        '<side id="b" name="B" colour="#0000aa"/><map>'
        '<area id="west" name="West" x="150" y="200"/><area id="east" name="East" x="450" y="200"/>'
        f"<picture>{base64.encodebytes(png.stdout).decode()}</picture></map></scenario>"
    )
    app.cli("new", "pink.warmoot", "--scenario", "pink.xml")
    (app.home / "pink.xml").unlink()
    return app.home / "pink.warmoot"


def is_mostly_magenta(rgb):
    sample = list(zip(rgb[0::303], rgb[1::303], rgb[2::303]))
    return sum(r > 200 > 80 > g and b > 200 for r, g, b in sample) > len(sample) / 2


def test_the_picture_is_in_the_window_the_projector_and_a_report(app):
    file = pictured_campaign(app)
    app.start(file, screen=BOTH)
    box = app.find("Campaign map").box
    app.wait(lambda: is_mostly_magenta(pixels(app, box)), "the picture")
    box = Projector(app).find("Campaign map").box
    app.wait(lambda: is_mostly_magenta(pixels(app, box)), "the projector's picture")

    app.cli("report", file, "--output", "report.html")
    jpeg = re.search(r"data:image/jpeg;base64,([^\"]+)", (app.home / "report.html").read_text())[1]
    command = ["convert", "jpeg:-", "-depth", "8", "rgb:-"]
    drawn = subprocess.run(command, input=base64.b64decode(jpeg), capture_output=True)
    assert is_mostly_magenta(drawn.stdout)


def test_a_picture_that_cannot_be_shown_says_why(app):
    file = pictured_campaign(app)
    with contextlib.closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE map_picture SET file = substr (file, 1, 60)")
    app.start(file)
    app.find(containing("The picture is damaged"))
    app.find("Area: West")


def test_the_shortcuts_open_each_time(app):
    open_campaign(app)
    for show in (lambda: app.menu("Keyboard Shortcuts"), lambda: app.key("ctrl+question")):
        show()
        app.wait(lambda: len(app.windows()) == 2, "the shortcuts")
        app.key("Escape")
        app.wait(lambda: len(app.windows()) == 1, "the shortcuts to close")


harness.main()
