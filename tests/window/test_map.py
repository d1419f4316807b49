"""The map under the pointer and the keys."""

import harness
from steps import BUTTON, mark, open_campaign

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


harness.main()
